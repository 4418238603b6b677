//! The list of kept games. Only the rows in view are built, so its length costs nothing.

use super::super::App;
use super::super::list::ROW_HEIGHT;
use super::placeholder;
use crate::action::{Action, GameAction, Order};
use crate::geometry::Rect;
use crate::library::Summary;
use crate::message::message;
use crate::scene::Font;
use crate::ui::{Button, CONTROL, Icon, Role, SPACING, Style, Ui};

impl App {
    pub(super) fn games(&self, ui: &mut Ui) {
        let library = &self.list;
        self.panel(ui, "games", f32::INFINITY, |ui, mut body, bar| {
            let Some(catalog) = &library.catalog else { return placeholder(ui, body, &self.word("loading")) };
            let buttons = (!catalog.games.is_empty()).then(|| body.cut_bottom(CONTROL, SPACING));
            if !catalog.unreadable.is_empty() {
                let text = self.say(message!("games-unreadable", files = catalog.unreadable.len()));
                ui.label(body.cut_bottom(16.0, 4.0), &text, Style::new(Font::Regular, 12.0, ui.inks.muted));
            }
            let Some(buttons) = buttons else { return placeholder(ui, body, &self.word("games-empty")) };
            let orders = [(Order::Date, "sort-date"), (Order::Score, "sort-score")];
            let orders = orders.map(|(order, name)| {
                Button::radio(Action::Sort(order), self.word(name), order == library.order)
            });
            ui.toolbar(bar.inset(0.0, 3.0), orders.into(), 0);
            self.game_list(ui, body);

            let has_moves = library.games().get(library.selected).is_some_and(|game| game.recorded_moves > 0);
            let selected =
                |what: GameAction, icon: Icon, name: &str| self.button(Action::Selected(what), icon, name);
            let delete = match library.confirming_since.is_some() {
                true => selected(GameAction::Delete, Icon::Trash2, "delete-confirm").primary(),
                false => selected(GameAction::Delete, Icon::Trash2, "delete"),
            };
            let resume = selected(GameAction::Resume, Icon::Play, "resume").keeping_label_longer();
            let actions = vec![
                if library.confirming_since.is_some() { resume } else { resume.primary() },
                selected(GameAction::Watch, Icon::Film, "watch").enabled(has_moves).keeping_label_longer(),
                selected(GameAction::Review, Icon::ChartLine, "review")
                    .enabled(has_moves)
                    .keeping_label_longer(),
                delete,
            ];
            ui.buttons(buttons, actions);
        });
    }

    fn game_list(&self, ui: &mut Ui, mut area: Rect) {
        let (library, games) = (&self.list, self.list.games());
        library.rows.set((area.height / ROW_HEIGHT).round() as usize);
        let (first, rows) = (library.first_in_view(), library.rows_in_view());
        let scrollbar = (games.len() > rows).then(|| area.cut_right(12.0, 4.0));
        ui.group(Role::List, self.word("games"), area, |ui| {
            ui.focus_last();
            for (row, (index, game)) in area.rows(rows, 2.0).zip(games.iter().enumerate().skip(first)) {
                self.game_row(ui, row, index, game);
            }
        });
        if let Some(scrollbar) = scrollbar {
            ui.scrollbar(scrollbar, self.word("scroll"), first, rows, games.len());
        }
    }

    fn game_row(&self, ui: &mut Ui, row: Rect, index: usize, game: &Summary) {
        let state = if game.id == *self.library.id() {
            Some("mark-current")
        } else {
            (!game.over).then_some("mark-unfinished")
        };
        let marks =
            [self.marks(game.origin, game.assisted), state.map(|key| self.word(key)).into_iter().collect()]
                .concat()
                .join(" · ");
        let date = game.began.map(|began| self.locale.date(began.date()));
        let facts = [game.size.to_string(), self.say(message!("moves", moves = game.moves))];
        let facts = date.into_iter().chain(facts).collect::<Vec<_>>().join(" · ");
        let spoken = message!(
            "game-summary",
            score = game.score,
            tile = game.tile.value().to_string(),
            details = format!("{facts} {marks}")
        );
        let is_selected = index == self.list.selected;
        let ink = ui.row(row, Role::ListItem { is_selected }, self.say(spoken), Action::Select(index));

        let mut inside = row.inset(7.0, 0.0).centered(row.width - 14.0, 36.0);
        ui.small_tile(inside.cut_left(36.0, 10.0), game.tile);
        let (mut top, score) = (inside.cut_top(20.0, 0.0), self.locale.number(game.score));
        let muted = Style::new(Font::Regular, 12.0, if is_selected { ink } else { ui.inks.muted });
        ui.text(
            top.cut_left(ui.width(&score, Font::Bold, 15.0) + 0.5, 8.0),
            &score,
            Style::new(Font::Bold, 15.0, ui.inks.text),
        );
        ui.text(top, &marks, muted.right());
        ui.text(inside, &facts, muted);
    }
}
