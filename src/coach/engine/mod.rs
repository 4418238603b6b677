//! The engine: the strongest play, which assumes that it makes every later move itself.

pub(super) mod heuristic;
pub(super) mod huge_merges;
pub(super) mod last_stretch;
pub(super) mod network;
mod search;
pub(super) mod tuples;

use super::Effort;
use super::danger::{risks, with_sure_losses_last};
use super::packed::Packed;
use crate::game::{Board, Direction, Size, slide_board};
use search::{Cache, LEAST_VALUE, Limits, Search};

/// Working memory for searches. Each network is unpacked on first use, once for all engines.
#[derive(Default)]
pub(super) struct Engine {
    cache: Cache,
}

impl Engine {
    /// The value of each legal move. Where [`counts_points`], it is an estimate of points to come.
    pub fn values(&mut self, board: &Board, effort: Effort) -> [Option<f32>; 4] {
        if !counts_points(board.size()) {
            return with_sure_losses_last(board, heuristic::rate(board, effort));
        }
        let limits = if is_cramped_late(board) { Limits::extended(effort) } else { Limits::of(effort) };
        let values = if let Some((view, goal)) = last_stretch::view(board) {
            let values =
                Search::new(&network::LAST_STRETCH, &mut self.cache, limits.ending_at(goal)).rate(view);
            huge_merges::added_in_last_stretch(board, values)
        } else {
            huge_merges::added(board, self.search(board, limits))
        };
        with_sure_losses_last(board, with_endings(board, values))
    }

    /// `values`, where none of `moves` has a smaller share of the best than a `Deep` search gives it. The
    /// best move stays the best, since hints and better lines begin with it.
    pub fn with_benefit_of_depth(
        &mut self,
        board: &Board,
        mut values: [Option<f32>; 4],
        moves: &[Direction],
    ) -> [Option<f32>; 4] {
        const NEARLY_ALL: f32 = 0.999;
        let deep = self.values(board, Effort::Deep);
        let [best, deep_best] = [values, deep].map(|values| values.into_iter().flatten().fold(0.0, f32::max));
        for index in moves.iter().map(|way| way.index()) {
            if let (Some(value), Some(deep)) = (&mut values[index], deep[index]) {
                let deep_share = (deep / deep_best).min(NEARLY_ALL);
                *value = value.max(best * deep_share);
            }
        }
        values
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
            opinions.push(huge_merges::added(board, values));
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

/// Whether this size has a network, which counts in points. Otherwise the values only rank the moves.
pub(crate) fn counts_points(size: Size) -> bool {
    size.get() <= 4 && size.cell_count() > 4
}

/// Whether the values of this board's moves can be shown as points. Those of a downgraded board are of an
/// earlier stage of the game, so they only compare its moves.
#[cfg(feature = "window")]
pub(crate) fn tells_points(board: &Board) -> bool {
    let size = board.size();
    let (largest, top) = (board.best_tile().exponent(), super::packed::top(size.cell_count()));
    // A 4×4 board is downgraded one tile sooner than the others.
    let is_downgraded = if size == Size::default() { largest >= top } else { largest > top };
    counts_points(size) && !is_downgraded
}

/// Whether large tiles leave little room on a 4×4 board past 16384, as they do just before a large merge.
fn is_cramped_late(board: &Board) -> bool {
    board.size() == Size::default()
        && board.best_tile().value() >= 16_384
        && board.tiles().filter(|(_, tile)| tile.value() >= 256).count() >= 6
}

/// A move that ends the game for certain is worth no more than its own points, whatever a network says.
fn with_endings(board: &Board, values: [Option<f32>; 4]) -> [Option<f32>; 4] {
    let risks = risks(board);
    Direction::ALL.map(|direction| {
        let value = values[direction.index()]?;
        if risks[direction.index()] != Some(1.0) {
            return Some(value);
        }
        let (_, points) = slide_board(board, direction, |_| {})?;
        Some((points as f32).max(LEAST_VALUE))
    })
}
