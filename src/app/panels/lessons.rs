//! The list of lessons. It ticks those that are finished, and leads with the next.

use crate::app::Context;
use crate::app::modes::lesson;
use crate::app::screen::{Panel, PanelView, Update};
use crate::app::ui::style::{self, ICON, Ink, space};
use crate::app::ui::{Button, ButtonRow, Element, Icon, Look, Role, bar, column, icon, label, row, text};
use crate::app::view::View;
use crate::message::message;
use crate::practice::lessons::{self, Lesson};

/// The room for a lesson's number, or its tick.
const BADGE: f32 = 20.0;

struct LessonList;

#[derive(Clone, Copy, Hash)]
pub enum LessonListCommand {
    /// The first that is not finished.
    OpenNext,
    /// By its place in the list.
    Open(usize),
}

pub fn open(context: &mut Context) -> Box<dyn Panel> {
    context.load_practice();
    Box::new(LessonList)
}

impl Update for LessonList {
    type Command = LessonListCommand;

    fn update(&mut self, command: LessonListCommand, context: &mut Context) {
        let chosen = match command {
            LessonListCommand::OpenNext => unfinished(context).next(),
            LessonListCommand::Open(index) => lessons::all().get(index),
        };
        if let Some(chosen) = chosen {
            lesson::open(chosen, context);
        }
    }
}

impl Panel for LessonList {
    fn view(&self, view: &View) -> PanelView {
        let total = lessons::all().len();
        let finished = total - unfinished(view.context).count();
        let count = view.say(message!("lessons-finished", finished = finished, total = total));
        let share = bar(finished as f32 / total as f32, Ink::Color(view.theme.accent)).height(space::SNUG);
        let mut parts =
            vec![row([share.fill(), label(count, style::FOOTNOTE)]).gap(space::CLOSE).align_center()];
        parts.extend(unfinished(view.context).next().map(|next| next_button(view, next, finished == 0)));

        let entries = lessons::all().iter().enumerate().map(|(index, lesson)| entry(view, index, lesson));
        parts.push(view.scroll(column(entries)));
        PanelView::of(column(parts).gap(space::SMALL).shrink())
    }

    fn returns_to_opener(&self) -> bool {
        true
    }
}

fn unfinished(context: &Context) -> impl Iterator<Item = &'static Lesson> {
    lessons::all().iter().filter(|lesson| !context.practice().has_finished(&lesson.name))
}

fn next_button(view: &View, next: &'static Lesson, is_first: bool) -> Element {
    let words = match is_first {
        true => message!("lessons-start", title = next.title.message()),
        false => message!("lessons-next-up", title = next.title.message()),
    };
    ButtonRow::filling([Button::new(LessonListCommand::OpenNext, Icon::Play, view.say(words))
        .primary()
        .focused(true)])
}

fn entry(view: &View, index: usize, lesson: &'static Lesson) -> Element {
    let (title, about) = (view.say(lesson.title.message()), view.say(lesson.about.message()));
    let (badge, name) = if view.context.practice().has_finished(&lesson.name) {
        let name = view.say(message!("lessons-entry-finished", title = title.as_str()));
        (icon(Icon::CircleCheck, BADGE, Ink::Accent), name)
    } else {
        (text((index + 1).to_string(), style::STRONG.muted().centered().figure()).width(BADGE), title.clone())
    };
    let name = view.say(message!("named-value", name = name, value = about.as_str()));
    let words = column([text(title, style::ENTRY), text(about, style::FOOTNOTE)]).fill();
    row([badge, words, icon(Icon::ChevronRight, ICON, Ink::Muted)])
        .gap(space::MEDIUM)
        .align_center()
        .padding(space::CLOSE, space::TINY)
        .control(Look::Flat, Role::Button, name, LessonListCommand::Open(index))
}
