//! A line of news on screen, and the latest words for a screen reader.

use super::frame::Form;
use super::ui::style::{self, ICON, Ink, SMALL_CONTROL, space};
use super::ui::{Announcement, Button, Element, Icon, Role, Surface, icon, row, text};
use super::view::View;
use crate::action::Action;
use crate::message::Message;

/// A longer notice would hide the game. The screen reader still gets all of it.
const MOST_LINES: usize = 12;

#[derive(Default)]
pub struct Notices {
    shown: Option<Notice>,
    /// A question has come up, and the focus has yet to go to it.
    pub(super) has_new_question: bool,
    pub(super) announcement: Announcement,
}

/// It has no timer, which would wake an idle program. Play clears it.
pub struct Notice {
    pub message: Message,
    is_warning: bool,
    /// The player has asked for it, so its button takes the focus.
    is_question: bool,
    /// A button's label, and what it does.
    offer: Option<(&'static str, Action)>,
    moves_left: u8,
}

impl Notice {
    pub fn news(message: Message) -> Self {
        Self { message, is_warning: false, is_question: false, offer: None, moves_left: 1 }
    }

    pub fn warning(message: Message) -> Self {
        Self { is_warning: true, moves_left: 20, ..Self::news(message) }
    }

    pub fn question(message: Message) -> Self {
        Self { is_question: true, ..Self::news(message) }
    }

    pub fn offering(self, label: &'static str, action: Action) -> Self {
        Self { offer: Some((label, action)), ..self }
    }

    pub fn lasting(self, moves: u8) -> Self {
        Self { moves_left: moves, ..self }
    }
}

impl Notices {
    pub fn dismiss(&mut self) {
        self.shown = None;
    }

    /// A warning stays.
    pub fn dismiss_news(&mut self) {
        self.shown.take_if(|notice| !notice.is_warning);
    }

    pub fn shows(&self, key: &str) -> bool {
        self.shown.as_ref().is_some_and(|notice| notice.message.key == key)
    }

    pub fn offers(&self, action: Action) -> bool {
        self.shown.as_ref().and_then(|notice| notice.offer).is_some_and(|(_, offered)| offered == action)
    }

    /// Dismisses the notice if it offers `action`, which would no longer do what the notice says.
    pub fn withdraw(&mut self, action: Action) {
        if self.offers(action) {
            self.dismiss();
        }
    }

    pub fn count_move(&mut self) {
        if let Some(notice) = &mut self.shown {
            notice.moves_left = notice.moves_left.saturating_sub(1);
        }
        self.shown.take_if(|notice| notice.moves_left == 0);
    }

    pub(super) fn show(&mut self, notice: Notice) {
        self.has_new_question = notice.is_question;
        self.shown = Some(notice);
    }

    pub(super) fn announce(&mut self, words: String) {
        self.announcement = Announcement { number: self.announcement.number + 1, words };
    }

    pub(super) fn view(&self, view: &View) -> Option<Element> {
        let notice = self.shown.as_ref()?;
        let words = view.locale.say(&notice.message);
        let mut parts = Vec::new();
        if notice.is_warning {
            parts.push(icon(Icon::TriangleAlert, ICON, Ink::Color(view.theme.points)));
        }
        parts.push(text(words.as_str(), style::SMALL.lines(MOST_LINES)).fill());
        let message = row(parts).gap(space::SMALL).align_center().padding(space::SNUG, space::HAIR).fill();

        let offer = notice.offer.map(|(label, action)| {
            let button = Button::new(action, None, view.word(label)).primary().focused(notice.is_question);
            // The smallest windows need the width for the words.
            let element = if view.form == Form::Small { button.tight_element() } else { button.element() };
            element.height(SMALL_CONTROL)
        });
        let close = view.button(Action::DismissNotice, Icon::X, "close").icon_only().flat();
        let parts = [Some(message), offer, Some(close.element().square(SMALL_CONTROL))];
        let bubble =
            row(parts.into_iter().flatten()).gap(space::SNUG).align_center().padding(space::SNUG, 5.0);
        Some(bubble.on(Surface::Bubble { radius: 10.0 }).role(Role::Alert, words))
    }
}
