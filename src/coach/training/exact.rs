//! Perfect play on a small board, found by trying every line. The coach is tested against it.
//!
//! From the start, 2×4 takes a few seconds, and 3×3 a minute and a gigabyte.

use rustc_hash::FxHashMap;

use crate::coach::packed::Packed;
use crate::game::Board;

/// Remembers every board that it has solved.
#[derive(Default)]
pub(in crate::coach) struct Solver<const ROWS: usize, const COLUMNS: usize> {
    /// The points to come from boards whose new tile has yet to fall, by half the sum of their tiles.
    /// A move only leads to the next two of these layers, so its look-ups stay close together.
    layers: Vec<FxHashMap<u64, f32>>,
}

impl<const ROWS: usize, const COLUMNS: usize> Solver<ROWS, COLUMNS> {
    /// The mean score that each legal move goes on to make, its own points included. The board's tiles
    /// must be ones that a game of this size can reach.
    pub fn values(&mut self, board: &Board) -> [Option<f32>; 4] {
        let board = Packed::of(board);
        self.values_in_layer(board, layer_of(board))
    }

    /// The mean score of a whole game.
    pub fn mean_score(&mut self) -> f32 {
        let firsts = Packed::<ROWS, COLUMNS>(0).with_each_new_tile();
        firsts.map(|(board, chance)| chance * self.after_new_tile(board, layer_of(board))).sum()
    }

    fn values_in_layer(&mut self, board: Packed<ROWS, COLUMNS>, layer: usize) -> [Option<f32>; 4] {
        board.moves().map(|slid| slid.map(|slid| slid.points as f32 + self.after_new_tile(slid.board, layer)))
    }

    fn after_new_tile(&mut self, board: Packed<ROWS, COLUMNS>, layer: usize) -> f32 {
        // Mirror images have the same value, so the least of them stands for all.
        let views = &board.symmetries()[..Packed::<ROWS, COLUMNS>::SYMMETRIES];
        let key = views.iter().map(|view| view.0).fold(u64::MAX, u64::min);
        if self.layers.len() <= layer {
            self.layers.resize_with(layer + 1, FxHashMap::default);
        }
        if let Some(&points) = self.layers[layer].get(&key) {
            return points;
        }
        let mut points = 0.0;
        // A 2 and a 4 come by turns.
        for ((next, chance), step) in board.with_each_new_tile().zip([1, 2].into_iter().cycle()) {
            points +=
                chance * self.values_in_layer(next, layer + step).into_iter().flatten().fold(0.0, f32::max);
        }
        self.layers[layer].insert(key, points);
        points
    }
}

fn layer_of<const ROWS: usize, const COLUMNS: usize>(board: Packed<ROWS, COLUMNS>) -> usize {
    board.cells().into_iter().map(|exponent| (1 << exponent) / 2).sum()
}
