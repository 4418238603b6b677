//! Boards with only spaces for their empty cells, where a number's place says which cell it is in.

use std::ops::Range;

use super::Rows;
use super::lines::{Kind, Line};
use super::row::{bare, unframed};
use crate::message::{Message, message};

/// More than any tile needs, in letters.
const WIDEST_CELL: usize = 24;

/// A word, and the columns of text that it takes.
type Word<'a> = (&'a str, Range<usize>);

/// Reads `drawn`, the rows of `block`, by place. `None` if they show no blank cell.
pub(super) fn read(block: &[Line], drawn: &[&str]) -> Result<Option<Rows>, Message> {
    if let Some(rows) = padded(block, unframed(drawn[0]).chars().count()) {
        return Ok(Some(rows));
    }
    let words: Vec<Vec<Word>> = drawn.iter().map(|row| words(unframed(row))).collect();
    let Some(rows) = (1..=WIDEST_CELL).rev().find_map(|pitch| spanned(&words, pitch)) else {
        return Ok(None);
    };
    if !rows.iter().flatten().any(String::is_empty) {
        return Ok(None);
    }
    // Blank rows and columns at the edges leave no trace, and 3×3 is seldom the whole board.
    let is_square = rows.len() > 3 && rows[0].len() == rows.len();
    // Pasting can trim the spaces that a text starts with, and so move its first row.
    let may_have_moved = block[0].row().is_some()
        && !drawn[0].starts_with([' ', '|'])
        && rows[0].last().is_some_and(String::is_empty);
    let lines: Vec<&Line> = block.iter().filter(|line| !matches!(line.kind, Kind::Rule)).collect();
    let is_blank_beside_row = |pair: &[&Line]| {
        pair.iter().any(|line| line.is_blank()) && pair.iter().any(|line| line.row().is_some())
    };
    let is_whole = is_square && !may_have_moved && !lines.windows(2).any(is_blank_beside_row);
    if is_whole { Ok(Some(rows)) } else { Err(message!("position-blank-cells")) }
}

/// Every row was printed to its full `length`, the blank ones too, so their number is the size.
fn padded(block: &[Line], length: usize) -> Option<Rows> {
    let mut rows = Vec::new();
    let mut shows_padding = false;
    for line in block {
        let text = match &line.kind {
            Kind::Row(row) => Some(unframed(&row.drawn)).filter(|text| text.chars().count() == length)?,
            Kind::Blank(spaces) if *spaces == length => "  ",
            _ => continue,
        };
        shows_padding |= text.ends_with("  ");
        rows.push(words(text));
    }
    let size = Some(rows.len()).filter(|&size| shows_padding && (3..=8).contains(&size))?;
    // The row may lack the space after its last cell, or have a margin before its first.
    let pitch = (length + 1) / size;
    let margin = length.saturating_sub(pitch * size);
    placed(&rows, pitch, size, |middle| middle.saturating_sub(2 * margin)).filter(|_| margin <= 2)
}

/// The words in cells `pitch` apart, from the first column that is used to the last.
fn spanned(rows: &[Vec<Word>], pitch: usize) -> Option<Rows> {
    let middles = || rows.iter().flatten().map(|(_, place)| place.start + place.end);
    let (first, last) = middles().min().zip(middles().max())?;
    let width = Some((last - first + pitch) / (2 * pitch) + 1).filter(|&width| width <= 16)?;
    placed(rows, pitch, width, |middle| middle - first + pitch)
}

/// Puts each word in its cell. `from_edge` gives the distance of a word's middle from the board's
/// left edge. A middle can lie inside a letter, so both are counted in halves.
fn placed(
    rows: &[Vec<Word>],
    pitch: usize,
    width: usize,
    from_edge: impl Fn(usize) -> usize,
) -> Option<Rows> {
    let fill = |words: &Vec<Word>| {
        let mut cells = vec![String::new(); width];
        for (word, place) in words {
            let cell = cells.get_mut(from_edge(place.start + place.end) / (2 * pitch));
            *cell.filter(|cell| cell.is_empty())? = bare(word).to_owned();
        }
        Some(cells)
    };
    line_up(rows, pitch).then(|| rows.iter().map(fill).collect())?
}

/// Whether the words fit cells `pitch` apart, all to the right, all to the left or all centred.
fn line_up(rows: &[Vec<Word>], pitch: usize) -> bool {
    let places = || rows.iter().flatten().map(|(_, place)| place);
    let share = |edge: fn(&Range<usize>) -> usize| {
        places().zip(places().skip(1)).all(|(one, next)| edge(one) % pitch == edge(next) % pitch)
    };
    let are_centred = || {
        share(|place| (place.start + place.end) / 2) || share(|place| (place.start + place.end).div_ceil(2))
    };
    places().all(|place| place.len() < pitch)
        && (share(|place| place.end) || share(|place| place.start) || (pitch > 3 && are_centred()))
}

fn words(row: &str) -> Vec<Word<'_>> {
    let (mut words, mut column) = (Vec::new(), 0);
    for word in row.split(' ') {
        let end = column + word.chars().count();
        if !word.is_empty() {
            words.push((word, column..end));
        }
        column = end + 1;
    }
    words
}
