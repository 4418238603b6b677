//! Whether the mentor's corrections help: the judges play on from the move made, and from the better one.

use rayon::prelude::*;

use crate::coach::dice::Dice;
use crate::coach::packed::Packed;
use crate::coach::pupils::{Part, Pupil};
use crate::coach::{Adviser, Coach, Verdict};
use crate::game::{Board, Direction, Game};

/// A game that is played on counts the moves that it survives, up to this many.
const MOST_MOVES: usize = 200;

/// What became of the moves that the mentor called a mistake or a blunder.
#[derive(Clone, Copy, Debug, Default)]
pub struct Corrections {
    /// All the moves that were judged.
    pub moves: usize,
    /// Those that were called a mistake or a blunder.
    pub flagged: usize,
    /// Those of them that were played on from.
    pub tried: usize,
    /// The correction survived longer, by two standard errors.
    pub better: usize,
    /// The move that was made did.
    pub worse: usize,
}

/// Judges each 4×4 board's move, and tries up to `most` of the corrections, evenly spread. Each is played
/// on from `games` times, and as often from the move made.
pub fn corrections(moves: &[(Board, Direction)], most: usize, games: usize) -> Corrections {
    let mut coach = Coach::new();
    let flagged: Vec<_> = moves
        .iter()
        .filter_map(|(board, played)| {
            Some((board, coach.judge(Adviser::Mentor, &Game::from_position(*board, 0, 0), *played)?))
        })
        .filter(|(_, judgement)| judgement.verdict >= Verdict::Mistake)
        .collect();
    let tried = flagged.par_iter().step_by(flagged.len().div_ceil(most).max(1));
    let gains: Vec<f64> = tried
        .map(|(board, judgement)| {
            let [played, better] = [judgement.played, judgement.best].map(|way| lengths(board, way, games));
            (better.0 - played.0) / (better.1 + played.1).sqrt()
        })
        .collect();
    Corrections {
        moves: moves.len(),
        flagged: flagged.len(),
        tried: gains.len(),
        better: gains.iter().filter(|&&gain| gain >= 2.0).count(),
        worse: gains.iter().filter(|&&gain| gain <= -2.0).count(),
    }
}

/// The mean of the moves survived after this one, and the variance of that mean. The judges take turns.
fn lengths(board: &Board, direction: Direction, games: usize) -> (f64, f64) {
    let Some(first) = Packed::<4>::of(board).moves()[direction.index()] else { return (0.0, 0.0) };
    let mut dice = Dice::new(first.board.0);
    let judges: Vec<Pupil> = Pupil::with_part(Part::Judge).collect();
    let play_on = |judge: &Pupil| {
        let next = |&slid: &Packed<4>| judge.move_on(dice.with_new_tile(slid), &mut dice);
        std::iter::successors(Some(first.board), next).skip(1).take(MOST_MOVES).count() as f64
    };
    let lengths: Vec<f64> = judges.iter().cycle().take(games).map(play_on).collect();
    let mean = lengths.iter().sum::<f64>() / games as f64;
    let squares: f64 = lengths.iter().map(|length| (length - mean).powi(2)).sum();
    (mean, squares / (games * (games - 1)) as f64)
}
