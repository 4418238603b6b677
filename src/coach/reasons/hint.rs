//! The mentor's rating of a position, with its reasons.

use super::{Reason, against, in_favour};
use crate::coach::{Mentor, Rating, Verdict};
use crate::game::{Board, Direction};

#[derive(Clone)]
pub struct Hint {
    pub rating: Rating,
    reasons: [Option<Reason>; 4],
}

impl Hint {
    pub fn new(mentor: &mut Mentor, board: &Board) -> Self {
        let rating = mentor.rate(board);
        let reason = |direction: Direction| {
            let (best, rated) = (rating.best?, rating.of(direction)?);
            if direction == best {
                in_favour(board, best, runner_up(&rating))
            } else if rated.verdict > Verdict::Good {
                against(board, direction, best)
            } else {
                None
            }
        };
        Self { rating, reasons: Direction::ALL.map(reason) }
    }

    /// The best move always has a reason in its favour. A move that is worse than good has one
    /// against it, if one is true.
    pub fn reason(&self, direction: Direction) -> Option<&Reason> {
        self.reasons[direction.index()].as_ref()
    }
}

fn runner_up(rating: &Rating) -> Option<Direction> {
    let others = Direction::ALL.into_iter().filter(|&direction| Some(direction) != rating.best);
    let values = others.filter_map(|direction| Some((direction, rating.of(direction)?.value)));
    values.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(direction, _)| direction)
}
