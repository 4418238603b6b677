//! The two cards: the win, and the end.

use super::super::App;
use crate::action::Action;
use crate::library::Card;
use crate::message::message;
use crate::scene::Font;
use crate::ui::{CONTROL, Icon, Role, Style, Ui};

const PADDING: (f32, f32) = (30.0, 22.0);

impl App {
    pub(super) fn card(&self, ui: &mut Ui, card: Card) {
        let (game, title) = (self.library.game().game(), self.say(self.card_title(card)));
        let (detail, buttons) = match card {
            Card::Win => (
                message!("win-detail", score = game.score(), moves = message!("moves", moves = game.moves())),
                vec![
                    self.button(Action::KeepGoing, Icon::Play, "keep-going").primary().focused(true),
                    self.button(Action::NewGame, Icon::RotateCcw, "new-game"),
                ],
            ),
            Card::Over => (
                message!(
                    "over-detail",
                    score = game.score(),
                    best = self.library.bests().of(game.board().size()).score
                ),
                vec![
                    self.button(Action::NewGame, Icon::RotateCcw, "try-again").primary().focused(true),
                    self.button(Action::Undo, Icon::Undo2, "undo").enabled(self.can_undo()),
                    self.button(Action::Review, Icon::ChartLine, "review").enabled(game.moves() > 0),
                ],
            ),
        };
        let (detail, row_width) = (self.say(detail), ui.buttons_width(&buttons));
        let content =
            row_width.max(ui.width(&title, Font::Bold, 26.0)).max(ui.width(&detail, Font::Regular, 14.0));
        let width = (content + 2.0 * PADDING.0).min(ui.layout.widest_card());
        let rect = ui.layout.board.centered(width, 152.0);
        ui.sheet(&title, rect, false, |ui| {
            let mut inside =
                rect.inset(((width - content) / 2.0).clamp(PADDING.0 / 2.0, PADDING.0), PADDING.1);
            let heading = inside.cut_top(32.0, 8.0);
            ui.text(heading, &title, Style::new(Font::Bold, 26.0, ui.inks.text).centered());
            ui.node(Role::Heading, &title, heading);
            ui.label(
                inside.cut_top(20.0, 0.0),
                &detail,
                Style::new(Font::Regular, 14.0, ui.inks.muted).centered(),
            );
            let row = inside.cut_bottom(CONTROL, 0.0);
            ui.buttons(row.centered(row.width.min(row_width), CONTROL), buttons);
        });
    }
}
