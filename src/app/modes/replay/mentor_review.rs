//! The mentor's review: the graph, the key moments with their reasons, and what to work on.

use std::rc::Rc;

use super::{Replay, ReplayCommand, chance_graph};
use crate::app::frame::Form;
use crate::app::ui::style::{self, FOOTNOTE, ICON, Ink, SMALL_CONTROL, space};
use crate::app::ui::{Element, Icon, Look, Role, Surface, column, dot, icon, label, row, text};
use crate::app::view::View;
use crate::app::widgets::board::Mark;
use crate::app::widgets::tile::small_board;
use crate::app::widgets::{caption, named_value, percent, verdict_color};
use crate::coach::mentor::turning_points;
use crate::coach::{JudgedMove, Moment, Reason, Report, Verdict, reasons};
use crate::color::Color;
use crate::game::{Board, Direction, slide_board};
use crate::message::{Message, message};
use crate::scene::Font;

/// Under the board, the review is this high while it is made and at every move, so the board stays put.
pub const COMPACT_HEIGHT: f32 = 238.0;

pub struct MentorReview(Rc<Report>);

/// The move that comes next in the replay, if it was an error.
struct Error<'a> {
    judged: &'a JudgedMove,
    board: Board,
    reason: Option<Reason>,
}

impl MentorReview {
    pub fn new(report: Report) -> Self {
        Self(Rc::new(report))
    }

    /// Where the review opens: this many moves in, just before the most telling error.
    pub fn opening(&self) -> Option<usize> {
        let is_a_moment = |index: &usize| self.0.moments.iter().any(|moment| moment.index == *index);
        turning_points(&self.0.moves).into_iter().find(is_a_moment)
    }

    /// The positions of the key moments, as the number of moves made before each.
    pub fn moments(&self) -> impl Iterator<Item = usize> {
        self.0.moments.iter().map(|moment| moment.index)
    }

    /// For the screen reader, when the review is ready.
    pub fn spoken(&self) -> Vec<Message> {
        let report = &self.0;
        let mut spoken = vec![message!(
            "review-spoken",
            percent = percent(report.accuracy),
            moments = report.moments.len()
        )];
        spoken.extend(report.habits.first().map(|habit| habit.text.clone()));
        spoken.extend(report.praise.as_ref().map(|praise| praise.text.clone()));
        spoken
    }

    pub fn marks(&self, view: &View, replay: &Replay) -> Vec<Mark> {
        let Some(Error { judged, reason, .. }) = self.error(replay) else { return Vec::new() };
        let (judgement, cells) = (judged.judgement, reason.map(|reason| reason.cells).unwrap_or_default());
        let color = verdict_color(view.theme, judgement.verdict);
        let rings = cells.into_iter().map(|cell| Mark::Ring(cell, color));
        rings.chain([Mark::Played(judgement.played, color), Mark::Advised(judgement.best)]).collect()
    }

    pub fn view(&self, view: &View, replay: &Replay) -> Element {
        let at = replay.history.game().moves();
        let graph = chance_graph::view(view, &self.0, at, replay.is_lost).fill();
        let graph = column([self.heading(view, at), graph]).gap(space::HAIR);
        // The two small boards take most of a narrow column's width, so there they are smaller.
        let board_side = match view.form {
            Form::Wide if view.width >= 340.0 => 92.0,
            Form::Wide | Form::Tall => 84.0,
            Form::Small => 77.0,
        };
        let detail = match self.error(replay) {
            Some(error) => error.view(view, board_side),
            None => self.lesson(view),
        };
        let detail = detail.min_height(board_side + 18.0);
        if view.form != Form::Wide {
            let (graph, chips) = (graph.height(82.0), self.chips(view, replay));
            // The small form scrolls, and the words matter more than the graph.
            let parts =
                if view.form == Form::Small { [chips, detail, graph] } else { [graph, chips, detail] };
            return column(parts)
                .gap(space::SNUG)
                .padding(space::CLOSE, 7.0)
                .min_height(COMPACT_HEIGHT)
                .on(Surface::Box);
        }
        let boxed =
            |content: Element| column([content]).padding(space::MEDIUM, space::CLOSE).on(Surface::Box);
        column([boxed(graph.height(112.0)), boxed(detail), self.list(view, replay)]).gap(space::SMALL)
    }

