//! What a player can ask for from anywhere, by a key or a button. What only one screen understands
//! is a command of that screen.

use crate::game::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Move(Direction),
    Undo,
    Redo,
    NewGame,
    /// Brings back the game that New game replaced.
    PreviousGame,
    /// Ends a strict game that has moves left.
    GiveUp,
    /// Closes the topmost thing that is open.
    Close,
    DismissNotice,
    /// Lets go of the records of the game that was just deleted.
    ForgetRecord,
    /// Opens the panel, or closes it if it is in front.
    Open(PanelName),
    Copy,
    Paste,
    ReadBoard,
    /// Turns the sound off, or on again.
    Mute,
    FullScreen,
    Minimize,
    Quit,
    Hint,
    Autoplay,
    Review,
    /// Opens the board editor.
    Edit,
}

impl Action {
    /// The four moves, in the order that their keys are listed.
    pub const WASD: [Self; 4] = [
        Self::Move(Direction::Up),
        Self::Move(Direction::Left),
        Self::Move(Direction::Down),
        Self::Move(Direction::Right),
    ];
}

/// One of the panels that `app::panels` lists. It is also the name of the panel's title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PanelName(pub &'static str);

impl PanelName {
    pub const MENU: Self = Self("menu");
    pub const HELP: Self = Self("help");
    pub const KEYS: Self = Self("keys");
    pub const DAILY: Self = Self("daily");
    pub const LESSONS: Self = Self("lessons");
    pub const PRACTICE: Self = Self("practice");
    pub const DRILLS: Self = Self("drills");
    pub const SHARE: Self = Self("share");
    pub const SHAPES: Self = Self("board-size");
    pub const GAMES: Self = Self("games");
    pub const SETTINGS: Self = Self("settings");
    pub const STATS: Self = Self("stats");
    pub const UNSAVED: Self = Self("not-saving");
}
