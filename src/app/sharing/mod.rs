//! A game's result as it is shared: a few lines of text, and a picture.

mod picture;

use jiff::civil::Date;

use super::widgets::medal;
use crate::game::{Board, Cell, Game};
use crate::import::Challenge;
use crate::library::daily::day_of_par;
use crate::library::{Medal, Summary};
use crate::locale::Locale;
use crate::message::{Message, message};
use crate::saved::{SavedGame, Split, Standing, Unranked};

/// All that is told of a game. It leaves out the moves, so it is cheap to hand to another thread.
#[derive(Clone, Debug, PartialEq)]
pub struct SharedGame {
    pub game: Game,
    start: Game,
    /// Whether its seed dealt all its tiles, so that a friend can get the same ones.
    can_be_dealt_again: bool,
    day: Option<Date>,
    standing: Standing,
    /// A friend's score that this game has passed.
    beaten_score: Option<u64>,
    elapsed_ms: u64,
    last_split: Option<Split>,
    /// Of a game on a day's deal that may be told its par.
    result: Option<(Date, Summary)>,
    par: Option<u64>,
}

impl SharedGame {
    pub fn of(saved: &SavedGame) -> Self {
        let result = day_of_par(saved).map(|day| (day, Summary::of(saved.usual_name(), saved)));
        Self {
            game: *saved.game(),
            start: *saved.history.start(),
            can_be_dealt_again: saved.history.given_turns().is_empty(),
            day: saved.day(),
            standing: saved.standing(),
            beaten_score: saved.beaten_score(),
            elapsed_ms: saved.timing.elapsed_ms,
            last_split: saved.splits().next_back(),
            result: result.filter(|(_, summary)| summary.may_see_par()),
            par: None,
        }
    }

    /// The day whose par [`Self::with_par`] is to be given.
    pub fn day_of_par(&self) -> Option<Date> {
        self.result.as_ref().map(|&(day, _)| day)
    }

    pub fn with_par(self, par: Option<u64>) -> Self {
        Self { par, ..self }
    }

    /// The whole message. Its last line is the code that a friend's game reads, as a link if there is a `site`.
    pub fn text(&self, locale: &Locale, site: Option<&str>) -> String {
        let mut lines = self.facts(locale);
        if self.day.is_some() || self.result.is_some() {
            lines.extend(squares(self.game.board()));
        }
        if self.can_be_dealt_again {
            let challenge = Challenge { start: self.start, score_to_beat: self.game.score() };
            let code = site.map_or(challenge.code(), |site| format!("{site}#{}", challenge.code()));
            lines.extend([invitation(locale, site), code]);
        }
        lines.join("\n") + "\n"
    }

    /// The part of the message that is in words.
    pub fn sentences(&self, locale: &Locale, site: Option<&str>) -> String {
        let mut lines = self.facts(locale);
        lines.extend(self.can_be_dealt_again.then(|| invitation(locale, site)));
        lines.join("\n")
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

    fn facts(&self, locale: &Locale) -> Vec<String> {
        let (score, moves) = (self.game.score(), message!("moves", moves = self.game.moves()));
        let made = match self.last_split.filter(|_| self.is_race()) {
            Some(split) => {
                message!("share-made-in", tile = self.best_tile(), time = locale.precise_clock(split.ms))
            }
            None => message!("share-made", tile = self.best_tile()),
        };
        let lines = [
            Some(made),
            Some(message!("share-figures", score = score, moves = moves, help = self.help(locale))),
            self.beaten_score.map(|score| message!("share-beat", score = score)),
            self.against_par(),
            Some(self.deal(locale)),
        ];
        lines.iter().flatten().map(|line| locale.say(line)).collect()
    }

    /// Whether it was played strictly, by hand.
    fn is_race(&self) -> bool {
        self.standing.is_strict && self.standing.unranked != Some(Unranked::Scripted)
    }

    fn against_par(&self) -> Option<Message> {
        let (par, (_, summary)) = (self.par?, self.result.as_ref()?);
        Some(match Medal::of(summary, par) {
            Some(medal) => message!("share-medal", medal = medal::name(medal), par = par),
            None => message!("share-par", par = par),
        })
    }

    fn help(&self, locale: &Locale) -> Message {
        match self.standing.unranked {
            Some(Unranked::ByCoach) => message!("share-by-coach"),
            Some(Unranked::Scripted) => message!("share-scripted"),
            _ if self.is_race() => message!("share-strict", time = locale.precise_clock(self.elapsed_ms)),
            _ if self.standing.is_assisted => message!("share-assisted"),
            _ => message!("share-unassisted"),
        }
    }

    fn deal(&self, locale: &Locale) -> Message {
        let (size, seed) = (self.game.board().size().to_string(), self.game.seed().to_string());
        let is_retry = self.standing.unranked == Some(Unranked::Retry);
        let is_late = self.standing.unranked == Some(Unranked::Late);
        match self.day.map(|day| locale.date(day)) {
            Some(date) if is_retry => message!("share-deal-retry", size = size, date = date),
            Some(date) if is_late => message!("share-deal-late", size = size, date = date),
            Some(date) => message!("share-deal-daily", size = size, date = date),
            None if !self.can_be_dealt_again => message!("share-deal-replay", size = size),
            None if !self.start.is_dealt() => message!("share-deal-typed", size = size),
            None if is_retry => message!("share-deal-again", size = size, seed = seed),
            None => message!("size-and-seed", size = size, seed = seed),
        }
    }
}

fn invitation(locale: &Locale, site: Option<&str>) -> String {
    locale.word(if site.is_some() { "share-invite-by-link" } else { "share-invite" })
}

/// Each row of the board as coloured squares. Chats have only so many, so two tiles share each colour.
fn squares(board: &Board) -> impl Iterator<Item = String> {
    let square = |cell: Cell| match board.get(cell).map_or(0, |tile| tile.value()) {
        0 => '⬛',
        1..=4 => '⬜',
        5..=16 => '🟧',
        17..=64 => '🟥',
        65..=256 => '🟨',
        257..=1024 => '🟩',
        1025..=4096 => '🟦',
        _ => '🟪',
    };
    let size = board.size();
    (0..size.rows()).map(move |row| (0..size.columns()).map(|col| square(Cell { row, col })).collect())
}
