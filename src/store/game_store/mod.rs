//! Carries out one window's requests on the data folder.
//!
//! Requests only change what is held here; the writing happens in [`GameStore::write`]. What cannot be
//! written is held until it can, and reading sees it meanwhile, so a full disk or a held lock changes
//! nothing for the player but the warning.

mod rater;
mod ratings_file;
mod reading;
mod writing;

use std::collections::{BTreeSet, VecDeque};
use std::path::PathBuf;

use super::game_file::GameFile;
use super::{DataFolder, import};
use crate::library::{GameId, Progress, ProgressChange, StoreReply, StoreRequest, Summary, Wanted};
use crate::message::{Message, message};

/// Reading that may take long, and so must not stand between a move and its write. It is given a
/// function to reply with.
pub type SlowRead = Box<dyn FnOnce(&mut dyn FnMut(StoreReply)) + Send>;

pub struct GameStore {
    folder: DataFolder,
    /// As it was last read or written.
    progress: Progress,
    unwritten_progress: ProgressChange,
    /// In the order that they were opened.
    files: Vec<(Role, GameFile)>,
    /// The old and new names that the library has not yet heard of, oldest first.
    renames: VecDeque<(GameId, GameId)>,
    /// Files with lines that the system may not yet have put on the disk.
    unsynced: BTreeSet<PathBuf>,
    replies: Vec<StoreReply>,
}

#[derive(PartialEq)]
enum Role {
    /// The game on the board.
    Open,
    /// Found by the last `Load`, and about to be opened if the library takes it. `was_closed` says that it
    /// came from the closed files here, not from the disk.
    Loaded { was_closed: bool },
    /// Let go of once it is written. The summary is for the index.
    Closed(Option<Box<Summary>>),
}

impl GameStore {
    /// Reads the records, and says if they had to be rebuilt. Nothing is written until asked for.
    pub fn open(folder: DataFolder) -> (Self, Option<Message>) {
        let (progress, problem) = folder.progress();
        let store = Self {
            folder,
            progress,
            unwritten_progress: ProgressChange::default(),
            files: Vec::new(),
            renames: VecDeque::new(),
            unsynced: BTreeSet::new(),
            replies: Vec::new(),
        };
        (store, problem)
    }

    pub fn folder(&self) -> &DataFolder {
        &self.folder
    }

    /// As it will be once written.
    pub fn progress(&self) -> Progress {
        self.progress.with(&self.unwritten_progress)
    }

    pub fn handle(&mut self, request: StoreRequest) -> Option<SlowRead> {
        match request {
            StoreRequest::Create(id, mut game) => {
                self.forget_loaded();
                game.linked_games_mut().for_each(|id| *id = self.current_name(id));
                self.files.push((Role::Open, GameFile::new(id, *game, None)));
            }
            StoreRequest::OpenLoaded => {
                for (role, _) in &mut self.files {
                    if matches!(role, Role::Loaded { .. }) {
                        *role = Role::Open;
                    }
                }
            }
            StoreRequest::Append(entry, change) => {
                if let Some(index) = self.open_index() {
                    self.files[index].1.add(&entry);
                }
                self.remember(change);
            }
            StoreRequest::Close(summary) => self.close(summary),
            StoreRequest::Remember(change) => self.remember(change),
            StoreRequest::RenameHeard => drop(self.renames.pop_front()),

            StoreRequest::Load(ticket, mut wanted) => {
                self.forget_loaded();
                self.look_again();
                if let Wanted::Game(id) = &mut wanted {
                    *id = self.current_name(id);
                }
                let reply = match self.load_unless_open(&wanted) {
                    Some(found) => StoreReply::Loaded(ticket, found),
                    None => StoreReply::AlreadyOpen(ticket),
                };
                self.replies.push(reply);
            }
            StoreRequest::Read(ticket, id) => {
                let found = self.read(&self.current_name(&id));
                self.replies.push(StoreReply::Loaded(ticket, found));
            }
            StoreRequest::FindHolder(ticket, size) => {
                self.look_again();
                self.replies.push(StoreReply::Holder(ticket, self.holder(size)));
            }
            StoreRequest::ImportText(ticket, text) => {
                return Some(Box::new(move |reply| {
                    reply(StoreReply::Imported(ticket, import::from_text(&text).map(Box::new)));
                }));
            }
            StoreRequest::ImportFile(ticket, path) => {
                let Some(id) = self.folder.own_game(&path) else {
                    return Some(Box::new(move |reply| {
                        reply(StoreReply::Imported(ticket, import::from_regular_file(&path).map(Box::new)));
                    }));
                };
                self.replies.push(StoreReply::OwnFile(ticket, id));
            }
            StoreRequest::List(ticket) => {
                self.look_again();
                return Some(self.list(ticket));
            }
            StoreRequest::Rate(wanted) => return Some(self.rate(wanted)),
            StoreRequest::Delete(ticket, id) => {
                let deleted =
                    self.delete(&id).map_err(|error| message!("notice-cannot-delete", cause = error));
                self.replies.push(StoreReply::Deleted(ticket, deleted));
            }
        }
        None
    }

    pub fn take_replies(&mut self) -> Vec<StoreReply> {
        std::mem::take(&mut self.replies)
    }

    fn remember(&mut self, mut change: ProgressChange) {
        change.games_mut().for_each(|id| *id = self.current_name(id));
        self.unwritten_progress.add(change);
    }

    fn close(&mut self, summary: Box<Summary>) {
        let Some(index) = self.open_index() else { return };
        if self.is_loaded_again(index) {
            self.files.remove(index);
            return;
        }
        let (role, file) = &mut self.files[index];
        file.keep_if_replaced(&self.folder);
        *role = Role::Closed(Some(summary));
    }

    /// Lets go of a loaded game that the library did not take.
    fn forget_loaded(&mut self) {
        self.files.retain(|(role, _)| *role != Role::Loaded { was_closed: false });
        for (role, _) in &mut self.files {
            if matches!(role, Role::Loaded { .. }) {
                *role = Role::Closed(None);
            }
        }
    }

    fn open_index(&self) -> Option<usize> {
        self.files.iter().position(|(role, _)| *role == Role::Open)
    }

    /// Whether a newer state of this file has been loaded, which is about to take its place.
    fn is_loaded_again(&self, index: usize) -> bool {
        let id = &self.files[index].1.id;
        self.files.iter().any(|(role, file)| *role == Role::Loaded { was_closed: false } && file.id == *id)
    }

    /// The game that the library means by `id`, given the renames that it has not yet heard of.
    fn current_name(&self, id: &GameId) -> GameId {
        let mut id = id;
        for (old, new) in &self.renames {
            if id == old {
                id = new;
            }
        }
        id.clone()
    }
}
