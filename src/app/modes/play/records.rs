//! The records that the game in progress has set, for the BEST box and the cards.

use crate::game::Tile;
use crate::library::Library;

#[derive(Default)]
pub struct Records {
    /// The largest tile of this game that the player had never made before.
    first_ever: Option<Tile>,
    /// This game has come level with the best score, which is another game's.
    is_only_level: bool,
}

/// How things stood before a move.
pub struct Standing {
    best_score: u64,
    best_tile: Option<Tile>,
    had_best_score: bool,
}

impl Records {
    pub fn standing(&self, library: &Library) -> Standing {
        let bests = library.bests().of(library.game().slot().size);
        Standing {
            best_score: bests.score,
            best_tile: bests.tile,
            had_best_score: self.has_best_score(library),
        }
    }

    /// Returns whether the move took the best score from another game.
    pub fn note_move(&mut self, before: &Standing, library: &Library) -> bool {
        let after = self.standing(library);
        if after.best_tile > before.best_tile {
            self.first_ever = after.best_tile;
        }
        let has_risen = after.best_score > before.best_score;
        self.is_only_level = !has_risen && !before.had_best_score;
        // A first game has no record to pass.
        has_risen && before.best_score > 0 && !before.had_best_score
    }

    pub fn has_best_score(&self, library: &Library) -> bool {
        let saved = library.game();
        let best = library.bests().of(saved.slot().size).score;
        saved.origin.sets_records() && best > 0 && saved.best.score >= best && !self.is_only_level
    }

    /// The small tiles of a first game are no news, and nor is one that an undo has taken apart.
    pub fn first_ever(&self, library: &Library) -> Option<Tile> {
        let on_board = library.game().game().board().best_tile();
        self.first_ever.filter(|&tile| tile.value() >= 128 && tile <= on_board)
    }
}
