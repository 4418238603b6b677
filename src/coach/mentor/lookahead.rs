//! The mentor's search on 4×4: expectimax over its network, a short way ahead.

use super::network::{Network, reward};
use crate::coach::packed::{MoveTable, Packed, cells_of};
use crate::game::Board;

/// New tiles to look past.
const DEPTH: u8 = 2;
/// Lines less likely than this end early, so the search is deepest where the board is tight.
const LEAST_CHANCE: f32 = 0.1;
/// How many moves' worth of order the board right after a move counts for. The network trusts
/// itself to mend disorder, and a person may not manage that.
const ORDER_NOW: f32 = 4.0;
/// Larger tiles are downgraded to this exponent, since training games seldom get far past it.
const WELL_KNOWN: u8 = 12;
/// The largest exponent that the network can rate at all.
const KNOWN: u8 = 13;

pub(in crate::coach) struct Lookahead<'a> {
    pub network: &'a Network,
    pub table: MoveTable<4>,
}

impl<'a> Lookahead<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self { network, table: MoveTable::new() }
    }

    /// The value of each legal move.
    pub fn rate(&self, board: Packed<4>) -> [Option<f32>; 4] {
        self.table.moves(board).map(|slid| Some(self.rate_move(slid?.board)))
    }

    /// The value of the move that left this board.
    pub fn rate_move(&self, slid: Packed<4>) -> f32 {
        1.0 + ORDER_NOW * reward(slid) + self.after_new_tile(slid, DEPTH, 1.0)
    }

    /// The mean, over every new tile, of the best move's value.
    fn after_new_tile(&self, board: Packed<4>, depth: u8, chance: f32) -> f32 {
        let share = |(next, odds): (_, f32)| f64::from(odds * self.best_move(next, depth - 1, chance * odds));
        // Summed in double precision, so that a mirrored board, whose cells come in another order,
        // gets the very same value.
        board.with_each_new_tile().map(share).sum::<f64>() as f32
    }

    /// Only the move that looks best is searched further.
    fn best_move(&self, board: Packed<4>, depth: u8, chance: f32) -> f32 {
        let legal = self.table.moves(board).into_iter().flatten();
        let rated = legal.map(|slid| (self.network.value(slid.board), slid.board));
        match rated.max_by(|a, b| a.0.total_cmp(&b.0)) {
            None => 0.0,
            Some((value, _)) if depth == 0 || chance < LEAST_CHANCE => value,
            Some((_, slid)) => self.after_new_tile(slid, depth, chance),
        }
    }
}

/// A board that the network knows and that plays like this one; `None` if there is none.
pub(in crate::coach) fn familiar(board: &Board) -> Option<Packed<4>> {
    if board.size().get() != 4 {
        return None;
    }
    let cells = Packed::<4>::gaps_closed(cells_of(board), WELL_KNOWN);
    cells.iter().all(|&cell| cell <= KNOWN).then(|| Packed::downgraded(cells))
}
