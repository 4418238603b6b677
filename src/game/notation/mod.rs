//! Positions as text: the ways that people type them and that other games save them.

mod encoding;
mod grid;
mod json;
mod numbers;
mod table;
#[cfg(test)]
mod tests;

use std::str::FromStr;

pub(crate) use encoding::decode;

use super::{Board, Game, Size, Tile};
use crate::message::{Message, excerpt, message};

/// The largest score that a position may start with: JSON holds it exactly, with room to grow.
pub(crate) const SCORE_LIMIT: u64 = 1_000_000_000_000_000;

/// Why a text is not a position. It names the row and the value where it can.
#[derive(Clone, Debug, PartialEq)]
pub struct PositionError(pub(crate) Message);

/// A board, with the score and seed that stood beside it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Position {
    pub board: Board,
    pub score: Option<u64>,
    pub seed: Option<u64>,
}

impl Position {
    pub fn parse(text: &str) -> Result<Self, Message> {
        json::parse(text).unwrap_or_else(|| table::parse(text))
    }

    pub fn game(self) -> Game {
        Game::from_position(self.board, self.score.unwrap_or(0), self.seed.unwrap_or(0))
    }
}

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

/// Checks that rows of words make a board, and makes it.
fn board_from(rows: &[Vec<String>]) -> Result<Board, Message> {
    let width = usual_length(rows).ok_or(message!("position-missing"))?;
    if let Some((index, row)) = rows.iter().enumerate().find(|(_, row)| row.len() != width) {
        let values = excerpt(&row.join(" "));
        return Err(message!(
            "position-row",
            row = index + 1,
            found = row.len(),
            wanted = width,
            values = values
        ));
    }
    let mut tiles = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        for word in row {
            tiles.push(tile_from(word, index + 1)?);
        }
    }
    if width != rows.len() {
        return Err(message!("position-not-square", rows = rows.len(), columns = width));
    }
    let size = Size::new(width).ok_or(message!("position-size", size = width))?;
    if tiles.iter().all(Option::is_none) {
        return Err(message!("position-no-tiles"));
    }
    let mut board = Board::empty(size);
    for (cell, tile) in size.cells().zip(tiles) {
        board.set(cell, tile);
    }
    Ok(board)
}

/// The length that most rows have. A tie goes to the one that would make the board square.
fn usual_length(rows: &[Vec<String>]) -> Option<usize> {
    // A board has at most eight rows, so the first few are the only candidates.
    rows.iter().map(Vec::len).take(16).max_by_key(|&length| {
        let rows_of_this_length = rows.iter().filter(|row| row.len() == length).count();
        (rows_of_this_length, length == rows.len())
    })
}

fn tile_from(word: &str, row: usize) -> Result<Option<Tile>, Message> {
    if numbers::is_empty_mark(word) {
        return Ok(None);
    }
    let readings = numbers::readings(word);
    if let Some(tile) = readings.iter().find_map(|&value| Tile::new(value)) {
        return Ok(Some(tile));
    }
    Err(match readings.first() {
        Some(&value) if value > Tile::LIMIT => {
            message!("position-tile-limit", row = row, value = excerpt(word), limit = Tile::LIMIT)
        }
        _ => message!("position-not-a-tile", row = row, value = excerpt(word)),
    })
}

fn score_from(word: &str) -> Result<u64, Message> {
    let score = numbers::readings(word).first().copied().filter(|&score| score <= SCORE_LIMIT);
    score.ok_or_else(|| message!("position-score", value = excerpt(word), limit = SCORE_LIMIT))
}

fn seed_from(word: &str) -> Result<u64, Message> {
    word.parse().map_err(|_| message!("position-seed", value = excerpt(word)))
}
