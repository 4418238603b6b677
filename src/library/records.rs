//! What outlasts the games: the bests, how much of each deal the player has seen, and how far a strict
//! game's clock has run.
//!
//! Each only goes one way, so two windows' records can be merged in any order.

use std::collections::BTreeMap;

use super::best_times::BestTimes;
use super::stopwatch::Reading;
use super::{Summary, daily};
use crate::game::{Rules, Size, Tile};
use crate::saved::{Best, Deal, GameId, Mark, Now, Origin, SavedGame, Split, Standing};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records {
    pub(super) bests: BTreeMap<Rules, HeldBest>,
    /// A random deal that has one ranked game is not here: only that game can tell of it.
    pub(super) seen: BTreeMap<Deal, Sight>,
    /// For each size, the strict game that last waited long for a move. In the game's own file, a line that no move
    /// had caused could part it from another window's.
    pub(super) clocks: BTreeMap<Size, Wait>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct HeldBest {
    pub best: Best,
    /// The game that made the score first.
    pub holder: Option<GameId>,
    /// How often the player has let this record go. A lower record of a later revision replaces a higher.
    pub revision: u32,
    /// Only under strict rules.
    pub times: BTreeMap<Tile, BestTimes>,
}

/// How far a game's clock had run while it waited for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Wait {
    /// One more than that of the game whose wait this replaced, so that the later one wins a merge.
    pub number: u64,
    pub game: GameId,
    pub reading: Reading,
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
        self.best_under(Rules { size, is_strict: false })
    }

    pub fn best_under(&self, rules: Rules) -> Best {
        self.bests.get(&rules).map(|held| held.best).unwrap_or_default()
    }

    /// The records that `game` is played against.
    pub fn best_for(&self, game: &SavedGame) -> Best {
        self.best_under(rules_in_force(game))
    }

    /// Whether `game` has the best score under its rules, and did not only equal it.
    pub fn is_held_by(&self, game: &SavedGame) -> bool {
        let holder = self.bests.get(&rules_in_force(game)).and_then(|held| held.holder);
        holder == Some(game.id) && game.standing().is_ranked()
    }

    /// The best time for each tile in strict games of this size.
    pub fn best_times(&self, size: Size) -> impl Iterator<Item = Split> {
        let times = self.times(size).into_iter().flatten();
        times.filter_map(|(&tile, times)| Some(Split { tile, ms: times.best()? }))
    }

    /// The best time for `tile` in the player's other strict games of this size.
    pub fn time_to_beat(&self, game: &SavedGame, tile: Tile) -> Option<u64> {
        self.times(game.size())?.get(&tile)?.best_of_others(game.id)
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
        self.raise_bests(game.id, game.size(), standing, game.best, game.splits());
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
        let is_at_stake = game.standing().is_ranked() && !game.is_over();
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
        for (&rules, theirs) in &other.bests {
            let ours = self.bests.entry(rules).or_default();
            if theirs.revision > ours.revision {
                *ours = theirs.clone();
            } else if theirs.revision == ours.revision {
                ours.raise(theirs.best, theirs.holder);
                for (&tile, times) in &theirs.times {
                    times.all().for_each(|(ms, game)| ours.add_time(Split { tile, ms }, game));
                }
            }
        }
        for (&deal, &sight) in &other.seen {
            self.see(deal, sight);
        }
        for (&size, &wait) in &other.clocks {
            self.note_wait(size, wait);
        }
    }

    /// Another device counts its own revisions, so none of them may lower a record on either side.
    pub(super) fn merge_from_elsewhere(&mut self, mut other: Self) {
        for (rules, theirs) in &mut other.bests {
            theirs.revision = self.bests.get(rules).map_or(0, |ours| ours.revision);
        }
        self.merge(&other);
    }

    /// Whether `other` would add nothing to these.
    #[cfg(test)]
    pub fn covers(&self, other: &Self) -> bool {
        let mut merged = self.clone();
        merged.merge(other);
        merged == *self
    }

    /// Takes in the bests of a game in the list.
    pub(super) fn count_listed(&mut self, game: &Summary) {
        self.raise_bests(
            game.id,
            game.rules.size,
            game.standing(),
            game.best,
            game.strict_splits.iter().copied(),
        );
    }

    pub(super) fn clock_of(&self, game: &SavedGame) -> Option<Reading> {
        self.clocks.get(&game.size()).filter(|wait| wait.game == game.id).map(|wait| wait.reading)
    }

    pub(super) fn note_clock(&mut self, game: &SavedGame, reading: Reading) {
        let number = |last: &Wait| last.number.saturating_add((last.game != game.id).into());
        let number = self.clocks.get(&game.size()).map_or(0, number);
        self.note_wait(game.size(), Wait { number, game: game.id, reading });
    }

    pub(super) fn note_wait(&mut self, size: Size, wait: Wait) {
        let known = self.clocks.entry(size).or_insert(wait);
        *known = wait.max(*known);
    }

    pub(super) fn see(&mut self, deal: Deal, sight: Sight) {
        if sight != Sight::default() {
            let seen = self.seen.entry(deal).or_default();
            *seen = sight.max(*seen);
        }
    }

    /// These records, with each that a `deleted` game holds given back to the games that `remain`.
    pub(super) fn without(&self, deleted: &Summary, remain: &Self) -> Self {
        let mut records = self.clone();
        for (rules, held) in records.bests.iter_mut().filter(|(rules, _)| rules.size == deleted.rules.size) {
            if !rules.is_strict || deleted.rules.is_strict {
                held.give_back(deleted, remain.bests.get(rules).cloned().unwrap_or_default());
            }
        }
        records
    }

    fn raise_bests(
        &mut self,
        id: GameId,
        size: Size,
        standing: Standing,
        best: Best,
        splits: impl Iterator<Item = Split>,
    ) {
        if !standing.is_ranked() || best == Best::default() {
            return;
        }
        self.bests.entry(Rules { size, is_strict: false }).or_default().raise(best, Some(id));
        if standing.is_strict {
            let strict = self.bests.entry(Rules { size, is_strict: true }).or_default();
            strict.raise(best, Some(id));
            splits.for_each(|split| strict.add_time(split, id));
        }
    }

    fn times(&self, size: Size) -> Option<&BTreeMap<Tile, BestTimes>> {
        self.bests.get(&Rules { size, is_strict: true }).map(|held| &held.times)
    }
}

