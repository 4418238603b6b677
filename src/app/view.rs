//! What screens are shown, and the tree that their elements make. Nothing here changes any state.

use std::rc::Rc;

use super::frame::{Form, Frame};
use super::screen::Mode;
use super::ui::{Button, Command, Element, Icon, Painter, Plane, Tree, scroll};
use super::widgets::board;
use super::{App, Context, arrangement, sheets};
use crate::game::Game;
use crate::library::Desk;
use crate::locale::Locale;
use crate::message::Message;
use crate::theme::Theme;

/// What a screen may look at while it describes itself.
pub struct View<'a> {
    pub context: &'a Context,
    pub desk: &'a Desk,
    /// The mode in front, or behind the panel.
    pub mode: &'a dyn Mode,
    /// The game on the board, which need not be the player's own.
    pub shown: &'a Game,
    pub locale: &'a Rc<Locale>,
    pub theme: &'static Theme,
    pub form: Form,
    /// The width of the column that holds the header and the controls.
    pub width: f32,
    pub frame: Frame,
}

impl View<'_> {
    pub fn word(&self, key: &str) -> String {
        self.locale.word(key)
    }

    pub fn say(&self, message: Message) -> String {
        self.locale.say(&message)
    }

    pub fn button(&self, command: impl Into<Command>, icon: Icon, key: &str) -> Button {
        Button::new(command, icon, self.word(key))
    }

    pub fn scroll(&self, content: Element) -> Element {
        scroll(content, self.word("scroll"))
    }
}

impl App {
    pub(super) fn frame(&self) -> Frame {
        Frame::new(self.display.viewport, self.shown().board().size())
    }

    pub(super) fn view(&self) -> Tree {
        let (frame, preferences) = (self.frame(), self.context.preferences());
        let view = View {
            context: &self.context,
            desk: self.context.desk(),
            mode: self.screens.mode(),
            shown: self.shown(),
            locale: &preferences.locale,
            theme: preferences.theme(),
            form: frame.form,
            width: frame.column.width,
            frame,
        };
        let mut painter =
            Painter::new(frame.window, view.theme, &*self.display.fonts, self.controller.interaction());
        let mut parts = view.mode.view(&view);
        let (card, notice) = (parts.card.take(), self.context.notices().view(&view));
        let board = board::view(&view, self.shown().board(), std::mem::take(&mut parts.marks));
        let places = arrangement::place_mode(&mut painter, &view, parts, board, notice.is_some());
        let mut under_panel = None;
        match (self.screens.panel(), card) {
            (Some((name, panel)), _) => {
                let (panel, depth) = (panel.view(&view), self.screens.open_panels());
                under_panel = sheets::place_panel(&mut painter, &view, name, panel, depth, notice.as_ref());
            }
            (None, Some(card)) => sheets::place_card(&mut painter, &view, &card),
            (None, None) => {}
        }
        if let Some(notice) = notice {
            let place = under_panel.unwrap_or_else(|| {
                places.for_notice(&frame, painter.measure(&notice, Some(view.width)).height)
            });
            painter.on_plane(Plane::Floating, |painter| painter.place(&notice, place));
        }
        painter.finish()
    }
}
