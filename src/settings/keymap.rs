//! Which keys do what.

use super::{Chord, IN_BROWSER, Key, KeyPress, Keystroke, Modifiers};
use crate::action::{Action, PanelName};
use crate::game::Direction;

/// What can be bound: its name in the settings file, what it does, and its default keys. A browser
/// has its own use for some of those.
pub const COMMANDS: [(&str, Action, &[&str]); 18] = [
    ("up", Action::Move(Direction::Up), &["Up", "KeyW"]),
    ("left", Action::Move(Direction::Left), &["Left", "KeyA"]),
    ("down", Action::Move(Direction::Down), &["Down", "KeyS"]),
    ("right", Action::Move(Direction::Right), &["Right", "KeyD"]),
    ("undo", Action::Undo, &["Ctrl+Z", "Backspace"]),
    ("redo", Action::Redo, &["Ctrl+Shift+Z", "Ctrl+Y"]),
    ("new-game", Action::NewGame, if IN_BROWSER { &["Alt+N"] } else { &["Ctrl+N"] }),
    ("hint", Action::Hint, &["H"]),
    ("autoplay", Action::Autoplay, &["P"]),
    ("review", Action::Review, if IN_BROWSER { &["Alt+R"] } else { &["Ctrl+R"] }),
    ("copy", Action::Copy, &["Ctrl+C"]),
    ("paste", Action::Paste, &["Ctrl+V"]),
    ("read-board", Action::ReadBoard, &["B"]),
    ("mute", Action::Mute, &["V"]),
    ("menu", Action::Open(PanelName::MENU), &["M", "F10"]),
    ("help", Action::Open(PanelName::HELP), &["F1"]),
    ("full-screen", Action::FullScreen, &["F11"]),
    ("quit", Action::Quit, if IN_BROWSER { &[] } else { &["Ctrl+Q"] }),
];

/// With Cmd held, and with Ctrl too or not. Other Mac programs have these from a menu bar.
const MACOS_SHORTCUTS: [(char, bool, Action); 3] =
    [('w', false, Action::Quit), ('m', false, Action::Minimize), ('f', true, Action::FullScreen)];

#[derive(Clone, Debug, Eq)]
pub struct Keymap(Vec<(Chord, Action)>);

/// What the Keys panel can do.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum KeyChange {
    /// Any other command loses the key.
    Bind {
        action: Action,
        chord: Chord,
        in_place_of: Option<Chord>,
    },
    Remove(Chord),
    RestoreDefaults,
}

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

/// The order of each command's keys matters, and the order of the commands does not.
impl PartialEq for Keymap {
    fn eq(&self, other: &Self) -> bool {
        COMMANDS.iter().all(|&(_, action, _)| self.chords(action).eq(other.chords(action)))
    }
}

impl Keymap {
    pub fn action(&self, press: &KeyPress) -> Option<Action> {
        self.action_of_stroke(&Keystroke { press: *press, symbol: None })
    }

    pub fn action_of_stroke(&self, stroke: &Keystroke) -> Option<Action> {
        // Shift makes no difference unless something is bound with it.
        let without_shift = stroke.press.chords_with(Modifiers { shift: false, ..stroke.press.modifiers });
        let chords = stroke.chords().into_iter().chain(without_shift);
        let mut bindings = chords.filter_map(|chord| Some((chord.key, self.action_of(chord)?)));
        let bound = match bindings.next() {
            // These four move by default, and in some layouts one of them types a letter that has a command.
            first @ Some((Key::Position('w' | 'a' | 's' | 'd'), Action::Move(_))) => {
                bindings.next().or(first)
            }
            first => first,
        };
        let of_system = if cfg!(target_os = "macos") { macos_shortcut } else { insert_shortcut };
        bound.map(|(_, action)| action).or_else(|| of_system(&stroke.press))
    }

    pub fn chords(&self, action: Action) -> impl Iterator<Item = Chord> {
        self.0.iter().filter(move |(_, bound)| *bound == action).map(|&(chord, _)| chord)
    }

    /// The bindings that must go if `stroke` is to do something new.
    pub fn clashes(&self, stroke: &Keystroke) -> Vec<(Chord, Action)> {
        let (answering, new) = (stroke.chords(), stroke.chord_to_bind());
        let clashes =
            |bound: Chord| answering.contains(&bound) || new.is_some_and(|new| new.clashes_with(bound));
        self.0.iter().copied().filter(|&(bound, _)| clashes(bound)).collect()
    }

