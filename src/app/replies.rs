//! What the store sends back.

use super::{App, Effect, Mode, Purpose, StoreJob, StoreReply};
use crate::game::{Game, Size};
use crate::message::message;
use crate::record::{Origin, Record};
use crate::store::Found;
use crate::store::import::Imported;

impl App {
    pub(super) fn store_replied(&mut self, reply: StoreReply) {
        self.changed();
        match reply {
            StoreReply::Found(purpose, found) => self.found(purpose, found),
            StoreReply::Imported(Ok(imported)) => {
                let Imported { record, warning } = *imported;
                self.replace_game(record, warning.unwrap_or(message!("notice-opened")));
            }
            StoreReply::Imported(Err(cause)) => self.warn(message!("notice-cannot-open", cause = cause)),
            StoreReply::Listed(catalog) => {
                self.bests.merge(&catalog.bests());
                self.library.catalog = Some(catalog);
                self.library.sort(self.library.order);
                self.library.show_stats(self.library.stats_size, &self.bests);
            }
            StoreReply::Renamed(old, new) => {
                let ids = [Some(&mut self.id), self.record.follows.as_mut()];
                ids.into_iter().flatten().filter(|id| **id == old).for_each(|id| *id = new.clone());
            }
            StoreReply::Follows { game, previous } if game == self.id => {
                self.record.follows = Some(previous);
                if self.notice.as_ref().is_none_or(|notice| !notice.is_warning) {
                    let news = self.notice.take().map(|notice| notice.message);
                    self.tell_of_new_game(news.unwrap_or(message!("notice-new-game")));
                }
            }
            StoreReply::Follows { .. } => {}
            StoreReply::Bests(bests) => self.bests.merge(&bests),
            StoreReply::Saving(failure) => {
                self.not_saving = failure;
                if self.not_saving.is_some() {
                    self.explain_not_saving()
                } else {
                    self.inform(message!("notice-saving-again"))
                }
            }
            StoreReply::Problem(problem) => self.warn(problem),
        }
    }

    pub(super) fn explain_not_saving(&mut self) {
        if let Some(explanation) = self.not_saving.clone() {
            self.warn(explanation);
        }
    }

    fn found(&mut self, purpose: Purpose, Found { game, problem }: Found) {
        // The list stays open, and so does any word that the deletion failed.
        let staying_open = matches!(purpose, Purpose::AfterDelete(_))
            .then(|| (self.panels.clone(), self.notice.take().filter(|notice| notice.is_warning)));
        // A second Undo may have been on its way while the first was answered.
        let is_previous = game.as_ref().is_some_and(|kept| self.record.follows.as_ref() == Some(&kept.id));
        if purpose == Purpose::GoBack && is_previous {
            self.effects.push(Effect::Store(StoreJob::RestoreDisplaced));
        }
        match (game.map(|kept| *kept), purpose) {
            (Some(kept), Purpose::Watch | Purpose::Review) => {
                self.watch(&kept.record.history, kept.record.origin, purpose == Purpose::Review)
            }
            (Some(kept), _) if kept.id == self.id && staying_open.is_none() => self.enter(Mode::Play),
            (Some(kept), _) => self.begin(kept.record, Some((kept.id, kept.length)), &[]),
            (None, Purpose::Size(size) | Purpose::AfterDelete(size)) => {
                let record = self.deal(size);
                self.begin(record, None, &[]);
            }
            (None, Purpose::Daily) => self.begin(
                Record::new(Game::new(Size::default(), self.todays_seed()), Origin::Daily),
                None,
                &[],
            ),
            (None, _) => {
                self.record.follows.take_if(|_| purpose == Purpose::GoBack);
                self.warn(message!("notice-gone"));
            }
        }
        self.warn_of(problem.into_iter().collect());
        if let Some((panels, notice)) = staying_open {
            (self.panels, self.notice) = (panels, notice.or(self.notice.take()));
        }
    }
}
