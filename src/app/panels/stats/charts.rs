//! The charts of Statistics, each with the words that a screen reader says in its place.

use super::share;
use crate::app::ui::style::{self, Ink, space};
use crate::app::ui::{
    Bar, ChartPoint, Element, Role, TrendChart, canvas, column, column_chart, row, spacer, text,
};
use crate::app::view::View;
use crate::app::widgets::tile::axis_name;
use crate::app::widgets::{caption, named_value, placeholder};
use crate::game::Tile;
use crate::library::{Stats, Trend, TrendPoint};
use crate::message::message;

/// A chart takes up spare room, and scrolls rather than be lower than this.
const LEAST_CHART: f32 = 108.0;
const MOST_BARS: usize = 7;
/// How many points of a line are read out.
const SPOKEN_POINTS: usize = 5;

pub fn accuracy(view: &View, trend: &Trend) -> Element {
    let title = view.word("stats-accuracy");
    let Some(recent) = trend.recent_average() else {
        let words = placeholder(view.word("stats-no-accuracy"));
        return column([caption(&title), words]).gap(space::TINY).role(Role::Group, title).grow();
    };
    // An axis from 0 would flatten the few points by which a player improves, and one that is fitted
    // tightly would make a cliff of them.
    let span = [(recent - 10.0).max(0.0), (recent + 10.0).min(100.0)];
    over_time(view, &title, trend, span, |percent| view.say(message!("percent", percent = percent)))
}

pub fn scores(view: &View, trend: &Trend) -> Element {
    over_time(view, &view.word("stats-scores"), trend, [0.0, 0.0], |score| view.locale.number(score))
}

/// The share of games that made each tile, from the largest that all of them made.
pub fn tiles(view: &View, totals: &Stats) -> Element {
    let (title, reached) = (view.word("stats-tiles"), totals.reached());
    let shown = &reached[reached.len().saturating_sub(MOST_BARS)..];
    let bar = |&(tile, games): &(Tile, usize)| Bar {
        name: axis_name(tile),
        count: games,
        count_text: share(view, games, totals.finished()),
        color: view.theme.tile(tile).fill,
    };
    let in_words = |&(tile, games): &(Tile, usize)| {
        let (tile, share) = (tile.value().to_string(), share(view, games, totals.finished()));
        view.say(message!("stats-tile-spoken", tile = tile, share = share, games = games))
    };
    let spoken: Vec<String> = shown.iter().map(in_words).collect();
    column([caption(&title), column_chart(shown.iter().map(bar).collect()).height(LEAST_CHART).grow()])
        .gap(space::TINY)
        .role(Role::Picture, format!("{title}. {}", spoken.join("; ")))
        .grow()
}

/// `figure` writes a value, and the upright axis takes in `span`.
fn over_time(
    view: &View,
    title: &str,
    trend: &Trend,
    span: [f64; 2],
    figure: impl Fn(u64) -> String,
) -> Element {
    let Some(recent) = trend.recent_average() else { return spacer() };
    let rounded = |value: f64| figure(value.round() as u64);
    let (games, now) = (trend.recent_games, rounded(recent));
    let summary = view.say(match trend.earlier_average {
        Some(before) => {
            message!("stats-recent-and-before", games = games, now = now, before = rounded(before))
        }
        None => message!("stats-recent", games = games, now = now),
    });
    let heading = row([caption(title).grow(), text(summary.as_str(), style::TINY.ink(Ink::Normal)).shrink()]);
    let heading = heading.wrapping();
    if trend.points.len() < 2 {
        let heading = heading.role(Role::Label, format!("{title}. {summary}"));
        return column([heading, placeholder(view.word("stats-one-game"))]).gap(space::TINY).grow();
    }

    let date = |point: &TrendPoint| point.sample.date.map(|date| view.locale.date(date));
    let chart_point = |point: &TrendPoint| ChartPoint {
        value: point.sample.value,
        average: point.running_average,
        is_hollow: point.sample.is_assisted,
        name: date(point).unwrap_or_default(),
    };
    let chart = TrendChart::new(trend.points.iter().map(chart_point).collect(), span, &figure);

    let count = trend.points.len().min(SPOKEN_POINTS);
    let in_words = |step: usize| {
        let point = &trend.points[step * (trend.points.len() - 1) / (count - 1)];
        let average = rounded(point.running_average);
        date(point).map_or(average.clone(), |date| named_value(view, &date, &average))
    };
    let line: Vec<String> = (0..count).map(in_words).collect();
    let line = named_value(view, &view.word("stats-running-average"), &line.join("; "));
    column([heading, Element::widget(chart).height(LEAST_CHART).grow(), legend(view, trend)])
        .gap(space::TINY)
        .role(Role::Picture, format!("{title}. {summary}. {line}"))
        .grow()
}

fn legend(view: &View, trend: &Trend) -> Element {
    let entry = |sign: Element, words: String| row([sign, text(words, style::TINY)]).gap(space::TINY);
    let dot = |is_hollow| canvas(move |rect, painter| painter.chart_dot(rect.center(), is_hollow)).width(6.0);
    let line =
        canvas(|rect, painter| painter.fill(rect.centered(rect.width, 2.0), 1.0, painter.theme.accent));
    let mut entries = vec![entry(dot(false), view.say(message!("stats-dot", games = trend.games_in_point)))];
    if trend.points.iter().any(|point| point.sample.is_assisted) {
        entries.push(entry(dot(true), view.word("stats-assisted")));
    }
    entries.push(entry(line.width(12.0), view.word("stats-running-average")));
    row(entries.into_iter().map(|entry| entry.padding(space::TINY, 0.0))).wrapping().justify_end()
}
