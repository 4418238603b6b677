//! What the ratings of one size's games add up to: the accuracy over time, and the most common habit.

use std::collections::BTreeMap;

use super::{Catalog, GameRating, Sample};
use crate::coach::{Code, Habit};
use crate::game::Size;

/// A habit is looked for in this many of the latest games, so that one that was mended drops out.
const GAMES_FOR_HABIT: usize = 20;

#[derive(Default)]
pub struct Skill {
    /// Each rated game's accuracy in percent, oldest first.
    pub accuracies: Vec<Sample>,
    /// How many games have yet to be rated.
    pub unrated: usize,
    pub habit: Option<CommonHabit>,
}

/// The habit that the reviews of the latest games most often say to work on.
pub struct CommonHabit {
    /// Its count is of the moves in all those `games`.
    pub habit: Habit,
    pub games: usize,
    pub of_games: usize,
}

impl Skill {
    pub fn of(size: Size, catalog: &Catalog) -> Self {
        let (mut skill, mut rated) = (Self::default(), Vec::new());
        for game in catalog.counted(size).rev().filter(|game| game.is_worth_rating()) {
            match catalog.ratings.get(&game.rating_key()) {
                Some(Some(rating)) => {
                    let percent = |accuracy| 100.0 * f64::from(accuracy) / f64::from(GameRating::PERFECT);
                    skill.accuracies.extend(rating.accuracy.map(|accuracy| game.sample(percent(accuracy))));
                    rated.push(*rating);
                }
                Some(None) => {}
                None => skill.unrated += 1,
            }
        }
        skill.habit = most_common_habit(&rated[rated.len().saturating_sub(GAMES_FOR_HABIT)..]);
        skill
    }
}

/// Of two that lead in as many games, the one with more moves.
fn most_common_habit(ratings: &[GameRating]) -> Option<CommonHabit> {
    let mut games_and_moves: BTreeMap<Code, (usize, usize)> = BTreeMap::new();
    for (code, count) in ratings.iter().filter_map(|rating| rating.habit) {
        let (games, moves) = games_and_moves.entry(code).or_default();
        *games += 1;
        *moves = moves.saturating_add(count);
    }
    let (code, (games, moves)) = games_and_moves.into_iter().max_by_key(|&(_, tally)| tally)?;
    Some(CommonHabit { habit: Habit::new(code, moves)?, games, of_games: ratings.len() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_most_common_habit_goes_by_games_and_then_by_moves() {
        let common = |habits: &[Option<(Code, usize)>]| {
            let ratings: Vec<_> =
                habits.iter().map(|&habit| GameRating { accuracy: Some(500), habit }).collect();
            most_common_habit(&ratings)
                .map(|common| (common.habit.code, common.habit.count, common.games, common.of_games))
        };
        let (corner, room) = (Some((Code::LeavesCorner, 2)), Some((Code::LosesRoom, 30)));
        assert_eq!(common(&[corner, room, None, corner]), Some((Code::LeavesCorner, 4, 2, 4)));
        assert_eq!(common(&[room, corner]), Some((Code::LosesRoom, 30, 1, 2)));
        assert_eq!(common(&[None]), None);
    }
}
