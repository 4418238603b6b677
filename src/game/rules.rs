//! What a game is played under: the board's size, and whether help is allowed.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Cell, Tile};

/// The terms of a game. Games under different rules are not compared with each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "window", derive(serde::Serialize, serde::Deserialize))]
pub struct Rules {
    pub size: Size,
    /// No undo and no advice until the game is over.
    pub is_strict: bool,
}

/// A board's rows and columns: 2 to 8 of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "window", derive(serde::Serialize, serde::Deserialize))]
pub struct Size {
    rows: u8,
    columns: u8,
}

impl Size {
    /// How many rows a board can have, and how many columns.
    pub(crate) const SIDES: RangeInclusive<usize> = 2..=8;

    /// The boards that people compete on, which are offered first.
    pub(crate) const COMPETITIVE: [Self; 4] =
        [Self::square(4), Self { rows: 3, columns: 4 }, Self::square(3), Self { rows: 2, columns: 4 }];

    /// The square boards from 3×3 to 8×8.
    pub(crate) const SQUARES: [Self; 6] = [
        Self::square(3),
        Self::square(4),
        Self::square(5),
        Self::square(6),
        Self::square(7),
        Self::square(8),
    ];

    /// A square board; `None` unless `side` is 2 to 8.
    pub fn new(side: usize) -> Option<Self> {
        Self::of(side, side)
    }

    /// `None` unless both are 2 to 8.
    pub fn of(rows: usize, columns: usize) -> Option<Self> {
        let fits = Self::SIDES.contains(&rows) && Self::SIDES.contains(&columns);
        fits.then_some(Self { rows: rows as u8, columns: columns as u8 })
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The number of columns.
    pub fn columns(self) -> usize {
        self.columns.into()
    }

    /// The number of cells along the longer side, which on a square board is any side.
    pub fn get(self) -> usize {
        self.rows().max(self.columns())
    }

    /// The tile that wins: 2048, or on a small board a tile that good play usually makes.
    pub fn goal(self) -> Tile {
        // Saved games depend on these, since a win waits for its card to be answered.
        let exponent = match self.cell_count() {
            ..=4 => 4,
            5..=6 => 6,
            7..=9 => 8,
            10..=11 => 9,
            12.. => 11,
        };
        Tile::of_exponent(exponent)
    }

    /// Every cell, row by row from the top.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows()).flat_map(move |row| (0..self.columns()).map(move |col| Cell { row, col }))
    }

    pub(crate) fn cell_count(self) -> usize {
        self.rows() * self.columns()
    }

    pub(crate) fn transposed(self) -> Self {
        Self { rows: self.columns, columns: self.rows }
    }

    /// The number of cells along a side, if the board is square.
    pub(crate) fn side(self) -> Option<usize> {
        (self.rows == self.columns).then_some(self.rows())
    }

    /// `2x4`, as files and codes have it.
    pub(crate) fn word(self) -> String {
        format!("{}x{}", self.rows, self.columns)
    }

    /// Reads `2x4`, or `4` for a square.
    pub(crate) fn from_word(word: &str) -> Option<Self> {
        let (rows, columns) = word.split_once(['x', 'X', '×']).unwrap_or((word, word));
        Self::of(rows.trim().parse().ok()?, columns.trim().parse().ok()?)
    }

    const fn square(side: u8) -> Self {
        Self { rows: side, columns: side }
    }
}

/// 4×4.
impl Default for Size {
    fn default() -> Self {
        Self::square(4)
    }
}

/// Rows by columns, as in `2×4`.
impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}×{}", self.rows, self.columns)
    }
}
