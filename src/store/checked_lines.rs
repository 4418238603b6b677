//! What the practice files and the ratings have in common: a heading with the version, and then lines
//! that each end with a checksum of their words. Each line stands alone, so adding some needs no lock.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use super::fields::Fields;
use crate::import::decode;

/// About a million lines.
const MOST_BYTES: u64 = 64 << 20;

/// A file's first line.
pub(super) struct Heading {
    pub title: &'static str,
    pub version: u32,
}

/// A file as it was found.
pub(super) struct Contents {
    /// Its lines end with `\n`, whatever an editor has made of them.
    pub text: String,
    /// False if added lines could not be read back: the file is full, or was saved as UTF-16.
    pub takes_more: bool,
}

impl Heading {
    pub fn line(&self) -> String {
        format!("{} {}\n", self.title, self.version)
    }

    /// The version that `line` gives, if it is a heading with this title.
    pub fn version_in(&self, line: &str) -> Option<u32> {
        let mut fields = Fields::new(line);
        if !self.title.split(' ').all(|word| fields.word() == Some(word)) {
            return None;
        }
        let version = fields.value()?;
        fields.finish(version)
    }
}

/// A file that is not there yet is empty. One from a later version is an error.
pub(super) fn read(path: &Path, heading: &Heading) -> io::Result<Contents> {
    let mut bytes = Vec::new();
    match path.metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        // Opening a pipe can wait for ever.
        Ok(metadata) if !metadata.is_file() => return Err(ErrorKind::InvalidInput.into()),
        _ => _ = File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)?,
    }
    let text = decode(&bytes).replace("\r\n", "\n").replace('\r', "\n");
    let version = text.lines().next().and_then(|line| heading.version_in(line));
    if version.is_some_and(|version| version > heading.version) {
        return Err(ErrorKind::Unsupported.into());
    }
    // In UTF-16 and UTF-32, the first letter has a zero byte in it.
    let is_wide = bytes.iter().take(4).any(|&byte| byte == 0);
    Ok(Contents { text, takes_more: !is_wide && (bytes.len() as u64) < MOST_BYTES })
}

/// One write to a file that is open for appending, which the system does not mix with another window's.
pub(super) fn append(path: &Path, text: &str) -> io::Result<File> {
    let mut file = File::options().create(true).append(true).open(path)?;
    file.write_all(text.as_bytes())?;
    Ok(file)
}

/// A line's words, and the checksum that was written after them.
pub(super) fn split(line: &str) -> Option<(&str, &str)> {
    line.trim().rsplit_once(char::is_whitespace)
}

/// It ignores the spaces between the words, which an editor may change.
pub(super) fn checksum(words: &str) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    for (index, word) in words.split_whitespace().enumerate() {
        if index > 0 {
            hasher.update(b" ");
        }
        hasher.update(word.as_bytes());
    }
    hasher.finalize()
}
