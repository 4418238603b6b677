//! Runs the coach off the main thread. The thread starts with the first job, and sleeps between.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Sender};

use crate::app::{CoachAnswer, CoachJob};
use crate::coach::{Coach, Effort, Review};

#[derive(Default)]
pub(super) struct CoachWorker {
    jobs: Option<Sender<(u64, CoachJob)>>,
    /// The only ticket whose answer is still wanted.
    wanted: Arc<AtomicU64>,
}

impl CoachWorker {
    /// `way_back` is called once, to make the function that takes the answers.
    pub fn ask<F: Fn((u64, CoachAnswer)) + Send + 'static>(
        &mut self,
        ticket: u64,
        job: Option<CoachJob>,
        way_back: impl FnOnce() -> F,
    ) {
        self.wanted.store(ticket, Ordering::Relaxed);
        let Some(job) = job else { return };
        let sender = self.jobs.get_or_insert_with(|| {
            let ((sender, jobs), wanted, answer) = (mpsc::channel(), self.wanted.clone(), way_back());
            super::spawn("coach", move || {
                let mut coach = Coach::new();
                for (ticket, job) in jobs {
                    do_job(
                        &mut coach,
                        job,
                        || wanted.load(Ordering::Relaxed) == ticket,
                        |said| answer((ticket, said)),
                    );
                }
            });
            sender
        });
        let _ = sender.send((ticket, job));
    }
}

/// Does one job, and gives it up between two searches once it is no longer wanted.
pub(super) fn do_job(
    coach: &mut Coach,
    job: CoachJob,
    is_wanted: impl Fn() -> bool,
    mut answer: impl FnMut(CoachAnswer),
) {
    match job {
        _ if !is_wanted() => {}
        CoachJob::Advise(board) => answer(CoachAnswer::Advice(coach.advise(&board, Effort::Deep))),
        CoachJob::Play(mut game, count) => {
            let next = || {
                coach
                    .advise(game.board(), Effort::Quick)
                    .best()
                    .filter(|&best| is_wanted() && game.advance(best))
            };
            answer(CoachAnswer::Moves(std::iter::from_fn(next).take(count).collect()));
        }
        CoachJob::Review(start, moves) => {
            let (mut judged, mut reported) = (Vec::with_capacity(moves.len()), 0);
            for judgement in coach.judge_each(start, &moves, Effort::Quick) {
                if !is_wanted() {
                    return;
                }
                judged.push(judgement);
                let percent = judged.len() * 100 / moves.len();
                if std::mem::replace(&mut reported, percent) != percent {
                    answer(CoachAnswer::Reviewing { percent });
                }
            }
            answer(CoachAnswer::Review(Review::new(judged)));
        }
    }
}
