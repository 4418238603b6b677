//! Weighing what the mentor prefers against what it is sure of.
//!
//! A preference alone makes a move an inaccuracy at worst. Only a harm that is certain makes it more.

use std::cell::LazyCell;

use super::playouts;
use super::survival::{Survival, TEACHERS};
use crate::coach::danger::{has_room_to_spare, near_risks};
use crate::coach::engine::huge_merges;
use crate::coach::packed::Packed;
use crate::coach::rating::Scale;
use crate::coach::{has_corner, has_large_tile};
use crate::game::{Board, Direction, slide_board};

type Values = [Option<f32>; 4];

/// A share of survival given up counts this many times a share of order, which pays further ahead.
const SURVIVAL_WEIGHT: f32 = 1.5;
const MISTAKE: f32 = Scale::MENTOR.mistake as f32;
/// Unless every teacher is thought to lose this much by a move, none is watched playing on from it.
const SUSPECT: f32 = 0.014;
/// The values only rank the moves, so any figure would do.
const BEST_VALUE: f32 = 100.0;

pub(super) fn on_four_by_four(
    board: &Board,
    packed: Packed<4>,
    asked: &[Direction],
    orders: Values,
    survivals: [Option<Survival>; 4],
) -> Values {
    let most_order = orders.into_iter().flatten().fold(0.0, f32::max);
    let most_safety = survivals.into_iter().flatten().map(Survival::mean).fold(f32::MIN_POSITIVE, f32::max);
    let preferences = std::array::from_fn(|index| {
        let (order, safety) = (orders[index]? / most_order, survivals[index]?.mean() / most_safety);
        Some(order / (1.0 + SURVIVAL_WEIGHT * (1.0 / safety.max(0.01) - 1.0)))
    });
    let preferences = with_huge_merge_first(board, preferences);
    let Some(best) = highest(preferences) else { return preferences };
    let played_on = |index: usize| packed.moves()[index].map(|slid| playouts::survival(slid.board));
    let after_best = LazyCell::new(|| played_on(best));
    weigh(board, preferences, best, |direction| {
        let least = losses(survivals[best], survivals[direction.index()]).into_iter().fold(1.0, f32::min);
        if least < SUSPECT || !asked.contains(&direction) {
            return least;
        }
        let seen =
            losses(*after_best, played_on(direction.index())).into_iter().sum::<f32>() / TEACHERS as f32;
        (least + seen) / 2.0
    })
}

/// What each teacher loses. It is measured against the luck in such games, which is least where they are
/// nearly safe or nearly lost, and is about the share of survival given up where they hang in the balance.
fn losses(best: Option<Survival>, other: Option<Survival>) -> [f32; TEACHERS] {
    let (Survival(best), Survival(other)) = (best.unwrap_or_default(), other.unwrap_or_default());
    let luck = |survival: f32| (survival * (1.05 - survival)).sqrt().max(0.01);
    std::array::from_fn(|teacher| 0.7 * (best[teacher] - other[teacher]) / luck(best[teacher]))
}

/// The engine's network is least sure of the rare boards that experts reach. So a mistake stands only as
/// far as all the `second_opinions` bear it out.
pub(super) fn on_small_board(
    asked: &[Direction],
    values: Values,
    second_opinions: impl FnOnce() -> Vec<Values>,
) -> Values {
    /// The share by which even they may be out.
    const DOUBT: f32 = 0.04;
    let Some(best) = highest(values) else { return values };
    let (opinions, most) = (LazyCell::new(second_opinions), values[best].unwrap_or(0.0));
    Direction::ALL.map(|direction| {
        let value = values[direction.index()]?;
        if value > most * (1.0 - MISTAKE) || !asked.contains(&direction) {
            return Some(value);
        }
        let share = opinions
            .iter()
            .filter_map(|other| Some(other[direction.index()]? / other[best]?))
            .fold(0.0, f32::max)
            + DOUBT;
        Some(value.max(most * share).min(most.next_down()))
    })
}

/// For boards that no network knows.
pub(super) fn by_the_rules(board: &Board, preferences: Values) -> Values {
    let (preferences, risks) = (with_huge_merge_first(board, preferences), near_risks(board));
    let least = risks.into_iter().fold(1.0, f32::min);
    let sound = std::array::from_fn(|index| preferences[index].filter(|_| risks[index] - least < MISTAKE));
    let Some(best) = highest(sound) else { return preferences };
    weigh(board, preferences, best, |direction| risks[direction.index()] - risks[best])
}

/// Lifts the move that best merges tiles too large for the network just above the others.
fn with_huge_merge_first(board: &Board, mut values: [Option<f32>; 4]) -> [Option<f32>; 4] {
    const LEAD: f32 = 1.01;
    let runs = huge_merges::points(board);
    let candidates = (0..4).filter_map(|index| Some((index, runs[index]?, values[index]?)));
    if let Some((index, ..)) = candidates.max_by(|a, b| a.1.total_cmp(&b.1).then(a.2.total_cmp(&b.2))) {
        values[index] = Some(LEAD * values.into_iter().flatten().fold(0.0, f32::max));
    }
    values
}

/// The index of the first of the highest.
fn highest(values: Values) -> Option<usize> {
    let most = values.into_iter().flatten().reduce(f32::max)?;
    values.iter().position(|&value| value == Some(most))
}

/// `sure_loss` is what a move gives up against the `best`, for anyone.
fn weigh(board: &Board, preferences: Values, best: usize, sure_loss: impl Fn(Direction) -> f32) -> Values {
    Direction::ALL.map(|direction| {
        let (preference, most) = (preferences[direction.index()]?, preferences[best]?);
        let sure = sure_loss(direction);
        let loss = if sure >= MISTAKE {
            sure.min(0.99)
        } else if preference == most {
            return Some(BEST_VALUE);
        } else {
            // It follows the preference while that is slight, and never reaches the limit.
            let (limit, disliked) = (most_for_a_preference(board, direction), 1.0 - preference / most);
            0.98 * limit * disliked.abs() / (limit * limit + disliked * disliked).sqrt()
        };
        // Rounding must not make a tie of it.
        Some((BEST_VALUE * (1.0 - loss)).min(BEST_VALUE.next_down()))
    })
}

/// With room to spare there is time to mend anything. Every move is then good, but for one that pulls
/// a large tile out of its corner.
fn most_for_a_preference(board: &Board, direction: Direction) -> f32 {
    let leaves_corner = has_corner(board)
        && has_large_tile(board)
        && slide_board(board, direction, |_| {}).is_some_and(|(slid, _)| !has_corner(&slid));
    if has_room_to_spare(board) && !leaves_corner { Scale::MENTOR.inaccuracy as f32 / 5.0 } else { MISTAKE }
}
