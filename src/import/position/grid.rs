//! The cells of a board's rows, without the headings and the padding around them.

use super::lines::{Kind, Line};
use super::numbers::is_empty_mark;
use super::remarks::Facts;
use super::row::{Row, SEPARATORS, bare, cells_of, unframed, without_joints};
use super::{Rows, columns, tiles};
use crate::game::Size;
use crate::message::{Message, message};

/// The cells of the rows in `block`, of which there is at least one. They may still be no board.
pub(super) fn cells(block: &[Line], facts: &Facts) -> Result<Rows, Message> {
    let drawn = tall_rows(block).unwrap_or_else(|| without_headings(block, facts.size));
    let rows: Rows = drawn.iter().map(|row| cells_of(row)).collect();
    let has_tabs = drawn.iter().any(|row| row.contains('\t'));
    if rows.len() == 1 || rows.iter().all(|row| row.len() == 1) {
        return flat(block, rows, has_tabs, facts.size);
    }
    let is_spaced = !drawn.iter().any(|row| unframed(row).contains(['|', '\t', ';', ',']));
    let is_aligned = is_spaced && !has_marks(&rows) && drawn.iter().any(|row| row.contains("  "));
    if is_aligned && let Some(by_place) = columns::read(block, &drawn)? {
        return Ok(by_place);
    }

    let is_a_square = |part: &&[Line]| part.iter().filter_map(Line::row).count() == rows[0].len().max(3);
    if facts.size.is_none() && block.split(Line::is_blank).filter(is_a_square).count() > 1 {
        return Err(message!("position-two-boards"));
    }

    // Trimming takes off blank rows and columns that are only tabs or spaces, and leaves no trace.
    let is_framed = drawn.iter().all(|row| unframed(row) != *row);
    // A label or a bracket would still show where a blank row was.
    let is_bare = !is_framed && block.iter().any(|line| line.text == drawn[drawn.len() - 1]);
    let ends_in_blank = rows.iter().any(|row| row.last().is_some_and(String::is_empty));
    let may_be_trimmed = (has_tabs || is_aligned) && is_bare && !ends_in_blank;
    let starts_blank = rows.iter().all(|row| row.first().is_some_and(String::is_empty));
    if may_be_trimmed && starts_blank && (!has_marks(&rows) || fits(&rows, facts.size)) {
        return Err(message!("position-indented"));
    }
    // Our own output has a seed, and a mark in every empty cell.
    let is_whole = facts.size.is_some() || facts.seed.is_some();
    let rows = unpadded(rows, facts.size, has_tabs || is_framed)?;
    let smallest = if may_be_trimmed && !has_marks(&rows) { 4 } else { 3 };
    if !is_whole && fits(&rows, None) && rows.len() < smallest {
        return Err(message!("position-trimmed", side = rows.len()));
    }
    Ok(rows)
}

/// Whether `words` count up from 0 or 1, or down to it.
pub(super) fn is_count(words: &[String]) -> bool {
    let numbers = || words.iter().map(|word| word.trim_end_matches('.').parse().ok());
    let counts_from = |first: usize| {
        let count = (first..first + words.len()).map(Some);
        numbers().eq(count.clone()) || numbers().eq(count.rev())
    };
    words.len() > 2 && (counts_from(0) || counts_from(1))
}

/// All the cells are in one row or in one column.
fn flat(block: &[Line], rows: Rows, has_tabs: bool, stated: Option<Size>) -> Result<Rows, Message> {
    let mut words = rows.concat();
    // A blank line may be a blank cell. Two tabs running may be a wide gap.
    let is_row = |line: &Line| line.row().is_some();
    let is_broken_up = block.split(Line::is_blank).filter(|part| part.iter().any(is_row)).count() > 1;
    let has_blanks = words.iter().rev().skip(1).any(String::is_empty);
    let is_spread = has_marks(&rows) || words.windows(2).all(|pair| pair.iter().any(String::is_empty));
    if (is_broken_up && !has_marks(&rows)) || (has_tabs && has_blanks && is_spread) {
        return Err(message!("position-blank-cells"));
    }
    if tiles::folded(&words, stated).is_err() {
        words.pop_if(|word| word.is_empty());
    }
    tiles::folded(&words, stated)
}

/// A drawn board whose cells are several lines tall, with a rule after each row of them.
fn tall_rows(block: &[Line]) -> Option<Vec<&str>> {
    let mut rows = Vec::new();
    let is_underline =
        |line: &Line| line.text.contains('_') && line.text.trim_matches(['_', '|', ' ']).is_empty();
    for band in block.split(|line| matches!(line.kind, Kind::Rule) || is_underline(line)) {
        let band: Vec<&Row> = band.iter().filter_map(Line::row).collect();
        let used: Vec<&Row> = band.iter().copied().filter(|row| !is_blank(&row.cells)).collect();
        if band.len() == 1 || used.len() > 1 {
            return None;
        }
        rows.extend(used.first().or(band.first()).map(|row| row.drawn.as_str()));
    }
    (rows.len() > 1).then_some(rows)
}

