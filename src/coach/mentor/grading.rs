//! From what a move gave up to its verdict and merit, and from many merits to a game's accuracy.

use super::JudgedMove;
use crate::coach::Verdict;
use crate::game::{Board, Direction};

// The share of the best move's value that a move must give up to earn each verdict.
const INACCURACY: f64 = 0.015;
const MISTAKE: f64 = 0.06;
const BLUNDER: f64 = 0.25;
/// The loss that halves a move's merit.
const HALF_MERIT: f64 = 0.015;

/// The verdict and the merit of a move that gave up `loss`.
pub(super) fn grade(board: &Board, _played: Direction, _best: Direction, loss: f64) -> (Verdict, f32) {
    let verdict = match loss {
        0.0 => Verdict::Best,
        BLUNDER.. => Verdict::Blunder,
        MISTAKE.. => Verdict::Mistake,
        INACCURACY.. => Verdict::Inaccuracy,
        _ => Verdict::Good,
    };
    let is_open = 2 * board.empty_cells().count_ones() as usize >= board.size().get().pow(2);
    let verdict =
        if is_open && board.best_tile().value() < 128 { verdict.min(Verdict::Good) } else { verdict };
    (verdict, (HALF_MERIT / (HALF_MERIT + loss)) as f32)
}

/// A game's accuracy, a move at a time.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Accuracy {
    stakes: f64,
    merit: f64,
}

impl Accuracy {
    pub fn add(&mut self, judged: &JudgedMove) {
        self.stakes += f64::from(judged.stakes);
        self.merit += f64::from(judged.stakes * judged.merit);
    }

    /// From 0 to 1; 1 for a game with nothing to get wrong.
    pub fn get(&self) -> f64 {
        if self.stakes > 0.0 { self.merit / self.stakes } else { 1.0 }
    }
}
