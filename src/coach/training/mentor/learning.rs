//! The mentor's network learns from its own games, in which a move earns its order.

use crate::coach::dice::Dice;
use crate::coach::mentor::network::{WEIGHT_COUNT, WEIGHTS_PER_BOARD, for_each_weight, reward};
use crate::coach::packed::Packed;

/// How much of a target comes from the rest of the game rather than from the next estimate.
const LAMBDA: f32 = 0.5;
/// Each move counts this share of the one before it. A person is helped by order in the next few
/// hundred moves, and a longer view would drown that in guesses about the far future.
const DISCOUNT: f32 = 0.998;
/// The share of its error that a value is corrected by, at the start. It falls to nothing.
const FIRST_RATE: f32 = 0.1;
/// A game is thrown into disorder by up to this many random moves in a row.
const LONGEST_LAPSE: u32 = 6;

struct Turn {
    slid: Packed<4>,
    /// The best move's value, where a random move was played instead.
    forgone: Option<f32>,
}

struct Learner {
    weights: Vec<f32>,
    dice: Dice,
    turns: Vec<Turn>,
}

/// The weights after learning from at least `moves` moves.
pub(super) fn learn(seed: u64, moves: u64, mut progress: impl FnMut(u64)) -> Vec<f32> {
    let mut learner = Learner { weights: vec![0.0; WEIGHT_COUNT], dice: Dice::new(seed), turns: Vec::new() };
    let mut done = 0;
    while done < moves {
        // People ask about broken boards, so most games have lapses: from constant ones to hardly any.
        let lapse_one_in = 2 << learner.dice.below(14);
        learner.play(lapse_one_in);
        learner.learn_from_game(FIRST_RATE * (1.0 - done as f32 / moves as f32));
        done += learner.turns.len() as u64;
        progress(done);
    }
    learner.weights
}

impl Learner {
    fn play(&mut self, lapse_one_in: u32) {
        self.turns.clear();
        let mut board = self.dice.new_game();
        let mut lapse = 0;
        loop {
            let legal = board.moves().into_iter().flatten().map(|slid| slid.board);
            let rated = legal.clone().map(|slid| (self.value(slid), slid));
            let Some((value, best)) = rated.max_by(|a, b| a.0.total_cmp(&b.0)) else { return };
            if lapse == 0 && self.dice.one_in(lapse_one_in) {
                lapse = 1 + self.dice.below(LONGEST_LAPSE);
            }
            let turn = if lapse > 0 {
                lapse -= 1;
                Turn { slid: self.dice.pick(legal).unwrap_or(best), forgone: Some(value) }
            } else {
                Turn { slid: best, forgone: None }
            };
            board = self.dice.with_new_tile(turn.slid);
            self.turns.push(turn);
        }
    }

    fn learn_from_game(&mut self, rate: f32) {
        let mut onward = 0.0;
        for turn in self.turns.iter().rev() {
            let target = reward(turn.slid) + DISCOUNT * onward;
            let value = self.value(turn.slid);
            let step = rate * (target - value) / WEIGHTS_PER_BOARD as f32;
            let weights = &mut self.weights[..WEIGHT_COUNT];
            for_each_weight(turn.slid, |index| weights[index] += step);
            // Values assume good play from here on, so a random move must not lower them.
            onward = turn.forgone.unwrap_or(LAMBDA * target + (1.0 - LAMBDA) * value);
        }
    }

    #[inline]
    fn value(&self, board: Packed<4>) -> f32 {
        let weights = &self.weights[..WEIGHT_COUNT];
        let mut sum = 0.0;
        for_each_weight(board, |index| sum += weights[index]);
        sum
    }
}
