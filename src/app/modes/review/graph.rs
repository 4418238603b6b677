//! The review's graph: how safe the board was after each move. It is also the scrubber.

use std::rc::Rc;

use super::{ReviewCommand, Step};
use crate::app::ui::style::{TINY, space};
use crate::app::ui::{Command, Painter, Plot, Role, Slider, Widget};
use crate::app::widgets::tile::axis_name;
use crate::app::widgets::verdict_color;
use crate::coach::Review;
use crate::geometry::{Point, Rect};

pub struct SafetyGraph {
    pub review: Rc<Review>,
    /// How many moves into the game the board stands.
    pub at: usize,
    pub title: String,
}

impl Widget<Command> for SafetyGraph {
    fn paint(&self, whole: Rect, painter: &mut Painter) {
        // A low graph has its labels over its own foot.
        let has_axis = whole.height >= 56.0;
        let bottom = whole.bottom() - if has_axis { TINY.line_height + space::HAIR } else { 0.0 };
        let rect = Rect::from_edges(whole.x, whole.y + space::HAIR, whole.right(), bottom);
        let moves = self.review.moves();
        let plot = Plot::new(rect, moves.len() + 1, |made| self.safety_after(made).into());
        painter.line_chart(&plot);
        self.paint_milestones(rect, whole.bottom() - if has_axis { 12.0 } else { 17.0 }, painter);

        let set = |moves| ReviewCommand::Step(Step::To(moves)).into();
        let slider = Slider { value: self.at, most: moves.len(), set, left: rect.x, right: rect.right() };
        let key = painter.describe(Role::Slider(slider), self.title.as_str(), whole);
        let cursor = Rect::around(Point::new(slider.x(), rect.center().y), 1.5, rect.height);
        let opacity = if painter.is_hovered(key) { 0.9 } else { 0.55 };
        painter.fill(cursor, 0.0, painter.inks().text.faded(opacity));
        for error in self.review.worst() {
            let center = plot.at(error.number as f32 / moves.len() as f32);
            let is_shown = error.number == self.at + 1;
            let (radius, rim) =
                if is_shown { (5.0, painter.inks().text) } else { (3.5, painter.theme.bubble) };
            painter.dot(center, radius + 1.5, rim);
            painter.dot(center, radius, verdict_color(painter.theme, error.verdict));
        }
    }
}

impl SafetyGraph {
    fn safety_after(&self, made: usize) -> f32 {
        let moves = self.review.moves();
        match made {
            0 => moves.first().map_or(0.0, |first| first.best_safety),
            _ if made == moves.len() && self.review.lost_at.is_some() => 0.0,
            _ => moves[made - 1].safety,
        }
    }

    /// The largest tiles get their labels first, and one that would crowd them goes without.
    fn paint_milestones(&self, rect: Rect, labels_top: f32, painter: &mut Painter) {
        const LABEL_WIDTH: f32 = 32.0;
        let mut free_until = f32::INFINITY;
        for &(moves, tile) in self.review.milestones.iter().rev() {
            let x = rect.x + rect.width * moves as f32 / self.review.moves().len() as f32;
            painter.fill(
                Rect::new(x - 1.0, rect.bottom() - 3.0, 2.0, 6.0),
                1.0,
                painter.theme.tile(tile).fill,
            );
            let left = (x - LABEL_WIDTH / 2.0).min(rect.right() - LABEL_WIDTH).max(rect.x);
            if left + LABEL_WIDTH <= free_until {
                let place = Rect::new(left, labels_top, LABEL_WIDTH, TINY.line_height);
                painter.text(place, &axis_name(tile), TINY.centered().figure());
                free_until = left;
            }
        }
    }
}
