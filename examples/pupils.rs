//! Measures the mentor on scripted pupils, and prints the tables of docs/coach.md.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Instant;
use std::{fs, io};

use clap::Parser;
use glass2048::internals::trials::{self, Marks, Tally};
use glass2048::internals::{Origin, PUPILS, SavedGame, write_game};

/// The mentor's settings were chosen on seeds far below this.
const FIRST_SEED: u64 = 1_000_000;

/// Measures the mentor on scripted pupils. Intervals are 95%
#[derive(Parser)]
struct Arguments {
    /// Games for each pupil and rate of hints. The costlier measures use fewer
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(20..=1_000_000))]
    games: u64,
    /// Measure nothing, and write three games of each pupil to this folder
    #[arg(long, value_name = "DIR")]
    export: Option<PathBuf>,
}

fn main() -> io::Result<()> {
    let Arguments { games, export } = Arguments::parse();
    if let Some(folder) = export {
        return export_games(&folder);
    }
    let seeds = |games| FIRST_SEED..FIRST_SEED + games;
    print_hints(seeds(games));
    print_reviews(seeds(games / 4));
    print_chances(seeds(games / 4));
    print_alone(seeds(games / 10));
    print_cost();
    Ok(())
}

fn export_games(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    for pupil in PUPILS {
        for number in 1..=3 {
            let game = pupil.play(FIRST_SEED + number, 0);
            let mut saved = SavedGame::new(game.start, Origin::Coach);
            for direction in game.moves {
                saved.play_through(direction);
            }
            fs::write(folder.join(format!("{}-{number}.2048", pupil.name)), write_game(&saved))?;
        }
    }
    Ok(())
}

fn print_hints(seeds: Range<u64>) {
    println!("| Pupil | Held out | Mean score | With 10% hints | With 30% hints |\n|---|---|---|---|---|");
    let mut all_lifts = Vec::new();
    for pupil in PUPILS {
        let score = |hint_percent| Estimate::mean(&trials::scores(&pupil, seeds.clone(), hint_percent));
        let alone = score(0);
        let lifts = [10, 30].map(|hint_percent| score(hint_percent).over(alone));
        let held_out = if pupil.is_held_out { "yes" } else { "no" };
        println!("| {} | {held_out} | {alone:.0} | {:.2} | {:.2} |", pupil.name, lifts[0], lifts[1]);
        all_lifts.push(lifts);
    }
    let mean = |rate: usize| Estimate::mean_of_estimates(all_lifts.iter().map(|lifts| lifts[rate]));
    println!("| mean of all | | | {:.2} | {:.2} |\n", mean(0), mean(1));
}

fn print_reviews(seeds: Range<u64>) {
    println!(
        "| Pupil | Makes 2048, % | Makes 4096, % | Accuracy, % | Lowest | Highest | Mistakes a game | Blunders a game |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    let mut all_marks = Vec::new();
    for pupil in PUPILS {
        let marks = trials::marks(&pupil, seeds.clone());
        let each = |measure: &dyn Fn(&Marks) -> f64| marks.iter().map(measure).collect::<Vec<f64>>();
        let makes = |tile| Estimate::mean(&each(&|marks| 100.0 * f64::from(marks.best_tile >= tile))).value;
        let verdicts = |verdict: usize| Estimate::mean(&each(&|marks| marks.verdicts[verdict] as f64)).value;
        let accuracies = each(&|marks| 100.0 * marks.accuracy);
        println!(
            "| {} | {:.0} | {:.0} | {:.1} | {:.0} | {:.0} | {:.1} | {:.1} |",
            pupil.name,
            makes(2048),
            makes(4096),
            Estimate::mean(&accuracies),
            accuracies.iter().copied().fold(100.0, f64::min),
            accuracies.iter().copied().fold(0.0, f64::max),
            verdicts(3),
            verdicts(4),
        );
        all_marks.extend(marks);
    }
    let percent = |tally: fn(&Marks) -> Tally| Estimate::percent(all_marks.iter().map(tally).sum());
    println!("\nNeedless moves out of the corner that are flagged: {:.1}%", percent(|marks| marks.flagged));
    println!(
        "Corrections that give up a corner that was kept: {:.1}%",
        percent(|marks| marks.corner_given_up)
    );
    println!("Key moments that have a reason: {:.1}%\n", percent(|marks| marks.explained));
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
