//! A game's accuracy: how much of the harm that random keys would have done the player avoided.
//!
//! So a forced move earns nothing, a hard one counts for more than an easy one, and a long, roomy
//! opening flatters nobody.

use super::Judgement;
use crate::game::Direction;

/// If blind play would have done less harm than this, a figure says nothing about a player who
/// did no better.
const LEAST_STAKES: f32 = 1.0;
/// Nor would it if even random keys do less than this, as on a board with room to spare.
const TRIFLE_A_MOVE: f32 = 0.01;
/// Only a player who avoids this share of blind play's harm gets the whole figure.
const CLEARLY_SIGHTED: f32 = 0.15;

/// From 0 to 1. `None` if there was too little to get wrong.
pub(super) fn of_game(moves: &[Judgement]) -> Option<f64> {
    let harm = Totals::of(moves, |harm| harm);
    // Whether the player was looking shows in every small choice, and a few blunders must not hide it.
    let evenly = Totals::of(moves, f32::sqrt);
    let gain = (evenly.by_best_order - evenly.done) / evenly.by_best_order.max(LEAST_STAKES);
    let sighted = (gain / CLEARLY_SIGHTED).clamp(0.0, 1.0);
    let is_trifling = harm.by_random_keys < TRIFLE_A_MOVE * moves.len() as f32;
    let has_shown_skill = sighted == 1.0 && harm.by_random_keys >= 3.0 * LEAST_STAKES;
    if is_trifling || (harm.by_best_order.max(harm.done) < LEAST_STAKES && !has_shown_skill) {
        return None;
    }
    // Merely keeping to a corner avoids much of the harm, which squaring takes back.
    let avoided = (1.0 - harm.done / harm.by_random_keys).max(0.0).powi(2);
    Some(f64::from(avoided * (1.0 + sighted) / 2.0))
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
