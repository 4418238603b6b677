//! The names that the file may use. No two settings share one, so each is known wherever it stands:
//! a line that someone adds at the end works under any of our headings.

use super::lines::Entry;
use crate::settings::COMMANDS;

pub const WINDOW: &str = "window";
pub const KEYS: &str = "keys";
pub const TABLES: [&str; 2] = [WINDOW, KEYS];
const AT_THE_TOP: [&str; 9] =
    ["theme", "glass-offered", "animation", "language", "coach", "warn-me", "volume", "muted", "trackpad"];
const IN_WINDOW: [&str; 3] = ["width", "height", "maximized"];

/// The setting that `entry` gives a value to, by its proper name.
pub fn setting_of(entry: &Entry) -> Option<&'static str> {
    if !entry.heading.iter().chain(&entry.tables).all(|table| is_table(table)) {
        return None;
    }
    match settings().find(|name| is_same(name, &entry.name))? {
        // The command takes a key, so whoever writes `mute = true` means the other one.
        "mute" if entry.value.yes_or_no().is_some() => Some("muted"),
        name => Some(name),
    }
}

/// The table that a setting belongs in.
pub fn table_of(setting: &str) -> Option<&'static str> {
    if AT_THE_TOP.contains(&setting) {
        None
    } else if IN_WINDOW.contains(&setting) {
        Some(WINDOW)
    } else {
        Some(KEYS)
    }
}

pub fn is_table(written: &str) -> bool {
    TABLES.iter().any(|table| is_same(table, written))
}

/// `new-game`, `New_Game` and `newgame` are one name.
pub fn is_same(name: &str, written: &str) -> bool {
    letters(name) == letters(written)
}

pub fn settings() -> impl Iterator<Item = &'static str> {
    AT_THE_TOP.into_iter().chain(IN_WINDOW).chain(COMMANDS.map(|(name, ..)| name))
}

pub fn nearest(written: &str, names: impl IntoIterator<Item = &'static str>) -> &'static str {
    let likeness = |name: &str| strsim::jaro_winkler(&letters(name), &letters(written));
    names.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or_default()
}

fn letters(name: &str) -> String {
    name.replace(['-', '_', ' '], "").to_lowercase()
}
