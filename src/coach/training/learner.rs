//! The network while it learns: dense weights, each with its own learning rate.

use std::io::{self, Read, Write};

use crate::coach::engine::tuples::{HEADS, TAILS, for_each_feature, tuple_count};
use crate::coach::packed::Packed;

/// Temporal coherence learning: a weight whose errors cancel out has settled, and slows down.
pub(super) struct Learner<const ROWS: usize, const COLUMNS: usize> {
    /// Every head's weight, then every whole tuple's.
    pub weights: Vec<f32>,
    /// For each weight, the sum of its errors and the sum of their sizes.
    pub errors: Vec<[f32; 2]>,
}

impl<const ROWS: usize, const COLUMNS: usize> Learner<ROWS, COLUMNS> {
    pub const HEAD_COUNT: usize = tuple_count(ROWS, COLUMNS) * HEADS;
    const WEIGHT_COUNT: usize = Self::HEAD_COUNT * (1 + TAILS);
    const WEIGHTS_PER_BOARD: f32 =
        (tuple_count(ROWS, COLUMNS) * Packed::<ROWS, COLUMNS>::SYMMETRIES * 2) as f32;

    pub fn new() -> Self {
        Self { weights: vec![0.0; Self::WEIGHT_COUNT], errors: vec![[0.0; 2]; Self::WEIGHT_COUNT] }
    }

    pub const fn tail_index(head: usize, tail: usize) -> usize {
        Self::HEAD_COUNT + head * TAILS + tail
    }

    /// The points still to come from a board whose new tile has yet to fall.
    #[inline]
    pub fn value(&self, board: Packed<ROWS, COLUMNS>) -> f32 {
        let weights = &self.weights[..Self::WEIGHT_COUNT];
        let mut sum = 0.0;
        for_each_feature(board, |head, tail| sum += weights[head] + weights[Self::tail_index(head, tail)]);
        sum
    }

    /// Starts fetching what [`Self::value`] will read: training waits on memory, not arithmetic.
    #[inline]
    pub fn prefetch_weights(&self, board: Packed<ROWS, COLUMNS>) {
        for_each_feature(board, |head, tail| prefetch(&self.weights, Self::tail_index(head, tail)));
    }

    /// Starts fetching what [`Self::learn`] will read.
    #[inline]
    pub fn prefetch_errors(&self, board: Packed<ROWS, COLUMNS>) {
        for_each_feature(board, |head, tail| {
            prefetch(&self.weights, Self::tail_index(head, tail));
            prefetch(&self.errors, Self::tail_index(head, tail));
        });
    }

    /// Moves the board's value toward `target`, and returns the new value.
    #[inline]
    pub fn learn(&mut self, board: Packed<ROWS, COLUMNS>, target: f32) -> f32 {
        let mut value = self.value(board);
        let error = (target - value) / Self::WEIGHTS_PER_BOARD;
        let weights = &mut self.weights[..Self::WEIGHT_COUNT];
        let errors = &mut self.errors[..Self::WEIGHT_COUNT];
        for_each_feature(board, |head, tail| {
            for index in [head, Self::tail_index(head, tail)] {
                let [signed, total] = errors[index];
                let step = error * (signed.abs() + 1e-6) / (total + 1e-6);
                weights[index] += step;
                value += step;
                errors[index] = [signed + error, total + error.abs()];
            }
        });
        value
    }

    /// Writes the weights that have been visited, each as its index and three floats.
    pub fn write_checkpoint(&self, out: &mut impl Write) -> io::Result<()> {
        for (index, (weight, [signed, total])) in self.weights.iter().zip(&self.errors).enumerate() {
            if *total > 0.0 {
                let words = [index as u32, weight.to_bits(), signed.to_bits(), total.to_bits()];
                out.write_all(words.map(u32::to_le_bytes).as_flattened())?;
            }
        }
        Ok(())
    }

    pub fn read_checkpoint(input: &mut impl Read) -> io::Result<Self> {
        let mut bytes = Vec::new();
        input.read_to_end(&mut bytes)?;
        let damaged = || io::Error::new(io::ErrorKind::InvalidData, "the checkpoint is damaged");
        let (words, []) = bytes.as_chunks::<4>() else { return Err(damaged()) };
        let (entries, []) = words.as_chunks::<4>() else { return Err(damaged()) };
        let mut learner = Self::new();
        for &[index, weight, signed, total] in entries {
            let index = u32::from_le_bytes(index) as usize;
            *learner.weights.get_mut(index).ok_or_else(damaged)? = f32::from_le_bytes(weight);
            learner.errors[index] = [signed, total].map(f32::from_le_bytes);
        }
        Ok(learner)
    }
}

#[inline(always)]
fn prefetch<T>(items: &[T], index: usize) {
    let _address = items.as_ptr().wrapping_add(index);
    // SAFETY: a prefetch reads nothing and cannot fault, and every x86-64 has SSE.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(_address.cast());
    }
}