    pub fn apply(&mut self, change: KeyChange) {
        match change {
            KeyChange::Bind { action, chord, in_place_of } => {
                self.0.retain(|&(bound, _)| !bound.clashes_with(chord) || Some(bound) == in_place_of);
                match self.0.iter_mut().find(|(bound, _)| Some(*bound) == in_place_of) {
                    Some(binding) => *binding = (chord, action),
                    None => self.0.push((chord, action)),
                }
            }
            KeyChange::Remove(chord) => self.0.retain(|&(bound, _)| bound != chord),
            KeyChange::RestoreDefaults => *self = Self::default(),
        }
    }

    pub fn unbind(&mut self, action: Action) {
        self.0.retain(|(_, bound)| *bound != action);
    }

    /// Returns the other action that had this key, and has now lost it.
    pub fn bind(&mut self, chord: Chord, action: Action) -> Option<Action> {
        let loser = self.0.iter().find(|(bound, _)| bound.clashes_with(chord)).map(|&(_, loser)| loser);
        self.apply(KeyChange::Bind { action, chord, in_place_of: None });
        loser.filter(|&loser| loser != action)
    }

    fn action_of(&self, chord: Chord) -> Option<Action> {
        self.0.iter().find(|(bound, _)| *bound == chord).map(|&(_, action)| action)
    }
}

/// Those of the [`COMMANDS`] that the screens list. A page cannot close itself.
pub fn offered_actions() -> impl Iterator<Item = Action> {
    let actions = COMMANDS.into_iter().map(|(_, action, _)| action);
    actions.filter(|&action| !IN_BROWSER || action != Action::Quit)
}

/// The older keys for the clipboard. They are not listed, and give way to any binding.
fn insert_shortcut(press: &KeyPress) -> Option<Action> {
    match (press.key?, press.modifiers) {
        (Key::Insert, Modifiers { command: true, shift: false, alt: false, other: false }) => {
            Some(Action::Copy)
        }
        (Key::Insert, Modifiers { command: false, shift: true, alt: false, other: false }) => {
            Some(Action::Paste)
        }
        _ => None,
    }
}

