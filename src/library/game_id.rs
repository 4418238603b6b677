//! The names of saved games.

use std::sync::Arc;

use jiff::civil::Date;

use crate::game::Size;

/// Names a saved game. It is also the name of its file, less the extension.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GameId(Arc<str>);

impl GameId {
    pub fn new(date: Date, size: Size, random: u64) -> Self {
        Self(format!("{date}-{0}x{0}-{1:010x}", size.get(), random >> 24).into())
    }

    /// A daily game's name follows from its seed, so it can always be found again.
    pub fn daily(seed: u64, size: Size) -> Self {
        Self(format!("daily-{seed}-{0}x{0}", size.get()).into())
    }

    /// `None` for a name that could lead out of the games folder or break a line of a file.
    pub fn parse(name: &str) -> Option<Self> {
        let is_forbidden = |letter: char| letter.is_control() || "/\\:".contains(letter);
        if name.is_empty() || name.contains(is_forbidden) {
            return None;
        }
        Some(Self(name.into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The name of a copy of this game: `name~2`, `name~3` and so on.
    pub fn copy(&self, number: u64) -> Self {
        // File systems allow about 255 bytes, and the number and the extension need some of them.
        const LONGEST: usize = 200;
        let (original, _) = self.original_and_number();
        let original = &original[..original.floor_char_boundary(LONGEST)];
        Self(format!("{original}~{number}").into())
    }

    /// The name that this one is a copy of, and which copy it is. An original is its own first copy.
    pub fn original_and_number(&self) -> (&str, u64) {
        if let Some((original, number)) = self.0.rsplit_once('~')
            && let Ok(number) = number.parse()
        {
            return (original, number);
        }
        (&self.0, 1)
    }
}
