//! Reading what comes from outside: text that people type, and that other programs print.

#[cfg(feature = "window")]
mod backup;
#[cfg(feature = "window")]
mod challenge;
#[cfg(feature = "window")]
mod games;
#[cfg(feature = "window")]
mod mail;
pub mod position;
#[cfg(any(feature = "window", feature = "training"))]
pub mod replays;

use std::borrow::Cow;

#[cfg(feature = "window")]
pub use backup::{BackedUpGame, Backup};
#[cfg(feature = "window")]
pub use challenge::Challenge;
#[cfg(all(test, feature = "window"))]
pub use games::from_reader;
#[cfg(feature = "window")]
pub use games::{GAME_LIMIT, Imported, POSITION_LIMIT, from_bytes, from_text, read_within_limit};

/// UTF-8, or the UTF-16 that a byte order mark announces.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    crate::text::decode(bytes).0
}
