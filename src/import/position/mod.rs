//! Positions as text: the ways that people type them and that other programs print them.
//!
//! A text has one sound reading, or is refused with what is unclear: no row, and no number that
//! could be the score, is passed over. docs/positions.md lists the forms.
//!
//! `json` takes what is JSON. The rest is made `plain`, gives its score and seed to `remarks`, and
//! is cut into `lines`. `table` finds the lines that are the board, `grid` and `columns` make a
//! square of their words, and `tiles` makes tiles of those.

mod cells;
mod code;
mod columns;
mod grid;
mod json;
mod lines;
mod numbers;
mod plain;
mod remarks;
mod script;
mod table;
#[cfg(test)]
mod tests;
mod tiles;
mod vocabulary;

use std::str::FromStr;

use crate::game::{Board, Game, PositionError};
use crate::message::{Message, excerpt, message};

/// The largest score that a position may start with: JSON holds it exactly, with room to grow.
pub(crate) const SCORE_LIMIT: u64 = 1_000_000_000_000_000;

/// A board, with the score and seed that stood beside it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Position {
    pub board: Board,
    pub score: Option<u64>,
    pub seed: Option<u64>,
    /// Whether the text had 1, 2, 3 for the tiles 2, 4, 8.
    pub from_exponents: bool,
}

/// The words of a board's cells, row by row. A blank cell is an empty word.
type Rows = Vec<Vec<String>>;

impl Position {
    pub fn parse(text: &str) -> Result<Self, Message> {
        if let Some(position) = tiles::read_our_own(text) {
            return Ok(position);
        }
        let (in_json, rest) = script::take_json(text)?;
        table::read(&rest, in_json)
    }

    pub fn game(self) -> Game {
        Game::from_position(self.board, self.score.unwrap_or(0), self.seed.unwrap_or(0))
    }

    /// What was assumed in reading it, which the person should be told.
    pub fn warning(&self) -> Option<Message> {
        self.from_exponents.then(|| message!("position-exponents"))
    }

    /// One text may give its position twice, but not two positions.
    fn merged(self, other: Option<Self>) -> Result<Self, Message> {
        match other {
            Some(other) if other.board != self.board => Err(message!("position-two-boards")),
            Some(other) => self.with(other.score, other.seed),
            None => Ok(self),
        }
    }

    fn with(self, score: Option<u64>, seed: Option<u64>) -> Result<Self, Message> {
        Ok(Self {
            score: only(self.score.into_iter().chain(score), message!("position-two-scores"))?,
            seed: only(self.seed.into_iter().chain(seed), message!("position-two-seeds"))?,
            ..self
        })
    }
}

/// Reads rows of tiles, such as `2 2 0/0 0 0/0 4 0`, and the other forms in docs/positions.md.
/// A board of small numbers of which several are no tile is read as exponents.
impl FromStr for Board {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        Position::parse(text).map(|position| position.board).map_err(PositionError)
    }
}

/// The position in aligned columns, as `show` prints it and Ctrl+C copies it. It reads back.
pub(crate) fn write(game: &Game) -> String {
    let width = game.board().best_tile().value().to_string().len().max(4);
    let cell =
        |&value: &u64| if value == 0 { format!("{:>width$}", ".") } else { format!("{value:>width$}") };
    let line = |row: &Vec<u64>| row.iter().map(cell).collect::<Vec<_>>().join(" ") + "\n";
    let rows: String = game.board().rows().iter().map(line).collect();
    format!("{rows}\nScore: {}\nSeed: {}\n", game.score(), game.seed())
}

/// The one number among `numbers`, however often it is there.
fn only(numbers: impl IntoIterator<Item = u64>, if_several: Message) -> Result<Option<u64>, Message> {
    let mut numbers = numbers.into_iter();
    let first = numbers.next();
    if numbers.all(|number| Some(number) == first) { Ok(first) } else { Err(if_several) }
}

fn score_from(word: &str) -> Result<u64, Message> {
    let score = numbers::exact(word).filter(|&score| score <= SCORE_LIMIT);
    score.ok_or_else(|| message!("position-score", value = excerpt(word), limit = SCORE_LIMIT))
}

fn seed_from(word: &str) -> Result<u64, Message> {
    word.parse().map_err(|_| message!("position-seed", value = excerpt(word)))
}

fn stray(text: &str) -> Message {
    message!("position-stray", text = excerpt(text.trim()))
}
