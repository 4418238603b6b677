//! A board as one word: a hex digit for each cell's exponent, as in `100234016532a874`.

use super::{Position, stray, tiles};
use crate::game::Size;
use crate::message::{Message, excerpt, message};

/// The positions of the codes in `line`.
pub(super) fn read(line: &str, stated: Option<Size>) -> Result<Vec<Position>, Message> {
    let line = &line.replace("[ ", "[").replace(" ]", "]");
    let words = line.split(|letter: char| !letter.is_alphanumeric() && !"[]".contains(letter));
    // Among other words, nine digits are likelier to be a number, and sixty-four a checksum.
    let is_alone = is_code(line);
    let codes = words.filter(|word| is_code(word) && (is_alone || (16..64).contains(&word.len())));
    codes.map(|code| position(code, stated)).collect()
}

/// Whether `text` is a code and nothing else, but for quotes and brackets.
pub(super) fn is_code(text: &str) -> bool {
    let word = text.trim().trim_matches(['[', ']', '"', '\'']).trim_start_matches("0x");
    let is_a_boards_length = Size::SQUARES.iter().any(|size| size.cell_count() == word.len());
    is_a_boards_length && word.bytes().all(|digit| digit.is_ascii_hexdigit())
}

/// A code in square brackets runs backwards.
fn position(word: &str, stated: Option<Size>) -> Result<Position, Message> {
    let backwards = word.strip_prefix('[').and_then(|word| word.strip_suffix(']'));
    let code = backwards.unwrap_or(word);
    if code.starts_with("0x") {
        return Err(message!("position-integer", text = excerpt(code)));
    }
    let may_be_values = code.chars().all(|digit| "0248".contains(digit));
    if may_be_values || code.contains(['[', ']']) {
        return Err(stray(code));
    }
    let value = |exponent: u32| if exponent == 0 { String::new() } else { (1 << exponent).to_string() };
    let mut cells: Vec<String> = code.chars().filter_map(|digit| digit.to_digit(16)).map(value).collect();
    if backwards.is_some() {
        cells.reverse();
    }
    Ok(Position { from_exponents: true, ..tiles::read(&tiles::folded(&cells, stated)?, stated)? })
}
