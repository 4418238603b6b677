//! The player's games, and every decision about them: which one is on the board, where the way back
//! leads, what is kept, and what the records are.
//!
//! The [`Library`] works beside its [`Storage`], where it may wait for a disk. The window has a [`Desk`]
//! instead, with copies of the game on the board, the records and the catalogue, so that a move is
//! shown at once. The desk sends [`LibraryRequest`]s, and is handed [`LibraryReply`]s.
//!
//! A request only changes what is held here, and [`Library::write`] then writes it. What cannot be
//! written is held until it can, so a full disk changes nothing for the player but the warning.

mod best_times;
mod bookmarks;
mod catalog;
mod choosing;
pub mod daily;
mod deleting;
mod desk;
mod game_file;
mod index;
mod listing;
mod medal;
mod protocol;
mod rating;
mod records;
mod records_file;
mod restoring;
mod skill;
mod stats;
mod stopwatch;
mod trend;
mod way_back;
mod writing;

use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

pub use catalog::{Catalog, Summary, Whereabouts};
pub use desk::{Desk, News};
pub use medal::Medal;
pub use protocol::{Arrival, LibraryReply, LibraryRequest, Settled, Wish};
pub use rating::{GameRating, RatingKey, Ratings, review_of_end};
pub use records::Records;
pub use skill::{CommonHabit, Skill};
pub use stats::Stats;
pub use trend::{Sample, Trend, TrendPoint};
pub use writing::Writing;

use crate::game::Board;
use crate::message::{Message, message};
use crate::saved::{Event, FileName, SavedGame};
use crate::storage::Storage;
use bookmarks::{Bookmarks, place_of};
use game_file::{Found, GameFile};
use index::Index;
use records_file::RecordsFile;

pub struct Library {
    storage: Arc<dyn Storage>,
    /// `None` until the first wish, and while a deleted game is being replaced.
    on_board: Option<GameFile>,
    /// Games that have left the board, until they are written.
    left: Vec<GameFile>,
    /// All that is known, written or not.
    records: Records,
    records_file: RecordsFile,
    /// What this window has changed and not yet written, to be laid over what other windows have.
    new_bookmarks: Bookmarks,
    index: Index,
    /// Whether the desk keeps a copy of the catalogue, and whether that copy is out of date.
    is_listing: bool,
    is_list_stale: bool,
    /// Boards that a coach has advised on, until the games that stand there have been looked for.
    advised: Vec<Board>,
    /// The game that was deleted last, while it holds a record.
    deleted: Option<Summary>,
    random: Xoshiro256PlusPlus,
    replies: Vec<LibraryReply>,
}

