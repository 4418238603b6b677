//! Asks before quitting would lose moves that could not be saved.

use crate::action::Action;
use crate::app::screen::{Panel, PanelView, Update};
use crate::app::ui::style::{self, space};
use crate::app::ui::{ButtonRow, Icon, column, label};
use crate::app::view::View;
use crate::app::{Context, Effect, WindowRequest};
use crate::message::{Message, message};
use crate::saved::format;

struct Unsaved {
    problem: Message,
    has_copied: bool,
}

#[derive(Clone, Copy, Hash)]
pub enum UnsavedCommand {
    CopyGame,
    QuitAnyway,
}

pub fn about(problem: Message) -> Box<dyn Panel> {
    Box::new(Unsaved { problem, has_copied: false })
}

impl Update for Unsaved {
    type Command = UnsavedCommand;

    fn update(&mut self, command: UnsavedCommand, context: &mut Context) {
        match command {
            UnsavedCommand::CopyGame => {
                context.request(Effect::Copy(format::export(context.desk().game())));
                context.announce(&[message!("unsaved-copied")]);
                self.has_copied = true;
            }
            UnsavedCommand::QuitAnyway => context.request(Effect::Window(WindowRequest::Close)),
        }
    }
}

impl Panel for Unsaved {
    fn view(&self, view: &View) -> PanelView {
        let advice = view.word(if self.has_copied { "unsaved-copied" } else { "unsaved-advice" });
        let words = [label(view.locale.say(&self.problem), style::STRONG), label(advice, style::BODY)];
        let buttons = [
            view.button(Action::Close, Icon::Undo2, "unsaved-stay").primary().focused(true),
            view.button(UnsavedCommand::CopyGame, Icon::Copy, "unsaved-copy"),
            view.button(UnsavedCommand::QuitAnyway, Icon::LogOut, "unsaved-quit"),
        ];
        let buttons = column(buttons.map(|button| ButtonRow::filling([button]))).gap(space::SMALL);
        PanelView::of(
            column([view.scroll(column(words).gap(space::MEDIUM)).grow(), buttons]).gap(space::MEDIUM),
        )
    }
}
