//! Positions as text: the ways that people type them and that other programs print them.
//!
//! A text has one sound reading, or is refused with what is unclear: no row, and no number that
//! could be the score, is passed over. docs/importing.md lists the forms.
//!
//! `script` finds JSON and `json` reads its boards. The rest is made `plain`, gives its score and seed to
//! `remarks`, and is cut into `lines`. `table` picks the lines that are the board, `grid` and
//! `columns` find their cells, and `tiles` makes the board.

mod code;
mod columns;
mod grid;
mod json;
mod lines;
mod numbers;
mod plain;
mod remarks;
mod row;
mod script;
mod table;
#[cfg(test)]
mod tests;
mod tiles;
mod words;

use std::str::FromStr;

use crate::game::{Board, Game, PositionError};
use crate::message::{Message, excerpt, message};

/// The largest score that a position may start with: JSON holds it exactly, with room to grow.
pub(crate) const SCORE_LIMIT: u64 = 1_000_000_000_000_000;
/// In bytes.
const TEXT_LIMIT: usize = 256 << 10;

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
        if text.len() > TEXT_LIMIT {
            return Err(message!("position-too-large", limit = TEXT_LIMIT >> 10));
        }
        if let Some(position) = in_our_own_form(text) {
            return position;
        }
        plain::check_encoding(text)?;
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
}

/// Reads rows of tiles, such as `2 2 0/0 0 0/0 4 0`, and the other forms in docs/importing.md.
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
    let size = game.board().size();
    let shape = if size.side().is_some() { String::new() } else { format!("Size: {}\n", size.word()) };
    format!("{rows}\n{shape}Score: {}\nSeed: {}\n", game.score(), game.seed())
}

/// `2 2 0/0 4 0`, which takes any shape. It is tried first, since programs send it by the thousand.
fn in_our_own_form(text: &str) -> Option<Result<Position, Message>> {
    // Between commas or tabs there can be blank cells, which `from_line` would skip.
    let board = Board::from_line(text.trim_ascii()).filter(|_| !text.contains([',', '\t']))?;
    Some(tiles::position(board, false))
}

/// The one value among `values`, however often it is there.
fn only<T: PartialEq>(
    values: impl IntoIterator<Item = T>,
    if_several: Message,
) -> Result<Option<T>, Message> {
    let mut values = values.into_iter();
    let first = values.next();
    if values.all(|value| Some(value) == first) { Ok(first) } else { Err(if_several) }
}

fn not_a_score(word: &str) -> Message {
    message!("position-score", value = excerpt(word), limit = SCORE_LIMIT)
}

fn by_columns(text: &str) -> Message {
    message!("position-columns", text = excerpt(text.trim()))
}

fn stray(text: &str) -> Message {
    message!("position-stray", text = excerpt(text.trim()))
}
