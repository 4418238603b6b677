//! The engine's review: its graph and its worst moves.

use std::rc::Rc;

use super::graph_scrubber::GraphScrubber;
use super::{Replay, ReplayCommand};
use crate::app::frame::Form;
use crate::app::ui::style::{self, FOOTNOTE, Ink, SMALL_CONTROL, TextStyle, space};
use crate::app::ui::{Element, Look, Plot, Role, Surface, canvas, column, dot, label, row, spacer, text};
use crate::app::view::View;
use crate::app::widgets::board::Mark;
use crate::app::widgets::{caption, percent, placeholder, verdict_color};
use crate::coach::{Judgement, Review, Verdict, counts_points};
use crate::message::{Message, message};
use crate::scene::Font;

/// Under the board, it is this high both while it is made and afterwards, so the board stays put.
pub const COMPACT_HEIGHT: f32 = 146.0;

pub struct EngineReview(Rc<Review>);

impl EngineReview {
    pub fn new(review: Review) -> Self {
        Self(Rc::new(review))
    }

    /// Where the review opens: this many moves in, just before the one that cost the most.
    pub fn opening(&self) -> Option<usize> {
        self.0.worst().iter().max_by(|a, b| a.cost().total_cmp(&b.cost())).map(|judged| judged.number - 1)
    }

    pub fn summary(&self) -> Message {
        let percent = percent(self.0.accuracy());
        let (blunders, mistakes) = (self.0.count(Verdict::Blunder), self.0.count(Verdict::Mistake));
        message!("review-summary", percent = percent, blunders = blunders, mistakes = mistakes)
    }

    pub fn marks(&self, view: &View, at: usize) -> Vec<Mark> {
        let arrows = |judged: &Judgement| {
            vec![
                Mark::Played(judged.played, verdict_color(view.theme, judged.verdict)),
                Mark::Advised(judged.best),
            ]
        };
        self.error_at(at).map(arrows).unwrap_or_default()
    }

    pub fn view(&self, view: &View, replay: &Replay) -> Element {
        let at = replay.history.game().moves();
        let summary = view.say(self.summary());
        let summary = caption(&summary).role(Role::Heading, summary.as_str());
        let (graph, current) = (self.graph(view, replay).fill(), self.current_move(view, replay));
        let flawless = || placeholder(view.word("review-flawless"));
        if view.form != Form::Wide {
            let mut chips: Vec<Element> =
                self.0.worst().iter().map(|judged| chip(view, judged, at)).collect();
            match chips.len() {
                0 => chips.push(flawless()),
                count => chips.extend((count..3).map(|_| spacer())),
            }
            let chips = row(chips).gap(space::SNUG).min_height(SMALL_CONTROL);
            return column([summary, graph.min_height(44.0), current, chips])
                .gap(space::SNUG)
                .padding(space::CLOSE, space::SMALL)
                .min_height(COMPACT_HEIGHT)
                .on(Surface::Box);
        }
        let graph = column([caption(&graph_title(view, replay)), graph, current]).gap(9.0);
        let mut moments = vec![row([summary.fill()]).padding(space::SMALL, 5.0)];
        moments.extend(self.0.worst().iter().map(|judged| moment_row(view, judged, at)));
        if self.0.worst().is_empty() {
            moments.push(flawless());
        }
        let graph = graph.padding(space::LARGE, 13.0).height(170.0).on(Surface::Box);
        column([graph, column(moments).padding(space::SMALL, 11.0).on(Surface::Box)]).gap(space::MEDIUM)
    }

    /// The move that comes after `at` moves, if it was an error.
    fn error_at(&self, at: usize) -> Option<&Judgement> {
        self.0.moves().get(at).filter(|judged| judged.verdict > Verdict::Good)
    }

    /// The graph is also the scrubber.
    fn graph(&self, view: &View, replay: &Replay) -> Element {
        let (review, title) = (self.0.clone(), graph_title(view, replay));
        let (at, is_lost) = (replay.history.game().moves(), replay.is_lost);
        canvas(move |rect, painter| {
            let moves = review.moves();
            let ending = if is_lost { None } else { moves.last() };
            let outlook = |index: usize| moves.get(index).or(ending).map_or(0.0, |judged| judged.outlook);
            let plot = Plot::new(rect, moves.len() + 1, outlook);
            painter.line_chart(&plot);
            let scrubber = GraphScrubber { title: &title, at, moves: moves.len(), area: rect };
            scrubber.paint_over(&plot, review.worst().iter().copied(), painter);
        })
    }

    /// The next move if it was an error, and else only the place in the game.
    fn current_move(&self, view: &View, replay: &Replay) -> Element {
        let style = TextStyle::new(Font::Regular, 12.5, 16.0);
        match self.error_at(replay.history.game().moves()) {
            Some(judged) => moment(view, judged, style).role(Role::Label, moment_name(view, judged)),
            None => label(replay.position(view), style.muted()),
        }
    }
}

fn graph_title(view: &View, replay: &Replay) -> String {
    let size = replay.history.game().board().size();
    view.word(if counts_points(size) { "review-outlook" } else { "review-room" })
}

fn moment(view: &View, judged: &Judgement, style: TextStyle) -> Element {
    let [played, better] = moment_words(view, judged);
    let better = text(better, FOOTNOTE.ink(Ink::Accent).right()).shrink();
    row([dot(verdict_color(view.theme, judged.verdict)), text(played, style).grow(), better])
        .gap(9.0)
        .align_center()
}

fn moment_row(view: &View, judged: &Judgement, at: usize) -> Element {
    let line = moment(view, judged, style::BODY.ink(Ink::Color(view.theme.on_window.text)));
    as_control(line.padding(space::SMALL, 0.0).min_height(31.0), Look::Flat, view, judged, at)
}

fn chip(view: &View, judged: &Judgement, at: usize) -> Element {
    let number = text(view.locale.number(judged.number as u64), style::SMALL.font(Font::Medium).figure());
    let face = row([dot(verdict_color(view.theme, judged.verdict)), number.shrink()]).gap(5.0);
    as_control(face.align_center().justify_center().fill(), Look::Plain, view, judged, at)
}

fn as_control(face: Element, look: Look, view: &View, judged: &Judgement, at: usize) -> Element {
    let role = Role::Radio { is_chosen: at + 1 == judged.number };
    face.control(look, role, moment_name(view, judged), ReplayCommand::Seek(judged.number - 1))
}

fn moment_words(view: &View, judged: &Judgement) -> [String; 2] {
    let played = message!("review-move", number = judged.number, played = message!(judged.played.name()));
    [played, message!("review-better", best = message!(judged.best.name()))].map(|words| view.say(words))
}

fn moment_name(view: &View, judged: &Judgement) -> String {
    let [played, better] = moment_words(view, judged);
    format!("{played}. {}. {better}.", view.word(&format!("verdict-{}", judged.verdict.name())))
}
