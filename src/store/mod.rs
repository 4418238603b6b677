//! All that is kept for the player: the games, practice and the settings. It takes the app's requests
//! in order, beside a [`Storage`]. The shell chooses the thread.

pub mod schedule;
mod settings_file;
#[cfg(test)]
mod tests;

use std::io::{self, ErrorKind};
use std::sync::Arc;

pub use settings_file::SettingsFile;

use crate::import::GAME_LIMIT;
use crate::library::{Library, LibraryReply, LibraryRequest, Wish, Writing};
use crate::message::{Message, Value, message};
use crate::practice::{Loaded, PracticeFiles, PracticeRequest};
use crate::settings::Change;
use crate::storage::Storage;

pub struct Store {
    pub library: Library,
    pub settings: SettingsFile,
    practice: PracticeFiles,
    data: Arc<dyn Storage>,
    has_reported_failure: bool,
    replies: Vec<StoreReply>,
}

#[derive(Debug)]
pub enum StoreRequest {
    Library(LibraryRequest),
    Practice(PracticeRequest),
    Setting(Change),
    /// The reply is `Backup`, or else `Problem`.
    BackUp,
    /// The player wants to quit. The reply is `BeforeQuitting`.
    SaveBeforeQuitting,
}

#[derive(Debug)]
pub enum StoreReply {
    Library(LibraryReply),
    Practice(Loaded),
    Backup(BackupFile),
    Problem(Message),
    /// Saving has begun to fail for this reason or, with `None`, works again.
    Saving(Option<Message>),
    /// Why quitting would lose moves, if it would.
    BeforeQuitting(Option<Message>),
}

/// All the games, records and practice.
#[derive(Debug)]
pub struct BackupFile {
    pub text: String,
    /// Of what could not be read, and is not in it.
    pub warning: Option<Message>,
}

impl BackupFile {
    pub fn saved_as(&self, path: impl Into<Value>) -> Message {
        let done = message!("backup-saved", path = path);
        match self.warning.clone() {
            Some(warning) => message!("backup-saved-but", done = done, warning = warning),
            None => done,
        }
    }
}

impl Store {
    /// The settings may have a storage of their own. `entropy` seeds the games to come.
    pub fn open(data: Arc<dyn Storage>, settings: SettingsFile, entropy: u64) -> Self {
        Self {
            library: Library::open(data.clone(), entropy),
            settings,
            practice: PracticeFiles::new(data.clone()),
            data,
            has_reported_failure: false,
            replies: Vec::new(),
        }
    }

    pub fn handle(&mut self, request: StoreRequest) {
        match request {
            StoreRequest::Library(request) => {
                if let LibraryRequest::Switch(Wish::Restore(backup), _) = &request {
                    self.practice.restore(&backup.practice);
                }
                self.library.handle(request)
            }
            StoreRequest::Practice(PracticeRequest::Load) => {
                self.replies.push(StoreReply::Practice(self.practice.load()))
            }
            StoreRequest::Practice(PracticeRequest::Keep(record)) => self.practice.keep(record),
            StoreRequest::Setting(change) => self.settings.change(change),
            StoreRequest::BackUp => {
                let reply = self.back_up().map_or_else(StoreReply::Problem, StoreReply::Backup);
                self.replies.push(reply);
            }
            StoreRequest::SaveBeforeQuitting => {
                // A held lock loses nothing, since the last write can do without it.
                let error = self.write(Writing::Everything).err().filter(|error| !is_locked_out(error));
                let problem = error.filter(|_| self.has_unwritten_play());
                let problem = problem.map(|error| message!("unsaved-cause", cause = error));
                self.replies.push(StoreReply::BeforeQuitting(problem));
            }
        }
    }

    pub fn back_up(&mut self) -> Result<BackupFile, Message> {
        let (practice, unread_practice) = self.practice.back_up();
        let (backup, unread_games) = self.library.back_up(practice);
        let text = backup.text();
        // A larger one would not open.
        if text.len() as u64 > GAME_LIMIT {
            let cause = message!("game-too-large", limit = GAME_LIMIT >> 20);
            return Err(message!("backup-failed", cause = cause));
        }
        let files = unread_practice + unread_games;
        Ok(BackupFile { text, warning: (files > 0).then(|| message!("backup-incomplete", files = files)) })
    }

    /// Whether ending now would lose something that the player has done.
    pub fn has_unwritten_play(&self) -> bool {
        self.library.has_unwritten_play() || self.practice.has_unwritten()
    }

    /// Whether all that the player has done would outlast a power cut. Records and settings may not.
    pub fn has_kept_play(&self) -> bool {
        !self.has_unwritten_play() && self.data.sync().is_ok()
    }

    /// Each part is tried even if another fails. After a failure, call it again later.
    pub fn write(&mut self, writing: Writing) -> io::Result<()> {
        let takes_lock = writing != Writing::WithoutLock;
        let games = self.library.write(writing);
        let practice = self.practice.write(takes_lock);
        games.and(practice).and(self.write_settings(takes_lock))
    }

    fn write_settings(&mut self, takes_lock: bool) -> io::Result<()> {
        self.settings.write(takes_lock, |problem| self.replies.push(StoreReply::Problem(problem)))
    }

    /// Writes everything so that it outlasts a power cut. The moves go first, since the records tell of them.
    pub fn write_and_sync(&mut self) -> io::Result<()> {
        let games = self.library.write(Writing::Moves);
        let moves = games.and(self.practice.write(true));
        // What was written earlier is synced even if this write failed.
        let synced = self.data.sync();
        if let Err(error) = moves.and(synced) {
            // The settings may be on another disk. The error to report is that of the moves.
            let _ = self.write_settings(true);
            return Err(error);
        }
        self.write(Writing::Everything)
    }

    /// Tells the app when saving begins to fail, and when it works again.
    pub fn report(&mut self, written: io::Result<()>) {
        if written.is_err() != self.has_reported_failure {
            self.has_reported_failure = written.is_err();
            let problem = written.err().map(|error| message!("notice-not-saving", cause = error));
            self.replies.push(StoreReply::Saving(problem));
        }
    }

    pub fn take_replies(&mut self) -> Vec<StoreReply> {
        let of_library = self.library.take_replies().into_iter().map(StoreReply::Library);
        of_library.chain(self.replies.drain(..)).collect()
    }

    /// Where a person would look for the games.
    pub fn place(&self) -> String {
        self.data.locate("")
    }
}

pub fn is_locked_out(error: &io::Error) -> bool {
    error.kind() == ErrorKind::WouldBlock
}
