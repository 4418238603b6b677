//! Seeded chance for games that nobody watches: those of training, and of scripted players.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::coach::packed::Packed;

pub(super) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A random number below `limit`.
    pub fn below(&mut self, limit: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(limit)) >> 32) as u32
    }

    /// One of `items`, each as likely as the next.
    pub fn pick<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        items.nth(self.below(items.clone().count() as u32) as usize)
    }

    pub fn one_in(&mut self, times: u32) -> bool {
        self.below(times) == 0
    }

    #[cfg(feature = "training")]
    pub fn new_game<const ROWS: usize, const COLUMNS: usize>(&mut self) -> Packed<ROWS, COLUMNS> {
        let first = self.with_new_tile(Packed(0));
        self.with_new_tile(first)
    }

    pub fn with_new_tile<const ROWS: usize, const COLUMNS: usize>(
        &mut self,
        board: Packed<ROWS, COLUMNS>,
    ) -> Packed<ROWS, COLUMNS> {
        let mut empty = board.empty_cells();
        // Clear the lowest bit a random number of times, and take the lowest that is left.
        for _ in 0..self.below(empty.count_ones()) {
            empty &= empty - 1;
        }
        let two = empty & empty.wrapping_neg();
        let tile = if self.one_in(10) { two << 1 } else { two };
        Packed(board.0 | tile)
    }
}
