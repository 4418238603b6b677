//! From a square of words to a board: as values if they can be, and else as exponents.

use super::numbers::{exact, is_empty_mark, readings, tile};
use super::{Position, Rows};
use crate::game::{Board, Size, Tile};
use crate::message::{Message, excerpt, message};

/// Checks that rows of words make a board, and makes it.
pub(super) fn read(rows: &Rows) -> Result<Position, Message> {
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
    let exponents = exponents(rows);
    let from_exponents = exponents.is_some();
    let tiles = exponents.map_or_else(|| values(rows), Ok)?;
    if width != rows.len() {
        return Err(message!("position-not-square", rows = rows.len(), columns = width));
    }
    position(&tiles, from_exponents)
}

/// A quick way through for `2 2 0/0 0 0/0 4 0`, which files hold and programs send by the thousand.
pub(super) fn read_our_own(text: &str) -> Option<Position> {
    let size = Size::new(text.split('/').count())?;
    let mut tiles = Vec::with_capacity(size.get().pow(2));
    for row in text.trim_ascii().split('/') {
        let before = tiles.len();
        for word in row.split(' ') {
            tiles.push(if word == "0" { None } else { Some(Tile::new(word.parse().ok()?)?) });
        }
        if tiles.len() - before != size.get() {
            return None;
        }
    }
    position(&tiles, false).ok()
}

/// `tiles` are a square, row by row.
pub(super) fn position(tiles: &[Option<Tile>], from_exponents: bool) -> Result<Position, Message> {
    let side = tiles.len().isqrt();
    let size = Size::new(side).ok_or_else(|| message!("position-size", size = side))?;
    if tiles.iter().all(Option::is_none) {
        return Err(message!("position-no-tiles"));
    }
    let mut board = Board::empty(size);
    for (cell, &tile) in size.cells().zip(tiles) {
        board.set(cell, tile);
    }
    Ok(Position { board, score: None, seed: None, from_exponents })
}

/// The length that most rows have. A tie goes to the one that would make the board square.
pub(super) fn usual_length(rows: &[Vec<String>]) -> Option<usize> {
    // A board has at most eight rows, so the first few are the only candidates.
    rows.iter().map(Vec::len).take(16).max_by_key(|&length| {
        let rows_of_this_length = rows.iter().filter(|row| row.len() == length).count();
        (rows_of_this_length, length == rows.len())
    })
}

pub(super) fn values(rows: &Rows) -> Result<Vec<Option<Tile>>, Message> {
    let words = rows.iter().zip(1..).flat_map(|(row, number)| row.iter().map(move |word| (word, number)));
    words.map(|(word, row)| value(word, row)).collect()
}

fn value(word: &str, row: usize) -> Result<Option<Tile>, Message> {
    if is_empty_mark(word) {
        return Ok(None);
    }
    tile(word).map(Some).ok_or_else(|| match readings(word).first() {
        Some(&value) if value > Tile::LIMIT => {
            message!("position-tile-limit", row = row, value = excerpt(word), limit = Tile::LIMIT)
        }
        _ => message!("position-not-a-tile", row = row, value = excerpt(word)),
    })
}

/// `None` unless exponents explain the words far better than typing errors do.
pub(super) fn exponents(rows: &Rows) -> Option<Vec<Option<Tile>>> {
    let exponent = |word: &String| match word {
        word if is_empty_mark(word) => Some(0),
        word if word.contains(['^', '*']) => None,
        word => u8::try_from(exact(word)?).ok(),
    };
    let exponents: Vec<u8> = rows.iter().flatten().map(exponent).collect::<Option<_>>()?;
    let no_tiles: Vec<u8> = exponents
        .iter()
        .copied()
        .filter(|&number| number > 0 && Tile::new(number.into()).is_none())
        .collect();
    // Play cannot pass one more than the number of cells, and a 32 is surely a tile.
    let highest = (exponents.len() + 1).min(31);
    let is_in_reach = exponents.iter().all(|&number| usize::from(number) <= highest);
    // So is a 16 that has nothing near it.
    let has_lone_16 = exponents.contains(&16) && !no_tiles.iter().any(|number| (13..=17).contains(number));
    // Some programs print two to the power of 0 for an empty cell.
    let ones_may_be_empty = no_tiles.iter().all(|&number| number == 1) && !exponents.contains(&0);
    let are_exponents = no_tiles.len() > 1 && is_in_reach && !has_lone_16 && !ones_may_be_empty;
    are_exponents.then(|| exponents.into_iter().map(of_exponent).collect())
}

pub(super) fn of_exponent(exponent: u8) -> Option<Tile> {
    (exponent > 0).then(|| Tile::of_exponent(exponent))
}
