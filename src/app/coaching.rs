//! Hints and autoplay, and the coach's answers as they come in.

use super::play::last_outcome;
use super::replay::Reviewing;
use super::screens::review_summary;
use super::{App, CoachAnswer, CoachJob, Effect, Mode};
use crate::action::Speed;
use crate::coach::Advice;
use crate::game::Direction;
use crate::history::History;
use crate::library::Event;
use crate::message::message;

#[derive(Default)]
pub(super) struct Hint {
    /// The last answer stays up while the next is on its way, so that the bars do not flicker.
    pub advice: Option<Advice>,
    pub is_current: bool,
}

pub(super) struct Autoplay {
    /// A copy of the game that it began from.
    pub history: History,
    pub speed: Speed,
    /// Chosen by the coach, and waiting for their time.
    ready: Vec<Direction>,
    last_step_at: f64,
}

impl Autoplay {
    pub fn deadline(&self) -> Option<f64> {
        let pause = [0.6, 0.25, 0.07, 0.0][self.speed as usize];
        (!self.ready.is_empty()).then_some(self.last_step_at + pause)
    }

    fn job(&self) -> Option<CoachJob> {
        // Flat out, many moves go to a frame, and the search alone sets the pace.
        let moves = if self.speed == Speed::FlatOut { 48 } else { 1 };
        (!self.history.game().is_over()).then(|| CoachJob::Play(*self.history.game(), moves))
    }
}

impl App {
    pub(super) fn ask_coach(&mut self, job: Option<CoachJob>) {
        self.ticket += 1;
        self.effects.push(Effect::Coach(self.ticket, job));
    }

    pub(super) fn coach_answered(&mut self, ticket: u64, answer: CoachAnswer) {
        match (answer, &mut self.mode) {
            _ if ticket != self.ticket => return,
            (CoachAnswer::Advice(advice), Mode::Play) => {
                self.hint = Some(Hint { advice: Some(advice), is_current: true });
                if let Some(best) = advice.best() {
                    self.announce(&[message!("hint-spoken", direction = message!(best.name()))]);
                }
            }
            // Nothing shows until they are played.
            (CoachAnswer::Moves(moves), Mode::Autoplay(autoplay)) => return autoplay.ready = moves,
            (CoachAnswer::Reviewing { percent }, Mode::Replay(replay)) => {
                replay.review = Some(Reviewing::Running { percent })
            }
            (CoachAnswer::Review(review), Mode::Replay(replay)) => {
                let summary = review_summary(&review);
                replay.finish_review(review);
                self.animations.clear();
                self.announce(&[summary]);
            }
            _ => {}
        }
        self.changed();
    }

    pub(super) fn can_hint(&self) -> bool {
        self.hint.is_some() || (matches!(self.mode, Mode::Play) && !self.library.game().game().is_over())
    }

    /// Once on, the hint follows the game until it is turned off.
    pub(super) fn toggle_hint(&mut self) {
        if self.hint.take().is_some() {
            self.ask_coach(None);
        } else if self.can_hint() {
            self.panels.clear();
            self.hint = Some(Hint::default());
            self.apply(Event::Hint);
            self.refresh_hint();
        }
    }

    pub(super) fn refresh_hint(&mut self) {
        if let Some(hint) = &mut self.hint {
            hint.is_current = false;
            self.ask_coach(Some(CoachJob::Advise(*self.library.game().game().board())));
        }
    }

    pub(super) fn start_autoplay(&mut self) {
        if self.shown().is_over() {
            return;
        }
        let history = self.shown_history().0.without_undone();
        let autoplay =
            Autoplay { history, speed: Speed::Steady, ready: Vec::new(), last_step_at: f64::NEG_INFINITY };
        let job = autoplay.job();
        self.enter(Mode::Autoplay(Box::new(autoplay)));
        self.notice = None;
        self.announce(&[message!("autoplay-title")]);
        self.ask_coach(job);
    }

    pub(super) fn set_speed(&mut self, speed: Speed) {
        if let Mode::Autoplay(autoplay) = &mut self.mode {
            autoplay.speed = speed;
        }
    }

    pub(super) fn step_autoplay_if_due(&mut self) {
        let Mode::Autoplay(autoplay) = &mut self.mode else { return };
        if autoplay.deadline().is_none_or(|due| due > self.now.seconds) {
            return;
        }
        autoplay.last_step_at = self.now.seconds;
        let is_watchable = autoplay.ready.len() == 1 && autoplay.speed != Speed::FlatOut;
        autoplay.ready.drain(..).for_each(|direction| _ = autoplay.history.play(direction));
        let (outcome, job) = (last_outcome(&autoplay.history).filter(|_| is_watchable), autoplay.job());
        self.animate_move(outcome);
        if job.is_none() {
            self.announce(&[message!("autoplay-over")]);
        }
        self.ask_coach(job);
        self.changed();
    }
}
