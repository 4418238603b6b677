//! Positions in JSON: lists of rows, our own `show --json`, and the web game's `gameState`.

use serde_json::Value;

use super::{Position, board_from, grid, score_from, seed_from};
use crate::message::{Message, message};

/// `None` if the text is not meant as JSON.
pub(super) fn parse(text: &str) -> Option<Result<Position, Message>> {
    // Code fences and comments are blanked, not dropped, so that errors keep their line numbers.
    let is_wrapping = |line: &str| ["```", "//", "#"].iter().any(|mark| line.trim_start().starts_with(mark));
    let text =
        text.lines().map(|line| if is_wrapping(line) { "" } else { line }).collect::<Vec<_>>().join("\n");
    // A browser's console puts single quotes around a string.
    let text = text.trim().trim_matches('\'');
    match serde_json::from_str(text) {
        Ok(Value::String(inner)) => Some(Position::parse(&inner)),
        Ok(value @ (Value::Array(_) | Value::Object(_))) => Some(position(&value)),
        Err(error) if text.starts_with('{') && text.contains('"') => {
            Some(Err(message!("position-json", line = error.line(), column = error.column())))
        }
        _ => None,
    }
}

fn position(value: &Value) -> Result<Position, Message> {
    match field(value, "gameState") {
        Some(Value::String(inner)) => return Position::parse(inner),
        Some(state) => return position(state),
        None => {}
    }
    let grid = field(value, "grid");
    let board = if let Some(columns) = grid.and_then(|grid| field(grid, "cells")) {
        board_from(&transposed(rows(columns)?))?
    } else if let Some(Value::String(text)) = field(value, "board") {
        Position::parse(text)?.board
    } else {
        let list = field(value, "board").or(grid).unwrap_or(value);
        board_from(&rows(list)?)?
    };
    let score = field(value, "score").map(|score| score_from(&word(score))).transpose()?;
    let seed = field(value, "seed").map(|seed| seed_from(&word(seed))).transpose()?;
    Ok(Position { board, score, seed })
}

fn field<'a>(value: &'a Value, name: &str) -> Option<&'a Value> {
    let named = value.as_object()?.iter().find(|(key, _)| key.trim().eq_ignore_ascii_case(name));
    named.map(|(_, value)| value).filter(|value| !value.is_null())
}

fn rows(value: &Value) -> Result<Vec<Vec<String>>, Message> {
    let items = value.as_array().ok_or(message!("position-missing"))?;
    if !items.iter().any(Value::is_array) {
        return grid::folded(items.iter().map(word).collect());
    }
    let row =
        |item: &Value| item.as_array().map_or_else(|| vec![word(item)], |row| row.iter().map(word).collect());
    Ok(items.iter().map(row).collect())
}

/// The web game's inner arrays are columns. A short one leaves its rows short, to be reported.
fn transposed(columns: Vec<Vec<String>>) -> Vec<Vec<String>> {
    let height = columns.iter().map(Vec::len).max().unwrap_or(0).min(16);
    (0..height).map(|row| columns.iter().filter_map(|column| column.get(row).cloned()).collect()).collect()
}

fn word(value: &Value) -> String {
    match field(value, "value").unwrap_or(value) {
        Value::String(text) => text.trim().to_owned(),
        other => other.to_string(),
    }
}
