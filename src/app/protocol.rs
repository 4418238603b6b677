//! What passes between the app and the world: inputs in, effects out.

use std::path::PathBuf;

use super::SharedGame;
use crate::action::Action;
use crate::coach::{Advice, Hint, Reason, Report, Review};
use crate::game::{Board, Direction, Game, Turn};
use crate::geometry::{Point, Viewport};
use crate::library::{StoreReply, StoreRequest};
use crate::message::Message;
use crate::practice::drill::Corner;
use crate::practice::{Drill, Loaded, PracticeRequest, Puzzle};
use crate::settings::{Change, CoachChoice, Keystroke, SystemPreferences};
use crate::sound;
use crate::ui::{Assistive, NodeKey};

pub enum Input {
    Action(Action),
    Key(Keystroke),
    Pointer(PointerEvent),
    Assistive(NodeKey, Assistive),
    /// The time that `App::deadline` named has come.
    Tick,
    Resized(Viewport),
    /// The window got the focus.
    Focused,
    System(SystemPreferences),
    Store(StoreReply),
    Practice(Loaded),
    Coach(u64, CoachAnswer),
    /// The clipboard's text, after [`Effect::Paste`].
    Pasted(String),
    Dropped(PathBuf),
    /// After [`Effect::Picture`]: where it went, or why it did not.
    Picture(Result<Message, Message>),
    /// The clipboard or the settings file failed.
    Problem(Message),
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
    /// A wheel's notches, or a share of one, positive for up. It never moves tiles.
    Wheel(f32),
    /// Two fingers on a trackpad, moving the content by this much.
    Pan(Point, Fingers),
}

/// Whether the fingers are on the trackpad, where the system says. macOS says the same of the
/// momentum that it adds after they have lifted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fingers {
    Landed,
    Unknown,
    Lifted,
}

#[derive(Debug)]
pub enum Effect {
    Store(StoreRequest),
    Practice(PracticeRequest),
    Setting(Change),
    /// Replaces whatever the coach is doing; `None` only stops it.
    Coach(u64, Option<CoachJob>),
    Copy(String),
    Paste,
    Picture(Box<PictureJob>),
    Sound(sound::Request),
    ToggleFullScreen,
    Minimize,
    Quit,
}

/// A result to draw, and to copy or save.
#[derive(Debug)]
pub struct PictureJob {
    pub game: SharedGame,
    pub language: &'static str,
    pub destination: Destination,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Destination {
    Clipboard,
    File,
}

#[derive(Debug)]
pub enum CoachJob {
    /// Looks for a blunder in `last_move`, made from that game, and then gives counsel on `board`.
    Advise {
        coach: CoachChoice,
        last_move: Option<(Game, Direction)>,
        board: Option<Board>,
    },
    /// Chooses the next moves of this game, up to this many.
    Play {
        coach: CoachChoice,
        game: Game,
        count: usize,
    },
    Review {
        coach: CoachChoice,
        start: Game,
        turns: Vec<Turn>,
    },
    Deal {
        drill: Drill,
        seed: u64,
        corner: Corner,
    },
}

pub enum CoachAnswer {
    Counsel(Counsel),
    Blunder(Blunder),
    Moves(Vec<Direction>),
    Reviewing {
        percent: usize,
    },
    /// The engine's review.
    Review(Review),
    /// The mentor's review, and those of its key moments that make good puzzles.
    Report(Box<Report>, Vec<Puzzle>),
    Dealt(Game),
}

pub enum Counsel {
    Mentor(Box<Hint>),
    Engine(Advice),
}

pub struct Blunder {
    pub verdict: crate::coach::Verdict,
    pub better: Direction,
    pub reason: Option<Reason>,
}
