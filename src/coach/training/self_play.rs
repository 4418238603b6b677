//! The games that the network learns from.

use super::course::Course;
use super::learner::Learner;
use crate::coach::dice::Dice;
use crate::coach::packed::{Packed, Slid};

/// How much of a target comes from the rest of the game rather than from the next estimate.
const LAMBDA: f32 = 0.5;
/// One move in this many comes from a sloppy game: people ask about boards like those.
const SLOPPY_SHARE: u64 = 16;

struct Turn<const ROWS: usize, const COLUMNS: usize> {
    before: Packed<ROWS, COLUMNS>,
    played: Slid<ROWS, COLUMNS>,
    /// The best move's value, where a random move was played instead.
    forgone: Option<f32>,
}

pub(super) struct SelfPlay<'a, const ROWS: usize, const COLUMNS: usize> {
    learner: &'a mut Learner<ROWS, COLUMNS>,
    course: Course,
    dice: Dice,
    turns: Vec<Turn<ROWS, COLUMNS>>,
}

impl<'a, const ROWS: usize, const COLUMNS: usize> SelfPlay<'a, ROWS, COLUMNS> {
    pub fn new(learner: &'a mut Learner<ROWS, COLUMNS>, course: Course, seed: u64) -> Self {
        Self { learner, course, dice: Dice::new(seed), turns: Vec::new() }
    }

    /// Learns from at least `moves` moves. Returns the mean score of the whole, careful games.
    pub fn run(&mut self, moves: u64, mut progress: impl FnMut(u64)) -> f64 {
        let mut careful_moves = 0;
        let mut sloppy_moves = 0;
        let mut games = 0;
        let mut points = 0;
        while careful_moves + sloppy_moves < moves {
            let start = self.course.start(&mut self.dice);
            if sloppy_moves * SLOPPY_SHARE < careful_moves {
                let one_in = 1 << self.dice.below(7);
                sloppy_moves += self.play_and_learn(start, Some(one_in));
                continue;
            }
            careful_moves += self.play_and_learn(start, None);
            games += 1;
            points += self.turns.iter().map(|turn| u64::from(turn.played.points)).sum::<u64>();
            for _ in 0..self.course.restarts() {
                if self.turns.len() > 10 {
                    careful_moves += self.play_and_learn(self.turns[self.turns.len() / 2].before, None);
                }
            }
            progress(careful_moves + sloppy_moves);
        }
        points as f64 / f64::from(games)
    }

    fn play_and_learn(&mut self, start: Packed<ROWS, COLUMNS>, random_one_in: Option<u32>) -> u64 {
        self.turns.clear();
        let mut board = start;
        let mut target = 0.0;
        while let Some(turn) = self.choose(board, random_one_in) {
            if let Some(value) = self.course.final_value(turn.played.points) {
                target = value;
                break;
            }
            board = self.dice.with_new_tile(turn.played.board);
            self.turns.push(turn);
        }
        for (index, turn) in self.turns.iter().enumerate().rev() {
            self.learner.prefetch_errors(self.turns[index.saturating_sub(2)].played.board);
            let value = self.learner.learn(turn.played.board, target);
            let onward = turn.played.points as f32 + LAMBDA * target + (1.0 - LAMBDA) * value;
            // Values assume good play from here on, so a random move must not lower them.
            target = turn.forgone.unwrap_or(onward);
        }
        self.turns.len() as u64
    }

    fn choose(
        &mut self,
        before: Packed<ROWS, COLUMNS>,
        random_one_in: Option<u32>,
    ) -> Option<Turn<ROWS, COLUMNS>> {
        let moves = before.moves();
        let legal = || moves.into_iter().flatten();
        for slid in legal() {
            self.learner.prefetch_weights(slid.board);
        }
        let estimate = |slid: Slid<ROWS, COLUMNS>| slid.points as f32 + self.learner.value(slid.board);
        let (value, best) = legal()
            .map(|slid| (self.course.final_value(slid.points).unwrap_or_else(|| estimate(slid)), slid))
            .max_by(|a, b| a.0.total_cmp(&b.0))?;
        if random_one_in.is_some_and(|one_in| self.dice.one_in(one_in)) {
            let played = self.dice.pick(legal())?;
            return Some(Turn { before, played, forgone: Some(value) });
        }
        Some(Turn { before, played: best, forgone: None })
    }
}
