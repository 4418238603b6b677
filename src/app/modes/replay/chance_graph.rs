//! The review's graph: the chance of the next goal over the game. It is also the scrubber.

use std::rc::Rc;

use super::graph_scrubber::GraphScrubber;
use crate::app::ui::style::{TINY, space};
use crate::app::ui::{Command, Element, Painter, Plot, Widget};
use crate::app::view::View;
use crate::app::widgets::tile::axis_name;
use crate::coach::{JudgedMove, Report};
use crate::geometry::Rect;
use crate::message::message;

/// The room for the axis's figures, at the left.
const AXIS_WIDTH: f32 = 34.0;

pub struct ChanceGraph {
    report: Rc<Report>,
    /// How many moves into the game the board stands.
    at: usize,
    is_lost: bool,
    title: String,
    /// From the top down. Empty where the mentor has no figure, and the graph shows only a trend.
    axis: Vec<String>,
}

/// Whose chance of what, for the goal that stood after `at` moves.
pub fn title(view: &View, report: &Report, at: usize) -> String {
    let judged = report.moves.get(at).or(report.moves.last());
    match judged.and_then(|judged| judged.goal).filter(|_| has_chances(report)) {
        Some(goal) => view.say(message!("review-chance", goal = goal.value().to_string())),
        None => view.word("review-room"),
    }
}

pub fn view(view: &View, report: &Rc<Report>, at: usize, is_lost: bool) -> Element {
    let mut axis = Vec::new();
    if has_chances(report) {
        axis.extend([100_u64, 50, 0].map(|percent| view.say(message!("percent", percent = percent))));
    }
    Element::widget(ChanceGraph { report: report.clone(), at, is_lost, title: title(view, report, at), axis })
}

fn has_chances(report: &Report) -> bool {
    report.moves.first().is_some_and(|judged| judged.chance.is_some())
}

impl Widget<Command> for ChanceGraph {
    fn paint(&self, whole: Rect, painter: &mut Painter) {
        let left = whole.x + if self.axis.is_empty() { 0.0 } else { AXIS_WIDTH };
        let bottom = whole.bottom() - TINY.line_height - space::HAIR;
        let rect = Rect::from_edges(left, whole.y + space::SNUG, whole.right(), bottom);
        let moves = &self.report.moves;
        let plot = self.plot(rect);
        self.paint_axis(rect, painter);
        painter.line_chart(&plot);
        self.paint_milestones(rect, painter);

        let scrubber = GraphScrubber { title: &self.title, at: self.at, moves: moves.len(), area: whole };
        let errors = self.report.moments.iter().map(|moment| moves[moment.index].judgement);
        scrubber.paint_over(&plot, errors, painter);
    }
}

impl ChanceGraph {
    fn plot(&self, rect: Rect) -> Plot {
        let moves = &self.report.moves;
        let ending = if self.is_lost { None } else { moves.last() };
        let height = |judged: &JudgedMove| match self.axis.is_empty() {
            true => judged.judgement.outlook,
            false => judged.chance.unwrap_or(0.0).into(),
        };
        let plot = Plot::new(rect, moves.len() + 1, |index| moves.get(index).or(ending).map_or(0.0, height));
        if self.axis.is_empty() { plot } else { plot.up_to(1.0) }
    }

    fn paint_axis(&self, rect: Rect, painter: &mut Painter) {
        for (step, figure) in self.axis.iter().enumerate() {
            let y = rect.y + rect.height * step as f32 / (self.axis.len() - 1) as f32;
            painter.fill(Rect::new(rect.x, y - 0.5, rect.width, 1.0), 0.0, painter.inks().text.faded(0.12));
            let place = Rect::new(rect.x - AXIS_WIDTH, y, AXIS_WIDTH - space::TINY, 0.0);
            painter.text(place, figure, TINY.right().figure());
        }
    }

    /// The largest tiles get their labels first, and one that would crowd them goes without.
    fn paint_milestones(&self, rect: Rect, painter: &mut Painter) {
        const LABEL_WIDTH: f32 = 32.0;
        let mut free_until = f32::INFINITY;
        for &(moves, tile) in self.report.milestones.iter().rev() {
            let x = rect.x + rect.width * moves as f32 / self.report.moves.len() as f32;
            painter.fill(
                Rect::new(x - 1.0, rect.bottom() - 3.0, 2.0, 6.0),
                1.0,
                painter.theme.tile(tile).fill,
            );
            let left = (x - LABEL_WIDTH / 2.0).min(rect.right() - LABEL_WIDTH).max(rect.x);
            if left + LABEL_WIDTH <= free_until {
                let place = Rect::new(left, rect.bottom() + space::TINY, LABEL_WIDTH, TINY.line_height);
                painter.text(place, &axis_name(tile), TINY.centered().figure());
                free_until = left;
            }
        }
    }
}