    fn error(&self, replay: &Replay) -> Option<Error<'_>> {
        let (at, board) = (replay.history.game().moves(), *replay.history.game().board());
        let judged = self.0.moves.get(at).filter(|judged| judged.judgement.verdict > Verdict::Good)?;
        let reason = match self.0.moments.iter().find(|moment| moment.index == at) {
            Some(moment) => moment.reason.clone(),
            None => reasons::against(&board, judged.judgement.played, judged.judgement.best),
        };
        Some(Error { judged, board, reason })
    }

    fn heading(&self, view: &View, at: usize) -> Element {
        let accuracy = view.say(message!("review-accuracy", percent = percent(self.0.accuracy)));
        let accuracy =
            text(accuracy.as_str(), FOOTNOTE.font(Font::Bold).ink(Ink::Normal)).role(Role::Heading, accuracy);
        row([text(chance_graph::title(view, &self.0, at), FOOTNOTE).fill(), accuracy]).gap(space::SMALL)
    }

    /// The habit to work on, and a thing done well.
    fn lesson(&self, view: &View) -> Element {
        let point = |picture: Icon, words: Vec<Element>| {
            row([icon(picture, ICON, Ink::Accent), column(words).gap(space::HAIR).fill()]).gap(space::SMALL)
        };
        let say = |message: &Message| label(view.locale.say(message), style::SMALL);
        let mut points = Vec::new();
        match self.0.habits.first() {
            Some(habit) => {
                let title = view.say(message!("review-work-on", habit = habit.title.clone()));
                points.push(point(
                    Icon::Target,
                    vec![label(title, style::SMALL.font(Font::Bold)), say(&habit.text)],
                ));
            }
            None if self.0.moments.is_empty() => {
                points.push(point(Icon::Target, vec![say(&message!("review-flawless"))]))
            }
            None => points.push(point(Icon::Target, vec![say(&message!("review-no-habit"))])),
        }
        points.extend(self.0.praise.as_ref().map(|praise| point(Icon::ThumbsUp, vec![say(&praise.text)])));
        column(points).gap(space::SMALL).justify_center()
    }

    /// It shows the lesson: at the move that was done well, or else at the game's end.
    fn lesson_control(&self, face: Element, look: Look, view: &View, replay: &Replay) -> Element {
        let is_sound =
            |at: &usize| self.0.moves.get(*at).is_none_or(|judged| judged.judgement.verdict <= Verdict::Good);
        let praised = self.0.praise.as_ref().and_then(|praise| praise.number?.checked_sub(1));
        let at = praised.filter(is_sound).unwrap_or(self.0.moves.len());
        let role = Role::Radio { is_chosen: is_sound(&replay.history.game().moves()) };
        face.control(look, role, view.word("review-lesson"), ReplayCommand::Seek(at))
    }

    fn moment_control(
        &self,
        face: Element,
        look: Look,
        view: &View,
        replay: &Replay,
        moment: &Moment,
    ) -> Element {
        let judged = &self.0.moves[moment.index];
        let role = Role::Radio { is_chosen: replay.history.game().moves() == moment.index };
        let name = format!("{}. {}", move_and_verdict(view, judged), self.moment_title(view, moment));
        face.control(look, role, name, ReplayCommand::Seek(moment.index))
    }

    fn moment_title(&self, view: &View, moment: &Moment) -> String {
        let better =
            || message!("review-better", best = message!(self.0.moves[moment.index].judgement.best.name()));
        view.say(moment.reason.as_ref().map_or_else(better, |reason| reason.title.clone()))
    }

    fn chips(&self, view: &View, replay: &Replay) -> Element {
        let chip = |parts: [Element; 2]| {
            row(parts).gap(5.0).align_center().justify_center().padding(space::TINY, 0.0)
        };
        let style = style::SMALL.font(Font::Medium);
        let moment_chip = |moment: &Moment| {
            let judgement = self.0.moves[moment.index].judgement;
            let number = text(view.locale.number(judgement.number as u64), style.figure()).shrink();
            let face = chip([dot(verdict_color(view.theme, judgement.verdict)), number]).fill();
            self.moment_control(face, Look::Plain, view, replay, moment)
        };
        let lesson = chip([icon(Icon::Target, 14.0, Ink::Normal), text(view.word("review-lesson"), style)]);
        let lesson = self.lesson_control(lesson.padding(space::SMALL, 0.0), Look::Plain, view, replay);
        row(self.0.moments.iter().map(moment_chip).chain([lesson])).gap(5.0).height(SMALL_CONTROL - 2.0)
    }

    fn list(&self, view: &View, replay: &Replay) -> Element {
        let line =
            |parts: Vec<Element>| row(parts).gap(space::SMALL).align_center().padding(space::SMALL, 4.5);
        let mut rows = Vec::new();
        if !self.0.moments.is_empty() {
            rows.push(line(vec![caption(&view.word("review-moments")).fill()]));
        }
        for moment in &self.0.moments {
            let judged = &self.0.moves[moment.index];
            let mut parts = vec![
                dot(verdict_color(view.theme, judged.judgement.verdict)),
                text(view.locale.number(judged.judgement.number as u64), FOOTNOTE).min_width(30.0),
                text(self.moment_title(view, moment), style::SMALL).fill(),
            ];
            let lost = chance_lost(judged).map(percent).filter(|&points| points > 0);
            parts.extend(lost.map(|points| {
                text(format!("−{}", view.say(message!("percent", percent = points))), FOOTNOTE)
            }));
            rows.push(self.moment_control(line(parts), Look::Flat, view, replay, moment));
        }
        let lesson = match self.0.habits.first() {
            Some(habit) => view.say(message!("review-work-on", habit = habit.title.clone())),
            None => view.word("review-lesson"),
        };
        let lesson = line(vec![
            icon(Icon::Target, ICON, Ink::Accent),
            text(lesson, style::SMALL.font(Font::Medium)).fill(),
        ]);
        rows.push(self.lesson_control(lesson, Look::Flat, view, replay));
        column(rows).padding(space::TINY, space::SNUG).on(Surface::Box)
    }
}

