//! Measures the mentor on scripted pupils, and prints the tables of docs/coach.md.

use std::ops::Range;
use std::path::PathBuf;
use std::time::Instant;
use std::{fs, io};

use clap::Parser;
use glass2048::game::{Board, Direction, Size};
use glass2048::internals::trials::{self, Corrections, Exact, Marks, Tally};
use glass2048::internals::{PUPILS, Pupil, moves_of_replay};
use rayon::prelude::*;

/// The mentor's settings were chosen on seeds far below this.
const FIRST_SEED: u64 = 1_000_000;

/// Measures the mentor on scripted pupils. Intervals are 95%
#[derive(Parser)]
struct Arguments {
    /// Games for each pupil and rate of hints. The costlier measures use fewer
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(20..=1_000_000))]
    games: u64,
    /// Print only these tables
    #[arg(long, value_delimiter = ',')]
    only: Vec<Table>,
    /// Replays of people's games, to measure the verdicts on as well
    replays: Vec<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Table {
    Verdicts,
    SmallBoards,
    Hints,
    Reviews,
    Chances,
    Alone,
}

/// A name, and each move with the board before it.
type Moves = (String, Vec<(Board, Direction)>);

fn main() -> io::Result<()> {
    let Arguments { games, only, replays } = Arguments::parse();
    let mut people: Vec<Moves> = Vec::new();
    for path in replays {
        let moves = moves_of_replay(&fs::read(&path)?).map_err(io::Error::other)?;
        people.push((path.file_stem().unwrap_or_default().display().to_string(), moves));
    }
    let seeds = |games| FIRST_SEED..FIRST_SEED + games;
    for table in <Table as clap::ValueEnum>::value_variants()
        .iter()
        .filter(|table| only.is_empty() || only.contains(table))
    {
        match table {
            Table::Verdicts => print_verdicts(seeds(games / 10), &people),
            Table::SmallBoards => print_small_boards(seeds(games / 2), &people),
            Table::Hints => print_hints(seeds(games)),
            Table::Reviews => print_reviews(seeds(games / 10)),
            Table::Chances => print_chances(seeds(games / 4)),
            Table::Alone => print_alone(seeds(games / 10)),
        }
    }
    Ok(())
}

fn of_size(people: &[Moves], size: Size) -> impl Iterator<Item = &Moves> {
    people.iter().filter(move |(_, moves)| moves.first().is_some_and(|(board, _)| board.size() == size))
}

fn print_verdicts(seeds: Range<u64>, people: &[Moves]) {
    /// Corrections to try for each player, and games to play on from each of the two moves.
    const TRIED: usize = 60;
    const GAMES: usize = 600;
    println!(
        "| Games of | Moves | Mistakes and blunders, % | Tried | Clearly better | Clearly worse |\n|---|---|---|---|---|---|"
    );
    let ordinary = PUPILS
        .iter()
        .filter(|pupil| ["hasty", "heaper", "stacker", "smoother", "tidy"].contains(&pupil.name));
    let games_of =
        |pupil: &Pupil| seeds.clone().flat_map(|seed| pupil.play(seed, 0).boards_and_moves()).collect();
    let pupils: Vec<Moves> = ordinary.map(|pupil| (pupil.name.into(), games_of(pupil))).collect();
    for (name, games) in of_size(people, Size::default()).chain(&pupils) {
        let Corrections { moves, flagged, tried, better, worse } = trials::corrections(games, TRIED, GAMES);
        println!(
            "| {name} | {moves} | {:.1} | {tried} | {better} | {worse} |",
            100.0 * flagged as f64 / moves as f64
        );
    }
    println!();
}

