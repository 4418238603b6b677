//! Choosing a board: a row with the four that people compete on, and behind it a panel with them all.

use crate::action::PanelName;
use crate::app::Context;
use crate::app::context::Navigation;
use crate::app::screen::{Panel, PanelView, Update};
use crate::app::ui::style::{self, FOOTNOTE, Ink, space};
use crate::app::ui::{Command, Element, Look, Role, canvas, column, label, row, text};
use crate::app::view::View;
use crate::app::widgets::named_value;
use crate::game::{Rules, Size};
use crate::message::message;
use crate::scene::Font;

const HEIGHT: f32 = 46.0;

/// What the panel that asks for a board shows of each.
#[derive(Clone, Copy)]
pub struct Chooser {
    pub chosen: Option<Size>,
    /// Whose best scores are shown.
    pub is_strict: bool,
}

/// Every shape, for the panel under it.
struct Shapes {
    chooser: Chooser,
    pick: fn(Size, &mut Context),
}

#[derive(Clone, Copy, Hash)]
pub enum ShapeCommand {
    Pick(Size),
    ShowAll,
}

impl Chooser {
    /// Carries out a command of the row's.
    pub fn obey(self, command: ShapeCommand, pick: fn(Size, &mut Context), context: &mut Context) {
        match command {
            ShapeCommand::Pick(size) => pick(size, context),
            ShapeCommand::ShowAll => context
                .navigate(Navigation::OpenPanel(PanelName::SHAPES, Box::new(Shapes { chooser: self, pick }))),
        }
    }

    /// The last button leads to all the others, and names the chosen one if it is among them.
    pub fn row<C: Into<Command>>(self, view: &View, send: fn(ShapeCommand) -> C) -> Element {
        let face = |name: String, detail: String| {
            let detail = text(detail, style::TINY.font(Font::Regular).centered().figure());
            let lines = column([text(name, style::STRONG.centered()), detail]);
            lines.justify_center().gap(1.0).padding(space::HAIR, 0.0).height(HEIGHT).fill()
        };
        let button = |size: Size| {
            let best = Some(self.best(view, size)).filter(|&best| best > 0);
            let face = face(size.to_string(), best.map_or("–".into(), |best| view.locale.number(best)));
            self.control(view, face, size, send(ShapeCommand::Pick(size)))
        };
        let other = self.chosen.filter(|size| !Size::COMPETITIVE.contains(size));
        let more = view.word("shapes-more");
        let spoken = match other {
            Some(size) => named_value(view, &view.word("shapes-all"), &size.to_string()),
            None => view.word("shapes-all"),
        };
        let role = other.map_or(Role::Button, |_| Role::Radio { is_chosen: true });
        let last = face(other.map_or("•••".into(), |size| size.to_string()), more)
            .control(Look::Plain, role, spoken, send(ShapeCommand::ShowAll))
            .focused(other.is_some());
        let buttons = Size::COMPETITIVE.into_iter().map(button).chain([last]);
        row(buttons).gap(space::SNUG).role(Role::Group, view.word("board-size"))
    }

    fn control(self, view: &View, face: Element, size: Size, command: impl Into<Command>) -> Element {
        let name = view.say(message!("size-and-best", size = size.to_string(), best = self.best(view, size)));
        let is_chosen = self.chosen == Some(size);
        let has_focus = size == self.chosen.unwrap_or_default();
        face.control(Look::Plain, Role::Radio { is_chosen }, name, command).focused(has_focus)
    }

    fn best(self, view: &View, size: Size) -> u64 {
        view.desk.records().best_under(Rules { size, is_strict: self.is_strict }).score
    }
}

impl Update for Shapes {
    type Command = ShapeCommand;

    fn update(&mut self, command: ShapeCommand, context: &mut Context) {
        self.chooser.obey(command, self.pick, context);
    }
}

impl Panel for Shapes {
    fn returns_to_opener(&self) -> bool {
        true
    }

    fn view(&self, view: &View) -> PanelView {
        let button = |size: Size| {
            let is_played = self.chooser.best(view, size) > 0;
            let face = canvas(move |rect, painter| {
                painter.text(rect, &size.to_string(), style::BUTTON.centered().figure());
                if is_played {
                    let under_name = rect.shifted(0.0, 12.0).center();
                    painter.dot(under_name, 2.0, painter.color(Ink::Accent));
                }
            });
            self.chooser.control(view, row([face.fill()]).fill(), size, ShapeCommand::Pick(size))
        };
        let of_rows = |rows: usize| {
            let sizes = Size::SIDES.filter_map(|columns| Size::of(rows, columns));
            row(sizes.map(button)).gap(space::TINY).min_height(44.0).grow()
        };
        let about = label(view.word("shapes-about"), FOOTNOTE.centered());
        let grid = column(Size::SIDES.map(of_rows)).gap(space::TINY).grow().shrink_by(0.0);
        PanelView::of(view.scroll(column([grid, about]).gap(space::SMALL)))
    }
}
