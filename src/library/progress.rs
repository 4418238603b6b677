//! What is remembered beside the games: the records, and which games are in progress.

use std::collections::BTreeMap;

use super::{Bests, Catalog, GameId, Slot};
use crate::game::Size;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub bests: Bests,
    pub in_progress: BTreeMap<Size, GameId>,
    /// The game that the next launch resumes.
    pub last_played: Option<GameId>,
}

impl Progress {
    /// The best guess when nothing was remembered: the newest game of each size is in progress.
    pub fn rebuilt_from(catalog: &Catalog) -> Self {
        let mut change = ProgressChange { bests: catalog.bests(), ..ProgressChange::default() };
        for game in catalog.games.iter().rev() {
            change.play(Slot::of(game.size, game.origin), &game.id);
        }
        Self::default().with(&change)
    }

    pub fn with(&self, change: &ProgressChange) -> Self {
        let mut progress = self.clone();
        progress.bests.merge(&change.bests);
        for (&size, id) in &change.in_progress {
            match id {
                Some(id) => progress.in_progress.insert(size, id.clone()),
                None => progress.in_progress.remove(&size),
            };
        }
        if let Some(id) = &change.last_played {
            progress.last_played = Some(id.clone());
        }
        progress
    }

    /// Every game that is in progress or was played last.
    pub fn games(&self) -> impl Iterator<Item = &GameId> {
        self.in_progress.values().chain(&self.last_played)
    }
}

/// Only what one window has changed, so that it can be laid over what other windows have saved.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ProgressChange {
    pub bests: Bests,
    /// `None` leaves that size with no game in progress.
    pub in_progress: BTreeMap<Size, Option<GameId>>,
    pub last_played: Option<GameId>,
}

impl ProgressChange {
    /// Makes a game the last one played and, unless it is a daily game, its size's game in progress.
    pub fn play(&mut self, slot: Slot, id: &GameId) {
        if !slot.daily {
            self.in_progress.insert(slot.size, Some(id.clone()));
        }
        self.last_played = Some(id.clone());
    }

    pub fn add(&mut self, later: Self) {
        self.bests.merge(&later.bests);
        self.in_progress.extend(later.in_progress);
        if later.last_played.is_some() {
            self.last_played = later.last_played;
        }
    }

    pub fn names_games(&self) -> bool {
        !self.in_progress.is_empty() || self.last_played.is_some()
    }

    pub fn games_mut(&mut self) -> impl Iterator<Item = &mut GameId> {
        self.in_progress.values_mut().flatten().chain(&mut self.last_played)
    }
}
