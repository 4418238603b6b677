//! A game and its file. A move adds one line, whatever the length of the game, but only to a file that
//! is as we left it. Otherwise the game goes to a copy, and nobody's moves are written over.

use std::io::{self, ErrorKind};

use super::Summary;
use crate::import::{GAME_LIMIT, decode};
use crate::message::{Message, message};
use crate::saved::format::{self, Flaw};
use crate::saved::{Event, FileName, SavedGame};
use crate::storage::{Stamp, Storage, if_found};

/// How many of a file's last bytes are compared on every write.
const ENDING: usize = 4096;

pub struct GameFile {
    pub name: FileName,
    pub game: SavedGame,
    /// `None` if the game has no file: it is new, or its own is damaged or now someone else's.
    written: Option<Fingerprint>,
    /// The lines since then. `None` if the file takes no more, so that the next write must be whole.
    lines: Option<String>,
    has_changed: bool,
}

/// A damaged file can give both: the game as far as it could be read, and a word on the rest.
#[derive(Default)]
pub struct Found {
    pub file: Option<GameFile>,
    pub problem: Option<Message>,
}

/// What has become of a file since we last read or wrote it.
#[derive(PartialEq)]
pub enum FileChange {
    None,
    /// These bytes follow ours.
    Added(Vec<u8>),
    Replaced,
    Gone,
}

/// The bytes that we read from a file or wrote to it, in brief.
#[derive(Default)]
struct Fingerprint {
    length: u64,
    checksum: u32,
    ending: Vec<u8>,
    /// The file's stamp when it held just these bytes.
    stamp: Option<Stamp>,
}

impl GameFile {
    pub fn new(name: FileName, game: SavedGame) -> Self {
        Self { name, game, written: None, lines: None, has_changed: true }
    }

    pub fn load(storage: &dyn Storage, name: &FileName) -> Found {
        let place = name.in_storage();
        let problem = |string: &'static str, cause: Message| {
            Some(message!(string, path = storage.locate(&place), cause = cause))
        };
        let (stamp, bytes) = match read(storage, &place) {
            Ok(Some(read)) => read,
            Ok(None) => return Found::default(),
            Err(cause) => return Found { file: None, problem: problem("save-unreadable", cause) },
        };
        let parsed = match format::parse(&decode(&bytes), 1) {
            Ok(parsed) => parsed,
            Err(cause) => return Found { file: None, problem: problem("save-unreadable", cause) },
        };
        let mut file = Self::new(name.clone(), parsed.game);
        if let Some(Flaw::Damaged(cause)) = parsed.flaw {
            return Found { file: Some(file), problem: problem("save-recovered", cause) };
        }
        file.written.insert(Fingerprint::default()).extend(&bytes, Some(stamp));
        // An editor may have saved it as UTF-16.
        let takes_more = parsed.takes_more && bytes.ends_with(b"\n") && bytes.starts_with(b"gl");
        (file.lines, file.has_changed) = (takes_more.then(String::new), false);
        Found { file: Some(file), problem: None }
    }

    pub fn apply(&mut self, event: Event, milliseconds: u64) {
        if self.game.apply(event, milliseconds) {
            self.has_changed = true;
            if let Some(lines) = &mut self.lines {
                *lines += &format::line(event, milliseconds, self.game.game());
            }
        }
    }

    /// For a change that no line can tell.
    pub fn game_to_rewrite(&mut self) -> &mut SavedGame {
        (self.lines, self.has_changed) = (None, true);
        &mut self.game
    }

    /// The next write makes a copy.
    pub fn give_up_file(&mut self) {
        (self.written, self.has_changed) = (None, true);
    }

    pub fn summary(&self) -> Summary {
        Summary::of(self.name.clone(), &self.game)
    }

    pub fn needs_writing(&self) -> bool {
        self.has_changed
    }

    /// The file's stamp when it was last known to hold this game.
    pub fn stamp(&self) -> Option<Stamp> {
        self.written.as_ref()?.stamp.filter(|_| !self.has_changed)
    }

    pub fn look(&self, storage: &dyn Storage) -> io::Result<FileChange> {
        let place = self.name.in_storage();
        let Some(stamp) = if_found(storage.stamp(&place))? else { return Ok(FileChange::Gone) };
        let Some(written) = &self.written else { return Ok(FileChange::Replaced) };
        // What cannot be read, such as a folder, is not what we wrote.
        Ok(written.compare(storage, &place, stamp).unwrap_or(FileChange::Replaced))
    }

    /// Whether the file of this name is now someone else's, and the game is yet to get its own.
    pub fn waits_for_copy(&self, storage: &dyn Storage) -> bool {
        self.has_changed
            && match self.look(storage) {
                Ok(FileChange::Added(added)) => self.rest_after(&added).is_none() && added.contains(&b'\n'),
                change => change.is_ok_and(|change| change == FileChange::Replaced),
            }
    }

    /// The storage must be locked. Afterwards `name` may be that of a copy.
    pub fn write(&mut self, storage: &dyn Storage) -> io::Result<()> {
        let added = match self.look(storage)? {
            FileChange::None => Vec::new(),
            FileChange::Added(added) => added,
            FileChange::Replaced | FileChange::Gone => return self.write_to_free_name(storage, 2),
        };
        let written = match self.rest_after(&added) {
            Some(rest) => self.append(storage, &added, &rest),
            None if added.contains(&b'\n') => return self.write_to_free_name(storage, 2),
            // There is nothing after our bytes, or a line that was torn by a kill or a power cut.
            None => self.write_whole(storage, self.name.clone()),
        };
        match written {
            Err(error) if error.kind() == ErrorKind::PermissionDenied => self.write_to_free_name(storage, 2),
            written => written,
        }
    }

    /// Writes the whole game under its own name if that is free, or else as a copy with the first free
    /// number from `first_copy` on.
    pub fn write_to_free_name(&mut self, storage: &dyn Storage, first_copy: u64) -> io::Result<()> {
        let name = self.name.first_free(first_copy, |name| storage.stamp(&name.in_storage()).is_ok());
        // A file that cannot be examined must not be written over.
        if_found(storage.stamp(&name.in_storage()))?;
        self.write_whole(storage, name)
    }

    /// What was `added` to the file may be the part of our own last write that fitted on the disk.
    fn rest_after(&self, added: &[u8]) -> Option<Vec<u8>> {
        Some(self.lines.as_ref()?.as_bytes().strip_prefix(added)?.to_vec())
    }

    fn append(&mut self, storage: &dyn Storage, already_there: &[u8], rest: &[u8]) -> io::Result<()> {
        storage.append(&self.name.in_storage(), rest)?;
        self.note_written(storage, &[already_there, rest].concat());
        Ok(())
    }

    fn write_whole(&mut self, storage: &dyn Storage, name: FileName) -> io::Result<()> {
        let text = format::write(&self.game);
        storage.replace(&name.in_storage(), text.as_bytes())?;
        (self.name, self.written) = (name, None);
        self.note_written(storage, text.as_bytes());
        Ok(())
    }

    fn note_written(&mut self, storage: &dyn Storage, bytes: &[u8]) {
        self.written.get_or_insert_default().extend(bytes, storage.stamp(&self.name.in_storage()).ok());
        (self.lines, self.has_changed) = (Some(String::new()), false);
    }
}

