//! Finds JSON in a text: all of it, or an object in a line of script or a console's output.

use serde_json::{Deserializer, Value};

use super::Position;
use super::json::Contents;
use super::remarks::size_in;
use crate::message::{Message, message};

/// Braces that open no JSON, after which a text is not searched for more.
const MOST_FALSE_STARTS: usize = 32;
/// `json5` has no limit on nesting, and would run out of stack. The web game's 8×8 has 140.
const MOST_BRACKETS: usize = 300;

/// The boards in the JSON in `text`, and the text with that JSON's plain fields in its place.
///
/// A list of numbers is left in, to be read as any other rows are.
pub(super) fn take_json(text: &str) -> Result<(Vec<Position>, String), Message> {
    let (mut boards, mut rest, mut copied, mut searched) = (Vec::new(), String::new(), 0, 0);
    let mut false_starts = 0;
    let stated = text.lines().find_map(size_in);
    while let Some(start) = next_start(text, searched).filter(|_| false_starts < MOST_FALSE_STARTS) {
        match value_at(&text[start..]) {
            Ok((value, length)) => {
                let mut contents = Contents { stated, ..Contents::default() };
                contents.add("", &value, 0)?;
                boards.extend(contents.boards);
                rest += &format!("{}JSON\n{}JSON ", &text[copied..start], contents.remarks);
                (copied, searched) = (start + length, start + length);
            }
            // What is left of broken JSON could read as some other board.
            Err(error) if is_meant_as_json(&text[start..]) => {
                let line = text[..start].matches('\n').count() + error.line();
                return Err(message!("position-json", line = line));
            }
            Err(_) => {
                false_starts += 1;
                searched = start + text[start..].find('{').unwrap_or(0) + 1;
            }
        }
    }
    Ok((boards, rest + &text[copied..]))
}

/// The next object, from the start of the lists or the string that it is the first thing in.
fn next_start(text: &str, from: usize) -> Option<usize> {
    let brace = from + text[from..].find('{')?;
    let before = &text[from..brace];
    if before.ends_with('"') && text[brace..].starts_with("{\\\"") {
        return Some(brace - 1);
    }
    // The web game's cells can begin with empty ones.
    let is_in_list = |letter: char| letter.is_whitespace() || "[],nul".contains(letter);
    let lead = from + before.trim_end_matches(is_in_list).len();
    Some(text[lead..brace].find('[').map_or(brace, |bracket| lead + bracket))
}

fn is_meant_as_json(text: &str) -> bool {
    let inside = text.split_once('{').map_or("", |(_, inside)| inside.trim_start());
    let after_key = inside.strip_prefix('"').and_then(|key| key.split_once('"')).map(|(_, after)| after);
    let is_web_game = ["grid:", "position:", "\\\""].iter().any(|start| inside.starts_with(start));
    is_web_game || after_key.is_some_and(|after| after.trim_start().starts_with(':'))
}

/// The value that `text` starts with, and its length.
fn value_at(text: &str) -> Result<(Value, usize), serde_json::Error> {
    let mut values = Deserializer::from_str(text).into_iter();
    match values.next().unwrap_or(Ok(Value::Null)) {
        Ok(value) => Ok((value, values.byte_offset())),
        Err(error) => literal_at(text).ok_or(error),
    }
}

/// As [`value_at`], in JavaScript's or Python's spelling.
fn literal_at(text: &str) -> Option<(Value, usize)> {
    const WORDS: [(&str, &str); 4] =
        [("None", "null"), ("undefined", "null"), ("True", "true"), ("False", "false")];
    let mut depth = 0;
    let (end, _) =
        text.match_indices(['{', '[', '}', ']']).take(2 * MOST_BRACKETS).find(|(_, bracket)| {
            depth += if "{[".contains(bracket) { 1 } else { -1 };
            depth == 0
        })?;
    let literal = WORDS.iter().fold(text[..=end].to_owned(), |text, (word, json)| text.replace(word, json));
    Some((json5::from_str(&literal).ok()?, end + 1))
}
