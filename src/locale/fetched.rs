//! The language files, as a browser fetches them: the player's before the first board, and the others after.

use std::sync::{LazyLock, OnceLock};

/// Each language's code, and its files joined, once they have come. scripts/web names the languages.
pub static LANGUAGES: LazyLock<Vec<(&str, OnceLock<String>)>> = LazyLock::new(|| {
    let codes = option_env!("GLASS2048_LANGUAGES").unwrap_or(super::ENGLISH);
    codes.split_whitespace().map(|code| (code, OnceLock::new())).collect()
});

pub fn supply(code: &str, text: String) {
    if let Some(place) = place_of(code) {
        place.get_or_init(|| text);
    }
}

pub fn of(code: &str) -> impl Iterator<Item = &'static str> {
    place_of(code).and_then(OnceLock::get).map(String::as_str).into_iter()
}

fn place_of(code: &str) -> Option<&'static OnceLock<String>> {
    LANGUAGES.iter().find(|(known, _)| *known == code).map(|(_, place)| place)
}
