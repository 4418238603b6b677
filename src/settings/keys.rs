//! Keys as they are pressed, and as they are written in the settings file.

use super::IN_BROWSER;
use crate::game::Direction;

/// What the Greek, Hebrew and Bulgarian layouts type in the places of Q and W. They have no Latin letters.
/// Dvorak and AZERTY put other punctuation in letters' places, and have those letters elsewhere.
const PUNCTUATION_IN_LETTERS_PLACES: [(char, char); 4] = [(';', 'q'), ('/', 'q'), ('\'', 'w'), (',', 'q')];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    Insert,
    Home,
    End,
    PageUp,
    PageDown,
}

impl Key {
    pub(super) fn written(self) -> String {
        match self {
            Self::Character(letter) => letter.to_ascii_uppercase().into(),
            Self::Position(letter) => format!("Key{}", letter.to_ascii_uppercase()),
            Self::Function(number) => format!("F{number}"),
            _ => NAMED_KEYS.iter().find(|(_, known)| *known == self).map_or("", |(name, _)| name).into(),
        }
    }

    /// `name` is in lower case.
    fn from_name(name: &str) -> Option<Self> {
        let without_arrow = name.trim_start_matches("arrow").trim_end_matches("arrow").replace(' ', "");
        if let Some(&(_, key)) =
            NAMED_KEYS.iter().find(|(known, _)| known.eq_ignore_ascii_case(&without_arrow))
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

/// The first name of a key is the one that is written. The others are those on keycaps.
const NAMED_KEYS: [(&str, Key); 26] = [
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
    ("Insert", Key::Insert),
    ("Home", Key::Home),
    ("End", Key::End),
    ("PageUp", Key::PageUp),
    ("PageDown", Key::PageDown),
    ("←", Key::Arrow(Direction::Left)),
    ("→", Key::Arrow(Direction::Right)),
    ("↑", Key::Arrow(Direction::Up)),
    ("↓", Key::Arrow(Direction::Down)),
    ("⌫", Key::Backspace),
    ("Spacebar", Key::Space),
    ("Esc", Key::Escape),
    ("Del", Key::Delete),
    ("Ins", Key::Insert),
    ("PgUp", Key::PageUp),
    ("PgDn", Key::PageDown),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Modifiers {
    /// Ctrl, or Cmd on macOS.
    pub command: bool,
    pub shift: bool,
    pub alt: bool,
    /// Meta, or Ctrl on macOS. Players cannot bind it.
    pub other: bool,
}

impl Modifiers {
    /// Such as `Ctrl+Shift+`, given what the first two modifiers are called.
    pub(super) fn prefix(self, command: &str, alt: &str) -> String {
        let held = [(self.command, command), (self.alt, alt), (self.shift, "Shift+")];
        held.into_iter().filter_map(|(is_held, name)| is_held.then_some(name)).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KeyPress {
    pub key: Option<Key>,
    /// The letter or digit in this key's place on a US keyboard, or the digit that a keypad types.
    pub position: Option<char>,
    pub modifiers: Modifiers,
    pub is_repeat: bool,
}

impl Key {
    /// A keypad's arrow, whether or not Num Lock is on. `code` names a key's place, as `Numpad4` or `KeyW` does.
    pub fn of_keypad(code: &str) -> Option<Self> {
        match code {
            "Numpad4" => Some(Self::Arrow(Direction::Left)),
            "Numpad6" => Some(Self::Arrow(Direction::Right)),
            "Numpad8" => Some(Self::Arrow(Direction::Up)),
            "Numpad2" => Some(Self::Arrow(Direction::Down)),
            _ => None,
        }
    }
}

impl KeyPress {
    /// The `position` of the key with this `code`, which has just typed this.
    pub fn position_of(code: &str, typed: &str) -> Option<char> {
        // A keypad types its digit only while Num Lock is on.
        let on_keypad = code.strip_prefix("Numpad").filter(|&digit| digit == typed);
        let name = on_keypad.or(code.strip_prefix("Key")).or(code.strip_prefix("Digit"))?;
        name.to_ascii_lowercase().parse().ok()
    }

    /// The digit on the key, even in a layout that needs Shift to type it.
    pub fn digit(&self) -> Option<char> {
        let typed = if let Some(Key::Character(typed)) = self.key { Some(typed) } else { None };
        typed.into_iter().chain(self.position).find(char::is_ascii_digit)
    }

    /// The chords that this key answers to with `modifiers`, the most exact first.
    pub(super) fn chords_with(&self, modifiers: Modifiers) -> Vec<Chord> {
        // A keypad's arrow stays an arrow, whatever is bound to its digit.
        let position = self.position.filter(|_| !matches!(self.key, Some(Key::Arrow(_))));
        let keys = [position.map(Key::Position), self.key, self.latin_stand_in()];
        keys.into_iter().flatten().map(|key| Chord { key, modifiers }).collect()
    }

    /// Where a layout types no Latin letters, shortcuts go by the key's place.
    fn latin_stand_in(&self) -> Option<Key> {
        let place = self.position?;
        let is_foreign = match self.key {
            Some(Key::Character(typed)) => {
                !typed.is_ascii() || PUNCTUATION_IN_LETTERS_PLACES.contains(&(typed, place))
            }
            Some(_) => false,
            // It types two letters at once, as the Arabic layout's B does.
            None => true,
        };
        is_foreign.then_some(Key::Character(place))
    }
}

/// A key press with what it typed. Screens need only the press, and bindings need both.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Keystroke {
    pub press: KeyPress,
    /// What Shift or AltGr made of the key, such as `?`, unless that is only its capital.
    pub symbol: Option<char>,
}

impl Keystroke {
    /// The chord for a player who presses this to choose it. A modifier on its own has none.
    pub fn chord_to_bind(&self) -> Option<Chord> {
        let modifiers = self.press.modifiers;
        match self.symbol {
            Some(symbol) => Some(Chord {
                key: Key::Character(symbol),
                modifiers: Modifiers { shift: false, ..modifiers },
            }),
            // A Latin letter goes on working when its player switches between two layouts.
            None => Some(Chord { key: self.press.latin_stand_in().or(self.press.key)?, modifiers }),
        }
    }

    /// The chords that it answers to, the most exact first.
    pub(super) fn chords(&self) -> Vec<Chord> {
        let modifiers = self.press.modifiers;
        let of_key = self.press.chords_with(modifiers);
        let Some(key) = self.symbol.map(Key::Character) else { return of_key };
        let of_symbol =
            [modifiers, Modifiers { shift: false, ..modifiers }].map(|modifiers| Chord { key, modifiers });
        // A chord cannot name AltGr, so without Shift only the symbol tells this stroke from the bare key.
        if modifiers.shift { [&of_key[..], &of_symbol].concat() } else { of_symbol.into() }
    }
}

/// A key with its modifiers: what can be bound to an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

    /// As the settings file has it, and [`Self::parse`] reads it.
    pub fn written(self) -> String {
        self.modifiers.prefix("Ctrl+", "Alt+") + &self.key.written()
    }

    /// The desktop or the browser acts on these, whatever the game does. F5 is left for reloading.
    pub fn belongs_to_system(self) -> bool {
        let is_for_tabs = self.modifiers.command && matches!(self.key, Key::Character('n' | 't' | 'w' | 'q'));
        let is_the_browsers = IN_BROWSER && (is_for_tabs || self.key == Key::Function(5));
        is_the_browsers || self.modifiers.other || (self.modifiers.alt && self.key == Key::Function(4))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn odd_names_are_refused() {
        assert_eq!(["", "Ctrl+", "Hyper+A", "F13", "KeyÑ", "Leftish"].map(Chord::parse), [None; 6]);
    }

    #[test]
    fn a_chord_is_written_as_it_is_read() {
        for written in ["Ctrl+Alt+Shift+Z", "Ctrl++", "+", "KeyW", "F12", "Left", "PageUp", "?", "ß", "\""] {
            assert_eq!(Chord::parse(written).unwrap().written(), written);
        }
        let other_ways = ["cmd + z", "←", "Left Arrow", "ArrowLeft", "page up", "Del", "Ins"];
        assert_eq!(
            other_ways.map(|text| Chord::parse(text).unwrap().written()),
            ["Ctrl+Z", "Left", "Left", "Left", "PageUp", "Delete", "Insert"]
        );
    }

    #[test]
    fn a_keypad_has_a_digit_only_while_it_types_one() {
        assert_eq!(KeyPress::position_of("Numpad4", "4"), Some('4'));
        assert_eq!(KeyPress::position_of("Numpad4", "ArrowLeft"), None);
        assert_eq!(KeyPress::position_of("KeyW", "z"), Some('w'));
        assert_eq!(KeyPress::position_of("Digit2", "é"), Some('2'));
    }
}
