//! From the values of a position's moves to a verdict on each.

use super::danger::{has_room_to_spare, near_risks, risks};
use super::{Adviser, accuracy, counts_points};
use crate::game::{Board, Direction};

/// How a move compares with the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub enum Verdict {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Verdict {
    pub(crate) const ALL: [Self; 5] =
        [Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

/// The share of the best move's value that a move must give up to earn each verdict.
pub(super) struct Scale {
    pub inaccuracy: f64,
    pub mistake: f64,
    pub blunder: f64,
}

impl Scale {
    pub const MENTOR: Self = Self { inaccuracy: 0.02, mistake: 0.07, blunder: 0.25 };
    const ENGINE: Self = Self { inaccuracy: 0.007, mistake: 0.05, blunder: 0.15 };

    fn of(adviser: Adviser) -> Self {
        if adviser == Adviser::Mentor { Self::MENTOR } else { Self::ENGINE }
    }

    fn verdict(&self, loss: f64) -> Verdict {
        match loss {
            0.0 => Verdict::Best,
            _ if loss >= self.blunder => Verdict::Blunder,
            _ if loss >= self.mistake => Verdict::Mistake,
            _ if loss >= self.inaccuracy => Verdict::Inaccuracy,
            _ => Verdict::Good,
        }
    }
}

/// The coach's opinion of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct Judgement {
    /// The first move of a game is number 1.
    pub number: usize,
    /// The move that was made.
    pub played: Direction,
    /// The move that the coach would have made.
    pub best: Direction,
    /// The best move's value.
    pub outlook: f64,
    /// The share of `outlook` that was given up, from 0 to 1.
    pub loss: f64,
    /// What that loss amounts to.
    pub verdict: Verdict,
    /// After the move that was made. See [`RatedMove::safety`].
    pub(crate) safety: f32,
    /// The same after the best move.
    pub(crate) best_safety: f32,
    /// What each legal move would count against the game's accuracy.
    pub(crate) harms: [Option<f32>; 4],
}

/// An opinion of a position's four moves.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct Rating {
    /// `None` if the game is over.
    pub best: Option<Direction>,
    moves: [Option<RatedMove>; 4],
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct RatedMove {
    pub value: f64,
    /// The share of the best move's value that this one gives up.
    pub loss: f64,
    pub verdict: Verdict,
    /// The share of the next stretch of moves that the player can expect to live to make: 0 to 1.
    pub safety: f32,
    harm: f32,
}

impl Rating {
    pub(super) fn new(adviser: Adviser, board: &Board, values: [Option<f32>; 4], safeties: [f32; 4]) -> Self {
        let scale = Scale::of(adviser);
        let top = values.into_iter().flatten().fold(0.0, f32::max);
        let risks = risks(board);
        let can_be_survived = risks.into_iter().flatten().any(|risk| risk < 1.0);
        let moves = std::array::from_fn(|index| {
            let value = values[index]?;
            let loss = if value < top { 1.0 - f64::from(value) / f64::from(top) } else { 0.0 };
            let throws_it_away = loss > 0.0 && can_be_survived && risks[index] == Some(1.0);
            let verdict = match adviser {
                _ if throws_it_away => Verdict::Blunder,
                Adviser::Engine(_) if loss >= scale.mistake && !engine_is_sure(board, values, index) => {
                    Verdict::Inaccuracy
                }
                _ => scale.verdict(loss),
            };
            Some(RatedMove {
                value: value.into(),
                loss,
                verdict,
                safety: safeties[index],
                harm: accuracy::harm(loss),
            })
        });
        let best =
            Direction::ALL.into_iter().find(|way| moves[way.index()].is_some_and(|rated| rated.loss == 0.0));
        Self { best, moves }
    }

    /// The engine faults a person's sound plan as much as random keys, since it has a better one. So for
    /// accuracy a move does only the harm that the `mentor` sees too.
    pub(super) fn tempered_by(mut self, mentor: &Self) -> Self {
        for (rated, by_mentor) in self.moves.iter_mut().flatten().zip(mentor.moves.iter().flatten()) {
            rated.harm = rated.harm.min(by_mentor.harm);
        }
        self
    }

    /// On a small board the `mentor` searches deeper, so a mistake that it does not see is none.
    pub(super) fn checked_by(mut self, mentor: &Self) -> Self {
        for (rated, by_mentor) in self.moves.iter_mut().flatten().zip(mentor.moves.iter().flatten()) {
            if by_mentor.verdict < Verdict::Mistake {
                rated.verdict = rated.verdict.min(Verdict::Inaccuracy);
            }
        }
        self
    }

    pub(super) fn has_mistake_among(&self, moves: &[Direction]) -> bool {
        moves.iter().filter_map(|&way| self.of(way)).any(|rated| rated.verdict >= Verdict::Mistake)
    }

    pub(super) fn safeties(&self) -> [f32; 4] {
        self.moves.map(|rated| rated.map_or(0.0, |rated| rated.safety))
    }

    /// `None` if the move is blocked.
    pub fn of(&self, direction: Direction) -> Option<RatedMove> {
        self.moves[direction.index()]
    }

    /// As if it were a game's first move. `None` if it is blocked.
    pub fn judge(&self, played: Direction) -> Option<Judgement> {
        let RatedMove { loss, verdict, safety, .. } = self.of(played)?;
        let best = if loss == 0.0 { played } else { self.best? };
        let RatedMove { value: outlook, safety: best_safety, .. } = self.of(best)?;
        Some(Judgement {
            number: 1,
            played,
            best,
            outlook,
            loss,
            verdict,
            safety,
            best_safety,
            harms: self.moves.map(|rated| Some(rated?.harm)),
        })
    }

    /// The legal moves, best first.
    pub fn ranked(&self) -> Vec<(Direction, RatedMove)> {
        let mut ranked: Vec<_> =
            Direction::ALL.into_iter().filter_map(|way| Some((way, self.of(way)?))).collect();
        ranked.sort_by(|(_, a), (_, b)| a.loss.total_cmp(&b.loss));
        ranked
    }
}

/// Whether a large loss can be believed. With no network, it must be one that the rules bear out.
fn engine_is_sure(board: &Board, values: [Option<f32>; 4], index: usize) -> bool {
    if counts_points(board.size()) {
        return !has_room_to_spare(board);
    }
    let risks = near_risks(board);
    let best = (0..4).rev().max_by(|&a, &b| values[a].unwrap_or(0.0).total_cmp(&values[b].unwrap_or(0.0)));
    best.is_some_and(|best| f64::from(risks[index] - risks[best]) >= Scale::MENTOR.mistake)
}
