//! What outlasts the games: the bests, and how much of each deal the player has seen.
//!
//! Both only grow, so two windows' records can be merged in any order.

use std::collections::BTreeMap;

use super::daily;
use crate::game::{Rules, Size};
use crate::saved::{Best, Deal, GameId, Mark, Now, Origin, SavedGame, Standing};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records {
    pub(super) bests: BTreeMap<Rules, HeldBest>,
    /// A random deal that has one ranked game is not here: only that game can tell of it.
    pub(super) seen: BTreeMap<Deal, Sight>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct HeldBest {
    pub best: Best,
    /// The game that made the score first.
    pub holder: Option<GameId>,
    /// How often the player has let this record go. A lower record of a later revision replaces a higher.
    pub revision: u32,
}

/// How far into a deal the player has looked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Sight {
    pub moves: usize,
    /// Whether a coach has advised on the position after those moves.
    pub has_advice: bool,
}

impl Records {
    /// Strict games count here too.
    pub fn best(&self, size: Size) -> Best {
        self.held(Rules { size, is_strict: false }).best
    }

    /// Whether `game` has the best score, and did not only equal it.
    pub fn is_held_by(&self, game: &SavedGame) -> bool {
        let held = self.held(Rules { size: game.size(), is_strict: false });
        held.holder == Some(game.id) && game.standing().is_ranked()
    }

    pub fn sizes(&self) -> impl Iterator<Item = Size> {
        self.bests.iter().filter(|(_, held)| held.best != Best::default()).map(|(rules, _)| rules.size)
    }

    pub fn has_met(&self, deal: Deal) -> bool {
        self.seen.get(&deal).is_some_and(|sight| sight.moves > 0)
    }

    /// Takes in a game that the player has before them.
    pub fn count(&mut self, game: &SavedGame) {
        let (standing, moves) = (game.standing(), game.history.turns().len());
        self.raise_bests(game.id, game.size(), standing, game.best);
        let Some(deal) = game.deal() else { return };
        if moves == 0 {
            // A game with no move is not kept, and its hint would be forgotten with it.
            self.see(deal, Sight { moves, has_advice: standing.is_assisted });
        } else if !standing.is_ranked() {
            self.see(deal, Sight::of(moves));
        } else if game.origin != Origin::New {
            // A second game on this deal may be waiting for its first move.
            self.see(deal, Sight::of(1));
        }
    }

    /// The marks that `game` must take before its next move, for what the player has seen elsewhere
    /// and for the date.
    pub fn marks_due(&self, game: &SavedGame, now: Now) -> Vec<Mark> {
        // Nothing that is seen after a game has ended can have helped it.
        let is_at_stake = game.standing().is_ranked() && !game.game().is_over();
        let Some(deal) = game.deal().filter(|_| is_at_stake) else { return Vec::new() };
        let (seen, moves) = (self.seen.get(&deal).copied().unwrap_or_default(), game.history.turns().len());
        let mut marks = Vec::new();
        if moves == 0 && seen.moves > 0 {
            marks.push(Mark::Seen);
        } else if seen > Sight::of(moves) {
            marks.push(Mark::Assisted);
        }
        if moves == 0 && daily::is_too_late(game, now.date) {
            marks.push(Mark::Late);
        }
        marks
    }

    pub fn merge(&mut self, other: &Self) {
        for (&rules, &theirs) in &other.bests {
            let ours = self.bests.entry(rules).or_default();
            if theirs.revision > ours.revision {
                *ours = theirs;
            } else if theirs.revision == ours.revision {
                ours.raise(theirs.best, theirs.holder);
            }
        }
        for (&deal, &sight) in &other.seen {
            self.see(deal, sight);
        }
    }

    /// Whether `other` would add nothing to these.
    pub fn covers(&self, other: &Self) -> bool {
        let mut merged = self.clone();
        merged.merge(other);
        merged == *self
    }

    pub(super) fn raise_bests(&mut self, id: GameId, size: Size, standing: Standing, best: Best) {
        if !standing.is_ranked() || best == Best::default() {
            return;
        }
        self.bests.entry(Rules { size, is_strict: false }).or_default().raise(best, Some(id));
        if standing.is_strict {
            self.bests.entry(Rules { size, is_strict: true }).or_default().raise(best, Some(id));
        }
    }

    pub(super) fn see(&mut self, deal: Deal, sight: Sight) {
        if sight != Sight::default() {
            let seen = self.seen.entry(deal).or_default();
            *seen = sight.max(*seen);
        }
    }

    /// These records, with each figure that is a deleted game's `best` given back to the games that `remain`.
    pub(super) fn without(&self, size: Size, best: Best, remain: &Self) -> Self {
        let mut records = self.clone();
        for (&rules, held) in records.bests.iter_mut().filter(|(rules, _)| rules.size == size) {
            let (before, next) = (held.best, remain.held(rules));
            if before.score == best.score && next.best.score < best.score {
                (held.best.score, held.holder) = (next.best.score, next.holder);
            }
            if before.unassisted == best.unassisted {
                held.best.unassisted = next.best.unassisted;
            }
            if before.tile == best.tile {
                held.best.tile = next.best.tile;
            }
            // A record of an earlier deleted game may stay, and no lesser figure can be above it.
            held.best.score = held.best.score.max(held.best.unassisted);
            held.revision = held.revision.saturating_add((held.best != before).into());
        }
        records
    }

    fn held(&self, rules: Rules) -> HeldBest {
        self.bests.get(&rules).copied().unwrap_or_default()
    }
}

impl HeldBest {
    fn raise(&mut self, best: Best, by: Option<GameId>) {
        if best.score > self.best.score {
            self.holder = by;
        }
        self.best.raise(best);
    }
}

impl Sight {
    pub fn of(moves: usize) -> Self {
        Self { moves, has_advice: false }
    }
}
