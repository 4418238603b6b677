//! What the browser asks for: its language, its theme, and whether to reduce motion.

use std::sync::Arc;

use wasm_bindgen::prelude::*;

use super::files::BrowserFiles;
use crate::locale::{self, LANGUAGES, Locale};
use crate::settings::SystemPreferences;
use crate::store::SettingsFile;
use crate::theme::ThemeChoice;

#[wasm_bindgen(raw_module = "../system.js")]
extern "C" {
    fn languages() -> Vec<String>;
    fn prefers(wish: &str) -> bool;
}

pub fn preferences() -> SystemPreferences {
    let theme = match () {
        _ if prefers("contrast") => ThemeChoice::Contrast,
        _ if prefers("light") => ThemeChoice::Light,
        _ => ThemeChoice::Glass,
    };
    let codes = languages();
    let language = codes.iter().find_map(|code| locale::language(code));
    let first_weekday = codes.first().map(|code| locale::first_weekday(code));
    SystemPreferences { theme, reduced_motion: prefers("stillness"), language, first_weekday }
}

/// The codes of all the game's languages, with the player's first.
#[wasm_bindgen(js_name = languagesToFetch)]
pub fn languages_to_fetch() -> Vec<String> {
    let (first, all) = (language_in_force(), LANGUAGES.iter().map(|&(code, _)| code));
    [first].into_iter().chain(all.filter(|&code| code != first)).map(String::from).collect()
}

#[wasm_bindgen(js_name = supplyLanguage)]
pub fn supply_language(code: &str, text: String) {
    locale::files::supply(code, text);
}

fn language_in_force() -> &'static str {
    let (settings, _) = SettingsFile::new(Arc::new(BrowserFiles)).read();
    settings.language_given(preferences().language)
}

/// What the page writes in the game's place, if that cannot be drawn or has stopped.
#[wasm_bindgen(getter_with_clone)]
pub struct Apologies {
    pub language: String,
    #[wasm_bindgen(js_name = cannotDraw)]
    pub cannot_draw: String,
    pub crashed: String,
}

#[wasm_bindgen]
pub fn apologies() -> Apologies {
    let locale = Locale::new(language_in_force());
    Apologies {
        language: locale.code.into(),
        cannot_draw: locale.word("browser-cannot-draw"),
        crashed: locale.word("browser-crashed"),
    }
}
