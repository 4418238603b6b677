//! The player's choices, as values and as the bytes of their file.

pub mod file;
mod keycaps;
mod keymap;
mod keys;

pub use keycaps::Keycaps;
pub use keymap::{COMMANDS, KeyChange, Keymap, offered_actions};
pub use keys::{Chord, Key, KeyPress, Keystroke, Modifiers};

use jiff::civil::Weekday;

use crate::locale::ENGLISH;
use crate::theme::ThemeChoice;

const IN_BROWSER: bool = cfg!(target_family = "wasm");

pub const DEFAULT_WINDOW: (u32, u32) = (492, 636);
pub const SMALLEST_WINDOW: (u32, u32) = (300, 400);
/// No display is larger, and window systems count in 16 bits.
pub const LARGEST_WINDOW_SIDE: u32 = 16_384;
pub const DEFAULT_VOLUME: u8 = 50;
pub const FULL_VOLUME: u8 = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub theme: ThemeChoice,
    /// `None` follows the system.
    pub animation: Option<Animation>,
    /// `None` follows the system.
    pub language: Option<&'static str>,
    pub coach: CoachChoice,
    pub warns_of_blunders: bool,
    /// In a strict game.
    pub hides_clock: bool,
    /// From 0 to [`FULL_VOLUME`].
    pub volume: u8,
    /// The volume is kept for when the sound comes back.
    pub is_muted: bool,
    pub trackpad: TrackpadSwipes,
    pub keys: Keymap,
    pub window: WindowState,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeChoice::default(),
            animation: None,
            language: None,
            coach: CoachChoice::default(),
            warns_of_blunders: false,
            hides_clock: false,
            volume: DEFAULT_VOLUME,
            is_muted: false,
            trackpad: TrackpadSwipes::default(),
            keys: Keymap::default(),
            window: WindowState::default(),
        }
    }
}

impl Settings {
    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Theme(theme) => self.theme = theme,
            Change::Animation(animation) => self.animation = animation,
            Change::Language(language) => self.language = language,
            Change::Coach(coach) => self.coach = coach,
            Change::WarnOfBlunders(warns) => self.warns_of_blunders = warns,
            Change::HideClock(hides) => self.hides_clock = hides,
            Change::Volume(volume) => (self.volume, self.is_muted) = (volume, false),
            Change::Muted(is_muted) => self.is_muted = is_muted,
            Change::Trackpad(swipes) => self.trackpad = swipes,
            Change::Keys(change) => self.keys.apply(change),
            Change::Window(window) => self.window = window,
            Change::Maximized(maximized) => self.window.maximized = maximized,
        }
    }

    /// The language to speak, where the system's is `system`.
    pub fn language_given(&self, system: Option<&'static str>) -> &'static str {
        self.language.or(system).unwrap_or(ENGLISH)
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
        match self {
            Self::Normal => "normal",
            Self::Fast => "fast",
            Self::Off => "off",
        }
    }
}

/// Who gives the window's hints, warnings and reviews.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub enum CoachChoice {
    /// Assumes that a person makes the following moves.
    #[default]
    Mentor,
    /// Assumes that it makes them itself.
    Engine,
}

impl CoachChoice {
    pub const ALL: [Self; 2] = [Self::Mentor, Self::Engine];

    pub fn name(self) -> &'static str {
        match self {
            Self::Mentor => "mentor",
            Self::Engine => "engine",
        }
    }
}

/// Which way two fingers on a trackpad move the tiles. The system reports which way content would
/// scroll, and not which way the fingers went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum TrackpadSwipes {
    /// With the content, which is with the fingers where scrolling is "natural".
    #[default]
    Natural,
    Reversed,
    Off,
}

impl TrackpadSwipes {
    pub const ALL: [Self; 3] = [Self::Natural, Self::Reversed, Self::Off];

    pub fn name(self) -> &'static str {
        match self {
            Self::Natural => "natural",
            Self::Reversed => "reversed",
            Self::Off => "off",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct WindowState {
    /// In logical pixels, when not maximised.
    pub size: (u32, u32),
    pub maximized: bool,
}

impl Default for WindowState {
    fn default() -> Self {
        Self { size: DEFAULT_WINDOW, maximized: false }
    }
}

/// One choice to write down. The rest of the file stays as it is.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Change {
    Theme(ThemeChoice),
    Animation(Option<Animation>),
    Language(Option<&'static str>),
    Coach(CoachChoice),
    WarnOfBlunders(bool),
    HideClock(bool),
    /// It also ends a mute.
    Volume(u8),
    Muted(bool),
    Trackpad(TrackpadSwipes),
    Keys(KeyChange),
    Window(WindowState),
    Maximized(bool),
}

/// What the desktop asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SystemPreferences {
    pub theme: ThemeChoice,
    pub reduced_motion: bool,
    pub language: Option<&'static str>,
    pub first_weekday: Option<Weekday>,
}
