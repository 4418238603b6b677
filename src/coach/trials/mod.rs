//! Measuring the mentor on the pupils. Every result depends only on its seeds.

mod corrections;
mod small_boards;
#[cfg(test)]
mod tests;

use std::ops::Range;

use rayon::prelude::*;

use super::weights::weights;
use crate::coach::danger::risks;
use crate::coach::dice::Dice;
use crate::coach::mentor::network::{self, Network};
use crate::coach::mentor::{chance, model_player, survival};
use crate::coach::packed::Packed;
use crate::coach::pupils::{Pupil, PupilGame};
use crate::coach::{Adviser, Coach, Effort, Verdict, has_corner, of_next_goal};
use crate::game::{Direction, Game, Size, slide_board};

pub use corrections::{Corrections, corrections};
pub use small_boards::{AgainstExact, Exact, slipping_game};

/// The size of the mentor's files for 4×4.
pub const PACKED_BYTES: usize =
    weights!("mentor").len() + weights!("mentor-survival").len() + chance::FILE.len();
/// The memory that they take once unpacked.
pub const UNPACKED_BYTES: usize =
    network::WEIGHT_COUNT * (size_of::<i16>() + survival::TEACHERS) + chance::FILE.len();

/// A corner matters from this tile up.
const LARGE: u64 = 256;

/// How often something happened, of the times that it could have.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// The times that it happened.
    pub times: usize,
    /// The times that it could have.
    pub of: usize,
}

impl Tally {
    fn note(&mut self, happened: bool) {
        self.times += usize::from(happened);
        self.of += 1;
    }

    /// From 0 to 1; not a number if it never could have happened.
    pub fn share(self) -> f64 {
        self.times as f64 / self.of as f64
    }
}

impl std::iter::Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |a, b| Self { times: a.times + b.times, of: a.of + b.of })
    }
}

/// A pupil's score in each game, when it takes the hint on `hint_percent` of its moves.
pub fn scores(pupil: &Pupil, seeds: Range<u64>, hint_percent: u32) -> Vec<f64> {
    seeds.into_par_iter().map(|seed| pupil.play(seed, hint_percent).end.score() as f64).collect()
}

/// The mentor's score in each game alone, and the moves that left a large tile in a corner.
pub fn mentor_alone(seeds: Range<u64>) -> Vec<(f64, Tally)> {
    let play = |seed| {
        let mut coach = Coach::new();
        let game = PupilGame::played(Game::new(Size::default(), seed), |board| {
            coach.best_move(Adviser::Mentor, board)
        });
        let mut in_corner = Tally::default();
        for (before, _) in game.turns().filter(|(before, _)| before.board().best_tile().value() >= LARGE) {
            in_corner.note(has_corner(before.board()));
        }
        (game.end.score() as f64, in_corner)
    };
    seeds.into_par_iter().map(play).collect()
}

/// What the mentor made of one game that a pupil played alone.
#[derive(Clone, Debug, Default)]
pub struct Marks {
    /// The value of the largest tile at the end.
    pub best_tile: u64,
    /// The mentor's and the engine's, from 0 to 1.
    pub accuracies: [Option<f64>; 2],
    /// How many moves got each verdict, from best to blunder.
    pub verdicts: [usize; 5],
    /// Of the moves that needlessly pulled a large tile out of its corner, those called an error.
    pub flagged: Tally,
    /// Of the errors that kept a large tile in its corner, those whose better move gives it up.
    pub corner_given_up: Tally,
    /// Of the mistakes and blunders, those whose reason can be seen on the board.
    pub explained: Tally,
}

/// Reviews a pupil's games.
pub fn marks(pupil: &Pupil, seeds: Range<u64>) -> Vec<Marks> {
    seeds.into_par_iter().map(|seed| mark(&pupil.play(seed, 0))).collect()
}

fn mark(game: &PupilGame) -> Marks {
    let (mut coach, turns) = (Coach::new(), game.start.turns_of(&game.moves));
    let reviews = [Adviser::Mentor, Adviser::Engine(Effort::Quick)]
        .map(|adviser| coach.review_turns(adviser, &game.start, &turns));
    let mut marks = Marks {
        best_tile: game.end.board().best_tile().value(),
        accuracies: reviews.each_ref().map(|review| review.measured_accuracy),
        verdicts: Verdict::ALL.map(|verdict| reviews[0].count(verdict)),
        ..Marks::default()
    };
    for ((before, played), judgement) in game.turns().zip(reviews[0].moves()) {
        let board = before.board();
        if judgement.verdict >= Verdict::Mistake {
            marks.explained.note(super::reasons::against(board, played, judgement.best).is_some());
        }
        if board.best_tile().value() < LARGE || !has_corner(board) {
            continue;
        }
        let is_error = judgement.verdict > Verdict::Good;
        let keeps_corner =
            |direction| slide_board(board, direction, |_| {}).is_some_and(|(slid, _)| has_corner(&slid));
        let is_safe = |direction: Direction| risks(board)[direction.index()] == Some(0.0);
        if keeps_corner(played) {
            if is_error {
                marks.corner_given_up.note(!keeps_corner(judgement.best));
            }
        } else if Direction::ALL.into_iter().any(|other| keeps_corner(other) && is_safe(other)) {
            marks.flagged.note(is_error);
        }
    }
    marks
}

/// For a few moves of each of a pupil's games: the chance that the mentor states after that move,
/// and whether the model player, taking over from there, made the goal.
pub fn forecasts(pupil: &Pupil, seeds: Range<u64>) -> Vec<(f64, bool)> {
    const ONE_MOVE_IN: u32 = 40;
    let network = Network::shipped();
    let try_game = |seed| {
        let mut dice = Dice::new(seed);
        let game = pupil.play(seed, 0);
        let forecast = |(before, played): (Game, Direction)| {
            let (goal, chance) = dice.one_in(ONE_MOVE_IN).then(|| of_next_goal(before.board(), played))??;
            let (slid, _) = slide_board(before.board(), played, |_| {})?;
            Some((f64::from(chance), model_player::makes_goal(network, &mut dice, Packed::of(&slid), goal)))
        };
        game.turns().filter_map(forecast).collect::<Vec<_>>()
    };
    seeds.into_par_iter().flat_map_iter(try_game).collect()
}

/// Judges a game's moves one at a time, for the caller to time.
pub fn judge_each(game: &PupilGame) -> impl Iterator<Item = Verdict> {
    let mut coach = Coach::new();
    game.turns()
        .filter_map(move |(before, played)| Some(coach.judge(Adviser::Mentor, &before, played)?.verdict))
}
