//! Everything that a player can ask for, by key, pointer or screen reader.

use crate::game::{Direction, Size};
use crate::theme::ThemeChoice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Move(Direction),
    Undo,
    Redo,
    NewGame,
    /// Brings back the game that New game replaced.
    PreviousGame,
    KeepGoing,
    /// Closes the topmost thing that is open.
    Close,
    DismissNotice,
    ExplainNotSaving,
    Open(Panel),
    PlaySize(Size),
    PlayDaily,
    Copy,
    Paste,
    ReadBoard,
    FullScreen,
    Quit,

    Sort(Order),
    /// Picks a row of the games list.
    Select(usize),
    Selected(GameAction),
    /// Scrolls the games list until this row is at the top.
    ScrollTo(usize),
    ShowStats(Size),
    SetTheme(ThemeChoice),
    SetAnimation(Animation),
    /// One of `locale::LANGUAGES`, or `None` for the system's.
    SetLanguage(Option<&'static str>),

    Hint,
    Autoplay,
    SetSpeed(Speed),
    Review,
    Replay(Transport),
    /// Shows the replay after this many moves.
    Seek(usize),
    PlayFromHere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Panel {
    Menu,
    Games,
    Stats,
    Settings,
    Help,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Order {
    #[default]
    Date,
    Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameAction {
    Resume,
    Watch,
    Review,
    Delete,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Transport {
    First,
    Back,
    PlayPause,
    Forward,
    Last,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Speed {
    Slow,
    Steady,
    Fast,
    FlatOut,
}

impl Speed {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Steady, Self::Fast, Self::FlatOut];

    pub fn name(self) -> &'static str {
        ["slow", "steady", "fast", "flat-out"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Animation {
    Normal,
    Fast,
    Off,
}

impl Animation {
    pub const ALL: [Self; 3] = [Self::Normal, Self::Fast, Self::Off];

    pub fn name(self) -> &'static str {
        ["normal", "fast", "off"][self as usize]
    }
}
