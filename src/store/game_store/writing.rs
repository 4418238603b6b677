//! Putting what the store holds on the disk: first the games, then the records that name them.

use std::fs::{self, File};
use std::io::{self, ErrorKind};

use super::{GameStore, Role};
use crate::library::{Bests, GameId, Holder, Progress, ProgressChange, StoreReply, Summary};
use crate::store::disk;
use crate::store::game_file::{Fate, GameFile};
use crate::store::progress_file::ProgressFile;

/// Rewriting `records.txt` means waiting for the disk, which is too slow to do on every move of a best
/// game. That game's own file has the record meanwhile.
#[derive(Clone, Copy, PartialEq)]
enum NewRecords {
    Wait,
    Write,
}

impl GameStore {
    /// Hands every move to the system, and notes which games are in progress. After a failure, call it
    /// again later. `WouldBlock` means that another process holds the lock.
    pub fn write(&mut self) -> io::Result<()> {
        self.write_under_lock(NewRecords::Wait)
    }

    /// As [`Self::write`], and the new records too.
    pub fn write_with_records(&mut self) -> io::Result<()> {
        self.write_under_lock(NewRecords::Write)
    }

    /// Whether a power cut would lose something that [`Self::write`] has dealt with.
    pub fn needs_sync(&self) -> bool {
        !self.unsynced.is_empty() || self.has_unwritten_records()
    }

    /// Writes everything, and waits until it is on the disk itself.
    pub fn write_and_sync(&mut self) -> io::Result<()> {
        let written = self.write_with_records();
        // What was written earlier is synced even if this write failed.
        let synced = self.sync_appended();
        written.and(synced)
    }

    /// The last resort, when the program must end and another process will not let go of the lock. No
    /// game's file is touched: each game with unwritten moves goes to a file of its own.
    pub fn write_without_lock(&mut self) -> io::Result<()> {
        // The lock's holder may be about to take the lowest free number.
        let first_copy = u64::from(std::process::id()).max(2);
        disk::create_folder(&self.folder.games())?;
        for index in 0..self.files.len() {
            let (role, file) = &self.files[index];
            if role.must_write(file) {
                self.write_new_file(index, first_copy)?;
            }
        }
        // The file is replaced in one step, so at worst the lock's holder replaces it again. Then the
        // next launch resumes another game, and these are still in the list.
        self.write_progress(NewRecords::Write)?;
        Ok(())
    }

    /// Returns the name that the game had in the end.
    pub(super) fn delete(&mut self, id: &GameId) -> io::Result<GameId> {
        self.look_again();
        let mut its_records = Bests::default();
        if let Some((_, game)) = self.read(&self.current_name(id)).game {
            its_records.count(&game);
        }
        self.unwritten_progress.bests.merge(&its_records);
        // Deleting must work on a full disk, unless the game holds the only trace of a record.
        if let Err(error) = self.write_with_records() {
            let on_disk = self.read_progress()?.progress.unwrap_or_default();
            if !on_disk.bests.covers(&its_records) {
                return Err(error);
            }
        }
        let id = self.current_name(id);
        // A game that still waits for its copy shares its name with a file that is someone else's.
        let has_lost_its_file = |file: &GameFile| {
            file.needs_writing() && matches!(file.fate(&self.folder), Fate::Continued | Fate::Replaced)
        };
        let owns_file = !self.files.iter().any(|(_, file)| file.id == id && has_lost_its_file(file));
        if owns_file
            && let Err(error) = fs::remove_file(self.folder.path_of(&id))
            && error.kind() != ErrorKind::NotFound
        {
            return Err(error);
        }
        self.files.retain(|(_, file)| file.id != id);
        Ok(id)
    }

    /// Reads the file that other windows also write, and passes their records on.
    pub(super) fn read_progress(&mut self) -> io::Result<ProgressFile> {
        let file = ProgressFile::read(&self.folder)?;
        if let Some(on_disk) = &file.progress {
            if !self.progress().bests.covers(&on_disk.bests) {
                self.replies.push(StoreReply::Bests(on_disk.bests.clone()));
            }
            // A sync tool may have put an older file back.
            if !on_disk.bests.covers(&self.progress.bests) {
                self.unwritten_progress.bests.merge(&self.progress.bests);
            }
            self.progress = on_disk.clone();
        }
        Ok(file)
    }

    fn has_unwritten_records(&self) -> bool {
        self.unwritten_progress.bests != Bests::default()
    }

