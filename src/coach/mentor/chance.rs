//! The chance of making the next goal tile on 4×4, for the player in `model_player.rs`.
//!
//! For each goal, and each of a few sums of the tiles on the way to it, a curve leads from a move's
//! value to the share of such boards from which that player made the goal.

use std::sync::OnceLock;

use super::lookahead::familiar;
use super::network::Network;
use crate::game::{Board, Direction, Tile, slide_board};

pub(in crate::coach) const FILE: &[u8] = include_bytes!("../../../assets/coach/mentor-chances.weights");

/// The exponents of the goals that have a figure: 1024 to 8192.
pub(in crate::coach) const GOALS: std::ops::RangeInclusive<u8> = 10..=13;
/// Curves to a goal.
pub(in crate::coach) const STAGES: usize = 17;
#[cfg(feature = "training")]
pub(in crate::coach) const CURVE_COUNT: usize = STAGES * (*GOALS.end() - *GOALS.start() + 1) as usize;
/// About the value of an ordinary board.
const USUAL_VALUE: f32 = 300.0;

/// A logistic curve: the logarithm of the odds is a straight line in [`standing`].
#[derive(Clone, Copy)]
pub(in crate::coach) struct Curve {
    pub level: f32,
    /// Above 0.
    pub slope: f32,
}

impl Curve {
    pub fn chance(self, value: f32) -> f32 {
        1.0 / (1.0 + (-self.level - self.slope * log_share(value)).exp())
    }
}

/// 0 for an ordinary board, and far below that for one that is nearly lost.
pub(in crate::coach) fn log_share(value: f32) -> f32 {
    (value / USUAL_VALUE).ln()
}

/// The file is each curve's level and slope in turn, as little-endian floats.
pub(in crate::coach) struct Chances(pub Vec<Curve>);

impl Chances {
    pub fn shipped() -> &'static Self {
        static CHANCES: OnceLock<Chances> = OnceLock::new();
        CHANCES.get_or_init(|| Self::unpack(FILE))
    }

    pub fn unpack(file: &[u8]) -> Self {
        let numbers: Vec<f32> = file.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
        Self(numbers.as_chunks().0.iter().map(|&[level, slope]| Curve { level, slope }).collect())
    }

    #[cfg(feature = "training")]
    pub fn pack(&self) -> Vec<u8> {
        self.0.iter().flat_map(|curve| [curve.level, curve.slope]).flat_map(f32::to_le_bytes).collect()
    }

    /// The chance after a move of this value, on a board whose tiles add up to `sum`.
    pub fn of(&self, goal: Tile, sum: u64, value: f32) -> Option<f32> {
        // Between two curves it takes some of each, so that a game's graph has no steps.
        let place = place(goal, sum);
        let below = self.0.get(place.floor() as usize)?.chance(value);
        let above = self.0.get(place.ceil() as usize)?.chance(value);
        Some(below * (1.0 - place.fract()) + above * place.fract())
    }
}

/// The goal, and the chance of it after this move. `None` where there is no figure.
pub fn of_next_goal(board: &Board, direction: Direction) -> Option<(Tile, f32)> {
    let goal = goal(board.best_tile())?;
    let packed = familiar(board)?.moves()[direction.index()]?.board;
    if slide_board(board, direction, |_| {})?.0.best_tile() >= goal {
        return Some((goal, 1.0));
    }
    let value = Network::shipped().rate_move(packed);
    Some((goal, Chances::shipped().of(goal, board.sum(), value)?))
}

/// The next tile up from the largest, and at least 1024, since smaller ones are nearly certain.
pub(in crate::coach) fn goal(largest: Tile) -> Option<Tile> {
    let exponent = (largest.exponent() + 1).max(*GOALS.start());
    GOALS.contains(&exponent).then(|| Tile::of_exponent(exponent))
}

/// Where a board falls among the curves: 2.5 is halfway between the third and the fourth.
pub(in crate::coach) fn place(goal: Tile, sum: u64) -> f32 {
    let earlier_goals = usize::from(goal.exponent() - GOALS.start());
    let share = sum as f32 / goal.value() as f32;
    // The way to a later goal starts at half of it.
    let progress = if earlier_goals == 0 { share } else { 2.0 * share - 1.0 };
    // Hardly any board is at the very start, and many are a little past the end.
    let stage = (progress * (STAGES - 1) as f32 - 1.0).clamp(0.0, (STAGES - 1) as f32);
    (earlier_goals * STAGES) as f32 + stage
}
