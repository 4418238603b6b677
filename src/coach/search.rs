//! Expectimax over the network: the best of our moves, averaged over where the new tile falls.

use super::Effort;
use super::network::Network;
use super::packed::{MoveTable, Packed, Slid};
use crate::game::Board;

/// The cache of searched boards, a transposition table, has 2 to the power of this many entries.
const CACHE_BITS: u32 = 16;

/// Where a search stops.
#[derive(Clone, Copy)]
struct Limits {
    /// New tiles to look past.
    depth: u8,
    /// Lines less likely than this end early. Few cells are free on a tight board, so each line
    /// is likelier and the search goes deeper just where it matters.
    least_chance: f32,
}

impl Limits {
    fn of(effort: Effort) -> Self {
        match effort {
            Effort::Instant => Self { depth: 0, least_chance: 1.0 },
            Effort::Quick => Self { depth: 4, least_chance: 0.02 },
            Effort::Deep => Self { depth: 6, least_chance: 0.001 },
        }
    }
}

#[derive(Clone, Copy, Default)]
struct CacheEntry {
    board: u64,
    value: f32,
    /// Which search wrote it. Older entries are ignored, so an answer depends only on its board.
    search: u16,
    depth: u8,
}

pub(super) struct Search<'a, const N: usize> {
    network: &'a Network<N>,
    table: MoveTable<N>,
    cache: Vec<CacheEntry>,
    /// The number of the search in progress.
    search: u16,
    least_chance: f32,
}

impl<'a, const N: usize> Search<'a, N> {
    pub fn new(network: &'a Network<N>) -> Self {
        Self {
            network,
            table: MoveTable::new(),
            cache: vec![CacheEntry::default(); 1 << CACHE_BITS],
            search: 0,
            least_chance: 1.0,
        }
    }

    pub fn rate(&mut self, board: &Board, effort: Effort) -> [Option<f32>; 4] {
        let packed = Packed::of(board).eased();
        if self.search == u16::MAX {
            self.cache.fill(CacheEntry::default());
            self.search = 0;
        }
        self.search += 1;
        let limits = Limits::of(effort);
        self.least_chance = limits.least_chance;
        self.table.moves(packed).map(|slid| {
            let slid = slid?;
            let value = if limits.depth == 0 {
                self.estimate(slid)
            } else {
                slid.points as f32 + self.after_new_tile(slid.board, limits.depth, 1.0)
            };
            Some(value.max(0.01))
        })
    }

    /// The mean, over every new tile, of the best move's value.
    fn after_new_tile(&mut self, board: Packed<N>, depth: u8, chance: f32) -> f32 {
        // Fibonacci hashing: the top bits of the board times 2⁶⁴ over the golden ratio.
        let slot = (board.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - CACHE_BITS)) as usize;
        let cached = self.cache[slot];
        if cached.board == board.0 && cached.search == self.search && cached.depth >= depth {
            return cached.value;
        }
        let mut empty = board.empty_cells();
        let cells = empty.count_ones() as f32;
        let mut sum = 0.0;
        while empty != 0 {
            // The lowest bit that is set: a 2 in the next empty cell.
            let two = empty & empty.wrapping_neg();
            empty ^= two;
            for (tile, odds) in [(two, 0.9), (two << 1, 0.1)] {
                sum += odds * self.best_move(Packed(board.0 | tile), depth - 1, chance * odds / cells);
            }
        }
        let value = sum / cells;
        self.cache[slot] = CacheEntry { board: board.0, value, search: self.search, depth };
        value
    }

    /// Searches the moves in the network's order, and stops once the rest look clearly worse.
    fn best_move(&mut self, board: Packed<N>, depth: u8, chance: f32) -> f32 {
        /// How far a search is expected to lift a move above its estimate.
        const BENEFIT_OF_DOUBT: f32 = 1.005;
        let mut moves =
            self.table.moves(board).map(|slid| (slid.map_or(0.0, |slid| self.estimate(slid)), slid));
        if depth == 0 || chance < self.least_chance {
            return moves.iter().fold(0.0, |best, (estimate, _)| estimate.max(best));
        }
        moves.sort_by(|(a, _), (b, _)| b.total_cmp(a));
        let mut best = 0.0_f32;
        for (estimate, slid) in moves {
            let Some(slid) = slid else { break };
            if estimate * BENEFIT_OF_DOUBT <= best {
                break;
            }
            best = best.max(slid.points as f32 + self.after_new_tile(slid.board, depth, chance));
        }
        best
    }

    /// Never zero: any move is better than none.
    #[inline]
    fn estimate(&self, slid: Slid<N>) -> f32 {
        slid.points as f32 + self.network.value(slid.board).max(1.0)
    }
}
