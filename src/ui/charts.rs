//! Bars and graphs, made of the same quads as everything else.

use super::{Style, Ui};
use crate::color::Color;
use crate::geometry::{Point, Rect};
use crate::scene::{Font, Shape, Stroke};

/// A series fitted to a rectangle, with zero along its bottom.
pub struct Plot {
    rect: Rect,
    /// Shares of the highest. A long series is averaged down to a point every few pixels.
    heights: Vec<f32>,
    /// The value at the top.
    pub highest: f64,
}

impl Plot {
    pub fn new(rect: Rect, length: usize, value: impl Fn(usize) -> f64) -> Self {
        /// Enough to steady a point, and few enough that a huge game costs no more to draw.
        const MOST_AVERAGED: usize = 64;
        let points = length.min((rect.width / 2.5) as usize);
        let mean = |point: usize| {
            let span = point * length / points..(point + 1) * length / points;
            let samples = span.clone().step_by(span.len().div_ceil(MOST_AVERAGED));
            samples.clone().map(&value).sum::<f64>() / samples.len() as f64
        };
        // The line ends where the series does.
        let means: Vec<f64> = (0..points)
            .map(|point| if point + 1 == points { value(length - 1) } else { mean(point) })
            .collect();
        let highest = means.iter().copied().fold(1.0, f64::max);
        Self { rect, heights: means.iter().map(|mean| (mean / highest) as f32).collect(), highest }
    }

    /// The point on the line at `share` of the way along it.
    pub fn at(&self, share: f32) -> Point {
        let last = self.heights.len().saturating_sub(1);
        let place = share.clamp(0.0, 1.0) * last as f32;
        let height = |index: usize| self.heights.get(index.min(last)).copied().unwrap_or(0.0);
        let height = crate::easing::lerp(height(place as usize), height(place as usize + 1), place.fract());
        Point::new(
            self.rect.x + self.rect.width * share.clamp(0.0, 1.0),
            self.rect.bottom() - self.rect.height * height,
        )
    }
}

impl Ui<'_> {
    /// A track, filled `share` of the way.
    pub fn bar(&mut self, track: Rect, share: f32, color: Color) {
        self.outlined(track, track.height / 2.0, self.theme.board, self.theme.outline.faded(0.5), 1.0);
        if share > 0.0 {
            let width = (track.width * share.min(1.0)).max(track.height);
            self.fill(Rect::new(track.x, track.y, width, track.height), track.height / 2.0, color);
        }
    }

    /// The line, with the area under it shaded.
    pub fn line_chart(&mut self, plot: &Plot) {
        let (rect, color) = (plot.rect, self.theme.accent);
        // Strips so narrow that the line hides the steps along their tops.
        let strips = (rect.width / 1.25) as usize;
        for (index, strip) in rect.columns(strips, 0.0).enumerate() {
            let top = plot.at((index as f32 + 0.5) / strips as f32).y;
            self.fill(Rect::from_edges(strip.x, top, strip.right(), strip.bottom()), 0.0, color.faded(0.16));
        }
        let segments = plot.heights.len().max(2) - 1;
        let point = |index: usize| plot.at(index as f32 / segments as f32);
        for index in 0..segments {
            self.paint(Shape::Stroke(Stroke { from: point(index), to: point(index + 1), width: 1.6, color }));
        }
    }

    /// Upright bars, each with its name below and its count above.
    pub fn column_chart(&mut self, rect: Rect, columns: &[(String, String, usize, Color)]) {
        let most = columns.iter().map(|column| column.2).max().unwrap_or(0).max(1);
        let style = Style::new(Font::Medium, 11.0, self.inks.muted).centered();
        let used = rect.centered(rect.width.min(columns.len() as f32 * 64.0), rect.height);
        for (mut place, (name, count_text, count, color)) in used.columns(columns.len(), 6.0).zip(columns) {
            self.text(place.cut_bottom(13.0, 3.0), name, style);
            let height = ((place.height - 16.0) * *count as f32 / most as f32).max(2.0);
            self.outlined(place.cut_bottom(height, 2.0), 3.0, *color, self.inks.text.faded(0.14), 1.0);
            self.text(place.cut_bottom(13.0, 0.0), count_text, Style { color: self.inks.text, ..style });
        }
    }
}
