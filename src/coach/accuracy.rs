//! A game's accuracy: how much of the harm that random keys would have done the player avoided.
//!
//! So a forced move earns nothing, a hard one counts for more than an easy one, and a long, roomy
//! opening flatters nobody.

use super::Judgement;
use crate::game::Direction;

/// Less harm than this in a whole game is too little to judge by.
const LEAST_STAKES: f32 = 1.0;
/// Random keys do less than this a move on a board with room to spare.
const TRIFLE_A_MOVE: f32 = 0.01;
/// Only a player who avoids this share of blind play's harm gets the whole figure.
const CLEARLY_SIGHTED: f32 = 0.15;

/// From 0 to 1. `None` if there was too little to get wrong.
pub(super) fn of_game(moves: &[Judgement]) -> Option<f64> {
    let (harm, sight) = (Totals::of(moves, |harm| harm), sight(moves));
    let is_trifling = harm.by_random_keys < TRIFLE_A_MOVE * moves.len() as f32;
    let had_stakes = harm.by_best_order.max(harm.done) >= LEAST_STAKES;
    let has_shown_skill = sight == 1.0 && harm.by_random_keys >= 3.0 * LEAST_STAKES;
    if is_trifling || !(had_stakes || has_shown_skill) {
        return None;
    }
    let avoided = (1.0 - harm.done / harm.by_random_keys).max(0.0);
    // Merely keeping to a corner avoids much of the harm, which squaring takes back. A player who was
    // not looking gets half.
    Some(f64::from(avoided.powi(2) * (1.0 + sight) / 2.0))
}

/// From 0, for no better than the best fixed order of the keys, to 1 for clearly better.
fn sight(moves: &[Judgement]) -> f32 {
    // Square roots, so that a few blunders do not hide many small choices.
    let harm = Totals::of(moves, f32::sqrt);
    let gain = (harm.by_best_order - harm.done) / harm.by_best_order.max(LEAST_STAKES);
    (gain / CLEARLY_SIGHTED).clamp(0.0, 1.0)
}

/// The harm that the player did, and that blind play would have done on the same boards.
struct Totals {
    done: f32,
    by_random_keys: f32,
    by_best_order: f32,
}

impl Totals {
    fn of(moves: &[Judgement], weigh: fn(f32) -> f32) -> Self {
        let done = moves.iter().filter_map(|judged| judged.harms[judged.played.index()]).map(weigh).sum();
        // Blind play presses the first key that works, in some fixed order. Their mean is a random key.
        let blindly = |order: [Direction; 4]| -> f32 {
            let first_harm = |judged: &Judgement| order.iter().find_map(|way| judged.harms[way.index()]);
            moves.iter().filter_map(first_harm).map(weigh).sum()
        };
        let blind: Vec<f32> = orders().map(blindly).collect();
        let by_random_keys = blind.iter().sum::<f32>() / blind.len() as f32;
        Self { done, by_random_keys, by_best_order: blind.into_iter().fold(f32::MAX, f32::min) }
    }
}

/// The 24 orders of the four keys.
fn orders() -> impl Iterator<Item = [Direction; 4]> {
    let all = (0..256).map(|digits| std::array::from_fn(|place| Direction::ALL[digits >> (2 * place) & 3]));
    all.filter(|order: &[Direction; 4]| Direction::ALL.iter().all(|way| order.contains(way)))
}

/// From 0 to 1. A slight loss does hardly any, and no one blunder outweighs a whole game.
pub(super) fn harm(loss: f64) -> f32 {
    let levelled = loss / (loss + 0.05);
    (levelled * levelled) as f32
}
