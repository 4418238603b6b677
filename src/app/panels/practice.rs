//! The way into practice: lessons, the notebook of mistakes, drills and the board editor.

use crate::action::{Action, PanelName};
use crate::app::Context;
use crate::app::modes::Puzzles;
use crate::app::screen::{Panel, PanelView, Update};
use crate::app::ui::style::{self, ICON, Ink, space};
use crate::app::ui::{Command, Element, Icon, Look, Role, column, icon, row, text};
use crate::app::view::View;
use crate::app::widgets::named_value;
use crate::message::{Message, message};

/// A sitting has no more puzzles than this, however many are waiting.
const LONGEST_SITTING: usize = 10;
const ENTRY_HEIGHT: f32 = 72.0;

struct Practice;

#[derive(Clone, Copy, Hash)]
pub enum PracticeCommand {
    SolveMistakes,
}

pub fn open(context: &mut Context) -> Box<dyn Panel> {
    context.load_practice();
    Box::new(Practice)
}

impl Update for Practice {
    type Command = PracticeCommand;

    fn update(&mut self, PracticeCommand::SolveMistakes: PracticeCommand, context: &mut Context) {
        let due = context.practice().notebook().due(context.now().date.date());
        Puzzles::open(due.into_iter().take(LONGEST_SITTING).cloned().collect(), context);
    }
}

impl Panel for Practice {
    fn view(&self, view: &View) -> PanelView {
        let (notebook, today) = (view.context.practice().notebook(), view.context.now().date.date());
        let due = notebook.due(today).len();
        let mistakes = match notebook.next_day(today) {
            _ if due > 0 => message!("mistakes-due", due = due, total = notebook.len()),
            Some(day) => message!("mistakes-later", date = view.locale.date(day)),
            None => message!("mistakes-empty"),
        };
        let [lessons, drills] = [PanelName::LESSONS, PanelName::DRILLS].map(Action::Open);
        let entries = [
            entry(view, lessons, Icon::GraduationCap, "lessons", message!("lessons-detail"))
                .focused(due == 0),
            entry(view, PracticeCommand::SolveMistakes, Icon::NotebookPen, "mistakes", mistakes)
                .enabled(due > 0)
                .focused(due > 0),
            entry(view, drills, Icon::Dumbbell, "drills", message!("drills-detail")),
            entry(view, Action::Edit, Icon::PencilRuler, "editor-title", message!("practice-editor-detail")),
        ];
        PanelView::of(view.scroll(column(entries).gap(space::SMALL)))
    }
}

fn entry(view: &View, command: impl Into<Command>, picture: Icon, key: &str, detail: Message) -> Element {
    let (name, detail) = (view.word(key), view.say(detail));
    let spoken = named_value(view, &name, &detail);
    let words = column([text(name, style::STRONG), text(detail, style::SMALL.muted())]).gap(space::HAIR);
    row([icon(picture, 24.0, Ink::Accent), words.fill(), icon(Icon::ChevronRight, ICON, Ink::Muted)])
        .gap(space::MEDIUM)
        .align_center()
        .padding(space::MEDIUM, space::SMALL)
        .min_height(ENTRY_HEIGHT)
        .grow()
        .control(Look::Plain, Role::Button, spoken, command)
}
