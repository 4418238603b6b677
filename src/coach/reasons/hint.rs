//! The mentor's rating of a position, with its reasons.

use super::tried::Tried;
use super::{Code, EXPLAINS_A_MISTAKE, Reason, against, figures, for_error, in_favour, plan};
use crate::coach::{Adviser, Coach, Rating, Verdict};
use crate::game::{Board, Direction};
use crate::message::message;

#[derive(Clone)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct Hint {
    pub rating: Rating,
    reasons: [Option<Reason>; 4],
}

impl Hint {
    pub fn new(coach: &mut Coach, board: &Board) -> Self {
        let rating = coach.rate(Adviser::Mentor, board);
        let reason = |direction: Direction| match rating.best == Some(direction) {
            true => for_best_move(board, &rating),
            false => for_error(Adviser::Mentor, board, &rating.judge(direction)?),
        };
        Self { rating, reasons: Direction::ALL.map(reason) }
    }

    /// The best move always has a reason in its favour, and a mistake has one against it. So has an
    /// inaccuracy, if one can be seen.
    pub fn reason(&self, direction: Direction) -> Option<&Reason> {
        self.reasons[direction.index()].as_ref()
    }
}

fn for_best_move(board: &Board, rating: &Rating) -> Option<Reason> {
    let best = Tried::new(board, rating.best?)?;
    let others: Vec<Direction> =
        rating.ranked().into_iter().skip(1).map(|(direction, _)| direction).collect();
    let runner_up = others.first().and_then(|&other| rating.judge(other));
    let virtue = in_favour(board, best.direction, others.first().copied());
    let fault = others.first().and_then(|&other| against(board, other, best.direction));
    let fault = fault.filter(|fault| fault.weight >= EXPLAINS_A_MISTAKE);
    // Where the next best move is an error, what matters is often only that this one avoids it.
    let is_error = runner_up.is_some_and(|other| other.verdict > Verdict::Good);
    let matters_more =
        |fault: &Reason| virtue.as_ref().is_none_or(|virtue| is_error && fault.weight > virtue.weight + 2.0);
    let reason = match (fault.filter(matters_more), virtue) {
        (Some(fault), _) => plan::instead_of(&best, fault),
        (None, Some(virtue)) => virtue,
        (None, None) => figures::virtue(&best, &runner_up?).into_reason(&best),
    };
    let reason = plan::for_broken_rule(&best, &others, reason);
    // A sentence about another move needs a word on which one to play.
    let names_no_move = reason.code == Code::AvoidsHarm && reason.text == reason.finding;
    let reason =
        if names_no_move { plan::after(message!("plan-play", way = best.name()), reason) } else { reason };
    Some(plan::for_stranded_tile(&best, reason))
}
