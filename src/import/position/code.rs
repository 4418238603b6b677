//! A board as one word: a hex digit for each cell's exponent, as in `100234016532a874`.

use super::{Position, stray, tiles};
use crate::game::Size;
use crate::message::{Message, excerpt, message};

/// The position of the code in `line`, if it has one. A code in square brackets runs backwards.
pub(super) fn read(line: &str) -> Result<Option<Position>, Message> {
    let words: Vec<&str> =
        line.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let mut found = None;
    // Among other words, nine digits are likelier to be a number, and sixty-four a checksum.
    for &word in words.iter().filter(|word| words.len() == 1 || (16..64).contains(&word.len())) {
        if word.strip_prefix("0x").is_some_and(is_code) {
            return Err(message!("position-integer", text = excerpt(word)));
        }
        if is_code(word) {
            found = Some(position(word, line)?.merged(found)?);
        }
    }
    Ok(found)
}

pub(super) fn is_code(word: &str) -> bool {
    let is_a_boards_length = Size::SQUARES.iter().any(|size| size.get().pow(2) == word.len());
    is_a_boards_length && word.bytes().all(|digit| digit.is_ascii_hexdigit())
}

fn position(code: &str, line: &str) -> Result<Position, Message> {
    let (before, after) = line.split_once(code).unwrap_or_default();
    let (opens, closes) = (before.trim_end().ends_with('['), after.trim_start().starts_with(']'));
    let may_be_values = code.chars().all(|digit| "0248".contains(digit));
    if opens != closes || may_be_values {
        return Err(stray(code));
    }
    let exponents = code.chars().filter_map(|digit| digit.to_digit(16));
    let mut cells: Vec<_> = exponents.map(|exponent| tiles::of_exponent(exponent as u8)).collect();
    if opens {
        cells.reverse();
    }
    tiles::position(&cells, true)
}
