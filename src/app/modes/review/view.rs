//! The review's screen: the graph over the board, and the card and the buttons under it.

use super::card::{self, Commentary};
use super::graph::SafetyGraph;
use super::{Findings, ReviewCommand, Reviewing, Step};
use crate::action::Action;
use crate::app::frame::Form;
use crate::app::screen::ModeView;
use crate::app::ui::style::{self, FOOTNOTE, ICON, Ink, SMALL_CONTROL, space};
use crate::app::ui::{
    Button, ButtonRow, Element, Icon, Look, Role, Surface, bar, column, dot, first_that_fits, icon, label,
    row, spacer, text,
};
use crate::app::view::View;
use crate::app::widgets::board::BoardMark;
use crate::app::widgets::{
    arrow_icon, caption, header, named_value, percent, titled_box, verdict_color, verdict_name,
};
use crate::coach::{LINE_LENGTH, Review, Verdict};
use crate::message::message;
use crate::settings::CoachChoice;

impl Reviewing {
    pub(super) fn parts(&self, view: &View) -> ModeView {
        let mut card = self.card();
        let mut marks = self.marks(view, &card);
        if let Some(hint) = self.hint.shown() {
            (card.sentences, card.praise) = (vec![hint.sentence.clone()], None);
            marks = self.hint.marks(view);
        }
        let card = if self.findings().is_some() {
            card.view(view, self.foot(view))
        } else {
            self.progress(view, card)
        };
        let list =
            self.findings().filter(|_| view.form == Form::Wide).map(|found| self.list(view, &found.review));
        ModeView {
            header: Some(self.header(view)),
            least_board: (view.form == Form::Tall).then_some(0.75),
            marks,
            dock: Some(view.scroll(column([card].into_iter().chain(list)).gap(space::SMALL))),
            toolbar: Some(self.toolbar(view)),
            ..ModeView::default()
        }
    }

    /// The filled arrow is the better move, and the outlined one is the player's.
    fn marks(&self, view: &View, card: &Commentary) -> Vec<BoardMark> {
        let Some(error) = self.judgement().filter(|judged| judged.verdict > Verdict::Good) else {
            return Vec::new();
        };
        let color = verdict_color(view.theme, error.verdict);
        let rings = card.cells.iter().map(|&cell| BoardMark::Ring(cell, color));
        rings.chain([BoardMark::Played(error.played, color), BoardMark::Advised(error.best)]).collect()
    }

    /// The graph has a box under the title where there is room, and the title's place otherwise.
    fn header(&self, view: &View) -> Element {
        let (name, accuracy) = (view.word("review"), self.accuracy(view));
        if view.form == Form::Wide || view.frame.has_band() {
            let graph = self.graph(view).padding(space::MEDIUM, space::TINY).on(Surface::Box);
            let graph =
                if view.form == Form::Wide { graph.height(0.24 * view.frame.column.height) } else { graph };
            return header::with_way_back(view, &name, Some(row(accuracy)), Some(graph));
        }
        let parts = [header::back_button(view).element(), self.graph(view).height(62.0).fill()];
        row(parts.into_iter().chain(accuracy)).gap(space::MEDIUM).align_center().role(Role::Group, name)
    }

    /// It has its place before the coach has a figure for it, so that nothing jumps.
    fn accuracy(&self, view: &View) -> Option<Element> {
        let share = self.findings().map(|findings| findings.review.measured_accuracy);
        let figure = match share {
            Some(share) => view.say(message!("percent", percent = percent(share?))),
            None => "–".into(),
        };
        let name = view.word("stats-accuracy");
        let spoken = named_value(view, &name, &figure);
        Some(
            column([text(name, style::CAPTION.right()), text(figure, style::HEADING.right().figure())])
                .role(Role::Label, spoken),
        )
    }

    fn graph(&self, view: &View) -> Element {
        let title = view.word("review-safety");
        let titles =
            [title.clone(), view.word("review-safety-short")].map(|title| text(title, style::CAPTION));
        let choice = |coach: CoachChoice| {
            let name = view.word(&format!("coach-{}", coach.name()));
            let role = Role::Radio { is_chosen: coach == self.coach };
            let face =
                row([text(name.as_str(), style::KEY)]).align_center().padding(space::SMALL, 0.0).height(22.0);
            face.control(Look::Flat, role, name, ReviewCommand::SetCoach(coach))
        };
        let titles = first_that_fits(titles.into_iter().chain([row([])]));
        let heading = [titles.fill()].into_iter().chain(CoachChoice::ALL.map(choice));
        let graph = self.findings().map_or_else(spacer, |Findings { review, .. }| {
            Element::widget(SafetyGraph { review: review.clone(), at: self.playhead.at(), title })
        });
        column([row(heading).gap(space::HAIR).align_center(), graph.fill()])
    }

    fn progress(&self, view: &View, card: Commentary) -> Element {
        let words = label(view.say(card.title), style::BUTTON.centered());
        card::frame(view, [words, bar(self.percent as f32 / 100.0, Ink::Color(view.theme.accent))])
            .justify_center()
    }

