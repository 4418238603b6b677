//! Where the games, the settings, shared pictures and backups live on this computer.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::folder::{Folder, open_regular_file};
use super::save_folder::SaveFolder;
use crate::import;
use crate::library::Wish;
use crate::message::{Message, message};
use crate::saved::FileName;
use crate::store::{SettingsFile, Store};

#[derive(Clone, Debug)]
pub struct Places {
    pub data: PathBuf,
    /// The folder of `settings.toml`.
    config: PathBuf,
    pub pictures: SaveFolder,
    pub backups: SaveFolder,
}

impl Places {
    /// Everything inside `chosen`, or else in the platform's usual folders.
    pub fn find(chosen: Option<&Path>) -> Option<Self> {
        let (data, config) = match chosen {
            Some(folder) => (folder.to_owned(), folder.to_owned()),
            None => (dirs::data_dir()?.join("glass2048"), dirs::config_dir()?.join("glass2048")),
        };
        let folder = |theirs: fn() -> Option<PathBuf>, ours: &str, extension: &'static str| SaveFolder {
            theirs: if chosen.is_none() { theirs } else { || None },
            ours: data.join(ours),
            extension,
        };
        let pictures = folder(dirs::picture_dir, "pictures", "png");
        let backups = folder(dirs::download_dir, "backups", "json");
        Some(Self { data, config, pictures, backups })
    }

    /// Nothing is written until the store is told to. `entropy` seeds the games to come.
    pub fn open_store(&self, entropy: u64) -> Store {
        Store::open(Arc::new(Folder::new(self.data.clone())), self.settings_file(), entropy)
    }

    pub fn settings_file(&self) -> SettingsFile {
        SettingsFile::new(Arc::new(Folder::new(self.config.clone())))
    }

    pub fn path_of(&self, name: &FileName) -> PathBuf {
        self.data.join(FileName::FOLDER).join(format!("{}{}", name.as_str(), FileName::EXTENSION))
    }

    /// The saved game that `path` names, if it is one of the data folder's own.
    pub fn own_game(&self, path: &Path) -> Option<FileName> {
        let path = path.canonicalize().ok()?;
        if path.parent()? != self.data.join(FileName::FOLDER).canonicalize().ok()? {
            return None;
        }
        FileName::parse(path.file_name()?.to_str()?.strip_suffix(FileName::EXTENSION)?)
    }

    /// What a file that was dropped on the window asks for.
    pub fn wish_for_dropped(&self, path: &Path) -> Result<Wish, Message> {
        match self.own_game(path) {
            Some(name) => Ok(Wish::Resume(name)),
            None => read_file(path, open_regular_file(path), Wish::of_file),
        }
    }
}

/// `opened` is the file at `path`, with its length. A problem names the path.
pub fn read_file<T>(
    path: &Path,
    opened: std::io::Result<(std::fs::File, u64)>,
    parse: impl FnOnce(&[u8]) -> Result<T, Message>,
) -> Result<T, Message> {
    let opened = opened.map_err(|error| message!("file-unreadable", cause = error));
    let bytes = opened.and_then(|(file, length)| import::read_within_limit(file, length));
    bytes
        .and_then(|bytes| parse(&bytes))
        .map_err(|cause| message!("file-problem", path = path, cause = cause))
}
