//! A position in which the player went wrong, and which has a clear answer.

use crate::coach::{Mentor, Reason, Report, Verdict, reasons};
use crate::game::{Board, Direction, Game};

/// A wrong move must give up this share of the best one's value. It is half as much again as a good
/// move may, so that no move is called wrong by a hair.
const CLEARLY_WORSE: f64 = 0.03;

#[derive(Clone, Debug, PartialEq)]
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

    /// The key moments of a reviewed game that make good puzzles, each with its move's number.
    pub fn all_in(start: &Game, report: &Report, mentor: &mut Mentor) -> Vec<(usize, Self)> {
        let (mut game, mut puzzles) = (*start, Vec::new());
        for (index, judged) in report.moves.iter().enumerate() {
            let played = judged.judgement.played;
            if report.moments.iter().any(|moment| moment.index == index)
                && let Some(puzzle) = Self::if_clear(*game.board(), played, mentor)
            {
                puzzles.push((judged.judgement.number, puzzle));
            }
            game.replay(judged.turn);
        }
        puzzles
    }

    pub fn answers(&self) -> &[Direction] {
        &self.answers
    }

    pub fn best(&self) -> Direction {
        self.answers[0]
    }

    /// What is good about a right move, or bad about a wrong one.
    pub fn reason(&self, direction: Direction) -> Option<Reason> {
        match self.answers.contains(&direction) {
            true => reasons::in_favour(&self.board, direction, Some(self.played)),
            false => reasons::against(&self.board, direction, self.best()),
        }
    }

    /// Each move must be either good, or clearly worse for a reason that can be told.
    fn if_clear(board: Board, played: Direction, mentor: &mut Mentor) -> Option<Self> {
        let rating = mentor.rate(&board);
        let best = rating.best?;
        let mut answers = vec![best];
        for direction in Direction::ALL.into_iter().filter(|&direction| direction != best) {
            let Some(rated) = rating.of(direction) else { continue };
            if rated.verdict <= Verdict::Good {
                answers.push(direction);
            } else if rated.loss < CLEARLY_WORSE || reasons::against(&board, direction, best).is_none() {
                return None;
            }
        }
        Self::new(board, played, answers)
    }
}
