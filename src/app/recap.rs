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
    /// A game's puzzles are still wanted when another game has come to the board.
    gathering: Stub,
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
        let ticket = if wants_puzzles { self.gathering.issue() } else { self.asking.issue() };
        Some(Effect::Job(ticket, Job::Recap { history: saved.history.clone(), wants_puzzles }))
    }

    pub(super) fn learn(&mut self, recap: Recap) {
        if self.about.is_some_and(|(_, game)| game == recap.game) {
            self.answer = Some(recap);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::message::message;
    use crate::tests::Rig;

    #[test]
    fn another_games_card_neither_cancels_the_puzzles_nor_shows_their_recap() {
        let [first, second] = ["1", "2"].map(|seed| Rig::new(&["--seed", seed]).saved());
        let mut recapping = Recapping::default();
        let Some(Effect::Job(ticket, _)) = recapping.need(&first, true) else { panic!("no job") };
        assert!(recapping.need(&second, false).is_some() && ticket.is_wanted());
        recapping.learn(Recap { game: *first.game(), accuracy: None, lesson: message!("review-flawless") });
        assert!(recapping.of(&second).is_none());
    }
}
