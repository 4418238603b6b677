//! The data folder: where it is, what lies where in it, and reading a game from it.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};

use etcetera::BaseStrategy;

use super::format::{self, Flaw};
use super::{Records, import};
use crate::game::Size;
use crate::message::{Message, message};
use crate::record::{GameId, Record};

const EXTENSION: &str = "2048";

/// Where the games and the settings live.
#[derive(Clone, Debug)]
pub struct Places {
    pub data: DataFolder,
    pub settings: PathBuf,
}

impl Places {
    /// Everything inside `chosen`, or else in the platform's usual folders.
    pub fn find(chosen: Option<&Path>) -> Option<Self> {
        let (data, config) = match chosen {
            Some(folder) => (folder.to_owned(), folder.to_owned()),
            None => {
                let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
                // On macOS the config folder proper is for property lists only.
                let config =
                    if cfg!(target_os = "macos") { platform.data_dir() } else { platform.config_dir() };
                (platform.data_dir().join("glass2048"), config.join("glass2048"))
            }
        };
        Some(Self { data: DataFolder { root: data }, settings: config.join("settings.toml") })
    }
}

/// A game with its name.
#[derive(Clone, Debug)]
pub struct Kept {
    pub id: GameId,
    pub record: Record,
    /// How many bytes of its file hold `record`. `None` if that file is not to be added to.
    pub length: Option<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Wanted {
    Game(GameId),
    InProgress(Size),
    LastPlayed,
}

/// A damaged file can give both: the game as far as it could be read, and a word on the rest.
#[derive(Clone, Debug, Default)]
pub struct Found {
    pub game: Option<Box<Kept>>,
    pub problem: Option<Message>,
}

#[derive(Clone, Debug)]
pub struct DataFolder {
    pub root: PathBuf,
}

impl DataFolder {
    pub fn path_of(&self, id: &GameId) -> PathBuf {
        self.games().join(format!("{}.{EXTENSION}", id.as_str()))
    }

    /// The game that `path` names, if it is one of this folder's own.
    pub fn own_game(&self, path: &Path) -> Option<GameId> {
        let path = path.canonicalize().ok()?;
        id_of(&path).filter(|_| path.parent() == self.games().canonicalize().ok().as_deref())
    }

    pub fn find(&self, wanted: &Wanted, records: &Records) -> Found {
        records.resolve(wanted).map_or_else(Found::default, |id| self.load(id))
    }

    pub fn load(&self, id: &GameId) -> Found {
        let path = self.path_of(id);
        if !path.try_exists().unwrap_or(path.parent().is_some_and(Path::is_dir)) {
            return Found::default();
        }
        let kept =
            |record: Record, length: Option<u64>| Some(Box::new(Kept { id: id.clone(), record, length }));
        let parsed =
            import::read_file(&path).and_then(|bytes| format::parse(&String::from_utf8_lossy(&bytes)));
        match parsed {
            Ok(format::Parsed { record, flaw: Some(Flaw::Damaged(cause)), .. }) => Found {
                game: kept(record, None),
                problem: Some(message!("save-recovered", path = &*path, cause = cause)),
            },
            Ok(parsed) => Found { game: kept(parsed.record, Some(parsed.length as u64)), problem: None },
            Err(cause) => {
                Found { game: None, problem: Some(message!("save-unreadable", path = &*path, cause = cause)) }
            }
        }
    }

    pub(super) fn games(&self) -> PathBuf {
        self.root.join("games")
    }

    /// Keeps other windows from writing until the result is dropped. It is held for one write only.
    pub(super) fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(self.games())?;
        let file = File::options().create(true).append(true).read(true).open(self.root.join("lock"))?;
        match file.lock() {
            Err(error) if error.kind() != io::ErrorKind::Unsupported => Err(error),
            _ => Ok(file),
        }
    }
}

pub(super) fn id_of(path: &Path) -> Option<GameId> {
    GameId::parse(path.file_stem()?.to_str()?)
        .filter(|_| path.extension().is_some_and(|found| found == EXTENSION))
}

/// Afterwards the file holds all of `bytes` or, if this fails or is killed, what it held before.
pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link is followed, and a device or a pipe is written to, not replaced.
    let path = &path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        return fs::write(path, bytes);
    }
    static WRITES: AtomicU32 = AtomicU32::new(0);
    let number = WRITES.fetch_add(1, Ordering::Relaxed);
    let unfinished = path.with_file_name(format!(".glass2048-{}-{number}.unfinished", std::process::id()));
    let written = File::create(&unfinished).and_then(|mut file| {
        file.write_all(bytes)?;
        existing.map_or(Ok(()), |metadata| file.set_permissions(metadata.permissions()))
    });
    written.and_then(|()| fs::rename(&unfinished, path)).inspect_err(|_| drop(fs::remove_file(&unfinished)))
}
