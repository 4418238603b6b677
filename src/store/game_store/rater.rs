//! Rating games a batch at a time, as a slow read.

use super::{GameStore, SlowRead};
use crate::coach::Mentor;
use crate::library::{GameId, GameRating, RatingKey, Ratings, SavedGame, StoreReply};
use crate::store::DataFolder;

/// About a third of a second's work on 4×4. The panel is drawn once for each batch, and a window that
/// is closed loses at most one.
const MOVES_IN_BATCH: usize = 4000;
/// Opening a game takes time too, so a short one counts as this many moves.
const LEAST_MOVES: usize = 50;

impl GameStore {
    pub(super) fn rate(&self, mut wanted: Vec<(GameId, RatingKey)>) -> SlowRead {
        wanted.iter_mut().for_each(|(id, _)| *id = self.current_name(id));
        let (folder, unwritten) = (self.folder.clone(), self.unwritten_games());
        Box::new(move |reply| {
            // What the file holds is not kept waiting for what it lacks. Another window may have added it.
            let mut batch = folder.saved_ratings_of(&wanted);
            if batch.is_empty() {
                batch = folder.work_out_ratings(first_batch(&wanted), &unwritten);
                // Ratings that cannot be written cost time, and nothing else.
                let _ = folder.save_ratings(&batch);
            }
            reply(StoreReply::Rated(batch));
        })
    }
}

impl DataFolder {
    /// Every one of the `wanted` ratings, however long that takes. Reads only.
    pub fn all_ratings_of(&self, wanted: &[(GameId, RatingKey)]) -> Ratings {
        let mut ratings = self.saved_ratings_of(wanted);
        let missing: Vec<_> = wanted.iter().filter(|(_, key)| !ratings.contains_key(key)).cloned().collect();
        ratings.extend(self.work_out_ratings(&missing, &[]));
        ratings
    }

    fn saved_ratings_of(&self, wanted: &[(GameId, RatingKey)]) -> Ratings {
        let mut saved = self.saved_ratings();
        wanted.iter().filter_map(|(_, key)| saved.remove_entry(key)).collect()
    }

    /// The `unwritten` games stand in place of what their files hold.
    fn work_out_ratings(&self, wanted: &[(GameId, RatingKey)], unwritten: &[(GameId, SavedGame)]) -> Ratings {
        let mut mentor = Mentor::new();
        let rate = |(id, key): &(GameId, RatingKey)| {
            let game = match unwritten.iter().find(|(unwritten_id, _)| unwritten_id == id) {
                Some((_, game)) => Some(game.clone()),
                None => self.load(id).game.map(|(_, game)| *game),
            };
            let unchanged = game.filter(|game| game.summary(id.clone()).rating_key() == *key);
            (*key, unchanged.map(|game| GameRating::of(&game, &mut mentor)))
        };
        wanted.iter().map(rate).collect()
    }
}

/// At least one game, if there is any.
fn first_batch(wanted: &[(GameId, RatingKey)]) -> &[(GameId, RatingKey)] {
    let mut moves = 0;
    for (index, (_, key)) in wanted.iter().enumerate() {
        moves += key.moves.clamp(LEAST_MOVES, MOVES_IN_BATCH);
        if moves >= MOVES_IN_BATCH {
            return &wanted[..=index];
        }
    }
    wanted
}
