//! Watching the teachers play on from a board.
//!
//! The network knows how a board usually goes, but not what a player will do in the next few moves on
//! this one, and that often decides it.

use super::survival::{DISCOUNT, Survival, TEACHERS};
use crate::coach::dice::Dice;
use crate::coach::packed::Packed;
use crate::coach::pupils::{Part, Pupil};

/// Games for each teacher, and the moves of each. The network rates the board that they leave.
const GAMES: u64 = 32;
const MOVES: usize = 6;

/// Of a board whose new tile has yet to fall. The dice are fixed, so it is always the same.
pub(super) fn survival(slid: Packed<4>) -> Survival {
    // Mirror images must get the same figures, so the least of them stands for all.
    let slid = slid.symmetries().into_iter().min_by_key(|view| view.0).unwrap_or(slid);
    let mut means = [0.0; TEACHERS];
    for (place, teacher) in Pupil::with_part(Part::Teacher).enumerate() {
        let games =
            (0..GAMES).map(|seed| play_on(&teacher, place, slid, Dice::new(seed + GAMES * place as u64)));
        means[place] = games.sum::<f32>() / GAMES as f32;
    }
    Survival(means)
}

fn play_on(teacher: &Pupil, place: usize, mut slid: Packed<4>, mut dice: Dice) -> f32 {
    // What the moves that have yet to be made count for.
    let mut rest = 1.0;
    for _ in 0..MOVES {
        let Some(next) = teacher.move_on(dice.with_new_tile(slid), &mut dice) else { return 1.0 - rest };
        (slid, rest) = (next, rest * DISCOUNT);
    }
    1.0 - rest + rest * Survival::estimate(slid).0[place]
}
