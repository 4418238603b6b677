//! What each action does, by way of the module that owns it.

use super::{App, Effect, Mode};
use crate::action::{Action, Panel, Transport};
use crate::game::notation;
use crate::library::{Card, Event, Switch};
use crate::message::message;
use crate::settings::Change;

impl App {
    pub(super) fn act(&mut self, action: Action) {
        self.changed();
        match (action, &self.mode) {
            (Action::Move(_) | Action::Undo | Action::Redo, _) if !self.panels.is_empty() => {}
            (Action::Move(direction), Mode::Play) => self.make_move(direction),
            (Action::Undo, Mode::Play) => self.undo(),
            (Action::Redo, Mode::Play) => self.redo(),
            (Action::Move(direction), Mode::Replay(_)) => match direction.step().0 {
                ..0.0 => self.transport(Transport::Back),
                0.0 => {}
                _ => self.transport(Transport::Forward),
            },
            (Action::Undo, Mode::Replay(_)) => self.transport(Transport::Back),
            (Action::Redo, Mode::Replay(_)) => self.transport(Transport::Forward),
            // The key was meant for the board on show, so it is not played on the player's own.
            (Action::Move(_) | Action::Undo | Action::Redo | Action::Autoplay, Mode::Autoplay(_)) => {
                self.enter(Mode::Play)
            }

            (Action::NewGame, _) => self.switch(Switch::NewGame),
            (Action::PreviousGame, _) => self.switch(Switch::Back),
            (Action::KeepGoing, _) => _ = self.apply(Event::KeepGoing),
            (Action::Close, _) => self.close(),
            (Action::DismissNotice, _) => self.notice = None,
            (Action::ExplainNotSaving, _) => self.explain_not_saving(),
            (Action::Open(panel), _) => self.toggle_panel(panel),
            (Action::PlaySize(size), _) => self.switch(Switch::Size(size)),
            (Action::PlayDaily, _) => self.switch(Switch::Daily),
            (Action::Copy, _) => {
                self.effects.push(Effect::Copy(notation::write(self.shown())));
                self.inform(message!("notice-copied"));
            }
            (Action::Paste, _) => self.effects.push(Effect::Paste),
            (Action::ReadBoard, _) => self.read_board(),
            (Action::FullScreen, _) => self.effects.push(Effect::ToggleFullScreen),
            (Action::Quit, _) => self.effects.push(Effect::Quit),

            (Action::Sort(order), _) => self.list.sort(order),
            (Action::Select(index), _) => self.list.select(index),
            (Action::ScrollTo(index), _) => self.list.scroll_to(index),
            (Action::Selected(what), _) => self.act_on_selected(what),
            (Action::ShowStats(size), _) => self.list.show_stats(size, self.library.bests()),
            (Action::SetTheme(theme), _) => {
                self.settings.theme = theme;
                self.keep_setting(Change::Theme(theme));
            }
            (Action::SetAnimation(animation), _) => {
                self.settings.animation = Some(animation);
                self.keep_setting(Change::Animation(animation));
            }
            (Action::SetLanguage(language), _) => {
                self.settings.language = language;
                self.keep_setting(Change::Language(language));
            }

            (Action::Hint, _) => self.toggle_hint(),
            (Action::Autoplay, _) => self.start_autoplay(),
            (Action::SetSpeed(speed), _) => self.set_speed(speed),
            (Action::Review, _) => self.review_shown(),
            (Action::Replay(transport), _) => self.transport(transport),
            (Action::Seek(moves), _) => self.seek(moves),
            (Action::PlayFromHere, _) => self.play_from_here(),
        }
    }

    /// Puts another game on the board, and closes what belonged to the last one.
    pub(super) fn enter(&mut self, mode: Mode) {
        self.mode = mode;
        self.panels.clear();
        self.hint = None;
        self.interaction.focused = None;
        self.animations.clear();
        self.ask_coach(None);
        self.changed();
    }

    fn toggle_panel(&mut self, panel: Panel) {
        if self.panels.last() == Some(&panel) {
            self.panels.pop();
            return;
        }
        // Only the menu stays under another panel, for Back to return to.
        self.panels.retain(|&open| open == Panel::Menu && panel != Panel::Menu);
        self.panels.push(panel);
        self.notice.take_if(|notice| !notice.is_warning);
        if matches!(panel, Panel::Games | Panel::Stats) {
            self.list.reload(self.library.game().slot().size);
            self.library.list();
        }
    }

    fn close(&mut self) {
        if self.panels.pop().is_some() {
            return;
        }
        match (&self.mode, self.library.game().card()) {
            (Mode::Replay(_) | Mode::Autoplay(_), _) => self.enter(Mode::Play),
            (_, Some(Card::Win)) => _ = self.apply(Event::KeepGoing),
            (_, Some(Card::Over)) => _ = self.apply(Event::PutAway),
            _ if self.hint.is_some() => self.toggle_hint(),
            _ => (self.notice, self.interaction.focused) = (None, None),
        }
    }

    fn keep_setting(&mut self, change: Change) {
        self.effects.push(Effect::Setting(change));
        self.apply_settings();
    }
}