fn print_small_boards(seeds: Range<u64>, people: &[Moves]) {
    const SLIP_PERCENT: u32 = 3;
    println!(
        "| Board | Games of | Moves | A hint gives up, % | Mistakes named | False | Blunders found |\n|---|---|---|---|---|---|---|"
    );
    let mut scores = String::new();
    for size in
        [(2, 3), (2, 4), (3, 3), (3, 4)].into_iter().filter_map(|(rows, columns)| Size::of(rows, columns))
    {
        let games =
            |slips| seeds.clone().into_par_iter().map(move |seed| trials::slipping_game(size, seed, slips));
        let alone = Estimate::mean(&games(0).map(|(_, score)| score as f64).collect::<Vec<_>>());
        scores += &format!("\n{size}: the mentor alone scores {alone:.0}");
        let Some(mut exact) = Exact::solve(size) else { continue };
        scores += &format!(", and exact play {:.1}", exact.mean_score);
        let script = ("a script".into(), games(SLIP_PERCENT).flat_map_iter(|(moves, _)| moves).collect());
        for (name, moves) in of_size(people, size).chain([&script]) {
            let found = exact.compare(moves);
            let (wrong, blunders) = (found.false_mistakes, found.blunders_found);
            println!(
                "| {size} | {name} | {} | {:.2} | {} | {} | {} of {} |",
                moves.len(),
                100.0 * found.hint_loss,
                wrong.of,
                wrong.times,
                blunders.times,
                blunders.of
            );
        }
    }
    println!("{scores}\n");
}

fn print_hints(seeds: Range<u64>) {
    println!("| Pupil | Part | Mean score | With 10% hints | With 30% hints |\n|---|---|---|---|---|");
    let mut all_lifts = Vec::new();
    for pupil in PUPILS {
        let score = |hint_percent| Estimate::mean(&trials::scores(&pupil, seeds.clone(), hint_percent));
        let alone = score(0);
        let lifts = [10, 30].map(|hint_percent| score(hint_percent).over(alone));
        println!("| {} | {:?} | {alone:.0} | {:.2} | {:.2} |", pupil.name, pupil.part, lifts[0], lifts[1]);
        all_lifts.push(lifts);
    }
    let mean = |rate: usize| Estimate::mean_of_estimates(all_lifts.iter().map(|lifts| lifts[rate]));
    println!("| mean of all | | | {:.2} | {:.2} |\n", mean(0), mean(1));
}

fn print_reviews(seeds: Range<u64>) {
    println!(
        "| Pupil | Makes 2048, % | Accuracy, % | Highest | By the engine | Highest | Mistakes and blunders a game |"
    );
    println!("|---|---|---|---|---|---|---|");
    let mut all_marks = Vec::new();
    for pupil in PUPILS {
        let marks = trials::marks(&pupil, seeds.clone());
        let each = |measure: &dyn Fn(&Marks) -> f64| marks.iter().map(measure).collect::<Vec<f64>>();
        let makes = |tile| Estimate::mean(&each(&|marks| 100.0 * f64::from(marks.best_tile >= tile))).value;
        let verdicts = |verdict: usize| Estimate::mean(&each(&|marks| marks.verdicts[verdict] as f64)).value;
        let accuracy = |coach: usize| {
            let figures: Vec<f64> =
                marks.iter().filter_map(|marks| Some(100.0 * marks.accuracies[coach]?)).collect();
            format!("{:.0} | {:.0}", Estimate::mean(&figures), figures.iter().copied().fold(0.0, f64::max))
        };
        println!(
            "| {} | {:.0} | {} | {} | {:.1} |",
            pupil.name,
            makes(2048),
            accuracy(0),
            accuracy(1),
            verdicts(3) + verdicts(4)
        );
        all_marks.extend(marks);
    }
    let percent = |tally: fn(&Marks) -> Tally| Estimate::percent(all_marks.iter().map(tally).sum());
    println!("\nNeedless moves out of the corner that are flagged: {:.1}%", percent(|marks| marks.flagged));
    println!(
        "Corrections that give up a corner that was kept: {:.1}%",
        percent(|marks| marks.corner_given_up)
    );
    println!("Mistakes with a fault to be seen on the board: {:.1}%\n", percent(|marks| marks.explained));
}

