//! The list of games.

use jiff::civil::DateTime;

use super::{Best, Bests, GameId, Origin, Sample, Shared};
use crate::game::{Size, Tile};
use crate::message::Message;

/// A game's line in the list.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub id: GameId,
    pub began: Option<DateTime>,
    pub size: Size,
    pub origin: Origin,
    pub assisted: bool,
    pub over: bool,
    pub score: u64,
    pub moves: usize,
    /// With the undone ones.
    pub recorded_moves: usize,
    pub tile: Tile,
    pub played_ms: u64,
    pub best: Best,
    pub seed: u64,
    /// Of the moves made, so that an exact copy is known without reading its file.
    pub moves_checksum: u32,
    /// Filled in by [`Catalog::find_shared`].
    pub shared: Shared,
}

impl Summary {
    pub fn is_listed(&self) -> bool {
        self.recorded_moves > 0 || !self.origin.is_dealt()
    }

    /// Whether the game counts for the records and the statistics.
    pub(super) fn counts(&self) -> bool {
        self.recorded_moves > 0 && self.origin.sets_records()
    }

    /// The largest tile that the game ever had, even if undo took it back.
    pub(super) fn highest_tile(&self) -> Tile {
        self.best.tile.unwrap_or(self.tile).max(self.tile)
    }

    /// A figure of this game's, as a point in a trend.
    pub(super) fn sample(&self, value: f64) -> Sample {
        Sample { date: self.began.map(DateTime::date), value, is_assisted: self.assisted }
    }

    pub(super) fn was_won(&self) -> bool {
        self.highest_tile() >= self.size.goal()
    }
}

/// Every kept game, newest first, and a word on each file that could not be read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Catalog {
    pub games: Vec<Summary>,
    pub unreadable: Vec<Message>,
}

impl<'a> IntoIterator for &'a Catalog {
    type Item = &'a Summary;
    type IntoIter = std::slice::Iter<'a, Summary>;

    fn into_iter(self) -> Self::IntoIter {
        self.games.iter()
    }
}

impl Catalog {
    pub fn sort_by_date(&mut self) {
        self.games.sort_unstable_by(|a, b| (b.began, &b.id).cmp(&(a.began, &a.id)));
    }

    pub fn sort_by_score(&mut self) {
        self.games.sort_by_key(|game| std::cmp::Reverse(game.score));
    }

    pub fn bests(&self) -> Bests {
        let mut bests = Bests::default();
        for game in self.games.iter().filter(|game| game.counts()) {
            bests.raise(game.size, game.best);
        }
        bests
    }
}