/// The rows as drawn, less the line above the columns and the number or bullet before each row.
fn without_headings(block: &[Line], stated: Option<Size>) -> Vec<&str> {
    let mut drawn: Vec<&str> = block.iter().filter_map(Line::row).map(|row| row.drawn.as_str()).collect();
    let width = stated.map_or(drawn.len() - 1, Size::columns);
    let top = cells_of(drawn[0]);
    // A Markdown table must have a header, which people leave blank or use for the first row.
    let below_top = block.iter().skip_while(|line| line.row().is_none()).nth(1);
    let is_header = below_top.is_some_and(|line| matches!(line.kind, Kind::Rule)) && is_blank(&top);
    let is_heading =
        if is_header { top.len() == width } else { is_count(&written(&top)) && written(&top).len() == width };
    let is_spare = stated.is_none_or(|size| drawn.len() > size.rows());
    let body = &drawn[usize::from(is_heading && is_spare)..];

    let (labels, rest): (Vec<String>, Vec<&str>) = body.iter().map(|row| first_word_and_rest(row)).unzip();
    let split = |rows: &[&str]| rows.iter().map(|row| cells_of(row)).collect::<Rows>();
    // A dash before each row is a list's bullet, unless dashes are also the empty cells.
    let is_bullet = |mark: &str| labels.iter().all(|label| label == mark) && !rest.concat().contains(mark);
    if (is_count(&labels) || ["-", "*", "•"].into_iter().any(is_bullet)) && fits(&split(&rest), stated) {
        return rest;
    }
    if fits(&split(body), stated) {
        drawn = body.to_vec();
    }
    drawn
}

fn first_word_and_rest(row: &str) -> (String, &str) {
    let row = row.trim_start_matches([' ', '|']);
    let (word, rest) = row.split_at(row.find(SEPARATORS).unwrap_or(row.len()));
    (bare(word).to_owned(), without_joints(rest, word, ""))
}

/// Drops the blank rows and columns that spreadsheets add, where they cannot be the board's.
/// `are_ends_cells` is for bars and tabs, which are not written after a row's last cell by habit.
fn unpadded(mut rows: Rows, stated: Option<Size>, are_ends_cells: bool) -> Result<Rows, Message> {
    let used: Rows = rows.iter().filter(|row| !is_blank(row)).cloned().collect();
    // Where empty cells have a mark of their own, blanks around the board are only padding.
    let marked: Rows = used.iter().map(|row| written(row)).collect();
    let is_like_first =
        |row: &Vec<String>| row.iter().map(String::is_empty).eq(used[0].iter().map(String::is_empty));
    if has_marks(&rows) && fits(&marked, stated) && (!fits(&rows, stated) || used.iter().all(is_like_first)) {
        return Ok(marked);
    }
    if fits(&rows, stated) {
        return Ok(rows);
    }
    if fits(&used, stated) && rows.windows(used.len()).any(|together| together == used) {
        return Ok(used);
    }
    let height = rows.len();
    if rows.iter().all(|row| row.len() < height) && used.len() < height {
        return Err(message!("position-blank-rows"));
    }
    let width = stated.map_or(height, Size::columns);
    if rows.iter().all(|row| row.len() == width + 1 && row[width].is_empty()) {
        // A comma after each row looks like a blank column in a board that has lost a row.
        let is_in_doubt = are_ends_cells || height < 4 || rows.iter().all(|row| row[0].is_empty());
        if is_in_doubt && stated.is_none() {
            return Err(message!("position-trimmed", side = height));
        }
        rows.iter_mut().for_each(|row| row.truncate(width));
    }
    Ok(rows)
}

/// Whether `rows` have the stated size, or else are square.
fn fits(rows: &Rows, stated: Option<Size>) -> bool {
    let (height, width) = stated.map_or((rows.len(), rows.len()), |size| (size.rows(), size.columns()));
    height > 1 && rows.len() == height && rows.iter().all(|row| row.len() == width)
}

fn has_marks(rows: &Rows) -> bool {
    rows.iter().flatten().any(|word| !word.is_empty() && is_empty_mark(word))
}

fn written(row: &[String]) -> Vec<String> {
    row.iter().filter(|word| !word.is_empty()).cloned().collect()
}

pub(super) fn is_blank(row: &[String]) -> bool {
    row.iter().all(String::is_empty)
}