fn macos_shortcut(press: &KeyPress) -> Option<Action> {
    let chords = press.chords_with(press.modifiers);
    let is_pressed = |letter: char, with_control: bool| {
        let modifiers = Modifiers { command: true, other: with_control, ..Modifiers::default() };
        chords.contains(&Chord { key: Key::Character(letter), modifiers })
    };
    let shortcut =
        MACOS_SHORTCUTS.into_iter().find(|&(letter, with_control, _)| is_pressed(letter, with_control));
    shortcut.map(|(.., action)| action)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(chord: &str, position: char) -> KeyPress {
        let Chord { key, modifiers } = Chord::parse(chord).unwrap();
        KeyPress { key: Some(key), position: Some(position), modifiers, is_repeat: false }
    }

    fn pressed(chord: &str, position: char) -> Option<Action> {
        Keymap::default().action(&press(chord, position))
    }

    #[test]
    fn moves_go_by_place_and_shortcuts_by_letter() {
        assert_eq!(pressed("z", 'w'), Some(Action::Move(Direction::Up)));
        assert_eq!(pressed("Shift+q", 'a'), Some(Action::Move(Direction::Left)));
        assert_eq!(pressed("w", 'z'), None);
        assert_eq!(pressed("Ctrl+z", 'w'), Some(Action::Undo));
        assert_eq!(pressed("Ctrl+Shift+z", 'w'), Some(Action::Redo));
    }

    #[test]
    fn a_default_move_gives_way_to_the_letter_on_its_key_and_a_chosen_place_does_not() {
        let (workman_h, dvorak_h) = (press("h", 'd'), press("h", 'j'));
        let mut keymap = Keymap::default();
        keymap.bind(Chord::parse("KeyJ").unwrap(), Action::Undo);
        assert_eq!(
            [keymap.action(&workman_h), keymap.action(&dvorak_h)],
            [Some(Action::Hint), Some(Action::Undo)]
        );
    }

    #[test]
    fn a_chosen_command_in_the_place_of_a_default_move_keeps_its_key() {
        let mut keymap = Keymap::default();
        keymap.bind(Chord::parse("Ctrl+KeyA").unwrap(), Action::Hint);
        keymap.bind(Chord::parse("KeyD").unwrap(), Action::Undo);
        assert_eq!(keymap.action(&press("Ctrl+q", 'a')), Some(Action::Hint));
        assert_eq!(keymap.action(&press("h", 'd')), Some(Action::Undo));
    }

    #[test]
    fn insert_copies_and_pastes_and_can_be_bound() {
        let chords = ["Ctrl+Insert", "Shift+Insert", "Insert", "Ctrl+Shift+Insert"];
        let actions = chords.map(|chord| insert_shortcut(&press(chord, '0')));
        assert_eq!(actions, [Some(Action::Copy), Some(Action::Paste), None, None]);
        let mut keymap = Keymap::default();
        keymap.bind(Chord::parse("Ctrl+Insert").unwrap(), Action::Hint);
        assert_eq!(keymap.action(&press("Ctrl+Insert", '0')), Some(Action::Hint));
    }

    #[test]
    fn shortcuts_go_by_place_where_a_layout_has_no_latin_letters() {
        assert_eq!(pressed("Ctrl+я", 'z'), Some(Action::Undo));
        let greek_hebrew_bulgarian = ["Ctrl+;", "Ctrl+/", "Ctrl+,"].map(|chord| pressed(chord, 'q'));
        assert_eq!(greek_hebrew_bulgarian, [Some(Action::Quit); 3]);
        let arabic_key_of_two_letters = KeyPress { key: None, ..press("b", 'b') };
        assert_eq!(Keymap::default().action(&arabic_key_of_two_letters), Some(Action::ReadBoard));
        // Dvorak and AZERTY have punctuation in letters' places too, and have those letters elsewhere.
        assert_eq!([pressed("Ctrl+'", 'q'), pressed("Ctrl+;", 'z'), pressed(",", 'm')], [None; 3]);
    }

    #[test]
    fn macos_closes_minimizes_and_fills_the_screen_by_its_usual_keys() {
        let with_control = |mut press: KeyPress| {
            press.modifiers.other = true;
            press
        };
        let shortcuts = [press("Cmd+w", 'w'), press("Cmd+ь", 'm'), with_control(press("Cmd+f", 'f'))];
        assert_eq!(
            shortcuts.map(|press| macos_shortcut(&press)),
            [Some(Action::Quit), Some(Action::Minimize), Some(Action::FullScreen)]
        );
        let others = [press("w", 'w'), press("Cmd+f", 'f'), press("Cmd+,", 'w'), press("Cmd+z", 'w')];
        assert_eq!(others.map(|press| macos_shortcut(&press)), [None; 4]);
        assert_eq!(pressed("Cmd+m", 'm').is_some(), cfg!(target_os = "macos"));
    }

    #[test]
    fn a_symbol_is_the_key_that_types_it_in_any_layout() {
        let mut keymap = Keymap::default();
        let question = |chord| Keystroke { press: press(chord, '7'), symbol: Some('?') };
        keymap.bind(Chord::parse("/").unwrap(), Action::Undo);
        keymap.bind(Chord::parse("?").unwrap(), Action::Hint);
        for american_german_french in ["Shift+/", "Shift+ß", "Shift+,"] {
            assert_eq!(keymap.action_of_stroke(&question(american_german_french)), Some(Action::Hint));
        }
        assert_eq!(keymap.action(&press("/", '7')), Some(Action::Undo));
        keymap.bind(Chord::parse("Shift+/").unwrap(), Action::Redo);
        assert_eq!(keymap.action_of_stroke(&question("Shift+/")), Some(Action::Redo));
    }

    #[test]
    fn a_digit_is_found_in_any_layout_and_a_keypad_arrow_still_moves() {
        let (french_two, keypad_four, letter) = (press("é", '2'), press("Left", '4'), press("h", 'h'));
        assert_eq!([french_two.digit(), keypad_four.digit(), letter.digit()], [Some('2'), Some('4'), None]);
        let mut keymap = Keymap::default();
        keymap.bind(Chord::parse("Key4").unwrap(), Action::Hint);
        keymap.bind(Chord::parse("4").unwrap(), Action::Hint);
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
}
