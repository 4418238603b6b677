//! Reading what comes from outside: text that people type, and that other programs print.

pub mod position;

use std::borrow::Cow;

/// UTF-8, or the UTF-16 that a byte order mark announces.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}
