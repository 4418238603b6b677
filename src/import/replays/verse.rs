//! The two forms of 2048verse's replays. 2048league writes the old one too.

use super::{Recording, Replay};
use crate::game::Cell;
use crate::game::Direction::{Down, Left, Right, Up};
use crate::message::{Message, message};

pub const OLD_MAGIC: &str = "replay";
/// The old form's digits from 95 up. Those below are ASCII, from the space on.
pub const OLD_DIGITS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";
/// A move took `base + step × count` milliseconds, on one of eight scales.
pub const SCALES: [(u64, u64); 8] = [
    (0, 1),
    (256, 3),
    (1024, 12),
    (4096, 48),
    (16_384, 192),
    (65_536, 768),
    (266_734, 3072),
    (1_053_166, 12_288),
];
const STARTING_TILES: usize = 2;

pub fn has_heading(text: &str) -> bool {
    heading(text).is_some()
}

/// The rows, the columns, and all that follows `ROWSxCOLUMNS-MODE_`.
fn heading(text: &str) -> Option<(usize, usize, &str)> {
    let (heading, records) = text.split_once('_').filter(|(heading, _)| !heading.contains('\n'))?;
    let (rows, columns) = heading.split_once('-')?.0.split_once('x')?;
    Some((rows.parse().ok()?, columns.parse().ok()?, records))
}

pub fn from_text(text: &str) -> Result<Replay, Message> {
    let (rows, columns, records) = heading(text).ok_or(message!("replay-start"))?;
    let mut recording = Recording::new(rows, columns)?;
    // White space is no digit, so it can only be an editor's.
    let mut letters = records.chars().filter(|letter| !letter.is_whitespace()).peekable();
    let mut placed = 0;
    while letters.peek().is_some() {
        let mut record = 0;
        for _ in 0..3 {
            let letter = letters.next().ok_or_else(|| recording.error(message!("replay-cut-short")))?;
            record = record << 7 | digit(letter).ok_or_else(|| unknown_letter(&recording, letter))?;
        }
        let bits = |first: u32, count: u32| (record >> first & ((1 << count) - 1)) as usize;
        let (cell, exponent) = (Cell { row: bits(7, 3), col: bits(4, 3) }, bits(2, 2) as u8 + 1);
        if placed < STARTING_TILES {
            placed += 1;
            recording.place(cell, exponent)?;
            continue;
        }
        let (scale, count) = (bits(10, 3), bits(13, 8) as u64);
        let is_unknown = (scale, count) == (7, 255);
        let milliseconds = if is_unknown { 0 } else { SCALES[scale].0 + SCALES[scale].1 * count };
        recording.play([Up, Down, Left, Right][bits(0, 2)], cell, exponent, milliseconds)?;
    }
    recording.finish()
}

fn digit(letter: char) -> Option<u32> {
    let from = |first: char, value: u32| Some(u32::from(letter) - u32::from(first) + value);
    match letter {
        '0'..='9' => from('0', 0),
        'a'..='z' => from('a', 10),
        'A'..='Z' => from('A', 36),
        'À'..='ÿ' => from('À', 62),
        '¤' => Some(126),
        '¾' => Some(127),
        _ => None,
    }
}

/// The separator and the size may be missing, and their letters are digits too. So where the usual
/// reading is no game, the others are tried.
pub fn from_old_form(text: &str) -> Result<Replay, Message> {
    let rest = &text[OLD_MAGIC.len()..];
    let mut readings = Vec::new();
    for rest in rest.strip_prefix(['_', ':']).into_iter().chain([rest]) {
        if let [rows @ b'0'..=b'9', b'x', columns @ b'0'..=b'9', ..] = rest.as_bytes() {
            readings.push((usize::from(rows - b'0'), usize::from(columns - b'0'), &rest[3..]));
        }
        readings.push((4, 4, rest));
    }
    let mut replays = readings.into_iter().map(|(rows, columns, events)| old_events(rows, columns, events));
    let usual = replays.next().unwrap_or(Err(message!("replay-start")));
    usual.or_else(|cause| {
        replays.flatten().find(|replay| replay.turns.len() >= ENOUGH_TO_BE_SURE).ok_or(cause)
    })
}

/// So many moves are not legal by chance.
const ENOUGH_TO_BE_SURE: usize = 8;

fn old_events(rows: usize, columns: usize, events: &str) -> Result<Replay, Message> {
    let mut recording = Recording::new(rows, columns)?;
    let events: String = events.chars().filter(|letter| !matches!(letter, '\r' | '\n' | '\t')).collect();
    let before_last_spaces = events.trim_end().chars().count();
    for (number, letter) in events.chars().enumerate() {
        let value = match letter {
            ' '..='~' => Some(letter as usize - usize::from(b' ')),
            _ => OLD_DIGITS.chars().position(|digit| digit == letter).map(|place| 95 + place),
        };
        let value = value.ok_or_else(|| unknown_letter(&recording, letter))?;
        let (cell, exponent) = (Cell { row: value & 3, col: value >> 2 & 3 }, (value >> 4 & 1) as u8 + 1);
        if number < STARTING_TILES {
            recording.place(cell, exponent)?;
        } else if let Err(cause) = recording.play([Up, Right, Down, Left][value >> 5], cell, exponent, 0) {
            // A space is a move, but one at the very end that cannot be played is an editor's.
            if number >= before_last_spaces {
                break;
            }
            return Err(cause);
        }
    }
    recording.finish()
}

fn unknown_letter(recording: &Recording, letter: char) -> Message {
    recording.error(message!("replay-letter", letter = letter.to_string()))
}
