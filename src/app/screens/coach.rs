//! The hint's bars and arrow, and autoplay's controls.

use super::super::App;
use super::super::coaching::{Autoplay, Hint};
use crate::action::{Action, Speed};
use crate::game::Direction;
use crate::geometry::Rect;
use crate::message::message;
use crate::scene::{Align, Font};
use crate::ui::{Button, Form, Icon, Role, Style, Ui};

/// What each needs under the board of a tall window.
pub(super) const HINT_HEIGHT: f32 = 80.0;
pub(super) const AUTOPLAY_HEIGHT: f32 = 72.0;

impl App {
    pub(super) fn hint_bars(&self, ui: &mut Ui, hint: &Hint) {
        let (is_wide, mut dock) = (ui.layout.form == Form::Wide, ui.layout.dock);
        let rect = dock.cut_top(if is_wide { 146.0 } else { HINT_HEIGHT }, 0.0);
        let has_points = self.library.game().slot().size.get() <= 4;
        let title = self.word(match hint.advice {
            None => "hint-thinking",
            Some(_) if has_points => "hint-points",
            Some(_) => "hint-ranking",
        });
        ui.panel_box(rect);
        ui.group(Role::Group, &title, rect, |ui| {
            let mut inside = if is_wide { rect.inset(16.0, 13.0) } else { rect.inset(12.0, 8.0) };
            ui.caption(inside.cut_top(14.0, if is_wide { 8.0 } else { 3.0 }), &title, Align::Left);
            let Some(ranked) = hint.advice.map(|advice| advice.ranked()) else { return };
            let places: Vec<Rect> = match is_wide {
                true => inside.rows(4, 0.0).collect(),
                false => inside.columns(2, 20.0).flat_map(|column| column.rows(2, 0.0)).collect(),
            };
            let most = ranked[0].1.unwrap_or(1.0);
            for (rank, (place, (direction, value))) in places.into_iter().zip(ranked).enumerate() {
                let figure = match value {
                    None => self.word("hint-blocked"),
                    Some(value) if has_points => self.locale.number(value.round() as u64),
                    Some(value) => format!("{:.0}%", (100.0 * value / most).floor()),
                };
                self.hint_row(
                    ui,
                    place,
                    direction,
                    figure,
                    value.map(|value| (value / most) as f32),
                    rank == 0,
                );
            }
        });
        if let Some(best) = hint.advice.filter(|_| hint.is_current).and_then(|advice| advice.best()) {
            ui.arrow(best, None);
        }
    }

    fn hint_row(
        &self,
        ui: &mut Ui,
        mut row: Rect,
        direction: Direction,
        figure: String,
        share: Option<f32>,
        is_first: bool,
    ) {
        let (font, ink, bar) = match share {
            None => (Font::Regular, ui.inks.disabled, ui.inks.disabled),
            Some(_) if is_first => (Font::Bold, ui.inks.accent, ui.theme.accent),
            Some(_) => (Font::Regular, ui.inks.text, ui.inks.disabled),
        };
        let (name, style) =
            (self.word(direction.name()), Style::new(font, if row.width < 260.0 { 13.0 } else { 14.0 }, ink));
        ui.node(
            Role::Label,
            self.say(message!("named-value", name = name.as_str(), value = figure.as_str())),
            row,
        );
        let widest = Direction::ALL
            .map(|any| ui.width(&self.word(any.name()), Font::Bold, style.size))
            .into_iter()
            .fold(0.0, f32::max);
        ui.icon(row.cut_left(16.0, 7.0).center(), Ui::arrow_icon(direction), 16.0, ink);
        ui.text(row.cut_right(style.size * 4.3, 8.0), &figure, style.right());
        // In a tight row the arrow says it, and the bar has the room.
        if row.width >= widest + 48.0 {
            ui.text(row.cut_left(widest + 0.5, 10.0), &name, style);
        }
        ui.bar(row.centered(row.width, 8.0), share.unwrap_or(0.0), bar);
    }

    pub(super) fn autoplay_controls(&self, ui: &mut Ui, autoplay: &Autoplay) {
        let (is_over, mut dock) = (autoplay.history.game().is_over(), ui.layout.dock);
        let onward = match is_over {
            true => self.button(Action::Review, Icon::ChartLine, "review"),
            false => self.button(Action::PlayFromHere, Icon::GitBranch, "play-from-here"),
        };
        ui.buttons(
            ui.layout.toolbar,
            vec![self.button(Action::Close, Icon::Undo2, "autoplay-stop").primary(), onward],
        );

        let (rect, title) = (
            dock.cut_top(AUTOPLAY_HEIGHT, 0.0),
            self.word(if is_over { "autoplay-over" } else { "autoplay-title" }),
        );
        ui.panel_box(rect);
        ui.group(Role::Group, &title, rect, |ui| {
            let mut inside = rect.inset(10.0, 10.0);
            ui.caption(inside.cut_top(14.0, 7.0), &title, Align::Left);
            let speed = |speed: Speed| {
                Button::radio(
                    Action::SetSpeed(speed),
                    self.word(&format!("speed-{}", speed.name())),
                    speed == autoplay.speed,
                )
                .enabled(!is_over)
            };
            ui.buttons(inside, Speed::ALL.map(speed).into());
        });
    }
}
