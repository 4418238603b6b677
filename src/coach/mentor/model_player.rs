//! The steady player whose chance the mentor states.
//!
//! It keeps a corner as the mentor would, but looks no move ahead, and now and then slips and takes
//! the second-best move. It slips less with each goal, so that none is certain or out of its reach.

use super::network::Network;
use crate::coach::dice::Dice;
use crate::coach::packed::Packed;
use crate::game::Tile;

/// It slips on one move in this many.
fn slip_one_in(goal: Tile) -> u32 {
    match goal.value() {
        ..=1024 => 6,
        2048 => 10,
        4096 => 50,
        _ => 1000,
    }
}

/// Plays on from a board whose new tile has yet to fall. Returns whether it made `goal`.
pub(in crate::coach) fn makes_goal(
    network: &Network,
    dice: &mut Dice,
    mut slid: Packed<4>,
    goal: Tile,
) -> bool {
    while !slid.cells().contains(&goal.exponent()) {
        let board = dice.with_new_tile(slid);
        let Some(next) = choose(network, board, dice.one_in(slip_one_in(goal))) else { return false };
        slid = next;
    }
    true
}

/// The board after its move; `None` if the game is over.
pub(in crate::coach) fn choose(network: &Network, board: Packed<4>, slips: bool) -> Option<Packed<4>> {
    let mut best = (0.0, None);
    let mut second = (0.0, None);
    for slid in board.moves().into_iter().flatten() {
        let rated = (network.value(slid.board), Some(slid.board));
        if rated.0 > best.0 {
            second = std::mem::replace(&mut best, rated);
        } else if rated.0 > second.0 {
            second = rated;
        }
    }
    if slips { second.1.or(best.1) } else { best.1 }
}
