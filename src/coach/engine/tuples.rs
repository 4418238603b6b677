//! Which groups of cells the network looks at.
//!
//! A tuple is six cells: a head of four and a tail of two. The head has a weight of its own, which
//! stands in where the six together were seen too rarely to be worth keeping.

use crate::coach::packed::Packed;

/// Values that a tuple's head can take.
pub(in crate::coach) const HEADS: usize = 1 << 16;
/// Values that a tuple's last two cells can take.
pub(in crate::coach) const TAILS: usize = 1 << 8;

/// Cells are numbered by rows, four to a row on every size.
const fn tuples(rows: usize, columns: usize) -> &'static [[u8; 6]] {
    match (rows, columns) {
        (2, 3) => &[[0, 1, 4, 5, 2, 6]],
        (2, 4) => &[[0, 1, 4, 5, 2, 6], [0, 1, 2, 3, 4, 5], [0, 1, 2, 3, 4, 7], [0, 1, 2, 3, 5, 6]],
        (3, 3) => &[
            [0, 1, 4, 5, 2, 6],
            [0, 1, 2, 4, 5, 8],
            [0, 1, 2, 6, 4, 8],
            [0, 1, 2, 5, 6, 9],
            [0, 1, 2, 4, 9, 10],
        ],
        (3, 4) => &[
            [0, 1, 2, 3, 4, 5],
            [0, 1, 4, 5, 2, 6],
            [0, 1, 4, 5, 8, 9],
            [4, 5, 6, 7, 0, 1],
            [1, 2, 5, 6, 9, 10],
            [0, 1, 2, 4, 5, 8],
            [0, 1, 2, 3, 4, 8],
        ],
        _ => &[[0, 1, 2, 3, 4, 5], [4, 5, 6, 7, 8, 9], [0, 1, 4, 5, 2, 6], [4, 5, 8, 9, 6, 10]],
    }
}

pub(in crate::coach) const fn tuple_count(rows: usize, columns: usize) -> usize {
    tuples(rows, columns).len()
}

/// Calls `visit(head, tail)` for each tuple in each of the board's symmetries.
/// Heads are numbered across all tuples.
#[inline(always)]
pub(in crate::coach) fn for_each_feature<const ROWS: usize, const COLUMNS: usize>(
    board: Packed<ROWS, COLUMNS>,
    mut visit: impl FnMut(usize, usize),
) {
    for view in &board.symmetries()[..Packed::<ROWS, COLUMNS>::SYMMETRIES] {
        for (number, cells) in const { tuples(ROWS, COLUMNS) }.iter().enumerate() {
            let cell = |index: usize| (view.0 >> (4 * cells[index])) as usize & 0xf;
            let head = cell(0) | cell(1) << 4 | cell(2) << 8 | cell(3) << 12;
            visit(number * HEADS + head, cell(4) | cell(5) << 4);
        }
    }
}
