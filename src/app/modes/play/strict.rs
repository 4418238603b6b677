//! What stands around a strict game: its clock and its splits, in the place of undo and the coach.

use super::{PlayCommand, not_saving_button};
use crate::action::Action;
use crate::app::Context;
use crate::app::frame::Form;
use crate::app::notices::Notice;
use crate::app::screen::ModeView;
use crate::app::ui::style::{self, CONTROL, FOOTNOTE, ICON, Ink, TextStyle, space};
use crate::app::ui::{
    Button, ButtonRow, Element, Icon, Role, Surface, column, first_that_fits, icon, label, row, text,
};
use crate::app::view::View;
use crate::app::widgets::{caption, header, marks, named_value, splits};
use crate::message::message;
use crate::saved::SavedGame;
use crate::scene::Font;

const CLOCK_BOX_HEIGHT: f32 = 108.0;
/// With this much to spare, a tall window has the clock in a box of its own.
const ROOMY: f32 = 280.0;
const LARGE_CLOCK: TextStyle = TextStyle::new(Font::Bold, 44.0, 50.0).figure();
const SMALL_CLOCK: TextStyle = TextStyle::new(Font::Bold, 24.0, 30.0).figure();

/// `taken` is the height of whatever else stands in the dock.
pub fn parts(view: &View, taken: f32) -> ModeView {
    let (gap, spare) = (view.form.gap(), view.frame.spare_height() - taken);
    let with_clock_box = |spare: f32| {
        let table = splits::table(view, spare - CLOCK_BOX_HEIGHT - gap);
        Some(column([clock_box(view)].into_iter().chain(table)).gap(gap))
    };
    let (dock, toolbar) = match view.form {
        // The header has the menu here, so there is no toolbar unless saving fails.
        Form::Wide => match not_saving_button(view) {
            Some(button) => (with_clock_box(spare), Some(ButtonRow::filling([button]))),
            None => (with_clock_box(spare + CONTROL + gap), None),
        },
        _ if spare >= ROOMY => {
            let buttons = not_saving_button(view)
                .into_iter()
                .chain([header::mute_button(view), header::menu_button(view)]);
            (with_clock_box(spare), Some(ButtonRow::at_ends(buttons, 0)))
        }
        _ => (splits::table(view, spare), Some(toolbar_with_clock(view))),
    };
    let shows_pace = view.form == Form::Tall && spare < ROOMY;
    ModeView { dock, toolbar, footer: Some(footer(view, shows_pace)), ..ModeView::default() }
}

/// The goal has no card, which would stop the run, so a notice celebrates it.
pub fn after_move(context: &mut Context) {
    let saved = context.desk().game();
    if saved.is_over() {
        return context.withdraw_offer(Action::GiveUp);
    }
    let goal = saved.size().goal();
    let is_just_made = saved.history.milestones().last() == Some(&(goal, saved.game().moves()));
    if saved.is_strict && is_just_made {
        let (tile, ms) = (goal.value().to_string(), saved.timing.elapsed_ms);
        let time = context.locale().precise_clock(ms);
        let is_record = saved.standing().is_ranked()
            && saved.standing().is_strict
            && context.desk().records().time_to_beat(saved, goal).is_some_and(|best| ms < best);
        let words =
            message!(if is_record { "strict-goal-record" } else { "strict-goal" }, tile = tile, time = time);
        let notice = Notice::news(words).lasting(30);
        context.notify(if saved.forbids_help() {
            notice.offering("strict-end", Action::GiveUp)
        } else {
            notice
        });
    }
}

/// "1.9 moves a second".
pub fn pace(view: &View, saved: &SavedGame) -> Option<String> {
    let tenths = (saved.timing.moves_a_second()? * 10.0).round() as u64;
    Some(view.say(message!("strict-pace", rate = view.locale.tenths(tenths))))
}

fn clock_box(view: &View) -> Element {
    let title = view.word("strict-title");
    let heading = row([icon(Icon::Lock, 12.0, Ink::Muted), caption(&title)]).gap(space::SNUG).align_center();
    let buttons = ButtonRow::at_ends([hide_button(view), end_button(view)], 0);
    let middle = row([clock(view, LARGE_CLOCK).fill(), buttons]).gap(space::SMALL).align_center();
    column([heading, middle, label(progress(view), style::SMALL.muted().lines(1))])
        .justify_center()
        .padding(space::LARGE, 0.0)
        .height(CLOCK_BOX_HEIGHT)
        .on(Surface::Box)
        .role(Role::Group, title)
}

