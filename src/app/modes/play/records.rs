//! The records that the game in progress has just set, for the BEST box and the cards.

use crate::game::Tile;
use crate::library::Desk;

#[derive(Default)]
pub struct NewRecords {
    /// The largest tile of this game that the player had never made before.
    first_ever: Option<Tile>,
}

/// How things stood before a move.
pub struct BeforeMove {
    best_tile: Option<Tile>,
    /// Under the game's own rules.
    best_score: u64,
    had_best_score: bool,
}

impl BeforeMove {
    pub fn of(desk: &Desk) -> Self {
        let (records, game) = (desk.records(), desk.game());
        Self {
            best_tile: records.best(game.size()).tile,
            best_score: records.best_for(game).score,
            had_best_score: has_best_score(desk),
        }
    }
}

impl NewRecords {
    /// Returns whether the move took the best score from another game.
    pub fn note_move(&mut self, before: &BeforeMove, desk: &Desk) -> bool {
        let after = BeforeMove::of(desk);
        if after.best_tile > before.best_tile {
            self.first_ever = after.best_tile;
        }
        // A first game has no record to pass.
        after.had_best_score && !before.had_best_score && before.best_score > 0
    }

    /// The small tiles of a first game are no news, and nor is one that an undo has taken apart.
    pub fn first_ever(&self, desk: &Desk) -> Option<Tile> {
        let on_board = desk.game().game().board().best_tile();
        self.first_ever.filter(|&tile| tile.value() >= 128 && tile <= on_board)
    }
}

pub fn has_best_score(desk: &Desk) -> bool {
    desk.records().is_held_by(desk.game())
}
