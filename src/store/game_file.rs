//! One game's file. Each write adds a line, whatever the length of the game.

use std::fs::File;
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};

use super::fingerprint::{Comparison, FileVersion, Fingerprint};
use super::{DataFolder, format, replace_file};
use crate::library::{Entry, Event, GameId, SavedGame};

/// It holds all that the file should say, so the file can be written anew if someone else changes it.
pub(super) struct GameFile {
    pub id: GameId,
    /// The game when it was loaded or begun. It is never played on.
    opened_as: SavedGame,
    /// The lines of play since then.
    lines: String,
    /// How many bytes of `lines` are in the file.
    written: usize,
    is_untouched: bool,
    state: FileState,
}

enum FileState {
    /// The game needs a file: it is new, or its own is damaged or has been changed by someone else.
    Needed,
    AsWeLeftIt(Fingerprint),
}

/// What has become of a file since we last read or wrote it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fate {
    Unchanged(FileVersion),
    /// Another window has played on in it.
    Continued,
    /// Whatever has its name now is not what we wrote.
    Replaced,
    Gone,
}

impl GameFile {
    /// With no fingerprint, the first write makes a new file.
    pub fn new(id: GameId, game: SavedGame, fingerprint: Option<Fingerprint>) -> Self {
        Self {
            id,
            is_untouched: game.is_untouched(),
            opened_as: game,
            lines: String::new(),
            written: 0,
            state: fingerprint.map_or(FileState::Needed, FileState::AsWeLeftIt),
        }
    }

    pub fn add(&mut self, entry: &Entry) {
        self.lines += &format::entry(entry.events.iter().copied(), entry.milliseconds, &entry.position);
        if entry.events.iter().any(|event| matches!(event, Event::Move(_))) {
            self.is_untouched = false;
        }
    }

    pub fn is_untouched(&self) -> bool {
        self.is_untouched
    }

    pub fn needs_writing(&self) -> bool {
        matches!(self.state, FileState::Needed) || self.written < self.lines.len()
    }

    /// The game as the file will have it, once written.
    pub fn read_back(&self) -> Option<SavedGame> {
        format::parse(&self.whole_text()).ok().map(|parsed| parsed.game)
    }

    /// The names in the header. A change shows only in a file that is yet to be made.
    pub fn linked_games_mut(&mut self) -> impl Iterator<Item = &mut GameId> {
        self.opened_as.linked_games_mut()
    }

    pub fn fate(&self, folder: &DataFolder) -> Fate {
        let FileState::AsWeLeftIt(fingerprint) = &self.state else { return Fate::Replaced };
        let look = || -> io::Result<Fate> {
            let path = folder.path_of(&self.id);
            let metadata = path.metadata()?;
            if !metadata.is_file() {
                return Ok(Fate::Replaced);
            }
            Ok(match fingerprint.compare(&mut File::open(path)?)? {
                Comparison::Intact { added } if added.contains(&b'\n') => Fate::Continued,
                Comparison::Intact { .. } => Fate::Unchanged(FileVersion::of(&metadata)),
                Comparison::Different => Fate::Replaced,
            })
        };
        look().unwrap_or(Fate::Gone)
    }

    /// If something else has been put in the file's place, the moves may now be nowhere but here, so
    /// the next write makes a copy. A file that is gone was deleted on purpose, and stays gone.
    pub fn keep_if_replaced(&mut self, folder: &DataFolder) {
        if !self.is_untouched && self.fate(folder) == Fate::Replaced {
            self.state = FileState::Needed;
        }
    }

    /// Adds the unwritten lines to the file, if it is still as we left it. Returns whether it was.
    /// The folder must be locked.
    pub fn append(&mut self, folder: &DataFolder) -> io::Result<bool> {
        let FileState::AsWeLeftIt(fingerprint) = &mut self.state else { return Ok(false) };
        let path = folder.path_of(&self.id);
        let mut file = match File::options().read(true).write(true).open(path) {
            Ok(file) => file,
            Err(error) => {
                return match error.kind() {
                    ErrorKind::NotFound | ErrorKind::PermissionDenied | ErrorKind::IsADirectory => Ok(false),
                    _ => Err(error),
                };
            }
        };
        let Comparison::Intact { added } = fingerprint.compare(&mut file)? else { return Ok(false) };

        let line_end = if fingerprint.ends_with_line_end() { "" } else { "\n" };
        let bytes = [line_end, &self.lines[self.written..]].concat().into_bytes();
        let already_there = if bytes.starts_with(&added) {
            // Mostly nothing; else the part of our own last write that fitted on the disk.
            added.len()
        } else if added.contains(&b'\n') {
            return Ok(false);
        } else {
            // A line that was torn by a kill or a power cut.
            file.set_len(fingerprint.length())?;
            0
        };
        file.seek(SeekFrom::Start(fingerprint.length() + already_there as u64))?;
        file.write_all(&bytes[already_there..])?;
        fingerprint.extend(&bytes, file.metadata().ok().as_ref().map(FileVersion::of));
        self.written = self.lines.len();
        Ok(true)
    }

    /// Writes the whole game under its own name if that is free, or else under the first free name of a
    /// copy from `first_copy` on, which becomes its `id`.
    pub fn write_new_file(&mut self, folder: &DataFolder, first_copy: u64) -> io::Result<()> {
        let mut id = self.id.clone();
        let mut number = first_copy;
        while folder.path_of(&id).try_exists()? {
            id = self.id.copy(number);
            number += 1;
        }
        let text = self.whole_text();
        replace_file(&folder.path_of(&id), text.as_bytes())?;
        self.id = id;
        self.written = self.lines.len();
        self.state = FileState::AsWeLeftIt(Fingerprint::of(text.as_bytes(), None));
        Ok(())
    }

    fn whole_text(&self) -> String {
        format::write(&self.opened_as) + &self.lines
    }
}
