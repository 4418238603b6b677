//! From rows of words to a board: as values if they can be, and else as exponents.

use super::numbers::{exact, is_empty_mark, tile};
use super::{Position, Rows};
use crate::game::{Board, Size, Tile};
use crate::message::{Message, excerpt, message};

/// Makes the board, which has the `stated` size or else is square.
pub(super) fn read(rows: &Rows, stated: Option<Size>) -> Result<Position, Message> {
    let (height, width) = (rows.len(), usual_length(rows).ok_or(message!("position-missing"))?);
    if let Some((row, number)) = rows.iter().zip(1_usize..).find(|(row, _)| row.len() != width) {
        let values = excerpt(&row.join(" "));
        return Err(message!(
            "position-row",
            row = number,
            found = row.len(),
            wanted = width,
            values = values
        ));
    }
    let exponents = exponents(rows);
    let from_exponents = exponents.is_some();
    let tiles = exponents.map_or_else(|| values(rows), Ok)?;

    let size = Size::of(height, width).ok_or(message!("position-size", rows = height, columns = width))?;
    match stated {
        Some(stated) if stated != size => {
            return Err(message!(
                "position-other-size",
                stated = stated.to_string(),
                found = size.to_string()
            ));
        }
        None if height != width => {
            return Err(message!("position-not-square", rows = height, columns = width));
        }
        _ => {}
    }
    let mut board = Board::empty(size);
    for (cell, tile) in size.cells().zip(tiles) {
        board.set(cell, tile);
    }
    position(board, from_exponents)
}

/// Cuts a flat list into rows: sixteen values are a 4×4 board.
pub(super) fn folded(words: &[String], stated: Option<Size>) -> Result<Rows, Message> {
    let square = Size::new(words.len().isqrt()).filter(|size| size.rows() > 2);
    let size = stated.or(square).filter(|size| size.cell_count() == words.len());
    let size = size.ok_or(message!("position-count", found = words.len()))?;
    Ok(words.chunks(size.columns()).map(<[String]>::to_vec).collect())
}

pub(super) fn position(board: Board, from_exponents: bool) -> Result<Position, Message> {
    match board.sum() {
        0 => Err(message!("position-no-tiles")),
        1..=Board::SUM_LIMIT => Ok(Position { board, score: None, seed: None, from_exponents }),
        _ => Err(message!("position-tile-limit", limit = Board::SUM_LIMIT)),
    }
}

/// The points that making the board's tiles out of 2s earns.
pub(super) fn earned(board: &Board) -> u64 {
    board.tiles().map(|(_, tile)| tile.value() * u64::from(tile.exponent() - 1)).sum()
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
    let mut tiles = Vec::new();
    for (row, number) in rows.iter().zip(1_usize..) {
        for word in row {
            if tile(word).is_none() && !is_empty_mark(word) {
                return Err(message!("position-not-a-tile", row = number, value = excerpt(word)));
            }
            tiles.push(tile(word));
        }
    }
    Ok(tiles)
}

/// `None` unless exponents explain the words far better than typing errors do.
fn exponents(rows: &Rows) -> Option<Vec<Option<Tile>>> {
    let exponent = |word: &String| match word {
        word if is_empty_mark(word) => Some(0),
        word if word.contains(['^', '*']) => None,
        word => u8::try_from(exact(word)?).ok(),
    };
    let exponents: Vec<u8> = rows.iter().flatten().map(exponent).collect::<Option<_>>()?;
    let is_no_tile = |&number: &u8| number > 0 && Tile::new(number.into()).is_none();
    let no_tiles: Vec<u8> = exponents.iter().copied().filter(is_no_tile).collect();
    // Play cannot pass one more than the number of cells, and a 32 is surely a tile.
    let highest = (exponents.len() + 1).min(31);
    let is_in_reach = exponents.iter().all(|&number| usize::from(number) <= highest);
    // So is a 16 that has nothing near it.
    let has_lone_16 = exponents.contains(&16) && !no_tiles.iter().any(|number| (13..=17).contains(number));
    // Some programs print two to the power of 0 for an empty cell.
    let ones_may_be_empty = no_tiles.iter().all(|&number| number == 1) && !exponents.contains(&0);
    let are_exponents = no_tiles.len() > 1 && is_in_reach && !has_lone_16 && !ones_may_be_empty;
    are_exponents.then(|| exponents.into_iter().map(|exponent| Tile::of_value(1 << exponent)).collect())
}
