//! The totals of one board size.

use std::collections::BTreeMap;

use super::trend::mean;
use super::{Catalog, Sample, Whereabouts};
use crate::game::{Size, Tile};
use crate::saved::Origin;

/// Totals over the ranked games of one size, each once.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stats {
    pub games: usize,
    /// Left before they ended or were won. With those in progress, they are in no average.
    /// A daily game that is only left is not given up, since it waits in the calendar.
    pub given_up: usize,
    pub wins: usize,
    pub moves: usize,
    pub played_ms: u64,
    /// Each finished game's highest score, oldest first.
    pub scores: Vec<Sample>,
    /// How many finished games had each tile as their best.
    pub best_tiles: BTreeMap<Tile, usize>,
}

impl Stats {
    pub fn of(size: Size, catalog: &Catalog) -> Self {
        let mut stats = Self::default();
        for game in catalog.counted(size).rev() {
            stats.games += 1;
            stats.wins += usize::from(game.was_won());
            stats.moves = stats.moves.saturating_add(game.moves);
            stats.played_ms = stats.played_ms.saturating_add(game.played_ms);
            if game.is_finished() {
                stats.scores.push(game.sample(game.best.score as f64));
                *stats.best_tiles.entry(game.highest_tile()).or_default() += 1;
            } else if game.was_given_up()
                || (game.whereabouts == Whereabouts::Left && game.origin != Origin::Daily)
            {
                stats.given_up += 1;
            }
        }
        stats
    }

    /// How many games have ended or been won.
    pub fn finished(&self) -> usize {
        self.scores.len()
    }

    pub fn average_score(&self) -> u64 {
        mean(&self.scores).round() as u64
    }

    /// In how many finished games `tile` was made.
    fn times_made(&self, tile: Tile) -> usize {
        self.best_tiles.range(tile..).map(|(_, games)| games).sum()
    }

    /// Each tile and how many games made it: from the largest that all made, to the largest of all.
    pub fn reached(&self) -> Vec<(Tile, usize)> {
        let (Some(lowest), Some(highest)) = (self.best_tiles.keys().next(), self.best_tiles.keys().last())
        else {
            return Vec::new();
        };
        let tiles = (lowest.exponent()..=highest.exponent()).map(Tile::of_exponent);
        tiles.map(|tile| (tile, self.times_made(tile))).collect()
    }
}
