//! Keys, and which of them do what.

use std::fmt;

use crate::action::{Action, PanelName};
use crate::game::Direction;

/// What can be bound: its name in the settings file, what it does, and its default keys.
pub const COMMANDS: [(&str, Action, &[&str]); 18] = [
    ("up", Action::Move(Direction::Up), &["Up", "KeyW"]),
    ("left", Action::Move(Direction::Left), &["Left", "KeyA"]),
    ("down", Action::Move(Direction::Down), &["Down", "KeyS"]),
    ("right", Action::Move(Direction::Right), &["Right", "KeyD"]),
    ("undo", Action::Undo, &["Ctrl+Z", "Backspace"]),
    ("redo", Action::Redo, &["Ctrl+Shift+Z", "Ctrl+Y"]),
    ("new-game", Action::NewGame, &["Ctrl+N"]),
    ("hint", Action::Hint, &["H"]),
    ("autoplay", Action::Autoplay, &["P"]),
    ("review", Action::Review, &["Ctrl+R"]),
    ("copy", Action::Copy, &["Ctrl+C"]),
    ("paste", Action::Paste, &["Ctrl+V"]),
    ("read-board", Action::ReadBoard, &["B"]),
    ("mute", Action::Mute, &["V"]),
    ("menu", Action::Open(PanelName::MENU), &["M", "F10"]),
    ("help", Action::Open(PanelName::HELP), &["F1"]),
    ("full-screen", Action::FullScreen, &["F11"]),
    ("quit", Action::Quit, &["Ctrl+Q"]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    /// What the key types in the player's layout, in lower case.
    Character(char),
    /// The key in the place of this letter or digit on a US keyboard, whatever it types.
    Position(char),
    Function(u8),
    Enter,
    Space,
    Tab,
    Escape,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

impl Key {
    /// `name` is in lower case.
    fn from_name(name: &str) -> Option<Self> {
        let without_arrow = name.trim_start_matches("arrow");
        if let Some(&(_, key)) =
            NAMED_KEYS.iter().find(|(known, _)| known.eq_ignore_ascii_case(without_arrow))
        {
            return Some(key);
        }
        if let Some(Ok(number @ 1..=12)) = name.strip_prefix('f').map(str::parse::<u8>) {
            return Some(Self::Function(number));
        }
        if let Some(Ok(letter)) = name.strip_prefix("key").map(str::parse::<char>)
            && letter.is_ascii_alphanumeric()
        {
            return Some(Self::Position(letter));
        }
        name.parse().ok().map(Self::Character)
    }
}

const NAMED_KEYS: [(&str, Key); 14] = [
    ("Left", Key::Arrow(Direction::Left)),
    ("Right", Key::Arrow(Direction::Right)),
    ("Up", Key::Arrow(Direction::Up)),
    ("Down", Key::Arrow(Direction::Down)),
    ("Enter", Key::Enter),
    ("Space", Key::Space),
    ("Tab", Key::Tab),
    ("Escape", Key::Escape),
    ("Backspace", Key::Backspace),
    ("Delete", Key::Delete),
    ("Home", Key::Home),
    ("End", Key::End),
    ("PageUp", Key::PageUp),
    ("PageDown", Key::PageDown),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    /// Ctrl, or Cmd on macOS.
    pub command: bool,
    pub shift: bool,
    pub alt: bool,
    /// Meta, or Ctrl on macOS. Nothing is bound to it.
    pub other: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KeyPress {
    pub key: Option<Key>,
    /// The letter or digit in this key's place on a US keyboard, or the digit that a keypad types.
    pub position: Option<char>,
    pub modifiers: Modifiers,
    pub is_repeat: bool,
}

impl KeyPress {
    /// The digit on the key, even in a layout that needs Shift to type it.
    pub fn digit(&self) -> Option<char> {
        let typed = if let Some(Key::Character(typed)) = self.key { Some(typed) } else { None };
        typed.into_iter().chain(self.position).find(char::is_ascii_digit)
    }
}

/// A key with its modifiers: what can be bound to an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub key: Key,
    pub modifiers: Modifiers,
}

impl Chord {
    /// Reads `Ctrl+Shift+Z`, `F5`, `h` or `KeyW`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        let mut modifiers = Modifiers::default();
        let mut name = text.as_str();
        // A `+` with nothing before it is the key itself, as in `Ctrl++`.
        while let Some((modifier, rest)) = name.split_once('+')
            && !modifier.is_empty()
        {
            match modifier.trim() {
                "ctrl" | "control" | "cmd" | "command" => modifiers.command = true,
                "shift" => modifiers.shift = true,
                "alt" | "option" => modifiers.alt = true,
                _ => return None,
            }
            name = rest.trim();
        }
        Some(Self { key: Key::from_name(name)?, modifiers })
    }

    /// These work the focus and the panels, and so cannot be bound.
    pub fn is_reserved(self) -> bool {
        matches!(self.key, Key::Tab | Key::Enter | Key::Escape)
    }

    /// `S` and `KeyS` are one key on most keyboards.
    pub fn clashes_with(self, other: Self) -> bool {
        let typed = |key: Key| if let Key::Position(letter) = key { Key::Character(letter) } else { key };
        self.modifiers == other.modifiers && typed(self.key) == typed(other.key)
    }
}

/// As a keycap reads: `Ctrl+Z`, `W`, `←`.
impl fmt::Display for Chord {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (command, alt) = if cfg!(target_os = "macos") { ("Cmd+", "Option+") } else { ("Ctrl+", "Alt+") };
        if self.modifiers.command {
            out.write_str(command)?;
        }
        if self.modifiers.alt {
            out.write_str(alt)?;
        }
        if self.modifiers.shift {
            out.write_str("Shift+")?;
        }
        match self.key {
            Key::Arrow(Direction::Left) => out.write_str("←"),
            Key::Arrow(Direction::Right) => out.write_str("→"),
            Key::Arrow(Direction::Up) => out.write_str("↑"),
            Key::Arrow(Direction::Down) => out.write_str("↓"),
            Key::Character(letter) | Key::Position(letter) => write!(out, "{}", letter.to_uppercase()),
            Key::Function(number) => write!(out, "F{number}"),
            Key::Backspace => out.write_str("⌫"),
            key => {
                out.write_str(NAMED_KEYS.iter().find(|(_, known)| *known == key).map_or("", |(name, _)| name))
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Keymap(Vec<(Chord, Action)>);

impl Default for Keymap {
    fn default() -> Self {
        let mut bindings = Vec::new();
        for (_, action, keys) in COMMANDS {
            let chords = keys.iter().filter_map(|text| Chord::parse(text));
            bindings.extend(chords.map(|chord| (chord, action)));
        }
        Self(bindings)
    }
}

impl Keymap {
    pub fn action(&self, press: &KeyPress) -> Option<Action> {
        // Where a layout types no Latin letters, shortcuts go by the key's place.
        let is_foreign = matches!(press.key, Some(Key::Character(letter)) if !letter.is_ascii());
        let latin_letter = if is_foreign { press.position.map(Key::Character) } else { None };
        // A keypad's arrow stays an arrow, whatever is bound to its digit.
        let position = press.position.filter(|_| !matches!(press.key, Some(Key::Arrow(_))));
        let keys = [position.map(Key::Position), press.key, latin_letter];
        // Shift makes no difference unless something is bound with it.
        let without_shift = Modifiers { shift: false, ..press.modifiers };
        for modifiers in [press.modifiers, without_shift] {
            for key in keys.into_iter().flatten() {
                let chord = Chord { key, modifiers };
                if let Some(&(_, action)) = self.0.iter().find(|(bound, _)| *bound == chord) {
                    return Some(action);
                }
            }
        }
        None
    }

    pub fn chords(&self, action: Action) -> impl Iterator<Item = Chord> {
        self.0.iter().filter(move |(_, bound)| *bound == action).map(|&(chord, _)| chord)
    }

    pub fn unbind(&mut self, action: Action) {
        self.0.retain(|(_, bound)| *bound != action);
    }

    /// Returns the other action that had this key, and has now lost it.
    pub fn bind(&mut self, chord: Chord, action: Action) -> Option<Action> {
        let mut loser = None;
        if let Some(index) = self.0.iter().position(|(bound, _)| bound.clashes_with(chord)) {
            let (_, old_action) = self.0.remove(index);
            loser = Some(old_action);
        }
        self.0.push((chord, action));
        loser.filter(|&loser| loser != action)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pressed(chord: &str, position: char) -> Option<Action> {
        let Chord { key, modifiers } = Chord::parse(chord).unwrap();
        Keymap::default().action(&KeyPress {
            key: Some(key),
            position: Some(position),
            modifiers,
            is_repeat: false,
        })
    }

    #[test]
    fn moves_go_by_place_and_shortcuts_by_letter() {
        assert_eq!(pressed("z", 'w'), Some(Action::Move(Direction::Up)));
        assert_eq!(pressed("Shift+q", 'a'), Some(Action::Move(Direction::Left)));
        assert_eq!(pressed("w", 'z'), None);
        assert_eq!(pressed("Ctrl+z", 'w'), Some(Action::Undo));
        assert_eq!(pressed("Ctrl+Shift+z", 'w'), Some(Action::Redo));
        assert_eq!(pressed("Ctrl+я", 'z'), Some(Action::Undo));
    }

    #[test]
    fn a_digit_is_found_in_any_layout_and_a_keypad_arrow_still_moves() {
        let press = |key, position| KeyPress {
            key: Some(key),
            position: Some(position),
            modifiers: Modifiers::default(),
            is_repeat: false,
        };
        let (french_two, keypad_four) =
            (press(Key::Character('é'), '2'), press(Key::Arrow(Direction::Left), '4'));
        let letter = press(Key::Character('h'), 'h');
        assert_eq!([french_two.digit(), keypad_four.digit(), letter.digit()], [Some('2'), Some('4'), None]);
        let mut keymap = Keymap::default();
        keymap.bind(Chord::parse("Key4").unwrap(), Action::Hint);
        assert_eq!(keymap.action(&keypad_four), Some(Action::Move(Direction::Left)));
    }

    #[test]
    fn moves_ignore_keys_held_with_a_modifier() {
        assert_eq!([pressed("Ctrl+a", 'a'), pressed("Alt+Left", '4')], [None, None]);
    }

    #[test]
    fn every_default_key_parses_and_none_clash() {
        let mut keymap = Keymap(Vec::new());
        for (_, action, keys) in COMMANDS {
            for key in keys {
                assert_eq!(keymap.bind(Chord::parse(key).unwrap(), action), None);
            }
        }
        assert_eq!(keymap, Keymap::default());
    }

    #[test]
    fn odd_names_are_refused() {
        assert_eq!(["", "Ctrl+", "Hyper+A", "F13", "KeyÑ", "Leftish"].map(Chord::parse), [None; 6]);
        assert_eq!(Chord::parse("Ctrl++").unwrap().key, Key::Character('+'));
    }
}
