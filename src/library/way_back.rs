//! Where Undo and "Previous game" lead from a new game.
//!
//! A new game pushes aside up to two others: the game on the board, which it *follows*, and its size's
//! game in progress, which it *displaces*. They differ when, say, New game is pressed in the daily game.
//! A game with no move in it is not kept, so the way back skips it and leads where its own way back led.

use super::game_file::GameFile;
use crate::saved::{FileName, SavedGame};

/// A game that a new one pushes aside.
pub enum PushedAside {
    Played(FileName),
    Untouched { follows: Option<FileName>, displaced: Option<FileName> },
}

impl PushedAside {
    pub fn of(GameFile { name, game, .. }: &GameFile) -> Self {
        if game.is_untouched() {
            Self::Untouched { follows: game.follows.clone(), displaced: game.displaced.clone() }
        } else {
            Self::Played(name.clone())
        }
    }
}

/// Gives the `new` game its way back. `on_board` is `None` at launch.
pub fn link(new: &mut SavedGame, on_board: Option<PushedAside>, in_progress: Option<PushedAside>) {
    let replaced = match on_board {
        Some(PushedAside::Played(name)) => Some(name),
        Some(PushedAside::Untouched { follows, .. }) => follows,
        None => None,
    };
    let displaced = match in_progress {
        Some(PushedAside::Played(name)) => Some(name),
        Some(PushedAside::Untouched { follows, displaced }) => displaced.or(follows),
        None => None,
    };
    if replaced.is_none() || replaced == displaced {
        (new.follows, new.displaced) = (displaced, None);
    } else {
        (new.follows, new.displaced) = (replaced, displaced);
    }
}
