//! From what a move gave up to its verdict and merit, and from many merits to a game's accuracy.

use super::JudgedMove;
use crate::coach::{Verdict, WORTH_A_CORNER, has_corner, has_room_to_spare};
use crate::game::{Board, Direction, slide_board};

// The share of the best move's value that a move must give up to earn each verdict.
const INACCURACY: f64 = 0.02;
const MISTAKE: f64 = 0.07;
const BLUNDER: f64 = 0.25;
/// The loss that halves a move's merit.
const HALF_MERIT: f64 = 0.035;

pub(super) fn verdict(loss: f64) -> Verdict {
    match loss {
        0.0 => Verdict::Best,
        BLUNDER.. => Verdict::Blunder,
        MISTAKE.. => Verdict::Mistake,
        INACCURACY.. => Verdict::Inaccuracy,
        _ => Verdict::Good,
    }
}

pub(super) fn merit(loss: f64) -> f32 {
    (HALF_MERIT / (HALF_MERIT + loss)) as f32
}

/// With room to spare there is time to mend anything, so the values are drawn together. Every move
/// is then good, but for one that pulls a large tile out of its corner: an inaccuracy at worst.
pub(super) fn forgiven(board: &Board, values: [Option<f32>; 4]) -> [Option<f32>; 4] {
    if !has_room_to_spare(board) {
        return values;
    }
    let best = values.into_iter().flatten().fold(0.0, f32::max);
    // 128 on 4×4, and 16 on 3×3.
    let large = (board.size().goal().value() / 16).max(WORTH_A_CORNER);
    let corner_matters = has_corner(board) && board.best_tile().value() >= large;
    let leaves_corner =
        |direction| slide_board(board, direction, |_| {}).is_some_and(|(slid, _)| !has_corner(&slid));
    Direction::ALL.map(|direction| {
        let value = values[direction.index()]?;
        let loss = 1.0 - value / best;
        let limit =
            if corner_matters && leaves_corner(direction) { MISTAKE } else { INACCURACY / 5.0 } as f32;
        let eased = best * (1.0 - limit * loss / (limit + loss));
        // Rounding must not make a tie of it.
        Some(if value < best { eased.min(best.next_down()) } else { best })
    })
}

/// A game's accuracy, a move at a time: the share of the harm that wrong moves would have done which
/// was avoided. So a forced move earns nothing, and a hard one counts for more than an easy one.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Accuracy {
    stakes: f64,
    harm: f64,
}

impl Accuracy {
    pub fn add(&mut self, judged: &JudgedMove) {
        self.stakes += f64::from(judged.stakes);
        self.harm += f64::from(harm(judged.merit));
    }

    /// From 0 to 1; 1 for a game with nothing to get wrong.
    pub fn get(&self) -> f64 {
        if self.stakes > 0.0 { (1.0 - self.harm / self.stakes).max(0.0) } else { 1.0 }
    }
}

/// The mean harm of the moves that are not the best, given every legal move's merit.
pub(super) fn stakes(merits: impl Iterator<Item = f32> + Clone) -> f32 {
    /// Where every move is good, the small differences between them count for little.
    const LEAST: f32 = 0.03;
    match merits.clone().count() {
        0 | 1 => 0.0,
        legal => (merits.map(harm).sum::<f32>() / (legal - 1) as f32).max(LEAST),
    }
}

/// Squared, so that one bad move is not drowned by many slight ones.
fn harm(merit: f32) -> f32 {
    (1.0 - merit).powi(2)
}
