//! The quickest that a tile has been made in strict games of one size.

use crate::saved::GameId;

/// The two best times, each by another game, quickest first. The second is what the holder of the record
/// is measured against.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BestTimes(Vec<(u64, GameId)>);

impl BestTimes {
    /// A time that only equals another comes after it.
    pub fn add(&mut self, ms: u64, game: GameId) {
        match self.0.iter_mut().find(|(_, known)| *known == game) {
            Some((known_ms, _)) => *known_ms = ms.min(*known_ms),
            None => self.0.push((ms, game)),
        }
        self.0.sort_by_key(|&(ms, _)| ms);
        self.0.truncate(2);
    }

    pub fn all(&self) -> impl Iterator<Item = (u64, GameId)> {
        self.0.iter().copied()
    }

    pub fn best(&self) -> Option<u64> {
        self.all().next().map(|(ms, _)| ms)
    }

    pub fn is_held_by(&self, game: GameId) -> bool {
        self.all().next().is_some_and(|(_, holder)| holder == game)
    }

    pub fn best_of_others(&self, game: GameId) -> Option<u64> {
        self.all().find(|&(_, other)| other != game).map(|(ms, _)| ms)
    }
}