/// A strict game that has had help is measured against the ordinary records.
fn rules_in_force(game: &SavedGame) -> Rules {
    Rules { size: game.size(), is_strict: game.standing().is_strict }
}

impl HeldBest {
    pub fn add_time(&mut self, split: Split, by: GameId) {
        self.times.entry(split.tile).or_default().add(split.ms, by);
    }

    fn raise(&mut self, best: Best, by: Option<GameId>) {
        if best.score > self.best.score {
            self.holder = by;
        }
        self.best.raise(best);
    }

    /// Each figure that is the `deleted` game's becomes that of `next`.
    fn give_back(&mut self, deleted: &Summary, next: Self) {
        let before = self.clone();
        if before.best.score == deleted.best.score && next.best.score < deleted.best.score {
            (self.best.score, self.holder) = (next.best.score, next.holder);
        }
        if before.best.unassisted == deleted.best.unassisted {
            self.best.unassisted = next.best.unassisted;
        }
        if before.best.tile == deleted.best.tile {
            self.best.tile = next.best.tile;
        }
        // A record of an earlier deleted game may stay, and no lesser figure can be above it.
        self.best.score = self.best.score.max(self.best.unassisted);

        self.times.retain(|_, times| !times.is_held_by(deleted.id));
        for (tile, times) in next.times {
            self.times.entry(tile).or_insert(times);
        }
        if *self != before {
            self.revision = self.revision.saturating_add(1);
        }
    }
}

impl Sight {
    pub fn of(moves: usize) -> Self {
        Self { moves, has_advice: false }
    }
}
