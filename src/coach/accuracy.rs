//! A game's accuracy: how much of the harm that random keys would have done the player avoided.
//!
//! So a forced move earns nothing, a hard one counts for more than an easy one, and a long, roomy
//! opening flatters nobody.

use super::Judgement;

/// With less than this at stake in a whole game, a figure would say nothing about its player.
const LEAST_STAKES: f64 = 3.0;

/// From 0 to 1. `None` if there was too little to get wrong.
pub(super) fn of_game(moves: &[Judgement]) -> Option<f64> {
    let stakes: f64 = moves.iter().map(|judged| f64::from(judged.stakes)).sum();
    let done: f64 = moves.iter().map(|judged| f64::from(judged.harm)).sum();
    let avoided = (1.0 - done / stakes).max(0.0);
    // Pressing two keys toward a corner, with no look at the board, avoids up to two thirds of it.
    (stakes >= LEAST_STAKES).then_some(avoided * avoided)
}

/// From 0 to 1. A slight loss does hardly any, and no one blunder outweighs a whole game.
pub(super) fn harm(loss: f64) -> f32 {
    let levelled = loss / (loss + 0.05);
    (levelled * levelled) as f32
}
