//! A game's result as it is shared: a few lines of text, and a picture.

mod picture;

use jiff::civil::Date;

use crate::game::Game;
use crate::import::Challenge;
use crate::locale::Locale;
use crate::message::{Message, message};
use crate::saved::{SavedGame, Standing, Unranked};

/// All that is told of a game. It leaves out the moves, so it is cheap to hand to another thread.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SharedGame {
    pub game: Game,
    start: Game,
    /// Whether its seed dealt all its tiles, so that a friend can get the same ones.
    can_be_dealt_again: bool,
    day: Option<Date>,
    standing: Standing,
    /// A friend's score that this game has passed.
    beaten_score: Option<u64>,
}

impl SharedGame {
    pub fn of(saved: &SavedGame) -> Self {
        Self {
            game: *saved.game(),
            start: *saved.history.start(),
            can_be_dealt_again: saved.history.given_turns().is_empty(),
            day: saved.day(),
            standing: saved.standing(),
            beaten_score: saved.beaten_score(),
        }
    }

    /// The whole message. Its last line is the code that a friend's game reads.
    pub fn text(&self, locale: &Locale) -> String {
        if !self.can_be_dealt_again {
            return self.sentences(locale) + "\n";
        }
        let challenge = Challenge { start: self.start, score_to_beat: self.game.score() };
        format!("{}\n{}\n", self.sentences(locale), challenge.code())
    }

    /// The part of the message that is for people.
    pub fn sentences(&self, locale: &Locale) -> String {
        let (score, moves) = (self.game.score(), message!("moves", moves = self.game.moves()));
        let mut lines = vec![
            message!("share-made", tile = self.best_tile()),
            message!("share-figures", score = score, moves = moves, help = self.help()),
        ];
        lines.extend(self.beaten_score.map(|score| message!("share-beat", score = score)));
        lines.push(self.deal(locale));
        lines.extend(self.can_be_dealt_again.then(|| message!("share-invite")));
        lines.iter().map(|line| locale.say(line)).collect::<Vec<_>>().join("\n")
    }

    /// For its picture's file, less the extension.
    pub fn file_name(&self) -> String {
        let size = self.game.board().size().word();
        format!("glass2048-{size}-{}-{}", self.best_tile(), self.game.score())
    }

    /// Written as on the tile: with no separators.
    fn best_tile(&self) -> String {
        self.game.board().best_tile().value().to_string()
    }

    fn help(&self) -> Message {
        match self.standing.unranked {
            Some(Unranked::ByCoach) => message!("share-by-coach"),
            Some(Unranked::Scripted) => message!("share-scripted"),
            _ if self.standing.is_assisted => message!("share-assisted"),
            _ => message!("share-unassisted"),
        }
    }

    fn deal(&self, locale: &Locale) -> Message {
        let (size, seed) = (self.game.board().size().to_string(), self.game.seed().to_string());
        let is_retry = matches!(self.standing.unranked, Some(Unranked::Retry | Unranked::Late));
        match self.day.map(|day| locale.date(day)) {
            Some(date) if is_retry => message!("share-deal-retry", size = size, date = date),
            Some(date) => message!("share-deal-daily", size = size, date = date),
            None if !self.can_be_dealt_again => message!("share-deal-replay", size = size),
            None if !self.start.is_dealt() => message!("share-deal-typed", size = size),
            None if is_retry => message!("share-deal-again", size = size, seed = seed),
            None => message!("size-and-seed", size = size, seed = seed),
        }
    }
}
