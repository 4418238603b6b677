//! The mentor on small boards, against exact play.

use super::Tally;
use crate::coach::dice::Dice;
use crate::coach::pupils::PupilGame;
use crate::coach::rating::Scale;
use crate::coach::training::exact::Solver;
use crate::coach::{Adviser, Coach, Verdict};
use crate::game::{Board, Direction, Game, Size, slide_board};

/// How the mentor's opinions of some moves compare with the truth.
#[derive(Clone, Copy, Debug, Default)]
pub struct AgainstExact {
    /// The mean share of the points to come that its hint gives up.
    pub hint_loss: f64,
    /// Of its mistakes and blunders, those that in truth are good moves.
    pub false_mistakes: Tally,
    /// Of the moves that in truth are blunders, those that it calls a mistake or a blunder.
    pub blunders_found: Tally,
}

/// Exact play on one size.
pub struct Exact {
    values: Values,
    /// Of a whole game, played perfectly.
    pub mean_score: f32,
}

type Values = Box<dyn FnMut(&Board) -> [Option<f32>; 4]>;

impl Exact {
    /// Solves 2×3, 2×4 or 3×3. `None` for any other size.
    pub fn solve(size: Size) -> Option<Self> {
        fn solved<const ROWS: usize, const COLUMNS: usize>() -> Exact {
            let mut solver = Solver::<ROWS, COLUMNS>::default();
            let mean_score = solver.mean_score();
            Exact { values: Box::new(move |board| solver.values(board)), mean_score }
        }
        match (size.rows(), size.columns()) {
            (2, 3) => Some(solved::<2, 3>()),
            (2, 4) => Some(solved::<2, 4>()),
            (3, 3) => Some(solved::<3, 3>()),
            _ => None,
        }
    }

    /// The boards must be of the size that was solved.
    pub fn compare(&mut self, moves: &[(Board, Direction)]) -> AgainstExact {
        let (mut coach, mut found) = (Coach::new(), AgainstExact::default());
        for (board, played) in moves {
            let Some(judgement) = coach.judge(Adviser::Mentor, &Game::from_position(*board, 0, 0), *played)
            else {
                continue;
            };
            let values = (self.values)(board);
            let most = values.into_iter().flatten().fold(0.0, f32::max);
            let loss = |way: Direction| {
                values[way.index()].filter(|_| most > 0.0).map_or(0.0, |value| f64::from(1.0 - value / most))
            };
            found.hint_loss += loss(judgement.best) / moves.len() as f64;
            if judgement.verdict >= Verdict::Mistake {
                found.false_mistakes.note(loss(*played) < Scale::MENTOR.inaccuracy);
            }
            if loss(*played) >= Scale::MENTOR.blunder {
                found.blunders_found.note(judgement.verdict >= Verdict::Mistake);
            }
        }
        found
    }
}

/// The moves and the score of a game that the mentor plays, but for a random key on `slip_percent` of its moves.
pub fn slipping_game(size: Size, seed: u64, slip_percent: u32) -> (Vec<(Board, Direction)>, u64) {
    let (mut coach, mut dice) = (Coach::new(), Dice::new(!seed));
    let game = PupilGame::played(Game::new(size, seed), |board| {
        let legal = Direction::ALL.into_iter().filter(|&way| slide_board(board, way, |_| {}).is_some());
        if dice.below(100) < slip_percent {
            dice.pick(legal)
        } else {
            coach.best_move(Adviser::Mentor, board)
        }
    });
    (game.boards_and_moves(), game.end.score())
}
