//! What is known of many games at once: their summaries, the records and the totals.

use std::collections::BTreeMap;

use jiff::civil::DateTime;

use super::{GameId, Origin, Record};
use crate::game::{Size, Tile};
use crate::message::Message;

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
        other.iter().for_each(|(size, best)| self.raise(size, best));
    }

    pub fn count(&mut self, record: &Record) {
        if record.origin.sets_records() {
            self.raise(record.slot().size, record.best);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Size, Best)> {
        self.0.iter().map(|(&size, &best)| (size, best))
    }
}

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
}

impl Summary {
    pub fn is_listed(&self) -> bool {
        self.recorded_moves > 0 || !self.origin.sets_records()
    }

    fn counts(&self) -> bool {
        self.recorded_moves > 0 && self.origin.sets_records()
    }
}

/// Every kept game, newest first, and a word on each file that could not be read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Catalog {
    pub games: Vec<Summary>,
    pub unreadable: Vec<Message>,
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
        self.games.iter().filter(|game| game.counts()).for_each(|game| bests.raise(game.size, game.best));
        bests
    }
}

/// Totals over the games of one size that have a move in them and can set a record.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stats {
    pub wins: usize,
    pub moves: usize,
    pub played_ms: u64,
    pub best: Best,
    /// Each game's score, oldest first.
    pub scores: Vec<u64>,
    /// How many games had each tile as their best.
    pub best_tiles: BTreeMap<Tile, usize>,
}

impl Stats {
    pub fn of(size: Size, catalog: &Catalog, bests: &Bests) -> Self {
        let mut games: Vec<&Summary> =
            catalog.games.iter().filter(|game| game.size == size && game.counts()).collect();
        games.sort_unstable_by_key(|game| (game.began, &game.id));
        let mut stats = Self { best: bests.of(size), ..Self::default() };
        for game in games {
            let tile = game.best.tile.unwrap_or(game.tile).max(game.tile);
            stats.wins += usize::from(tile >= size.goal());
            stats.moves = stats.moves.saturating_add(game.moves);
            stats.played_ms = stats.played_ms.saturating_add(game.played_ms);
            stats.best.raise(game.best);
            stats.scores.push(game.score);
            *stats.best_tiles.entry(tile).or_default() += 1;
        }
        stats
    }

    pub fn games(&self) -> usize {
        self.scores.len()
    }
}
