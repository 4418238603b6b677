//! The hint: an arrow on the board, and a bar for each move.

use crate::app::frame::Form;
use crate::app::view::View;
use crate::app::widgets::board::Mark;
use crate::app::widgets::{arrow_icon, caption, named_value, titled_box};
use crate::app::{CoachJob, Context};
use crate::coach::Advice;
use crate::game::Direction;
use crate::message::message;
use crate::scene::Font;
use crate::ui::style::{self, ICON, Ink, space};
use crate::ui::{Element, Role, bar, column, first_that_fits, icon, row, text};

#[derive(Default)]
pub struct Hint {
    /// The last answer stays up while the next is on its way, so that the bars do not flicker.
    advice: Option<Advice>,
    is_current: bool,
}

impl Hint {
    pub fn ask(&mut self, context: &mut Context) {
        self.is_current = false;
        context.ask_coach(Some(CoachJob::Advise(*context.library.game().game().board())));
    }

    pub fn receive(&mut self, advice: Advice, context: &mut Context) {
        *self = Self { advice: Some(advice), is_current: true };
        if let Some(best) = advice.best() {
            context.announce(&[message!("hint-spoken", direction = message!(best.name()))]);
        }
    }

    pub fn marks(&self) -> Vec<Mark> {
        match self.advice.and_then(|advice| advice.best()) {
            Some(best) if self.is_current => vec![Mark::Advised(best)],
            _ => Vec::new(),
        }
    }

    pub fn view(&self, view: &View) -> Element {
        let has_points = view.library.game().slot().size.get() <= 4;
        let title = view.word(match self.advice {
            None => "hint-thinking",
            Some(_) if has_points => "hint-points",
            Some(_) => "hint-ranking",
        });
        let mut rows = self.advice.map(|advice| rows(view, advice, has_points)).unwrap_or_default();
        if view.form == Form::Wide {
            let parts = [caption(&title), column(rows).height(98.0)];
            return titled_box(&title, parts).gap(space::SMALL).padding(space::LARGE, 13.0);
        }
        let second_half = rows.split_off(rows.len() / 2);
        let halves = row([column(rows).fill(), column(second_half).fill()]).gap(20.0).height(47.0);
        titled_box(&title, [caption(&title), halves]).gap(3.0).padding(space::MEDIUM, space::SMALL)
    }
}

fn rows(view: &View, advice: Advice, has_points: bool) -> Vec<Element> {
    let ranked = advice.ranked();
    let most = ranked[0].1.unwrap_or(1.0);
    let style = if view.form == Form::Wide { style::BODY } else { style::SMALL };
    let longest_name =
        Direction::ALL.map(|any| view.word(any.name()).chars().count()).into_iter().max().unwrap_or(0);
    let one = |(rank, (direction, value)): (usize, (Direction, Option<f64>))| {
        let figure = match value {
            None => view.word("hint-blocked"),
            Some(value) if has_points => view.locale.number(value.round() as u64),
            Some(value) => format!("{:.0}%", (100.0 * value / most).floor()),
        };
        let (style, bar_ink) = match value {
            None => (style.ink(Ink::Disabled), Ink::Disabled),
            Some(_) if rank == 0 => (style.font(Font::Bold).ink(Ink::Accent), Ink::Color(view.theme.accent)),
            Some(_) => (style, Ink::Disabled),
        };
        let name = view.word(direction.name());
        let line = |name: Option<&str>| {
            let parts = [
                Some(icon(arrow_icon(direction), ICON, style.ink)),
                name.map(|name| text(name, style).min_width(style.size * 0.62 * longest_name as f32)),
                Some(bar((value.unwrap_or(0.0) / most) as f32, bar_ink).width(38.0).grow()),
                Some(text(figure.as_str(), style.right().figure()).width(style.size * 4.3)),
            ];
            row(parts.into_iter().flatten()).gap(7.0).align_center()
        };
        // In a tight row the arrow says it, and the bar has the room.
        first_that_fits([line(Some(&name)), line(None)])
            .fill()
            .role(Role::Label, named_value(view, &name, &figure))
    };
    ranked.into_iter().enumerate().map(one).collect()
}
