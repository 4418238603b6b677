//! Making a square of what was typed, where there is only one way to do it.

use std::ops::Range;

use super::lines::{Kind, Line};
use super::numbers::is_empty_mark;
use super::{Rows, columns, stray, tiles};
use crate::message::{Message, message};

/// The cells of `lines[block]`, less the headings and padding. They may still be no square.
pub(super) fn cells(lines: &[Line], block: Range<usize>) -> Result<Rows, Message> {
    if let Some(by_position) = columns::read(lines, block.clone()) {
        return by_position;
    }
    let lines = &lines[block];
    let mut rows: Rows = lines.iter().filter_map(Line::row).map(|row| row.cells.clone()).collect();
    if rows.len() == 1 && lines.iter().any(|line| line.text.contains("\t\t")) {
        return folded_between_tabs(rows.concat());
    }
    if rows.len() == 1 || rows.iter().all(|row| row.len() == 1) {
        // A spreadsheet's column has a blank line for a blank cell.
        let gaps = lines.iter().filter(|line| line.is_blank()).count();
        let is_evenly_spaced = [0, rows.len().isqrt(), rows.len()].contains(&(gaps + usize::from(gaps > 0)));
        let is_unclear = rows.len() > 1 && !is_evenly_spaced && !has_marks(&rows);
        return if is_unclear { Err(message!("position-blank-cells")) } else { folded(rows.concat()) };
    }
    if let Some(rows) = tall_rows(lines) {
        return Ok(rows);
    }
    drop_markdown_header(&mut rows, lines);
    let has_bars = lines.iter().any(|line| line.text.contains('|'));
    unpadded(without_headings(rows)?, has_bars)
}

/// Sixteen values in a row are a 4×4 board.
pub(super) fn folded(mut words: Vec<String>) -> Result<Rows, Message> {
    if !is_square_number(words.len()) && words.last().is_some_and(String::is_empty) {
        words.pop();
    }
    if words.is_empty() || !is_square_number(words.len()) {
        return Err(message!("position-count", found = words.len()));
    }
    Ok(words.chunks(words.len().isqrt()).map(<[String]>::to_vec).collect())
}

/// Two tabs running can be a blank cell or only a wide gap, and the count can be a square either way:
/// 25 values with a blank between each two are 49.
fn folded_between_tabs(words: Vec<String>) -> Result<Rows, Message> {
    let fills_a_board = |count: usize| count >= 9 && is_square_number(count);
    let written: Vec<String> = words.iter().filter(|word| !word.is_empty()).cloned().collect();
    let count_if_evenly_spaced = (2..=4)
        .filter(|&tabs| words.chunks(tabs).all(|cell_and_gap| is_blank(&cell_and_gap[1..])))
        .map(|tabs| words.len().div_ceil(tabs))
        .find(|&count| fills_a_board(count));
    let is_whole_without_blanks =
        fills_a_board(written.len()) && written.iter().any(|word| is_empty_mark(word));
    match (count_if_evenly_spaced, is_whole_without_blanks) {
        (Some(count), true) if count == written.len() => folded(written),
        (None, false) => folded(words),
        _ => Err(message!("position-blank-cells")),
    }
}

fn is_square_number(count: usize) -> bool {
    count.isqrt().pow(2) == count
}

pub(super) fn is_square(rows: &[Vec<String>]) -> bool {
    rows.iter().all(|row| row.len() == rows.len())
}

/// A drawn board whose cells are several lines tall, with a rule after each row of them.
fn tall_rows(lines: &[Line]) -> Option<Rows> {
    let is_underline =
        |line: &Line| line.text.contains('_') && line.text.chars().all(|letter| "_| ".contains(letter));
    let bands = lines.split(|line| matches!(line.kind, Kind::Rule) || is_underline(line));
    let mut rows = Rows::new();
    for band in bands {
        let band: Vec<&Vec<String>> = band.iter().filter_map(Line::row).map(|row| &row.cells).collect();
        match band.iter().filter(|row| !is_blank(row)).collect::<Vec<_>>()[..] {
            [] => rows.extend(band.first().map(|&row| row.clone())),
            [&row] => rows.push(row.clone()),
            _ => return None,
        }
    }
    let is_taller = lines.iter().filter_map(Line::row).count() > rows.len();
    (is_taller && rows.len() >= 3 && is_square(&rows)).then_some(rows)
}

/// A Markdown table must have a header, which people leave blank or use for the first row.
fn drop_markdown_header(rows: &mut Rows, lines: &[Line]) {
    let is_rule = |line: &Line| matches!(line.kind, Kind::Rule);
    let second_row = lines.iter().filter(|line| line.row().is_some()).nth(1);
    // Its rule can be as short as `|-|-|-|`, which could also be a row of empty cells.
    let may_be_rule = second_row.is_some_and(|line| line.text.contains('|'))
        && rows[1].iter().all(|word| word == "-" || word == "--");
    let has_short_rule =
        may_be_rule && (rows.len() > rows[1].len() || (is_blank(&rows[0]) && counts(&rows[2..])));
    if has_short_rule {
        rows.remove(1);
    }
    let mut drawn = lines.iter().filter(|line| line.row().is_some() || is_rule(line));
    let has_long_rule = drawn.nth(1).is_some_and(is_rule) && !drawn.any(is_rule);
    let is_spare = rows.len() == rows[0].len() + 1 || counts(&rows[1..]);
    if (has_short_rule || has_long_rule) && is_blank(&rows[0]) && is_spare {
        rows.remove(0);
    }
}

