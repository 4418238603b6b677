//! What the keys mean in the editor, and where they take its cursor.

use super::draft::{Draft, NewTile};
use super::{Editor, EditorCommand};
use crate::app::screen::KeyUse;
use crate::game::{Cell, Direction, Size};
use crate::message::message;
use crate::settings::{Key, KeyPress, Keymap, Modifiers};

impl Editor {
    /// `None` leaves the key to the command that it is bound to.
    pub(super) fn meaning_of(&self, press: KeyPress, keys: &Keymap) -> Option<EditorCommand> {
        if self.is_following { self.key_in_following(press, keys) } else { self.key_in_setting_up(press) }
    }

    fn key_in_setting_up(&self, press: KeyPress) -> Option<EditorCommand> {
        if let Some(digit) = press.digit() {
            return (!press.is_repeat).then_some(EditorCommand::Type(digit));
        }
        Some(match press.key? {
            Key::Arrow(direction) => EditorCommand::Walk(direction),
            Key::Enter | Key::Space => EditorCommand::NextCell,
            Key::Backspace if !self.typed.is_empty() => EditorCommand::RubOutDigit,
            // A Backspace that is held to rub out digits stops short of the tile under them.
            Key::Backspace | Key::Delete if !press.is_repeat => EditorCommand::SetTile(None),
            Key::Backspace => EditorCommand::RubOutDigit,
            // On many keyboards, plus is the equals key with Shift.
            Key::PageUp | Key::Character('+' | '=') => EditorCommand::Double(1),
            Key::PageDown | Key::Character('-') => EditorCommand::Double(-1),
            _ => return None,
        })
    }

    fn key_in_following(&self, press: KeyPress, keys: &Keymap) -> Option<EditorCommand> {
        let (draft, key) = (self.drafts.current(), press.key?);
        if let Key::Arrow(direction) = key {
            // The arrow that made the move may still be held, and must not carry the cursor off.
            return (self.awaits_tile() && !press.is_repeat).then_some(EditorCommand::Walk(direction));
        }
        if let Some(value) = press.digit().and_then(|digit| digit.to_digit(10)) {
            let cell = if let NewTile::At(placed) = draft.new_tile { placed } else { self.cursor };
            return Some(EditorCommand::PlaceNewTile(cell, value.into()));
        }
        let value = if press.modifiers.shift { 4 } else { 2 };
        let letter = match key {
            _ if !self.awaits_tile() => return None,
            Key::Enter | Key::Space => return Some(EditorCommand::PlaceNewTile(self.cursor, value)),
            Key::Character(letter) if letter.is_ascii() => letter,
            // Where a layout types no Latin letters, the key's place stands for one.
            _ => press.position?,
        };
        let (cell, _) = lettered_cells(&draft, keys).into_iter().find(|&(_, known)| known == letter)?;
        Some(EditorCommand::PlaceNewTile(cell, value))
    }
}

/// What Help says of the keys that [`Editor::key_in_setting_up`] takes.
pub fn help_for_setting_up() -> Vec<KeyUse> {
    vec![
        KeyUse::fixed(message!("help-pick-cell"), &Direction::ALL.map(Key::Arrow)),
        KeyUse::fixed(message!("help-type-tile"), &['2', '4', '8'].map(Key::Character)),
        KeyUse::fixed(message!("help-next-cell"), &[Key::Space]),
        KeyUse::fixed(message!("editor-double"), &[Key::Character('+')]),
        KeyUse::fixed(message!("editor-halve"), &[Key::Character('-')]),
        KeyUse::fixed(message!("editor-empty-cell"), &[Key::Character('0'), Key::Delete, Key::Backspace]),
    ]
}

/// A letter for each empty cell, so that one key places the new tile. Letters that are bound to a
/// command are left out, and on a large board they may run out.
pub fn lettered_cells(draft: &Draft, keys: &Keymap) -> Vec<(Cell, char)> {
    let is_free = |&letter: &char| {
        let (key, position) = (Some(Key::Character(letter)), Some(letter));
        keys.action(&KeyPress { key, position, modifiers: Modifiers::default(), is_repeat: false }).is_none()
    };
    draft.empty_cells().zip(('a'..='z').filter(is_free)).collect()
}

/// The nearest of `cells` that lies that way.
pub fn cell_toward(from: Cell, direction: Direction, cells: impl Iterator<Item = Cell>) -> Option<Cell> {
    let aside_and_ahead = |to: Cell| {
        let (rows, columns) = (to.row.abs_diff(from.row), to.col.abs_diff(from.col));
        match direction {
            Direction::Left => (to.col < from.col).then_some((rows, columns)),
            Direction::Right => (to.col > from.col).then_some((rows, columns)),
            Direction::Up => (to.row < from.row).then_some((columns, rows)),
            Direction::Down => (to.row > from.row).then_some((columns, rows)),
        }
    };
    // The next row or column comes first, so that no cell is stepped over for good.
    let ranked = cells.filter_map(|cell| aside_and_ahead(cell).map(|(aside, ahead)| ((ahead, aside), cell)));
    ranked.min_by_key(|&(rank, _)| rank).map(|(_, cell)| cell)
}

/// In reading order, and from the last cell round to the first.
pub fn cell_after(cell: Cell, size: Size) -> Cell {
    let next = (cell.row * size.columns() + cell.col + 1) % size.cell_count();
    Cell { row: next / size.columns(), col: next % size.columns() }
}
