//! A game as it is kept: its history, where it came from, and the marks it has earned.

mod stats;

use std::sync::Arc;

use jiff::civil::{Date, DateTime};

pub use stats::{Best, Bests, Catalog, Stats, Summary};

use crate::game::{Direction, Game, Size};
use crate::history::History;

/// Names a kept game. It is also the name of its file, less the extension.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GameId(Arc<str>);

impl GameId {
    pub fn new(date: Date, size: Size, random: u64) -> Self {
        Self(format!("{date}-{0}x{0}-{1:010x}", size.get(), random >> 24).into())
    }

    /// A daily game's name follows from its seed, so it can always be found again.
    pub fn daily(seed: u64, size: Size) -> Self {
        Self(format!("daily-{seed}-{0}x{0}", size.get()).into())
    }

    /// `None` for a name that could lead out of the games folder or break a line of a file.
    pub fn parse(name: &str) -> Option<Self> {
        let is_plain = |letter: char| !letter.is_control() && !"/\\:".contains(letter);
        (!name.is_empty() && name.chars().all(is_plain)).then(|| Self(name.into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    New,
    Daily,
    Typed,
    Imported,
    Coach,
}

impl Origin {
    pub const ALL: [Self; 5] = [Self::New, Self::Daily, Self::Typed, Self::Imported, Self::Coach];

    pub fn name(self) -> &'static str {
        ["new", "daily", "typed", "imported", "coach"][self as usize]
    }

    pub fn parse(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|origin| origin.name() == name)
    }

    pub fn sets_records(self) -> bool {
        matches!(self, Self::New | Self::Daily)
    }
}

/// Each size has its own game in progress, and the daily game displaces none of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Slot {
    pub size: Size,
    pub daily: bool,
}

impl Slot {
    pub fn of(size: Size, origin: Origin) -> Self {
        Self { size, daily: origin == Origin::Daily }
    }
}

/// The seed of a date's daily game: YYYYMMDD.
pub fn daily_seed(date: Date) -> u64 {
    u64::from(date.year().unsigned_abs()) * 10_000 + date.month() as u64 * 100 + date.day() as u64
}

/// A new game's seed: short enough to read out to a friend.
pub fn short_seed(random: u64) -> u64 {
    random % 1_000_000_000
}

/// Something that a player did to a game. A save is a list of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Move(Direction),
    Undo,
    Redo,
    /// Answered the win card.
    KeepGoing,
    /// Put away the "No more moves" card.
    PutAway,
    Hint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    Win,
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub history: History,
    pub origin: Origin,
    /// Local time. Only the window dates a game, so that commands stay reproducible.
    pub began: Option<DateTime>,
    /// The game that this one replaced, which Undo brings back.
    pub follows: Option<GameId>,
    /// Its size's game in progress when it began, if not the one it follows. Going back restores both.
    pub displaced: Option<GameId>,
    pub played_ms: u64,
    pub assisted: bool,
    /// The most that the game ever reached, which undo does not lower.
    pub best: Best,
    pub win_answered: bool,
    pub over_put_away: bool,
}

impl Record {
    pub fn new(start: Game, origin: Origin) -> Self {
        Self {
            history: History::new(start),
            origin,
            began: None,
            follows: None,
            displaced: None,
            played_ms: 0,
            assisted: false,
            best: Best::default(),
            win_answered: start.is_won(),
            over_put_away: false,
        }
    }

    /// A new game that goes on from the current move of `history`.
    pub fn branch(history: &History, origin: Origin) -> Self {
        let mut record = Self::new(*history.start(), origin);
        record.history = history.without_undone();
        record.assisted = true;
        record.win_answered = history.game().is_won();
        record.raise_best();
        record
    }

    /// Without the names of other games, which mean nothing outside its own data folder.
    pub fn on_its_own(self) -> Self {
        Self { follows: None, displaced: None, ..self }
    }

    pub fn game(&self) -> &Game {
        self.history.game()
    }

    pub fn slot(&self) -> Slot {
        Slot::of(self.game().board().size(), self.origin)
    }

    /// A game that was dealt and never played is not worth keeping.
    pub fn is_untouched(&self) -> bool {
        self.history.moves().is_empty() && self.origin.sets_records()
    }

    pub fn card(&self) -> Option<Card> {
        if self.awaits_answer() {
            Some(Card::Win)
        } else {
            (!self.over_put_away && self.game().is_over()).then_some(Card::Over)
        }
    }

