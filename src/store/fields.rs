//! Values as words, the same in every file of ours.

use std::str::FromStr;

use crate::game::{Size, Tile};
use crate::record::Best;

/// The words of a line, read one value at a time.
pub(super) struct Fields<'a>(std::str::SplitAsciiWhitespace<'a>);

impl<'a> Fields<'a> {
    pub fn new(line: &'a str) -> Self {
        Self(line.split_ascii_whitespace())
    }

    pub fn word(&mut self) -> Option<&'a str> {
        self.0.next()
    }

    pub fn value<T: FromStr>(&mut self) -> Option<T> {
        self.word()?.parse().ok()
    }

    pub fn size(&mut self) -> Option<Size> {
        Size::new(self.value()?)
    }

    /// 0 is no tile. Merges may have taken a tile past what a position can start with.
    pub fn tile(&mut self) -> Option<Option<Tile>> {
        self.value().map(|value: u64| (value > 1).then(|| Tile::of_exponent(value.ilog2() as u8)))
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
