//! Expectimax over the network: the best of our moves, averaged over where the new tile falls.

use super::last_stretch::{self, Goal};
use super::network::Network;
use crate::coach::Effort;
use crate::coach::packed::{Packed, Slid};

/// The cache of searched boards, a transposition table, has 2 to the power of this many entries.
const CACHE_BITS: u32 = 16;
/// No move is worth nothing, since losses are shares of the best value.
pub(super) const LEAST_VALUE: f32 = 0.01;

/// Where a search stops.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    /// New tiles to look past.
    depth: u8,
    /// Lines less likely than this end early. Few cells are free on a tight board, so each line
    /// is likelier and the search goes deeper just where it matters.
    least_chance: f32,
    /// How far a search is expected to lift a move above its estimate. Moves that look worse are skipped.
    benefit_of_doubt: f32,
    /// A move that scores this much is never skipped.
    merge_worth_a_look: u32,
    /// Once this many boards are rated, every line ends at once.
    most_work: usize,
    /// For the last stretch's network: a line ends when it gets there.
    goal: Option<Goal>,
}

impl Limits {
    pub fn of(effort: Effort) -> Self {
        let (depth, least_chance) = match effort {
            Effort::Instant => (0, 1.0),
            Effort::Quick => (4, 0.02),
            Effort::Deep => (6, 0.001),
        };
        Self {
            depth,
            least_chance,
            benefit_of_doubt: 1.005,
            merge_worth_a_look: u32::MAX,
            most_work: usize::MAX,
            goal: None,
        }
    }

    /// For the few boards on which a long game is decided.
    pub fn extended(effort: Effort) -> Self {
        let (depth, least_chance) = match effort {
            Effort::Instant => (0, 1.0),
            Effort::Quick => (7, 0.001),
            Effort::Deep => (10, 0.0001),
        };
        Self { depth, least_chance, ..Self::of(effort) }
    }

    pub fn ending_at(self, goal: Goal) -> Self {
        Self { goal: Some(goal), ..self }
    }

    /// Every line to this depth, with little trust in the network.
    pub fn thorough(depth: u8, most_work: usize) -> Self {
        Self {
            depth,
            least_chance: 0.0,
            benefit_of_doubt: 1.3,
            merge_worth_a_look: 32,
            most_work,
            goal: None,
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

/// Boards that have been searched. It is empty until the first search, and serves every size.
#[derive(Default)]
pub(super) struct Cache {
    entries: Vec<CacheEntry>,
    /// Boards that the network has rated, with no search.
    rated: Vec<CacheEntry>,
    /// The number of the search in progress.
    search: u16,
    /// How many boards that search has rated: a measure of its work that is the same on any machine.
    pub work: usize,
}

impl Cache {
    fn begin_search(&mut self) {
        if self.search == u16::MAX || self.entries.is_empty() {
            let entries = vec![CacheEntry::default(); 1 << CACHE_BITS];
            *self = Self { rated: entries.clone(), entries, ..Self::default() };
        }
        (self.search, self.work) = (self.search + 1, 0);
    }
}

pub(super) struct Search<'a, const ROWS: usize, const COLUMNS: usize> {
    network: &'a Network<ROWS, COLUMNS>,
    cache: &'a mut Cache,
    limits: Limits,
}

impl<'a, const ROWS: usize, const COLUMNS: usize> Search<'a, ROWS, COLUMNS> {
    pub fn new(network: &'a Network<ROWS, COLUMNS>, cache: &'a mut Cache, limits: Limits) -> Self {
        Self { network, cache, limits }
    }

    pub fn rate(&mut self, board: Packed<ROWS, COLUMNS>) -> [Option<f32>; 4] {
        self.cache.begin_search();
        let depth = self.limits.depth;
        board.moves().map(|slid| Some(self.value_of_move(slid?, depth, 1.0).max(LEAST_VALUE)))
    }

    fn value_of_move(&mut self, slid: Slid<ROWS, COLUMNS>, depth: u8, chance: f32) -> f32 {
        if depth == 0 || self.value_at_goal(slid).is_some() {
            return self.estimate(slid);
        }
        slid.points as f32 + self.after_new_tile(slid.board, depth, chance)
    }

    /// The mean, over every new tile, of the best move's value.
    fn after_new_tile(&mut self, board: Packed<ROWS, COLUMNS>, depth: u8, chance: f32) -> f32 {
        let slot = slot(board.0);
        let cached = self.cache.entries[slot];
        if cached.board == board.0 && cached.search == self.cache.search && cached.depth >= depth {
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
        self.cache.entries[slot] = CacheEntry { board: board.0, value, search: self.cache.search, depth };
        value
    }

    /// Searches the moves in the network's order, and stops once the rest look clearly worse.
    fn best_move(&mut self, board: Packed<ROWS, COLUMNS>, depth: u8, chance: f32) -> f32 {
        let mut moves = board.moves().map(|slid| (slid.map_or(0.0, |slid| self.estimate(slid)), slid));
        self.cache.work += 1;
        if depth == 0 || chance < self.limits.least_chance || self.cache.work > self.limits.most_work {
            return moves.iter().fold(0.0, |best, (estimate, _)| estimate.max(best));
        }
        moves.sort_by(|(a, _), (b, _)| b.total_cmp(a));
        let mut best = 0.0_f32;
        for (estimate, slid) in moves {
            let Some(slid) = slid else { break };
            // The network is often blind to a run of merges that has just begun.
            if estimate * self.limits.benefit_of_doubt <= best && slid.points < self.limits.merge_worth_a_look
            {
                continue;
            }
            best = best.max(self.value_of_move(slid, depth, chance));
        }
        best
    }

    /// Never zero: any move is better than none.
    #[inline]
    fn estimate(&mut self, slid: Slid<ROWS, COLUMNS>) -> f32 {
        if let Some(value) = self.value_at_goal(slid) {
            return value;
        }
        // New tiles anywhere along a row slide to the same board, so most boards are met several times.
        let rated = &mut self.cache.rated[slot(slid.board.0)];
        if rated.board != slid.board.0 || rated.search != self.cache.search {
            let value = self.network.value(slid.board).max(1.0);
            *rated = CacheEntry { board: slid.board.0, value, search: self.cache.search, depth: 0 };
        }
        slid.points as f32 + rated.value
    }

    #[inline]
    fn value_at_goal(&self, slid: Slid<ROWS, COLUMNS>) -> Option<f32> {
        match self.limits.goal? {
            Goal::Make32768 => last_stretch::final_value(slid.points),
            Goal::SecondOf512 => last_stretch::has_pair_of_512s(slid.board.cells())
                .then(|| slid.points as f32 + last_stretch::value_of_pair(self.network.value(slid.board))),
        }
    }
}

/// Fibonacci hashing: the top bits of the board times 2⁶⁴ over the golden ratio.
#[inline]
fn slot(board: u64) -> usize {
    (board.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - CACHE_BITS)) as usize
}
