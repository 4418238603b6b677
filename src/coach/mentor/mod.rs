//! The mentor: advice for a person, who will have to make the following moves without it.
//!
//! It calls a move a mistake only where that is so for every reasonable player. What it can be sure
//! of depends on the board:
//!
//! - On 4×4 it has learned how long four unlike players last. They must all agree, and must
//!   bear it out when they play on.
//! - On smaller boards the engine's play is nearly perfect, and much deeper searches must agree.
//! - Elsewhere it can only prove that a move brings the end within a few tiles.

pub(super) mod chance;
pub(super) mod lookahead;
#[cfg(feature = "training")]
pub(super) mod model_player;
pub(super) mod network;
mod order;
mod playouts;
pub(super) mod survival;
#[cfg(test)]
mod tests;
mod weighing;

use super::danger::{HORIZON, risk_within, with_sure_losses_last};
use super::engine::{Engine, counts_points, heuristic};
use super::{Adviser, Effort, Rating};
use crate::game::{Board, Direction, Size, slide_board};
use lookahead::familiar;
use network::Network;
use survival::Survival;

/// The same board always gets the same rating.
pub(super) fn rate(board: &Board, asked: &[Direction], engine: &mut Engine) -> Rating {
    let (values, safeties) = if let Some(packed) = familiar(board) {
        let survivals = packed.moves().map(|slid| Some(Survival::of(slid?.board)));
        let orders = Network::shipped().rate(packed);
        let values = weighing::on_four_by_four(board, packed, asked, orders, survivals);
        (values, survivals.map(|survival| survival.map_or(0.0, Survival::mean)))
    } else if is_small(board.size()) {
        let values = engine.values(board, Effort::Quick);
        (weighing::on_small_board(asked, values, || engine.second_opinions(board)), safeties(board, values))
    } else {
        let values = weighing::by_the_rules(board, heuristic::rate(board, Effort::Quick));
        (values, safeties(board, values))
    };
    Rating::new(Adviser::Mentor, board, with_sure_losses_last(board, values), safeties)
}

/// The move that looks best as it stands, with no search, and its value. It is some fifty times
/// faster than a rating. `None` if the game is over, or the network of order does not know such boards.
pub fn glance(board: &Board) -> Option<(Direction, f64)> {
    let moves = Direction::ALL.into_iter().zip(familiar(board)?.moves());
    let rated =
        moves.filter_map(|(direction, slid)| Some((direction, Network::shipped().value(slid?.board))));
    rated.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(direction, value)| (direction, value.into()))
}

/// The safety after each move on a board that is not [`familiar`], and 0 where it is blocked. On a small
/// board `values` must be the engine's.
pub(super) fn safeties(board: &Board, values: [Option<f32>; 4]) -> [f32; 4] {
    Direction::ALL.map(|direction| {
        let Some((slid, points)) = slide_board(board, direction, |_| {}) else { return 0.0 };
        if is_small(board.size()) {
            return safety_from_points(&slid, values[direction.index()].unwrap_or(0.0) - points as f32);
        }
        let usual = match lookahead::nearest_known(&slid) {
            Some(packed) => Survival::estimate(packed).mean(),
            None => safety_from_room(&slid),
        };
        usual * (1.0 - risk_within(&slid, HORIZON) as f32)
    })
}

fn is_small(size: Size) -> bool {
    counts_points(size) && size != Size::default()
}

/// Games are short on a small board, and so is the stretch of moves that its safety is about.
fn safety_from_points(slid: &Board, points_to_come: f32) -> f32 {
    let stretch = slid.size().cell_count().pow(2) as f32 / 3.0;
    // A move adds 2.2 to the tiles, and that is scored again at each merge on its way up.
    let points_a_move = 2.2 * ((slid.sum() as f32 + 32.0).log2() - 2.0);
    let moves_to_come = points_to_come.max(0.0) / points_a_move;
    moves_to_come / (moves_to_come + stretch)
}

/// A rough figure, for boards that no network knows.
fn safety_from_room(slid: &Board) -> f32 {
    let free = slid.free_count() as f32;
    free / (free + 1.5)
}
