//! How long ordinary players last from a 4×4 board.
//!
//! One network has learned that for each of four unlike scripted players, the teachers. It looks at the
//! same groups of cells as [the network of order](super::network). The file is each teacher's weights in
//! turn, a byte each, deflated.

use std::sync::LazyLock;

use super::network::{WEIGHT_COUNT, for_each_weight};
use crate::coach::packed::Packed;
use crate::coach::weights::weights;

pub(in crate::coach) const TEACHERS: usize = 4;
/// Each move counts this share of the one before it, so the next 200 make up most of the figure.
pub(in crate::coach) const DISCOUNT: f32 = 1.0 - 1.0 / 120.0;
/// The logarithm of the odds, to one unit of a stored weight.
const UNIT: f32 = 1.0 / 64.0;
/// New tiles to look past.
const DEPTH: u8 = 2;
/// Lines less likely than this end early, so the search is deepest where the board is tight.
const LEAST_CHANCE: f32 = 0.1;

static WEIGHTS: LazyLock<Vec<[i8; TEACHERS]>> = LazyLock::new(|| {
    unpack(weights!("mentor-survival"))
        .expect("the weights are part of the program, and its tests unpack them")
});

/// For each teacher, the share of the coming moves that it lives to make: 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::coach) struct Survival(pub [f32; TEACHERS]);

impl Survival {
    /// Of a board whose new tile has yet to fall.
    pub fn of(slid: Packed<4>) -> Self {
        Self::after_new_tile(slid, DEPTH, 1.0)
    }

    pub fn mean(self) -> f32 {
        self.0.iter().sum::<f32>() / TEACHERS as f32
    }

    /// The network's own figure, with no search.
    #[inline]
    pub fn estimate(slid: Packed<4>) -> Self {
        let weights = &WEIGHTS[..WEIGHT_COUNT];
        let mut sums = [0_i16; TEACHERS];
        for_each_weight(slid, |index| {
            for (sum, weight) in sums.iter_mut().zip(weights[index]) {
                *sum += i16::from(weight);
            }
        });
        Self(sums.map(|sum| logistic(f32::from(sum) * UNIT)))
    }

    pub fn after_new_tile(slid: Packed<4>, depth: u8, chance: f32) -> Self {
        // In double precision, so that a mirrored board, whose cells come in another order, gets the
        // very same figures.
        let mut sums = [0.0_f64; TEACHERS];
        for (board, odds) in slid.with_each_new_tile() {
            let Some(Self(onward)) = Self::after_safest_move(board, depth - 1, chance * odds) else {
                continue;
            };
            for (sum, onward) in sums.iter_mut().zip(onward) {
                *sum += f64::from(odds * (1.0 - DISCOUNT + DISCOUNT * onward));
            }
        }
        Self(sums.map(|sum| sum as f32))
    }

    /// `None` if the game is over.
    fn after_safest_move(board: Packed<4>, depth: u8, chance: f32) -> Option<Self> {
        let moves = board.moves().into_iter().flatten().map(|slid| (Self::estimate(slid.board), slid.board));
        let (estimate, slid) = moves.max_by(|a, b| a.0.mean().total_cmp(&b.0.mean()))?;
        Some(if depth == 0 || chance < LEAST_CHANCE {
            estimate
        } else {
            Self::after_new_tile(slid, depth, chance)
        })
    }
}

/// From the logarithm of the odds to a share. The power is multiplied out, because `exp` may round
/// differently from one machine to the next.
#[inline]
pub(in crate::coach) fn logistic(log_odds: f32) -> f32 {
    let odds = (0..8).fold(1.0 + log_odds.clamp(-16.0, 16.0) / 256.0, |power, _| power * power);
    odds / (1.0 + odds)
}

pub(in crate::coach) fn unpack(file: &[u8]) -> Option<Vec<[i8; TEACHERS]>> {
    let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(file, TEACHERS * WEIGHT_COUNT).ok()?;
    let side_by_side = |index| std::array::from_fn(|teacher| bytes[teacher * WEIGHT_COUNT + index] as i8);
    (bytes.len() == TEACHERS * WEIGHT_COUNT).then(|| (0..WEIGHT_COUNT).map(side_by_side).collect())
}

/// The file that holds these weights, given for each teacher in turn.
#[cfg(feature = "training")]
pub(in crate::coach) fn pack(weights: &[f32]) -> Vec<u8> {
    let bytes: Vec<u8> = weights.iter().map(|weight| (weight / UNIT).round() as i8 as u8).collect();
    miniz_oxide::deflate::compress_to_vec(&bytes, 9)
}
