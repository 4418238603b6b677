//! A board of up to 4×4 in one `u64`, with moves by table look-up: the searches' fast board.

use std::sync::LazyLock;

use crate::game::Board;

/// Four bits a cell, holding the tile's exponent; sixteen bits a row, however many cells it has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Packed<const ROWS: usize, const COLUMNS: usize = ROWS>(pub u64);

/// A board after its tiles have slid and before the new one falls.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slid<const ROWS: usize, const COLUMNS: usize = ROWS> {
    pub board: Packed<ROWS, COLUMNS>,
    pub points: u32,
}

impl<const ROWS: usize, const COLUMNS: usize> Packed<ROWS, COLUMNS> {
    /// The largest exponent that the engine's network knows. Boards beyond it are downgraded.
    pub const TOP: u8 = top(ROWS * COLUMNS);
    /// How many of [`Self::symmetries`] keep the board's shape.
    pub const SYMMETRIES: usize = if ROWS == COLUMNS { 8 } else { 4 };
    /// The lowest bit of every cell.
    const CELL_BITS: u64 = (0x1111 >> (4 * (4 - COLUMNS))) * (0x0001_0001_0001_0001 >> (16 * (4 - ROWS)));

    /// A board of this size, [downgraded](Self::downgraded) if it must be.
    pub fn of(board: &Board) -> Self {
        Self::downgraded(cells_of(board))
    }

    /// Packs exponents given four to a row, downgrading them until they fit under [`Self::TOP`].
    ///
    /// Halving every tile above the largest missing value keeps the tiles' order and which
    /// of them are equal, so the smaller board plays like the real one.
    pub fn downgraded(cells: [u8; 16]) -> Self {
        Self::downgraded_to(cells, Self::TOP)
    }

    pub fn downgraded_to(mut cells: [u8; 16], top: u8) -> Self {
        while let Some(largest) = cells.into_iter().max().filter(|&largest| largest > top) {
            cells = halved_above(cells, largest_missing(cells, largest).unwrap_or(1));
        }
        Self(cells.iter().rev().fold(0, |bits, &cell| bits << 4 | u64::from(cell)))
    }

    /// Downgrades exponents toward `top`, but only by closing gaps that leave the 2s and 4s as they
    /// are, so the result may still be larger.
    pub fn gaps_closed(mut cells: [u8; 16], top: u8) -> [u8; 16] {
        while let Some(largest) = cells.into_iter().max().filter(|&largest| largest > top) {
            let Some(gap) = largest_missing(cells, largest).filter(|&gap| gap > 2) else { break };
            cells = halved_above(cells, gap);
        }
        cells
    }

    /// Downgrades a 4×4 board that holds a 16384 once more. Training games seldom get far past
    /// that tile, so the network plays the smaller board much better.
    pub fn eased(self) -> Self {
        let cells = self.cells();
        if ROWS != 4 || !cells.contains(&Self::TOP) {
            return self;
        }
        // Closing a gap that the smaller tiles are about to fill would promise a run of merges past it.
        let sum_below = |gap: u8| {
            cells.iter().filter(|&&cell| (1..gap).contains(&cell)).map(|&cell| 1 << cell).sum::<u32>()
        };
        let lasting_gap =
            (4..Self::TOP).rev().find(|&gap| !cells.contains(&gap) && sum_below(gap) < 1 << gap);
        match lasting_gap.or(largest_missing(cells, Self::TOP)) {
            // Closing a gap at 2 would let every new tile merge with the 4s.
            Some(gap) if gap > 1 => Self::downgraded(halved_above(cells, gap)),
            _ => self,
        }
    }

    pub fn cells(self) -> [u8; 16] {
        std::array::from_fn(|index| (self.0 >> (4 * index)) as u8 & 0xf)
    }

    /// Whether a largest tile is in a corner.
    #[inline]
    pub fn has_corner(self) -> bool {
        let cells = self.cells();
        let corners = [0, COLUMNS - 1, 4 * (ROWS - 1), 4 * (ROWS - 1) + COLUMNS - 1];
        corners.map(|corner| cells[corner]).into_iter().max() == cells.into_iter().max()
    }

    /// The lowest bit of each empty cell. Adding one of them places a 2; twice it, a 4.
    #[inline]
    pub fn empty_cells(self) -> u64 {
        // Each cell's four bits are ORed into its lowest.
        let folded = self.0 | self.0 >> 2;
        !(folded | folded >> 1) & Self::CELL_BITS
    }

    /// Each board that the new tile can make of this one, with its chance.
    #[inline]
    pub fn with_each_new_tile(self) -> impl Iterator<Item = (Self, f32)> {
        let mut empty = self.empty_cells();
        let cells = empty.count_ones();
        (0..2 * cells).map(move |number| {
            // The lowest bit that is set: a 2 in the next empty cell.
            let two = empty & empty.wrapping_neg();
            if number % 2 == 0 {
                return (Self(self.0 | two), 0.9 / cells as f32);
            }
            empty ^= two;
            (Self(self.0 | two << 1), 0.1 / cells as f32)
        })
    }

