//! The mentor's search on 4×4: expectimax over its network, a short way ahead.

use super::network::{Network, reward};
use crate::coach::packed::{Packed, Slid, cells_of};
use crate::game::Board;

/// New tiles to look past.
const DEPTH: u8 = 3;
/// Lines less likely than this end early, so the search is deepest where the board is tight.
const LEAST_CHANCE: f32 = 0.1;
/// The share of a move's value that rests on the order right after it. The network trusts itself to
/// mend disorder, and a person may not manage that.
const ORDER_NOW: f32 = 0.05;
/// The same for the corner, by the largest tile's exponent. The last is for 256 and up.
const CORNER_NOW: [f32; 9] = [0.0, 0.0, 0.002, 0.006, 0.012, 0.02, 0.03, 0.04, 0.05];
/// Larger tiles are downgraded to this exponent, since training games seldom get far past it.
const WELL_KNOWN: u8 = 12;
/// The largest exponent that the network can rate at all.
const KNOWN: u8 = 13;

impl Network {
    /// The value of each legal move.
    pub(in crate::coach) fn rate(&self, board: Packed<4>) -> [Option<f32>; 4] {
        board.moves().map(|slid| Some(self.rate_move(slid?.board)))
    }

    /// The value of the move that left this board.
    pub(in crate::coach) fn rate_move(&self, slid: Packed<4>) -> f32 {
        let ahead = self.after_new_tile(slid, DEPTH, 1.0);
        let disorder = ORDER_NOW * (1.0 - reward(slid));
        let largest = slid.cells().into_iter().max().unwrap_or(0);
        let corner =
            if slid.has_corner() { 0.0 } else { CORNER_NOW[usize::from(largest).min(CORNER_NOW.len() - 1)] };
        1.0 + ahead * (1.0 - disorder - corner)
    }

    /// The mean, over every new tile, of the best move's value.
    fn after_new_tile(&self, board: Packed<4>, depth: u8, chance: f32) -> f32 {
        let share = |(next, odds): (_, f32)| f64::from(odds * self.best_move(next, depth - 1, chance * odds));
        // Summed in double precision, so that a mirrored board, whose cells come in another order,
        // gets the very same value.
        board.with_each_new_tile().map(share).sum::<f64>() as f32
    }

    /// Searches the moves in the network's order, and stops once the rest look worse.
    fn best_move(&self, board: Packed<4>, depth: u8, chance: f32) -> f32 {
        let rated = |slid: Slid<4>| (self.value(slid.board), slid.board);
        let mut moves = board.moves().map(|slid| slid.map_or((0.0, board), rated));
        if depth == 0 || chance < LEAST_CHANCE {
            return moves.iter().fold(0.0, |best, (estimate, _)| estimate.max(best));
        }
        moves.sort_by(|(a, _), (b, _)| b.total_cmp(a));
        let mut best = 0.0_f32;
        for (estimate, slid) in moves {
            if estimate > best {
                best = best.max(self.after_new_tile(slid, depth, chance));
            }
        }
        best
    }
}

/// A board that the network knows and that plays like this one; `None` if there is none.
pub(in crate::coach) fn familiar(board: &Board) -> Option<Packed<4>> {
    if board.size().side() != Some(4) {
        return None;
    }
    let cells = Packed::<4>::gaps_closed(cells_of(board), WELL_KNOWN);
    cells.iter().all(|&cell| cell <= KNOWN).then(|| Packed::downgraded(cells))
}

/// For a 4×4 board that is not [`familiar`]: the most alike that is. Its smallest tiles merge too easily.
pub(super) fn nearest_known(board: &Board) -> Option<Packed<4>> {
    (board.size().side() == Some(4)).then(|| Packed::downgraded_to(cells_of(board), KNOWN))
}
