//! The catalogue, and reading games to look at or to rate.

use std::collections::HashSet;
use std::sync::Arc;

use super::records::Sight;
use super::{Catalog, Library, LibraryReply, Ratings, Summary, Whereabouts};
use crate::game::{Board, Size};
use crate::message::message;
use crate::saved::{FileName, GameId, SavedGame};

/// About a third of a second's rating on 4×4. Statistics is drawn once for each batch, and a window
/// that is closed loses at most one.
const MOVES_IN_BATCH: usize = 4000;
/// Opening a game takes time too, so a short one counts as this many moves.
const LEAST_MOVES: usize = 50;

impl Library {
    /// Looks through the games, however long that takes.
    pub fn catalog(&mut self) -> Catalog {
        let games = self.all_games();
        self.catalog_of(games)
    }

    /// Whether [`Self::work`] has something to do.
    pub fn has_work(&self) -> bool {
        self.index.has_unread() || !self.advised.is_empty() || (self.is_listing && self.is_list_stale)
    }

    /// Does a few milliseconds of the reading that the catalogue waits for, so that it can be done
    /// between requests and no move waits behind it. Sends the catalogue once it is complete.
    pub fn work(&mut self) {
        self.index.read_some(&*self.storage);
        if self.index.has_unread() {
            return;
        }
        self.take_in_advice();
        if self.is_listing && std::mem::take(&mut self.is_list_stale) {
            let catalog = self.catalog_of(self.known_games());
            self.replies.push(LibraryReply::Records(self.records.clone()));
            self.replies.push(LibraryReply::Listed(Arc::new(catalog)));
        }
    }

    pub(super) fn start_listing(&mut self) {
        self.look_again();
        self.index.look(&*self.storage);
        (self.is_listing, self.is_list_stale) = (true, true);
    }

    /// Every sound game as it is now, even those with no move.
    pub(super) fn all_games(&mut self) -> Vec<Summary> {
        self.index.look(&*self.storage);
        self.finish_reading();
        self.known_games()
    }

    pub(super) fn fetch(&mut self, name: &FileName) -> Option<SavedGame> {
        let found = self.read(name);
        if let Some(problem) = found.problem.or_else(|| found.file.is_none().then(|| message!("notice-gone")))
        {
            self.report(problem);
        }
        let game = found.file?.game;
        // Watching a game shows its tiles, as playing it did.
        self.records.count(&game);
        self.replies.push(LibraryReply::Records(self.records.clone()));
        Some(game)
    }

    pub(super) fn note_advice(&mut self, board: Board) {
        if !self.index.has_looked() {
            self.index.look(&*self.storage);
        }
        self.advised.push(board);
    }

    /// A ranked game that stands where a coach has advised takes its mark when it is next played.
    pub(super) fn take_in_advice(&mut self) {
        if self.advised.is_empty() {
            return;
        }
        self.finish_reading();
        let mut games = self.known_games();
        games.retain(|game| game.standing().is_ranked() && !game.over);
        for board in std::mem::take(&mut self.advised) {
            for game in games.iter().filter(|game| game.stands_at(&board)) {
                let advised = Sight { moves: game.recorded_moves, has_advice: true };
                game.deal().into_iter().for_each(|deal| self.records.see(deal, advised));
            }
        }
    }

    pub(super) fn fetch_unrated(&mut self, size: Option<Size>) {
        let mut wanted: Vec<Summary> = match size {
            Some(size) => self.catalog_of(self.known_games()).counted(size).cloned().collect(),
            None => self.on_board.iter().map(|file| file.summary()).collect(),
        };
        wanted.retain(|game| game.is_worth_rating() && !self.index.ratings.contains_key(&game.rating_key()));
        let (mut batch, mut failed, mut moves) = (Vec::new(), Ratings::new(), 0);
        for game in wanted {
            if moves >= MOVES_IN_BATCH {
                break;
            }
            moves += game.moves.max(LEAST_MOVES);
            let file = self.read(&game.name).file;
            match file
                .filter(|file| Summary::of(game.name.clone(), &file.game).rating_key() == game.rating_key())
            {
                Some(file) => batch.push((game.rating_key(), file.game.history)),
                None => _ = failed.insert(game.rating_key(), None),
            }
        }
        self.is_list_stale |= !failed.is_empty();
        self.index.note_ratings(failed);
        self.replies.push(LibraryReply::Unrated(batch));
    }

    fn finish_reading(&mut self) {
        while self.index.has_unread() {
            self.index.read_some(&*self.storage);
        }
    }

    /// The games in the index, with those that are held here in place of what their files hold.
    fn known_games(&self) -> Vec<Summary> {
        let mut games: Vec<Summary> = self.held().map(|file| file.summary()).collect();
        games.extend(
            self.index.games().filter(|game| self.held().all(|file| file.name != game.name)).cloned(),
        );
        games
    }

    fn catalog_of(&mut self, mut games: Vec<Summary>) -> Catalog {
        let bookmarks = self.bookmarks();
        for game in &mut games {
            if self.on_board.as_ref().is_some_and(|file| file.name == game.name) {
                game.whereabouts = Whereabouts::OnBoard;
            } else if bookmarks.names().any(|name| *name == game.name) {
                game.whereabouts = Whereabouts::InProgress;
            }
        }
        let catalog = Catalog::new(games, self.index.unreadable.clone(), self.index.ratings.clone());
        // Games that were copied into the folder may hold records that nobody has noted yet.
        for game in catalog.games.iter().rev() {
            self.records.count_listed(game);
        }
        // A copy that lags would meet tiles that the player has seen in the one that leads.
        let copied: HashSet<GameId> =
            catalog.games.iter().filter(|game| game.is_spare_copy).map(|game| game.id).collect();
        for game in catalog.games.iter().filter(|game| copied.contains(&game.id)) {
            game.deal().into_iter().for_each(|deal| self.records.see(deal, Sight::of(game.recorded_moves)));
        }
        catalog
    }
}