/// Drops the numbers above the columns, and the numbers or bullets before the rows.
fn without_headings(mut rows: Rows) -> Result<Rows, Message> {
    let is_heading = |row: &[String]| row.len() >= 3 && is_count(row.iter());
    let Some((top, body)) = rows.split_first() else { return Ok(rows) };
    let has_corner = top.len() == body.len() + 1 && is_heading(&top[1..]);
    if has_corner && counts(body) {
        let inner: Rows = body.iter().map(|row| row[1..].to_vec()).collect();
        // A board of exponents can have 1, 2, 3 along two of its sides.
        return match (tiles::exponents(&rows), top[0].is_empty()) {
            (Some(_), false) => Ok(rows),
            (Some(_), true) if tiles::values(&inner).is_err() => Err(stray(&top.join(" "))),
            _ => Ok(inner),
        };
    }
    if is_heading(top) && top.len() == body.len() {
        rows.remove(0);
    }
    let size = rows.len();
    let has_label =
        |row: &Vec<String>| row.len() == size + 1 || (row.len() == size + 2 && row[size + 1].is_empty());
    if rows.iter().all(has_label) && (counts(&rows) || has_bullets(&rows)) {
        rows.iter_mut().for_each(|row| _ = row.remove(0));
    }
    Ok(rows)
}

/// Whether the first cells of `rows` only number them.
fn counts(rows: &[Vec<String>]) -> bool {
    rows.len() >= 3 && rows.iter().all(|row| row.len() > 1) && is_count(rows.iter().map(|row| &row[0]))
}

/// Up from 0 or 1, or down to it.
pub(super) fn is_count<'a>(words: impl Iterator<Item = &'a String>) -> bool {
    let numbers: Option<Vec<usize>> = words.map(|word| word.trim_end_matches('.').parse().ok()).collect();
    numbers.is_some_and(|numbers| {
        let counts_from = |first: usize| {
            let count = first..first + numbers.len();
            numbers.iter().copied().eq(count.clone()) || numbers.iter().copied().eq(count.rev())
        };
        counts_from(0) || counts_from(1)
    })
}

/// A dash before each row is a list's bullet, unless dashes are also the empty cells.
fn has_bullets(rows: &Rows) -> bool {
    let is_bullet =
        |mark: &str| rows.iter().all(|row| row[0] == mark && !row[1..].iter().any(|word| word == mark));
    ["-", "*", "•"].into_iter().any(is_bullet)
}

/// Drops the blank rows and columns that spreadsheets add.
fn unpadded(mut rows: Rows, has_bars: bool) -> Result<Rows, Message> {
    // Where empty cells have a mark of their own, blanks around the board are only padding.
    if has_marks(&rows) {
        let written = |row: &Vec<String>| row.iter().filter(|word| !word.is_empty()).cloned().collect();
        let unpadded: Rows = rows.iter().filter(|row| !is_blank(row)).map(written).collect();
        if is_square(&unpadded) && (!is_square(&rows) || has_blanks_only_around(&rows)) {
            return Ok(unpadded);
        }
    }
    if is_square(&rows) {
        return Ok(rows);
    }
    let (height, width) = (rows.len(), rows.iter().map(Vec::len).max().unwrap_or(0));
    let ends_with_separator = |row: &Vec<String>| row.len() == height + 1 && row[height].is_empty();
    if rows[..height - 1].iter().all(ends_with_separator) && rows[height - 1].len() >= height {
        // The spare cell may as well be an indent before each row, with a blank column at the end.
        if rows.iter().all(|row| row[0].is_empty()) {
            return Err(message!("position-blank-cells"));
        }
        let may_be_trimmed = height == 3 || has_bars || !ends_with_separator(&rows[height - 1]);
        rows.iter_mut().filter(|row| ends_with_separator(row)).for_each(|row| _ = row.pop());
        // This is also what is left of a board with a blank column, when a blank row is trimmed off.
        if may_be_trimmed && is_square(&rows) && rows.iter().flatten().any(String::is_empty) {
            return Err(message!("position-blank-rows"));
        }
    } else if height > width && rows.iter().any(|row| is_blank(row)) {
        rows.retain(|row| !is_blank(row));
        if rows.len() < width {
            return Err(message!("position-blank-rows"));
        }
    }
    Ok(rows)
}

fn has_blanks_only_around(rows: &Rows) -> bool {
    let is_written = |word: &String| !word.is_empty();
    let extent = |row: &Vec<String>| row.iter().position(is_written).zip(row.iter().rposition(is_written));
    let written: Vec<_> =
        rows.iter().map(extent).skip_while(Option::is_none).take_while(Option::is_some).collect();
    let is_solid =
        written.first().copied().flatten().is_some_and(|(first, last)| last + 1 - first == written.len());
    is_solid && written.iter().all(|extent| *extent == written[0])
}

fn has_marks(rows: &Rows) -> bool {
    rows.iter().flatten().any(|word| !word.is_empty() && is_empty_mark(word))
}

fn is_blank(row: &[String]) -> bool {
    row.iter().all(String::is_empty)
}
