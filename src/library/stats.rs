//! The totals of one board size.

use std::collections::BTreeMap;

use super::{Best, Bests, Catalog, Summary};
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
            stats.scores.push(game.score);
            *stats.best_tiles.entry(game.highest_tile()).or_default() += 1;
        }
        stats
    }

    pub fn games(&self) -> usize {
        self.scores.len()
    }
}
