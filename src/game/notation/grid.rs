//! Making a square of what was typed, where there is only one way to do it.

use super::numbers::is_empty_mark;
use crate::message::{Message, message};

type Rows = Vec<Vec<String>>;

/// Folds a flat list into rows, and drops the blank rows and columns that spreadsheets add.
pub(super) fn squared(mut rows: Rows) -> Result<Rows, Message> {
    let is_blank = |row: &Vec<String>| row.iter().all(String::is_empty);
    if rows.len() == 1 || (rows.len() > 1 && rows.iter().all(|row| row.len() == 1)) {
        return folded(rows.concat());
    }
    // Where empty cells have a mark of their own, blanks around the board are only padding.
    let has_marks = rows.iter().flatten().any(|word| !word.is_empty() && is_empty_mark(word));
    if has_marks {
        let written = |row: &Vec<String>| row.iter().filter(|word| !word.is_empty()).cloned().collect();
        let unpadded: Rows = rows.iter().filter(|row| !is_blank(row)).map(written).collect();
        if is_square(&unpadded) {
            return Ok(unpadded);
        }
    }
    if is_square(&rows) {
        return Ok(rows);
    }
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    if rows.iter().all(|row| row.len() == rows.len() + 1 && row[rows.len()].is_empty()) {
        // Each row ends with a separator.
        for row in &mut rows {
            row.pop();
        }
    } else if rows.len() > width && rows.iter().any(is_blank) {
        rows.retain(|row| !is_blank(row));
        if rows.len() < width {
            return Err(message!("position-blank-rows"));
        }
    }
    Ok(rows)
}

/// Sixteen values in a row are a 4×4 board.
pub(super) fn folded(mut words: Vec<String>) -> Result<Rows, Message> {
    let is_square_number = |count: usize| count.isqrt().pow(2) == count;
    if !is_square_number(words.len()) && words.last().is_some_and(String::is_empty) {
        words.pop();
    }
    if words.is_empty() || !is_square_number(words.len()) {
        return Err(message!("position-count", found = words.len()));
    }
    Ok(words.chunks(words.len().isqrt()).map(<[String]>::to_vec).collect())
}

fn is_square(rows: &Rows) -> bool {
    rows.iter().all(|row| row.len() == rows.len())
}
