//! The two cards: the win, and the end.

use super::{Message, can_undo, goal};
use crate::action::Action;
use crate::app::view::View;
use crate::library::{Card, SavedGame};
use crate::message::message;
use crate::ui::style::{self, space};
use crate::ui::{Button, ButtonRow, Element, Icon, Role, column, label, row, text};

pub fn title(card: Card, saved: &SavedGame) -> crate::message::Message {
    match card {
        Card::Win => message!("win-title", goal = goal(saved)),
        Card::Over => message!("over-title"),
    }
}

/// The card's title, and all that is on it.
pub fn view(view: &View, card: Card) -> (String, Element) {
    let saved = view.library.game();
    let (score, moves) = (saved.game().score(), saved.game().moves());
    let (detail, buttons) = match card {
        Card::Win => (
            message!("win-detail", score = score, moves = message!("moves", moves = moves)),
            vec![
                view.button(Message::KeepGoing, Icon::Play, "keep-going").primary().focused(true),
                view.button(Action::NewGame, Icon::RotateCcw, "new-game"),
            ],
        ),
        Card::Over => (
            message!("over-detail", score = score, best = view.library.bests().of(saved.slot().size).score),
            vec![
                view.button(Action::NewGame, Icon::RotateCcw, "try-again").primary().focused(true),
                view.button(Action::Undo, Icon::Undo2, "undo").enabled(can_undo(view.library)),
                view.button(Action::Review, Icon::ChartLine, "review").enabled(moves > 0),
            ],
        ),
    };
    let title = view.say(title(card, saved));
    let heading = text(title.as_str(), style::CARD_TITLE.centered()).role(Role::Heading, title.as_str());
    let words = column([heading, label(view.say(detail), style::BODY.muted().centered())]).gap(space::SMALL);
    let buttons = row([ButtonRow::filling(buttons.into_iter().map(Button::keeping_label_longer)).shrink()])
        .justify_center();
    // In a narrow window the margins give way before the buttons do.
    let margin = || row([]).width(30.0).min_width(space::MEDIUM).shrink_by(1e3);
    let content = row([margin(), column([words, buttons]).gap(space::MEDIUM).grow(), margin()]);
    (title, content.padding(0.0, 22.0))
}
