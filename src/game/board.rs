//! The board and the things on it.

use std::fmt;
use std::num::NonZeroU8;

use super::Size;

/// A power of two, from 2 up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "window", derive(serde::Serialize, serde::Deserialize))]
pub struct Tile(NonZeroU8);

impl Tile {
    /// The largest value that a position may start with: 2⁴⁰. A board full of these still sums
    /// to a number that JSON holds exactly.
    pub const LIMIT: u64 = 1 << 40;

    /// `None` unless `value` is a power of two from 2 to [`Tile::LIMIT`].
    pub fn new(value: u64) -> Option<Self> {
        Self::of_value(value).filter(|_| value <= Self::LIMIT)
    }

    /// The number on the tile's face.
    pub fn value(self) -> u64 {
        1 << self.0.get()
    }

    /// As [`Tile::new`] with no limit, since merges can pass it.
    pub(crate) fn of_value(value: u64) -> Option<Self> {
        (value.is_power_of_two() && value >= 2).then(|| Self::of_exponent(value.ilog2() as u8))
    }

    pub(crate) fn of_exponent(exponent: u8) -> Self {
        Self(NonZeroU8::new(exponent.min(63)).unwrap_or(NonZeroU8::MIN))
    }

    pub(crate) fn exponent(self) -> u8 {
        self.0.get()
    }

    pub(crate) fn doubled(self) -> Self {
        Self::of_exponent(self.exponent() + 1)
    }
}

/// A place on the board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub col: usize,
}

/// The way that the tiles slide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    /// Left, right, up and down.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// Reads `L`, `R`, `U` or `D`, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter.to_ascii_uppercase())
    }

    /// `L`, `R`, `U` or `D`.
    pub fn letter(self) -> char {
        match self {
            Self::Left => 'L',
            Self::Right => 'R',
            Self::Up => 'U',
            Self::Down => 'D',
        }
    }

    /// Its place in [`Direction::ALL`], and so in any array that was mapped from that.
    pub(crate) fn index(self) -> usize {
        self as usize
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Up => "up",
            Self::Down => "down",
        }
    }

    /// One step this way, as columns to the right and rows down.
    pub(crate) fn step(self) -> (f32, f32) {
        match self {
            Self::Left => (-1.0, 0.0),
            Self::Right => (1.0, 0.0),
            Self::Up => (0.0, -1.0),
            Self::Down => (0.0, 1.0),
        }
    }
}

/// A grid of tiles. It parses from text, and prints as `2 0 0/0 0 0/0 0 4`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct Board {
    size: Size,
    pub(super) tiles: [[Option<Tile>; 8]; 8],
}

impl Board {
    /// The most that a start's tiles may add up to. Merges keep the sum, and the largest board that
    /// [`Tile::new`] can fill has half of this, so whatever is played from one can start another game.
    pub(crate) const SUM_LIMIT: u64 = 2 * 64 * Tile::LIMIT - 1;

    pub(crate) fn empty(size: Size) -> Self {
        Self { size, tiles: [[None; 8]; 8] }
    }

    /// Reads what `Display` writes, and nothing else but commas in place of the spaces.
    pub(crate) fn from_line(line: &str) -> Option<Self> {
        let rows: Vec<&str> = line.splitn(9, '/').collect();
        let words = |row: usize| rows[row].split([' ', ',', '\t']).filter(|word| !word.is_empty());
        let mut board = Self::empty(Size::of(rows.len(), words(0).count())?);
        for row in 0..rows.len() {
            if words(row).count() != board.size.columns() {
                return None;
            }
            for (col, word) in words(row).enumerate() {
                if word != "0" {
                    board.set(Cell { row, col }, Some(Tile::of_value(word.parse().ok()?)?));
                }
            }
        }
        Some(board)
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tile on `cell`; `None` if the cell is empty or off the board.
    pub fn get(&self, cell: Cell) -> Option<Tile> {
        *self.tiles.get(cell.row)?.get(cell.col)?
    }

    /// Face values, row by row from the top, with 0 for an empty cell.
    pub fn rows(&self) -> Vec<Vec<u64>> {
        let values = |row: &[Option<Tile>]| row.iter().map(|tile| tile.map_or(0, Tile::value)).collect();
        self.used_rows().map(values).collect()
    }

    /// The largest tile.
    pub fn best_tile(&self) -> Tile {
        Tile::of_exponent(self.exponents().as_flattened().iter().copied().max().unwrap_or(1))
    }

    pub(crate) fn sum(&self) -> u64 {
        self.tiles().map(|(_, tile)| tile.value()).fold(0, u64::saturating_add)
    }

    pub(crate) fn can_start_a_game(&self) -> bool {
        (1..=Self::SUM_LIMIT).contains(&self.sum())
    }

    pub(crate) fn set(&mut self, cell: Cell, tile: Option<Tile>) {
        self.tiles[cell.row][cell.col] = tile;
    }

    /// False for a cell off the board.
    pub(crate) fn is_empty_at(&self, cell: Cell) -> bool {
        cell.row < self.size.rows() && cell.col < self.size.columns() && self.get(cell).is_none()
    }

    pub(crate) fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.size.cells().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// Rows become columns.
    pub(crate) fn transposed(&self) -> Self {
        let tiles = std::array::from_fn(|row| std::array::from_fn(|col| self.tiles[col][row]));
        Self { size: self.size.transposed(), tiles }
    }

    /// Always eight by eight, with 0 for an empty cell and beyond the edge.
    pub(crate) fn exponents(&self) -> [[u8; 8]; 8] {
        // Every move calls this several times.
        // Two nested `map`s are not inlined, and slow a long game's opening.
        let mut exponents = [[0; 8]; 8];
        for (exponent, tile) in exponents.as_flattened_mut().iter_mut().zip(self.tiles.as_flattened()) {
            *exponent = tile.map_or(0, Tile::exponent);
        }
        exponents
    }

    pub(crate) fn free_cells(self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(move |&cell| self.get(cell).is_none())
    }

    pub(crate) fn free_count(&self) -> usize {
        self.empty_bits().count_ones() as usize
    }

    /// Bit `8 * row + col` is set for each empty cell.
    pub(super) fn empty_bits(&self) -> u64 {
        let mut bits = 0;
        for (row, tiles) in self.used_rows().enumerate() {
            for (col, tile) in tiles.iter().enumerate() {
                bits |= u64::from(tile.is_none()) << (8 * row + col);
            }
        }
        bits
    }

    fn used_rows(&self) -> impl Iterator<Item = &[Option<Tile>]> {
        self.tiles[..self.size.rows()].iter().map(|row| &row[..self.size.columns()])
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let line = |row: &Vec<u64>| row.iter().map(u64::to_string).collect::<Vec<_>>().join(" ");
        out.write_str(&self.rows().iter().map(line).collect::<Vec<_>>().join("/"))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Board({self})")
    }
}
