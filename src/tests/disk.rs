//! A data folder as a test sees it, and a disk that can be made to fill up or fail.

use std::any::Any;
use std::io::{self, ErrorKind};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::library::{Catalog, Library, Records, Wish};
use crate::message::Message;
use crate::saved::{FileName, Now, SavedGame, format};
use crate::shell::Folder;
use crate::storage::{Stamp, Storage};
use crate::store::{SettingsFile, Store};

pub const NOW: Now =
    Now { seconds: 0.0, unix_ms: 1_798_192_800_000, date: jiff::civil::date(2026, 12, 25).at(10, 0, 0, 0) };

/// Each of its methods reads the folder afresh, as another start of the program would.
#[derive(Clone)]
pub struct Disk {
    pub root: PathBuf,
    is_full: Arc<AtomicBool>,
    fails_to_read: Arc<AtomicBool>,
}

impl Disk {
    pub fn at(root: &Path) -> Self {
        Self { root: root.into(), is_full: Arc::default(), fails_to_read: Arc::default() }
    }

    /// It holds for what [`Self::storage`] has given out.
    pub fn set_full(&self, is_full: bool) {
        self.is_full.store(is_full, Ordering::Relaxed);
    }

    pub fn set_failing_to_read(&self, fails: bool) {
        self.fails_to_read.store(fails, Ordering::Relaxed);
    }

    pub fn storage(&self) -> Arc<dyn Storage> {
        Arc::new(Fallible {
            folder: Folder::new(self.root.clone()),
            is_full: self.is_full.clone(),
            fails_to_read: self.fails_to_read.clone(),
        })
    }

    pub fn store(&self, entropy: u64) -> Store {
        Store::open(self.storage(), SettingsFile::new(self.storage()), entropy)
    }

    pub fn library(&self) -> Library {
        self.store(0).library
    }

    pub fn catalog(&self) -> Catalog {
        self.library().catalog()
    }

    pub fn records(&self) -> Records {
        self.library().records().clone()
    }

    pub fn path_of(&self, name: &FileName) -> PathBuf {
        self.root.join(name.in_storage())
    }

    pub fn game_files(&self) -> usize {
        self.root.join(FileName::FOLDER).read_dir().map_or(0, Iterator::count)
    }

    /// As far as it can be read.
    pub fn load(&self, name: &FileName) -> Option<SavedGame> {
        Some(format::parse(&std::fs::read_to_string(self.path_of(name)).ok()?, 1).ok()?.game)
    }

    /// What the next launch would resume, and what it would warn of.
    pub fn resumed(&self) -> (FileName, SavedGame, Vec<Message>) {
        let mut library = self.library();
        library.grant(Wish::LastPlayed, NOW);
        let problems = library.take_problems();
        let name = library.name_on_board();
        (name.clone(), self.load(name).or(library.game().cloned()).unwrap(), problems)
    }
}

struct Fallible {
    folder: Folder,
    is_full: Arc<AtomicBool>,
    fails_to_read: Arc<AtomicBool>,
}

impl Fallible {
    fn room(&self) -> io::Result<()> {
        if self.is_full.load(Ordering::Relaxed) { Err(ErrorKind::StorageFull.into()) } else { Ok(()) }
    }
}

impl Storage for Fallible {
    fn list(&self, folder: &str) -> Vec<(String, Stamp)> {
        self.folder.list(folder)
    }

    fn stamp(&self, name: &str) -> io::Result<Stamp> {
        self.folder.stamp(name)
    }

    fn read(&self, name: &str, bytes: Range<u64>) -> io::Result<Vec<u8>> {
        if self.fails_to_read.load(Ordering::Relaxed) {
            return Err(ErrorKind::TimedOut.into());
        }
        self.folder.read(name, bytes)
    }

    /// On a full disk, the first few bytes still fit.
    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let fitting = if self.room().is_ok() { bytes.len() } else { bytes.len() / 3 };
        self.folder.append(name, &bytes[..fitting]).and(self.room())
    }

    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.room().and_then(|()| self.folder.replace(name, bytes))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.folder.remove(name)
    }

    fn sync(&self) -> io::Result<()> {
        self.folder.sync()
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        self.folder.lock()
    }

    fn locate(&self, name: &str) -> String {
        self.folder.locate(name)
    }
}
