//! Positions in JSON: lists of rows, our own `show --json`, and the saves of games on the web.

use serde_json::Value;

use super::numbers::exact;
use super::remarks::{check_for_score, is_name_of_another, is_name_of_score};
use super::{Position, Rows, grid, only, score_from, seed_from, tiles};
use crate::game::Size;
use crate::message::{Message, excerpt, message};

/// What a field that holds the board is called, the likeliest first.
const BOARD_NAMES: [&str; 8] = ["board", "grid", "cells", "tiles", "matrix", "rows", "gameState", "state"];

/// `None` if `value` has no board in it.
pub(super) fn read(value: &Value) -> Result<Option<Position>, Message> {
    match value {
        Value::Object(_) => in_object(value),
        Value::Array(items) if items.iter().any(holds_a_board) => one_among(items.iter()),
        Value::Array(items) => in_list(items, None).map(Some),
        // Browsers store JSON as a string.
        Value::String(text) if text.trim_start().starts_with(['{', '[']) => Position::parse(text).map(Some),
        _ => Ok(None),
    }
}

fn in_object(object: &Value) -> Result<Option<Position>, Message> {
    let size = field(object, "size").and_then(|size| exact(&word(size)));
    let named = BOARD_NAMES.iter().filter_map(|name| Some((*name, field(object, name)?)));
    let mut found: Option<Position> = None;
    for (name, value) in named {
        let position = match (value, field(value, "cells")) {
            (_, Some(Value::Array(columns))) if name == "grid" => web_game(columns).map(Some),
            (Value::Array(items), _) if !items.iter().any(holds_a_board) => in_list(items, size).map(Some),
            (Value::String(text), _) if name == "board" || name == "grid" => Position::parse(text).map(Some),
            _ => read(value),
        };
        // Beside a board, a field such as `tiles` can be anything but a different board.
        let position = if found.is_some() { position.ok().flatten() } else { position? };
        found = position.map(|position| position.merged(found)).transpose()?.or(found);
    }
    if found.is_none() {
        let is_candidate = |(name, value): &(&str, &Value)| match value {
            Value::Array(items) => !name.to_lowercase().contains("col") && is_nested_square(items),
            Value::String(text) => text.starts_with('{'),
            _ => true,
        };
        found = one_among(present_fields(object).filter(is_candidate).map(|(_, value)| value))?;
    }
    let Some(position) = found else { return Ok(None) };
    let seed = field(object, "seed").map(|seed| seed_from(&word(seed))).transpose()?;
    let position = position.with(score_in(object)?, seed)?;
    if position.score.is_none() {
        for (name, number) in present_fields(object).filter(|(_, value)| value.is_number()) {
            check_for_score(&format!("{name}: {number}"), &position.board)?;
        }
    }
    Ok(Some(position))
}

fn one_among<'a>(values: impl Iterator<Item = &'a Value>) -> Result<Option<Position>, Message> {
    let mut found = None;
    for value in values {
        if let Some(position) = read(value)? {
            found = Some(position.merged(found)?);
        }
    }
    Ok(found)
}

/// The object's own score, or else that of an object in it, such as `stats`.
fn score_in(object: &Value) -> Result<Option<u64>, Message> {
    let mut scores = Vec::new();
    for (_, value) in present_fields(object).filter(|(name, _)| is_name_of_score(name)) {
        let current = field(value, "current").unwrap_or(value);
        scores.push(score_from(&word(current))?);
    }
    if scores.is_empty() {
        for (_, value) in present_fields(object) {
            scores.extend(score_in(value)?);
        }
    }
    only(scores, message!("position-two-scores"))
}

/// Its inner lists are columns. A short one leaves its rows short, to be reported.
fn web_game(columns: &[Value]) -> Result<Position, Message> {
    if cells(columns).any(|cell| place(cell).is_some()) {
        return in_list(columns, None);
    }
    let columns = rows(columns)?;
    let height = columns.iter().map(Vec::len).max().unwrap_or(0).min(16);
    let row = |row: usize| columns.iter().filter_map(|column| column.get(row).cloned()).collect();
    tiles::read(&(0..height).map(row).collect())
}

