//! The box of words under the board in a lesson, a puzzle or a drill, and the screen around it.

use crate::app::frame::Form;
use crate::app::screen::ModeView;
use crate::app::ui::style::{self, FOOTNOTE, Ink, TextStyle, space};
use crate::app::ui::{Button, ButtonRow, Element, Icon, bar, column, icon, label, row, text};
use crate::app::view::View;
use crate::app::widgets::board::BoardMark;
use crate::app::widgets::{caption, header, titled_box};
use crate::color::Color;
use crate::game::{Cell, Direction};
use crate::scene::Font;

/// What the words under the board are.
#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Task,
    Right,
    Wrong,
    Finished,
}

impl Tone {
    /// Rings around the cells that the words are about, and an arrow while the `answer` is asked for.
    pub fn marks(self, view: &View, rings: &[Cell], answer: Option<Direction>) -> Vec<BoardMark> {
        let rings = rings.iter().map(|&cell| BoardMark::Ring(cell, self.color(view)));
        rings.chain(answer.filter(|_| self == Self::Task).map(BoardMark::Advised)).collect()
    }

    fn color(self, view: &View) -> Color {
        let [.., blunder] = view.theme.verdicts;
        match self {
            Self::Task | Self::Right => view.theme.accent,
            Self::Wrong => blunder,
            Self::Finished => view.theme.record,
        }
    }

    fn icon(self) -> Icon {
        match self {
            Self::Task => Icon::Target,
            Self::Right => Icon::CircleCheck,
            Self::Wrong => Icon::CircleX,
            Self::Finished => Icon::Trophy,
        }
    }
}

pub struct TaskBox {
    pub title: String,
    /// How far along, in words ("2 of 5") and from 0 to 1.
    pub progress: (String, f32),
    pub tone: Tone,
    pub words: String,
}

impl TaskBox {
    /// Under a board that keeps its whole size, where every unit of height counts.
    fn low(self, view: &View) -> Element {
        let (progress, share) = self.progress;
        let meter =
            bar(share, Ink::Color(view.theme.accent)).height(space::SNUG).min_width(space::HUGE).fill();
        let heading = row([caption(&self.title).shrink(), meter, label(progress, FOOTNOTE.right())]);
        let picture = icon(self.tone.icon(), 20.0, Ink::Color(self.tone.color(view)));
        let words = label(self.words, TextStyle { line_height: 16.0, ..style::SMALL });
        // Room for three lines, so that the board keeps its size as the words change.
        let words = row([picture, words.fill()])
            .gap(space::CLOSE)
            .align_center()
            .min_height(48.0)
            .grow()
            .shrink_by(0.0);
        titled_box(&self.title, [heading.gap(space::SMALL).align_center(), words]).padding(space::MEDIUM, 5.5)
    }

    /// With room to spare, the words are larger and stand in the middle of it.
    fn roomy(self, view: &View) -> Element {
        let (progress, share) = self.progress;
        let heading = row([caption(&self.title).fill(), label(progress, FOOTNOTE.right())]).gap(space::SMALL);
        let picture = |size: f32| icon(self.tone.icon(), size, Ink::Color(self.tone.color(view)));
        let words = if view.form == Form::Wide {
            let words = label(self.words, TextStyle::new(Font::Regular, 19.0, 28.0).centered());
            column([row([picture(40.0)]).justify_center(), words]).gap(space::LARGE).justify_center()
        } else {
            row([picture(24.0), label(self.words, style::BODY).fill()]).gap(space::MEDIUM).align_center()
        };
        let meter = bar(share, Ink::Color(view.theme.accent)).height(space::SNUG);
        titled_box(&self.title, [heading.align_center(), meter, words.grow().shrink_by(0.0)])
            .gap(space::SMALL)
            .padding(space::LARGE, space::MEDIUM)
    }
}

/// The screen that the string `title` names, with its box and its buttons.
pub fn parts(view: &View, title: &str, dock: TaskBox, buttons: impl IntoIterator<Item = Button>) -> ModeView {
    const ROOMY: f32 = 130.0;
    let (name, is_roomy) = (view.word(title), view.frame.has_room_for(ROOMY));
    let band = view.frame.has_band().then(|| {
        let title = text(dock.title.as_str(), style::CARD_TITLE.centered());
        column([title]).justify_center()
    });
    let dock = if is_roomy { dock.roomy(view) } else { dock.low(view) };
    let dock = Some(view.scroll(column([dock.grow().shrink_by(0.0)])));
    // The box takes the toolbar's place, so that the board need not give way.
    if view.form == Form::Tall && !is_roomy {
        let buttons = row([ButtonRow::at_ends(buttons, 0).fill()]);
        return ModeView {
            header: Some(header::with_way_back(view, &name, Some(buttons), None)),
            dock,
            ..ModeView::default()
        };
    }
    let header = Some(header::with_way_back(view, &name, None, band));
    ModeView { header, dock, toolbar: Some(ButtonRow::filling(buttons)), ..ModeView::default() }
}
