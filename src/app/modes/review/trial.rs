//! Trying moves from a reviewed position, with a verdict on each. Nothing of it is kept.

use std::collections::VecDeque;

use super::card::{self, Commentary};
use crate::action::Action;
use crate::app::Context;
use crate::app::context::Navigation;
use crate::app::following_hint::FollowingHint;
use crate::app::screen::{Mode, ModeKind, ModeView, Update};
use crate::app::ui::{ButtonRow, Icon, column};
use crate::app::view::View;
use crate::app::widgets::board::BoardMark;
use crate::app::widgets::hint::HintView;
use crate::app::widgets::{header, percent, verdict_color, verdict_name};
use crate::coach::{Verdict, rehearsal};
use crate::game::{Direction, Game};
use crate::history::History;
use crate::jobs::{Answer, Job, JudgedMove};
use crate::message::message;
use crate::settings::CoachChoice;

/// Long enough to read why each move of a line is made.
const SECONDS_PER_MOVE: f64 = 1.6;

pub struct Trial {
    history: History,
    /// The moves of the better line that are still to be shown, and the coach whose line it is.
    line: VecDeque<Direction>,
    line_of: CoachChoice,
    next_step_at: f64,
    /// Of the last move. It stays up while the next is on its way, so that the words do not flicker.
    judged: Option<Box<JudgedMove>>,
    hint: FollowingHint,
    /// It starts where a game of the player's stands, so its first verdict will mark that game.
    is_help: bool,
}

#[derive(Clone, Copy, Hash)]
pub enum TrialCommand {
    BackToReview,
}

impl Trial {
    pub fn open(
        game: &Game,
        line_of: CoachChoice,
        line: VecDeque<Direction>,
        is_help: bool,
        context: &mut Context,
    ) {
        let (history, next_step_at) = (History::new(rehearsal(game)), context.now().seconds + 0.4);
        let trial = Self {
            history,
            line,
            line_of,
            next_step_at,
            judged: None,
            hint: FollowingHint::default(),
            is_help,
        };
        context.announce(&trial.card().spoken());
        context.navigate(Navigation::Open(Box::new(trial)));
    }

    fn play(&mut self, direction: Direction, coach: CoachChoice, context: &mut Context) {
        let before = *self.history.game();
        if !self.history.play(direction) {
            return context.show_blocked(direction);
        }
        // A verdict on the position where a game stands is help with that game.
        let now = context.now();
        context.desk_mut().note_advice(before.board(), now);
        if let Some(outcome) = self.history.last_outcome() {
            context.show_move(outcome, self.history.game(), None);
        }
        self.hint.turn_off();
        context.ask_coach(Some(Job::Advise { coach, last_move: Some((before, direction)), board: None }));
    }

    fn undo(&mut self, context: &mut Context) {
        if self.history.undo() {
            context.show_undo(self.history.next_outcome(), self.history.game().score());
            self.judged = None;
            self.hint.turn_off();
            context.ask_coach(None);
        }
    }

    fn toggle_hint(&mut self, context: &mut Context) {
        let game = self.history.game();
        if self.hint.is_on() || game.is_over() {
            return self.hint.turn_off();
        }
        self.hint.begin();
        context.ask_coach(Some(Job::hint(CoachChoice::Mentor, *game.board())));
    }

    fn card(&self) -> Commentary {
        if let Some(hint) = self.hint.shown() {
            return Commentary {
                sentences: vec![hint.sentence.clone()],
                ..Commentary::titled(message!("hint"))
            };
        }
        let Some(JudgedMove { judgement, reason }) = self.judged.as_deref() else {
            return match self.line.is_empty() {
                true => Commentary {
                    sentences: vec![message!(if self.is_help { "trial-about-help" } else { "trial-about" })],
                    ..Commentary::titled(message!("trial-your-move"))
                },
                false => Commentary::titled(message!("review-best-line")),
            };
        };
        let mut sentences = card::sentences(judgement, reason.as_ref());
        sentences.extend(self.history.game().is_over().then(|| message!("trial-over")));
        let (verdict, way) = (verdict_name(judgement.verdict), message!(judgement.played.name()));
        Commentary {
            title: message!("trial-verdict", verdict = verdict, way = way),
            verdict: Some(judgement.verdict),
            aside: Some(message!("review-safe", percent = percent(judgement.safety.into()))),
            sentences,
            praise: None,
            cells: reason.iter().flat_map(|reason| reason.cells_after.clone()).collect(),
        }
    }
}

impl Update for Trial {
    type Command = TrialCommand;

    fn update(&mut self, TrialCommand::BackToReview: TrialCommand, context: &mut Context) {
        context.navigate(Navigation::CloseMode);
    }
}

impl Mode for Trial {
    fn kind(&self) -> ModeKind {
        ModeKind::Trial
    }

    fn history<'a>(&'a self, _: &'a Context) -> &'a History {
        &self.history
    }

    fn takes_over(&self, action: Action) -> bool {
        matches!(action, Action::Review | Action::NewGame)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        // Whatever the player does, the line stops.
        self.line.clear();
        match action {
            Action::Move(direction) => self.play(direction, CoachChoice::Mentor, context),
            Action::Undo => self.undo(context),
            Action::Redo => {
                if let Some(turn) = self.history.next_turn() {
                    self.play(turn.direction, CoachChoice::Mentor, context);
                }
            }
            Action::Hint => self.toggle_hint(context),
            Action::Close | Action::Review => context.navigate(Navigation::CloseMode),
            _ => {}
        }
    }

    fn coach_answered(&mut self, answer: Answer, context: &mut Context) {
        match answer {
            Answer::Judged(judged) => self.judged = Some(judged),
            Answer::Counsel(counsel) if self.hint.is_on() => {
                self.hint.answered(HintView::new(&counsel, self.history.game().board()));
            }
            _ => return,
        }
        context.announce(&self.card().spoken());
    }

    fn deadline(&self) -> Option<f64> {
        self.line.front().map(|_| self.next_step_at)
    }

    fn tick(&mut self, context: &mut Context) {
        self.next_step_at = context.now().seconds + SECONDS_PER_MOVE;
        if let Some(direction) = self.line.pop_front() {
            self.play(direction, self.line_of, context);
        }
    }

    fn view(&self, view: &View) -> ModeView {
        let card = self.card();
        let color = match card.verdict {
            Some(verdict) if verdict > Verdict::Good => verdict_color(view.theme, verdict),
            _ => view.theme.accent,
        };
        let rings = card.cells.iter().map(|&cell| BoardMark::Ring(cell, color));
        let title = view.word(if self.line.is_empty() { "review-try" } else { "review-best-line" });
        let buttons = [
            view.button(Action::Undo, Icon::Undo2, "undo").enabled(view.shown.moves() > 0),
            view.button(Action::Hint, Icon::Lightbulb, "hint")
                .toggled(self.hint.is_on())
                .enabled(!view.shown.is_over()),
            view.button(TrialCommand::BackToReview, Icon::ChartLine, "trial-back").primary(),
        ];
        ModeView {
            header: Some(header::watching(view, &title)),
            marks: rings.chain(self.hint.marks(view)).collect(),
            dock: Some(view.scroll(column([card.view(view, None)]))),
            toolbar: Some(ButtonRow::filling(buttons)),
            ..ModeView::default()
        }
    }
}
