//! The daily game's policy: each day's result, the streak, and which days may be begun for rank.
//!
//! Nothing is stored for it. A day's result is the ranked game on that day's deal, so no change of the
//! clock or the time zone can overwrite a result, or give a day a second one. With no server to ask, a clock
//! that is set forward can play days early, and each of them is then used up.

use std::collections::BTreeMap;

use jiff::ToSpan;
use jiff::civil::{Date, DateTime};

use super::Summary;
use crate::game::Size;
use crate::saved::{Origin, SavedGame, day_of};

/// Yesterday's game can be begun until this hour, since a night flight eastward can skip a date.
const YESTERDAY_CLOSES_AT: i8 = 12;
/// A result up to this many days ahead shows that the clock has been set back. One that is further
/// ahead is taken to come from a wrong clock that has been put right, and must not block every day
/// until then.
const DAYS_OF_DOUBT: usize = 7;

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
    /// As for a missed day, because the player has met its deal.
    Seen,
    NotYet,
}

/// A day's unranked games.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Retries {
    pub count: usize,
    pub best_score: u64,
}

/// The games of one size that were played on a day's deal.
#[derive(Default)]
pub struct Results<'a> {
    ranked: BTreeMap<Date, &'a Summary>,
    retries: BTreeMap<Date, Retries>,
}

impl<'a> Results<'a> {
    pub fn of(size: Size, games: &'a [Summary]) -> Self {
        let mut results = Self::default();
        for game in games.iter().filter(|game| game.rules.size == size && game.recorded_moves > 0) {
            if let Some(day) = game.deal().and_then(|deal| day_of(deal.seed)) {
                results.add(day, game);
            }
        }
        results
    }

    pub fn on(&self, day: Date) -> Option<&'a Summary> {
        self.ranked.get(&day).copied()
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

    /// `is_met` says that the player has met the day's deal, though perhaps in no game that is kept.
    pub fn offer(&self, day: Date, now: DateTime, is_met: bool) -> Offer {
        match self.on(day) {
            Some(result) if result.over => Offer::TryAgain,
            Some(_) => Offer::Resume,
            None if day > now.date() => Offer::NotYet,
            None if !is_in_time(day, now) => Offer::Missed,
            None if self.is_clock_set_back(now.date()) => Offer::ClockSetBack,
            None if is_met => Offer::Seen,
            None => Offer::Begin,
        }
    }

    /// While it is, no day can be begun for rank. Otherwise a missed day could be filled in afterwards.
    pub fn is_clock_set_back(&self, today: Date) -> bool {
        self.days_ahead_of_the_clock(today).next().is_some()
    }

    /// The days in a row that lead up to today, or to yesterday while today is still to be played. If
    /// the clock has been set back, it is the streak as the player last saw it.
    pub fn streak(&self, today: Date) -> usize {
        let recent = today.yesterday().into_iter().chain([today]).chain(self.days_ahead_of_the_clock(today));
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

    /// A friend to the east can bring tomorrow's deal today, and that says nothing about the clock.
    fn days_ahead_of_the_clock(&self, today: Date) -> impl Iterator<Item = Date> {
        let was_begun_later = move |game: &Summary| game.began.is_none_or(|began| began.date() > today);
        let doubtful = today.series(1.day()).skip(1).take(DAYS_OF_DOUBT);
        doubtful.filter(move |&day| self.on(day).is_some_and(was_begun_later))
    }

    fn is_played(&self, day: Date) -> bool {
        self.ranked.contains_key(&day)
    }

    fn add(&mut self, day: Date, game: &'a Summary) {
        // A friend's message can bring the day's deal first, and must not cost the player the day.
        let was_in_time =
            game.origin == Origin::Daily || game.began.is_some_and(|began| stands_for(day, began));
        if game.standing().is_ranked() && was_in_time {
            // Damage or a second window can leave copies. The one that got furthest stands for the day.
            let rank = |game: &Summary| (game.origin == Origin::Daily, game.recorded_moves);
            if self.on(day).is_none_or(|other| rank(other) < rank(game)) {
                self.ranked.insert(day, game);
            }
        } else if game.origin == Origin::Daily {
            let retries = self.retries.entry(day).or_default();
            retries.count += 1;
            retries.best_score = retries.best_score.max(game.score);
        }
    }
}

/// The day that `game` would be the result of, if it is ranked.
pub fn day_claimed_by(game: &SavedGame) -> Option<Date> {
    let day = day_of(game.deal()?.seed)?;
    (game.origin == Origin::Daily || stands_for(day, game.began?)).then_some(day)
}

/// The day whose par `game` is measured against.
pub fn day_of_par(game: &SavedGame) -> Option<Date> {
    day_claimed_by(game).filter(|_| game.size() == Size::default())
}

/// Whether a first move made `now` would come after the day that `game` claims.
pub fn is_too_late(game: &SavedGame, now: DateTime) -> bool {
    let is_allowed = if game.origin == Origin::Daily { is_in_time } else { stands_for };
    day_claimed_by(game).is_some_and(|day| !is_allowed(day, now))
}

/// Whether that day's game can be begun for rank.
fn is_in_time(day: Date, now: DateTime) -> bool {
    day == now.date() || (now.date().yesterday().ok() == Some(day) && now.hour() < YESTERDAY_CLOSES_AT)
}

/// The same for a friend's game on that day's deal. The day may have begun sooner for the friend.
fn stands_for(day: Date, began: DateTime) -> bool {
    is_in_time(day, began) || began.date().tomorrow().ok() == Some(day)
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::game::Direction;
    use crate::saved::{Mark, SavedGame};

    fn march(day: i8) -> Date {
        date(2028, 3, day)
    }

    fn played(day: Date, origin: Origin, mark: Option<Mark>, moves: usize) -> Summary {
        let mut game =
            SavedGame { origin, began: Some(day.at(9, 0, 0, 0)), ..SavedGame::daily(Size::default(), day) };
        mark.into_iter().for_each(|mark| _ = game.marks.add(mark));
        Direction::ALL.into_iter().cycle().take(moves).for_each(|direction| _ = game.play_through(direction));
        Summary::of(game.usual_name(), &game)
    }

    fn results_of(games: impl IntoIterator<Item = Summary>) -> Results<'static> {
        Results::of(Size::default(), Vec::from_iter(games).leak())
    }

