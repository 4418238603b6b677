//! Who a game is, and what its file is called. The two are apart, since files get copied and renamed.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A game's identity, which every copy of it shares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameId(pub u64);

/// The name of a game's file, less the extension.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FileName(Box<str>);

impl GameId {
    /// The same for the same `facts`, on every machine. This is FNV-1a.
    pub fn from_facts(facts: &str) -> Self {
        let add = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Self(facts.bytes().fold(0xcbf2_9ce4_8422_2325, add))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = std::num::ParseIntError;

    fn from_str(digits: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(digits, 16).map(Self)
    }
}

impl FileName {
    pub const FOLDER: &str = "games";
    pub const EXTENSION: &str = ".2048";

    /// `None` for a name that could lead out of the games folder or break a line of a file.
    pub fn parse(name: &str) -> Option<Self> {
        let is_forbidden = |letter: char| letter.is_control() || "/\\:\u{fffd}".contains(letter);
        (!name.is_empty() && !name.contains(is_forbidden)).then(|| Self(name.into()))
    }

    pub(super) fn made_of(name: String) -> Self {
        Self(name.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// What the storage calls the file.
    pub fn in_storage(&self) -> String {
        format!("{}/{}{}", Self::FOLDER, self.0, Self::EXTENSION)
    }

    /// This name, or else the first copy from `first_copy` on that is not taken.
    pub fn first_free(&self, first_copy: u64, is_taken: impl Fn(&Self) -> bool) -> Self {
        let (mut name, mut number) = (self.clone(), first_copy);
        while is_taken(&name) {
            (name, number) = (self.copy(number), number + 1);
        }
        name
    }

    /// The name of a copy: `name~2`, `name~3` and so on.
    pub fn copy(&self, number: u64) -> Self {
        // File systems allow about 255 bytes, and the number and the extension need some of them.
        const LONGEST: usize = 200;
        let original = match self.0.rsplit_once('~') {
            Some((original, number)) if number.parse::<u64>().is_ok() => original,
            _ => &self.0,
        };
        Self::made_of(format!("{}~{number}", &original[..original.floor_char_boundary(LONGEST)]))
    }
}
