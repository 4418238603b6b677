//! What a game's judgements add up to: where it turned and why, what to work on, and what went well.

mod habits;
mod moments;
mod praise;
#[cfg(test)]
mod tests;

pub use habits::Habit;
pub use moments::KeyMoment;
use praise::Praise;

use super::{Adviser, Judgement, Verdict, accuracy};
use crate::game::{Board, Game, Tile, Turn};
use crate::message::{Message, message};

/// The coach's opinion of a game.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct Review {
    moves: Vec<Judgement>,
    worst: Vec<Judgement>,
    /// `None` if there was too little to get wrong.
    pub(crate) measured_accuracy: Option<f64>,
    /// Up to five, in the order played.
    pub(crate) key_moments: Vec<KeyMoment>,
    /// In a game that is over, the number of the move from which the board never recovered.
    pub(crate) lost_at: Option<usize>,
    /// After this many moves, the game first had this tile.
    pub(crate) milestones: Vec<(usize, Tile)>,
    /// The one to work on comes first. Only the mentor finds any.
    pub(crate) habits: Vec<Habit>,
    pub(crate) praise: Option<Praise>,
}

/// A game, and the judgement of each of its turns.
#[derive(Clone, Copy)]
struct Judged<'a> {
    start: &'a Game,
    turns: &'a [Turn],
    moves: &'a [Judgement],
}

impl<'a> Judged<'a> {
    /// Each move, with the boards before and after it.
    fn replay(self) -> impl Iterator<Item = (Board, Board, &'a Judgement)> {
        let mut game = *self.start;
        self.turns.iter().zip(self.moves).map(move |(&turn, judgement)| {
            let before = *game.board();
            game.replay(turn);
            (before, *game.board(), judgement)
        })
    }
}

impl Review {
    /// `moves` are the adviser's judgements of `turns`, played from `start`.
    pub(crate) fn new(adviser: Adviser, start: &Game, turns: &[Turn], moves: Vec<Judgement>) -> Self {
        let game = Judged { start, turns, moves: &moves };
        let lost_at = moments::where_it_was_lost(game);
        let key_moments = moments::key_moments(adviser, game, lost_at);
        let milestones = milestones(game);
        Self {
            worst: key_moments.iter().map(|moment| moment.judgement).collect(),
            measured_accuracy: accuracy::of_game(&moves),
            habits: if adviser == Adviser::Mentor { habits::find(game) } else { Vec::new() },
            praise: praise::find(game, &milestones),
            lost_at: lost_at.map(|index| moves[index].number),
            key_moments,
            milestones,
            moves,
        }
    }

    /// Every move, in order.
    pub fn moves(&self) -> &[Judgement] {
        &self.moves
    }

    /// From 0, for no better than random keys, to 1 for the best move every time. It is also 1 for a game
    /// with too little to get wrong; [`Self::has_accuracy`] tells them apart.
    pub fn accuracy(&self) -> f64 {
        self.measured_accuracy.unwrap_or(1.0)
    }

    /// Whether enough was at stake for [`Self::accuracy`] to say anything.
    pub fn has_accuracy(&self) -> bool {
        self.measured_accuracy.is_some()
    }

    /// The few moves that cost the most, in the order they were played.
    pub fn worst(&self) -> &[Judgement] {
        &self.worst
    }

    /// How many moves in to open it: where the game was lost, or else at its costliest error.
    pub(crate) fn opening(&self) -> Option<usize> {
        let costliest = self.worst.iter().max_by(|a, b| safety_cost(a).total_cmp(&safety_cost(b)));
        self.lost_at.or(costliest.map(|worst| worst.number)).map(|number| number - 1)
    }

    /// What to say of a game with no key moment. One with no loss at all has an accuracy of at least a half.
    pub(crate) fn without_mistakes(&self) -> Message {
        message!(if self.accuracy() < 0.5 { "review-small-losses" } else { "review-flawless" })
    }

    /// What to say of a game that no mistake lost.
    pub(crate) fn blameless_loss(&self) -> Message {
        let is_slow =
            self.moves.iter().rev().take(moments::EPISODE).all(|late| Some(late.number) != self.lost_at);
        message!(if is_slow { "review-slow-decline" } else { "review-sudden-end" })
    }

    pub(crate) fn count(&self, verdict: Verdict) -> usize {
        self.moves.iter().filter(|judgement| judgement.verdict == verdict).count()
    }
}

/// What a move gave up, and not its share: once a game is all but lost, any slip is a large share.
fn safety_cost(judgement: &Judgement) -> f64 {
    judgement.loss * f64::from(judgement.best_safety)
}

fn milestones(game: Judged) -> Vec<(usize, Tile)> {
    // 32 on 3×3, and 128 from 4×4 up.
    let smallest = (game.start.board().size().goal().value() / 8).clamp(8, 128);
    let milestone = |(before, after, judgement): (Board, Board, &Judgement)| {
        let tile = after.best_tile();
        (tile > before.best_tile() && tile.value() >= smallest).then_some((judgement.number, tile))
    };
    game.replay().filter_map(milestone).collect()
}
