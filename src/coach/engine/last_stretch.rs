//! The last 1024 before 32768 on 4×4, which is where a long game is most often lost.
//!
//! Five large tiles leave eleven cells, and no size need be missing below them, so the board cannot be
//! downgraded to one that plays the same way. A second network has learnt this stretch alone.

use crate::coach::packed::Packed;
use crate::game::{Board, Size};

/// The exponents of 16384 down to 2048. The engine keeps them in this order along an edge, and the network
/// knows only that row, whole or shifted.
pub(in crate::coach) const ROW: [u8; 4] = [14, 13, 12, 11];
/// That of 1024, which may be anywhere.
pub(in crate::coach) const BESIDE_ROW: u8 = 10;
/// That of 512.
const LEAST_LARGE: u8 = 9;
/// About the points that are still to come once 32768 is made.
pub(super) const AFTERWARD: f32 = 200_000.0;

/// The value of a move that scores `points`, if it ends the stretch by making 32768.
#[inline]
pub(in crate::coach) fn final_value(points: u32) -> Option<f32> {
    (points >= 32_768).then_some(points as f32 + AFTERWARD)
}

/// What a board that the second network plays is working toward.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::coach) enum Goal {
    Make32768,
    /// Only the stretch's first half: see [`raised`].
    SecondOf512,
}

/// The board as the second network is to see it, if it is one for that network. A board past 32768 is too,
/// whenever it is downgraded to such tiles.
pub(in crate::coach) fn view(board: &Board) -> Option<(Packed<4>, Goal)> {
    if board.size() != Size::default() || board.best_tile().exponent() < ROW[0] {
        return None;
    }
    let packed = Packed::of(board);
    let (packed, goal) =
        raised(packed).map_or((packed, Goal::Make32768), |raised| (raised, Goal::SecondOf512));
    let has_row = packed.symmetries().iter().any(|view| spans_in_order(view.cells()));
    (has_row && packed.cells().contains(&BESIDE_ROW)).then_some((packed, goal))
}

/// Whether each tile of the [`ROW`] is in its own column. A forced move may have shifted some off the edge,
/// and the second network knows the way back far better than the main one.
fn spans_in_order(cells: [u8; 16]) -> bool {
    let row_of = |column: usize| (0..4).find(|row| cells[4 * row + column] == ROW[column]);
    let [Some(_), Some(_), Some(_), Some(last)] = [0, 1, 2, 3].map(row_of) else { return false };
    // With the 1024 level with the 2048, they are the second row of a block.
    !cells[4 * last..4 * last + 4].contains(&BESIDE_ROW)
}

/// Other boards on the way from 16384 have five large tiles too, and need a 512 in the same room. So
/// 16384 8192 4096 1024 512 is seen as 16384 8192 4096 2048 1024, until its second 512 is made.
///
/// Downgraded, it would look one merge away from the top, and the main network would let the row go.
fn raised(packed: Packed<4>) -> Option<Packed<4>> {
    let cells = packed.cells();
    let gap = (BESIDE_ROW..ROW[0]).find(|exponent| !cells.contains(exponent))?;
    let large_tiles = cells.iter().filter(|&&cell| cell >= LEAST_LARGE).count();
    let raise = |cell: u8| if (LEAST_LARGE..gap).contains(&cell) { cell + 1 } else { cell };
    (large_tiles == 5).then(|| Packed::downgraded(cells.map(raise)))
}

/// On a [`raised`] board: whether a new 512 stands beside the old one, which shows as 1024. The search cannot
/// merge those two, but the player surely can.
pub(super) fn has_pair_of_512s(cells: [u8; 16]) -> bool {
    let place_of = |exponent: u8| cells.iter().position(|&cell| cell == exponent);
    let Some(new) = place_of(LEAST_LARGE) else { return false };
    place_of(BESIDE_ROW).is_some_and(|old| (old / 4).abs_diff(new / 4) + (old % 4).abs_diff(new % 4) == 1)
}

/// The network rates such a pair by how the stretch's second half would go. Here there is none, so every
/// pair is worth about as much as a good one, and the rating only picks the tidier.
pub(super) fn value_of_pair(rating: f32) -> f32 {
    125_000.0 + 0.3 * rating
}