impl Error<'_> {
    /// The two outcomes side by side, and the reason.
    fn view(&self, view: &View, board_side: f32) -> Element {
        let judgement = self.judged.judgement;
        let color = verdict_color(view.theme, judgement.verdict);
        let outcome = |key: &'static str, direction: Direction, ringed: Option<Color>| {
            let slid = slide_board(&self.board, direction, drop).map_or(self.board, |(slid, _)| slid);
            let cells = self.reason.iter().flat_map(|reason| &reason.cells_after);
            let rings = cells.filter_map(|&cell| Some((cell, ringed?))).collect();
            let name = view.say(message!(key, direction = message!(direction.name())));
            let ink = if ringed.is_some() { Ink::Normal } else { Ink::Accent };
            let caption = text(name.as_str(), style::TINY.ink(ink).centered());
            let spoken = named_value(view, &name, &slid.to_string().replace('/', "; "));
            column([small_board(slid, board_side, rings), caption])
                .gap(space::TINY)
                .width(board_side)
                .role(Role::Picture, spoken)
        };
        let boards = row([
            outcome("review-yours", judgement.played, Some(color)),
            outcome("review-instead", judgement.best, None),
        ]);

        let unexplained = || message!("review-unexplained", best = message!(judgement.best.name()));
        let reason = view.say(self.reason.as_ref().map_or_else(unexplained, |reason| reason.text.clone()));
        let words =
            column([label(move_and_verdict(view, self.judged), FOOTNOTE), label(reason, style::SMALL)]);
        let (boards, words) = (boards.gap(space::SNUG), words.gap(space::HAIR));
        if view.form == Form::Small {
            // The two do not fit side by side.
            return column([words, boards.justify_center()]).gap(space::SMALL);
        }
        // With too little room beside the boards, the words go under them.
        row([boards, words.width(116.0).grow()]).gap(space::CLOSE).wrapping()
    }
}

fn move_and_verdict(view: &View, judged: &JudgedMove) -> String {
    let verdict = view.word(&format!("verdict-{}", judged.judgement.verdict.name()));
    view.say(message!("review-move-verdict", number = judged.judgement.number, verdict = verdict))
}

fn chance_lost(judged: &JudgedMove) -> Option<f64> {
    Some(f64::from(judged.chance? - judged.chance_played?))
}
