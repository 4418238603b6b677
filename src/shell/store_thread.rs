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
    loop {
        let now = clock.seconds();
        schedule.write(&mut store, now);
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
        for request in first.into_iter().chain(requests.try_iter()) {
            store.handle(request);
            schedule.note_request();
        }
        // The player need not wait for the write.
        store.take_replies().into_iter().for_each(&reply);
    }
}

/// The last write. Only lost play is worth an error: the window has already told of any other failure.
fn finish(mut store: Store) -> Result<(), Message> {
    let mut written = write_patiently(&mut store);
    if is_locked_out(&written) {
        written = store.write(Writing::WithoutLock);
    }
    match written {
        Err(error) if !store.has_kept_play() => Err(message!(
            "file-problem",
            path = store.place(),
            cause = message!("file-unwritable", cause = error)
        )),
        _ => Ok(()),
    }
}

/// It waits for the lock only briefly, so that the program always ends.
pub fn write_patiently(store: &mut Store) -> io::Result<()> {
    let waited = Clock::start();
    let mut written = store.write_and_sync();
    while is_locked_out(&written) && waited.seconds() < LOCK_PATIENCE {
        std::thread::sleep(Duration::from_secs_f64(LOCK_RETRY));
        written = store.write_and_sync();
    }
    written
}

fn is_locked_out(written: &io::Result<()>) -> bool {
    written.as_ref().is_err_and(store::is_locked_out)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Direction;
    use crate::library::Wish;
    use crate::settings::Change;
    use crate::tests::disk::{Disk, NOW};

    fn with_unsaved_moves(disk: &Disk) -> Store {
        let mut store = disk.store(1);
        store.library.grant(Wish::LastPlayed, NOW);
        store.library.alter_game(|game| game.play_script(&Direction::ALL));
        store
    }

    #[test]
    fn quitting_is_an_error_only_if_play_is_lost() {
        for has_saved in [false, true] {
            let folder = tempfile::tempdir().unwrap();
            let disk = Disk::at(folder.path());
            let mut store = with_unsaved_moves(&disk);
            if has_saved {
                store.write_and_sync().unwrap();
            }
            disk.set_full(true);
            store.handle(StoreRequest::Setting(Change::HideClock(true)));
            assert!(store.write_and_sync().is_err());
            assert_eq!(finish(store).is_ok(), has_saved);
        }
    }

    #[test]
    fn a_lock_that_is_never_let_go_loses_no_move() {
        let folder = tempfile::tempdir().unwrap();
        let disk = Disk::at(folder.path());
        let (store, _lock) = (with_unsaved_moves(&disk), disk.storage().lock().unwrap());
        assert!(finish(store).is_ok() && disk.catalog().games[0].moves > 0);
    }
}
