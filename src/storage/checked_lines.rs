//! Files of lines that each stand alone, as practice and the cache are: a heading with the version, and
//! then lines that end with a checksum of their words. A damaged line costs no other.

use std::io::{self, ErrorKind};

use encoding_rs::{Encoding, UTF_8};

use super::{Storage, if_found};

/// About a million lines.
const MOST_BYTES: u64 = 64 << 20;
/// Closes a line that a kill left unfinished, so that it is never taken for damage.
const CUT_SHORT: &str = " (cut short)\n";

/// A file's first line.
pub struct Heading {
    pub title: &'static str,
    pub version: u32,
}

/// A file as it was found.
pub struct CheckedFile {
    /// Its lines end with `\n`, whatever an editor has made of them.
    text: String,
    heading: &'static Heading,
    /// False if added lines could not be read back: the file is full, or was saved as UTF-16.
    pub takes_more: bool,
}

impl Heading {
    pub fn line(&self) -> String {
        format!("{} {}\n", self.title, self.version)
    }

    /// The version that `line` gives, if it is a heading with this title.
    fn version_in(&self, line: &str) -> Option<u32> {
        let (title, version) = split(line)?;
        title.split_whitespace().eq(self.title.split(' ')).then(|| version.parse().ok())?
    }
}

impl CheckedFile {
    /// A file that is not there yet is empty. One from a later version is an error.
    pub fn read(storage: &dyn Storage, name: &str, heading: &'static Heading) -> io::Result<Self> {
        let bytes = if_found(storage.read(name, 0..MOST_BYTES))?.unwrap_or_default();
        let (text, _) = crate::text::decode(&bytes);
        let is_utf8 = Encoding::for_bom(&bytes).is_none_or(|(encoding, _)| encoding == UTF_8);
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        if text.lines().any(|line| heading.version_in(line) > Some(heading.version)) {
            return Err(ErrorKind::Unsupported.into());
        }
        // A heading that begins so is in UTF-16 with no byte order mark.
        let takes_more = is_utf8 && !text.starts_with("g\0") && (bytes.len() as u64) < MOST_BYTES;
        Ok(Self { text, heading, takes_more })
    }

    /// Each line's number, and its words unless it is damaged. Headings, blank lines and lines that
    /// were cut short are left out.
    pub fn lines(&self) -> impl Iterator<Item = (usize, Option<&str>)> {
        self.text.split_inclusive('\n').zip(1..).filter_map(|(line, number)| {
            let words = words_of(line);
            let is_cut_short = !line.ends_with('\n') || line.trim_end().ends_with(CUT_SHORT.trim_end());
            let is_nothing =
                || is_cut_short || line.trim().is_empty() || self.heading.version_in(line).is_some();
            (words.is_some() || !is_nothing()).then_some((number, words))
        })
    }

    /// What must be added to the file before new lines can follow.
    pub fn opening(&self) -> String {
        let mut opening = match self.text.rsplit('\n').next().unwrap_or_default() {
            "" => String::new(),
            last if words_of(last).is_some() => "\n".into(),
            _ => CUT_SHORT.into(),
        };
        if !self.text.contains(&self.heading.line()) {
            opening += &self.heading.line();
        }
        opening
    }
}

/// `words`, their checksum and a line end.
pub fn line(words: &str) -> String {
    format!("{words} {:08x}\n", checksum(words))
}

/// A line's words, and the checksum that was written after them.
fn split(line: &str) -> Option<(&str, &str)> {
    line.trim().rsplit_once(char::is_whitespace)
}

/// It ignores the spaces between the words, which an editor may change.
fn checksum(words: &str) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    for (index, word) in words.split_ascii_whitespace().enumerate() {
        if index > 0 {
            hasher.update(b" ");
        }
        hasher.update(word.as_bytes());
    }
    hasher.finalize()
}

fn words_of(line: &str) -> Option<&str> {
    let (words, written) = split(line)?;
    (written.len() == 8 && u32::from_str_radix(written, 16) == Ok(checksum(words))).then_some(words)
}
