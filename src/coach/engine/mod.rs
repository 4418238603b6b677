//! The engine: the strongest play, which assumes that it makes every later move itself.

pub(super) mod heuristic;
pub(super) mod huge_merges;
pub(super) mod last_stretch;
pub(super) mod network;
mod search;
pub(super) mod tuples;

use super::Effort;
use super::danger::with_sure_losses_last;
use super::packed::Packed;
use crate::game::{Board, Size};
use search::{Cache, Limits, Search};

/// Working memory for searches. Each network is unpacked on first use, once for all engines.
#[derive(Default)]
pub(super) struct Engine {
    cache: Cache,
}

impl Engine {
    /// The value of each legal move. Where [`counts_points`], it is the points still to come.
    pub fn values(&mut self, board: &Board, effort: Effort) -> [Option<f32>; 4] {
        if !counts_points(board.size()) {
            return with_sure_losses_last(board, heuristic::rate(board, effort));
        }
        let limits = if is_cramped_late(board) { Limits::extended(effort) } else { Limits::of(effort) };
        let values = if let Some((view, goal)) = last_stretch::view(board) {
            let values =
                Search::new(&network::LAST_STRETCH, &mut self.cache, limits.ending_at(goal)).rate(view);
            with_huge_merges(board, values, true)
        } else {
            with_huge_merges(board, self.search(board, limits), false)
        };
        with_sure_losses_last(board, values)
    }

    /// For a board that [`counts_points`]: the values from deeper and deeper searches, for as long as a few
    /// milliseconds allow.
    pub fn second_opinions(&mut self, board: &Board) -> Vec<[Option<f32>; 4]> {
        /// Some half a microsecond each. The shallowest search always needs fewer.
        const MOST_BOARDS: usize = 12_000;
        let (mut opinions, mut boards_left) = (Vec::new(), MOST_BOARDS);
        for depth in [2, 3, 4, 6, 9, 14, 22] {
            let values = self.search(board, Limits::thorough(depth, boards_left));
            let Some(left) = boards_left.checked_sub(self.cache.work) else { break };
            opinions.push(with_huge_merges(board, values, false));
            boards_left = left;
        }
        opinions
    }

    fn search(&mut self, board: &Board, limits: Limits) -> [Option<f32>; 4] {
        let cache = &mut self.cache;
        match (board.size().rows(), board.size().columns()) {
            // A tall board plays like a wide one on its side.
            (rows, columns) if rows > columns => {
                let [up, down, left, right] = self.search(&board.transposed(), limits);
                [left, right, up, down]
            }
            (2, 3) => Search::new(&network::TWO_BY_THREE, cache, limits).rate(Packed::of(board)),
            (2, 4) => Search::new(&network::TWO_BY_FOUR, cache, limits).rate(Packed::of(board)),
            (3, 3) => Search::new(&network::THREE_BY_THREE, cache, limits).rate(Packed::of(board)),
            (3, 4) => Search::new(&network::THREE_BY_FOUR, cache, limits).rate(Packed::of(board)),
            _ => Search::new(&network::FOUR_BY_FOUR, cache, limits).rate(Packed::of(board).eased()),
        }
    }
}

/// Whether this size has a network, whose values are expected points. Otherwise they only rank the moves.
pub(crate) fn counts_points(size: Size) -> bool {
    size.get() <= 4 && size.cell_count() > 4
}

/// Whether large tiles leave little room on a 4×4 board past 16384, as they do just before a large merge.
fn is_cramped_late(board: &Board) -> bool {
    board.size() == Size::default()
        && board.best_tile().value() >= 16_384
        && board.tiles().filter(|(_, tile)| tile.value() >= 256).count() >= 6
}

/// Adds the points of merges that are too large for the network to count.
fn with_huge_merges(board: &Board, values: [Option<f32>; 4], is_last_stretch: bool) -> [Option<f32>; 4] {
    /// The network is unsure on such boards, so between moves that keep a run it only breaks ties.
    const TIE_BREAK: f32 = 1e-4;
    let runs = huge_merges::points(board);
    let best = values.into_iter().flatten().fold(0.0, f32::max);
    let best_run = runs.into_iter().flatten().fold(0.0, f32::max);
    // Up to the first huge tile a network counts these merges itself, and they must not be counted twice.
    let afterward = if is_last_stretch {
        // It may not see the end of a long run, but what follows that is known.
        last_stretch::AFTERWARD.max(best - best_run)
    } else if huge_merges::has_huge_tile(board) {
        best
    } else {
        (best - best_run).max(0.0)
    };
    // A downgraded board counts too few points for a move that is only likely to make the run, too. On 4×4
    // the network's ratios can be trusted.
    let scale =
        if best_run > 0.0 && board.size() == Size::default() { (best_run + afterward) / best } else { 1.0 };
    std::array::from_fn(|index| {
        let value = values[index]?;
        Some(runs[index].map_or(value * scale, |points| points + afterward + TIE_BREAK * value))
    })
}
