//! A game as it is kept: its history, where it came from, and the marks it has earned.

use jiff::civil::{Date, DateTime};

use super::{Best, GameId, Shared, Summary};
use crate::game::{Direction, Game, Size};
use crate::history::History;

/// How a game began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    New,
    Daily,
    /// A day's deal, played unranked.
    Retry,
    Typed,
    Imported,
    Coach,
}

impl Origin {
    pub const ALL: [Self; 6] =
        [Self::New, Self::Daily, Self::Retry, Self::Typed, Self::Imported, Self::Coach];

    pub fn name(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Daily => "daily",
            Self::Retry => "retry",
            Self::Typed => "typed",
            Self::Imported => "imported",
            Self::Coach => "coach",
        }
    }

    pub fn parse(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|origin| origin.name() == name)
    }

    /// Whether the program chose the start, so that nothing of the player's is in it before a move.
    pub fn is_dealt(self) -> bool {
        matches!(self, Self::New | Self::Daily | Self::Retry)
    }

    pub fn sets_records(self) -> bool {
        matches!(self, Self::New | Self::Daily)
    }
}

/// Each size has its own game in progress, and a daily game or its retry displaces none of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Slot {
    pub size: Size,
    pub daily: bool,
}

impl Slot {
    pub fn of(size: Size, origin: Origin) -> Self {
        Self { size, daily: matches!(origin, Origin::Daily | Origin::Retry) }
    }
}

/// The seed of a date's daily game: YYYYMMDD.
pub fn daily_seed(date: Date) -> u64 {
    u64::from(date.year().unsigned_abs()) * 10_000 + date.month() as u64 * 100 + date.day() as u64
}

/// Whether a game's `start` follows from its size and seed alone.
pub fn is_dealt(start: &Game) -> bool {
    *start == Game::new(start.board().size(), start.seed())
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

impl Event {
    pub fn changes_the_board(self) -> bool {
        matches!(self, Self::Move(_) | Self::Undo | Self::Redo)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    Win,
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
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
    /// The score of the friend who shared this deal.
    pub score_to_beat: Option<u64>,
}

impl SavedGame {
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
            score_to_beat: None,
        }
    }

    /// A new game, with a seed short enough to read out to a friend.
    pub fn deal(size: Size, random: u64) -> Self {
        Self::new(Game::new(size, random % 1_000_000_000), Origin::New)
    }

    /// The deal of that day's daily game, to be played unranked.
    pub fn retry(size: Size, day: Date) -> Self {
        Self::new(Game::new(size, daily_seed(day)), Origin::Retry)
    }

    /// A new game that goes on from the current move of `history`.
    pub fn branch(history: &History, origin: Origin) -> Self {
        let mut saved = Self::new(*history.start(), origin);
        saved.history = history.without_undone();
        saved.assisted = true;
        saved.win_answered = history.game().is_won();
        saved.raise_best();
        saved
    }

    /// Without the names of other games, which mean nothing outside its own data folder.
    pub fn on_its_own(self) -> Self {
        Self { follows: None, displaced: None, ..self }
    }

    /// The names of the other games that this one refers to.
    pub fn linked_games_mut(&mut self) -> impl Iterator<Item = &mut GameId> {
        self.follows.iter_mut().chain(&mut self.displaced)
    }

    pub fn game(&self) -> &Game {
        self.history.game()
    }

    pub fn slot(&self) -> Slot {
        Slot::of(self.game().board().size(), self.origin)
    }

    /// A game that was dealt and never played is not worth keeping.
    pub fn is_untouched(&self) -> bool {
        self.history.turns().is_empty() && self.origin.is_dealt()
    }

    /// The score to beat, once this game's is higher.
    pub fn beaten_score(&self) -> Option<u64> {
        self.score_to_beat.filter(|&score| self.game().score() > score)
    }

    pub fn card(&self) -> Option<Card> {
        if self.awaits_answer() {
            Some(Card::Win)
        } else if self.game().is_over() && !self.over_put_away {
            Some(Card::Over)
        } else {
            None
        }
    }

    /// The moves that led to the position on the board, without those that were undone.
    pub fn moves_made(&self) -> Vec<Direction> {
        self.history.turns_taken().iter().map(|turn| turn.direction).collect()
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
            Event::KeepGoing => return self.awaits_answer() && set_flag(&mut self.win_answered),
            Event::PutAway => return self.card() == Some(Card::Over) && set_flag(&mut self.over_put_away),
            Event::Hint => return set_flag(&mut self.assisted),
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
        if self.awaits_answer() && trial.advance(direction) {
            self.apply(Event::KeepGoing);
            applied(Event::KeepGoing);
        }
        if self.apply(Event::Move(direction)) {
            applied(Event::Move(direction));
        }
    }

    pub fn summary(&self, id: GameId) -> Summary {
        let game = self.game();
        let letters: Vec<u8> = self.moves_made().iter().map(|direction| direction.letter() as u8).collect();
        Summary {
            id,
            began: self.began,
            size: game.board().size(),
            origin: self.origin,
            assisted: self.assisted,
            over: game.is_over(),
            score: game.score(),
            moves: game.moves(),
            recorded_moves: self.history.turns().len(),
            tile: game.board().best_tile(),
            played_ms: self.played_ms,
            best: self.best,
            seed: game.seed(),
            moves_checksum: crc32fast::hash(&letters),
            shared: Shared::default(),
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
fn set_flag(flag: &mut bool) -> bool {
    !std::mem::replace(flag, true)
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
        saved.apply(Event::Move(Left));
        assert_eq!(saved.card(), Some(Card::Win));
        assert!(!saved.apply(Event::Move(Down)));
        assert!(saved.apply(Event::KeepGoing));
        assert!(saved.apply(Event::Undo) && saved.apply(Event::Redo));
        assert_eq!(saved.card(), None);
    }

    #[test]
    fn undoing_the_win_answers_its_card() {
        let mut saved = from("128 128 0/0 0 0/0 0 0");
        assert!(
            [Event::Move(Left), Event::Undo, Event::Move(Left)].into_iter().all(|event| saved.apply(event))
        );
        assert_eq!(saved.card(), None);
    }

    #[test]
    fn a_start_with_the_goal_shows_no_card() {
        let mut saved = from("256 0 0/128 128 0/0 0 0");
        saved.apply(Event::Move(Left));
        assert_eq!(saved.card(), None);
    }

    #[test]
    fn a_move_that_wins_and_ends_shows_the_win_first() {
        let mut saved = from("128 128 8/16 32 64/8 16 32");
        saved.apply(Event::Move(Left));
        assert_eq!(saved.card(), Some(Card::Win));
        saved.apply(Event::KeepGoing);
        assert_eq!(saved.card(), Some(Card::Over));
        saved.apply(Event::Undo);
        assert_eq!(saved.card(), None);
        assert!(saved.apply(Event::Move(Right)));
    }

    #[test]
    fn undo_marks_the_game_and_lowers_no_best() {
        let mut saved = from("8 8 0/16 0 0/0 0 0");
        for event in [Event::Move(Left), Event::Undo, Event::Redo, Event::Move(Up), Event::Undo] {
            assert!(saved.apply(event));
        }
        assert!(saved.assisted);
        assert_eq!((saved.game().score(), saved.best.score, saved.best.unassisted), (16, 48, 16));
    }

    #[test]
    fn the_daily_seed_is_the_date() {
        assert_eq!(daily_seed(jiff::civil::date(2026, 3, 9)), 20260309);
    }
}
