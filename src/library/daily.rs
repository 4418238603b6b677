//! The daily game's policy: each day's result, the streak, and which days may be begun for rank.
//!
//! Nothing is stored for it. A day's result is the game that bears that day's name, so no change of
//! the clock or the time zone can overwrite a result, or give a day a second one.

use std::collections::BTreeMap;

use jiff::ToSpan;
use jiff::civil::{Date, DateTime};

use super::{Catalog, GameId, Origin, SavedGame, Summary, daily_seed};
use crate::game::Size;

/// Yesterday's game can be begun until this hour, since a night flight eastward can skip a date.
const YESTERDAY_CLOSES_AT: i8 = 12;
/// A result up to this many days ahead shows that the clock has been set back. One that is further
/// ahead is taken to come from a wrong clock that has been put right, and must not block every day
/// until then.
const DAYS_OF_DOUBT: usize = 7;

/// What a game is to the daily game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attempt {
    pub day: Date,
    /// Only a day's first attempt is.
    pub is_ranked: bool,
}

impl Attempt {
    pub fn of(id: &GameId, game: &SavedGame) -> Option<Self> {
        Self::new(id, game.origin, game.slot().size, game.game().seed())
    }

    fn new(id: &GameId, origin: Origin, size: Size, seed: u64) -> Option<Self> {
        let is_ranked = match origin {
            Origin::Retry => false,
            // Earlier releases gave this origin to a game played on from a replay, under another name.
            Origin::Daily if id.original_and_number().0 == GameId::daily(seed, size).as_str() => true,
            _ => return None,
        };
        Some(Self { day: day_of(seed)?, is_ranked })
    }
}

/// What the player can do with a day's deal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offer {
    Begin,
    Resume,
    /// The first attempt is over.
    TryAgain,
    /// The day was not played in time, so it can only be played unranked.
    Missed,
    /// As for a missed day, because later days have been played already.
    ClockSetBack,
    NotYet,
}

/// A day's unranked games.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Retries {
    pub count: usize,
    pub best_score: u64,
}

/// The daily games on the usual board that have a move in them.
#[derive(Clone, Debug, Default)]
pub struct Results {
    ranked: BTreeMap<Date, Summary>,
    retries: BTreeMap<Date, Retries>,
}

impl Results {
    pub fn of(catalog: &Catalog) -> Self {
        let mut results = Self::default();
        for game in catalog.games.iter().filter(|game| game.size == Size::default()) {
            if game.recorded_moves > 0
                && let Some(attempt) = Attempt::new(&game.id, game.origin, game.size, game.seed)
            {
                results.add(attempt, game);
            }
        }
        results
    }

    pub fn on(&self, day: Date) -> Option<&Summary> {
        self.ranked.get(&day)
    }

    pub fn retries_on(&self, day: Date) -> Option<Retries> {
        self.retries.get(&day).copied()
    }

    pub fn last_day(&self) -> Option<Date> {
        self.ranked.keys().next_back().copied()
    }

    pub fn days_played(&self) -> usize {
        self.ranked.len()
    }

    pub fn offer(&self, day: Date, now: DateTime) -> Offer {
        let today = now.date();
        let is_in_time =
            day == today || (today.yesterday().ok() == Some(day) && now.hour() < YESTERDAY_CLOSES_AT);
        match self.on(day) {
            Some(result) if result.over => Offer::TryAgain,
            Some(_) => Offer::Resume,
            None if day > today => Offer::NotYet,
            None if !is_in_time => Offer::Missed,
            None if is_clock_set_back(today, |later| self.is_played(later)) => Offer::ClockSetBack,
            None => Offer::Begin,
        }
    }

    /// The days in a row that lead up to today, or to yesterday while today is still to be played. If
    /// the clock has been set back, it is the streak as the player last saw it.
    pub fn streak(&self, today: Date) -> usize {
        let recent = today.yesterday().into_iter().chain([today]).chain(doubtful_days(today));
        let Some(latest) = recent.filter(|&day| self.is_played(day)).last() else { return 0 };
        let is_played = |day: &Date| self.is_played(*day);
        let earlier = latest.series((-1).day()).take_while(is_played).count();
        let later = latest.series(1.day()).skip(1).take_while(is_played).count();
        earlier + later
    }

    pub fn longest_streak(&self) -> usize {
        let days: Vec<Date> = self.ranked.keys().copied().collect();
        days.chunk_by(|day, next| day.tomorrow().ok() == Some(*next)).map(<[Date]>::len).max().unwrap_or(0)
    }

    fn is_played(&self, day: Date) -> bool {
        self.ranked.contains_key(&day)
    }

    fn add(&mut self, attempt: Attempt, game: &Summary) {
        if attempt.is_ranked {
            // Damage or a second window can leave copies. The one that got furthest stands for the day.
            if self.on(attempt.day).is_none_or(|other| other.recorded_moves < game.recorded_moves) {
                self.ranked.insert(attempt.day, game.clone());
            }
        } else {
            let retries = self.retries.entry(attempt.day).or_default();
            retries.count += 1;
            retries.best_score = retries.best_score.max(game.score);
        }
    }
}

