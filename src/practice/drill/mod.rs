//! Drills: the middle of a game without its slow opening. The aim is to make the next tile.

mod dealing;
#[cfg(test)]
mod tests;

pub use dealing::Corner;

use super::Record;
use crate::game::{Game, Tile};
use crate::history::History;
use crate::message::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct Drill {
    /// The largest tile at the start.
    pub from: Tile,
    pub shape: Shape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub enum Shape {
    InOrder,
    InTrouble,
}

/// The tries of one drill that had no help.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub made: usize,
    pub tries: usize,
}

/// A drill that is being played.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenDrill {
    pub drill: Drill,
    pub history: History,
    /// Whether its end goes into the success rate: not after a hint or an undo, and only once.
    pub counts: bool,
}

impl Drill {
    /// From 256 up to 4096, each in order and then in trouble.
    pub fn all() -> impl Iterator<Item = Self> {
        let tiles = (8..=12).map(Tile::of_exponent);
        tiles.flat_map(|from| Shape::ALL.map(|shape| Self { from, shape }))
    }

    pub fn goal(self) -> Tile {
        self.from.doubled()
    }

    pub fn title(self) -> Message {
        let [from, goal] = [self.from, self.goal()].map(|tile| tile.value().to_string());
        message!("drill-title", from = from, goal = goal, shape = self.shape.title())
    }

    pub fn is_made_in(self, game: &Game) -> bool {
        game.board().best_tile() >= self.goal()
    }
}

impl Shape {
    pub const ALL: [Self; 2] = [Self::InOrder, Self::InTrouble];

    pub fn title(self) -> Message {
        match self {
            Self::InOrder => message!("drill-order"),
            Self::InTrouble => message!("drill-trouble"),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::InOrder => "order",
            Self::InTrouble => "trouble",
        }
    }
}

impl Tally {
    pub fn rate(self) -> Option<f64> {
        (self.tries > 0).then(|| self.made as f64 / self.tries as f64)
    }

    pub fn in_words(self) -> Message {
        let Some(rate) = self.rate() else { return message!("drill-untried") };
        message!("drill-tally", made = self.made, tries = self.tries, percent = (100.0 * rate).round() as u64)
    }
}

impl OpenDrill {
    /// Each drill is dealt with a seed of its own, so this tells one from another.
    pub fn seed(&self) -> u64 {
        self.history.start().seed()
    }

    /// Its result, for the success rate.
    pub fn ended(&self, is_made: bool) -> Record {
        Record::Drill { drill: self.drill, is_made, seed: Some(self.seed()) }
    }

    /// Whether it was made, once it has ended.
    pub fn result(&self) -> Option<bool> {
        let game = self.history.game();
        let is_made = self.drill.is_made_in(game);
        (is_made || game.is_over()).then_some(is_made)
    }

    /// Whether leaving it for another is a miss. A look at the position and a few moves are free.
    pub fn is_given_up_if_left(&self) -> bool {
        const FREE_MOVES: usize = 10;
        self.counts && self.history.game().moves() > FREE_MOVES
    }
}
