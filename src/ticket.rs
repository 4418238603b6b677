//! Says whether an answer that is on its way is still wanted.

use std::sync::{Arc, Weak};

/// It goes with a question and comes back with each answer. Whoever works on it may look at any time.
#[derive(Clone, Debug)]
pub struct Ticket(Weak<()>);

/// The asker's half of its latest ticket.
#[derive(Default)]
pub struct Stub(Option<Arc<()>>);

impl Ticket {
    pub fn is_wanted(&self) -> bool {
        self.0.strong_count() > 0
    }
}

impl Stub {
    /// The ticket before it is no longer wanted.
    pub fn issue(&mut self) -> Ticket {
        Ticket(Arc::downgrade(self.0.insert(Arc::new(()))))
    }

    pub fn cancel(&mut self) {
        self.0 = None;
    }
}
