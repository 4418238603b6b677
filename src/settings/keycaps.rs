//! What is printed on the player's keys, so that a screen can name them.

use std::collections::BTreeMap;

use super::{Chord, Key, KeyPress, Keymap};
use crate::action::Action;
use crate::game::Direction;

/// The end of Unicode's Latin Extended-B, which with the blocks before it has Europe's Latin letters.
const LAST_LATIN: char = '\u{24f}';

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Keycaps {
    /// What each place types, where that is not its letter on a US keyboard.
    letters: BTreeMap<char, char>,
    /// Cmd and Option, for Ctrl and Alt.
    is_mac: bool,
}

impl Keycaps {
    pub fn new(is_mac: bool) -> Self {
        Self { is_mac, ..Self::default() }
    }

    /// The key in the place of a US keyboard's letter `place` types `typed`. A keyboard for another script
    /// has the US letters on it too.
    pub fn note(&mut self, place: char, typed: char) {
        let is_latin = typed.is_ascii_graphic() || (typed.is_alphabetic() && typed <= LAST_LATIN);
        if place.is_ascii_lowercase() && typed != place && is_latin {
            self.letters.insert(place, typed);
        } else {
            self.letters.remove(&place);
        }
    }

    /// As the keycaps read: `Ctrl+Z`, `W`, `←`.
    pub fn name(&self, chord: Chord) -> String {
        let (command, alt) = if self.is_mac { ("Cmd+", "Option+") } else { ("Ctrl+", "Alt+") };
        let key = match chord.key {
            Key::Arrow(Direction::Left) => "←".into(),
            Key::Arrow(Direction::Right) => "→".into(),
            Key::Arrow(Direction::Up) => "↑".into(),
            Key::Arrow(Direction::Down) => "↓".into(),
            Key::Backspace => "⌫".into(),
            Key::Character(letter) => letter.to_uppercase().to_string(),
            Key::Position(place) => self.typed_at(place).to_uppercase().to_string(),
            key => key.written(),
        };
        chord.modifiers.prefix(command, alt) + &key
    }

    /// Whether the key does this. A letter and a place can be one key in the player's layout, and then
    /// only one of their two commands has it.
    pub fn is_in_force(&self, chord: Chord, action: Action, keys: &Keymap) -> bool {
        let (key, position) = match chord.key {
            Key::Position(place) => (Key::Character(self.typed_at(place)), Some(place)),
            Key::Character(letter) => {
                (chord.key, self.letters.iter().find(|&(_, &typed)| typed == letter).map(|(&place, _)| place))
            }
            _ => return true,
        };
        let press = KeyPress { key: Some(key), position, modifiers: chord.modifiers, is_repeat: false };
        keys.action(&press) == Some(action)
    }

    fn typed_at(&self, place: char) -> char {
        self.letters.get(&place).copied().unwrap_or(place)
    }
}