fn print_chances(seeds: Range<u64>) {
    println!("| Stated chance | Boards | Mean stated, % | The model player made it, % |\n|---|---|---|---|");
    let forecasts: Vec<_> = PUPILS.iter().flat_map(|pupil| trials::forecasts(pupil, seeds.clone())).collect();
    for fifth in 0..5 {
        let (chances, outcomes): (Vec<f64>, Vec<bool>) =
            forecasts.iter().copied().filter(|(chance, _)| ((5.0 * chance) as usize).min(4) == fifth).unzip();
        let made = Tally { times: outcomes.iter().filter(|&&made_it| made_it).count(), of: outcomes.len() };
        let stated = 100.0 * Estimate::mean(&chances).value;
        println!(
            "| {} to {}% | {} | {stated:.1} | {:.1} |",
            20 * fifth,
            20 * fifth + 20,
            made.of,
            Estimate::percent(made)
        );
    }
}

fn print_alone(seeds: Range<u64>) {
    let (scores, in_corner): (Vec<f64>, Vec<Tally>) = trials::mentor_alone(seeds).into_iter().unzip();
    let in_corner: Vec<f64> = in_corner.into_iter().map(|tally| 100.0 * tally.share()).collect();
    println!("\nThe mentor's mean score alone: {:.0}", Estimate::mean(&scores));
    println!("Its moves with the largest tile in a corner: {:.1}%", Estimate::mean(&in_corner));
    print_cost();
}

fn print_cost() {
    const MOVES: usize = 2000;
    let [.., strongest] = PUPILS;
    let games = (FIRST_SEED..).map(|seed| strongest.play(seed, 0));
    let mut seconds = Vec::new();
    for game in games.take(MOVES).find(|game| game.moves.len() >= MOVES).iter() {
        let mut last = Instant::now();
        for _ in trials::judge_each(game).take(MOVES) {
            seconds.push(last.elapsed().as_secs_f64());
            last = Instant::now();
        }
    }
    println!("Judging {MOVES} moves on one core: {:.2} s", seconds.iter().sum::<f64>());
    println!("The slowest of them: {:.1} ms", 1000.0 * seconds.iter().copied().fold(0.0, f64::max));
    println!("Weights: {} bytes in the program, {} unpacked", trials::PACKED_BYTES, trials::UNPACKED_BYTES);
}

/// A figure, and half the width of its 95% interval.
#[derive(Clone, Copy)]
struct Estimate {
    value: f64,
    margin: f64,
}

impl Estimate {
    fn mean(samples: &[f64]) -> Self {
        let count = samples.len() as f64;
        let value = samples.iter().sum::<f64>() / count;
        let variance = samples.iter().map(|sample| (sample - value).powi(2)).sum::<f64>() / (count - 1.0);
        Self { value, margin: 1.96 * (variance / count).sqrt() }
    }

    fn mean_of_estimates(estimates: impl ExactSizeIterator<Item = Self> + Clone) -> Self {
        let count = estimates.len() as f64;
        let value = estimates.clone().map(|estimate| estimate.value).sum::<f64>() / count;
        Self { value, margin: estimates.map(|estimate| estimate.margin).fold(0.0, f64::hypot) / count }
    }

    fn percent(tally: Tally) -> Self {
        let share = tally.share();
        Self { value: 100.0 * share, margin: 196.0 * (share * (1.0 - share) / tally.of as f64).sqrt() }
    }

    fn over(self, other: Self) -> Self {
        let value = self.value / other.value;
        Self { value, margin: value * (self.margin / self.value).hypot(other.margin / other.value) }
    }
}

impl std::fmt::Display for Estimate {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let digits = out.precision().unwrap_or(0);
        write!(out, "{:.digits$} ± {:.digits$}", self.value, self.margin)
    }
}
