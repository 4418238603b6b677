//! What the mentor makes of the game on the board, for its card.

use super::Effect;
use crate::game::Game;
use crate::jobs::{Job, Recap};
use crate::saved::{GameId, SavedGame};
use crate::ticket::Stub;

#[derive(Default)]
pub struct Recapping {
    /// The game, as it stood when the mentor was last asked.
    about: Option<(GameId, Game)>,
    answer: Option<Recap>,
    asking: Stub,
}

impl Recapping {
    pub fn of(&self, saved: &SavedGame) -> Option<&Recap> {
        self.answer.as_ref().filter(|_| self.about == Some((saved.id, *saved.game())))
    }

    /// The job to start, unless the mentor has been asked about this already.
    pub(super) fn need(&mut self, saved: &SavedGame, wants_puzzles: bool) -> Option<Effect> {
        let about = Some((saved.id, *saved.game()));
        if std::mem::replace(&mut self.about, about) == about && !wants_puzzles {
            return None;
        }
        self.answer = None;
        Some(Effect::Job(self.asking.issue(), Job::Recap { history: saved.history.clone(), wants_puzzles }))
    }

    pub(super) fn learn(&mut self, recap: Recap) {
        self.answer = Some(recap);
    }
}