    /// The better line, or at the end of a game that goes on the way to its puzzles.
    fn foot(&self, view: &View) -> Option<Element> {
        if self.judgement().is_none() {
            let is_here = self.has_puzzles() && !view.shown.is_over();
            return is_here.then(|| ButtonRow::filling([practise(view)]).height(SMALL_CONTROL));
        }
        let name = view.word("review-best-line");
        let face = |words: Option<Element>| {
            let parts = [icon(Icon::Play, 14.0, Ink::Normal)].into_iter().chain(words);
            row(parts).gap(space::SNUG).align_center().padding(space::SNUG, 0.0)
        };
        let watch = first_that_fits([face(Some(text(name.as_str(), style::SMALL))), face(None)]);
        let watch = row([watch.shrink()]).shrink();
        let watch = watch.control(Look::Flat, Role::Button, name, ReviewCommand::Try(LINE_LENGTH));
        let chip = |place: usize| {
            let Some(&direction) = self.line.get(place) else { return spacer() };
            let name =
                view.say(message!("review-line-move", number = place + 1, way = message!(direction.name())));
            let look = if place == 0 { Look::Primary } else { Look::Plain };
            let face = row([icon(arrow_icon(direction), ICON, Ink::Normal)]).align_center().justify_center();
            face.min_width(30.0).fill().control(look, Role::Button, name, ReviewCommand::Try(place + 1))
        };
        let height = if view.frame.has_band() { view.frame.toolbar_height } else { SMALL_CONTROL };
        Some(row([watch].into_iter().chain((0..LINE_LENGTH).map(chip))).gap(space::SNUG).height(height))
    }

    fn toolbar(&self, view: &View) -> Element {
        let button = |step: Option<Step>, icon, key| {
            let command = ReviewCommand::Step(step.unwrap_or(Step::To(self.playhead.at())));
            view.button(command, icon, key).icon_only().enabled(step.is_some())
        };
        let (at, is_over) = (self.playhead.at(), view.shown.is_over());
        let try_it = view
            .button(ReviewCommand::Try(0), Icon::Hand, "review-try")
            .enabled(!is_over)
            .keeping_label_longer();
        let mut buttons: Vec<Button> = vec![
            button((at > 0).then_some(Step::Back), Icon::ChevronLeft, "replay-back"),
            button(
                (at < self.playhead.length()).then_some(Step::Forward),
                Icon::ChevronRight,
                "replay-forward",
            ),
        ];
        // The wide form has a list of them.
        if view.form != Form::Wide {
            buttons.insert(0, button(self.stop_before(), Icon::ChevronsLeft, "review-earlier"));
            buttons.push(button(self.stop_after(), Icon::ChevronsRight, "review-later"));
        }
        buttons.push(
            view.button(ReviewCommand::PlayOn, Icon::GitBranch, "play-from-here")
                .icon_only()
                .enabled(!is_over),
        );
        if view.form != Form::Small {
            buttons.push(
                view.button(Action::Hint, Icon::Lightbulb, "hint")
                    .icon_only()
                    .toggled(self.hint.is_on())
                    .enabled(!is_over),
            );
        }
        buttons.push(match self.judgement().is_none() && self.has_puzzles() {
            true if is_over => practise(view).keeping_label_longer(),
            true => try_it,
            false => try_it.primary(),
        });
        ButtonRow::filling(buttons)
    }

    /// Every stop, by name.
    fn list(&self, view: &View, review: &Review) -> Element {
        let entry = |stop: usize| {
            let moment = review.key_moments.iter().find(|moment| moment.judgement.number == stop + 1);
            let title = view.say(match moment {
                Some(moment) => moment
                    .reason
                    .as_ref()
                    .map_or_else(|| verdict_name(moment.judgement.verdict), |reason| reason.title.clone()),
                None if stop == self.playhead.length() => card::advice_title(review),
                None => message!("review-lost"),
            });
            let (mut parts, mut name) = (vec![icon(Icon::Target, ICON, Ink::Accent)], title.clone());
            if let Some(judgement) = review.moves().get(stop) {
                let number = text(view.locale.number(judgement.number as u64), FOOTNOTE).min_width(30.0);
                parts = vec![dot(verdict_color(view.theme, judgement.verdict)), number];
                let place = message!(
                    "review-move-verdict",
                    verdict = verdict_name(judgement.verdict),
                    number = judgement.number
                );
                name = format!("{}. {title}", view.say(place));
            }
            parts.push(text(title, style::SMALL).fill());
            let face = row(parts).gap(space::SMALL).align_center().padding(space::SMALL, 4.5);
            let role = Role::Radio { is_chosen: self.playhead.at() == stop };
            face.control(Look::Flat, role, name, ReviewCommand::Step(Step::To(stop)))
        };
        let title = view.word("review-moments");
        let heading = row([caption(&title).fill()]).padding(space::SMALL, 4.5);
        titled_box(&title, [heading].into_iter().chain(self.stops().into_iter().map(entry)))
            .padding(space::TINY, space::SNUG)
    }
}

fn practise(view: &View) -> Button {
    view.button(ReviewCommand::Practise, Icon::NotebookPen, "practise-these").primary()
}
