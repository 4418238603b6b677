//! Watching a game again, with or without the coach's review of it.

use super::play::{last_outcome, next_outcome};
use super::{App, CoachJob, Mode};
use crate::action::Transport;
use crate::coach::{Judgement, Review};
use crate::history::History;
use crate::library::{Origin, Switch};
use crate::message::message;
use crate::motion::TileMotion;

const SECONDS_PER_MOVE: f64 = 0.2;

pub(super) struct Replay {
    pub history: History,
    /// A game that goes on from here takes this over.
    origin: Origin,
    /// Whether the game ends with no move left.
    pub is_lost: bool,
    /// While it plays.
    pub next_step_at: Option<f64>,
    pub review: Option<Reviewing>,
}

pub(super) enum Reviewing {
    Running { percent: usize },
    Done(Review),
}

impl Replay {
    /// The coach's opinion of the move that comes next.
    pub fn judgement(&self) -> Option<&Judgement> {
        let Some(Reviewing::Done(review)) = &self.review else { return None };
        review.moves().get(self.history.game().moves())
    }

    /// Unless the player has begun to look around, it opens on the costliest move.
    pub fn finish_review(&mut self, review: Review) {
        let costliest = review.worst().iter().max_by(|a, b| a.cost().total_cmp(&b.cost()));
        if let Some(judged) = costliest.filter(|_| self.history.next_move().is_none()) {
            self.history.seek(judged.number - 1);
        }
        self.review = Some(Reviewing::Done(review));
    }
}

impl App {
    pub(super) fn watch(&mut self, history: &History, origin: Origin, with_review: bool) {
        // A game that was undone to its start still has its moves to show.
        let mut history =
            if history.game().moves() == 0 { history.clone() } else { history.without_undone() };
        if with_review && history.moves().is_empty() {
            return self.inform(message!("notice-nothing-to-review"));
        }
        history.seek(usize::MAX);
        let is_lost = history.game().is_over();
        if !with_review {
            history.seek(0);
        }
        let job = with_review.then(|| CoachJob::Review(*history.start(), history.moves().to_vec()));
        let review = with_review.then_some(Reviewing::Running { percent: 0 });
        let next_step_at = (!with_review).then_some(self.now.seconds + 2.0 * SECONDS_PER_MOVE);
        self.enter(Mode::Replay(Box::new(Replay { history, origin, is_lost, next_step_at, review })));
        self.notice = None;
        self.ask_coach(job);
    }

    pub(super) fn review_shown(&mut self) {
        let (mut history, origin) = self.shown_history();
        if matches!(self.mode, Mode::Replay(_)) {
            history.seek(usize::MAX);
        }
        self.watch(&history, origin, true);
    }

    pub(super) fn play_from_here(&mut self) {
        if !matches!(self.mode, Mode::Play) {
            let (history, origin) = self.shown_history();
            self.switch(Switch::PlayOn { history, origin });
        }
    }

    pub(super) fn shown_history(&self) -> (History, Origin) {
        match &self.mode {
            Mode::Play => (self.library.game().history.clone(), self.library.game().origin),
            Mode::Replay(replay) => (replay.history.clone(), replay.origin),
            Mode::Autoplay(autoplay) => (autoplay.history.clone(), Origin::Coach),
        }
    }

    pub(super) fn transport(&mut self, transport: Transport) {
        let Mode::Replay(replay) = &mut self.mode else { return };
        let was_playing = replay.next_step_at.take().is_some();
        match transport {
            Transport::First => self.seek(0),
            Transport::Last => self.seek(usize::MAX),
            Transport::Forward => self.step_replay(),
            Transport::Back => {
                if let Some(outcome) = replay.history.undo().then(|| next_outcome(&replay.history)).flatten()
                {
                    self.animate(TileMotion::Unmoved(outcome));
                }
            }
            Transport::PlayPause if was_playing => {}
            Transport::PlayPause => {
                if replay.history.next_move().is_none() {
                    replay.history.seek(0);
                    self.animations.clear();
                }
                replay.next_step_at = Some(self.now.seconds);
            }
        }
    }

    pub(super) fn seek(&mut self, moves: usize) {
        if let Mode::Replay(replay) = &mut self.mode {
            replay.history.seek(moves);
            replay.next_step_at = None;
            self.animations.clear();
            self.changed();
        }
    }

    /// Jumps by tenths of the game.
    pub(super) fn skip_replay(&mut self, tenths: isize) {
        if let Mode::Replay(replay) = &self.mode {
            let tenth = replay.history.moves().len().div_ceil(10) as isize;
            self.seek(replay.history.game().moves().saturating_add_signed(tenths * tenth));
        }
    }

    pub(super) fn step_replay_if_due(&mut self) {
        let Mode::Replay(replay) = &mut self.mode else { return };
        if replay.next_step_at.is_some_and(|due| due <= self.now.seconds) {
            let has_more = replay.history.game().moves() + 1 < replay.history.moves().len();
            replay.next_step_at = has_more.then_some(self.now.seconds + SECONDS_PER_MOVE);
            self.step_replay();
        }
    }

    fn step_replay(&mut self) {
        let Mode::Replay(replay) = &mut self.mode else { return };
        if replay.history.redo() {
            let outcome = last_outcome(&replay.history);
            self.animate_move(outcome);
        }
        self.changed();
    }
}
