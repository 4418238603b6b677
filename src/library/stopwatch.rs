//! A game's real time, which runs through pauses, sleep and restarts, and never goes back.
//!
//! The steady clock cannot be set, but stops while the computer sleeps and starts anew with the program.
//! The wall clock runs through both, but can be set back. So each stretch of time is taken from
//! whichever makes it longer.

use crate::saved::{Now, SLACK};

/// What a game's clock showed, and what the wall clock read then.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reading {
    pub elapsed_ms: u64,
    pub unix_ms: u64,
}

#[derive(Clone, Copy)]
pub struct Stopwatch {
    /// What it showed at `since`.
    elapsed_ms: u64,
    since: Now,
}

impl Stopwatch {
    pub fn showing(elapsed_ms: u64, now: Now) -> Self {
        Self { elapsed_ms, since: now }
    }

    /// Goes on from a saved reading. Only the wall clock can tell how long ago that was.
    pub fn resumed(reading: Reading, now: Now) -> Self {
        Self::showing(reading.elapsed_ms.saturating_add(now.unix_ms.saturating_sub(reading.unix_ms)), now)
    }

    pub fn read(&self, now: Now) -> u64 {
        let (steady, wall) = self.stretches(now);
        let passed = if wall > steady + i128::from(SLACK) { wall } else { steady };
        self.elapsed_ms.saturating_add(passed.try_into().unwrap_or(0))
    }

    /// Starts a new stretch if the wall clock has jumped, so that a later jump cannot take it back.
    pub fn follow(&mut self, now: Now) {
        let (steady, wall) = self.stretches(now);
        if steady.abs_diff(wall) > SLACK.into() {
            *self = Self::showing(self.read(now), now);
        }
    }

    /// The milliseconds since `since`, by the steady clock and by the wall clock.
    fn stretches(&self, now: Now) -> (i128, i128) {
        let steady = ((now.seconds - self.since.seconds) * 1000.0).round() as i64;
        (steady.into(), i128::from(now.unix_ms) - i128::from(self.since.unix_ms))
    }
}
