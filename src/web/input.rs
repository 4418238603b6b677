//! A browser's keyboard events as the app's keystrokes.

use wasm_bindgen::prelude::*;

use crate::game::Direction;
use crate::settings::{Chord, Key, KeyPress, Keystroke, Modifiers};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "KeyboardEvent")]
    pub type KeyboardEvent;

    /// What the key types, or else its name.
    #[wasm_bindgen(method, getter)]
    fn key(this: &KeyboardEvent) -> String;
    /// Its place on a US keyboard, such as `KeyW`.
    #[wasm_bindgen(method, getter)]
    fn code(this: &KeyboardEvent) -> String;
    #[wasm_bindgen(method, getter)]
    fn repeat(this: &KeyboardEvent) -> bool;
    #[wasm_bindgen(method, js_name = getModifierState)]
    fn holds(this: &KeyboardEvent, modifier: &str) -> bool;
}

pub fn keystroke(event: &KeyboardEvent) -> Keystroke {
    // Windows reports AltGr as Ctrl and Alt as well.
    let has_alt_gr = event.holds("AltGraph");
    let modifiers = Modifiers {
        command: (event.holds("Control") || event.holds("Meta")) && !has_alt_gr,
        shift: event.holds("Shift"),
        alt: event.holds("Alt") && !has_alt_gr,
        other: false,
    };
    let (typed, code) = (event.key(), event.code());
    let key = match code.as_str() {
        // Whether or not Num Lock is on.
        "Numpad4" => Some(Key::Arrow(Direction::Left)),
        "Numpad6" => Some(Key::Arrow(Direction::Right)),
        "Numpad8" => Some(Key::Arrow(Direction::Up)),
        "Numpad2" => Some(Key::Arrow(Direction::Down)),
        _ if typed == " " => Some(Key::Space),
        // The settings file takes the names that browsers use.
        _ => Chord::parse(&typed).map(|chord| chord.key),
    };
    let position = code.strip_prefix("Key").or(code.strip_prefix("Digit"));
    // With AltGr it is another key, as on the desktop.
    let position =
        position.filter(|_| !has_alt_gr).and_then(|letter| letter.to_ascii_lowercase().parse().ok());
    // A browser does not tell what the key types on its own, so any sign typed with Shift is its symbol.
    let symbol = match key {
        Some(Key::Character(sign)) if modifiers.shift && !sign.is_alphabetic() => Some(sign),
        _ => None,
    };
    Keystroke { press: KeyPress { key, position, modifiers, is_repeat: event.repeat() }, symbol }
}
