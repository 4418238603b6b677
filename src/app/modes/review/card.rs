//! What the review says of the position on show.

use super::{Findings, Reviewing};
use crate::app::frame::Form;
use crate::app::ui::style::{self, Ink, space};
use crate::app::ui::{Element, Surface, column, label, row, text};
use crate::app::view::View;
use crate::app::widgets::{percent, verdict_color, verdict_name};
use crate::coach::{Judgement, Reason, Review, Verdict, reasons};
use crate::game::Cell;
use crate::message::{Message, message};

pub struct Commentary {
    pub title: Message,
    /// It colours the title, if it is an error.
    pub verdict: Option<Verdict>,
    /// At the title's side.
    pub aside: Option<Message>,
    pub sentences: Vec<Message>,
    /// On a line of its own, under the sentences.
    pub praise: Option<Message>,
    /// The tiles that the sentences are about.
    pub cells: Vec<Cell>,
}

impl Commentary {
    pub fn titled(title: Message) -> Self {
        Self { title, verdict: None, aside: None, sentences: Vec::new(), praise: None, cells: Vec::new() }
    }

    pub fn spoken(&self) -> Vec<Message> {
        let title = message!("as-sentence", words = self.title.clone());
        std::iter::once(title).chain(self.sentences.iter().chain(&self.praise).cloned()).collect()
    }

    pub fn view(self, view: &View, foot: Option<Element>) -> Element {
        let error = self.verdict.filter(|&verdict| verdict > Verdict::Good);
        let ink = error.map_or(style::CAPTION.ink, |verdict| {
            Ink::Color(verdict_color(view.theme, verdict).toward(view.theme.on_window.text, 0.35))
        });
        let title = label(view.say(self.title), style::CAPTION.ink(ink)).fill();
        let aside = self.aside.map(|aside| text(view.say(aside), style::CAPTION.right()));
        let heading = row([title].into_iter().chain(aside)).gap(space::SMALL);
        let words: Vec<String> = self.sentences.into_iter().map(|sentence| view.say(sentence)).collect();
        let style = if view.form == Form::Wide || view.frame.has_band() { style::BODY } else { style::SMALL };
        let words = (!words.is_empty()).then(|| label(words.join(" "), style));
        let praise = self.praise.map(|praise| label(view.say(praise), style.muted()));
        let words = column(words.into_iter().chain(praise))
            .justify_center()
            .min_height(if view.form == Form::Wide { 80.0 } else { 52.0 })
            .grow()
            .shrink_by(0.0);
        frame(view, [heading, words].into_iter().chain(foot))
    }
}

/// It is as high while the review is made as at nearly every move, so the board stays put.
pub fn frame(view: &View, rows: impl IntoIterator<Item = Element>) -> Element {
    let height = if view.form == Form::Wide { 152.0 } else { 122.0 };
    let frame = column(rows)
        .gap(space::SNUG)
        .padding(space::MEDIUM, space::SMALL)
        .min_height(height)
        .on(Surface::Box);
    frame.grow().shrink_by(0.0)
}

/// What there is to say of a move, with or without a reason.
pub fn sentences(judgement: &Judgement, reason: Option<&Reason>) -> Vec<Message> {
    let (played, best) = (message!(judgement.played.name()), message!(judgement.best.name()));
    vec![match (reason, judgement.verdict) {
        (Some(reason), _) => reason.text.clone(),
        (None, Verdict::Best) => message!("review-was-best", played = played),
        (None, Verdict::Good) => message!("review-was-good", played = played, best = best),
        (None, _) => message!("review-was-weaker", played = played, best = best),
    }]
}

impl Reviewing {
    pub(super) fn card(&self) -> Commentary {
        match (self.findings(), self.judgement()) {
            (Some(Findings { review, .. }), Some(judgement)) => self.card_of_move(review, judgement),
            (Some(Findings { review, .. }), None) => advice(review),
            (None, _) => Commentary::titled(message!("review-progress", percent = self.percent)),
        }
    }

    fn card_of_move(&self, review: &Review, judgement: &Judgement) -> Commentary {
        let reason = reasons::for_error(self.coach.into(), self.game().board(), judgement);
        let place = review.worst().iter().position(|worst| worst == judgement);
        let is_decisive = review.lost_at == Some(judgement.number);
        let mut sentences = sentences(judgement, reason.as_ref());
        if is_decisive && judgement.verdict < Verdict::Mistake {
            sentences.insert(0, review.blameless_loss());
        }
        let what = if is_decisive { message!("review-lost") } else { verdict_name(judgement.verdict) };
        let aside = match place {
            Some(place) => message!("puzzles-position", number = place + 1, total = review.worst().len()),
            None => message!("review-safe", percent = percent(judgement.safety.into())),
        };
        Commentary {
            title: message!("review-move-verdict", verdict = what, number = judgement.number),
            verdict: Some(judgement.verdict),
            aside: Some(aside),
            sentences,
            praise: None,
            cells: reason.map(|reason| reason.cells).unwrap_or_default(),
        }
    }
}

/// The habit to work on, and a thing done well.
fn advice(review: &Review) -> Commentary {
    let habit = review.habits.first();
    let advice = match habit {
        Some(habit) => habit.text.clone(),
        None if review.worst().is_empty() => review.without_mistakes(),
        None => message!("review-see-moments"),
    };
    let praise = review.praise.as_ref().map(|praise| message!("review-praise", words = praise.text.clone()));
    Commentary { sentences: vec![advice], praise, ..Commentary::titled(advice_title(review)) }
}

pub fn advice_title(review: &Review) -> Message {
    review
        .habits
        .first()
        .map_or(message!("review-lesson"), |habit| message!("review-work-on", habit = habit.title.clone()))
}