    /// Left, right, up and down; `None` where the move is blocked.
    #[inline]
    pub fn moves(self) -> [Option<Slid<ROWS, COLUMNS>>; 4] {
        let (left, right, across) = slide_rows(self.0, ROWS, COLUMNS);
        let (up, down, along) = slide_rows(self.transposed().0, COLUMNS, ROWS);
        let finish = |slid: Self, points: u32| {
            // Only a merge worth this much can have made a tile above `TOP`.
            let may_outgrow = points >= 2 << Self::TOP;
            let fitted = if may_outgrow { Self::downgraded(slid.cells()) } else { slid };
            (slid != self).then_some(Slid { board: fitted, points })
        };
        [
            finish(Self(left), across),
            finish(Self(right), across),
            finish(Self(up).transposed(), along),
            finish(Self(down).transposed(), along),
        ]
    }

    /// The board mirrored and turned in every way. The last four are boards only if it is square.
    #[inline]
    pub fn symmetries(self) -> [Self; 8] {
        let four = |board: Self| {
            let mirrored = board.mirrored();
            [board, mirrored, board.flipped(), mirrored.flipped()]
        };
        let [a, b, c, d] = four(self);
        let [e, f, g, h] = four(self.transposed());
        [a, b, c, d, e, f, g, h]
    }

    /// Rows become columns. It transposes each 2×2 block, and then swaps the two off the diagonal.
    #[inline]
    pub fn transposed(self) -> Self {
        // Exchanges the bits in `mask` with those `distance` above them.
        let swap = |bits: u64, mask: u64, distance: u32| {
            let differing = (bits ^ bits >> distance) & mask;
            bits ^ differing ^ differing << distance
        };
        Self(swap(swap(self.0, 0x0000_f0f0_0000_f0f0, 12), 0x0000_0000_ff00_ff00, 24))
    }

    /// Left becomes right. It swaps neighbouring cells, and then neighbouring pairs.
    #[inline]
    fn mirrored(self) -> Self {
        let pairs = (self.0 & 0x0f0f_0f0f_0f0f_0f0f) << 4 | self.0 >> 4 & 0x0f0f_0f0f_0f0f_0f0f;
        let rows = (pairs & 0x00ff_00ff_00ff_00ff) << 8 | pairs >> 8 & 0x00ff_00ff_00ff_00ff;
        Self(rows >> (4 * (4 - COLUMNS)))
    }

    /// Top becomes bottom. It swaps neighbouring rows, and then the two halves.
    #[inline]
    fn flipped(self) -> Self {
        let pairs = (self.0 & 0x0000_ffff_0000_ffff) << 16 | self.0 >> 16 & 0x0000_ffff_0000_ffff;
        Self(pairs.rotate_left(32) >> (16 * (4 - ROWS)))
    }
}

/// [`Packed::TOP`] for a board of this many cells.
pub(super) const fn top(cells: usize) -> u8 {
    match cells {
        ..=6 => 7,
        7..=8 => 9,
        9 => 10,
        10..=12 => 13,
        13.. => 14,
    }
}

/// The exponents of a board of up to 4×4, four to a row.
pub(super) fn cells_of(board: &Board) -> [u8; 16] {
    let exponents = board.exponents();
    std::array::from_fn(|index| exponents[index / 4][index % 4])
}

fn largest_missing(cells: [u8; 16], below: u8) -> Option<u8> {
    (1..below).rev().find(|exponent| !cells.contains(exponent))
}

fn halved_above(cells: [u8; 16], gap: u8) -> [u8; 16] {
    cells.map(|cell| if cell > gap { cell - 1 } else { cell })
}

#[derive(Clone, Copy)]
struct RowMoves {
    left: u16,
    right: u16,
    points: u32,
}

/// The result of sliding every possible row of four cells.
static ROW_MOVES: LazyLock<Vec<RowMoves>> = LazyLock::new(|| {
    let mirror = |row: u16| Packed::<4>(row.into()).mirrored().0 as u16;
    let rows = (0..=u16::MAX).map(|row| {
        let (left, points) = slide_row_left(row);
        RowMoves { left, right: mirror(slide_row_left(mirror(row)).0), points }
    });
    rows.collect()
});

/// The board slid left, the board slid right, and the points, which are the same for both.
#[inline(always)]
fn slide_rows(board: u64, rows: usize, columns: usize) -> (u64, u64, u32) {
    let table = &ROW_MOVES[..1 << 16];
    let mut left = 0;
    let mut right = 0;
    let mut points = 0;
    for shift in (0..rows).map(|row| 16 * row) {
        let row = table[usize::from((board >> shift) as u16)];
        left |= u64::from(row.left) << shift;
        right |= u64::from(row.right) << shift;
        points += row.points;
    }
    // In a shorter row, the tiles have slid past its end.
    (left, right >> (4 * (4 - columns)), points)
}

fn slide_row_left(row: u16) -> (u16, u32) {
    let mut tiles = (0..4).map(|cell| row >> (4 * cell) & 0xf).filter(|&tile| tile != 0).peekable();
    let mut slid = 0;
    let mut shift = 0;
    let mut points = 0;
    while let Some(mut tile) = tiles.next() {
        if tile < 0xf && tiles.next_if_eq(&tile).is_some() {
            tile += 1;
            points += 1 << tile;
        }
        slid |= tile << shift;
        shift += 4;
    }
    (slid, points)
}
