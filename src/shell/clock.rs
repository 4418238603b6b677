//! The time, and chance: the two things that the app must be handed.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use jiff::tz::TimeZone;
use rand::TryRng;

use crate::library::Now;

pub struct Clock {
    start: Instant,
}

impl Clock {
    pub fn start() -> Self {
        Self { start: Instant::now() }
    }

    pub fn seconds(&self) -> f64 {
        self.start.elapsed().as_secs_f64()
    }

    pub fn now(&self) -> Now {
        let whole_seconds =
            jiff::Timestamp::from_second(jiff::Timestamp::now().as_second()).unwrap_or_default();
        // The zone can change while the program runs. jiff caches it, and looks again every five minutes.
        Now { seconds: self.seconds(), date: TimeZone::system().to_datetime(whole_seconds) }
    }

    pub fn instant(&self, seconds: f64) -> Instant {
        self.start + Duration::try_from_secs_f64(seconds).unwrap_or_default()
    }
}

pub fn entropy() -> u64 {
    rand::rngs::SysRng.try_next_u64().unwrap_or_else(|_| RandomState::new().hash_one(Instant::now()))
}