fn toolbar_with_clock(view: &View) -> Element {
    let made = splits::made(view.desk.game(), view.desk.records());
    let latest = row(made.last().map(|&split| splits::brief(view, split).shrink())).align_center();
    let warning = not_saving_button(view).map(Button::icon_only);
    let buttons = warning.into_iter().chain([hide_button(view), end_button(view), header::menu_button(view)]);
    // By the count of digits, so that nothing twitches as the seconds pass.
    const DIGIT: f32 = 14.0;
    let digits = time_shown(view).map_or(5, |time| time.chars().count().clamp(5, 8));
    let clock = clock(view, SMALL_CLOCK).width(digits as f32 * DIGIT);
    let parts = [icon(Icon::Lock, ICON, Ink::Muted), clock, latest.fill(), ButtonRow::at_ends(buttons, 0)];
    row(parts).gap(space::SMALL).align_center().height(CONTROL).role(Role::Group, view.word("strict-title"))
}

/// A running clock is drawn once a second, so it has tenths only when it has stopped.
fn time_shown(view: &View) -> Option<String> {
    let elapsed = view.desk.elapsed_ms(view.context.now());
    match view.desk.game().is_over() {
        true => Some(view.locale.precise_clock(elapsed)),
        false => (!view.context.settings().hides_clock).then(|| view.locale.clock(elapsed)),
    }
}

fn clock(view: &View, style: TextStyle) -> Element {
    let Some(time) = time_shown(view) else {
        let picture = row([icon(Icon::TimerOff, 0.8 * style.size, Ink::Muted)]).align_center();
        return picture.height(style.line_height).role(Role::Label, view.word("clock-hidden"));
    };
    // Without the focus it is not kept up to date, and must not look as if it were.
    let is_stale = view.desk.is_clock_running() && !view.context.has_focus();
    let spoken = named_value(view, &view.word("card-time"), &time);
    text(time, if is_stale { style.muted() } else { style }).role(Role::Label, spoken)
}

fn hide_button(view: &View) -> Button {
    let (picture, key) = match view.context.settings().hides_clock {
        true => (Icon::Eye, "clock-show"),
        false => (Icon::EyeOff, "clock-hide"),
    };
    view.button(PlayCommand::ToggleClock, picture, key).icon_only()
}

/// Once the game is over, its review has this place.
fn end_button(view: &View) -> Button {
    let saved = view.desk.game();
    let button = match saved.is_over() {
        true => view.button(Action::Review, Icon::ChartLine, "review"),
        false => view.button(PlayCommand::AskToGiveUp, Icon::Flag, "strict-end-game"),
    };
    button.icon_only().enabled(saved.game().moves() > 0)
}

fn progress(view: &View) -> String {
    let saved = view.desk.game();
    let number = view.say(message!("strict-move", moves = saved.game().moves()));
    match pace(view, saved) {
        _ if saved.game().moves() == 0 => view.word("strict-ready"),
        Some(pace) => format!("{number} · {pace}"),
        None => number,
    }
}

/// It leaves out the seed, which would give away the tiles to come.
fn footer(view: &View, shows_pace: bool) -> Element {
    let saved = view.desk.game();
    let marks = marks(view.locale, saved.origin, saved.standing()).join(" · ");
    let line = |left: &str, right: Option<String>| {
        let right = right.map(|words| label(words, FOOTNOTE.right()));
        row([label(left, FOOTNOTE.lines(1)).grow()].into_iter().chain(right)).gap(space::MEDIUM)
    };
    if !shows_pace {
        return line(&marks, Some(saved.size().to_string())).padding(space::SMALL, 0.0);
    }
    let facts = format!("{} · {marks}", progress(view));
    let target = splits::ahead(view).next().filter(|_| !saved.is_over()).and_then(|next| next.target(view));
    let lines = [line(&facts, target), line(&facts, None), line(&marks, None)];
    first_that_fits(lines.map(|line| line.padding(space::SMALL, 0.0)))
}
