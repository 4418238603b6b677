//! When the store writes, syncs and tries again. Times are seconds, on any clock that only goes forward.

use std::io;

use super::{Store, is_locked_out};
use crate::library::Writing;

/// How long a move may stay where a power cut would lose it. Moves made meanwhile share one sync.
const SYNC_DELAY: f64 = 1.0;
/// While saving fails, it is tried again this often.
const RETRY: f64 = 2.0;
/// Another window holds the lock for one write, so only a longer wait for it is a failure.
pub const LOCK_PATIENCE: f64 = 1.0;
pub const LOCK_RETRY: f64 = 0.01;

#[derive(Default)]
pub struct Schedule {
    sync_at: Option<f64>,
    retry_at: Option<f64>,
    failing_since: Option<f64>,
    /// Whether the store has had no request since the last write. The launch counts as one.
    is_up_to_date: bool,
}

#[derive(Debug, PartialEq)]
enum Attempt {
    Settled,
    WaitingForLock,
}

impl Schedule {
    /// When to call [`Self::write`] though no request has come. With nothing to sync or retry, never.
    pub fn wake_at(&self) -> Option<f64> {
        self.sync_at.into_iter().chain(self.retry_at).reduce(f64::min)
    }

    pub fn note_request(&mut self) {
        self.is_up_to_date = false;
    }

    /// After a request or at the time to wake: writes the moves, and everything else if its time has come.
    pub fn write(&mut self, store: &mut Store, now: f64) {
        if self.is_up_to_date && self.wake_at().is_none_or(|due| due > now) {
            return;
        }
        self.is_up_to_date = true;
        let written = if self.is_sync_due(now) {
            self.sync_at = None;
            store.write_and_sync()
        } else {
            self.sync_soon(now);
            store.write(Writing::Moves)
        };
        if self.note_result(&written, now) == Attempt::Settled {
            store.report(written);
        }
    }

    /// Does a little of the library's reading, if it has any. What it finds is written soon.
    pub fn work(&mut self, store: &mut Store, now: f64) {
        if store.library.has_work() {
            store.library.work();
            self.sync_soon(now);
        }
    }

    /// A retry does everything, since it may have been a sync that failed.
    fn is_sync_due(&self, now: f64) -> bool {
        self.failing_since.is_some() || self.sync_at.is_some_and(|due| due <= now)
    }

    /// Later moves do not put the sync off.
    fn sync_soon(&mut self, now: f64) {
        self.sync_at.get_or_insert(now + SYNC_DELAY);
    }

    fn note_result(&mut self, written: &io::Result<()>, now: f64) -> Attempt {
        let Err(error) = written else {
            (self.failing_since, self.retry_at) = (None, None);
            return Attempt::Settled;
        };
        let failing_since = *self.failing_since.get_or_insert(now);
        if is_locked_out(error) && now < failing_since + LOCK_PATIENCE {
            self.retry_at = Some(now + LOCK_RETRY);
            return Attempt::WaitingForLock;
        }
        self.retry_at = Some(now + RETRY);
        Attempt::Settled
    }
}

#[cfg(test)]
mod tests {
    use std::io::ErrorKind;

    use super::*;

    #[test]
    fn steady_play_does_not_put_the_sync_off() {
        let (mut schedule, start) = (Schedule::default(), 5.0);
        for tenths in 0..10 {
            let now = start + SYNC_DELAY * f64::from(tenths) / 10.0;
            assert!(!schedule.is_sync_due(now));
            schedule.sync_soon(now);
        }
        assert_eq!(schedule.wake_at(), Some(start + SYNC_DELAY));
        assert!(schedule.is_sync_due(start + SYNC_DELAY));
    }

    #[test]
    fn a_held_lock_is_a_failure_only_once_it_lasts() {
        let (mut schedule, start) = (Schedule::default(), 5.0);
        let locked_out = Err(ErrorKind::WouldBlock.into());
        assert_eq!(schedule.note_result(&locked_out, start), Attempt::WaitingForLock);
        assert_eq!(schedule.wake_at(), Some(start + LOCK_RETRY));
        let later = start + LOCK_PATIENCE;
        assert_eq!(schedule.note_result(&locked_out, later), Attempt::Settled);
        assert_eq!(schedule.wake_at(), Some(later + RETRY));
        assert_eq!(schedule.note_result(&Ok(()), later), Attempt::Settled);
        assert_eq!(schedule.wake_at(), None);
        assert_eq!(schedule.note_result(&Err(ErrorKind::StorageFull.into()), later), Attempt::Settled);
    }
}
