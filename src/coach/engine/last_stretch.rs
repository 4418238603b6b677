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
/// The stretch ends with a move that scores this much, since that one has made 32768.
pub(in crate::coach) const LAST_MERGE: u32 = 32_768;
/// About the points that are still to come then.
pub(in crate::coach) const AFTERWARD: f32 = 200_000.0;

/// A board past 32768 is on it too, whenever it is downgraded to these tiles.
pub(in crate::coach) fn is_on(board: &Board) -> bool {
    if board.size() != Size::default() {
        return false;
    }
    let packed = Packed::<4>::of(board);
    packed.cells().contains(&BESIDE_ROW)
        && packed.symmetries().iter().any(|view| view.cells().starts_with(&ROW))
}
