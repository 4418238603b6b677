//! How long a game has taken, in milliseconds. The time is always handed in.

use jiff::civil::DateTime;

/// A longer gap between two moves was a break, and counts as this much time played.
const LONGEST_THINK: u64 = 30_000;
/// Two clocks that differ by less than this agree.
const SLACK: u64 = 1000;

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

impl Timing {
    pub fn add(&mut self, gap: u64) {
        self.elapsed_ms = self.elapsed_ms.saturating_add(gap);
        self.played_ms = self.played_ms.saturating_add(Self::played_in(gap));
        self.last_move_at = self.last_move_at.map(|time| time.saturating_add(gap));
    }

    pub fn played_in(gap: u64) -> u64 {
        gap.min(LONGEST_THINK)
    }

    /// The real time since the last move. `steady_gap` is 0 if that move was in an earlier run. The wall
    /// clock can only lengthen a gap, so setting it back shortens nothing.
    pub fn gap(&self, steady_gap: u64, now: Now) -> u64 {
        let wall_gap = self.last_move_at.map_or(0, |last| now.unix_ms.saturating_sub(last));
        if wall_gap > steady_gap.saturating_add(SLACK) { wall_gap } else { steady_gap }
    }

    pub fn agrees_with_wall_clock(&self, now: Now) -> bool {
        self.last_move_at.is_some_and(|last| last.abs_diff(now.unix_ms) <= SLACK)
    }
}
