//! What stands around a strict game: its clock and its splits, in the place of undo and the coach.

use super::{PlayCommand, buttons_of_every_game, challenge};
use crate::action::Action;
use crate::app::Context;
use crate::app::frame::Form;
use crate::app::notices::Notice;
use crate::app::screen::ModeView;
use crate::app::ui::style::{self, Ink, TextStyle, space};
use crate::app::ui::{Button, ButtonRow, Element, Icon, Role, Surface, column, icon, label, row, text};
use crate::app::view::View;
use crate::app::widgets::{caption, footer, header, marks, named_value, splits};
use crate::message::message;
use crate::saved::SavedGame;
use crate::scene::Font;

const LARGE_CLOCK: TextStyle = TextStyle::new(Font::Bold, 44.0, 48.0).counter();
const SMALL_CLOCK: TextStyle = TextStyle::new(Font::Bold, 26.0, 28.0).counter();

/// The clock has a box of its own where there is room, and the title's place otherwise.
pub fn parts(view: &View) -> ModeView {
    let has_clock_box = view.form == Form::Wide || view.frame.has_band();
    let (header, toolbar) = if has_clock_box {
        let buttons = [end_button(view)].into_iter().chain(buttons_of_every_game(view));
        (header::own(view, Some(clock_box(view))), ButtonRow::at_ends(buttons, 1))
    } else {
        (header::with_scores(view, small_clock(view), None), toolbar_with_split(view))
    };
    ModeView {
        header: Some(header),
        filler: Some(splits::table),
        toolbar: Some(toolbar),
        footer: challenge::view(view).or_else(|| footer(view, has_clock_box)),
        ..ModeView::default()
    }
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

/// It has the title's place, so it says what kind of game this is.
fn small_clock(view: &View) -> Element {
    let kind = match view.desk.game().day() {
        Some(day) => format!("{} · {}", view.word("daily-title"), view.locale.day_and_month(day)),
        None => view.word("strict"),
    };
    let heading = row([icon(Icon::Lock, 12.0, Ink::Muted), caption(&kind)]).gap(space::SNUG).align_center();
    column([heading, clock(view, SMALL_CLOCK).max_width(0.36 * view.width)])
        .role(Role::Group, view.word("strict-title"))
}

fn clock_box(view: &View) -> Element {
    let title = view.word("strict-title");
    let heading = row([icon(Icon::Lock, 12.0, Ink::Muted), caption(&title)]).gap(space::SNUG).align_center();
    let middle =
        row([clock(view, LARGE_CLOCK).fill(), hide_button(view).element()]).gap(space::SMALL).align_center();
    column([heading, middle, label(progress(view), style::SMALL.muted().counter())])
        .justify_center()
        .padding(space::LARGE, space::SMALL)
        .on(Surface::Box)
        .role(Role::Group, title)
}

fn toolbar_with_split(view: &View) -> Element {
    let made = splits::made(view.desk.game(), view.desk.records());
    let latest = row(made.last().map(|&split| splits::brief(view, split).shrink())).align_center();
    let mut buttons = vec![hide_button(view), end_button(view).icon_only()];
    buttons.extend(buttons_of_every_game(view));
    let side = view.frame.toolbar_height;
    let mut width = buttons.len() as f32 * (side + space::SMALL) - space::SMALL;
    if view.form == Form::Tall {
        // Room for the label of New game.
        width += 0.2 * view.width;
    }
    let buttons = ButtonRow::at_ends(buttons, 0).width(width).height(side);
    row([latest.fill(), buttons]).gap(space::SMALL)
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
    view.button(PlayCommand::ToggleClock, picture, key).icon_only().enabled(!view.desk.game().is_over())
}

/// Once the game is over, its review has this place.
fn end_button(view: &View) -> Button {
    let saved = view.desk.game();
    let button = match saved.is_over() {
        true => view.button(Action::Review, Icon::ChartLine, "review"),
        false => view.button(PlayCommand::AskToGiveUp, Icon::Flag, "strict-end-game"),
    };
    button.enabled(saved.game().moves() > 0)
}

fn progress(view: &View) -> String {
    let saved = view.desk.game();
    let number = view.say(message!("move-number", moves = saved.game().moves()));
    match pace(view, saved) {
        _ if saved.game().moves() == 0 => view.word("strict-ready"),
        Some(pace) => format!("{number} · {pace}"),
        None => number,
    }
}

/// The mark "strict" is worth showing only beside others.
fn footer(view: &View, has_clock_box: bool) -> Option<Element> {
    let saved = view.desk.game();
    let marks = marks(view.locale, saved.origin, saved.standing());
    if has_clock_box {
        return (marks.len() > 1).then(|| footer::facts(&marks.join(" · "), None));
    }
    let target = splits::ahead(view).next().filter(|_| !saved.is_over()).and_then(|next| next.target(view));
    // The header says so if it is the daily game.
    let is_plain = marks.len() == 1 || (saved.day().is_some() && saved.standing().is_ranked());
    Some(match is_plain {
        true => footer::facts(&progress(view), target),
        false => footer::facts(&marks.join(" · "), Some(progress(view))),
    })
}
