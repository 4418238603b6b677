//! How far the player's earlier games got. They are counted only once something on screen tells of them.

use crate::game::Tile;
use crate::library::daily::Results;
use crate::library::{Catalog, Library, Stats};

#[derive(Default)]
pub enum PastGames {
    #[default]
    Unknown,
    Asked,
    /// Those of the size on the board, and the daily games.
    Counted(Stats, Results),
}

impl PastGames {
    /// In how many games `tile` was made, and of how many.
    pub fn times_made(&self, tile: Tile) -> Option<(usize, usize)> {
        let Self::Counted(stats, _) = self else { return None };
        Some((stats.times_made(tile), stats.games()))
    }

    pub fn daily(&self) -> Option<&Results> {
        let Self::Counted(_, results) = self else { return None };
        Some(results)
    }

    pub(super) fn ask(&mut self, library: &mut Library) {
        if matches!(self, Self::Unknown) {
            library.list();
            *self = Self::Asked;
        }
    }

    pub(super) fn count(&mut self, catalog: &Catalog, library: &Library) {
        let others = catalog.games.iter().filter(|game| game.id != *library.id());
        let stats = Stats::of(library.game().slot().size, others, library.bests());
        *self = Self::Counted(stats, Results::of(catalog));
    }
}