    /// Returns whether the event changed anything; only those that did are saved.
    pub fn apply(&mut self, event: Event) -> bool {
        let moved = match event {
            Event::Move(direction) => !self.awaits_answer() && self.history.play(direction),
            Event::Redo => !self.awaits_answer() && self.history.redo(),
            Event::Undo => {
                // The win card shows once, however it is left.
                self.win_answered |= self.awaits_answer();
                self.history.undo()
            }
            Event::KeepGoing => return self.awaits_answer() && raise(&mut self.win_answered),
            Event::PutAway => return self.card() == Some(Card::Over) && raise(&mut self.over_put_away),
            Event::Hint => return raise(&mut self.assisted),
        };
        if moved {
            self.assisted |= event == Event::Undo;
            self.over_put_away = false;
            self.raise_best();
        }
        moved
    }

    /// Makes a scripted move: a win card from an earlier move is passed as by Keep going.
    /// `applied` hears of each event that changed the game.
    pub fn play_through(&mut self, direction: Direction, mut applied: impl FnMut(Event)) {
        let mut trial = *self.game();
        let passes_card = self.awaits_answer() && trial.advance(direction);
        for event in passes_card.then_some(Event::KeepGoing).into_iter().chain([Event::Move(direction)]) {
            if self.apply(event) {
                applied(event);
            }
        }
    }

    pub fn summary(&self, id: GameId) -> Summary {
        let game = self.game();
        Summary {
            id,
            began: self.began,
            size: game.board().size(),
            origin: self.origin,
            assisted: self.assisted,
            over: game.is_over(),
            score: game.score(),
            moves: game.moves(),
            recorded_moves: self.history.moves().len(),
            tile: game.board().best_tile(),
            played_ms: self.played_ms,
            best: self.best,
        }
    }

    fn raise_best(&mut self) {
        if self.game().moves() > 0 {
            let (score, tile) = (self.game().score(), self.game().board().best_tile());
            self.best.raise(Best {
                score,
                unassisted: if self.assisted { 0 } else { score },
                tile: Some(tile),
            });
        }
    }

    fn awaits_answer(&self) -> bool {
        !self.win_answered && self.game().is_won()
    }
}

/// Sets a flag, and says whether that changed it.
fn raise(flag: &mut bool) -> bool {
    !std::mem::replace(flag, true)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Direction::*;

    fn from(board: &str) -> Record {
        Record::new(Game::from_position(board.parse().unwrap(), 0, 0), Origin::New)
    }

    #[test]
    fn the_win_card_shows_once_and_moves_wait_for_it() {
        let mut record = from("128 128 0/0 0 0/0 0 0");
        record.apply(Event::Move(Left));
        assert_eq!(record.card(), Some(Card::Win));
        assert!(!record.apply(Event::Move(Down)));
        assert!(record.apply(Event::KeepGoing));
        assert!(record.apply(Event::Undo) && record.apply(Event::Redo));
        assert_eq!(record.card(), None);
    }

    #[test]
    fn undoing_the_win_answers_its_card() {
        let mut record = from("128 128 0/0 0 0/0 0 0");
        assert!(
            [Event::Move(Left), Event::Undo, Event::Move(Left)].into_iter().all(|event| record.apply(event))
        );
        assert_eq!(record.card(), None);
    }

    #[test]
    fn a_start_with_the_goal_shows_no_card() {
        let mut record = from("256 0 0/128 128 0/0 0 0");
        record.apply(Event::Move(Left));
        assert_eq!(record.card(), None);
    }

    #[test]
    fn a_move_that_wins_and_ends_shows_the_win_first() {
        let mut record = from("128 128 8/16 32 64/8 16 32");
        record.apply(Event::Move(Left));
        assert_eq!(record.card(), Some(Card::Win));
        record.apply(Event::KeepGoing);
        assert_eq!(record.card(), Some(Card::Over));
        record.apply(Event::Undo);
        assert_eq!(record.card(), None);
        assert!(record.apply(Event::Move(Right)));
    }

    #[test]
    fn undo_marks_the_game_and_lowers_no_best() {
        let mut record = from("8 8 0/16 0 0/0 0 0");
        for event in [Event::Move(Left), Event::Undo, Event::Redo, Event::Move(Up), Event::Undo] {
            assert!(record.apply(event));
        }
        assert!(record.assisted);
        assert_eq!((record.game().score(), record.best.score, record.best.unassisted), (16, 48, 16));
    }

    #[test]
    fn the_daily_seed_is_the_date() {
        assert_eq!(daily_seed(jiff::civil::date(2026, 3, 9)), 20260309);
    }
}
