//! Positions in JSON: lists of rows, our own `show --json`, and the saves of games on the web.

use serde_json::Value;

use super::words::{ANOTHER, COLUMN, names_score};
use super::{Position, Rows, by_columns, in_our_own_form, tiles};
use crate::game::Size;
use crate::message::{Message, excerpt, message};

/// What a field that holds the board is called, the likeliest first.
const BOARD_NAMES: [&str; 6] = ["board", "grid", "cells", "tiles", "matrix", "rows"];
/// How far down a board is looked for. Strings can hold JSON, so the parser's limit is not enough.
const DEEPEST: usize = 12;

/// What some JSON holds.
#[derive(Default)]
pub(super) struct Contents {
    /// The size that the text around it gives.
    pub stated: Option<Size>,
    pub boards: Vec<Position>,
    /// A line such as `bestScore: 20164` for each plain field, to be read as any remark is.
    pub remarks: String,
}

impl Contents {
    /// Adds `value`, which lies `depth` levels down.
    pub fn add(&mut self, name: &str, value: &Value, depth: usize) -> Result<(), Message> {
        match value {
            _ if depth > DEEPEST || ANOTHER.is_in(name) => {}
            Value::Object(_) if names_score(name) => self.remarks += &format!("{name}: {value}\n"),
            Value::Object(_) => self.add_object(value, depth)?,
            Value::Array(items) if is_square(items) || cells(items).any(|cell| place(cell).is_some()) => {
                self.boards.push(in_list(items, self.stated)?);
            }
            Value::Array(items) => {
                let mut games = items.iter().filter(|item| item.is_object());
                games.try_for_each(|game| self.add("", game, depth + 1))?;
            }
            // Browsers store JSON as a string.
            Value::String(text) if text.starts_with(['{', '[']) => {
                self.add(name, &text.parse().unwrap_or_default(), depth + 1)?;
            }
            Value::String(text) if BOARD_NAMES.contains(&name) => self.remarks += &format!("JSON\n{text}\n"),
            Value::Number(_) | Value::String(_) if !word(value).contains(char::is_whitespace) => {
                self.remarks += &format!("{name}: {}\n", word(value));
            }
            _ => {}
        }
        Ok(())
    }

    fn add_object(&mut self, object: &Value, depth: usize) -> Result<(), Message> {
        let stated = stated_size(object).or(self.stated);
        let mut named = BOARD_NAMES.iter().filter_map(|name| in_field(object, name, stated));
        let likeliest = named.next().transpose()?;
        // Beside a board, a field such as `tiles` can be anything but a different board.
        self.boards.extend(likeliest.into_iter().chain(named.flatten()));
        for (name, value) in object.as_object().into_iter().flatten() {
            let is_done = BOARD_NAMES.contains(&name.to_lowercase().as_str()) || value.is_array();
            if speaks_of_columns(name, value) {
                return Err(by_columns(name));
            } else if likeliest.is_none() || !is_done {
                self.add(name, value, depth + 1)?;
            }
        }
        Ok(())
    }
}

/// `None` if the field is missing, or is no board, as the number in `"rows": 2` is not.
fn in_field(object: &Value, name: &str, stated: Option<Size>) -> Option<Result<Position, Message>> {
    let value = field(object, name)?;
    match (value, field(value, "cells")) {
        (_, Some(Value::Array(columns))) if name == "grid" => Some(web_game(columns)),
        (Value::Array(items), _) => Some(in_list(items, stated)),
        (Value::String(text), _) => in_our_own_form(text),
        _ => None,
    }
}

/// `"columns": [[…]]`, `"transposed": true` or `"order": "column-major"`.
fn speaks_of_columns(name: &str, value: &Value) -> bool {
    match value {
        Value::Array(items) => COLUMN.is_in(name) && items.iter().any(Value::is_array),
        Value::Bool(true) | Value::Object(_) => COLUMN.is_in(name),
        Value::String(text) => !text.contains([' ', '{']) && COLUMN.is_in(text),
        _ => false,
    }
}

fn stated_size(object: &Value) -> Option<Size> {
    match number(object, &["rows"]).zip(number(object, &["columns", "cols"])) {
        Some((rows, columns)) => Size::of(rows, columns),
        None => Size::from_word(&word(field(object, "size")?)),
    }
}

