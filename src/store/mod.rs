//! Files: saved games, records, settings, and other people's positions. The store reads and writes;
//! which game is in progress is for `library` to decide. docs/files.md has the formats.

mod catalog;
mod checked_lines;
mod disk;
mod fields;
mod fingerprint;
mod folder;
pub mod format;
mod game_file;
mod game_store;
pub mod import;
mod pictures;
mod practice_files;
mod practice_lines;
mod progress_file;
mod settings_file;
#[cfg(test)]
mod tests;

pub use disk::replace_file;
pub use folder::{DataFolder, Places};
pub use game_store::{GameStore, SlowRead};
pub use pictures::PictureFolder;
pub use practice_files::PracticeFiles;
pub use settings_file::SettingsFile;