/// While it is, no day can be begun for rank. Otherwise a missed day could be filled in afterwards.
pub fn is_clock_set_back(today: Date, is_played: impl Fn(Date) -> bool) -> bool {
    doubtful_days(today).any(is_played)
}

/// The day whose seed this is.
pub fn day_of(seed: u64) -> Option<Date> {
    let (year, month, day) = (seed / 10_000, seed / 100 % 100, seed % 100);
    Date::new(year.try_into().ok()?, month as i8, day as i8).ok().filter(|&day| daily_seed(day) == seed)
}

fn doubtful_days(today: Date) -> impl Iterator<Item = Date> {
    today.series(1.day()).skip(1).take(DAYS_OF_DOUBT)
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::game::{Direction, Game};

    fn march(day: i8) -> Date {
        date(2028, 3, day)
    }

    fn played(day: Date, origin: Origin, moves: usize) -> Summary {
        let (size, seed) = (Size::default(), daily_seed(day));
        let mut game = SavedGame::new(Game::new(size, seed), origin);
        for direction in Direction::ALL.into_iter().cycle().take(moves) {
            game.play_through(direction, drop);
        }
        game.summary(if origin == Origin::Daily {
            GameId::daily(seed, size)
        } else {
            GameId::new(day, size, 0)
        })
    }

    fn results_of(games: impl IntoIterator<Item = Summary>) -> Results {
        Results::of(&Catalog { games: games.into_iter().collect(), ..Catalog::default() })
    }

    fn days(days: impl IntoIterator<Item = Date>) -> Results {
        results_of(days.into_iter().map(|day| played(day, Origin::Daily, 4)))
    }

    #[test]
    fn a_streak_crosses_a_leap_day_and_lasts_until_a_whole_day_is_missed() {
        let results = days([date(2028, 2, 28), date(2028, 2, 29), march(1), march(20), march(21)]);
        assert_eq!([1, 2, 3, 21, 22, 23].map(|day| results.streak(march(day))), [3, 3, 0, 2, 2, 0]);
        assert_eq!((results.longest_streak(), results.days_played()), (3, 5));
    }

    #[test]
    fn a_clock_set_back_neither_loses_the_streak_nor_mends_a_gap() {
        let results = days([8, 9, 11, 12, 13].map(march));
        assert_eq!([13, 12, 10, 5].map(|day| results.streak(march(day))), [3; 4]);
        assert_eq!(results.offer(march(10), march(10).at(15, 0, 0, 0)), Offer::ClockSetBack);
        assert_eq!(results.offer(march(10), march(11).at(9, 0, 0, 0)), Offer::ClockSetBack);
        assert_eq!(results.offer(march(12), march(12).at(15, 0, 0, 0)), Offer::Resume);
    }

    #[test]
    fn a_game_played_under_a_wildly_wrong_clock_changes_nothing_once_it_is_right() {
        let results = days([date(2001, 1, 1), march(1), march(2), date(2099, 1, 1)]);
        assert_eq!(results.offer(march(3), march(3).at(15, 0, 0, 0)), Offer::Begin);
        assert_eq!([3, 4].map(|day| results.streak(march(day))), [2, 0]);
    }

    #[test]
    fn a_date_that_a_flight_skipped_can_be_played_until_noon() {
        let results = days([march(1), march(3)]);
        let offer = |day, hour| results.offer(march(day), march(3).at(hour, 0, 0, 0));
        assert_eq!([offer(2, 11), offer(2, 12), offer(4, 23)], [Offer::Begin, Offer::Missed, Offer::NotYet]);
    }

    #[test]
    fn only_the_first_attempt_is_the_days_result() {
        let first = played(march(1), Origin::Daily, 8);
        let lagging_copy = Summary { id: first.id.copy(2), ..played(march(1), Origin::Daily, 4) };
        let retry = played(march(1), Origin::Retry, 40);
        let from_replay = Summary { origin: Origin::Daily, ..retry.clone() };
        let others = [Origin::Retry, Origin::New, Origin::Imported].map(|origin| played(march(2), origin, 4));
        let untouched = played(march(3), Origin::Daily, 0);
        let games = [lagging_copy, first.clone(), retry.clone(), from_replay, untouched];
        let results = results_of(games.into_iter().chain(others));
        assert_eq!((results.on(march(1)), results.days_played()), (Some(&first), 1));
        assert_eq!(results.retries_on(march(1)), Some(Retries { count: 1, best_score: retry.score }));
    }

    #[test]
    fn the_ends_of_the_calendar_and_odd_seeds_do_no_harm() {
        assert_eq!(days([Date::MAX]).streak(Date::MAX), 1);
        assert_eq!(days([]).offer(Date::MIN, DateTime::MIN), Offer::Begin);
        assert_eq!([20280301, 20280230, 7, u64::MAX].map(day_of), [Some(march(1)), None, None, None]);
    }
}
