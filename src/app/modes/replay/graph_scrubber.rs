//! What makes either review's graph a scrubber: a cursor to drag, and a dot on each error.

use super::seek_to;
use crate::app::ui::{Painter, Plot, Role, Slider};
use crate::app::widgets::verdict_color;
use crate::coach::Judgement;
use crate::geometry::{Point, Rect};

pub struct GraphScrubber<'a> {
    pub title: &'a str,
    /// How many moves into the game the board stands, and how many there are.
    pub at: usize,
    pub moves: usize,
    /// All that takes the pointer. It may reach past the plot, over the axes' figures.
    pub area: Rect,
}

impl GraphScrubber<'_> {
    pub fn paint_over(&self, plot: &Plot, errors: impl Iterator<Item = Judgement>, painter: &mut Painter) {
        let rect = plot.rect();
        let slider =
            Slider { value: self.at, most: self.moves, set: seek_to, left: rect.x, right: rect.right() };
        let key = painter.describe(Role::Slider(slider), self.title, self.area);
        let cursor = Rect::around(Point::new(slider.x(), rect.center().y), 1.5, rect.height);
        let opacity = if painter.is_hovered(key) { 0.9 } else { 0.55 };
        painter.fill(cursor, 0.0, painter.inks().text.faded(opacity));
        for error in errors {
            let center = plot.at((error.number - 1) as f32 / self.moves as f32);
            painter.dot(center, 5.5, painter.theme.bubble);
            painter.dot(center, 4.0, verdict_color(painter.theme, error.verdict));
        }
    }
}
