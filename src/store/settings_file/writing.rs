//! A change as an edit of the file's text: one value is replaced, or one line is added.

use toml_edit::{Array, Value};

use super::lines::{Entry, Lines, line_spans};
use super::{names, parse};
use crate::action::Action;
use crate::message::Message;
use crate::settings::{COMMANDS, Change, KeyChange, Keymap};

pub fn changed(text: &str, change: Change) -> Result<String, Message> {
    let mut draft = Draft(text.to_owned());
    match change {
        Change::Theme(theme) => draft.set("theme", theme.name())?,
        Change::Animation(animation) => draft.set("animation", animation.name())?,
        Change::AnimationOfSystem => draft.set("animation", "system")?,
        Change::Language(code) => draft.set("language", code.unwrap_or("system"))?,
        Change::Coach(coach) => draft.set("coach", coach.name())?,
        Change::WarnOfBlunders(warns) => draft.set("warn-me", warns)?,
        Change::Volume(volume) => {
            draft.set("volume", i64::from(volume))?;
            draft.set("muted", false)?;
        }
        Change::Muted(is_muted) => draft.set("muted", is_muted)?,
        Change::Trackpad(swipes) => draft.set("trackpad", swipes.name())?,
        Change::Keys(change) => draft.change_keys(change)?,
        Change::Window(window) => {
            draft.set("width", i64::from(window.size.0))?;
            draft.set("height", i64::from(window.size.1))?;
            draft.set("maximized", window.maximized)?;
        }
    }
    Ok(draft.0)
}

/// The file's text, while it is being changed.
struct Draft(String);

impl Draft {
    fn change_keys(&mut self, change: KeyChange) -> Result<(), Message> {
        let (lines, old, defaults) = (Lines::of(&self.0)?, parse(&self.0).0.keys, Keymap::default());
        let mut wanted = old.clone();
        wanted.apply(change);
        for (name, action, _) in COMMANDS {
            let differs_from = |other: &Keymap| !wanted.chords(action).eq(other.chords(action));
            let must_write = match last_entry(&lines, name) {
                Some(_) => differs_from(&old) || change == KeyChange::RestoreDefaults,
                None => differs_from(&old) && differs_from(&defaults),
            };
            if must_write {
                self.set_keys(name, action, &wanted)?;
            }
        }
        // A key that has come free returns to a command that had lost it in a clash, and perhaps from
        // that one to another. Each round settles at least one of them.
        for _ in COMMANDS {
            let read = parse(&self.0).0.keys;
            if read == wanted {
                break;
            }
            for (name, action, _) in COMMANDS {
                if !read.chords(action).eq(wanted.chords(action)) {
                    self.set_keys(name, action, &wanted)?;
                }
            }
        }
        Ok(())
    }

    fn set_keys(&mut self, name: &str, action: Action, keymap: &Keymap) -> Result<(), Message> {
        self.set(name, keymap.chords(action).map(|chord| chord.written()).collect::<Array>())
    }

    fn set(&mut self, name: &str, value: impl Into<Value>) -> Result<(), Message> {
        let (lines, value) = (Lines::of(&self.0)?, value.into().to_string());
        if let Some(entry) = last_entry(&lines, name) {
            self.0.replace_range(entry.value_span.clone(), &value);
            return Ok(());
        }
        let entry = format!("{name} = {value}");
        match names::table_of(name) {
            Some(table) => self.add_to_table(&lines, table, &entry),
            None => self.add_at_the_top(&lines, name, &entry),
        }
        Ok(())
    }

    /// Before any heading, so that the file stays good TOML.
    fn add_at_the_top(&mut self, lines: &Lines, name: &str, entry: &str) {
        let top = &self.0[..lines.headings.first().map_or(self.0.len(), |heading| heading.span.start)];
        let mut spans = line_spans(top);
        let example = spans.iter().find(|&span| top[span.clone()].starts_with(&format!("# {name} =")));
        let last_entry = lines.entries.iter().rfind(|entry| entry.heading.is_none());
        if let Some(end) = example.map(|span| span.end).or(last_entry.map(|entry| entry.end)) {
            return self.add_line_after(end, entry);
        }
        if lines.headings.is_empty() {
            return self.add_last_line(entry);
        }
        // The comments just above the first heading are about it, and stay with it.
        let mut start = spans.pop().map_or(0, |span| span.start);
        while let Some(comment) = spans.pop_if(|span| top[span.clone()].starts_with('#')) {
            start = comment.start;
        }
        self.0.insert_str(start, &format!("{entry}{}", self.line_break()));
    }

    /// In whichever of TOML's three ways the file already writes that table.
    fn add_to_table(&mut self, lines: &Lines, table: &str, entry: &str) {
        if let Some(heading) = lines.headings.iter().rfind(|heading| names::is_same(table, &heading.name)) {
            let is_under_it = |other: &&Entry| other.heading.as_ref() == Some(&heading.name);
            let last_end = lines.entries.iter().rfind(is_under_it).map_or(0, |last| last.end);
            return self.add_line_after(last_end.max(heading.span.end), entry);
        }
        let names_table = |other: &&Entry| {
            other.heading.is_none() && matches!(&other.tables[..], [only] if names::is_same(table, only))
        };
        match lines.entries.iter().rfind(names_table) {
            Some(last) if last.is_in_braces => self.0.insert_str(last.value_span.end, &format!(", {entry}")),
            Some(last) => self.add_line_after(last.end, &format!("{table}.{entry}")),
            None => {
                if !self.0.is_empty() {
                    self.add_last_line("");
                }
                self.add_last_line(&format!("[{table}]"));
                self.add_last_line(entry);
            }
        }
    }

    fn add_line_after(&mut self, end_of_line: usize, line: &str) {
        self.0.insert_str(end_of_line, &format!("{}{line}", self.line_break()));
    }

    fn add_last_line(&mut self, line: &str) {
        let line_break = self.line_break();
        if !self.0.is_empty() && !self.0.ends_with(['\n', '\r']) {
            self.0.push_str(line_break);
        }
        self.0.push_str(line);
        self.0.push_str(line_break);
    }

    fn line_break(&self) -> &'static str {
        ["\r\n", "\n", "\r"].into_iter().find(|line_break| self.0.contains(line_break)).unwrap_or("\n")
    }
}

/// The line that decides this setting.
fn last_entry<'a>(lines: &'a Lines, name: &str) -> Option<&'a Entry> {
    lines.entries.iter().rfind(|entry| names::setting_of(entry) == Some(name))
}
