//! Runs the coaches off the main thread. The thread starts with the first job, and sleeps between.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Sender};

use super::priority::Priority;
use crate::app::{Blunder, CoachAnswer, CoachJob, Counsel};
use crate::coach::{Coach, Code, Effort, Hint, Judgement, Mentor, Report, Review, Verdict, reasons};
use crate::game::{Board, Direction, Game};
use crate::practice::Puzzle;
use crate::settings::CoachChoice;

#[derive(Default)]
pub(super) struct CoachWorker {
    jobs: Option<Sender<(u64, CoachJob)>>,
    /// The only ticket whose answer is still wanted.
    wanted: Arc<AtomicU64>,
}

impl CoachWorker {
    /// `make_reply` is called once, to make the function that takes the answers.
    pub fn ask<Reply: Fn((u64, CoachAnswer)) + Send + 'static>(
        &mut self,
        ticket: u64,
        job: Option<CoachJob>,
        make_reply: impl FnOnce() -> Reply,
    ) {
        self.wanted.store(ticket, Ordering::Relaxed);
        let Some(job) = job else { return };
        let sender = self.jobs.get_or_insert_with(|| {
            let (sender, jobs) = mpsc::channel();
            let (wanted, reply) = (self.wanted.clone(), make_reply());
            super::spawn("coach", move || {
                Priority::Low.set_for_this_thread();
                let mut coaches = Coaches::new();
                for (ticket, job) in jobs {
                    let is_wanted = || wanted.load(Ordering::Relaxed) == ticket;
                    coaches.do_job(job, is_wanted, |answer| reply((ticket, answer)));
                }
            });
            sender
        });
        let _ = sender.send((ticket, job));
    }
}

/// Each unpacks its weights only when it is first asked.
pub(super) struct Coaches {
    mentor: Mentor,
    engine: Coach,
}

impl Coaches {
    pub fn new() -> Self {
        Self { mentor: Mentor::new(), engine: Coach::new() }
    }

    /// Does one job, and gives it up between two searches once it is no longer wanted.
    pub fn do_job(
        &mut self,
        job: CoachJob,
        is_wanted: impl Fn() -> bool,
        mut answer: impl FnMut(CoachAnswer),
    ) {
        match job {
            _ if !is_wanted() => {}
            CoachJob::Advise { coach, board, last_move } => {
                if let Some(blunder) =
                    last_move.and_then(|(before, played)| self.blunder(coach, &before, played))
                {
                    answer(CoachAnswer::Blunder(blunder));
                }
                if let Some(board) = board {
                    answer(CoachAnswer::Counsel(self.counsel(coach, &board)));
                }
            }
            CoachJob::Play { coach, mut game, count } => {
                let mut moves = Vec::new();
                while moves.len() < count
                    && is_wanted()
                    && let Some(best) = self.best_move(coach, game.board())
                {
                    game.advance(best);
                    moves.push(best);
                }
                answer(CoachAnswer::Moves(moves));
            }
            CoachJob::Review { coach: CoachChoice::Engine, start, turns } => {
                let judging = self.engine.judge_each(start, &turns, Effort::Quick);
                if let Some(judged) = gather(judging, turns.len(), is_wanted, &mut answer) {
                    answer(CoachAnswer::Review(Review::new(judged)));
                }
            }
            CoachJob::Review { coach: CoachChoice::Mentor, start, turns } => {
                let judging = self.mentor.judge_each(start, &turns);
                if let Some(judged) = gather(judging, turns.len(), is_wanted, &mut answer) {
                    let report = Report::new(&start, judged);
                    let puzzles = Puzzle::all_in(&start, &report, &mut self.mentor);
                    let puzzles = puzzles.into_iter().map(|(_, puzzle)| puzzle).collect();
                    answer(CoachAnswer::Report(Box::new(report), puzzles));
                }
            }
            CoachJob::Deal { drill, seed, corner } => {
                answer(CoachAnswer::Dealt(drill.deal(seed, corner, &mut self.mentor)))
            }
        }
    }

    fn counsel(&mut self, coach: CoachChoice, board: &Board) -> Counsel {
        match coach {
            CoachChoice::Mentor => Counsel::Mentor(Box::new(Hint::new(&mut self.mentor, board))),
            CoachChoice::Engine => Counsel::Engine(self.engine.advise(board, Effort::Deep)),
        }
    }

    fn best_move(&mut self, coach: CoachChoice, board: &Board) -> Option<Direction> {
        match coach {
            CoachChoice::Mentor => self.mentor.rate(board).best,
            CoachChoice::Engine => self.engine.advise(board, Effort::Quick).best(),
        }
    }

    fn blunder(&mut self, coach: CoachChoice, before: &Game, played: Direction) -> Option<Blunder> {
        let judgement = match coach {
            CoachChoice::Mentor => self.mentor.judge(before, played)?.judgement,
            CoachChoice::Engine => {
                self.engine.judge_each(*before, &[before.turn_toward(played)?], Effort::Quick).next()?
            }
        };
        // The engine's grounds are its own, and no reason that a person can see need be among them.
        let reason = match coach {
            CoachChoice::Mentor => reasons::for_error(before.board(), &judgement),
            CoachChoice::Engine => None,
        };
        // A steady player often wins a lost corner back, so the mentor may call it only a mistake.
        // For most people it is the very move that they would want to take back.
        let loses_corner = reason.as_ref().is_some_and(|reason| reason.code == Code::LeavesCorner);
        let least = if loses_corner { Verdict::Mistake } else { Verdict::Blunder };
        let Judgement { verdict, best, .. } = judgement;
        (verdict >= least).then_some(Blunder { verdict, better: best, reason })
    }
}

/// Collects `total` judgements and reports each percent of them; `None` once they are not wanted.
fn gather<T>(
    judging: impl Iterator<Item = T>,
    total: usize,
    is_wanted: impl Fn() -> bool,
    answer: &mut impl FnMut(CoachAnswer),
) -> Option<Vec<T>> {
    let (mut judged, mut reported) = (Vec::with_capacity(total), 0);
    for judgement in judging {
        if !is_wanted() {
            return None;
        }
        judged.push(judgement);
        let percent = judged.len() * 100 / total;
        if percent != reported {
            reported = percent;
            answer(CoachAnswer::Reviewing { percent });
        }
    }
    Some(judged)
}
