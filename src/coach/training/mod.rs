//! Makes the coach's weights by self-play. examples/train.rs is its command line.

mod export;
mod learner;
pub(crate) mod mentor;
mod rounds;
mod self_play;

use std::io;
use std::path::PathBuf;

use indicatif::ProgressBar;

/// What to train, and for how long.
pub struct Training {
    /// The board's size: 3 or 4.
    pub size: u8,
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
        if self.size == 3 { self.run_on::<3>(bar) } else { self.run_on::<4>(bar) }
    }

    fn run_on<const N: usize>(&self, bar: &ProgressBar) -> io::Result<Vec<u8>> {
        let learner = rounds::train::<N>(&self.checkpoint, self.seed, self.rounds, self.round_moves, bar)?;
        bar.finish_and_clear();
        Ok(export::pack(&learner, self.bit_price))
    }
}

#[cfg(test)]
mod tests {
    use super::super::network::Network;
    use super::super::packed::Packed;
    use super::*;

    #[test]
    fn a_resumed_run_gives_the_weights_of_an_unbroken_one() {
        let folder = tempfile::tempdir().unwrap();
        let run = |name: &str, rounds| {
            let checkpoint = folder.path().join(name);
            let training =
                Training { size: 3, seed: 5, rounds, round_moves: 200_000, bit_price: 1000.0, checkpoint };
            training.run(&ProgressBar::hidden()).unwrap()
        };
        let half = run("resumed", 1);
        let whole = run("resumed", 2);
        assert!(whole == run("unbroken", 2) && whole != half);

        // Random play scores about 180 on 3×3, so this much shows that it has learned.
        let learned = Network::<3>::unpack(&whole).unwrap().value(Packed(0x11));
        assert!(learned > 1000.0, "{learned}");
    }
}
