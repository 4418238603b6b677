//! The daily game beside the board: a row with the streak, and a word when a game's day has passed.

use crate::action::{Action, PanelName};
use crate::app::Context;
use crate::app::notices::Notice;
use crate::app::ui::style::{self, FOOTNOTE, ICON, Ink, space};
use crate::app::ui::{Element, Icon, Look, Role, first_that_fits, icon, row, spacer, text};
use crate::app::view::View;
use crate::app::widgets::today;
use crate::message::message;

pub const ROW_HEIGHT: f32 = 42.0;

#[derive(Default)]
pub struct Midnight {
    was_mentioned: bool,
}

impl Midnight {
    /// It is noticed at the next move, so that no timer has to wake the program.
    pub fn after_move(&mut self, context: &mut Context) {
        if !self.was_mentioned
            && let Some(day) = context.desk().game().day()
            && context.desk().game().standing().is_ranked()
            && day < context.now().date.date()
        {
            self.was_mentioned = true;
            let date = context.locale().day_and_month(day);
            context.notify(Notice::news(message!("daily-new-day", date = date)).lasting(8));
        }
    }
}

/// It leads to the panel. Until the games have been listed it has only its name.
pub fn streak_row(view: &View) -> Element {
    let today = view.context.now().date.date();
    let streak = view.desk.daily_results().map(|results| results.streak(today));
    let streak =
        streak.filter(|&days| days > 0).map(|days| view.say(message!("daily-row-streak", days = days)));
    let (name, status) = (view.word("daily"), today::status(view));
    let line = |streak: Option<&str>, status: Option<&str>| {
        let parts = [
            Some(icon(Icon::CalendarDays, ICON, Ink::Accent)),
            Some(text(name.as_str(), style::BUTTON)),
            streak.map(|streak| text(streak, FOOTNOTE)),
            Some(spacer()),
            status.map(|status| text(status, FOOTNOTE)),
            Some(icon(Icon::ChevronRight, ICON, Ink::Muted)),
        ];
        row(parts.into_iter().flatten()).gap(space::SNUG).align_center()
    };
    let (streak, status) = (streak.as_deref(), status.as_deref());
    let lines = [line(streak, status), line(streak, None), line(None, None)];
    let spoken: Vec<&str> = [Some(name.as_str()), streak, status].into_iter().flatten().collect();
    row([first_that_fits(lines).fill()]).padding(space::MEDIUM, 0.0).height(ROW_HEIGHT).control(
        Look::Plain,
        Role::Button,
        spoken.join(", "),
        Action::Open(PanelName::DAILY),
    )
}
