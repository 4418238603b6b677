//! One open game and its file: each write adds a line, whatever the length of the game.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};

use super::{DataFolder, Kept, format, replace_file};
use crate::record::{Event, GameId};

/// The folder must be locked around each call that takes it.
pub(super) struct Journal {
    pub kept: Kept,
    unwritten: Vec<Event>,
    unwritten_ms: u64,
    has_written: bool,
}

impl Journal {
    pub fn new(kept: Kept) -> Self {
        Self { kept, unwritten: Vec::new(), unwritten_ms: 0, has_written: false }
    }

    pub fn add(&mut self, event: Event, milliseconds: u64) {
        if self.kept.record.apply(event) {
            self.kept.record.played_ms = self.kept.record.played_ms.saturating_add(milliseconds);
            self.unwritten.push(event);
            self.unwritten_ms += milliseconds;
        }
    }

    pub fn is_written(&self) -> bool {
        self.unwritten.is_empty() && self.kept.length.is_some()
    }

    /// If the file is no longer ours to add to, because it is damaged or another window has
    /// played on in it, the game goes to a new file and takes a new id.
    pub fn write(&mut self, folder: &DataFolder) -> io::Result<()> {
        if self.is_written() {
            return Ok(());
        }
        let appended = match self.open_as_we_left_it(folder)? {
            Some((file, length)) => Some(self.append(file, length)?),
            None => None,
        };
        self.kept.length = Some(appended.map_or_else(|| self.write_whole(folder), Ok)?);
        (self.unwritten_ms, self.has_written) = (0, true);
        self.unwritten.clear();
        Ok(())
    }

    /// Indexes the game, or removes its file if it was never played and no size waits on it.
    pub fn close(&self, folder: &DataFolder, is_in_progress: bool) -> io::Result<()> {
        if is_in_progress || !self.kept.record.is_untouched() {
            return self.index(folder);
        }
        match self.open_as_we_left_it(folder)?.is_some() {
            true => fs::remove_file(folder.path_of(&self.kept.id)),
            false => Ok(()),
        }
    }

    pub fn index(&self, folder: &DataFolder) -> io::Result<()> {
        match self.kept.length.filter(|_| self.has_written) {
            Some(length) => folder.add_to_index(&self.kept.record.summary(self.kept.id.clone()), length),
            None => Ok(()),
        }
    }

    /// The file and its sound length, if nothing follows that but, at most, a torn write.
    fn open_as_we_left_it(&self, folder: &DataFolder) -> io::Result<Option<(File, u64)>> {
        let Some(length) = self.kept.length else { return Ok(None) };
        let mut file = match File::options().read(true).write(true).open(folder.path_of(&self.kept.id)) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::PermissionDenied) => {
                return Ok(None);
            }
            opened => opened?,
        };
        let mut tail = Vec::new();
        file.seek(SeekFrom::Start(length))?;
        file.read_to_end(&mut tail)?;
        Ok((file.metadata()?.len() >= length && !tail.contains(&b'\n')).then_some((file, length)))
    }

    fn append(&self, mut file: File, length: u64) -> io::Result<u64> {
        let mut last_byte = [0];
        if file.metadata()?.len() > length {
            file.set_len(length)?;
        }
        file.seek(SeekFrom::Start(length - 1))?;
        file.read_exact(&mut last_byte)?;
        let mut length = length;
        if last_byte != *b"\n" {
            file.write_all(b"\n")?;
            length += 1;
        }
        let line = format::entry(self.unwritten.iter().copied(), self.unwritten_ms, self.kept.record.game());
        file.write_all(line.as_bytes())?;
        Ok(length + line.len() as u64)
    }

    fn write_whole(&mut self, folder: &DataFolder) -> io::Result<u64> {
        let mut id = self.kept.id.clone();
        let stem: String = id.as_str().split('~').next().unwrap_or_default().to_owned();
        for copy in 2.. {
            if !folder.path_of(&id).try_exists()? {
                break;
            }
            id = GameId::parse(&format!("{stem}~{copy}")).ok_or(ErrorKind::InvalidFilename)?;
        }
        let text = format::write(&self.kept.record);
        replace_file(&folder.path_of(&id), text.as_bytes())?;
        self.kept.id = id;
        Ok(text.len() as u64)
    }
}
