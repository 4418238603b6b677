//! The trained networks, as the game carries them.
//!
//! [`tuples`](super::tuples) says what heads and tails are.
//!
//! Each head has a weight and, if any of its tails were kept, a block of 256 one-byte weights
//! with a step that scales them. The file is a list of sections of [`SECTION_HEADS`] heads. Each
//! is three deflated streams, each after its length: the heads, the gaps between kept tails in
//! [`tail_order`], and the kept tails' weights.

use std::sync::LazyLock;

use super::tuples::{HEADS, TAILS, for_each_feature, tuple_count};
use crate::coach::packed::Packed;
use crate::coach::weights::weights;

pub(in crate::coach) const SECTION_HEADS: usize = 4096;

#[derive(Clone, Copy)]
struct Head {
    /// Heads with no kept tails share block 0, which is all zeros.
    block: u32,
    weight: i16,
    step: u8,
}

pub(in crate::coach) struct Network<const ROWS: usize, const COLUMNS: usize> {
    heads: Vec<Head>,
    blocks: Vec<[i8; TAILS]>,
}

pub(super) static TWO_BY_THREE: LazyLock<Network<2, 3>> = LazyLock::new(|| shipped(weights!("2x3")));
pub(super) static TWO_BY_FOUR: LazyLock<Network<2, 4>> = LazyLock::new(|| shipped(weights!("2x4")));
pub(super) static THREE_BY_THREE: LazyLock<Network<3, 3>> = LazyLock::new(|| shipped(weights!("3x3")));
pub(super) static THREE_BY_FOUR: LazyLock<Network<3, 4>> = LazyLock::new(|| shipped(weights!("3x4")));
pub(super) static FOUR_BY_FOUR: LazyLock<Network<4, 4>> = LazyLock::new(|| shipped(weights!("4x4")));
pub(super) static LAST_STRETCH: LazyLock<Network<4, 4>> = LazyLock::new(|| shipped(weights!("4x4-last")));

fn shipped<const ROWS: usize, const COLUMNS: usize>(file: &[u8]) -> Network<ROWS, COLUMNS> {
    Network::unpack(file).expect("the weights are part of the program, and its tests unpack them")
}

impl<const ROWS: usize, const COLUMNS: usize> Network<ROWS, COLUMNS> {
    /// Points to one unit of a stored weight. A small board scores far less, so its unit is finer.
    pub const UNIT: f32 = match ROWS * COLUMNS {
        ..=6 => 0.03125,
        7..=9 => 0.25,
        10..=12 => 2.0,
        13.. => 4.0,
    };

    pub fn unpack(file: &[u8]) -> Option<Self> {
        let (block_count, mut rest) = file.split_first_chunk()?;
        let mut blocks = Vec::with_capacity(u32::from_le_bytes(*block_count) as usize + 1);
        blocks.push([0; TAILS]);
        let mut heads = Vec::with_capacity(tuple_count(ROWS, COLUMNS) * HEADS);
        let order = tail_order();
        while !rest.is_empty() {
            // Four bytes for each head: all of the first bytes, then all of the second, and so on.
            let planes = inflate(&mut rest)?;
            let gaps = inflate(&mut rest)?;
            let weights = inflate(&mut rest)?;
            let mut tails = gaps.into_iter().zip(weights);
            for index in 0..SECTION_HEADS {
                let byte = |plane: usize| planes.get(plane * SECTION_HEADS + index).copied();
                let weight = i16::from_le_bytes([byte(0)?, byte(1)?]);
                let step = byte(2)?;
                let count = byte(3)?;
                heads.push(Head { block: if count == 0 { 0 } else { blocks.len() as u32 }, weight, step });
                if count > 0 {
                    let mut block = [0; TAILS];
                    let mut place = 0;
                    for (gap, weight) in tails.by_ref().take(count.into()) {
                        place += usize::from(gap);
                        block[usize::from(*order.get(place)?)] = weight as i8;
                        place += 1;
                    }
                    blocks.push(block);
                }
            }
        }
        (heads.len() == tuple_count(ROWS, COLUMNS) * HEADS).then_some(Self { heads, blocks })
    }

    /// The points still to come from a board whose new tile has yet to fall.
    #[inline]
    pub fn value(&self, board: Packed<ROWS, COLUMNS>) -> f32 {
        // With a length that is known at compile time, the loop needs no bounds check on it.
        let heads = &self.heads[..tuple_count(ROWS, COLUMNS) * HEADS];
        let mut sum = 0;
        for_each_feature(board, |head, tail| {
            let Head { block, weight, step } = heads[head];
            sum += i32::from(weight) + i32::from(step) * i32::from(self.blocks[block as usize][tail]);
        });
        sum as f32 * Self::UNIT
    }
}

/// Tails of small tiles first. They are the common ones, so the gaps between kept tails are short.
pub(in crate::coach) fn tail_order() -> [u8; TAILS] {
    let mut order: [u8; TAILS] = std::array::from_fn(|tail| tail as u8);
    order.sort_by_key(|tail| ((tail >> 4).max(tail & 0xf), *tail));
    order
}

/// Takes one stream, after its length, off the front of `file`.
fn inflate(file: &mut &[u8]) -> Option<Vec<u8>> {
    let (length, rest) = file.split_first_chunk()?;
    let (stream, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    *file = rest;
    miniz_oxide::inflate::decompress_to_vec(stream).ok()
}
