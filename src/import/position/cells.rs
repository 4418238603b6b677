//! Where the cells of one row begin and end.

use super::numbers::is_cell;
use crate::game::Tile;

pub(super) const SEPARATORS: [char; 5] = ['|', '\t', ';', ',', ' '];

/// Splits at the separator that makes the most sense of the row.
pub(super) fn cells_of(row: &str) -> Vec<String> {
    let row = unframed(row).trim_matches(' ');
    let present = SEPARATORS.into_iter().filter(|&separator| separator == ' ' || row.contains(separator));
    let mut splits: Vec<Vec<String>> = present.map(|separator| split(row, separator)).collect();
    // A label with a bar after it, as in `1 | 2 0 0 4`.
    if let Some((label, rest)) = row.split_once('|')
        && !label.trim().is_empty()
    {
        splits.push([vec![bare(label).to_owned()], split(rest.trim_end_matches('|'), ' ')].concat());
    }
    // Quotes around the whole row, and not around its cells.
    if row.contains('"') && !splits.iter().any(|cells| sense(cells).0) {
        return cells_of(&row.replace('"', ""));
    }
    // `max_by_key` takes the last of equals, so this gives a tie to the earlier separator.
    splits.into_iter().rev().max_by_key(|cells| sense(cells)).unwrap_or_default()
}

/// What is between the bars at the two ends of `row`, or else all of it.
pub(super) fn unframed(row: &str) -> &str {
    row.trim_matches(' ').strip_prefix('|').and_then(|inner| inner.strip_suffix('|')).unwrap_or(row)
}

/// A cell without its quotes, padding and emphasis: `**1024**`, `___8` and `16?` are numbers.
pub(super) fn bare(word: &str) -> &str {
    let word = word.trim_matches([' ', '\t', '"', '\'', '=']);
    let number = word.trim_matches(['*', '_', '~', ' ']).trim_end_matches(['?', '!']);
    let number = if number.starts_with("..") { number.trim_start_matches('.') } else { number };
    if number.starts_with(|letter: char| letter.is_ascii_digit()) { number } else { word }
}

/// Whether the split gives several cells and nothing else, and how many cells it gives.
fn sense(cells: &[String]) -> (bool, usize) {
    let good = cells.iter().filter(|word| is_cell(word)).count();
    (good == cells.len() && good > 1, good)
}

fn split(row: &str, separator: char) -> Vec<String> {
    let mut quoted = false;
    let at_separator = |letter: char| {
        quoted ^= letter == '"';
        !quoted && (letter == separator || (separator == ' ' && letter == '\t'))
    };
    let words = row.split(at_separator).filter(|word| separator != ' ' || !word.is_empty());
    rejoined(words.map(|word| bare(word).to_owned()).collect())
}

/// Joins `2 048` or `2,048` again where a separator cut it.
fn rejoined(words: Vec<String>) -> Vec<String> {
    let mut cells: Vec<String> = Vec::new();
    for word in words {
        match tile_ending_in(&cells, &word) {
            Some((start, tile)) => {
                cells.truncate(start);
                cells.push(tile);
            }
            None => cells.push(word),
        }
    }
    cells
}

/// The tile that the last few of `cells` make with `ending`, and the index of the first of them.
/// No tile ends in three digits that are a tile themselves, so this never joins two real cells.
fn tile_ending_in(cells: &[String], ending: &str) -> Option<(usize, String)> {
    let is_tile = |word: &str| word.parse().ok().and_then(Tile::new).is_some();
    if ending.len() != 3 || is_tile(ending) {
        return None;
    }
    // The largest tile has five groups of digits.
    for start in (0..cells.len()).rev().take(4) {
        let joined = cells[start..].concat() + ending;
        if is_tile(&joined) && joined.len() > 3 && !joined.starts_with('0') {
            return Some((start, joined));
        }
    }
    None
}
