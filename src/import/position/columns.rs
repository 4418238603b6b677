//! Boards with only spaces for their empty cells, where a number's place says which cell it is in.

use std::ops::Range;

use super::Rows;
use super::cells::bare;
use super::lines::{Kind, Line, Row};
use super::numbers::is_empty_mark;
use crate::message::{Message, message};

/// More than any tile needs, in letters.
const WIDEST_CELL: usize = 24;

/// A word, and the columns of text that it takes.
type Word<'a> = (&'a str, Range<usize>);

/// Reads `lines[block]` by position. `None` if nothing suggests that its blanks are cells.
pub(super) fn read(lines: &[Line], block: Range<usize>) -> Option<Result<Rows, Message>> {
    let rows: Vec<&Row> = lines[block.clone()].iter().filter_map(Line::row).collect();
    let is_spaced = |row: &&Row| {
        row.cells.len() == row.drawn.split_whitespace().count()
            && !row.drawn.contains(['|', '\t', ';'])
            && !row.cells.iter().any(|word| is_empty_mark(word))
    };
    let is_flat = rows.iter().any(|row| row.cells.len() > 8);
    if is_flat
        || rows.len() > 8
        || !rows.iter().all(is_spaced)
        || !rows.iter().any(|row| row.drawn.contains("  "))
    {
        return None;
    }
    let may_be_drawn = |line: &&Line| matches!(line.kind, Kind::Blank(_) | Kind::Rule);
    let above = lines[..block.start].iter().rev().take(16).take_while(may_be_drawn).count();
    let below = lines[block.end..].iter().take(16).take_while(may_be_drawn).count();
    let around = &lines[block.start - above..block.end + below];
    let words: Vec<Vec<Word>> = rows.iter().map(|row| words(&row.drawn)).collect();

    let length = rows[0].drawn.chars().count();
    let has_blank_row =
        around.iter().any(|line| matches!(line.kind, Kind::Blank(spaces) if spaces == length));
    let is_padded = rows.iter().all(|row| row.drawn.chars().count() == length)
        && (has_blank_row || rows.iter().any(|row| row.drawn.ends_with("  ")));
    let is_full = words.iter().all(|row| row.len() == rows.len());
    if is_padded && let Some(rows) = padded(around, length) {
        return Some(Ok(rows));
    }
    let placed = (1..=WIDEST_CELL).rev().find_map(|pitch| placed(&words, pitch));
    let has_holes = |rows: &Rows| rows.iter().flatten().any(String::is_empty);
    match placed {
        // Blank rows and columns at the edges leave no trace, and 3×3 is seldom the whole board.
        Some(rows) if has_holes(&rows) => {
            let is_square = rows.len() > 3 && rows[0].len() == rows.len();
            // Pasting can trim the spaces that a text starts with, and so move its first row.
            let may_have_moved =
                block.start == 0 && words[0][0].1.start == 0 && rows[0].last().is_some_and(String::is_empty);
            let is_whole = is_square && !may_have_moved && !around.iter().any(Line::is_blank);
            Some(if is_whole { Ok(rows) } else { Err(message!("position-blank-cells")) })
        }
        None if is_full && hides_holes(&words) => Some(Err(message!("position-blank-cells"))),
        _ => None,
    }
}

/// Every row was printed to its full `length`, the blank ones too, so their number is the size.
fn padded(lines: &[Line], length: usize) -> Option<Rows> {
    let rows = lines.iter().filter_map(|line| match &line.kind {
        Kind::Row(row) => Some(words(&row.drawn)),
        Kind::Blank(spaces) if *spaces == length => Some(Vec::new()),
        _ => None,
    });
    let rows: Vec<Vec<Word>> = rows.collect();
    let size = rows.len();
    // The row may lack the space after its last cell, or have a margin before its first.
    let cut = |pitch: usize, margin: usize| {
        let cell = |column: usize| column.checked_sub(margin).map(|column| column / pitch);
        let cell_of =
            |place: &Range<usize>| cell(place.start).filter(|&first| Some(first) == cell(place.end - 1));
        line_up(&rows, pitch).then(|| filled(&rows, size, cell_of)).flatten()
    };
    let with_short_end = ((length + 1).is_multiple_of(size)).then(|| cut((length + 1) / size, 0)).flatten();
    let with_margin = || {
        (0..=2)
            .filter(|margin| length > *margin && (length - margin).is_multiple_of(size))
            .find_map(|margin| cut((length - margin) / size, margin))
    };
    with_short_end.or_else(with_margin).filter(|_| size >= 3)
}

