//! Runs the store on a thread of its own, so that no frame waits for a disk.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use super::Clock;
use crate::library::Writing;
use crate::message::{Message, message};
use crate::store::schedule::{LOCK_PATIENCE, LOCK_RETRY, Schedule};
use crate::store::{self, Store, StoreReply, StoreRequest};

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
    let (mut schedule, clock) = (Schedule::default(), Clock::start());
    // The launch has put a game on the board.
    let mut has_changed = true;
    loop {
        let now = clock.seconds();
        if has_changed || schedule.is_due(now) {
            schedule.write(&mut store, now);
        }
        schedule.work(&mut store, now);
        store.take_replies().into_iter().for_each(&reply);

        let sleep = match schedule.wake_at() {
            _ if store.library.has_work() => Duration::ZERO,
            Some(wake_at) => Duration::from_secs_f64((wake_at - clock.seconds()).max(0.0)),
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

/// The last write. It waits for the lock only briefly, so that the program always ends.
fn finish(mut store: Store) -> Result<(), Message> {
    let waited = Clock::start();
    let mut written = store.write_and_sync();
    while is_locked_out(&written) && waited.seconds() < LOCK_PATIENCE {
        std::thread::sleep(Duration::from_secs_f64(LOCK_RETRY));
        written = store.write_and_sync();
    }
    if is_locked_out(&written) {
        written = store.write(Writing::WithoutLock);
    }
    written.map_err(|error| {
        message!("file-problem", path = store.place(), cause = message!("file-unwritable", cause = error))
    })
}

fn is_locked_out(written: &io::Result<()>) -> bool {
    written.as_ref().is_err_and(store::is_locked_out)
}
