//! A browser's keyboard events as the app's keystrokes.

use wasm_bindgen::prelude::*;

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
    // The settings file takes the names that browsers use.
    let by_name = if typed == " " { Some(Key::Space) } else { Chord::parse(&typed).map(|chord| chord.key) };
    let key = Key::of_keypad(&code).or(by_name);
    // With AltGr it is another key, as on the desktop.
    let position = KeyPress::position_of(&code, &typed).filter(|_| !has_alt_gr);
    // A browser does not tell what the key types on its own, so any sign typed with Shift is its symbol.
    let symbol = match key {
        Some(Key::Character(sign)) if modifiers.shift && !sign.is_alphabetic() => Some(sign),
        _ => None,
    };
    Keystroke { press: KeyPress { key, position, modifiers, is_repeat: event.repeat() }, symbol }
}
