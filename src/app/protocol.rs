//! What passes between the app and the world: inputs in, effects out.

use super::SharedGame;
use crate::action::Action;
use crate::geometry::{Point, Viewport};
use crate::jobs::{Answer, Job};
use crate::library::Wish;
use crate::message::Message;
use crate::settings::{Keystroke, SystemPreferences};
use crate::sound;
use crate::store::{BackupFile, StoreReply, StoreRequest};
use crate::ticket::Ticket;
use crate::ui::{Assistive, NodeKey};

/// What the game runs on, as far as the screens need to know.
#[derive(Clone, Debug, Default)]
pub struct Host {
    /// The address of the game on the web, which makes a shared result a link.
    pub site: Option<String>,
    /// Where a person could edit the settings.
    pub settings_path: Option<String>,
    pub has_share_sheet: bool,
    /// Whether it can tell two fingers on a trackpad from a wheel.
    pub has_trackpad_swipes: bool,
    /// Whether its keyboard has Cmd and Option.
    pub has_mac_keys: bool,
}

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
    Unfocused,
    /// A page has gone out of sight, and may be ended with no further word.
    Hidden,
    System(SystemPreferences),
    /// The keyboard's layout: pairs of a key's letter on a US keyboard, and what it types here.
    Letters(Vec<(char, char)>),
    Store(StoreReply),
    Answer(Ticket, Answer),
    /// The clipboard's text, after [`Effect::Paste`].
    Pasted(String),
    /// A file was dropped on the window or chosen, and has been read; or a link was followed.
    Dropped(Result<Wish, Message>),
    /// After [`Effect::Picture`]: where it went, or why it did not.
    Picture(Result<Message, Message>),
    /// After [`Effect::SaveBackup`]: where it went.
    BackedUp(Message),
    /// The coach's weights are on their way to a browser, or with `None` no longer are.
    Fetching {
        percent: Option<usize>,
    },
    /// One of the other effects failed.
    Problem(Message),
}

impl Input {
    /// Whether the player did something that may start an animation.
    pub fn is_players_act(&self) -> bool {
        match self {
            Self::Action(Action::Quit) => false,
            Self::Pointer(event) => matches!(event, PointerEvent::Pressed | PointerEvent::Pan(..)),
            _ => matches!(self, Self::Action(_) | Self::Key(_) | Self::Assistive(..) | Self::Dropped(_)),
        }
    }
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
    Job(Ticket, Job),
    Copy(String),
    Paste,
    /// Only where [`Host::has_share_sheet`].
    Share(String),
    /// Lets the player choose a file, which then comes as [`Input::Dropped`].
    ChooseFile,
    /// `name` has no extension.
    SaveBackup {
        name: String,
        file: BackupFile,
    },
    Picture(Box<PictureJob>),
    Sound(sound::Request),
    Window(WindowRequest),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WindowRequest {
    ToggleFullScreen,
    Minimize,
    Close,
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
