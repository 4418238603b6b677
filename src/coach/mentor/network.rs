//! The mentor's network for 4×4: how many orderly moves a board still has in it.
//!
//! The file is the weights' low bytes and then their high bytes, deflated.

use std::sync::OnceLock;

use super::order::order;
use crate::coach::packed::Packed;
use crate::coach::weights::weights;

/// The groups of four cells that have weights: two rows, three squares and three zigzags. Each is two
/// pairs of cells that lie side by side, given by the left cell's number, counting by rows.
const TUPLES: [[u8; 2]; 8] = [[0, 2], [4, 6], [0, 4], [1, 5], [5, 9], [0, 5], [1, 4], [4, 9]];
const TUPLE_WEIGHTS: usize = 1 << 16;
pub(in crate::coach) const WEIGHT_COUNT: usize = TUPLES.len() * TUPLE_WEIGHTS;
#[cfg(feature = "training")]
pub(in crate::coach) const WEIGHTS_PER_BOARD: usize = 8 * TUPLES.len();
/// Orderly moves to one unit of a stored weight.
const UNIT: f32 = 1.0 / 64.0;

pub(in crate::coach) struct Network(Vec<i16>);

impl Network {
    pub fn shipped() -> &'static Self {
        static NETWORK: OnceLock<Network> = OnceLock::new();
        NETWORK.get_or_init(|| {
            Self::unpack(weights!("mentor"))
                .expect("the weights are part of the program, and its tests unpack them")
        })
    }

    pub fn unpack(file: &[u8]) -> Option<Self> {
        let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(file, 2 * WEIGHT_COUNT).ok()?;
        let (low, high) = bytes.split_at_checked(WEIGHT_COUNT)?;
        let weights: Vec<i16> =
            low.iter().zip(high).map(|(&low, &high)| i16::from_le_bytes([low, high])).collect();
        (weights.len() == WEIGHT_COUNT).then_some(Self(weights))
    }

    /// The file that holds these weights.
    #[cfg(feature = "training")]
    pub fn pack(weights: &[f32]) -> Vec<u8> {
        let plane = |byte: usize| {
            weights.iter().map(move |weight| ((weight / UNIT).round() as i16).to_le_bytes()[byte])
        };
        miniz_oxide::deflate::compress_to_vec(&plane(0).chain(plane(1)).collect::<Vec<u8>>(), 6)
    }

    /// Rates a board whose new tile has yet to fall. Never zero: any move is better than none.
    #[inline]
    pub fn value(&self, board: Packed<4>) -> f32 {
        // With a length that is known at compile time, the loop needs no bounds check on it.
        let weights = &self.0[..WEIGHT_COUNT];
        let mut sum = 0;
        for_each_weight(board, |index| sum += i32::from(weights[index]));
        (sum as f32 * UNIT).max(1.0)
    }
}

/// What a move that leaves this board earns, in place of points: at most 1.
#[inline]
pub(in crate::coach) fn reward(board: Packed<4>) -> f32 {
    /// For staying alive, or nothing would matter on a board that is past mending.
    const ALIVE: f32 = 0.1;
    const CORNER: f32 = 0.25;
    const ORDER: f32 = 0.65;
    let cells = board.cells();
    let order = order(4, 4, |row, col| cells[4 * row + col]);
    // The sixteenth power, so that only a nearly perfect chain earns much. It is multiplied out
    // because `powi` may round differently from one machine to the next.
    let sharpened = (0..4).fold(order, |power, _| power * power);
    ALIVE + CORNER * f32::from(board.has_corner()) + ORDER * sharpened
}

/// Visits the index of each tuple's weight, in each of the board's eight symmetries.
#[inline(always)]
pub(in crate::coach) fn for_each_weight(board: Packed<4>, mut visit: impl FnMut(usize)) {
    for view in board.symmetries() {
        let pair = |cell: u8| (view.0 >> (4 * cell)) as usize & 0xff;
        for (number, [first, second]) in TUPLES.into_iter().enumerate() {
            visit(number * TUPLE_WEIGHTS + (pair(first) | pair(second) << 8));
        }
    }
}
