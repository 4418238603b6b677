//! One cell's word: a number in any of its spellings, or a mark for an empty cell.

use crate::game::Tile;

/// Whether `word` stands for a cell at all, valid or not.
pub(super) fn is_cell(word: &str) -> bool {
    is_empty_mark(word) || !readings(word).is_empty() || word.parse().is_ok_and(f64::is_finite)
}

pub(super) fn is_empty_mark(word: &str) -> bool {
    const WORDS: [&str; 10] = ["x", "null", "none", "nil", "nan", "na", "n/a", "#n/a", "empty", "undefined"];
    word.chars().all(|letter| ".-_*·•□×…⬜⬛\u{fe0f}".contains(letter))
        || WORDS.iter().any(|mark| word.eq_ignore_ascii_case(mark))
        || readings(word).first() == Some(&0)
}

pub(super) fn tile(word: &str) -> Option<Tile> {
    readings(word).into_iter().find_map(Tile::of_value)
}

/// The number, if it is written in full. As a tile `16k` is 16,384, but as a score it is rounded.
pub(super) fn exact(word: &str) -> Option<u64> {
    readings(word).first().copied().filter(|_| shortened(word).is_none())
}

/// Every merge adds a multiple of four. A power of two is far likelier to be a tile.
pub(super) fn looks_like_score(number: u64) -> bool {
    number > 0 && number.is_multiple_of(4) && !number.is_power_of_two()
}

/// The whole numbers that `word` can mean, the likeliest first. `2.000` is 2000 or 2, and only
/// one of any two such readings is a tile. Numbers too large to hold read as `u64::MAX`.
fn readings(word: &str) -> Vec<u64> {
    let word = word.strip_prefix('+').unwrap_or(word);
    if let Some(number) = digits(word) {
        return vec![number];
    }
    if !word.starts_with(|letter: char| letter.is_ascii_digit()) {
        return Vec::new();
    }
    let without_zero_fraction = word
        .rsplit_once(['.', ','])
        .filter(|(_, fraction)| fraction.bytes().all(|digit| digit == b'0'))
        .and_then(|(whole, _)| grouped(whole));
    [grouped(word), without_zero_fraction, power(word), shortened(word), scientific(word)]
        .into_iter()
        .flatten()
        .collect()
}

fn digits(word: &str) -> Option<u64> {
    if word.is_empty() || !word.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some(word.parse().unwrap_or(u64::MAX))
}

/// `1024`, `1,024`, `1.024`, `1 024`, `1'024`, and `1,31,072` as written in India.
fn grouped(word: &str) -> Option<u64> {
    let groups: Vec<&str> = word.split([',', '.', ' ', '\'', '_']).collect();
    let well_grouped = match groups[..] {
        [first, ref middle @ .., last] => {
            (1..=3).contains(&first.len())
                && middle.iter().all(|group| (2..=3).contains(&group.len()))
                && last.len() == 3
        }
        _ => true,
    };
    if well_grouped { digits(&groups.concat()) } else { None }
}

/// `2^11` and `2**11`.
fn power(word: &str) -> Option<u64> {
    let exponent = digits(word.strip_prefix("2^").or(word.strip_prefix("2**"))?)?;
    Some(if exponent < 64 { 1 << exponent } else { u64::MAX })
}

/// `16k` and `1M`, as small tiles show them.
fn shortened(word: &str) -> Option<u64> {
    let thousands = "kmgt".find(word.chars().last()?.to_ascii_lowercase())? + 1;
    let count = digits(&word[..word.len() - 1]).filter(|count| count.is_power_of_two())?;
    Some(count.saturating_mul(1 << (10 * thousands)))
}

/// `1.024E+03`.
fn scientific(word: &str) -> Option<u64> {
    if !word.contains(['e', 'E']) {
        return None;
    }
    let value: f64 = word.replace(',', ".").parse().ok()?;
    (value >= 0.0 && value.fract() == 0.0).then_some(value as u64)
}
