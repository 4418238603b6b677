//! `glass2048 autoplay`: the coach plays many games, on every core.

use std::path::PathBuf;
use std::time::Instant;

use rayon::prelude::*;
use serde_json::{Map, Value, json};

use super::coach::CoachName;
use super::output::{Failure, Output, progress_bar, unwritable, warn, write_file};
use super::overwriting::Force;
use super::{EffortName, source};
use crate::coach::Coach;
use crate::game::{Game, Size, Tile};
use crate::locale::{ENGLISH, Locale};
use crate::saved::{Mark, Origin, SavedGame, format};

/// On more than 16 cells, a game can run to millions of moves, or for ever.
const DEFAULT_MOST_MOVES: u64 = 20_000;

#[derive(clap::Args)]
pub(super) struct Autoplay {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// The first game's seed; each next game takes the next number
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = source::seed, allow_negative_numbers = true)]
    seed: u64,
    /// The board's size: 4, or rows by columns such as 2x4. Each goes from 2 to 8
    #[arg(long, value_name = "SIZE", default_value = "4", value_parser = source::size)]
    size: Size,
    /// Who plays
    #[arg(long, default_value = "engine")]
    coach: CoachName,
    /// How far the engine searches
    #[arg(long, default_value = "quick")]
    effort: EffortName,
    /// How many threads to use; the results are the same for any number [default: every core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Stop each game after this many moves [default: 20000 on more than 16 cells]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    max_moves: Option<u64>,
    /// Export each game into this folder
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
}

struct Played {
    score: u64,
    moves: u64,
    tile: Tile,
    was_stopped: bool,
    seconds: f64,
}

impl Autoplay {
    pub fn run(&self, output: Output) -> Result<(), Failure> {
        if let Some(folder) = &self.save {
            std::fs::create_dir_all(folder).map_err(|error| unwritable(folder, error))?;
        }
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.map_or(0, usize::from))
            .build()
            .map_err(Failure::other)?;
        let (bar, began) = (progress_bar(self.games.into(), "games"), Instant::now());
        bar.tick();
        let play = |coach: &mut Coach, index: u32| {
            self.play(coach, self.seed.wrapping_add(index.into())).inspect(|_| bar.inc(1))
        };
        // Games differ so much in length that each is best handed out on its own.
        let games: Result<Vec<Played>, Failure> = pool
            .install(|| (0..self.games).into_par_iter().with_max_len(1).map_init(Coach::new, play).collect());
        bar.finish_and_clear();
        self.report(&games?, began.elapsed().as_secs_f64(), output)
    }

    fn most_moves(&self) -> Option<u64> {
        self.max_moves.or((self.size.cell_count() > 16).then_some(DEFAULT_MOST_MOVES))
    }

    fn play(&self, coach: &mut Coach, seed: u64) -> Result<Played, Failure> {
        let (mut saved, began) = (SavedGame::new(Game::new(self.size, seed), Origin::Coach), Instant::now());
        saved.marks.add(Mark::Assisted);
        for _ in 0..self.most_moves().unwrap_or(u64::MAX) {
            let Some(best) = coach.best_move(self.coach.with(self.effort.into()), saved.game().board())
            else {
                break;
            };
            saved.play_through(best);
        }
        let (game, seconds) = (saved.game(), began.elapsed().as_secs_f64());
        if let Some(folder) = &self.save {
            let path = folder.join(format!("{}-seed-{seed}.2048", self.size.word()));
            self.force.allow_game(&path, &saved)?;
            write_file(&path, format::export(&saved).as_bytes())?;
        }
        Ok(Played {
            score: game.score(),
            moves: game.moves() as u64,
            tile: game.board().best_tile(),
            was_stopped: !game.is_over(),
            seconds,
        })
    }

    fn report(&self, games: &[Played], seconds: f64, output: Output) -> Result<(), Failure> {
        let count = games.len() as f64;
        let mean = games.iter().map(|game| game.score as f64).sum::<f64>() / count;
        let variance =
            games.iter().map(|game| (game.score as f64 - mean).powi(2)).sum::<f64>() / (count - 1.0).max(1.0);
        let margin = 1.96 * (variance / count).sqrt();
        let (moves, stopped): (u64, usize) =
            (games.iter().map(|game| game.moves).sum(), games.iter().filter(|game| game.was_stopped).count());
        let microseconds = games.iter().map(|game| game.seconds).sum::<f64>() * 1e6 / moves.max(1) as f64;
        let highest = games.iter().map(|game| game.tile.exponent()).max().unwrap_or(1);
        let share =
            |tile: Tile| (tile.value(), games.iter().filter(|game| game.tile >= tile).count() as f64 / count);
        let reached: Vec<(u64, f64)> = (1..=highest.max(15)).map(Tile::of_exponent).map(share).collect();
        if stopped > 0
            && let Some(most) = self.most_moves()
        {
            warn(format!(
                "{stopped} of {} games were stopped unfinished at {most} moves; --max-moves sets that limit",
                games.len()
            ));
        }
        let json = || {
            json!({
                "games": games.len(),
                "mean_score": mean,
                "reached": reached.iter().map(|(tile, share)| (tile.to_string(), json!(share))).collect::<Map<String, Value>>(),
                "moves": moves,
                "seconds": seconds,
                "score_margin": margin,
                "stopped": stopped,
                "max_moves": self.most_moves(),
            })
        };
        let text = || {
            let locale = Locale::new(ENGLISH);
            let [mean, margin] = [mean, margin].map(|points| locale.number(points.round() as u64));
            let always = reached.iter().rposition(|(_, share)| *share == 1.0).unwrap_or(0);
            let lines = reached[always..usize::from(highest)]
                .iter()
                .map(|(tile, share)| format!("Reached {tile}: {:.1}%\n", share * 100.0));
            format!("Games: {} on {}\nMean score: {mean} ± {margin} (95%)\n", games.len(), self.size)
                + &lines.collect::<String>()
                + &format!(
                    "Moves: {} in {seconds:.1} s, {microseconds:.1} µs each on one core\n",
                    locale.number(moves)
                )
        };
        output.either(json, text)
    }
}
