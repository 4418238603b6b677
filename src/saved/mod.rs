//! A game as it is kept: its history, its rules, where it came from, and what has happened to it.

pub mod format;
mod names;
mod standing;
mod timing;

use std::fmt;

use jiff::civil::{Date, DateTime};
use serde::{Deserialize, Serialize};

pub use names::{FileName, GameId};
pub use standing::{Mark, Marks, Origin, Standing, Unranked};
pub use timing::{Now, SLACK, Split, Timing};

use crate::game::{Direction, Game, Rules, Size, Tile, Turn};
use crate::history::History;
use crate::storage::fields::Fields;

#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    pub id: GameId,
    pub history: History,
    /// It was begun strictly. Only its [`Standing`] says whether it has stayed so.
    pub is_strict: bool,
    pub origin: Origin,
    pub marks: Marks,
    /// Local time. Only the library dates a game, so that commands stay reproducible.
    pub began: Option<DateTime>,
    pub timing: Timing,
    /// The game that this one replaced, which Undo brings back.
    pub follows: Option<FileName>,
    /// Its size's game in progress when it began, if not the one it follows. Going back restores both.
    pub displaced: Option<FileName>,
    /// The most that the game ever reached, which undo does not lower.
    pub best: Best,
    pub over_put_away: bool,
    /// The score of the friend who shared this deal.
    pub score_to_beat: Option<u64>,
}

/// Something that happened to a game. A save is a list of these, each with the time that it took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Move(Direction),
    Undo,
    Redo,
    /// Answered the win card.
    KeepGoing,
    /// Put away the "No more moves" card.
    PutAway,
    Mark(Mark),
    /// What the wall clock read at the last move, so that time can be counted through a restart.
    WallClock(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    Win,
    Over,
}

/// A size and a seed, which together decide a game's start and every tile after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Deal {
    pub size: Size,
    pub seed: u64,
}

/// High-water marks, of one game or of many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub score: u64,
    /// The best score reached before any help.
    pub unassisted: u64,
    pub tile: Option<Tile>,
}

impl SavedGame {
    pub fn new(start: Game, origin: Origin) -> Self {
        let mut marks = Marks::default();
        if start.is_won() {
            marks.add(Mark::Won);
        }
        Self {
            id: GameId::from_facts(&format!("{} {}", start.board(), start.seed())),
            history: History::new(start),
            is_strict: false,
            origin,
            marks,
            began: None,
            timing: Timing::default(),
            follows: None,
            displaced: None,
            best: Best::default(),
            over_put_away: false,
            score_to_beat: None,
        }
    }

    pub fn daily(size: Size, day: Date) -> Self {
        Self::new(Game::new(size, daily_seed(day)), Origin::Daily)
    }

    /// A new game that goes on from the current move of `history`.
    pub fn played_on(history: &History, source: Origin) -> Self {
        let mut saved = Self::new(*history.start(), if source.is_dealt() { Origin::New } else { source });
        saved.history = history.without_undone();
        saved.timing.turns = vec![0; history.game().moves()];
        saved.marks.add(Mark::PlayedOn);
        saved.marks.add(Mark::Assisted);
        if history.game().is_won() {
            saved.marks.add(Mark::Won);
        }
        saved.raise_best();
        saved
    }

    /// Without what means nothing outside its own data folder.
    pub fn on_its_own(mut self) -> Self {
        (self.follows, self.displaced, self.timing.last_move_at) = (None, None, None);
        self
    }

    pub fn game(&self) -> &Game {
        self.history.game()
    }

    pub fn size(&self) -> Size {
        self.game().board().size()
    }

    pub fn rules(&self) -> Rules {
        Rules { size: self.size(), is_strict: self.is_strict }
    }

    pub fn standing(&self) -> Standing {
        Standing::of(self.rules(), self.origin, self.marks)
    }

    /// No move is left, or the player has given up.
    pub fn is_over(&self) -> bool {
        self.game().is_over() || self.marks.has(Mark::GivenUp)
    }

    /// No undo, hint, warning, autoplay or review may be had in it.
    pub fn forbids_help(&self) -> bool {
        self.standing().is_strict && !self.is_over()
    }

    /// Whether its real time is worth showing: it is strict, or a replay that came with times.
    pub fn is_timed(&self) -> bool {
        // Moves that are added here take time too, so only the first few can tell.
        let came_with_times = self.timing.turns.iter().take(4).any(|&ms| ms > 0);
        self.standing().is_strict || (self.standing().unranked == Some(Unranked::Imported) && came_with_times)
    }

