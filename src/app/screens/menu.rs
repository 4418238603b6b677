//! The menu: board sizes, the daily game, and the way to the other panels.

use super::super::App;
use crate::action::{Action, Panel};
use crate::game::Size;
use crate::geometry::Rect;
use crate::library::Slot;
use crate::message::message;
use crate::scene::{Align, Font};
use crate::ui::{CONTROL, Icon, Role, SPACING, Style, Ui};

const SIZES: f32 = 50.0;
const ROW: f32 = 40.0;

impl App {
    pub(super) fn menu(&self, ui: &mut Ui) {
        let entries = [
            (Action::PlayDaily, Icon::CalendarDays, "daily"),
            (Action::Open(Panel::Games), Icon::History, "games"),
            (Action::Open(Panel::Stats), Icon::ChartColumn, "stats"),
            (Action::Open(Panel::Settings), Icon::Settings, "settings"),
            (Action::Open(Panel::Help), Icon::CircleQuestionMark, "help"),
        ];
        let height = 22.0 + SIZES + ROW * entries.len() as f32 + CONTROL + 2.0 * SPACING;
        self.panel(ui, "menu", height, |ui, mut body, _| {
            ui.caption(body.cut_top(14.0, 8.0), &self.word("board-size"), Align::Left);
            self.sizes(ui, body.cut_top(SIZES, SPACING));
            let clipboard = body.cut_bottom(CONTROL, SPACING);
            for (row, (action, icon, name)) in body.rows(entries.len(), 0.0).zip(entries) {
                let (name, mut inside) = (self.word(name), row.inset(10.0, 0.0));
                let ink = ui.row(row, Role::Button, name.clone(), action);
                ui.icon(inside.cut_left(18.0, SPACING).center(), icon, 18.0, ui.inks.accent);
                ui.icon(inside.cut_right(16.0, 6.0).center(), Icon::ChevronRight, 16.0, ui.inks.muted);
                if action == Action::PlayDaily {
                    let style = Style::new(Font::Regular, 13.0, ui.inks.muted).right();
                    ui.text(inside.cut_right(125.0, 8.0), &self.word("daily-detail"), style);
                }
                ui.text(inside, &name, Style::new(Font::Medium, 15.0, ink));
            }
            let buttons = vec![
                self.button(Action::Copy, Icon::Copy, "copy"),
                self.button(Action::Paste, Icon::ClipboardPaste, "paste"),
            ];
            ui.buttons(clipboard, buttons);
        });
    }

    fn sizes(&self, ui: &mut Ui, row: Rect) {
        ui.group(Role::Group, self.word("board-size"), row, |ui| {
            for (place, size) in row.columns(Size::ALL.len(), 6.0).zip(Size::ALL) {
                let (best, is_chosen) = (
                    self.library.bests().of(size).score,
                    self.library.game().slot() == Slot { size, daily: false },
                );
                let name = self.say(message!("size-and-best", size = size.to_string(), best = best));
                let ink = ui.pressable(place, Role::Radio { is_chosen }, name, Action::PlaySize(size));
                if size == self.library.game().slot().size {
                    ui.focus_last();
                }
                let mut inside = place.inset(3.0, 7.0);
                ui.text(
                    inside.cut_top(21.0, 0.0),
                    &size.to_string(),
                    Style::new(Font::Bold, 15.0, ink).centered(),
                );
                let (best, muted) = (
                    if best == 0 { "–".into() } else { self.locale.number(best) },
                    if is_chosen { ink } else { ui.inks.muted },
                );
                ui.text(inside, &best, Style::new(Font::Regular, 11.0, muted).centered());
            }
        });
    }
}
