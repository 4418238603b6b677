//! A position in which the player went wrong, and which has a clear answer.

use crate::coach::{Adviser, Coach, KeyMoment, Verdict};
use crate::game::{Board, Direction, Game};

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct Puzzle {
    pub board: Board,
    pub played: Direction,
    /// Every move that is about as good as the best, which comes first. Never empty.
    answers: Vec<Direction>,
}

impl Puzzle {
    /// `None` unless there is an answer, and `played` is not one.
    pub fn new(board: Board, played: Direction, answers: Vec<Direction>) -> Option<Self> {
        let is_legal = |direction: &Direction| Game::from_position(board, 0, 0).advance(*direction);
        let is_sound = !answers.is_empty() && !answers.contains(&played);
        (is_sound && answers.iter().chain([&played]).all(is_legal)).then_some(Self { board, played, answers })
    }

    /// `None` unless the mentor calls the move that was made a mistake.
    pub fn of(moment: &KeyMoment, coach: &mut Coach) -> Option<Self> {
        let (board, played) = (*moment.game.board(), moment.judgement.played);
        let rating = coach.rate(Adviser::Mentor, &board);
        rating.of(played).filter(|rated| rated.verdict >= Verdict::Mistake)?;
        let good = rating.ranked().into_iter().filter(|(_, rated)| rated.verdict <= Verdict::Good);
        Self::new(board, played, good.map(|(direction, _)| direction).collect())
    }

    pub fn answers(&self) -> &[Direction] {
        &self.answers
    }
}