/// The words in cells `pitch` apart, from the first column that is used to the last.
fn placed(rows: &[Vec<Word>], pitch: usize) -> Option<Rows> {
    let middles = || rows.iter().flatten().map(|(_, place)| place.start + place.end);
    let first = middles().min()?;
    let cell_at = |middle: usize| (middle - first + pitch) / (2 * pitch);
    let width = cell_at(middles().max()?) + 1;
    if width > 16 || !line_up(rows, pitch) {
        return None;
    }
    filled(rows, width, |place| Some(cell_at(place.start + place.end)))
}

/// Whether the words fit cells `pitch` apart, all to the right, all to the left or all centred.
fn line_up(rows: &[Vec<Word>], pitch: usize) -> bool {
    let places = || rows.iter().flatten().map(|(_, place)| place);
    let Some(first) = places().next() else { return false };
    // A centred word can be half a letter off, so middles are counted in halves.
    let is_centred = |slack: usize| {
        let middle = first.start + first.end;
        places().all(|place| {
            (place.start + place.end + slack + 2 * pitch - middle % (2 * pitch)) % (2 * pitch) < 2
        })
    };
    places().all(|place| place.len() < pitch)
        && (places().all(|place| place.end % pitch == first.end % pitch)
            || places().all(|place| place.start % pitch == first.start % pitch)
            || (pitch > 3 && (is_centred(0) || is_centred(1))))
}

fn filled(
    rows: &[Vec<Word>],
    width: usize,
    cell_of: impl Fn(&Range<usize>) -> Option<usize>,
) -> Option<Rows> {
    let fill = |words: &Vec<Word>| {
        let mut cells = vec![String::new(); width];
        for (word, place) in words {
            let cell = cells.get_mut(cell_of(place)?).filter(|cell| cell.is_empty())?;
            *cell = bare(word).to_owned();
        }
        Some(cells)
    };
    rows.iter().map(fill).collect()
}

/// For rows that are out of line, as when pasting trims the first: whether they show gaps anyway.
fn hides_holes(rows: &[Vec<Word>]) -> bool {
    let overlap = |(a, b): (&Word, &Word)| a.1.start < b.1.end && b.1.start < a.1.end;
    let stand_in_columns =
        |rows: &[Vec<Word>]| rows.windows(2).all(|pair| pair[0].iter().zip(&pair[1]).all(overlap));
    // A step from one word to the next that is about twice another, by either edge.
    let skips_a_cell = |row: &Vec<Word>| {
        let is_uneven = |edge: fn(&Word) -> usize| {
            let steps = || row.windows(2).map(|pair| edge(&pair[1]) - edge(&pair[0]));
            steps().max().zip(steps().min()).is_some_and(|(most, least)| most > 5 && most * 4 >= least * 7)
        };
        is_uneven(|word| word.1.start) && is_uneven(|word| word.1.end)
    };
    let rest = (1..=WIDEST_CELL).rev().find_map(|pitch| placed(&rows[1..], pitch));
    let rest_has_holes = rest.is_some_and(|rows| rows.iter().flatten().any(String::is_empty));
    let mut gaps = rows.iter().flat_map(|row| row.windows(2)).map(|pair| pair[1].1.start - pair[0].1.end);
    let first_gap = gaps.next();
    let is_evenly_typed = gaps.all(|gap| Some(gap) == first_gap)
        && rows.iter().all(|row| row[0].1.start <= rows[0][0].1.start + 1);
    !is_evenly_typed && !stand_in_columns(rows) && (rest_has_holes || rows.iter().any(skips_a_cell))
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
