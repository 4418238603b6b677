//! Where in a line the cells of a row are, and where each of them ends.

use std::ops::Range;

use super::numbers::{is_cell, tile};
use super::words::ROW;

pub(super) const OPENING: [char; 3] = ['[', '{', '('];
pub(super) const CLOSING: [char; 3] = [']', '}', ')'];
/// A row is split at the first of these that leaves nothing but cells.
pub(super) const SEPARATORS: [char; 5] = ['|', '\t', ';', ',', ' '];

pub(super) struct Row {
    pub before: String,
    /// The part of the line with the cells, spaced as it was.
    pub drawn: String,
    pub after: String,
    pub cells: Vec<String>,
}

impl Row {
    /// The longest stretch of cells in `line`. Among words, it takes three cells to make a row.
    pub fn find(line: &str) -> Option<Self> {
        let words = cells_of(line);
        // `o o o o` is a row of cells that we cannot read, and must not pass for a title.
        let is_one_mark = words.len() > 3 && words.iter().all(|word| *word == words[0]);
        let is_all_cells = is_one_mark || words.iter().all(|word| is_cell(word));
        let stretch = if is_all_cells { 0..line.len() } else { longest_stretch(line) };
        let (before, after) = (&line[..stretch.start], &line[stretch.end..]);
        let drawn = without_joints(&line[stretch], before, after);
        let has_words = [before, after].iter().any(|margin| !margin.chars().all(is_punctuation));
        let cells = cells_of(drawn);
        let is_row = cells.len() >= if has_words { 3 } else { 1 };
        is_row.then(|| Self { before: before.into(), drawn: drawn.into(), after: after.into(), cells })
    }

    /// Whether it has words before it that do not open a list of rows.
    pub fn has_label(&self) -> bool {
        let opens_list = self.before.replace(' ', "").ends_with("[[") || self.before.ends_with("{{");
        self.before.contains(char::is_alphabetic) && !opens_list
    }

    /// Whether a sentence goes on after it, as in "I keep 8 16 32 in a row".
    pub fn is_in_sentence(&self) -> bool {
        self.after.starts_with(char::is_lowercase) && !self.drawn.ends_with("  ")
    }
}

/// The words of `row`. Where no separator gives only cells, the one that gives the most.
pub(super) fn cells_of(row: &str) -> Vec<String> {
    let row = unframed(row).trim_matches(' ');
    let present = SEPARATORS.into_iter().filter(|&separator| separator == ' ' || row.contains(separator));
    let splits = present.map(|separator| split(row, separator));
    // `max_by_key` takes the last of equals, so this gives a tie to the earlier separator.
    let best = splits.rev().max_by_key(|words| {
        let cells = words.iter().filter(|word| is_cell(word)).count();
        (cells == words.len() && cells > 1, cells)
    });
    best.unwrap_or_default()
}

/// What is between the bars at the two ends of `row`, or else all of it.
pub(super) fn unframed(row: &str) -> &str {
    row.trim_matches(' ').strip_prefix('|').and_then(|inner| inner.strip_suffix('|')).unwrap_or(row)
}

/// A cell without its quotes, padding and emphasis: `**1024**`, `___8` and `16?` are numbers.
pub(super) fn bare(word: &str) -> &str {
    let word = word.trim_matches([' ', '\t', '"', '\'', '=']);
    let number = word.trim_matches(['*', '_', '~', ' ']).trim_end_matches(['?', '!']);
    if number.starts_with(|letter: char| letter.is_ascii_digit()) { number } else { word }
}

/// The separator between a label and the first cell, or the last and a remark, is no blank cell.
pub(super) fn without_joints<'a>(mut stretch: &'a str, before: &str, after: &str) -> &'a str {
    if unframed(stretch) != stretch {
        return stretch;
    }
    if !before.is_empty() && !before.ends_with(OPENING) {
        let joined = stretch.strip_prefix([',', ';', '\t']);
        stretch = joined.or(stretch.trim_start_matches(' ').strip_prefix('|')).unwrap_or(stretch);
    }
    if !after.is_empty() && !after.starts_with(CLOSING) {
        stretch = stretch.trim_end_matches(' ').strip_suffix([',', ';', '\t', '|']).unwrap_or(stretch);
    }
    stretch
}

fn is_punctuation(letter: char) -> bool {
    "[]{}(),;\"' \t".contains(letter)
}

fn split(row: &str, separator: char) -> Vec<String> {
    let mut quoted = false;
    let at_separator = |letter: char| {
        quoted ^= letter == '"';
        !quoted && (letter == separator || (separator == ' ' && letter == '\t'))
    };
    let mut cells = Vec::new();
    for word in row.split(at_separator).filter(|word| separator != ' ' || !word.is_empty()) {
        cells.push(bare(word).to_owned());
        rejoin_last(&mut cells);
    }
    cells
}

/// Joins `2 048` or `2,048` again where a separator cut it. No tile ends in three digits that are
/// a tile themselves, so this never joins two real cells.
fn rejoin_last(cells: &mut Vec<String>) {
    if cells.last().is_none_or(|ending| ending.len() != 3 || tile(ending).is_some()) {
        return;
    }
    // The largest tile has five groups of digits.
    for start in (0..cells.len() - 1).rev().take(4) {
        let joined = cells[start..].concat();
        if !joined.starts_with('0') && joined.parse().is_ok_and(u64::is_power_of_two) {
            cells.splice(start.., [joined]);
            return;
        }
    }
}

/// The part of `line` between two words or brackets that has the most cells.
fn longest_stretch(line: &str) -> Range<usize> {
    let ends_stretch = |letter: char| "[]{}():=".contains(letter);
    let (mut stretches, mut start, mut end) = (Vec::new(), 0, 0);
    let mut is_row_number = false;
    for piece in line.split_inclusive(|letter| SEPARATORS.contains(&letter) || ends_stretch(letter)) {
        let word = piece.trim_end_matches(SEPARATORS).trim_end_matches(ends_stretch);
        if is_row_number || !is_cell(bare(word)) || piece.ends_with([':', '=']) {
            stretches.push(start..end);
            start = end + word.len();
        }
        end += piece.len();
        if piece.ends_with(ends_stretch) {
            stretches.push(start..end - 1);
            start = end;
        }
        is_row_number = ROW.has(&word.trim_matches('*').to_lowercase());
    }
    stretches.push(start..end);
    let count = |place: &Range<usize>| (cells_of(&line[place.clone()]).len(), !place.is_empty());
    stretches.into_iter().rev().max_by_key(count).unwrap_or(0..0)
}
