//! Learns how long one teacher lasts from a board, by watching it play on from boards of every kind.

use crate::coach::dice::Dice;
use crate::coach::mentor::model_player;
use crate::coach::mentor::network::{Network, WEIGHT_COUNT, for_each_weight};
use crate::coach::mentor::survival::{DISCOUNT, logistic};
use crate::coach::packed::Packed;
use crate::coach::pupils::Pupil;

/// How much of a target comes from the rest of the run rather than from the next estimate.
const LAMBDA: f32 = 0.9;
/// A new weight's rate of learning. It slows as the weight's errors add up, and falls to nothing.
const FIRST_RATE: f32 = 0.02;
/// The teacher plays on from each board for this many moves at most.
const RUN: usize = 120;
/// The source game moves on by up to this many moves between runs.
const STRIDE: u32 = 60;
/// A source game ends when it makes this exponent, which the mentor would downgrade.
const TOO_LARGE: u8 = 14;

struct Turn {
    slid: Packed<4>,
    /// What the teacher would have left, where a random move was played instead.
    forgone: Option<Packed<4>>,
}

struct Learner {
    /// Each weight, and the sum of the squares of its errors.
    weights: Vec<(f32, f32)>,
    dice: Dice,
    /// A game of the model player, which gets much further than the teachers do.
    source: Packed<4>,
    source_slips_one_in: u32,
}

/// The weights after learning from at least `moves` moves.
pub(super) fn learn(teacher: &Pupil, seed: u64, moves: u64, mut progress: impl FnMut(u64)) -> Vec<f32> {
    let mut dice = Dice::new(seed);
    let source = dice.new_game();
    let mut learner =
        Learner { weights: vec![(0.0, 1.0); WEIGHT_COUNT], dice, source, source_slips_one_in: 2 };
    let mut done = 0;
    while done < moves {
        learner.advance_source();
        let (turns, onward) = learner.run(teacher);
        learner.learn_from(&turns, onward, FIRST_RATE * (1.0 - done as f32 / moves as f32));
        done += turns.len() as u64;
        progress(turns.len() as u64);
    }
    learner.weights.into_iter().map(|(weight, _)| weight).collect()
}

impl Learner {
    fn advance_source(&mut self) {
        let network = Network::shipped();
        for _ in 0..self.dice.below(STRIDE) {
            let slips = self.dice.one_in(self.source_slips_one_in);
            match model_player::choose(network, self.source, slips) {
                Some(slid) if !slid.cells().contains(&TOO_LARGE) => {
                    self.source = self.dice.with_new_tile(slid)
                }
                _ => {
                    self.source = self.dice.new_game();
                    self.source_slips_one_in = 2 << self.dice.below(7);
                }
            }
        }
    }

    /// The teacher's moves from the source game's board, and what the board after them is worth.
    fn run(&mut self, teacher: &Pupil) -> (Vec<Turn>, f32) {
        // The mentor is asked about bad moves as often as good ones, so some are random.
        let random_one_in = 8 << self.dice.below(5);
        let (mut board, mut turns) = (self.source, Vec::with_capacity(RUN));
        while let Some(chosen) = teacher.move_on(board, &mut self.dice) {
            if turns.len() == RUN {
                return (turns, survived(self.value(chosen)));
            }
            let is_random = turns.is_empty() || self.dice.one_in(random_one_in);
            let random = if is_random { self.dice.pick(board.moves().into_iter().flatten()) } else { None };
            let slid = random.map_or(chosen, |random| random.board);
            turns.push(Turn { slid, forgone: (slid != chosen).then_some(chosen) });
            board = self.dice.with_new_tile(slid);
        }
        (turns, 0.0)
    }

    fn learn_from(&mut self, turns: &[Turn], mut target: f32, rate: f32) {
        for turn in turns.iter().rev() {
            let value = self.value(turn.slid);
            let error = target - value;
            let weights = &mut self.weights[..WEIGHT_COUNT];
            for_each_weight(turn.slid, |index| {
                let (weight, squares) = &mut weights[index];
                *squares += error * error;
                *weight += rate * error / squares.sqrt();
            });
            // The figure is the teacher's own, so a random move must not lower it.
            let onward =
                turn.forgone.map_or(LAMBDA * target + (1.0 - LAMBDA) * value, |slid| self.value(slid));
            target = survived(onward);
        }
    }

    #[inline]
    fn value(&self, slid: Packed<4>) -> f32 {
        let weights = &self.weights[..WEIGHT_COUNT];
        let mut sum = 0.0;
        for_each_weight(slid, |index| sum += weights[index].0);
        logistic(sum)
    }
}

/// What a board is worth from which one more move is made, to a board that is worth `onward`.
fn survived(onward: f32) -> f32 {
    1.0 - DISCOUNT + DISCOUNT * onward
}
