//! Makes the coach's weights by self-play. examples/train.rs is its command line.

mod course;
pub(crate) mod exact;
mod export;
mod learner;
pub(crate) mod mentor;
mod rounds;
mod self_play;

use std::io;
use std::path::PathBuf;

use indicatif::ProgressBar;

use course::Course;

/// What to train, and for how long.
pub struct Training {
    /// `2x3`, `2x4`, `3x3`, `3x4`, `4x4`, or `4x4-last` for its last stretch before 32768.
    pub size: String,
    /// The seed of every game played.
    pub seed: u64,
    /// Rounds of learning in all, counting those that the checkpoint already holds.
    pub rounds: u32,
    /// Moves to a round.
    pub round_moves: u64,
    /// The error that one bit of the file is worth: the higher, the smaller the file.
    pub bit_price: f32,
    /// Written after each round, and resumed if it exists.
    pub checkpoint: PathBuf,
}

impl Training {
    /// Trains, and returns the bytes of the weights file.
    pub fn run(&self, bar: &ProgressBar) -> io::Result<Vec<u8>> {
        match self.size.as_str() {
            "2x3" => self.run_on::<2, 3>(Course::WholeGames, bar),
            "2x4" => self.run_on::<2, 4>(Course::WholeGames, bar),
            "3" | "3x3" => self.run_on::<3, 3>(Course::WholeGames, bar),
            "3x4" => self.run_on::<3, 4>(Course::WholeGames, bar),
            "4" | "4x4" => self.run_on::<4, 4>(Course::WholeGames, bar),
            "4x4-last" => self.run_on::<4, 4>(Course::LastStretch, bar),
            _ => Err(io::Error::other("the networks are 2x3, 2x4, 3x3, 3x4, 4x4 and 4x4-last")),
        }
    }

    fn run_on<const ROWS: usize, const COLUMNS: usize>(
        &self,
        course: Course,
        bar: &ProgressBar,
    ) -> io::Result<Vec<u8>> {
        let learner = rounds::train::<ROWS, COLUMNS>(
            course,
            &self.checkpoint,
            self.seed,
            self.rounds,
            self.round_moves,
            bar,
        )?;
        bar.finish_and_clear();
        Ok(export::pack(&learner, course, self.bit_price))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::engine::network::Network;
    use crate::coach::packed::Packed;

    #[test]
    fn a_resumed_run_gives_the_weights_of_an_unbroken_one() {
        let folder = tempfile::tempdir().unwrap();
        let run = |name: &str, rounds| {
            let checkpoint = folder.path().join(name);
            let training = Training {
                size: "2x3".into(),
                seed: 5,
                rounds,
                round_moves: 200_000,
                bit_price: 100.0,
                checkpoint,
            };
            training.run(&ProgressBar::hidden()).unwrap()
        };
        let half = run("resumed", 1);
        let whole = run("resumed", 2);
        assert!(whole == run("unbroken", 2) && whole != half);

        // Random play scores about 50 on 2×3, and perfect play 480.
        let learned = Network::<2, 3>::unpack(&whole).unwrap().value(Packed(0x11));
        assert!((300.0..550.0).contains(&learned), "{learned}");
    }
}
