//! Runs jobs off the main thread. A thread starts with its first job, and sleeps between.

use std::sync::mpsc::{self, Sender};

use super::priority::Priority;
use crate::coach::Coach;
use crate::jobs::{Answer, Job};
use crate::ticket::Ticket;

/// Work that nobody waits for has a thread of its own, so that it never stands before a hint.
#[derive(Default)]
pub(super) struct Workers {
    urgent: Option<Sender<(Ticket, Job)>>,
    patient: Option<Sender<(Ticket, Job)>>,
}

impl Workers {
    pub fn start(&mut self, ticket: Ticket, job: Job, reply: impl Fn((Ticket, Answer)) + Send + 'static) {
        let (worker, name, priority) = match job.can_wait() {
            true => (&mut self.patient, "rater", Priority::Idle),
            false => (&mut self.urgent, "coach", Priority::Low),
        };
        let sender = worker.get_or_insert_with(|| {
            let (sender, jobs) = mpsc::channel::<(Ticket, Job)>();
            super::spawn(name, move || {
                priority.set_for_this_thread();
                let mut coach = Coach::new();
                for (ticket, job) in jobs {
                    job.run(&mut coach, &ticket, |answer| reply((ticket.clone(), answer)));
                }
            });
            sender
        });
        let _ = sender.send((ticket, job));
    }
}