    /// The time of each new largest tile so far.
    pub fn splits(&self) -> impl DoubleEndedIterator<Item = Split> {
        let split =
            |&(tile, number): &(Tile, usize)| Some(Split { tile, ms: *self.timing.turns.get(number - 1)? });
        self.history.milestones().iter().filter_map(split)
    }

    /// `None` unless the game began as its seed deals.
    pub fn deal(&self) -> Option<Deal> {
        self.history.start().is_dealt().then(|| Deal { size: self.size(), seed: self.game().seed() })
    }

    /// The day of a daily game.
    pub fn day(&self) -> Option<Date> {
        day_of(self.game().seed()).filter(|_| self.origin == Origin::Daily)
    }

    /// The name that a new file for it gets.
    pub fn usual_name(&self) -> FileName {
        let size = self.size().word();
        FileName::made_of(match self.began {
            _ if self.day().is_some() && self.standing().is_ranked() => {
                format!("daily-{}-{size}", self.game().seed())
            }
            Some(began) => format!("{}-{size}-{}", began.date(), self.id),
            None => format!("{size}-{}", self.id),
        })
    }

    /// A game that was dealt and never played is not worth keeping.
    pub fn is_untouched(&self) -> bool {
        self.history.turns().is_empty() && self.origin.is_dealt()
    }

    /// Whether it came from elsewhere with moves made, and can go on.
    pub fn is_unfinished_import(&self) -> bool {
        self.origin == Origin::Imported && self.game().moves() > 0 && !self.is_over()
    }

    /// The score to beat, once this game's is higher.
    pub fn beaten_score(&self) -> Option<u64> {
        self.score_to_beat.filter(|&score| self.game().score() > score)
    }

    pub fn card(&self) -> Option<Card> {
        if self.awaits_answer() {
            Some(Card::Win)
        } else if self.is_over() && !self.over_put_away {
            Some(Card::Over)
        } else {
            None
        }
    }

    /// The event came `milliseconds` after the last move. Returns whether it changed anything; only
    /// those that did are saved.
    pub fn apply(&mut self, event: Event, milliseconds: u64) -> bool {
        let has_changed = match event {
            Event::Move(direction) => self.takes_moves() && self.history.play(direction),
            Event::Redo => self.takes_moves() && self.history.redo(),
            Event::Undo => self.undo(),
            Event::KeepGoing => self.awaits_answer() && self.marks.add(Mark::Won),
            Event::PutAway => self.card() == Some(Card::Over),
            Event::Mark(mark) => self.marks.add(mark),
            Event::WallClock(time) => self.timing.last_move_at.replace(time) != Some(time),
        };
        if has_changed {
            self.follow_up(event, milliseconds);
        }
        has_changed
    }

    /// The same for a move whose tile is given.
    pub fn take(&mut self, turn: Turn, milliseconds: u64) -> bool {
        let is_legal = self.takes_moves() && self.history.take(turn);
        if is_legal {
            self.follow_up(Event::Move(turn.direction), milliseconds);
        }
        is_legal
    }

    /// Makes a move that takes no time, passing a win card from an earlier move as Keep going does.
    /// Returns whether it changed the board.
    pub fn play_through(&mut self, direction: Direction) -> bool {
        if self.awaits_answer() && self.game().turn_toward(direction).is_some() {
            self.apply(Event::KeepGoing, 0);
        }
        self.apply(Event::Move(direction), 0)
    }

    /// Makes moves that were not made by hand.
    pub fn play_script(&mut self, script: &[Direction]) {
        for &direction in script {
            if self.play_through(direction) {
                self.marks.add(Mark::Scripted);
            }
        }
    }

    fn undo(&mut self) -> bool {
        if self.game().moves() == 0 || self.marks.has(Mark::GivenUp) {
            return false;
        }
        // The win card shows once, however it is left.
        if self.game().is_won() {
            self.marks.add(Mark::Won);
        }
        if self.game().is_over() {
            self.marks.add(Mark::Ended);
        }
        self.marks.add(Mark::Assisted);
        self.history.undo()
    }

    /// Brings the times and the bests up to date with an event that has happened.
    fn follow_up(&mut self, event: Event, milliseconds: u64) {
        if !event.changes_the_board() {
            self.over_put_away |= event == Event::PutAway;
            // Only version 1 gave such an event a time.
            self.timing.played_ms = self.timing.played_ms.saturating_add(milliseconds);
            return;
        }
        self.timing.add(milliseconds);
        if let Event::Move(_) = event {
            self.timing.turns.truncate(self.game().moves() - 1);
            self.timing.turns.push(self.timing.elapsed_ms);
        }
        self.over_put_away = false;
        self.raise_best();
    }

