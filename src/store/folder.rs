//! The data folder: where it is, what lies where in it, and reading a game from it.

use std::ffi::OsStr;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use jiff::civil::Date;

use super::fingerprint::{FileVersion, Fingerprint};
use super::format::{self, Flaw};
use super::pictures::{PictureFolder, UserFolders};
use super::{disk, import};
use crate::game::Size;
use crate::library::{DailyCopy, Found, GameId, Holder, SavedGame, daily_seed};
use crate::message::{Message, message};

const EXTENSION: &str = "2048";
/// A longer file has more than a header in it.
const LONGEST_UNTOUCHED_GAME: u64 = 4096;

/// Where the games, the settings and shared pictures live.
#[derive(Clone, Debug)]
pub struct Places {
    pub data: DataFolder,
    pub settings: PathBuf,
    pub pictures: PictureFolder,
}

impl Places {
    /// Everything inside `chosen`, or else in the platform's usual folders.
    pub fn find(chosen: Option<&Path>) -> Option<Self> {
        let (data, config, user) = match chosen {
            Some(folder) => (folder.to_owned(), folder.to_owned(), None),
            None => {
                let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
                // On macOS the config folder proper is for property lists only.
                let config =
                    if cfg!(target_os = "macos") { platform.data_dir() } else { platform.config_dir() };
                let user =
                    UserFolders { home: platform.home_dir().to_owned(), config: platform.config_dir() };
                (platform.data_dir().join("glass2048"), config.join("glass2048"), Some(user))
            }
        };
        let pictures = PictureFolder { user, fallback: data.join("pictures") };
        Some(Self { data: DataFolder { root: data }, settings: config.join("settings.toml"), pictures })
    }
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
        if path.parent()? != self.games().canonicalize().ok()? {
            return None;
        }
        id_of(&path)
    }

    pub fn load(&self, id: &GameId) -> Found {
        self.load_with_fingerprint(id).0
    }

    /// There is a fingerprint only if the file is fit to be added to.
    pub(super) fn load_with_fingerprint(&self, id: &GameId) -> (Found, Option<Fingerprint>) {
        let path = self.path_of(id);
        let unreadable = |cause: Message| {
            let problem = message!("save-unreadable", path = &*path, cause = cause);
            (Found { game: None, problem: Some(problem) }, None)
        };
        // The version is taken first, so that a change during the reading shows as a change later.
        let version = match path.metadata() {
            Ok(metadata) => FileVersion::of(&metadata),
            Err(error) if error.kind() == ErrorKind::NotFound || !self.games().is_dir() => {
                return (Found::default(), None);
            }
            Err(error) => return unreadable(message!("file-unreadable", cause = error)),
        };
        let bytes = match import::read_regular_file(&path) {
            Ok(bytes) => bytes,
            Err(cause) => return unreadable(cause),
        };
        let text = String::from_utf8_lossy(&bytes);
        let parsed = match format::parse(&text) {
            Ok(parsed) => parsed,
            Err(cause) => return unreadable(cause),
        };
        let game = Some((id.clone(), Box::new(parsed.game)));
        if let Some(Flaw::Damaged(cause)) = parsed.flaw {
            let problem = message!("save-recovered", path = &*path, cause = cause);
            return (Found { game, problem: Some(problem) }, None);
        }
        // The text differs from the bytes only where they were not UTF-8.
        let sound = &text.as_bytes()[..parsed.length];
        let fingerprint = bytes.starts_with(sound).then(|| Fingerprint::of(sound, Some(version)));
        (Found { game, problem: None }, fingerprint)
    }

    /// Whether a game has been played, found without replaying a long one. `None` if it is unreadable.
    pub(super) fn holder(&self, id: &GameId) -> Option<Holder> {
        if self.path_of(id).metadata().ok()?.len() > LONGEST_UNTOUCHED_GAME {
            return Some(Holder::Played(id.clone()));
        }
        let found = self.load(id);
        let (_, game) = found.game?;
        // A damaged file may hold moves that could not be read.
        if found.problem.is_some() {
            return Some(Holder::Played(id.clone()));
        }
        Some(Holder::of(id, &game))
    }

    /// Whether the daily game of that day has a move in it.
    pub fn has_played_daily(&self, size: Size, day: Date) -> bool {
        let current = self.current_daily(&GameId::daily(daily_seed(day), size), None);
        matches!(current.and_then(|id| self.holder(&id)), Some(Holder::Played(_)))
    }

    /// The day's game, among the file named `original` and its copies.
    pub(super) fn current_daily(&self, original: &GameId, last_played: Option<&GameId>) -> Option<GameId> {
        let mut ids = Vec::new();
        for file in fs::read_dir(self.games()).ok()?.flatten() {
            if file.file_name().as_encoded_bytes().starts_with(original.as_str().as_bytes())
                && let Some(id) = id_of(&file.path())
                && id.original_and_number().0 == original.as_str()
            {
                ids.push(id);
            }
        }
        if ids.len() < 2 {
            return ids.pop();
        }
        let describe = |id: GameId| {
            let found = self.load(&id);
            let game: Option<&SavedGame> = found.game.as_ref().map(|(_, game)| &**game);
            DailyCopy {
                is_sound: found.problem.is_none(),
                has_moves: game.is_some_and(|game| !game.is_untouched()),
                is_last_played: last_played == Some(&id),
                modified: self.path_of(&id).metadata().and_then(|metadata| metadata.modified()).ok(),
                id,
            }
        };
        let copies: Vec<DailyCopy> = ids.into_iter().map(describe).collect();
        DailyCopy::current(&copies).cloned()
    }

    pub(super) fn games(&self) -> PathBuf {
        self.root.join("games")
    }

    /// Keeps other windows from writing until the result is dropped. It never waits: if another
    /// process holds the lock, the error's kind is `WouldBlock`.
    pub(super) fn lock(&self) -> io::Result<File> {
        disk::create_folder(&self.games())?;
        let file = File::options().create(true).append(true).read(true).open(self.root.join("lock"))?;
        match file.try_lock() {
            Ok(()) => Ok(file),
            Err(TryLockError::WouldBlock) => Err(ErrorKind::WouldBlock.into()),
            Err(TryLockError::Error(error)) if error.kind() == ErrorKind::Unsupported => Ok(file),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }
}

pub(super) fn has_game_extension(path: &Path) -> bool {
    path.extension() == Some(OsStr::new(EXTENSION))
}

pub(super) fn id_of(path: &Path) -> Option<GameId> {
    if !has_game_extension(path) {
        return None;
    }
    GameId::parse(path.file_stem()?.to_str()?)
}
