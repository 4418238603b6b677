//! Runs the store on a thread of its own, so that no frame waits for a disk, and chooses when it writes.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use crate::library::Writing;
use crate::message::{Message, message};
use crate::store::{self, Store, StoreReply, StoreRequest};

/// How long a move may stay where a power cut would lose it. Moves made meanwhile share one sync.
const SYNC_DELAY: Duration = Duration::from_secs(1);
/// While saving fails, it is tried again this often.
const RETRY: Duration = Duration::from_secs(2);
/// Another window holds the lock for one write, so only a longer wait for it is a failure.
const LOCK_PATIENCE: Duration = Duration::from_secs(1);
const LOCK_RETRY: Duration = Duration::from_millis(10);

/// The thread, whose result says whether the last write held.
pub(super) type LastWrite = JoinHandle<Result<(), Message>>;

/// It works until the sender is dropped.
pub(super) fn start(
    store: Store,
    reply: impl Fn(StoreReply) + Send + 'static,
) -> Option<(Sender<StoreRequest>, LastWrite)> {
    let (sender, requests) = mpsc::channel();
    let thread = super::spawn("store", move || serve(store, &requests, reply))?;
    Some((sender, thread))
}

fn serve(
    mut store: Store,
    requests: &Receiver<StoreRequest>,
    reply: impl Fn(StoreReply),
) -> Result<(), Message> {
    let mut schedule = Schedule::default();
    // The launch has put a game on the board.
    let mut has_changed = true;
    loop {
        let now = Instant::now();
        if has_changed || schedule.wake_at().is_some_and(|due| due <= now) {
            write(&mut store, &mut schedule, now);
        }
        if store.library.has_work() {
            store.library.work();
            schedule.sync_soon(now);
        }
        store.take_replies().into_iter().for_each(&reply);

        let sleep = match schedule.wake_at() {
            _ if store.library.has_work() => Duration::ZERO,
            Some(wake_at) => wake_at.saturating_duration_since(Instant::now()),
            None => Duration::MAX,
        };
        let first = match requests.recv_timeout(sleep) {
            Ok(request) => Some(request),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return finish(store),
        };
        has_changed = first.is_some();
        first.into_iter().chain(requests.try_iter()).for_each(|request| store.handle(request));
        // The player need not wait for the write.
        store.take_replies().into_iter().for_each(&reply);
    }
}

fn write(store: &mut Store, schedule: &mut Schedule, now: Instant) {
    let written = if schedule.is_sync_due(now) {
        schedule.sync_at = None;
        store.write_and_sync()
    } else {
        schedule.sync_soon(now);
        store.write(Writing::Moves)
    };
    if schedule.note_result(&written, now) == Outcome::Known {
        store.report(written);
    }
}

/// The last write. It waits for the lock only briefly, so that the program always ends.
fn finish(mut store: Store) -> Result<(), Message> {
    let give_up_at = Instant::now() + LOCK_PATIENCE;
    let mut written = store.write_and_sync();
    while is_locked_out(&written) && Instant::now() < give_up_at {
        std::thread::sleep(LOCK_RETRY);
        written = store.write_and_sync();
    }
    if is_locked_out(&written) {
        written = store.write(Writing::WithoutLock);
    }
    written.map_err(|error| {
        message!("file-problem", path = store.place(), cause = message!("file-unwritable", cause = error))
    })
}

/// When the thread must wake without a job. With nothing to sync or retry, it never does.
#[derive(Default)]
struct Schedule {
    sync_at: Option<Instant>,
    retry_at: Option<Instant>,
    failing_since: Option<Instant>,
}

#[derive(Debug, PartialEq)]
enum Outcome {
    Known,
    WaitingForLock,
}

impl Schedule {
    fn wake_at(&self) -> Option<Instant> {
        self.sync_at.into_iter().chain(self.retry_at).min()
    }

    /// A retry does everything, since it may have been a sync that failed.
    fn is_sync_due(&self, now: Instant) -> bool {
        self.failing_since.is_some() || self.sync_at.is_some_and(|due| due <= now)
    }

    /// Later moves do not put the sync off.
    fn sync_soon(&mut self, now: Instant) {
        self.sync_at.get_or_insert(now + SYNC_DELAY);
    }

    fn note_result(&mut self, written: &io::Result<()>, now: Instant) -> Outcome {
        if written.is_ok() {
            self.failing_since = None;
            self.retry_at = None;
            return Outcome::Known;
        }
        let failing_since = *self.failing_since.get_or_insert(now);
        if is_locked_out(written) && now < failing_since + LOCK_PATIENCE {
            self.retry_at = Some(now + LOCK_RETRY);
            return Outcome::WaitingForLock;
        }
        self.retry_at = Some(now + RETRY);
        Outcome::Known
    }
}

fn is_locked_out(written: &io::Result<()>) -> bool {
    written.as_ref().is_err_and(store::is_locked_out)
}

#[cfg(test)]
mod tests {
    use std::io::ErrorKind;

    use super::*;

    #[test]
    fn steady_play_does_not_put_the_sync_off() {
        let (mut schedule, start) = (Schedule::default(), Instant::now());
        for tenths in 0..10 {
            let now = start + SYNC_DELAY * tenths / 10;
            assert!(!schedule.is_sync_due(now));
            schedule.sync_soon(now);
        }
        assert_eq!(schedule.wake_at(), Some(start + SYNC_DELAY));
        assert!(schedule.is_sync_due(start + SYNC_DELAY));
    }

    #[test]
    fn a_held_lock_is_a_failure_only_once_it_lasts() {
        let (mut schedule, start) = (Schedule::default(), Instant::now());
        let locked_out = Err(ErrorKind::WouldBlock.into());
        assert_eq!(schedule.note_result(&locked_out, start), Outcome::WaitingForLock);
        assert_eq!(schedule.wake_at(), Some(start + LOCK_RETRY));
        let later = start + LOCK_PATIENCE;
        assert_eq!(schedule.note_result(&locked_out, later), Outcome::Known);
        assert_eq!(schedule.wake_at(), Some(later + RETRY));
        assert_eq!(schedule.note_result(&Ok(()), later), Outcome::Known);
        assert_eq!(schedule.wake_at(), None);
        assert_eq!(schedule.note_result(&Err(ErrorKind::StorageFull.into()), later), Outcome::Known);
    }
}
