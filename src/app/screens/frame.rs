//! What is always around the board: the header, the toolbar and the footer.

use super::super::{App, Mode};
use super::placeholder;
use crate::action::{Action, Panel};
use crate::geometry::Rect;
use crate::library::Origin;
use crate::message::message;
use crate::scene::{Align, Font};
use crate::settings::Keymap;
use crate::ui::{Button, CONTROL, Form, Icon, Role, Style, Ui};

const BOX_GAP: f32 = 10.0;

impl App {
    pub(super) fn header(&self, ui: &mut Ui) {
        let (mut row, form) = (ui.layout.header, ui.layout.form);
        let size = if form == Form::Small || row.width < 330.0 {
            32.0
        } else if form == Form::Wide {
            50.0
        } else {
            40.0
        };
        let title = row.cut_left(ui.width("2048", Font::Bold, size) + 0.5, BOX_GAP);
        ui.text(title, "2048", Style::new(Font::Bold, size, ui.theme.title));
        ui.node(Role::Heading, "2048", title);

        let scores = [
            ("score", self.shown().score()),
            ("best", self.library.bests().of(self.shown().board().size()).score),
        ];
        let scores = scores.map(|(name, points)| (self.word(name), self.locale.number(points)));
        let mut buttons = vec![match self.mode {
            Mode::Play => self.button(Action::NewGame, Icon::RotateCcw, "new-game"),
            Mode::Replay(_) | Mode::Autoplay(_) => self.button(Action::Close, Icon::X, "close"),
        }];
        let boxes = ui.layout.scores.unwrap_or_else(|| {
            // By the count of digits, so that the boxes do not twitch as the score changes.
            let digits = scores.iter().map(|(_, points)| points.len()).max().unwrap_or(0);
            let wanted = 2.0
                * (digits as f32 * 11.6 + 20.0).max(if form == Form::Small { 72.0 } else { 92.0 })
                + BOX_GAP;
            let spare = row.width - wanted - BOX_GAP;
            let labelled = ui.buttons_width(&buttons);
            let button =
                row.cut_right(if spare >= 0.81 * labelled { labelled.min(spare) } else { CONTROL }, BOX_GAP);
            let boxes = row.cut_right(wanted.min(row.width), 0.0);
            row = button;
            boxes
        });
        for (index, (place, (name, points))) in boxes.columns(2, BOX_GAP).zip(scores).enumerate() {
            let place = place.centered(place.width, place.height.min(51.0));
            self.score_box(ui, place, &name, points);
            if index == 0 {
                ui.mark_score_box(place);
            }
        }
        if form == Form::Wide {
            buttons.push(self.menu_button());
        }
        ui.toolbar(row.centered(row.width, CONTROL), buttons, 0);
    }

    pub(super) fn toolbar(&self, ui: &mut Ui) {
        let can_play = !self.library.game().game().is_over();
        let mut buttons = vec![
            self.button(Action::Undo, Icon::Undo2, "undo").enabled(self.can_undo()),
            self.button(Action::Redo, Icon::Redo2, "redo").enabled(self.can_redo()),
            self.button(Action::Hint, Icon::Lightbulb, "hint")
                .toggled(self.hint.is_some())
                .enabled(self.can_hint())
                .keeping_label_longer(),
            match can_play {
                true => self.button(Action::Autoplay, Icon::Play, "autoplay").keeping_label_longer(),
                false => self.button(Action::Review, Icon::ChartLine, "review").keeping_label_longer(),
            },
        ];
        if self.library.saving_problem().is_some() {
            let warning = self.button(Action::ExplainNotSaving, Icon::TriangleAlert, "not-saving");
            buttons.insert(2, warning.primary());
        }
        if ui.layout.form == Form::Wide {
            return ui.buttons(ui.layout.toolbar, buttons);
        }
        buttons.push(self.menu_button());
        ui.toolbar(ui.layout.toolbar, buttons, 2);
    }

    pub(super) fn footer(&self, ui: &mut Ui) {
        // A notice stands in the footer's place.
        let Some(mut row) = ui.layout.footer.filter(|_| self.notice.is_none()) else { return };
        let (game, style) = (self.shown(), Style::new(Font::Regular, 12.0, ui.inks.muted));
        let is_own = matches!(self.mode, Mode::Play);
        let marks = if is_own {
            self.marks(self.library.game().origin, self.library.game().assisted)
        } else {
            Vec::new()
        };
        if ui.layout.form != Form::Wide && is_own && self.footer_teaches() {
            let key = if self.has_default_keys() { "how-to-play" } else { "how-to-play-rebound" };
            return ui.label(row, &self.say(message!(key, goal = self.goal())), style.centered());
        }
        if ui.layout.form != Form::Wide {
            // Clear of the rounded corners of a panel over it.
            row = row.inset(8.0, 0.0);
        }
        let progress = match is_own {
            true => message!(
                "move-and-time",
                moves = game.moves(),
                time = self.locale.duration(self.library.game().played_ms)
            ),
            false => message!("moves", moves = self.shown_length()),
        };
        let identity =
            message!("size-and-seed", size = game.board().size().to_string(), seed = game.seed().to_string());
        let (left, right) = ([vec![self.say(progress)], marks].concat().join(" · "), self.say(identity));
        let [left_width, right_width] =
            [&left, &right].map(|text| ui.width(text, style.font, style.size) + 0.5);
        if left_width + right_width + 12.0 <= row.width {
            ui.label(row.cut_right(right_width, 12.0), &right, style.right());
        }
        ui.label(row, &left, style);
    }

    /// The wide form's footer has no room for it, so a newcomer finds it where hints would be.
    pub(super) fn welcome(&self, ui: &mut Ui) {
        if ui.layout.form == Form::Wide && self.shown().moves() == 0 {
            let slide =
                self.word(if self.has_default_keys() { "welcome-slide" } else { "welcome-slide-rebound" });
            let (merge, mut dock) = (self.say(message!("welcome-merge", goal = self.goal())), ui.layout.dock);
            placeholder(ui, dock.cut_top(50.0, 0.0), &format!("{slide}\n{merge}"));
        }
    }

    /// Past the goal, or in a game of a special kind, the game's own facts say more.
    fn footer_teaches(&self) -> bool {
        let has_gone_on = self.library.game().win_answered && self.library.game().game().moves() > 0;
        matches!(self.library.game().origin, Origin::New | Origin::Typed) && !has_gone_on
    }

    /// A replay's whole game, wherever it stands.
    fn shown_length(&self) -> usize {
        match &self.mode {
            Mode::Replay(replay) => replay.history.moves().len(),
            Mode::Play | Mode::Autoplay(_) => self.shown().moves(),
        }
    }

    fn has_default_keys(&self) -> bool {
        self.settings.keys == Keymap::default()
    }

    fn menu_button(&self) -> Button {
        self.button(Action::Open(Panel::Menu), Icon::Menu, "menu").icon_only()
    }

    fn score_box(&self, ui: &mut Ui, rect: Rect, name: &str, points: String) {
        ui.panel_box(rect);
        let mut inside = rect.inset(6.0, 6.0);
        ui.caption(inside.cut_top(13.0, 0.0), name, Align::Center);
        ui.text(inside, &points, Style::new(Font::Bold, 20.0, ui.inks.text).centered());
        ui.node(Role::Label, self.say(message!("named-value", name = name, value = points)), rect);
    }
}