    fn days(days: impl IntoIterator<Item = Date>) -> Results<'static> {
        results_of(days.into_iter().map(|day| played(day, Origin::Daily, None, 4)))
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
        assert_eq!(results.offer(march(10), march(10).at(15, 0, 0, 0), false), Offer::ClockSetBack);
        assert_eq!(results.offer(march(10), march(11).at(9, 0, 0, 0), false), Offer::ClockSetBack);
        assert_eq!(results.offer(march(12), march(12).at(15, 0, 0, 0), false), Offer::Resume);
    }

    #[test]
    fn a_game_played_under_a_wildly_wrong_clock_changes_nothing_once_it_is_right() {
        let results = days([date(2001, 1, 1), march(1), march(2), date(2099, 1, 1)]);
        assert_eq!(results.offer(march(3), march(3).at(15, 0, 0, 0), false), Offer::Begin);
        assert_eq!([3, 4].map(|day| results.streak(march(day))), [2, 0]);
    }

    #[test]
    fn a_date_that_a_flight_skipped_can_be_played_until_noon() {
        let results = days([march(1), march(3)]);
        let offer = |day, hour| results.offer(march(day), march(3).at(hour, 0, 0, 0), false);
        assert_eq!([offer(2, 11), offer(2, 12), offer(4, 23)], [Offer::Begin, Offer::Missed, Offer::NotYet]);
    }

    #[test]
    fn only_the_first_attempt_is_the_days_result() {
        let first = played(march(1), Origin::Daily, None, 8);
        let lagging_copy = played(march(1), Origin::Daily, None, 4);
        let retry = played(march(1), Origin::Daily, Some(Mark::Seen), 40);
        let mut out_of_time = played(march(2), Origin::Seed, None, 4);
        out_of_time.began = Some(march(9).at(9, 0, 0, 0));
        let others = [
            played(march(2), Origin::Daily, Some(Mark::Late), 4),
            played(march(2), Origin::Imported, None, 4),
        ];
        let untouched = played(march(3), Origin::Daily, None, 0);
        let games = [lagging_copy, first.clone(), retry.clone(), out_of_time, untouched];
        let results = results_of(games.into_iter().chain(others));
        assert_eq!((results.on(march(1)), results.days_played()), (Some(&first), 1));
        assert_eq!(results.retries_on(march(1)), Some(Retries { count: 1, best_score: retry.score }));
    }

    #[test]
    fn a_friends_deal_that_is_played_on_its_day_stands_for_the_day() {
        assert_eq!(results_of([played(march(1), Origin::Seed, None, 4)]).streak(march(1)), 1);
    }

    #[test]
    fn the_ends_of_the_calendar_and_odd_seeds_do_no_harm() {
        assert_eq!(days([Date::MAX]).streak(Date::MAX), 1);
        assert_eq!(days([]).offer(Date::MIN, DateTime::MIN, false), Offer::Begin);
        assert_eq!([20280301, 20280230, 7, u64::MAX].map(day_of), [Some(march(1)), None, None, None]);
    }
}
