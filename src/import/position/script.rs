//! Finds JSON in a text: all of it, or an object in a line of script or a console's output.

use serde_json::{Deserializer, Value};

use super::code::is_code;
use super::{Position, json};
use crate::message::{Message, message};

/// Braces that open no JSON, after which a text is not searched for more.
const MOST_FALSE_STARTS: usize = 32;

/// The position that the JSON in `text` holds, and the rest of the text.
///
/// A list of numbers among other words is left in, to be read as any other rows are.
pub(super) fn take_json(text: &str) -> Result<(Option<Position>, String), Message> {
    let trimmed = text.trim().trim_matches('\'');
    let is_bracketed_code = is_code(trimmed.trim_matches(['[', ']', ' ']));
    match serde_json::from_str(trimmed) {
        Ok(Value::String(inner)) => return take_json(&inner),
        Ok(list @ Value::Array(_)) if !is_bracketed_code => return Ok((json::read(&list)?, String::new())),
        _ => {}
    }
    let (mut found, mut rest, mut copied, mut searched) = (None, String::new(), 0, 0);
    let mut false_starts = 0;
    while let Some(start) = next_start(text, searched).filter(|_| false_starts < MOST_FALSE_STARTS) {
        match value_at(&text[start..]) {
            Ok((value, length)) => {
                searched = start + length;
                if let Some(position) = json::read(&value)? {
                    found = Some(position.merged(found)?);
                    rest += &text[copied..start];
                    rest += " JSON ";
                    copied = searched;
                }
            }
            // What is left of broken JSON could read as some other board.
            Err(error) if is_meant_as_json(&text[start..]) => {
                let line = text[..start].matches('\n').count() + error.line();
                let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
                let column = error.column() + if error.line() == 1 { start - line_start } else { 0 };
                return Err(message!("position-json", line = line, column = column));
            }
            Err(_) => {
                false_starts += 1;
                searched = start + text[start..].find('{').unwrap_or(0) + 1;
            }
        }
    }
    Ok((found, rest + &text[copied..]))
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
    let mut open_lists = Vec::new();
    for (at, bracket) in text[lead..brace].match_indices(['[', ']']) {
        if bracket == "[" { open_lists.push(lead + at) } else { _ = open_lists.pop() }
    }
    Some(open_lists.first().copied().unwrap_or(brace))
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
        Err(error) => {
            let literal = as_json(text).and_then(|(json, length)| Some((json.parse().ok()?, length)));
            literal.ok_or(error)
        }
    }
}

/// Rewrites the object that `text` starts with from JavaScript's or Python's spelling, with bare
/// keys, single quotes, comments and `None`. Also gives its length in `text`.
fn as_json(text: &str) -> Option<(String, usize)> {
    let (mut json, mut rest, mut depth) = (String::new(), text, 0_usize);
    loop {
        let letter = rest.chars().next()?;
        let mut length = letter.len_utf8();
        match letter {
            '{' | '[' => {
                depth += 1;
                json.push(letter);
            }
            '}' | ']' => {
                depth = depth.checked_sub(1)?;
                json.truncate(json.trim_end_matches(',').len());
                json.push(letter);
            }
            '"' | '\'' | '“' => {
                let string;
                (string, length) = string_at(rest)?;
                json += &Value::String(string).to_string();
            }
            '/' | '#' => length = rest.find('\n')?,
            _ if letter.is_alphabetic() || letter == '_' => {
                length = rest.find(|letter: char| !letter.is_alphanumeric() && letter != '_')?;
                let (word, after) = rest.split_at(length);
                match word {
                    "None" | "null" | "undefined" => json += "null",
                    // A console prints an object's class before it.
                    _ if after.trim_start().starts_with('{') => {}
                    _ => json += &format!("\"{word}\""),
                }
            }
            // Numbers with only a space between them must not become one.
            _ if letter.is_whitespace() && !json.ends_with(|last: char| last.is_ascii_digit()) => {}
            _ if letter.is_whitespace() => json.push(' '),
            _ => json.push(letter),
        }
        rest = &rest[length..];
        if depth == 0 {
            return Some((json, text.len() - rest.len()));
        }
    }
}

/// The string that `text` starts with, and its length with its quotes.
fn string_at(text: &str) -> Option<(String, usize)> {
    let mut letters = text.char_indices();
    let quote = letters.next().map(|(_, quote)| if quote == '“' { '”' } else { quote })?;
    let mut string = String::new();
    loop {
        match letters.next()? {
            (at, letter) if letter == quote => return Some((string, at + letter.len_utf8())),
            (_, '\\') => string.push(letters.next().map(|(_, next)| if next == 'n' { '\n' } else { next })?),
            (_, letter) => string.push(letter),
        }
    }
}
