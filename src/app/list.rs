//! The list of kept games, and what can be done with the selected one.

use std::cell::Cell;

use super::App;
use crate::action::{GameAction, Order};
use crate::game::Size;
use crate::library::{Bests, Catalog, Stats, Summary, Switch};
use crate::message::message;

/// A second press sooner than this is a double click, not an answer.
const DOUBLE_CLICK: f64 = 0.5;
pub(super) const ROW_HEIGHT: f32 = 50.0;

#[derive(Default)]
pub(super) struct List {
    /// `None` until the store has listed the games.
    pub catalog: Option<Catalog>,
    pub order: Order,
    pub selected: usize,
    /// When Delete was pressed once on the selected game. It now waits for a second press.
    pub confirming_since: Option<f64>,
    pub stats_size: Size,
    pub stats: Stats,
    first_in_view: usize,
    /// How many rows fit, as the last layout found.
    pub rows: Cell<usize>,
}

impl List {
    pub fn games(&self) -> &[Summary] {
        self.catalog.as_ref().map_or(&[], |catalog| &catalog.games)
    }

    pub fn rows_in_view(&self) -> usize {
        self.rows.get().max(1)
    }

    pub fn first_in_view(&self) -> usize {
        self.first_in_view.min(self.games().len().saturating_sub(self.rows_in_view()))
    }

    pub fn reload(&mut self, stats_size: Size) {
        *self = Self { order: self.order, stats_size, ..Self::default() };
    }

    pub fn sort(&mut self, order: Order) {
        if let Some(catalog) = &mut self.catalog {
            catalog.sort_by_date();
            if order == Order::Score {
                catalog.sort_by_score();
            }
        }
        self.order = order;
        self.select(0);
    }

    pub fn select(&mut self, index: usize) {
        self.selected = index.min(self.games().len().saturating_sub(1));
        self.first_in_view = self
            .first_in_view()
            .clamp((self.selected + 1).saturating_sub(self.rows_in_view()), self.selected);
        self.confirming_since = None;
    }

    /// The selection stays in view, so that the buttons never act on a game that is not.
    pub fn scroll_to(&mut self, index: usize) {
        self.first_in_view = index;
        let first = self.first_in_view();
        self.select(self.selected.clamp(first, first + self.rows_in_view() - 1));
    }

    pub fn show_stats(&mut self, size: Size, bests: &Bests) {
        self.stats_size = size;
        self.stats = self.catalog.as_ref().map(|catalog| Stats::of(size, catalog, bests)).unwrap_or_default();
    }
}

impl App {
    pub(super) fn act_on_selected(&mut self, what: GameAction) {
        let Some(id) = self.list.games().get(self.list.selected).map(|game| game.id.clone()) else {
            return;
        };
        match what {
            GameAction::Resume => self.switch(Switch::Resume(id)),
            GameAction::Watch | GameAction::Review => {
                self.wants_review = what == GameAction::Review;
                self.library.fetch(id);
            }
            GameAction::Delete => self.delete_selected(),
        }
    }

    fn delete_selected(&mut self) {
        let library = &mut self.list;
        if self.now.seconds - *library.confirming_since.get_or_insert(self.now.seconds) < DOUBLE_CLICK {
            return self.announce(&[message!("delete-confirm")]);
        }
        let Some(catalog) = &mut library.catalog else { return };
        let deleted = catalog.games.remove(library.selected);
        library.select(library.selected);
        self.library.delete(deleted.id, self.now);
    }
}
