//! The names that the file may use. No two settings share one, so each is known wherever it stands:
//! a line that someone adds at the end works under any of our headings.

use crate::settings::COMMANDS;

pub const WINDOW: &str = "window";
pub const KEYS: &str = "keys";
pub const TABLES: [&str; 2] = [WINDOW, KEYS];
/// Players' files have it, and it no longer means anything.
pub const RETIRED: &str = "glass-offered";
const OTHER_THAN_COMMANDS: [&str; 12] = [
    "theme",
    "animation",
    "language",
    "coach",
    "warn-me",
    "hide-clock",
    "volume",
    "muted",
    "trackpad",
    "width",
    "height",
    "maximized",
];

pub fn all() -> impl Iterator<Item = &'static str> {
    OTHER_THAN_COMMANDS.into_iter().chain(COMMANDS.map(|(name, ..)| name)).chain(TABLES)
}

pub fn is_table(written: &str) -> bool {
    TABLES.iter().any(|table| is_same(table, written))
}

/// `new-game`, `New_Game` and `newgame` are one name.
pub fn is_same(name: &str, written: &str) -> bool {
    letters(name) == letters(written)
}

pub fn nearest(written: &str, names: impl IntoIterator<Item = &'static str>) -> &'static str {
    let likeness = |name: &str| strsim::jaro_winkler(&letters(name), &letters(written));
    names.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or_default()
}

fn letters(name: &str) -> String {
    name.replace(['-', '_', ' '], "").to_lowercase()
}
