//! What passes between the app and the world: inputs in, effects out.

use std::path::PathBuf;

use crate::action::Action;
use crate::coach::{Advice, Review};
use crate::game::{Board, Direction, Game, Size};
use crate::geometry::{Point, Viewport};
use crate::message::Message;
use crate::record::{Bests, Catalog, Event, GameId};
use crate::settings::{Change, KeyPress, SystemPreferences};
use crate::store::import::Imported;
use crate::store::{Found, Kept, Wanted};
use crate::ui::NodeKey;

pub enum Input {
    Action(Action),
    Key(KeyPress),
    Pointer(PointerEvent),
    Assistive(NodeKey, Assistive),
    Resized(Viewport),
    System(SystemPreferences),
    /// The time that `App::deadline` named has come.
    Tick,
    Store(StoreReply),
    Coach(u64, CoachAnswer),
}

/// The mouse, or one finger. Points are logical pixels.
#[derive(Clone, Copy, Debug)]
pub enum PointerEvent {
    Moved(Point),
    Pressed,
    Released,
    /// It left the window or the screen; a drag goes on.
    Left,
    Cancelled,
    /// A wheel's notches, positive for up.
    Wheel(f32),
    /// Two fingers on a trackpad, moving the content by this much.
    Pan(Point, Fingers),
}

/// Whether the fingers are on the trackpad, where the system says.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fingers {
    Landed,
    Unknown,
    Lifted,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Cursor {
    #[default]
    Arrow,
    Hand,
    Grab,
    Grabbing,
}

/// What a screen reader asks of a node.
#[derive(Clone, Copy, Debug)]
pub enum Assistive {
    Focus,
    Press,
    Step(isize),
    Set(usize),
}

#[derive(Debug)]
pub enum Effect {
    Store(StoreJob),
    /// Replaces whatever the coach is doing; `None` only stops it.
    Coach(u64, Option<CoachJob>),
    Copy(String),
    Paste,
    ToggleFullScreen,
    Quit,
}

#[derive(Debug)]
pub enum StoreJob {
    /// This is the player's game from now on.
    Open(Box<Kept>),
    /// It happened to the player's game, this many milliseconds after the last thing did.
    Add(Event, u64),
    /// The player's game gives its size's place back to the game that it took it from.
    RestoreDisplaced,
    Find(Wanted, Purpose),
    Import(PathBuf),
    List,
    Delete(GameId),
    Setting(Change),
}

/// Why a game is wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Resume,
    /// To undo the change of game that led to this one.
    GoBack,
    Size(Size),
    /// The game on the board was deleted, and its size's game in progress takes over.
    AfterDelete(Size),
    Daily,
    Watch,
    Review,
}

pub enum StoreReply {
    Found(Purpose, Found),
    Imported(Result<Box<Imported>, Message>),
    Listed(Catalog),
    /// The game moved to a file of its own, as another window has played on in the old one.
    Renamed(GameId, GameId),
    /// A new game with no way back took the place of one that had been played, and now follows that.
    Follows {
        game: GameId,
        previous: GameId,
    },
    Bests(Bests),
    /// Saving has begun to fail for this reason, or with `None` works again.
    Saving(Option<Message>),
    Problem(Message),
}

#[derive(Debug)]
pub enum CoachJob {
    Advise(Board),
    /// Choose the next moves of this game, up to this many.
    Play(Game, usize),
    Review(Game, Vec<Direction>),
}

pub enum CoachAnswer {
    Advice(Advice),
    Moves(Vec<Direction>),
    Reviewing { percent: usize },
    Review(Review),
}
