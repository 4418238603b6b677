//! What the library has to tell.

use super::{App, Mode, Notice};
use crate::action::Action;
use crate::library::{Arrival, News, Reason};
use crate::message::message;
use crate::motion::TileMotion;

impl App {
    pub(super) fn take_news(&mut self) {
        for news in self.library.take_news() {
            self.changed();
            match news {
                News::Arrived(arrival) => self.arrived(arrival),
                News::Listed(catalog) => {
                    self.list.catalog = Some(catalog);
                    self.list.sort(self.list.order);
                    self.list.show_stats(self.list.stats_size, self.library.bests());
                }
                News::Fetched(game) => self.watch(&game.history, game.origin, self.wants_review),
                News::Bests => {}
                News::Problem(problem) => self.warn(problem),
                News::Saving if self.library.saving_problem().is_some() => self.explain_not_saving(),
                News::Saving => self.inform(message!("notice-saving-again")),
            }
        }
    }

    pub(super) fn explain_not_saving(&mut self) {
        if let Some(explanation) = self.library.saving_problem().cloned() {
            self.warn(explanation);
        }
    }

    fn arrived(&mut self, Arrival { why, notice }: Arrival) {
        if why == Reason::CaughtUp && !matches!(self.mode, Mode::Play) {
            return;
        }
        let panels = std::mem::take(&mut self.panels);
        self.enter(Mode::Play);
        self.animate(TileMotion::Dealt);
        if why == Reason::Asked {
            self.notice = None;
        } else {
            self.panels = panels;
        }
        if let Some(message) = notice {
            let offer = self.library.has_way_back().then_some(("notice-bring-back", Action::PreviousGame));
            // It outlasts a few moves, since a slip of the hand is often noticed late.
            self.notify(Notice { message, is_warning: false, offer, moves_left: 8 });
        }
    }
}
