//! Where Undo and "Bring it back" lead from a new game.
//!
//! A new game pushes aside up to two others: the game on the board, which it *follows*, and its size's
//! game in progress, which it *displaces*. They differ when, say, New game is pressed in the daily game.
//! A game with no move in it is not kept, so the way back skips it and leads where its own way back led.

use super::{GameId, SavedGame};

/// A size's game in progress, as far as a game that takes its place needs to know it.
#[derive(Clone, Debug, PartialEq)]
pub enum Holder {
    Played(GameId),
    Untouched { follows: Option<GameId>, displaced: Option<GameId> },
}

impl Holder {
    pub fn of(id: &GameId, game: &SavedGame) -> Self {
        if game.is_untouched() {
            Self::Untouched { follows: game.follows.clone(), displaced: game.displaced.clone() }
        } else {
            Self::Played(id.clone())
        }
    }
}

/// Gives the `new` game its way back. `on_board` is `None` at launch.
pub(super) fn link(new: &mut SavedGame, on_board: Option<(&GameId, &SavedGame)>, holder: Option<Holder>) {
    let replaced = match on_board {
        Some((_, game)) if game.is_untouched() => game.follows.clone(),
        Some((id, _)) => Some(id.clone()),
        None => None,
    };
    let displaced = match holder {
        // A daily game takes no size's place.
        _ if new.slot().daily => None,
        Some(Holder::Played(id)) => Some(id),
        Some(Holder::Untouched { follows, displaced }) => displaced.or(follows),
        None => None,
    };
    if replaced.is_none() || replaced == displaced {
        new.follows = displaced;
        new.displaced = None;
    } else {
        new.follows = replaced;
        new.displaced = displaced;
    }
}
