//! The time, and chance: the two things that the app must be handed.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use jiff::tz::TimeZone;

use crate::saved::Now;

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
        let wall = jiff::Timestamp::now();
        let whole_seconds = jiff::Timestamp::from_second(wall.as_second()).unwrap_or_default();
        // The zone can change while the program runs. jiff caches it, and looks again every five minutes.
        let date = TimeZone::system().to_datetime(whole_seconds);
        Now { seconds: self.seconds(), unix_ms: wall.as_millisecond().try_into().unwrap_or(0), date }
    }

    pub fn instant(&self, seconds: f64) -> Instant {
        self.start + Duration::try_from_secs_f64(seconds).unwrap_or_default()
    }
}

/// The standard library keys its hasher with random bytes from the system.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(Instant::now())
}
