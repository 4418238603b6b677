//! Files: saved games, records, settings, and other people's positions. docs/files.md has
//! the formats.

mod catalog;
mod fields;
mod folder;
pub mod format;
pub mod import;
mod journal;
mod records;
mod saver;
mod settings_file;
#[cfg(test)]
mod tests;

pub use folder::{DataFolder, Found, Kept, Places, Wanted, replace_file};
pub use records::Records;
pub use saver::Saver;
pub use settings_file::SettingsFile;