fn in_list(items: &[Value], size: Option<u64>) -> Result<Position, Message> {
    if !cells(items).any(|cell| place(cell).is_some()) {
        return tiles::read(&rows(items)?);
    }
    // Tiles that say where they are may be listed in any order, and without the empty cells.
    let count = cells(items).count();
    let is_nested = items.iter().any(Value::is_array);
    let has_empty_cells = cells(items).any(|cell| cell.is_null() || word(cell) == "0");
    let is_complete = is_nested || has_empty_cells || (count >= 16 && size.is_none());
    let size = if is_complete {
        let listed = rows(items)?;
        if !grid::is_square(&listed) {
            return tiles::read(&listed);
        }
        listed.len()
    } else {
        // With no 0 among the places, it is unclear whether they count from 0 or from 1.
        let counts_from_zero = cells(items).filter_map(place).any(|(row, column)| row == 0 || column == 0);
        size.filter(|_| counts_from_zero).ok_or(message!("position-blank-cells"))? as usize
    };
    let size = Size::new(size).ok_or(message!("position-size", size = size))?.get();
    let mut rows = vec![vec![String::new(); size]; size];
    for tile in cells(items).filter(|cell| !cell.is_null() && word(cell) != "0") {
        let cell = place(tile).and_then(|(row, column)| rows.get_mut(row)?.get_mut(column));
        let cell = cell.filter(|cell| cell.is_empty());
        *cell.ok_or_else(|| message!("position-place", value = excerpt(&word(tile))))? = word(tile);
    }
    tiles::read(&rows)
}

/// The row and column that a tile gives as its own.
fn place(tile: &Value) -> Option<(usize, usize)> {
    let holder = field(tile, "position").or(field(tile, "pos")).unwrap_or(tile);
    let number = |names: &[&str]| {
        let number = names.iter().find_map(|name| field(holder, name))?;
        Some(exact(&word(number)).and_then(|number| number.try_into().ok()).unwrap_or(usize::MAX))
    };
    match holder {
        // Games disagree on the order of a pair, so it is a place that no board has.
        Value::Array(_) | Value::Number(_) if tile.is_object() => Some((usize::MAX, usize::MAX)),
        _ => number(&["y", "row", "r"]).zip(number(&["x", "col", "column", "c"])),
    }
}

fn rows(items: &[Value]) -> Result<Rows, Message> {
    if !items.iter().any(Value::is_array) {
        return grid::folded(items.iter().map(word).collect());
    }
    Ok(items.iter().map(|row| cells(std::slice::from_ref(row)).map(word).collect()).collect())
}

/// The items of a list, or of the lists in it.
fn cells(items: &[Value]) -> impl Iterator<Item = &Value> {
    items.iter().flat_map(|item| item.as_array().map_or(std::slice::from_ref(item), Vec::as_slice))
}

/// Whether an item of a list is a whole board or game, and not a row or a tile.
fn holds_a_board(item: &Value) -> bool {
    match item {
        Value::Array(rows) => rows.iter().any(Value::is_array),
        Value::Object(_) => value_of(item).is_none() && place(item).is_none(),
        _ => false,
    }
}

fn is_nested_square(items: &[Value]) -> bool {
    items.len() >= 3 && items.iter().all(|row| row.as_array().is_some_and(|row| row.len() == items.len()))
}

/// The fields that are about this game as it stands, and not a best or an earlier one.
fn present_fields(object: &Value) -> impl Iterator<Item = (&str, &Value)> {
    let fields = object.as_object().into_iter().flatten().map(|(name, value)| (name.as_str(), value));
    fields.filter(|(name, value)| !value.is_null() && !is_name_of_another(name))
}

fn field<'a>(value: &'a Value, name: &str) -> Option<&'a Value> {
    let named = value.as_object()?.iter().find(|(key, _)| key.trim().eq_ignore_ascii_case(name));
    named.map(|(_, value)| value).filter(|value| !value.is_null())
}

fn value_of(tile: &Value) -> Option<&Value> {
    ["value", "val", "number"].iter().find_map(|name| field(tile, name))
}

fn word(value: &Value) -> String {
    match value_of(value).unwrap_or(value) {
        Value::String(text) => text.trim().to_owned(),
        other => other.to_string(),
    }
}
