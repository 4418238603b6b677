//! Par for a 4×4 deal: the mean score of a scripted player's games on it.
//!
//! Medals are worked out from par whenever they are shown, so it must never change. The player uses no
//! trained network, and only arithmetic that is the same on every machine.

use super::dice::Dice;
use super::pupils::{HASTY, PupilGame};
use crate::game::{Game, Size};

/// One game's score is mostly luck. These take about a twentieth of a second.
const GAMES: u64 = 16;

pub fn of(seed: u64) -> u64 {
    let (start, mut dice) = (Game::new(Size::default(), seed), Dice::new(!seed));
    let play = |_| PupilGame::played(start, |board| HASTY.choose(board, &mut dice)).end.score();
    let total: u64 = (0..GAMES).map(play).sum();
    (total / GAMES).next_multiple_of(100)
}

#[cfg(test)]
mod tests {
    #[test]
    fn par_is_the_same_in_every_release() {
        assert_eq!([20261225, 20270101, 20300615].map(super::of), [9700, 7000, 7500]);
    }
}
