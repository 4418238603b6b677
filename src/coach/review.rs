//! Judging moves: each against the best one, before the new tile falls, so luck plays no part.

use super::{Coach, Effort, has_room_to_spare, risks};
use crate::game::{Direction, Game, Turn};

// The share of the best move's value that a move must give up to earn each verdict.
const INACCURACY: f64 = 0.007;
const MISTAKE: f64 = 0.05;
const BLUNDER: f64 = 0.15;
/// Errors this close together are one episode, and only its worst is worth studying.
const EPISODE: usize = 6;

/// How a move compares with the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Verdict {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Verdict {
    fn of(loss: f64) -> Self {
        match loss {
            0.0 => Self::Best,
            BLUNDER.. => Self::Blunder,
            MISTAKE.. => Self::Mistake,
            INACCURACY.. => Self::Inaccuracy,
            _ => Self::Good,
        }
    }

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

/// The coach's opinion of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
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
}

impl Judgement {
    /// The loss in the units of `outlook`.
    pub(crate) fn cost(&self) -> f64 {
        self.loss * self.outlook
    }
}

/// The coach's opinion of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    moves: Vec<Judgement>,
    /// How many moves got each verdict, in the order of [`Verdict`].
    counts: [usize; 5],
    worst: Vec<Judgement>,
}

impl Review {
    const MOST_WORST: usize = 5;

    pub(crate) fn new(moves: Vec<Judgement>) -> Self {
        let mut counts = [0; 5];
        for judged in &moves {
            counts[judged.verdict as usize] += 1;
        }
        // By points, not by share: once a game is all but lost, every slip is a large share.
        let mut errors: Vec<&Judgement> =
            moves.iter().filter(|judged| judged.verdict > Verdict::Good).collect();
        errors.sort_by(|a, b| b.cost().total_cmp(&a.cost()));
        let mut worst: Vec<Judgement> = Vec::new();
        for error in errors {
            let is_new_episode = worst.iter().all(|known| known.number.abs_diff(error.number) >= EPISODE);
            if is_new_episode && worst.len() < Self::MOST_WORST {
                worst.push(*error);
            }
        }
        worst.sort_by_key(|judged| judged.number);
        Self { moves, counts, worst }
    }

    /// Every move, in order.
    pub fn moves(&self) -> &[Judgement] {
        &self.moves
    }

    /// The share of moves that were best or good; 1 for a game with no moves.
    pub fn accuracy(&self) -> f64 {
        let sound = self.count(Verdict::Best) + self.count(Verdict::Good);
        if self.moves.is_empty() { 1.0 } else { sound as f64 / self.moves.len() as f64 }
    }

    /// The few moves that cost the most, in the order they were played.
    pub fn worst(&self) -> &[Judgement] {
        &self.worst
    }

    pub(crate) fn count(&self, verdict: Verdict) -> usize {
        self.counts[verdict as usize]
    }
}

impl Coach {
    /// One judgement at a time, so that the caller can show progress or give up.
    pub(crate) fn judge_each<'a>(
        &'a mut self,
        mut game: Game,
        turns: &'a [Turn],
        effort: Effort,
    ) -> impl Iterator<Item = Judgement> + 'a {
        turns.iter().filter_map(move |&turn| {
            let (before, played) = (*game.board(), turn.direction);
            let advice = self.advise(&before, effort);
            let best = advice.best()?;
            let value = advice.value(played)?;
            game.replay(turn);
            let outlook = advice.value(best)?;
            let loss = if value < outlook { 1.0 - value / outlook } else { 0.0 };
            let risks = risks(&before);
            let safest = risks.into_iter().flatten().fold(1.0, f32::min);
            // The best move is never blamed for the tile that followed it.
            let threw_it_away =
                loss > 0.0 && game.is_over() && risks[played.index()].is_some_and(|risk| safest < risk);
            let gravest = if has_room_to_spare(&before) { Verdict::Inaccuracy } else { Verdict::Blunder };
            let verdict = if threw_it_away { Verdict::Blunder } else { Verdict::of(loss).min(gravest) };
            Some(Judgement {
                number: game.moves(),
                played,
                best: if loss == 0.0 { played } else { best },
                outlook,
                loss,
                verdict,
            })
        })
    }
}
