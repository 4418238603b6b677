//! Deleting a game. Its records stay unless the player lets them go, and its deal stays met.

use std::io;

use super::game_file::GameFile;
use super::records::Sight;
use super::{Arrival, Library, LibraryReply, Records, Summary};
use crate::message::message;
use crate::saved::{FileName, Now};
use crate::storage::if_found;

impl Library {
    pub(super) fn delete(&mut self, listed: Summary, now: Now) -> Option<Arrival> {
        // The list may be old, and the name may since have passed to other moves.
        let found = self.read(&listed.name).file.map(|file| file.summary());
        if found
            .as_ref()
            .is_some_and(|found| (found.id, found.rating_key()) != (listed.id, listed.rating_key()))
        {
            self.report(message!("notice-cannot-delete", cause = message!("game-has-changed")));
            self.start_listing();
            return None;
        }
        let listed = found.unwrap_or(listed);
        let was_on_board = self.on_board.as_ref().is_some_and(|file| file.name == listed.name);
        if let Err(error) = self.remove(&listed) {
            self.report(message!("notice-cannot-delete", cause = error));
            return None;
        }
        let size = listed.rules.size;
        if self.records_without(&listed) != self.records {
            self.deleted = Some(listed);
            self.replies.push(LibraryReply::RecordOutlivesGame);
        }
        was_on_board.then(|| {
            self.resume_size_or_deal(size, now);
            Arrival { was_wished_for: false, notice: None }
        })
    }

    pub(super) fn forget_record(&mut self) {
        if let Some(game) = self.deleted.take() {
            self.records = self.records_without(&game);
            self.replies.push(LibraryReply::Records(self.records.clone()));
        }
    }

    fn records_without(&mut self, deleted: &Summary) -> Records {
        let remain = self.catalog().bests();
        self.records.without(deleted, &remain)
    }

    fn remove(&mut self, game: &Summary) -> io::Result<()> {
        self.records.count_listed(game);
        if let Some(deal) = game.deal() {
            self.records.see(deal, Sight::of(game.recorded_moves));
        }
        // Deleting must work on a full disk, unless the game holds the only trace of a record.
        if let Err(error) = self.write_records_now() {
            let mut written = self.records_file.records.clone();
            written.count_listed(game);
            if written != self.records_file.records {
                return Err(error);
            }
        }
        // A game that still waits for its copy shares its name with a file that is someone else's.
        if !self.held().any(|file| file.name == game.name && file.waits_for_copy(&*self.storage)) {
            if_found(self.storage.remove(&game.name.in_storage()))?;
        }
        self.forget_name(&game.name);
        Ok(())
    }

    fn forget_name(&mut self, name: &FileName) {
        self.index.forget(name);
        self.on_board.take_if(|file| file.name == *name);
        self.left.retain(|file| file.name != *name);
        if let Some(GameFile { game, .. }) = &mut self.on_board {
            game.follows.take_if(|follows| follows == name);
            game.displaced.take_if(|displaced| displaced == name);
        }
        for (rules, in_progress) in self.bookmarks().in_progress {
            if in_progress.as_ref() == Some(name) {
                self.new_bookmarks.in_progress.insert(rules, None);
            }
        }
    }
}
