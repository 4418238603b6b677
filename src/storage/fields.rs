//! Values as words, the same in every file of ours.

use std::str::FromStr;

use crate::game::{Size, Tile};

/// The words of a line, read one value at a time.
pub struct Fields<'a> {
    unread: &'a str,
}

impl<'a> Fields<'a> {
    pub fn new(line: &'a str) -> Self {
        Self { unread: line }
    }

    pub fn word(&mut self) -> Option<&'a str> {
        let text = self.unread.trim_ascii_start();
        let end = text.bytes().position(|byte| byte.is_ascii_whitespace()).unwrap_or(text.len());
        let (word, unread) = text.split_at(end);
        self.unread = unread;
        if word.is_empty() { None } else { Some(word) }
    }

    /// The rest of the line as one value, which may have spaces in it.
    pub fn rest(&mut self) -> &'a str {
        std::mem::take(&mut self.unread).trim()
    }

    pub fn value<T: FromStr>(&mut self) -> Option<T> {
        self.word()?.parse().ok()
    }

    pub fn size(&mut self) -> Option<Size> {
        Size::from_word(self.word()?)
    }

    /// 0 is no tile.
    pub fn tile(&mut self) -> Option<Option<Tile>> {
        match self.value::<u64>()? {
            0 => Some(None),
            value => Tile::of_value(value).map(Some),
        }
    }

    /// `value`, if the line held nothing more.
    pub fn finish<T>(mut self, value: T) -> Option<T> {
        self.word().is_none().then_some(value)
    }
}
