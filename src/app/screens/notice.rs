//! A line of news, where it hides the least.

use super::super::{App, Notice};
use crate::action::Action;
use crate::geometry::Rect;
use crate::scene::Font;
use crate::ui::{Button, Form, Icon, Plane, Role, Style, Ui};

const LINE: f32 = 17.0;
const BUTTON: f32 = 28.0;

impl App {
    pub(super) fn notice(&self, ui: &mut Ui, notice: &Notice) {
        let (layout, text) = (ui.layout, self.locale.say(&notice.message));
        let style = Style::new(Font::Regular, 13.0, ui.inks.text);
        let offer = notice.offer.map(|(label, action)| Button::new(action, None, self.word(label)).primary());
        let offer_width =
            offer.as_ref().map_or(0.0, |offer| 0.9 * ui.buttons_width(std::slice::from_ref(offer)) + 6.0);
        let icon_width = if notice.is_warning { 24.0 } else { 0.0 };
        let lines = ui.wrap(&text, style, layout.header.width - 24.0 - icon_width - offer_width - BUTTON, 7);
        let height = (lines.len() as f32 * LINE + 14.0).max(BUTTON + 10.0);
        let top = match (layout.form, layout.footer) {
            (Form::Wide, Some(footer)) => footer.bottom() - height,
            (_, Some(footer)) => (footer.y - 4.0).min(layout.window.bottom() - 6.0 - height),
            // With no footer to stand in, it covers the header rather than the board or the toolbar.
            (_, None) => layout.header.y,
        };
        let height = if layout.footer.is_none() { height.max(layout.header.height) } else { height };
        let rect = Rect::new(layout.header.x, top, layout.header.width, height);
        ui.on_plane(Plane::Floating, |ui| {
            ui.bubble(rect, 10.0);
            ui.group(Role::Alert, &text, rect, |ui| {
                let mut inside = Rect::from_edges(rect.x + 12.0, rect.y, rect.right() - 5.0, rect.bottom());
                let close = inside.cut_right(BUTTON, 6.0).centered(BUTTON, BUTTON);
                if let Some(offer) = offer {
                    ui.button(
                        inside.cut_right(offer_width - 6.0, 6.0).centered(offer_width - 6.0, BUTTON),
                        offer,
                    );
                }
                let ink = ui.row(close, Role::Button, self.word("close"), Action::DismissNotice);
                ui.tooltip_last();
                ui.icon(close.center(), Icon::X, 14.0, ink);
                if notice.is_warning {
                    ui.icon(inside.cut_left(16.0, 8.0).center(), Icon::TriangleAlert, 16.0, ui.theme.points);
                }
                let block = inside.centered(inside.width, lines.len() as f32 * LINE);
                block.rows(lines.len(), 0.0).zip(&lines).for_each(|(row, line)| ui.text(row, line, style));
            });
        });
    }
}
