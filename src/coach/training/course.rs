//! What a network is to learn: where its games start, and where they stop.

use crate::coach::dice::Dice;
use crate::coach::engine::last_stretch::{self, BESIDE_ROW, ROW};
use crate::coach::packed::Packed;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Course {
    WholeGames,
    /// On 4×4 only. See [`last_stretch`].
    LastStretch,
}

impl Course {
    pub fn start<const ROWS: usize, const COLUMNS: usize>(self, dice: &mut Dice) -> Packed<ROWS, COLUMNS> {
        match self {
            Self::WholeGames => new_game(dice),
            Self::LastStretch => start_of_last_stretch(dice),
        }
    }

    /// A game is taken up again from halfway this many times, since late boards are rare.
    pub fn restarts(self) -> usize {
        match self {
            Self::WholeGames => 6,
            Self::LastStretch => 2,
        }
    }

    /// The value of a move that scores `points`, if the course ends with it.
    pub fn final_value(self, points: u32) -> Option<f32> {
        last_stretch::final_value(points).filter(|_| self == Self::LastStretch)
    }

    /// Whether the file needs a weight for these six cells, of four bits each. The main network meets 16384
    /// almost only just after the merge that makes it, when the other tiles are small.
    pub fn needs(self, cells: usize) -> bool {
        let tiles: [u32; 6] = std::array::from_fn(|cell| 1 << (cells >> (4 * cell) & 0xf));
        let large_tiles = tiles.iter().filter(|&&tile| tile >= 512).count();
        self == Self::LastStretch || !tiles.contains(&16_384) || large_tiles == 1
    }
}

/// On a small board, some games start with a tile that experts make there, and the learner seldom would.
fn new_game<const ROWS: usize, const COLUMNS: usize>(dice: &mut Dice) -> Packed<ROWS, COLUMNS> {
    let board = dice.new_game();
    let (one_in, exponent) = match ROWS * COLUMNS {
        ..=8 => (4, Packed::<ROWS, COLUMNS>::TOP - dice.below(2) as u8),
        9 => (8, 10),
        10..=12 => (8, 12),
        13.. => return board,
    };
    let mut cells = board.cells();
    if dice.one_in(one_in) {
        cells[0] = exponent;
    }
    Packed::downgraded(cells)
}

/// As a board stands just after the 1024 is made: the five large tiles, and a few tiles from 2 to 32.
fn start_of_last_stretch<const ROWS: usize, const COLUMNS: usize>(dice: &mut Dice) -> Packed<ROWS, COLUMNS> {
    let mut cells = [0; 16];
    cells[..4].copy_from_slice(&ROW);
    // Under the 2048, it starts a snake that merges for certain. Begun anywhere else as often, the learner
    // settles on a worse plan.
    let column = if dice.one_in(8) { dice.below(4) as usize } else { 3 };
    cells[4 + column] = BESIDE_ROW;
    let small_tiles = 2 + dice.below(7);
    for _ in 0..small_tiles {
        let free = dice.pick((0..16).filter(|&cell| cells[cell] == 0)).unwrap_or_default();
        // The lower of two throws, since smaller tiles are more common.
        let (first, second) = (dice.below(5), dice.below(5));
        cells[free] = 1 + first.min(second) as u8;
    }
    Packed::downgraded(cells)
}
