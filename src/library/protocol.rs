//! What passes between the desk and the library. The library takes requests in order.

use std::sync::Arc;

use jiff::civil::Date;

use super::stopwatch::Reading;
use super::{Catalog, RatingKey, Ratings, Records, Summary};
use crate::game::{Board, Size};
use crate::history::History;
use crate::import::{self, Backup, Imported};
use crate::message::Message;
use crate::saved::{Event, FileName, Now, SavedGame};
use crate::ticket::Ticket;

/// Which game the player wants on the board.
#[derive(Debug)]
pub enum Wish {
    /// The one that was played last, or else a new one.
    LastPlayed,
    /// That size's game in progress under the chosen rules, or else a new one.
    Size(Size),
    /// From now on new games are strict, or are not. It leads to the game in progress under those rules.
    Strict(bool),
    /// That day's game, resumed or begun.
    Daily(Size, Date),
    Resume(FileName),
    /// The game that this one replaced.
    Back,
    /// A random deal of the size on the board.
    NewGame,
    /// A random deal of this size.
    Deal(Size),
    /// A game that the player has chosen: a deal, a position, a file's, or one that goes on from a replay.
    Begin(Box<Imported>),
    /// A pasted position, game or shared result.
    Text(String),
    /// What follows the `#` in the address that a page was opened at.
    Link(String),
    /// A backup, to merge with what is here.
    Restore(Box<Backup>),
}

#[derive(Debug)]
pub enum LibraryRequest {
    /// It happened to the game on the board, this many milliseconds after the last move.
    Apply(Event, u64),
    /// A coach has advised on this board, which may be where another game stands.
    Advised(Box<Board>),
    /// The clock of the game on the board has run this far with no move.
    ClockRan(Reading),

    // Each of these three gets one `Settled`. No event may be sent until it has come.
    Switch(Wish, Now),
    /// If it is the game on the board, its size's game in progress or a new one takes over.
    Delete(Box<Summary>, Now),
    /// Take up what other windows have done.
    CatchUp(Now),

    /// Let go of the records that the game that was just deleted holds.
    ForgetRecord,
    /// Look through the games, and from now on send the catalogue whenever it changes.
    List,
    /// Read a game to look at.
    Fetch(Ticket, FileName),
    /// Read some games of this size that have no rating, or with `None` the game on the board.
    FetchUnrated(Option<Size>),
    KeepRatings(Ratings),
}

#[derive(Debug)]
pub enum LibraryReply {
    Settled(Box<Settled>),
    Fetched(Ticket, Box<SavedGame>),
    Unrated(Vec<(RatingKey, History)>),
    Listed(Arc<Catalog>),
    /// They hold something that the desk may not know.
    Records(Records),
    /// The game that was deleted holds a record.
    RecordOutlivesGame,
    Problem(Message),
}

#[derive(Debug)]
pub struct Settled {
    pub arrival: Option<(SavedGame, Arrival)>,
    pub has_way_back: bool,
    pub deals_strictly: bool,
}

/// A game has come to the board. It may be the same one, if that was the one wished for.
#[derive(Debug)]
pub struct Arrival {
    /// Otherwise it took a deleted game's place, another window has played on, or the rules have changed.
    pub was_wished_for: bool,
    pub notice: Option<Message>,
}

impl Wish {
    /// What a file that was dropped or chosen asks for.
    pub fn of_file(bytes: &[u8]) -> Result<Self, Message> {
        let text = import::decode(bytes);
        Ok(match Backup::begins(&text) {
            true => Self::Restore(Box::new(Backup::parse(&text)?)),
            false => Self::Begin(Box::new(import::from_bytes(bytes)?)),
        })
    }

    pub fn begin(game: SavedGame) -> Self {
        Self::Begin(Box::new(Imported { game, warning: None }))
    }
}
