//! What passes between the library and the store. The store takes requests in order.

use std::path::PathBuf;

use super::{
    Bests, Catalog, Event, GameId, Holder, ProgressChange, RatingKey, Ratings, SavedGame, Summary, Wanted,
};
use crate::game::{Game, Size};
use crate::message::Message;

/// Pairs a reply with its request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(pub(super) u64);

#[derive(Debug)]
pub enum StoreRequest {
    /// Opens a file for a new game.
    Create(GameId, Box<SavedGame>),
    /// Opens the file of the game that the last `Load` found.
    OpenLoaded,
    /// Adds to the open file.
    Append(Entry, ProgressChange),
    /// Closes the open file, whose game ended up as summarised.
    Close(Box<Summary>),
    Remember(ProgressChange),
    /// Requests from here on use the new name from the oldest `Renamed` reply. The store translates
    /// the names in those that were already on their way.
    RenameHeard,

    /// Finds a game to play. The reply is `Loaded` or `AlreadyOpen`.
    Load(Ticket, Wanted),
    /// Reads a game to look at. The reply is `Loaded`.
    Read(Ticket, GameId),
    /// Asks which game is in progress on a size, without replaying a long one.
    FindHolder(Ticket, Size),
    ImportText(Ticket, String),
    /// The reply is `Imported`, or `OwnFile`.
    ImportFile(Ticket, PathBuf),
    List(Ticket),
    /// Asks for ratings, the most wanted first. The reply is `Rated`, with at least one of them.
    Rate(Vec<(GameId, RatingKey)>),
    Delete(Ticket, GameId),
}

#[derive(Debug)]
pub enum StoreReply {
    Loaded(Ticket, Found),
    /// The wanted game is the open one, and its file holds nothing newer.
    AlreadyOpen(Ticket),
    Holder(Ticket, Option<Holder>),
    Imported(Ticket, Result<Box<Imported>, Message>),
    /// The file to import is one of the saved games.
    OwnFile(Ticket, GameId),
    Listed(Ticket, Catalog),
    Rated(Ratings),
    Deleted(Ticket, Result<GameId, Message>),

    /// The game's file was damaged, or changed by someone else, so the game went to a new one.
    Renamed {
        old: GameId,
        new: GameId,
    },
    /// Another window has changed the records.
    Bests(Bests),
    /// Saving has begun to fail for this reason or, with `None`, works again.
    Saving(Option<Message>),
}

/// Events that happened to a game, the time that they took, and the position that they led to.
#[derive(Debug)]
pub struct Entry {
    pub events: Vec<Event>,
    pub milliseconds: u64,
    pub position: Game,
}

/// A damaged file can give both: the game as far as it could be read, and a word on the rest.
#[derive(Debug, Default)]
pub struct Found {
    pub game: Option<(GameId, Box<SavedGame>)>,
    pub problem: Option<Message>,
}

/// A game or position from outside the data folder.
#[derive(Debug)]
pub struct Imported {
    pub game: SavedGame,
    pub warning: Option<Message>,
}
