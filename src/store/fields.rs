//! Values as words, the same in every file of ours.

use std::str::FromStr;

use crate::game::{Size, Tile};
use crate::library::Best;

/// The words of a line, read one value at a time.
pub(super) struct Fields<'a> {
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
        Size::new(self.value()?)
    }

    /// 0 is no tile. Merges may have taken a tile past what a position can start with.
    pub fn tile(&mut self) -> Option<Option<Tile>> {
        match self.value::<u64>()? {
            0 | 1 => Some(None),
            value => Some(Some(Tile::of_exponent(value.ilog2() as u8))),
        }
    }

    pub fn best(&mut self) -> Option<Best> {
        Some(Best { score: self.value()?, unassisted: self.value()?, tile: self.tile()? })
    }

    /// `value`, if the line held nothing more.
    pub fn finish<T>(mut self, value: T) -> Option<T> {
        self.word().is_none().then_some(value)
    }
}

pub(super) fn best_words(best: Best) -> String {
    format!("{} {} {}", best.score, best.unassisted, best.tile.map_or(0, Tile::value))
}
