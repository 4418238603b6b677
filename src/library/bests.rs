//! The best scores and tiles.

use std::collections::BTreeMap;

use super::SavedGame;
use crate::game::{Size, Tile};

/// High-water marks, of one game or of all games of a size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Best {
    pub score: u64,
    /// The best score reached before any undo or hint.
    pub unassisted: u64,
    pub tile: Option<Tile>,
}

impl Best {
    pub fn raise(&mut self, other: Self) {
        self.score = self.score.max(other.score);
        self.unassisted = self.unassisted.max(other.unassisted);
        self.tile = self.tile.max(other.tile);
    }
}

/// The records of each size. They never drop, not even when a game is deleted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bests(BTreeMap<Size, Best>);

impl Bests {
    pub fn of(&self, size: Size) -> Best {
        self.0.get(&size).copied().unwrap_or_default()
    }

    pub fn raise(&mut self, size: Size, best: Best) {
        if best != Best::default() {
            self.0.entry(size).or_default().raise(best);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        for (size, best) in other.iter() {
            self.raise(size, best);
        }
    }

    /// Whether `other` holds no record that is higher than these.
    pub fn covers(&self, other: &Self) -> bool {
        let mut merged = self.clone();
        merged.merge(other);
        merged == *self
    }

    pub fn count(&mut self, game: &SavedGame) {
        if game.origin.sets_records() {
            self.raise(game.slot().size, game.best);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Size, Best)> {
        self.0.iter().map(|(&size, &best)| (size, best))
    }
}