    fn raise_best(&mut self) {
        if self.game().moves() > 0 {
            let (score, tile) = (self.game().score(), self.game().board().best_tile());
            let unassisted = if self.marks.has(Mark::Assisted) { 0 } else { score };
            self.best.raise(Best { score, unassisted, tile: Some(tile) });
        }
    }

    fn takes_moves(&self) -> bool {
        !self.awaits_answer() && !self.marks.has(Mark::GivenUp)
    }

    /// A strict game has no win card, which would stop a run.
    fn awaits_answer(&self) -> bool {
        !self.is_strict && !self.marks.has(Mark::Won) && self.game().is_won()
    }
}

impl Event {
    pub fn changes_the_board(self) -> bool {
        matches!(self, Self::Move(_) | Self::Undo | Self::Redo)
    }
}

impl Best {
    pub fn raise(&mut self, other: Self) {
        self.score = self.score.max(other.score);
        self.unassisted = self.unassisted.max(other.unassisted);
        self.tile = self.tile.max(other.tile);
    }

    /// Reads what `Display` writes.
    pub fn read(fields: &mut Fields) -> Option<Self> {
        Some(Self { score: fields.value()?, unassisted: fields.value()?, tile: fields.tile()? })
    }
}

impl fmt::Display for Best {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {} {}", self.score, self.unassisted, self.tile.map_or(0, Tile::value))
    }
}

/// The seed of a date's daily game: YYYYMMDD.
pub fn daily_seed(date: Date) -> u64 {
    u64::from(date.year().unsigned_abs()) * 10_000 + date.month() as u64 * 100 + date.day() as u64
}

/// The day whose seed this is.
pub fn day_of(seed: u64) -> Option<Date> {
    let (year, month, day) = (seed / 10_000, seed / 100 % 100, seed % 100);
    Date::new(year.try_into().ok()?, month as i8, day as i8).ok().filter(|&day| daily_seed(day) == seed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Direction::*;

    fn from(board: &str) -> SavedGame {
        SavedGame::new(Game::from_position(board.parse().unwrap(), 0, 0), Origin::New)
    }

    #[test]
    fn the_win_card_shows_once_and_moves_wait_for_it() {
        let mut saved = from("128 128 0/0 0 0/0 0 0");
        saved.apply(Event::Move(Left), 0);
        assert_eq!(saved.card(), Some(Card::Win));
        assert!(!saved.apply(Event::Move(Down), 0));
        assert!(saved.apply(Event::KeepGoing, 0));
        assert!(saved.apply(Event::Undo, 0) && saved.apply(Event::Redo, 0));
        assert_eq!(saved.card(), None);
    }

    #[test]
    fn undoing_the_win_answers_its_card() {
        let mut saved = from("128 128 0/0 0 0/0 0 0");
        assert!(
            [Event::Move(Left), Event::Undo, Event::Move(Left)]
                .into_iter()
                .all(|event| saved.apply(event, 0))
        );
        assert_eq!(saved.card(), None);
    }

    #[test]
    fn a_start_with_the_goal_shows_no_card() {
        let mut saved = from("256 0 0/128 128 0/0 0 0");
        saved.apply(Event::Move(Left), 0);
        assert_eq!(saved.card(), None);
    }

    #[test]
    fn a_move_that_wins_and_ends_shows_the_win_first() {
        let mut saved = from("128 128 8/16 32 64/8 16 32");
        saved.apply(Event::Move(Left), 0);
        assert_eq!(saved.card(), Some(Card::Win));
        saved.apply(Event::KeepGoing, 0);
        assert_eq!(saved.card(), Some(Card::Over));
        saved.apply(Event::Undo, 0);
        assert_eq!(saved.card(), None);
        assert!(saved.apply(Event::Move(Right), 0));
    }

    #[test]
    fn undo_marks_the_game_and_lowers_no_best() {
        let mut saved = from("8 8 0/16 0 0/0 0 0");
        for event in [Event::Move(Left), Event::Undo, Event::Redo, Event::Move(Up), Event::Undo] {
            assert!(saved.apply(event, 0));
        }
        assert!(saved.standing().is_assisted);
        assert_eq!((saved.game().score(), saved.best.score, saved.best.unassisted), (16, 48, 16));
    }

    #[test]
    fn the_daily_seed_is_the_date() {
        assert_eq!(daily_seed(jiff::civil::date(2026, 3, 9)), 20260309);
    }
}
