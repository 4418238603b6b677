//! What the mentor made of one game, in as much as the statistics need.

use std::collections::HashMap;

use super::Summary;
use crate::coach::{Adviser, Coach, Code, Review};
use crate::game::Size;
use crate::history::History;

/// Of a longer game only the end is judged, so that no rating takes minutes.
const MOST_JUDGED_MOVES: usize = 20_000;
/// Nearly any opening is accurate, so a game that was left sooner would flatter the player.
const FEWEST_MOVES_IF_UNFINISHED: usize = 100;

/// `None` for a game that could not be read, or had changed by the time that it was.
pub type Ratings = HashMap<RatingKey, Option<GameRating>>;

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct GameRating {
    /// In thousandths, rounded down so that it comes to the same whole percent as the review. `None` if there was too little to get wrong.
    pub accuracy: Option<u16>,
    /// The habit that the game's review says to work on, and how many moves showed it.
    pub habit: Option<(Code, usize)>,
}

/// A rating belongs to a deal and its moves, not to a file. So a copy of a game needs none of its own,
/// and a game that has changed has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct RatingKey {
    pub size: Size,
    pub seed: u64,
    pub moves: usize,
    pub moves_checksum: u32,
}

impl GameRating {
    pub const PERFECT: u16 = 1000;

    /// Judges every move, which is too slow for the main thread.
    pub fn of(history: &History, coach: &mut Coach) -> Self {
        let review = review_of_end(history, coach);
        Self {
            accuracy: review.measured_accuracy.map(|share| (share * f64::from(Self::PERFECT)) as u16),
            habit: review.habits.first().map(|habit| (habit.code, habit.count)),
        }
    }
}

/// The mentor's review of a game, or of as much of its end as is quickly judged.
pub fn review_of_end(history: &History, coach: &mut Coach) -> Review {
    let turns = history.turns_taken();
    let skipped = turns.len().saturating_sub(MOST_JUDGED_MOVES);
    let mut earlier = history.clone();
    earlier.seek(skipped);
    coach.review_turns(Adviser::Mentor, earlier.game(), &turns[skipped..])
}

impl Summary {
    pub fn rating_key(&self) -> RatingKey {
        RatingKey {
            size: self.rules.size,
            seed: self.seed,
            moves: self.moves,
            moves_checksum: self.moves_checksum,
        }
    }

    /// Whether the game says something about how the player plays, and may be told of.
    pub(super) fn is_worth_rating(&self) -> bool {
        let has_ended = self.has_no_move_left() || self.tile >= self.rules.size.goal();
        self.counts() && !self.forbids_help() && (has_ended || self.moves >= FEWEST_MOVES_IF_UNFINISHED)
    }
}
