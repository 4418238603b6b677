//! A month of daily games. A day that was played is a tile: the best one of its game, with its medal.

use jiff::ToSpan;
use jiff::civil::Date;

use super::{DailyCommand, award_of, outcome};
use crate::app::ui::style::{self, Ink, SMALL_CONTROL, space};
use crate::app::ui::{Element, Icon, Look, Painter, Role, canvas, column, row, spacer, text};
use crate::app::view::View;
use crate::app::widgets::tile::{paint_small_face, paint_small_numeral};
use crate::app::widgets::{medal, named_value};
use crate::game::Tile;
use crate::geometry::{Point, Rect};
use crate::library::daily::Results;
use crate::message::message;
use crate::scene::Font;

const MEDAL_SIDE: f32 = 14.0;
const WEEK: usize = 7;
const LEAST_DAY_HEIGHT: f32 = 26.0;
/// Around a tile, for the outline of the picked day.
const TILE_MARGIN: f32 = 3.0;
/// A lower tile has room for the day's number only.
const HEIGHT_FOR_TWO_LINES: f32 = 28.0;

/// `month` is its first day.
pub fn view(view: &View, results: &Results, month: Date, picked: Date) -> Element {
    let first_weekday = view.context.preferences().first_weekday();
    let names = view.word("weekdays");
    let names = names.split(' ').cycle().skip(first_weekday.to_monday_zero_offset() as usize).take(WEEK);
    let names = row(names.map(|name| text(name, style::TINY.centered()).fill()));

    let mut places: Vec<Element> = (0..month.weekday().since(first_weekday)).map(|_| spacer()).collect();
    for day in month.series(1.day()).take(month.days_in_month() as usize) {
        places.push(day_button(view, results, day, day == picked));
    }
    places.resize_with(places.len().next_multiple_of(WEEK), spacer);
    let mut weeks = Vec::new();
    while !places.is_empty() {
        weeks.push(row(places.drain(..WEEK)).gap(space::HAIR).min_height(LEAST_DAY_HEIGHT).fill());
    }
    let title = view.say(view.locale.month(month));
    let rows = [heading(view, results, month, &title), names.gap(space::HAIR)].into_iter().chain(weeks);
    column(rows).gap(space::HAIR).role(Role::Group, view.word("daily-calendar"))
}

/// The month that is `by` months later. The first year is the last stop, as earlier ones have no seed.
pub fn turned(month: Date, by: i8) -> Date {
    month.checked_add(by.months()).ok().filter(|turned| turned.year() > 0).unwrap_or(month)
}

fn heading(view: &View, results: &Results, month: Date, title: &str) -> Element {
    let today = view.context.now().date.date();
    let last_day = results.last_day().map_or(today, |last| last.max(today));
    let turn = |by: i8, picture: Icon, key: &str, is_enabled: bool| {
        let button = view.button(DailyCommand::TurnMonths(by), picture, key).icon_only().flat();
        button.enabled(is_enabled).element().height(SMALL_CONTROL)
    };
    let parts = [
        turn(-1, Icon::ChevronLeft, "daily-earlier-month", true),
        text(title, style::STRONG.centered()).role(Role::Heading, title).fill(),
        turn(1, Icon::ChevronRight, "daily-later-month", month.last_of_month() < last_day),
    ];
    row(parts).align_center()
}

fn day_button(view: &View, results: &Results, day: Date, is_picked: bool) -> Element {
    let (today, result) = (view.context.now().date.date(), results.on(day));
    let (number, tile) = (day.day().to_string(), result.map(|result| result.tile));
    let is_in_reach = day <= today || result.is_some();
    let style = match is_in_reach {
        true if day == today => style::SMALL.font(Font::Bold).ink(Ink::Accent),
        true => style::SMALL,
        false => style::SMALL.ink(Ink::Disabled),
    };
    let award = result.and_then(|result| award_of(view, day, result));
    let face = canvas(move |rect, painter| {
        let Some(tile) = tile else { return painter.text(rect, &number, style.centered()) };
        paint_result(painter, rect.inset(TILE_MARGIN, TILE_MARGIN), &number, tile);
        if let Some(award) = award {
            let corner = Point::new(rect.right() - MEDAL_SIDE / 2.0 - 1.0, rect.y + MEDAL_SIDE / 2.0 + 1.0);
            medal::paint(painter, Rect::around(corner, MEDAL_SIDE, MEDAL_SIDE), award);
        }
    });
    if !is_in_reach {
        return face.fill();
    }
    let mut spoken = outcome(view, day, result);
    if let Some(tile) = tile {
        spoken = view.say(message!("daily-made", tile = tile.value().to_string(), outcome = spoken));
    }
    let name = named_value(view, &view.locale.date(day), &spoken);
    row([face.fill()]).fill().control(
        Look::Flat,
        Role::Radio { is_chosen: is_picked },
        name,
        DailyCommand::Pick(day),
    )
}

fn paint_result(painter: &mut Painter, rect: Rect, number: &str, tile: Tile) {
    const NUMBER_HEIGHT: f32 = 13.0;
    const NUMERAL_HEIGHT: f32 = 22.0;
    let ink = Ink::Color(painter.theme.tile(tile).text);
    paint_small_face(painter, rect, tile);
    if rect.height < HEIGHT_FOR_TWO_LINES {
        return painter.text(rect, number, style::SMALL.font(Font::Bold).centered().ink(ink));
    }
    // A line's box is higher than its digits, so the two boxes may overlap.
    let both = rect.centered(rect.width, HEIGHT_FOR_TWO_LINES);
    painter.text(
        Rect::new(both.x, both.y + 1.0, both.width, NUMBER_HEIGHT),
        number,
        style::TINY.centered().ink(ink),
    );
    let numeral = Rect::new(both.x, both.y + 9.0, both.width, NUMERAL_HEIGHT);
    paint_small_numeral(painter, numeral.inset(space::HAIR, 0.0), tile, None);
}
