//! The settings as the bytes of a file that people edit. It is written as TOML and read more kindly
//! than that: a wrong line costs that line alone, and a change leaves every other line as it was.

mod names;
mod reading;
mod statements;
#[cfg(test)]
mod tests;
mod writing;

use std::borrow::Cow;

use super::{Change, IN_BROWSER, Settings};
use crate::message::{Message, message};

/// Stands in for a file that does not exist. A page is expected to follow its browser's theme.
pub const TEMPLATE: &str =
    if IN_BROWSER { "theme = \"system\"\n" } else { include_str!("../../../assets/settings.toml") };
/// The most bytes that a settings file may have.
pub const LIMIT: u64 = 64 * 1024;

/// The settings, and a warning for each thing that was passed over.
pub fn read(bytes: &[u8]) -> (Settings, Vec<Message>) {
    let read = decode(bytes).and_then(|(text, _)| reading::read(&text));
    read.unwrap_or_else(|problem| (Settings::default(), vec![problem]))
}

/// The file with `change` written into it, or why it must be left alone.
pub fn changed(bytes: &[u8], change: Change) -> Result<Vec<u8>, Message> {
    let (old, has_lost_letters) = decode(bytes)?;
    let new = writing::changed(&old, change)?;
    if new == old {
        return Ok(bytes.to_vec());
    }
    if has_lost_letters {
        return Err(message!("settings-encoding"));
    }
    check_size(new.as_bytes())?;
    Ok(new.into_bytes())
}

/// The text, and whether any bytes made no sense, as those of a code page do.
fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, bool), Message> {
    check_size(bytes)?;
    let (text, has_lost_letters) = crate::text::decode(bytes);
    // UTF-16 with no byte order mark decodes, as letters with a zero between each two.
    let has_lost_letters = has_lost_letters || text.contains('\0');
    Ok((text, has_lost_letters))
}

fn check_size(bytes: &[u8]) -> Result<(), Message> {
    if bytes.len() as u64 > LIMIT {
        return Err(message!("settings-too-large", limit = LIMIT / 1024));
    }
    Ok(())
}
