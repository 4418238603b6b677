//! A change as an edit of the file: one statement gets a new value, or one line is added.

use toml_edit::{Array, DocumentMut, Item, Value};

use super::names::{self, KEYS, WINDOW};
use super::reading::{read, setting_of};
use super::statements::{Kind, Statement, split};
use crate::message::Message;
use crate::settings::{Animation, COMMANDS, Change, Chord, KeyChange};

/// The file's text, while it is being changed.
struct Draft {
    text: String,
    /// For new lines.
    line_end: &'static str,
}

pub fn changed(text: &str, change: Change) -> Result<String, Message> {
    let line_end = ["\r\n", "\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n");
    let mut draft = Draft { text: text.to_owned(), line_end };
    match change {
        Change::Theme(theme) => draft.set(None, "theme", theme.name())?,
        Change::Animation(animation) => {
            draft.set(None, "animation", animation.map_or("system", Animation::name))?
        }
        Change::Language(code) => draft.set(None, "language", code.unwrap_or("system"))?,
        Change::Coach(coach) => draft.set(None, "coach", coach.name())?,
        Change::WarnOfBlunders(warns) => draft.set(None, "warn-me", warns)?,
        Change::HideClock(hides) => draft.set(None, "hide-clock", hides)?,
        Change::Volume(volume) => {
            draft.set(None, "volume", i64::from(volume))?;
            draft.set(None, "muted", false)?;
        }
        Change::Muted(is_muted) => draft.set(None, "muted", is_muted)?,
        Change::Trackpad(swipes) => draft.set(None, "trackpad", swipes.name())?,
        Change::Keys(change) => draft.change_keys(change)?,
        Change::Maximized(maximized) => draft.set(Some(WINDOW), "maximized", maximized)?,
        Change::Window(window) => {
            draft.set(Some(WINDOW), "width", i64::from(window.size.0))?;
            draft.set(Some(WINDOW), "height", i64::from(window.size.1))?;
            draft.set(Some(WINDOW), "maximized", window.maximized)?;
        }
    }
    Ok(draft.text)
}

impl Draft {
    fn change_keys(&mut self, change: KeyChange) -> Result<(), Message> {
        let mut wanted = read(&self.text)?.0.keys;
        wanted.apply(change);
        let list = |action| wanted.chords(action).map(Chord::written).collect::<Array>();
        if change == KeyChange::RestoreDefaults {
            for (name, action, _) in COMMANDS {
                self.replace(name, list(action).into())?;
            }
        }
        // A key that has come free returns to a command that had lost it in a clash, and perhaps from
        // that one to another. Each round settles at least one of them.
        for _ in COMMANDS {
            let found = read(&self.text)?.0.keys;
            if found == wanted {
                break;
            }
            for (name, action, _) in COMMANDS {
                if !found.chords(action).eq(wanted.chords(action)) {
                    self.set(Some(KEYS), name, list(action))?;
                }
            }
        }
        Ok(())
    }

    fn set(&mut self, table: Option<&str>, name: &str, value: impl Into<Value>) -> Result<(), Message> {
        let value = value.into();
        if !self.replace(name, value.clone())? {
            self.text = self.with_new_entry(table, name, value)?;
        }
        Ok(())
    }

    /// Gives `value` to the last entry for `setting`, and returns whether there is one.
    fn replace(&mut self, setting: &str, mut value: Value) -> Result<bool, Message> {
        let statements = split(&self.text)?;
        for (index, statement) in statements.iter().enumerate().rev() {
            let entry = statement.entries().into_iter().rfind(|entry| setting_of(entry) == Some(setting));
            let Some(entry) = entry else { continue };
            // The decor holds the comment at the end of the line.
            *value.decor_mut() = entry.item.as_value().map(Value::decor).cloned().unwrap_or_default();
            self.text = self.with_edit(&statements, index, |document| match entry.table {
                Some(table) => document[table][entry.name] = Item::Value(value),
                None => document[entry.name] = Item::Value(value),
            });
            return Ok(true);
        }
        Ok(false)
    }

    /// The entry goes where TOML wants it, in whichever way the file already writes its table.
    fn with_new_entry(&self, table: Option<&str>, name: &str, value: Value) -> Result<String, Message> {
        let (statements, end) = (split(&self.text)?, self.line_end);
        let is_table = |written: Option<&str>| match (table, written) {
            (Some(table), Some(written)) => names::is_same(table, written),
            _ => table == written,
        };
        let is_neighbour =
            |other: &Statement| is_table(other.heading) && !matches!(other.kind, Kind::Comment);
        let line = format!("{name} = {value}{end}");
        if let Some(index) = statements.iter().rposition(is_neighbour) {
            return Ok(self.with_lines(&statements, index + 1, &line));
        }
        let Some(table) = table else { return Ok(self.with_lines(&statements, 0, &line)) };
        for (index, statement) in statements.iter().enumerate().rev() {
            if let Some(written) = statement.entries().first().and_then(|entry| entry.table)
                && is_table(Some(written))
            {
                let add = |document: &mut DocumentMut| {
                    document[written][name] = Item::Value(value);
                    // Tidying the commas would drop any comments between the braces.
                    if let Some(braces) = document[written].as_inline_table_mut()
                        && !statement.text.contains('#')
                    {
                        braces.fmt();
                    }
                };
                return Ok(self.with_edit(&statements, index, add));
            }
        }
        let gap = if statements.is_empty() { "" } else { end };
        Ok(self.with_lines(&statements, statements.len(), &format!("{gap}[{table}]{end}{line}")))
    }

    fn with_edit(
        &self,
        statements: &[Statement],
        index: usize,
        edit: impl FnOnce(&mut DocumentMut),
    ) -> String {
        let mut text = joined(&statements[..index]);
        if let Statement { kind: Kind::Toml(document), text: old, .. } = &statements[index] {
            let mut document = document.clone();
            edit(&mut document);
            text += &document.to_string().trim_end_matches('\n').replace('\n', self.line_end);
            let its_own_line_end = &old[old.trim_end_matches(['\r', '\n']).len()..];
            text += its_own_line_end;
        }
        text + &joined(&statements[index + 1..])
    }

    fn with_lines(&self, statements: &[Statement], index: usize, lines: &str) -> String {
        let mut text = joined(&statements[..index]);
        if !text.is_empty() && !text.ends_with(['\r', '\n']) {
            text += self.line_end;
        }
        text + lines + &joined(&statements[index..])
    }
}

fn joined(statements: &[Statement]) -> String {
    statements.iter().map(|statement| statement.text).collect()
}
