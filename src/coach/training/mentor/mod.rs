//! Makes the mentor's two files. examples/train_mentor.rs is its command line.

mod calibration;
mod learning;

use indicatif::ProgressBar;

use crate::coach::mentor::lookahead::Lookahead;
use crate::coach::mentor::network::Network;

/// Learns from this many moves, and returns the bytes of the network's file.
pub fn train_mentor(seed: u64, moves: u64, bar: &ProgressBar) -> Vec<u8> {
    bar.set_length(moves);
    let weights = learning::learn(seed, moves, |done| bar.set_position(done));
    bar.finish_and_clear();
    Network::pack(&weights)
}

/// The bytes of the file of chances for this network, with each curve drawn from `boards` boards.
/// `None` if `network` is not a network's file.
pub fn calibrate_mentor(network: &[u8], seed: u64, boards: usize) -> Option<Vec<u8>> {
    let network = Network::unpack(network)?;
    Some(calibration::calibrate(&Lookahead::new(&network), seed, boards).pack())
}
