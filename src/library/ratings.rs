//! The ratings that this window knows, and asking the store for those that it lacks.
//!
//! The store answers with one batch and stops. Whoever wants more asks again, so rating ends by itself
//! when Statistics is closed. Only one question is open at a time, so there is only one rater.

use std::collections::HashMap;

use super::{GameId, GameRating, Library, News, RatingKey, StoreRequest, Summary};

/// `None` for a game that could not be read, or had changed by the time that it was.
pub type Ratings = HashMap<RatingKey, Option<GameRating>>;

#[derive(Default)]
pub(super) struct KnownRatings {
    known: Ratings,
    is_question_open: bool,
}

impl Library {
    pub fn ratings(&self) -> &Ratings {
        &self.ratings.known
    }

    /// Has the first few of `games` rated that need it. If any does, this leads to [`News::Rated`].
    /// While a batch is under way it does nothing: ask again on that batch's news.
    pub fn rate<'a>(&mut self, games: impl IntoIterator<Item = &'a Summary>) {
        if self.ratings.is_question_open {
            return;
        }
        let is_wanted =
            |game: &&Summary| game.is_worth_rating() && !self.ratings.known.contains_key(&game.rating_key());
        let wanted: Vec<(GameId, RatingKey)> =
            games.into_iter().filter(is_wanted).map(|game| (game.id.clone(), game.rating_key())).collect();
        if !wanted.is_empty() {
            self.ratings.is_question_open = true;
            self.requests.push(StoreRequest::Rate(wanted));
        }
    }

    pub(super) fn rated(&mut self, batch: Ratings) {
        self.ratings.known.extend(batch);
        self.ratings.is_question_open = false;
        self.news.push(News::Rated);
    }

    /// A game that could not be rated gets another try with each new list.
    pub(super) fn forget_failed_ratings(&mut self) {
        self.ratings.known.retain(|_, rating| rating.is_some());
    }
}
