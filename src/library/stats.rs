//! The totals of one board size.

use std::collections::BTreeMap;

use super::trend::mean;
use super::{Best, Bests, Sample, Summary};
use crate::game::{Size, Tile};

/// Totals over the games of one size that have a move in them and can set a record.
/// What several games share is counted once.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stats {
    pub wins: usize,
    pub moves: usize,
    pub played_ms: u64,
    pub best: Best,
    /// Each game's score, oldest first.
    pub scores: Vec<Sample>,
    /// How many games had each tile as their best.
    pub best_tiles: BTreeMap<Tile, usize>,
}

impl Stats {
    pub fn of<'a>(size: Size, games: impl IntoIterator<Item = &'a Summary>, bests: &Bests) -> Self {
        let mut games: Vec<&Summary> =
            games.into_iter().filter(|game| game.size == size && game.counts()).collect();
        games.sort_unstable_by_key(|game| (game.began, &game.id));
        let mut stats = Self { best: bests.of(size), ..Self::default() };
        for game in games {
            stats.best.raise(game.best);
            if game.shared.is_whole_game {
                continue;
            }
            if game.was_won() && !game.shared.win {
                stats.wins += 1;
            }
            stats.moves = stats.moves.saturating_add(game.moves.saturating_sub(game.shared.moves));
            let own_time = game.played_ms.saturating_sub(game.shared.played_ms);
            stats.played_ms = stats.played_ms.saturating_add(own_time);
            stats.scores.push(game.sample(game.score as f64));
            *stats.best_tiles.entry(game.highest_tile()).or_default() += 1;
        }
        stats
    }

    pub fn games(&self) -> usize {
        self.scores.len()
    }

    pub fn average_score(&self) -> u64 {
        mean(&self.scores).round() as u64
    }

    /// In how many games `tile` was made.
    pub fn times_made(&self, tile: Tile) -> usize {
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