/// Its inner lists are columns. A short one leaves its rows short, to be reported.
fn web_game(columns: &[Value]) -> Result<Position, Message> {
    if cells(columns).any(|cell| place(cell).is_some()) {
        return in_list(columns, None);
    }
    let columns = rows(columns, None)?;
    let height = columns.iter().map(Vec::len).max().unwrap_or(0).min(16);
    let row = |row: usize| columns.iter().filter_map(|column| column.get(row).cloned()).collect();
    tiles::read(&(0..height).map(row).collect(), None)
}

fn in_list(items: &[Value], stated: Option<Size>) -> Result<Position, Message> {
    if !cells(items).any(|cell| place(cell).is_some()) {
        return tiles::read(&rows(items, stated)?, stated);
    }
    // Tiles that say where they are may be listed in any order, and without the empty cells.
    let is_empty = |cell: &Value| cell.is_null() || word(cell) == "0";
    let has_every_cell = items.iter().any(Value::is_array) || items.len() == 16 || cells(items).any(is_empty);
    // With no 0 among the places, it is unclear whether they count from 0 or from 1.
    let counts_from_zero = cells(items).filter_map(place).any(|(row, column)| row == 0 || column == 0);
    let size = match stated {
        Some(size) if counts_from_zero || has_every_cell => size,
        None if has_every_cell => tiles::read(&rows(items, None)?, None)?.board.size(),
        _ => return Err(message!("position-blank-cells")),
    };
    let mut rows = vec![vec![String::new(); size.columns()]; size.rows()];
    for tile in cells(items).filter(|cell| !is_empty(cell)) {
        let cell = place(tile).and_then(|(row, column)| rows.get_mut(row)?.get_mut(column));
        let cell = cell.filter(|cell| cell.is_empty());
        *cell.ok_or_else(|| message!("position-place", value = excerpt(&word(tile))))? = word(tile);
    }
    tiles::read(&rows, stated)
}

/// The row and column that a tile gives as its own.
fn place(tile: &Value) -> Option<(usize, usize)> {
    match field(tile, "position").or(field(tile, "pos")).unwrap_or(tile) {
        // Games disagree on the order of a pair, so it is a place that no board has.
        Value::Array(_) | Value::Number(_) if tile.is_object() => Some((usize::MAX, usize::MAX)),
        holder => number(holder, &["y", "row", "r"]).zip(number(holder, &["x", "col", "column", "c"])),
    }
}

fn rows(items: &[Value], stated: Option<Size>) -> Result<Rows, Message> {
    if !items.iter().any(Value::is_array) {
        return tiles::folded(&items.iter().map(word).collect::<Vec<_>>(), stated);
    }
    Ok(items.iter().map(|row| cells(std::slice::from_ref(row)).map(word).collect()).collect())
}

/// The items of a list, or of the lists in it.
fn cells(items: &[Value]) -> impl Iterator<Item = &Value> {
    items.iter().flat_map(|item| item.as_array().map_or(std::slice::from_ref(item), Vec::as_slice))
}

fn is_square(rows: &[Value]) -> bool {
    rows.len() > 2 && rows.iter().all(|row| row.as_array().is_some_and(|row| row.len() == rows.len()))
}

fn field<'a>(value: &'a Value, name: &str) -> Option<&'a Value> {
    let named = value.as_object()?.iter().find(|(key, _)| key.trim().eq_ignore_ascii_case(name));
    named.map(|(_, value)| value).filter(|value| !value.is_null())
}

/// The field with one of `names`. What is no whole number is too large for any board.
fn number(object: &Value, names: &[&str]) -> Option<usize> {
    let number = names.iter().find_map(|name| field(object, name))?;
    Some(word(number).trim_end_matches(".0").parse().unwrap_or(usize::MAX))
}

/// A cell or a field as text. A tile can be an object with its value in it.
fn word(value: &Value) -> String {
    match ["value", "val", "number"].iter().find_map(|name| field(value, name)).unwrap_or(value) {
        Value::String(text) => text.trim().to_owned(),
        other => other.to_string(),
    }
}
