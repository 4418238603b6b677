//! Which games are in progress, and under which rules the next one is dealt.

use std::collections::BTreeMap;

use super::Summary;
use crate::game::Rules;
use crate::saved::{FileName, Origin, SavedGame};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bookmarks {
    /// Each size has an ordinary game in progress and a strict one. In a change, `None` leaves it with none.
    pub in_progress: BTreeMap<Rules, Option<FileName>>,
    /// The game that the next launch resumes.
    pub last_played: Option<FileName>,
    /// Whether new games are strict. `None` until the player has chosen.
    pub deals_strictly: Option<bool>,
}

/// The place that a game takes while it is in progress. A daily game takes none.
pub fn place_of(game: &SavedGame) -> Option<Rules> {
    place(game.rules(), game.origin)
}

fn place(rules: Rules, origin: Origin) -> Option<Rules> {
    (origin != Origin::Daily).then_some(rules)
}

impl Bookmarks {
    /// The best guess when nothing was remembered: the newest game of each size is in progress.
    pub fn guessed_from(newest_first: &[Summary]) -> Self {
        let mut bookmarks = Self::default();
        for game in newest_first.iter().rev() {
            bookmarks.play(place(game.rules, game.origin), &game.name);
        }
        bookmarks
    }

    pub fn of(&self, rules: Rules) -> Option<&FileName> {
        self.in_progress.get(&rules)?.as_ref()
    }

    pub fn play(&mut self, place: Option<Rules>, name: &FileName) {
        self.in_progress.extend(place.map(|rules| (rules, Some(name.clone()))));
        self.last_played = Some(name.clone());
    }

    /// These, with what one window has changed laid over them.
    pub fn with(&self, change: &Self) -> Self {
        let mut in_progress = self.in_progress.clone();
        in_progress.extend(change.in_progress.clone());
        in_progress.retain(|_, name| name.is_some());
        Self {
            in_progress,
            last_played: change.last_played.clone().or_else(|| self.last_played.clone()),
            deals_strictly: change.deals_strictly.or(self.deals_strictly),
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &FileName> {
        self.in_progress.values().flatten().chain(&self.last_played)
    }

    pub fn names_mut(&mut self) -> impl Iterator<Item = &mut FileName> {
        self.in_progress.values_mut().flatten().chain(&mut self.last_played)
    }
}
