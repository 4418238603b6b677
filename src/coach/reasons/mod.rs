//! Why one move is better than another, in words.
//!
//! The coach decides which move is better. The functions here only say what differs, and each
//! reason is a fact about the boards that anyone can check by looking. Several are usually true
//! at once, so each has a weight, and the one with the most at stake is told. Where nothing plain
//! differs, the coach's own figures are the reason.

mod code;
mod faults;
mod figures;
mod hint;
mod plan;
mod shape;
#[cfg(test)]
mod tests;
mod tried;
mod virtues;
mod words;

pub use code::Code;
pub use hint::Hint;
pub(super) use shape::{home_corner, is_stranded};
pub(super) use words::face;

use super::{Adviser, Judgement, Verdict};
use crate::game::{Board, Cell, Direction, Tile};
use crate::message::Message;
use tried::Tried;

/// A fault with less at stake than this, such as two 2s left unmerged, cannot explain a mistake.
const EXPLAINS_A_MISTAKE: f32 = 2.0;

/// One true thing to say for a move, or against it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct Reason {
    pub code: Code,
    /// How much is at stake: about 3 for an 8, 10 for 1024, and more for the game itself.
    pub weight: f32,
    /// The tiles concerned, on the board before the move.
    pub cells: Vec<Cell>,
    /// The same tiles after the move's slide.
    pub cells_after: Vec<Cell>,
    /// A sentence that names the move. Against a move, a second one says what the better move does.
    pub text: Message,
    /// The first sentence alone, which does not give the better move away.
    pub finding: Message,
    /// A few words for a list: "Trapped a 2 behind the 128".
    pub title: Message,
    /// One or two words for a hint's row: "Leaves corner".
    pub word: Message,
}

/// What is worse about `played` than `better`. `None` if either is blocked, or nothing plain differs.
pub fn against(board: &Board, played: Direction, better: Direction) -> Option<Reason> {
    let (played, better) = (Tried::new(board, played)?, Tried::new(board, better)?);
    Some(faults::gravest(&played, &better)?.into_reason(&played))
}

/// What was wrong with a move made on `board`. A good move needs no reason, and a mistake always has one.
pub fn for_error(adviser: Adviser, board: &Board, judgement: &Judgement) -> Option<Reason> {
    if judgement.verdict <= Verdict::Good {
        return None;
    }
    let (played, better) = (Tried::new(board, judgement.played)?, Tried::new(board, judgement.best)?);
    let seen = faults::gravest(&played, &better);
    let fault = match adviser {
        Adviser::Mentor if judgement.verdict == Verdict::Inaccuracy => seen,
        Adviser::Mentor => seen
            .filter(|fault| fault.finding.weight >= EXPLAINS_A_MISTAKE)
            .or_else(|| figures::fault(adviser, &played, &better, judgement)),
        // The engine cares nothing for corners and chains, so they are not its reasons.
        Adviser::Engine(_) => seen
            .filter(|fault| matches!(fault.finding.code, Code::RisksTheEnd | Code::TooTight))
            .or_else(|| figures::fault(adviser, &played, &better, judgement)),
    };
    Some(fault?.into_reason(&played))
}

/// What is good about `best`, where `runner_up` is the next best move. `None` if nothing plain is.
fn in_favour(board: &Board, best: Direction, runner_up: Option<Direction>) -> Option<Reason> {
    let best = Tried::new(board, best)?;
    let runner_up = runner_up.and_then(|direction| Tried::new(board, direction));
    Some(virtues::greatest(&best, runner_up.as_ref())?.into_reason(&best))
}

/// A reason that is true, and may or may not be the one that is told.
struct Finding {
    code: Code,
    /// How much is at stake: about the [`rank`] of the tile concerned.
    weight: f32,
    /// On the board before the move.
    cells: Vec<Cell>,
    text: Message,
}

impl Finding {
    fn into_reason(self, tried: &Tried) -> Reason {
        let mut cells_after = Vec::new();
        for cell in self.cells.iter().map(|&cell| tried.destination(cell)) {
            if !cells_after.contains(&cell) {
                cells_after.push(cell);
            }
        }
        let word = self.code.word();
        Reason {
            code: self.code,
            weight: self.weight,
            cells: self.cells,
            cells_after,
            finding: self.text.clone(),
            text: self.text,
            title: word.clone(),
            word,
        }
    }
}

/// 1 for a 2, 2 for a 4, and 10 for 1024.
fn rank(tile: Tile) -> f32 {
    tile.exponent().into()
}
