//! The row over the board: the title and the scores, or on another screen its name and the way back.

use jiff::civil::Date;

use super::named_value;
use crate::action::{Action, PanelName};
use crate::app::frame::{Form, HEADER_HEIGHT};
use crate::app::ui::style::{self, Ink, TextStyle, space};
use crate::app::ui::{Button, Element, Icon, Role, column, row, spacer, text};
use crate::app::view::View;
use crate::message::message;
use crate::scene::Font;

/// Where "+points" start from.
pub const SCORE_ANCHOR: &str = "score";
pub const BEST_ANCHOR: &str = "best";
/// Its caption needs this much in some language.
const LEAST_SCORE_WIDTH: f32 = 54.0;
const SCORE: TextStyle = TextStyle::new(Font::Bold, 23.0, 28.0).right().counter();
const LARGE_SCORE: TextStyle = TextStyle::new(Font::Bold, 52.0, 58.0).centered().counter();

/// For the player's own game. `band` stands under the row, where the frame has one; the score does otherwise.
pub fn own(view: &View, band: Option<Element>) -> Element {
    let title = view.desk.game().day().map_or_else(|| title(view), |day| daily_title(view, day));
    with_scores(view, title, band)
}

/// The same with something else in the title's place.
pub fn with_scores(view: &View, title: Element, band: Option<Element>) -> Element {
    let best = view.desk.records().best_for(view.desk.game()).score;
    let best = figure(view, "best", best, SCORE.muted()).anchor(BEST_ANCHOR);
    let is_score_in_band = view.frame.has_band() && band.is_none();
    let scores = (!is_score_in_band).then(|| score(view)).into_iter().chain([best]);
    let gap = if is_narrow(view) { space::SMALL } else { space::LARGE };
    let top = row([title.shrink_by(0.0), spacer(), row(scores).gap(gap).shrink()]);
    over(view, top.gap(space::SMALL), band.or_else(|| large_score(view)))
}

/// For any other screen. `aside` stands at the right, before the menu.
pub fn with_way_back(view: &View, name: &str, aside: Option<Element>, band: Option<Element>) -> Element {
    let style = style::HEADING.ink(Ink::Color(view.theme.title)).figure();
    let name = text(name, style).role(Role::Heading, name).shrink();
    let parts = [
        back_button(view).element(),
        name,
        aside.unwrap_or_else(|| row([])).grow().justify_end(),
        menu_button(view).element(),
    ];
    over(view, row(parts).gap(space::CLOSE), band)
}

/// The same for a game that is watched, with its score.
pub fn watching(view: &View, name: &str) -> Element {
    let aside = (!view.frame.has_band()).then(|| row([score(view).shrink()]));
    with_way_back(view, name, aside, large_score(view))
}

pub fn back_button(view: &View) -> Button {
    view.button(Action::Close, Icon::ChevronLeft, "close").icon_only()
}

pub fn menu_button(view: &View) -> Button {
    view.button(Action::Open(PanelName::MENU), Icon::Menu, "menu").icon_only()
}

fn over(view: &View, top: Element, band: Option<Element>) -> Element {
    let top = top.align_center().height(HEADER_HEIGHT);
    column([top].into_iter().chain(band.map(Element::grow))).gap(view.form.gap())
}

fn score(view: &View) -> Element {
    figure(view, "score", view.shown.score(), SCORE).anchor(SCORE_ANCHOR)
}

/// `None` unless the frame has a band for it.
fn large_score(view: &View) -> Option<Element> {
    let score = || figure(view, "score", view.shown.score(), LARGE_SCORE).anchor(SCORE_ANCHOR);
    view.frame.has_band().then(|| column([score()]).justify_center())
}

fn figure(view: &View, key: &str, points: u64, style: TextStyle) -> Element {
    let (name, figure) = (view.word(key), view.locale.number(points));
    let spoken = named_value(view, &name, &figure);
    // By the count of digits, so that nothing twitches as the score changes.
    let width = 0.6 * style.size * figure.chars().count() as f32;
    let caption = text(name, TextStyle { align: style.align, ..style::CAPTION.figure() });
    let figure = row([text(figure, style).fill()]).width(width.max(LEAST_SCORE_WIDTH)).shrink();
    let figure =
        if style.size > SCORE.size { row([figure]).justify_center() } else { row([figure]).justify_end() };
    column([caption, figure]).min_width(LEAST_SCORE_WIDTH).shrink().role(Role::Label, spoken)
}

fn is_narrow(view: &View) -> bool {
    view.width < 330.0
}

fn title(view: &View) -> Element {
    let size = if view.form == Form::Small || is_narrow(view) { 32.0 } else { 38.0 };
    let style = TextStyle::new(Font::Bold, size, size).ink(Ink::Color(view.theme.title));
    text("2048", style).role(Role::Heading, "2048")
}

/// It takes the title's place, because the header is the one part that every form has.
fn daily_title(view: &View, day: Date) -> Element {
    let size = if is_narrow(view) { 21.0 } else { 26.0 };
    let title = TextStyle::new(Font::Bold, size, 29.0).ink(Ink::Color(view.theme.title));
    let detail = TextStyle::new(Font::Bold, 12.0, 14.0);
    let mut details = vec![text(view.locale.day_and_month(day), detail.ink(Ink::Accent))];
    let date = view.locale.date(day);
    let spoken = if view.desk.game().standing().is_ranked() {
        message!("daily-of", date = date)
    } else {
        details.push(text(view.word("daily-unranked"), detail.muted()));
        message!("daily-unranked-of", date = date)
    };
    column([text(view.word("daily-title"), title), row(details).gap(space::SNUG)])
        .role(Role::Heading, view.say(spoken))
}
