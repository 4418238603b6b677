//! Putting what the library holds into storage: first the games, then the records that name them.

use std::io;

use rand::RngExt;

use super::bookmarks::Bookmarks;
use super::game_file::{FileChange, GameFile};
use super::way_back::PushedAside;
use super::{Library, LibraryReply};
use crate::saved::FileName;

#[derive(Clone, Copy, PartialEq)]
pub enum Writing {
    /// Every move, and which games are in progress. Replacing the records means waiting for the disk,
    /// which is too slow to do on every move of a best game. Its own file has the record meanwhile.
    Moves,
    Everything,
    /// The last resort, when the program must end and another will not let go of the lock. No game's
    /// file is touched: each game with unwritten moves goes to a file of its own.
    WithoutLock,
}

impl Library {
    /// After a failure, call it again later. `WouldBlock` means that another window holds the lock.
    pub fn write(&mut self, writing: Writing) -> io::Result<()> {
        // While saving fails, pressing New game again and again must not pile up files to write.
        let bookmarks = self.bookmarks();
        let is_in_progress = |file: &GameFile| bookmarks.names().any(|name| *name == file.name);
        self.left.retain(|file| !(file.game.is_untouched() && file.needs_writing()) || is_in_progress(file));

        let has_work = self.new_bookmarks != Bookmarks::default()
            || !self.left.is_empty()
            || self.held().any(GameFile::needs_writing)
            || (writing != Writing::Moves && self.has_unwritten_records());
        if has_work {
            let _lock = if writing == Writing::WithoutLock { None } else { Some(self.storage.lock()?) };
            self.write_games(writing)?;
            let named_before = self.write_records(writing)?;
            if writing != Writing::WithoutLock {
                self.tidy_up(&named_before);
            }
        }
        self.index.write_cache(&*self.storage);
        Ok(())
    }

    fn has_unwritten_records(&self) -> bool {
        self.records != self.records_file.records
    }

    /// Whether ending now would lose a move, or a position that the player has given.
    pub fn has_unwritten_play(&self) -> bool {
        self.held().any(|file| file.needs_writing() && !file.game.is_untouched())
    }

    /// Takes in what other windows and sync tools have done.
    pub(super) fn look_again(&mut self) {
        // A failure is reported by the write that follows.
        let _ = self.read_records();
        // If something else has been put in the place of the game's file, its moves may now be nowhere
        // but here. A file that is gone was deleted on purpose, and stays gone.
        if let Some(ours) = &mut self.on_board
            && !ours.game.is_untouched()
            && ours.look(&*self.storage).is_ok_and(|change| change == FileChange::Replaced)
        {
            let theirs = GameFile::load(&*self.storage, &ours.name);
            let goes_on = theirs.file.filter(|_| theirs.problem.is_none()).is_some_and(|theirs| {
                theirs.game.id == ours.game.id
                    && theirs.game.history.turns().starts_with(ours.game.history.turns())
            });
            if !goes_on {
                ours.give_up_file();
            }
        }
    }

    /// Reads the file that other windows also write, and passes their records on.
    pub(super) fn read_records(&mut self) -> io::Result<()> {
        if self.records_file.read(&*self.storage)? {
            // On a tie, the holder in the file was first.
            let mut merged = self.records_file.records.clone();
            merged.merge(&self.records);
            if merged != self.records {
                self.records = merged;
                self.replies.push(LibraryReply::Records(self.records.clone()));
            }
        }
        Ok(())
    }

    pub(super) fn write_records_now(&mut self) -> io::Result<()> {
        let _lock = self.storage.lock()?;
        self.read_records()?;
        let bookmarks = self.records_file.bookmarks.clone();
        self.records_file.write(&*self.storage, &self.records, bookmarks)
    }

    /// Each is tried even if another fails, so one that is too large for the room left holds up no other.
    fn write_games(&mut self, writing: Writing) -> io::Result<()> {
        let mut outcome = Ok(());
        for index in 0..self.held().count() {
            let mut oldest_first = self.left.iter_mut().chain(&mut self.on_board);
            let Some(file) = oldest_first.nth(index).filter(|file| file.needs_writing()) else { continue };
            let old = file.name.clone();
            let written = match writing {
                // The lock's holder may be about to take the lowest free number.
                Writing::WithoutLock => {
                    file.write_to_free_name(&*self.storage, self.random.random_range(100..100_000))
                }
                _ => file.write(&*self.storage),
            };
            outcome = outcome.and(written);
            if file.name != old {
                let new = file.name.clone();
                self.rename(&old, &new);
            }
        }
        outcome
    }

    /// A game has gone to a copy, and whatever led to it must lead there.
    fn rename(&mut self, old: &FileName, new: &FileName) {
        let games = self.left.iter_mut().chain(&mut self.on_board).map(|file| &mut file.game);
        let links = games.flat_map(|game| game.follows.iter_mut().chain(&mut game.displaced));
        links
            .chain(self.new_bookmarks.names_mut())
            .filter(|name| *name == old)
            .for_each(|name| *name = new.clone());
        if self.on_board.as_ref().is_some_and(|file| file.name == *new) {
            self.note_play();
        }
        if self.is_listing {
            self.index.look(&*self.storage);
            self.is_list_stale = true;
        }
    }

    /// Lays this window's changes over what the file holds now. Returns the bookmarks that it held.
    fn write_records(&mut self, writing: Writing) -> io::Result<Bookmarks> {
        self.read_records()?;
        let (before, after) = (self.records_file.bookmarks.clone(), self.bookmarks());
        let are_records_due = writing != Writing::Moves && self.has_unwritten_records();
        if !self.records_file.exists() || after != before || are_records_due {
            self.records_file.write(&*self.storage, &self.records, after)?;
        }
        self.new_bookmarks = Bookmarks::default();
        Ok(before)
    }

    /// Lets go of the games that have left the board, and removes the files of those with no move that
    /// are no longer in progress. A failure here loses nothing.
    fn tidy_up(&mut self, named_before: &Bookmarks) {
        let mut maybe_untouched: Vec<FileName> = named_before.names().cloned().collect();
        for file in std::mem::take(&mut self.left) {
            if let Some(stamp) = file.stamp() {
                self.index.note_game(stamp, file.summary());
            }
            maybe_untouched.push(file.name);
        }
        for name in maybe_untouched {
            let is_in_use = self.records_file.bookmarks.names().any(|named| *named == name)
                || self.held().any(|file| file.name == name);
            if !is_in_use && matches!(self.pushed_aside(&name), Some(PushedAside::Untouched { .. })) {
                let _ = self.storage.remove(&name.in_storage());
                self.index.forget(&name);
            }
        }
    }
}