impl Fingerprint {
    fn extend(&mut self, bytes: &[u8], stamp: Option<Stamp>) {
        let mut checksum = crc32fast::Hasher::new_with_initial(self.checksum);
        checksum.update(bytes);
        self.checksum = checksum.finalize();
        self.length += bytes.len() as u64;
        self.ending.extend(&bytes[bytes.len().saturating_sub(ENDING)..]);
        self.ending.drain(..self.ending.len().saturating_sub(ENDING));
        self.stamp = stamp;
    }

    /// The ending is always compared, because a file system's clock can be too coarse to show a change.
    /// The whole file is read only if its stamp has changed, so that a backup tool that merely touches
    /// it causes no copy.
    fn compare(&self, storage: &dyn Storage, place: &str, stamp: Stamp) -> io::Result<FileChange> {
        let ending = self.length - self.ending.len() as u64..self.length;
        if storage.read(place, ending)? != self.ending {
            return Ok(FileChange::Replaced);
        }
        if self.stamp == Some(stamp) && stamp.length == self.length {
            return Ok(FileChange::None);
        }
        let bytes = storage.read(place, 0..self.length + GAME_LIMIT)?;
        Ok(match bytes.split_at_checked(self.length as usize) {
            Some((ours, _)) if crc32fast::hash(ours) != self.checksum => FileChange::Replaced,
            Some((_, [])) => FileChange::None,
            Some((_, added)) => FileChange::Added(added.to_vec()),
            None => FileChange::Replaced,
        })
    }
}

/// The stamp is taken first, so that a change during the reading shows as a change later.
fn read(storage: &dyn Storage, place: &str) -> Result<Option<(Stamp, Vec<u8>)>, Message> {
    let unreadable = |error: io::Error| message!("file-unreadable", cause = error);
    let Some(stamp) = if_found(storage.stamp(place)).map_err(unreadable)? else { return Ok(None) };
    if stamp.length > GAME_LIMIT {
        return Err(message!("game-too-large", limit = GAME_LIMIT >> 20));
    }
    Ok(Some((stamp, storage.read(place, 0..GAME_LIMIT).map_err(unreadable)?)))
}
