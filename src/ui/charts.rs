//! Bars, sliders and graphs, made of the same quads as everything else.

use super::style::{self, Ink, space};
use super::{Command, Element, Painter, Role, Slider, canvas, column, row, text};
use crate::color::Color;
use crate::easing::lerp;
use crate::geometry::{Point, Rect};

const BAR_HEIGHT: f32 = 8.0;

pub fn dot<C: Command>(color: Color) -> Element<C> {
    const SIDE: f32 = 8.0;
    canvas(move |rect, painter| painter.dot(rect.center(), SIDE / 2.0, color)).square(SIDE)
}

/// A track, filled `share` of the way.
pub fn bar<C: Command>(share: f32, ink: Ink) -> Element<C> {
    canvas(move |rect, painter| painter.bar(rect, share, painter.color(ink))).height(BAR_HEIGHT)
}

/// A knob to drag along a track, from 0 to `most`.
pub fn scrubber<C: Command>(name: String, value: usize, most: usize, set: fn(usize) -> C) -> Element<C> {
    const KNOB: f32 = 8.0;
    let paint = move |rect: Rect, painter: &mut Painter<C>| {
        let track = rect.centered(rect.width - 2.0 * KNOB, 6.0);
        let slider = Slider { value, most, set, left: track.x, right: track.right() };
        let key = painter.describe(Role::Slider(slider), name.as_str(), rect);
        painter.bar(track, slider.share(), painter.theme.accent);
        let radius = if painter.is_hovered(key) { KNOB } else { KNOB - 1.0 };
        painter.dot(Point::new(slider.x(), rect.center().y), radius, painter.inks().text);
    };
    canvas(paint).height(22.0)
}

/// One upright bar of a [`column_chart`].
pub struct Bar {
    pub name: String,
    pub count: usize,
    pub count_text: String,
    pub color: Color,
}

/// Upright bars, each with its name below and its count above.
pub fn column_chart<C: Command>(bars: Vec<Bar>) -> Element<C> {
    const WIDEST_BAR: f32 = 58.0;
    let most = bars.iter().map(|bar| bar.count).max().unwrap_or(0).max(1);
    let upright = |bar: Bar| {
        let figure = style::TINY.centered().figure();
        let paint = move |rect: Rect, painter: &mut Painter<C>| {
            let height = ((rect.height - figure.line_height) * bar.count as f32 / most as f32).max(2.0);
            let body = Rect::from_edges(rect.x, rect.bottom() - height, rect.right(), rect.bottom());
            painter.outlined(body, 3.0, bar.color, painter.inks().text.faded(0.14), 1.0);
            let above = Rect::from_edges(body.x, body.y - figure.line_height, body.right(), body.y - 2.0);
            painter.text(above, &bar.count_text, figure.ink(Ink::Normal));
        };
        column([canvas(paint).fill(), text(bar.name, figure)]).gap(space::HAIR).width(WIDEST_BAR).shrink()
    };
    row(bars.into_iter().map(upright)).gap(space::SNUG).justify_center()
}

/// A series fitted to a rectangle, with 0 along its bottom and 1 along its top.
pub struct Plot {
    rect: Rect,
    /// A long series is averaged down to a point every few pixels.
    values: Vec<f64>,
}

impl Plot {
    pub fn new(rect: Rect, length: usize, value: impl Fn(usize) -> f64) -> Self {
        /// Enough to steady a point, and few enough that a huge series costs no more to draw.
        const MOST_AVERAGED: usize = 64;
        let points = length.min((rect.width / 2.5) as usize);
        let mean = |point: usize| {
            // The line ends where the series does.
            if point + 1 == points {
                return value(length - 1);
            }
            let span = point * length / points..(point + 1) * length / points;
            let samples = span.clone().step_by(span.len().div_ceil(MOST_AVERAGED));
            samples.clone().map(&value).sum::<f64>() / samples.len() as f64
        };
        Self { rect, values: (0..points).map(mean).collect() }
    }

    /// The point on the line at `share` of the way along it.
    pub fn at(&self, share: f32) -> Point {
        let share = share.clamp(0.0, 1.0);
        let last = self.values.len().saturating_sub(1);
        let place = share * last as f32;
        let height_of = |index: usize| self.values.get(index.min(last)).map_or(0.0, |&value| value as f32);
        let height = lerp(height_of(place as usize), height_of(place as usize + 1), place.fract());
        Point::new(self.rect.x + self.rect.width * share, self.rect.bottom() - self.rect.height * height)
    }
}

impl<C: Command> Painter<'_, C> {
    /// The line, with the area under it shaded.
    pub fn line_chart(&mut self, plot: &Plot) {
        let (rect, color) = (plot.rect, self.theme.accent);
        // Strips so narrow that the line hides the steps along their tops.
        let strips = (rect.width / 1.25) as usize;
        for (index, strip) in rect.columns(strips, 0.0).enumerate() {
            let top = plot.at((index as f32 + 0.5) / strips as f32).y;
            self.fill(Rect::from_edges(strip.x, top, strip.right(), strip.bottom()), 0.0, color.faded(0.16));
        }
        let segments = plot.values.len().max(2) - 1;
        let point = |index: usize| plot.at(index as f32 / segments as f32);
        for index in 0..segments {
            self.line(point(index), point(index + 1), 1.6, color);
        }
    }

    fn bar(&mut self, track: Rect, share: f32, color: Color) {
        let radius = track.height / 2.0;
        self.outlined(track, radius, self.theme.track(), self.theme.outline.faded(0.5), 1.0);
        if share > 0.0 {
            let width = (track.width * share.min(1.0)).max(track.height);
            self.fill(Rect::new(track.x, track.y, width, track.height), radius, color);
        }
    }
}
