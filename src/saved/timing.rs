//! How long a game has taken, in milliseconds. The time is always handed in.

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use crate::game::Tile;

/// A longer gap between two moves was a break, and counts as this much time played.
const LONGEST_THINK: u64 = 30_000;
/// Two clocks that differ by less than this agree.
pub const SLACK: u64 = 1000;

/// A moment, by the two clocks that a computer has.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// On a steady clock, which starts with the program and may stop while the computer sleeps.
    pub seconds: f64,
    /// Since 1970 on the wall clock, which runs through both but can be set.
    pub unix_ms: u64,
    /// The wall clock in the local time zone.
    pub date: DateTime,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Timing {
    /// Real time since the first move, breaks included.
    pub elapsed_ms: u64,
    /// The same, with each break cut short.
    pub played_ms: u64,
    /// What `elapsed_ms` was at each turn.
    pub turns: Vec<u64>,
    /// The wall clock at the last move.
    pub last_move_at: Option<u64>,
}

/// A new largest tile, and the real time from the first move to the one that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Split {
    pub tile: Tile,
    pub ms: u64,
}

impl Timing {
    pub fn add(&mut self, gap: u64) {
        self.elapsed_ms = self.elapsed_ms.saturating_add(gap);
        self.played_ms = self.played_ms.saturating_add(Self::played_in(gap));
        self.last_move_at = self.last_move_at.map(|time| time.saturating_add(gap));
    }

    pub fn played_in(gap: u64) -> u64 {
        gap.min(LONGEST_THINK)
    }

    /// `None` until there is enough play to tell.
    pub fn moves_a_second(&self) -> Option<f64> {
        // The first move starts the clock, and takes no time.
        let timed_moves = self.turns.len().saturating_sub(1);
        (self.elapsed_ms >= 1000).then(|| timed_moves as f64 * 1000.0 / self.elapsed_ms as f64)
    }

    pub fn agrees_with_wall_clock(&self, now: Now) -> bool {
        self.last_move_at.is_some_and(|last| last.abs_diff(now.unix_ms) <= SLACK)
    }
}
