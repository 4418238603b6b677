//! Finds the moves that several games have in common because one is a copy of another, so that the
//! statistics count them once.
//!
//! No file says that it is a copy: a sync tool's conflict copy could not. But a copy has the seed and
//! the starting time of its original, and a game played on from a replay has its source's seed and is
//! assisted from its first move. Two games that were merely dealt from one seed share nothing.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{Catalog, GameId, SavedGame, Summary};

/// The part of a game that another game in the list accounts for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shared {
    pub moves: usize,
    pub played_ms: u64,
    pub win: bool,
    /// The game has no move of its own, so it does not count as a game.
    pub is_whole_game: bool,
}

impl Catalog {
    /// Fills in each game's `shared`. `read` is called only for games that have a relative.
    pub fn find_shared(&mut self, mut read: impl FnMut(&GameId) -> Option<SavedGame>) {
        let mut games: Vec<&mut Summary> = self.games.iter_mut().filter(|game| game.counts()).collect();
        // The first to have a move gets the credit for it. So a source comes before the games played on
        // from it, and among copies the one that got furthest comes first.
        games.sort_by_key(|game| {
            let progress = (game.moves, game.highest_tile(), game.played_ms);
            (game.size, game.seed, may_be_from_replay(game), game.began, Reverse(progress))
        });
        for same_seed in games.chunk_by_mut(|a, b| (a.size, a.seed) == (b.size, b.seed)) {
            if same_seed.len() > 1 {
                find_shared_among(same_seed, &mut read);
            }
        }
    }
}

fn find_shared_among(games: &mut [&mut Summary], read: &mut impl FnMut(&GameId) -> Option<SavedGame>) {
    let mut in_full = InFull { read, games: HashMap::new() };
    let mut counted: Vec<Summary> = Vec::new();
    for game in games {
        let mut shared = Shared::default();
        // Copies have one starting time, so they are next to each other in the order.
        let is_relative = |other: &&Summary| may_be_from_replay(game) || other.began == game.began;
        let relatives = counted.iter().rev().take_while(is_relative);
        for other in relatives {
            let (moves, is_won_by_then) = in_full.common_start(game, other);
            shared.moves = shared.moves.max(moves);
            shared.is_whole_game |= moves == game.moves && (moves > 0 || is_copy(game, other));
            // A win that undo took back is not among the moves, so it cannot be told from a relative's.
            let is_win_undone = game.tile < game.size.goal() || other.tile < other.size.goal();
            shared.win |= is_won_by_then || (other.was_won() && is_win_undone && is_copy(game, other));
            if is_copy(game, other) {
                shared.played_ms = shared.played_ms.max(time_of_first(moves, game));
            }
        }
        // A copy that is behind its original may still be the only one to have seen the win.
        if game.was_won() && !shared.win {
            shared.is_whole_game = false;
        }
        game.shared = shared;
        if !shared.is_whole_game {
            counted.push(game.clone());
        }
    }
}

fn may_be_from_replay(game: &Summary) -> bool {
    game.assisted && game.best.unassisted == 0
}

/// A copy carries its original's time played. A game from a replay starts its clock at zero.
fn is_copy(game: &Summary, other: &Summary) -> bool {
    game.began == other.began && may_be_from_replay(game) == may_be_from_replay(other)
}

/// A save does not always hold each move's time, so the moves are taken to be equally long.
fn time_of_first(moves: usize, game: &Summary) -> u64 {
    (u128::from(game.played_ms) * moves as u128 / game.moves.max(1) as u128) as u64
}

/// Games with all their moves, each read at most once.
struct InFull<'a, Read> {
    read: &'a mut Read,
    games: HashMap<GameId, Option<SavedGame>>,
}

impl<Read: FnMut(&GameId) -> Option<SavedGame>> InFull<'_, Read> {
    /// How many moves two games have in common from the start, and whether those moves win.
    fn common_start(&mut self, game: &Summary, other: &Summary) -> (usize, bool) {
        let goal = game.size.goal();
        if (game.moves, game.moves_checksum) == (other.moves, other.moves_checksum) {
            return (game.moves, game.tile >= goal);
        }
        for id in [&game.id, &other.id] {
            if !self.games.contains_key(id) {
                self.games.insert(id.clone(), (self.read)(id));
            }
        }
        let (Some(first), Some(second)) = (&self.games[&game.id], &self.games[&other.id]) else {
            return (0, false);
        };
        let moves =
            first.moves_made().into_iter().zip(second.moves_made()).take_while(|(a, b)| a == b).count();
        if game.tile < goal || other.tile < goal {
            return (moves, false);
        }
        let mut history = first.history.clone();
        history.seek(moves);
        (moves, history.game().is_won())
    }
}
