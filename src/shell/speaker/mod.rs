//! Plays the app's sounds, on a thread of its own: a sound device may be slow, missing or hung.
//!
//! The device runs only while there is something to play. If it fails, the game is silent, and
//! the next sound tries again.

#[cfg_attr(all(unix, not(target_os = "macos")), path = "pulse.rs")]
#[cfg_attr(any(windows, target_os = "macos"), path = "native.rs")]
mod output;

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::{Duration, Instant};

use crate::sound::Request;

/// The device stays open for this long after a request. That outlasts the longest sound, and spares
/// steady play from opening it for each move.
const STAYS_OPEN: Duration = Duration::from_millis(1500);
/// A sound that has waited this long no longer belongs to what the player sees.
const TOO_LATE: Duration = Duration::from_millis(400);
/// While the device hangs, requests past this many are dropped.
const MOST_WAITING: usize = 64;

#[derive(Default)]
pub(super) struct Speaker {
    /// The thread starts at the first sound.
    thread: Option<SyncSender<Asked>>,
}

struct Asked {
    request: Request,
    at: Instant,
}

impl Speaker {
    /// Never waits.
    pub fn ask(&mut self, request: Request) {
        let _ = self.thread.get_or_insert_with(start).try_send(Asked { request, at: Instant::now() });
    }
}

impl Asked {
    fn if_in_time(self) -> Option<Request> {
        (self.at.elapsed() < TOO_LATE).then_some(self.request)
    }
}

fn start() -> SyncSender<Asked> {
    let (sender, requests): (_, Receiver<Asked>) = mpsc::sync_channel(MOST_WAITING);
    super::spawn("sound", move || {
        for first in &requests {
            if first.request != Request::Hush && first.at.elapsed() < TOO_LATE {
                // Many computers have no sound, so a failure is not worth a notice.
                let _ = output::play(first, &requests);
            }
        }
    });
    sender
}
