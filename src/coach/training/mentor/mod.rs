//! Makes the mentor's three files. examples/train_mentor.rs is its command line.

mod calibration;
mod learning;
mod survival;

use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::coach::mentor::network::Network;
use crate::coach::mentor::survival::{TEACHERS, pack};
use crate::coach::pupils::{Part, Pupil};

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
    Some(calibration::calibrate(&network, seed, boards).pack())
}

/// Watches this many moves of each teacher, and returns the bytes of the file of survival.
pub fn train_survival(seed: u64, moves: u64, bar: &ProgressBar) -> Vec<u8> {
    bar.set_length(moves * TEACHERS as u64);
    let teachers: Vec<Pupil> = Pupil::with_part(Part::Teacher).collect();
    let learn = |teacher: &Pupil| survival::learn(teacher, seed, moves, |done| bar.inc(done));
    let weights: Vec<Vec<f32>> = teachers.par_iter().with_max_len(1).map(learn).collect();
    bar.finish_and_clear();
    pack(&weights.concat())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::mentor::chance::{CURVE_COUNT, Chances};
    use crate::coach::packed::Packed;

    #[test]
    fn a_short_run_learns_to_prefer_order_and_repeats_itself() {
        let train = || train_mentor(5, 200_000, &ProgressBar::hidden());
        let file = train();
        assert!(file == train());
        let network = Network::unpack(&file).unwrap();
        let value = |board: &str| network.value(Packed::of(&board.parse().unwrap()));
        assert!(value("64 32 16 8/0 0 2 4/0 0 0 0/0 0 0 0") > value("4 32 2 0/8 64 16 0/0 0 0 0/0 0 0 0"));

        let Chances(curves) = Chances::unpack(&calibrate_mentor(&file, 5, 20).unwrap());
        assert_eq!(curves.len(), CURVE_COUNT);
        assert!(curves.iter().all(|curve| curve.level.is_finite() && curve.slope > 0.0));
        // So weak a network seldom makes 1024, and the first curve must say so.
        assert!(curves[0].chance(value("2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0")) < 0.3);
    }
}
