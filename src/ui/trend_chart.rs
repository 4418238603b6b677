//! A chart with axes: a dot for each value, and a line for their running average.

use super::style::{TINY, space};
use super::{Command, Painter, Widget};
use crate::geometry::{Point, Rect};

/// The least room for the upright axis's figures, so that charts above each other line up.
const LEAST_GUTTER: f32 = 40.0;
const MOST_STEPS: u64 = 4;
const DOT_RADIUS: f32 = 2.5;

pub struct TrendChart {
    /// They are spaced evenly from left to right.
    points: Vec<ChartPoint>,
    /// The upright axis's values and their figures, from the bottom up. There are at least two.
    levels: Vec<(f64, String)>,
}

pub struct ChartPoint {
    pub value: f64,
    pub average: f64,
    pub is_hollow: bool,
    /// What the level axis says under it, if there is room.
    pub name: String,
}

impl TrendChart {
    /// The upright axis takes in the points and the two values of `span`. `figure` writes its values.
    pub fn new(points: Vec<ChartPoint>, span: [f64; 2], figure: impl Fn(u64) -> String) -> Self {
        let values = || points.iter().flat_map(|point| [point.value, point.average]).chain(span);
        let (lowest, highest) = (values().fold(f64::MAX, f64::min), values().fold(0.0, f64::max));
        let levels = round_levels(lowest as u64, highest.ceil() as u64);
        Self { levels: levels.into_iter().map(|level| (level as f64, figure(level))).collect(), points }
    }

    fn place(&self, plot: Rect, index: usize, value: f64) -> Point {
        let (bottom, top) = (self.levels[0].0, self.levels[self.levels.len() - 1].0);
        let along = if self.points.len() > 1 { index as f32 / (self.points.len() - 1) as f32 } else { 0.5 };
        let up = ((value - bottom) / (top - bottom).max(1.0)).clamp(0.0, 1.0) as f32;
        Point::new(plot.x + plot.width * along, plot.bottom() - plot.height * up)
    }

    fn paint_levels<C: Command>(&self, left: f32, plot: Rect, painter: &mut Painter<C>) {
        for (step, (value, figure)) in self.levels.iter().enumerate() {
            let y = self.place(plot, 0, *value).y;
            let ink = painter.inks().text.faded(if step == 0 { 0.35 } else { 0.12 });
            painter.fill(Rect::new(plot.x, y - 0.5, plot.width, 1.0), 0.0, ink);
            painter.text(Rect::from_edges(left, y, plot.x - space::SNUG, y), figure, TINY.right().figure());
        }
    }

    /// The two ends are named first. A name that repeats another, or would crowd it, is left out.
    fn paint_names<C: Command>(&self, plot: Rect, painter: &mut Painter<C>) {
        let Some(last) = self.points.len().checked_sub(1) else { return };
        let mut written: Vec<(&str, Rect)> = Vec::new();
        for index in [last, 0, last / 3, last - last / 3] {
            let (name, x) = (self.points[index].name.as_str(), self.place(plot, index, 0.0).x);
            let width = (painter.fonts.width(name, TINY.font) * TINY.size).min(plot.width);
            let left = (x - width / 2.0).min(plot.right() - width).max(plot.x);
            let place = Rect::new(left, plot.bottom() + space::SNUG, width, TINY.line_height);
            let clashes = |&(other, taken): &(&str, Rect)| {
                other == name || taken.inset(-space::SMALL, 0.0).overlaps(place)
            };
            if name.is_empty() || written.iter().any(clashes) {
                continue;
            }
            painter.fill(Rect::new(x - 0.5, plot.bottom(), 1.0, 4.0), 0.0, painter.inks().text.faded(0.35));
            painter.text(place, name, TINY.centered());
            written.push((name, place));
        }
    }
}

impl<C: Command> Widget<C> for TrendChart {
    fn paint(&self, rect: Rect, painter: &mut Painter<C>) {
        let width_of = |(_, figure): &(f64, String)| painter.fonts.width(figure, TINY.font) * TINY.size;
        let gutter = self.levels.iter().map(width_of).fold(LEAST_GUTTER, f32::max) + space::SNUG;
        let plot = Rect::from_edges(
            rect.x + gutter.min(rect.width / 2.0),
            rect.y + TINY.line_height / 2.0,
            rect.right() - DOT_RADIUS,
            rect.bottom() - TINY.line_height - space::SNUG,
        );
        self.paint_levels(rect.x, plot, painter);
        self.paint_names(plot, painter);
        for (index, point) in self.points.iter().enumerate() {
            painter.chart_dot(self.place(plot, index, point.value), point.is_hollow);
        }
        let on_line = |index: usize| self.place(plot, index, self.points[index].average);
        for index in 1..self.points.len() {
            painter.line(on_line(index - 1), on_line(index), 2.0, painter.theme.accent);
        }
    }
}

impl<C: Command> Painter<'_, C> {
    /// As a [`TrendChart`] draws it, for the chart's legend too.
    pub fn chart_dot(&mut self, center: Point, is_hollow: bool) {
        let ink = self.inks().text.faded(0.6);
        let rect = Rect::around(center, 2.0 * DOT_RADIUS, 2.0 * DOT_RADIUS);
        match is_hollow {
            true => self.outlined(rect.inset(-0.5, -0.5), DOT_RADIUS + 0.5, ink.faded(0.0), ink, 1.0),
            false => self.dot(center, DOT_RADIUS, ink),
        }
    }
}

/// Two to five round values, evenly spaced, that take in `lowest` and `highest`.
fn round_levels(lowest: u64, highest: u64) -> Vec<u64> {
    let highest = highest.max(1);
    let lowest = lowest.min(highest - 1);
    let tens = (0..18).flat_map(|power| [10, 20, 25, 50].map(|step| step * 10_u64.pow(power)));
    let mut steps = [1, 2, 5].into_iter().chain(tens);
    let step = steps.find(|&step| highest.div_ceil(step) - lowest / step <= MOST_STEPS).unwrap_or(highest);
    (lowest / step..=highest.div_ceil(step)).map(|count| count.saturating_mul(step)).collect()
}

#[cfg(test)]
mod tests {
    use super::round_levels;

    #[test]
    fn an_axis_takes_in_its_values_in_a_few_round_steps() {
        assert_eq!(round_levels(0, 32_224), [0, 10_000, 20_000, 30_000, 40_000]);
        assert_eq!(round_levels(41, 93), [40, 60, 80, 100]);
        assert_eq!(round_levels(100, 100), [99, 100]);
        assert_eq!(round_levels(0, 0), [0, 1]);
        assert_eq!(round_levels(0, u64::MAX).last(), Some(&u64::MAX));
    }
}
