//! The title or the daily game's date, the score and the best score, and New game or Close.

use jiff::civil::Date;

use super::named_value;
use crate::action::{Action, PanelName};
use crate::app::frame::Form;
use crate::app::ui::style::{self, Ink, TextStyle, space};
use crate::app::ui::{Button, ButtonRow, Element, Icon, Role, Surface, column, first_that_fits, row, text};
use crate::app::view::View;
use crate::message::message;
use crate::scene::Font;

/// Where "+points" start from.
pub const SCORE_ANCHOR: &str = "score";
pub const BEST_ANCHOR: &str = "best";
const BOX_HEIGHT: f32 = 51.0;

pub fn view(view: &View, is_own_game: bool) -> Element {
    let button = match is_own_game {
        true => view.button(Action::NewGame, Icon::RotateCcw, "new-game"),
        false => close_button(view),
    };
    let day = view.desk.game().day().filter(|_| is_own_game);
    let title = || day.map_or_else(|| title(view), |day| daily_title(view, day));
    let records = view.desk.records();
    let best = if is_own_game {
        records.best_for(view.desk.game())
    } else {
        records.best(view.shown.board().size())
    };
    let figures = [view.shown.score(), best.score].map(|points| view.locale.number(points));
    if view.form == Form::Wide {
        return column([wide_top(view, title(), button), scores(view, &figures)]).gap(space::MEDIUM);
    }
    // By the count of digits, so that the boxes do not twitch as the score changes.
    const DIGIT: f32 = 11.6;
    let digits = figures.iter().map(|figure| figure.chars().count()).max().unwrap_or(0);
    let least_box = if view.form == Form::Small { 72.0 } else { 92.0 };
    let boxes_width = 2.0 * (digits as f32 * DIGIT + 2.0 * space::CLOSE).max(least_box) + space::CLOSE;
    let with = |button: Element| {
        let boxes = scores(view, &figures).width(boxes_width).shrink();
        row([title().grow().shrink_by(0.0), boxes, button]).gap(space::CLOSE).align_center()
    };
    let buttons = [button.element(), button.tight_element(), button.icon_only().element()];
    first_that_fits(buttons.map(with)).height(view.form.header_height())
}

/// For practice and the editor, where there is no score to keep or to beat.
pub fn without_scores(view: &View, name: &str) -> Element {
    if view.form == Form::Wide {
        // The buttons leave no room for a long name, and the box under them has it.
        return wide_top(view, title(view), close_button(view));
    }
    let style = TextStyle::new(Font::Bold, 28.0, 34.0).ink(Ink::Color(view.theme.title)).figure();
    let name = text(name, style).role(Role::Heading, name);
    row([name.fill(), close_button(view).element()])
        .gap(space::CLOSE)
        .align_center()
        .height(view.form.header_height())
}

/// A low header, for a screen that needs its room. `aside` stands at the right.
pub fn with_way_back(view: &View, name: &str, aside: Option<Element>) -> Element {
    let back = view.button(Action::Close, Icon::ChevronLeft, "close").icon_only().element();
    let name =
        text(name, style::HEADING.ink(Ink::Color(view.theme.title)).figure()).role(Role::Heading, name);
    let menu = (view.form == Form::Wide).then(|| menu_button(view).element());
    row([back, name.fill()].into_iter().chain(aside).chain(menu))
        .gap(space::MEDIUM)
        .align_center()
        .height(40.0)
}

fn wide_top(view: &View, title: Element, button: Button) -> Element {
    let buttons = ButtonRow::at_ends([button, mute_button(view), menu_button(view)], 0).fill();
    row([title, buttons]).gap(space::CLOSE).align_center().height(view.form.header_height())
}

fn close_button(view: &View) -> Button {
    view.button(Action::Close, Icon::X, "close")
}

pub fn menu_button(view: &View) -> Button {
    view.button(Action::Open(PanelName::MENU), Icon::Menu, "menu").icon_only()
}

pub fn mute_button(view: &View) -> Button {
    let is_off = view.context.preferences().volume().is_none();
    let (icon, key) = if is_off { (Icon::VolumeX, "unmute") } else { (Icon::Volume2, "mute") };
    view.button(Action::Mute, icon, key).icon_only()
}

fn title(view: &View) -> Element {
    let size = match view.form {
        _ if view.width < 330.0 => 32.0,
        Form::Small => 32.0,
        Form::Tall => 40.0,
        Form::Wide => 50.0,
    };
    let style = TextStyle::new(Font::Bold, size, size).ink(Ink::Color(view.theme.title));
    text("2048", style).role(Role::Heading, "2048")
}

/// It takes the title's place, because the header is the one part that every form has.
fn daily_title(view: &View, day: Date) -> Element {
    let is_ranked = view.desk.game().standing().is_ranked();
    let size = if is_ranked { 28.0 } else { 21.0 };
    let title = TextStyle::new(Font::Bold, size, size + space::HAIR).ink(Ink::Color(view.theme.title));
    let detail = TextStyle::new(Font::Bold, 12.0, 13.0);
    let mut lines = vec![
        text(view.word("daily-title"), title),
        text(view.locale.day_and_month(day), detail.ink(Ink::Accent)),
    ];
    let date = view.locale.date(day);
    let spoken = if is_ranked {
        message!("daily-of", date = date)
    } else {
        lines.push(text(view.word("daily-unranked"), detail.muted()));
        message!("daily-retry-of", date = date)
    };
    column(lines).role(Role::Heading, view.say(spoken))
}

fn scores(view: &View, [score, best]: &[String; 2]) -> Element {
    let score_box = |key: &str, figure: &str| {
        let name = view.word(key);
        let caption = text(name.as_str(), style::CAPTION.centered().lines(1)).height(13.0);
        column([caption, text(figure, style::LARGE_FIGURE).fill()])
            .padding(space::SNUG, space::SNUG)
            .on(Surface::Box)
            .role(Role::Label, named_value(view, &name, figure))
            .fill()
    };
    let boxes = [score_box("score", score).anchor(SCORE_ANCHOR), score_box("best", best).anchor(BEST_ANCHOR)];
    row(boxes).gap(space::CLOSE).height(BOX_HEIGHT.min(view.form.header_height()))
}