impl Library {
    /// Reads the records, or else rebuilds them from the games. `entropy` seeds the games to come.
    pub fn open(storage: Arc<dyn Storage>, entropy: u64) -> Self {
        let mut library = Self {
            storage,
            on_board: None,
            left: Vec::new(),
            records: Records::default(),
            records_file: RecordsFile::default(),
            new_bookmarks: Bookmarks::default(),
            index: Index::default(),
            is_listing: false,
            is_list_stale: false,
            advised: Vec::new(),
            deleted: None,
            random: Xoshiro256PlusPlus::seed_from_u64(entropy),
            replies: Vec::new(),
        };
        if library.read_records().is_ok() && !library.records_file.exists() {
            library.records_file.bookmarks = Bookmarks::guessed_from(&library.catalog().games);
            if let Some(name) = &library.records_file.passed_over {
                library.report(message!("records-unreadable", path = library.storage.locate(name)));
            }
        }
        library
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn game(&self) -> Option<&SavedGame> {
        self.on_board.as_ref().map(|file| &file.game)
    }

    /// Whether no game has ever been on the board.
    pub fn is_new(&self) -> bool {
        self.bookmarks().last_played.is_none()
    }

    /// Whether the player has chosen that new games are strict.
    pub fn deals_strictly(&self) -> bool {
        self.bookmarks().deals_strictly == Some(true)
    }

    pub fn choose_strict(&mut self, is_strict: bool) {
        self.new_bookmarks.deals_strictly = Some(is_strict);
    }

    /// Changes the game on the board before a desk has it, as the command line's moves do.
    pub fn alter_game<T>(&mut self, alter: impl FnOnce(&mut SavedGame) -> T) -> Option<T> {
        let outcome = alter(self.on_board.as_mut()?.game_to_rewrite());
        self.note_play();
        Some(outcome)
    }

    pub fn handle(&mut self, request: LibraryRequest) {
        match request {
            LibraryRequest::Apply(event, milliseconds) => self.apply(event, milliseconds),
            LibraryRequest::Advised(board) => self.note_advice(*board),
            LibraryRequest::ClockRan(reading) => {
                if let Some(file) = &self.on_board {
                    self.records.note_clock(&file.game, reading);
                }
            }
            LibraryRequest::Switch(wish, now) => self.settle(|library| library.grant(wish, now)),
            LibraryRequest::Delete(game, now) => self.settle(|library| library.delete(*game, now)),
            LibraryRequest::CatchUp(now) => self.settle(|library| library.catch_up(now)),
            LibraryRequest::ForgetRecord => self.forget_record(),
            LibraryRequest::List => self.start_listing(),
            LibraryRequest::Fetch(ticket, name) => {
                if let Some(game) = self.fetch(&name) {
                    self.replies.push(LibraryReply::Fetched(ticket, Box::new(game)));
                }
            }
            LibraryRequest::FetchUnrated(size) => self.fetch_unrated(size),
            LibraryRequest::KeepRatings(ratings) => {
                self.index.note_ratings(ratings);
                self.is_list_stale = true;
            }
        }
    }

    pub fn take_replies(&mut self) -> Vec<LibraryReply> {
        std::mem::take(&mut self.replies)
    }

    /// For a launch, when there is no app yet to hear the replies. The others are dropped.
    pub fn take_problems(&mut self) -> Vec<Message> {
        let problem = |reply| if let LibraryReply::Problem(problem) = reply { Some(problem) } else { None };
        self.take_replies().into_iter().filter_map(problem).collect()
    }

    #[cfg(test)]
    pub fn name_on_board(&self) -> &FileName {
        &self.on_board.as_ref().unwrap().name
    }

    #[cfg(test)]
    pub fn bookmarked(&self) -> Vec<FileName> {
        self.bookmarks().names().cloned().collect()
    }

    fn apply(&mut self, event: Event, milliseconds: u64) {
        let Some(file) = &mut self.on_board else { return };
        file.apply(event, milliseconds);
        // The first move puts a game in the list, and may lengthen the streak.
        self.is_list_stale |= file.game.history.turns().len() == 1;
        self.note_play();
    }

    /// Counts the game on the board for the records, and claims its place anew. So with two windows, the
    /// game in progress is the one that was played last.
    fn note_play(&mut self) {
        if let Some(GameFile { name, game, .. }) = &self.on_board {
            self.records.count(game);
            self.new_bookmarks.play(place_of(game), name);
        }
    }

    /// Does something that may change the game on the board, and tells the desk how things then stand.
    fn settle(&mut self, change: impl FnOnce(&mut Self) -> Option<Arrival>) {
        let earlier_replies = self.replies.len();
        self.look_again();
        self.take_in_advice();
        let arrival = change(self);
        let settled = Settled {
            arrival: arrival.and_then(|arrival| Some((self.game()?.clone(), arrival))),
            has_way_back: self.game().is_some_and(|game| game.follows.is_some()),
            deals_strictly: self.deals_strictly(),
        };
        // An arrival clears the notices, so its problems must come after it. Its clock needs the records first.
        let replies = [LibraryReply::Records(self.records.clone()), LibraryReply::Settled(Box::new(settled))];
        self.replies.splice(earlier_replies..earlier_replies, replies);
        self.is_list_stale = true;
    }

    /// As they will be once written.
    fn bookmarks(&self) -> Bookmarks {
        self.records_file.bookmarks.with(&self.new_bookmarks)
    }

    /// The games that are held here, and of which the storage may know less.
    fn held(&self) -> impl Iterator<Item = &GameFile> {
        self.on_board.iter().chain(&self.left)
    }

    /// Reads a game, and changes nothing.
    fn read(&self, name: &FileName) -> Found {
        match self.held().find(|file| file.name == *name && file.needs_writing()) {
            Some(file) => Found { file: Some(GameFile::new(name.clone(), file.game.clone())), problem: None },
            None => GameFile::load(&*self.storage, name),
        }
    }

    fn report(&mut self, problem: Message) {
        self.replies.push(LibraryReply::Problem(problem));
    }
}
