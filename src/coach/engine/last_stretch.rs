//! The last 1024 before 32768 on 4×4, which is where a long game is most often lost.
//!
//! Five large tiles leave eleven cells, and no size need be missing below them, so the board cannot be
//! downgraded to one that plays the same way. A second network has learnt this stretch alone.

use crate::coach::packed::Packed;
use crate::game::{Board, Size};

/// The exponents of 16384 down to 2048. The engine keeps them in this order along an edge, and the network
/// knows no other layout.
pub(in crate::coach) const ROW: [u8; 4] = [14, 13, 12, 11];
/// That of 1024, which may be anywhere.
pub(in crate::coach) const BESIDE_ROW: u8 = 10;
/// About the points that are still to come once 32768 is made.
pub(super) const AFTERWARD: f32 = 200_000.0;

/// The value of a move that scores `points`, if it ends the stretch by making 32768.
#[inline]
pub(in crate::coach) fn final_value(points: u32) -> Option<f32> {
    (points >= 32_768).then_some(points as f32 + AFTERWARD)
}

/// The board as the second network is to see it, if it is one for that network. A board past 32768 is too,
/// whenever it is downgraded to such tiles.
pub(in crate::coach) fn view(board: &Board) -> Option<Packed<4>> {
    if board.size() != Size::default() || board.best_tile().exponent() < ROW[0] {
        return None;
    }
    let packed = with_five_large_tiles_raised(Packed::of(board));
    let has_row = packed.symmetries().iter().any(|view| view.cells().starts_with(&ROW));
    (has_row && packed.cells().contains(&BESIDE_ROW)).then_some(packed)
}

/// Four times on the way from 16384, five large tiles that end in a 512 wait for a second 512. With the gap
/// among them closed from below, that is the first half of the last stretch.
///
/// Downgraded, the main network would take the merge for the start of a run to the top, and let the row go.
fn with_five_large_tiles_raised(packed: Packed<4>) -> Packed<4> {
    const LEAST_LARGE: u8 = BESIDE_ROW - 1;
    let cells = packed.cells();
    let large_tiles = cells.iter().filter(|&&cell| cell >= LEAST_LARGE).count();
    match (BESIDE_ROW..ROW[0]).find(|exponent| !cells.contains(exponent)) {
        Some(gap) if large_tiles == 5 => Packed::downgraded(
            cells.map(|cell| if (LEAST_LARGE..gap).contains(&cell) { cell + 1 } else { cell }),
        ),
        _ => packed,
    }
}