    fn write_under_lock(&mut self, new_records: NewRecords) -> io::Result<()> {
        self.drop_untouched_unwritten();
        let has_work = self.unwritten_progress.names_games()
            || self.files.iter().any(|(role, file)| role.must_write(file) || role.is_closed())
            || (new_records == NewRecords::Write && self.has_unwritten_records());
        if !has_work {
            return Ok(());
        }
        let _lock = self.folder.lock()?;
        for index in 0..self.files.len() {
            let (role, file) = &mut self.files[index];
            if !role.must_write(file) {
                continue;
            }
            if file.append(&self.folder)? {
                self.unsynced.insert(self.folder.path_of(&file.id));
            } else {
                self.write_new_file(index, 2)?;
            }
        }
        let before = self.write_progress(new_records)?;
        self.tidy_up(&before);
        Ok(())
    }

    /// While saving fails, pressing New game again and again must not pile up files to write.
    fn drop_untouched_unwritten(&mut self) {
        let progress = self.progress();
        self.files.retain(|(role, file)| {
            let is_in_progress = progress.games().any(|id| *id == file.id);
            !(role.is_closed() && file.is_untouched() && file.needs_writing() && !is_in_progress)
        });
    }

    fn write_new_file(&mut self, index: usize, first_copy: u64) -> io::Result<()> {
        let file = &mut self.files[index].1;
        let old = file.id.clone();
        file.write_new_file(&self.folder, first_copy)?;
        let new = file.id.clone();
        if new == old {
            return Ok(());
        }
        let in_headers = self.files.iter_mut().flat_map(|(_, file)| file.linked_games_mut());
        for id in in_headers.chain(self.unwritten_progress.games_mut()) {
            if *id == old {
                *id = new.clone();
            }
        }
        self.renames.push_back((old.clone(), new.clone()));
        self.replies.push(StoreReply::Renamed { old, new });
        Ok(())
    }

    /// Lays this window's changes over what the file holds now. Returns what it held.
    fn write_progress(&mut self, new_records: NewRecords) -> io::Result<Progress> {
        let file = self.read_progress()?;
        let (before, after) = (self.progress.clone(), self.progress());
        let names_same_games =
            after.in_progress == before.in_progress && after.last_played == before.last_played;
        if file.progress.is_some() && names_same_games && after != before && new_records == NewRecords::Wait {
            self.unwritten_progress = ProgressChange { bests: after.bests, ..ProgressChange::default() };
            return Ok(before);
        }
        if file.progress.as_ref() != Some(&after) {
            file.write(&after)?;
        }
        self.progress = after;
        self.unwritten_progress = ProgressChange::default();
        Ok(before)
    }

    /// Lets go of the closed files, and removes those of games with no move that are no longer in
    /// progress. A failure here loses nothing.
    fn tidy_up(&mut self, progress_before: &Progress) {
        let mut maybe_untouched: Vec<GameId> = progress_before.games().cloned().collect();
        for (role, file) in self.files.extract_if(.., |(role, _)| role.is_closed()) {
            if file.is_untouched() {
                maybe_untouched.push(file.id);
            } else if let Role::Closed(Some(summary)) = role
                && let Fate::Unchanged(version) = file.fate(&self.folder)
            {
                let _ = self.folder.add_to_index(Summary { id: file.id, ..*summary }, version);
            }
        }
        for id in maybe_untouched {
            let is_in_progress = self.progress.games().any(|named| *named == id);
            let is_in_use = self.files.iter().any(|(_, file)| file.id == id);
            if !is_in_progress
                && !is_in_use
                && matches!(self.folder.holder(&id), Some(Holder::Untouched { .. }))
            {
                let _ = fs::remove_file(self.folder.path_of(&id));
            }
        }
    }

    fn sync_appended(&mut self) -> io::Result<()> {
        while let Some(path) = self.unsynced.first() {
            // A file that no longer opens has been deleted or replaced, so nothing of ours is in it.
            if let Ok(file) = File::options().read(true).append(true).open(path) {
                disk::sync(&file)?;
            }
            self.unsynced.pop_first();
        }
        Ok(())
    }
}

impl Role {
    /// A damaged game that was only loaded gets its copy once it is opened, and not before.
    pub(super) fn must_write(&self, file: &GameFile) -> bool {
        *self != Self::Loaded { was_closed: false } && file.needs_writing()
    }

    fn is_closed(&self) -> bool {
        matches!(self, Self::Closed(_))
    }
}
