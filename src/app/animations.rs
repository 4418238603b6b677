//! When each running animation began. `motion` says where that puts things.

use std::sync::Arc;

use crate::game::{Board, Outcome};
use crate::locale::Locale;
use crate::moments::{self, Moment};
use crate::motion::{self, TileMotion};
use crate::settings::Animation;

#[derive(Default)]
pub struct Animations {
    pub(super) tiles: TileMotion,
    pub(super) tiles_since: Began,
    pub(super) points: Vec<FlyingPoints>,
    /// Each runs to its end, whatever moves follow.
    pub(super) moments: Vec<(Moment, Began)>,
    /// Since the best score was passed.
    pub(super) record_since: Began,
    /// It starts in the future while a card waits for the tiles.
    pub(super) sheet_since: Began,
}

pub(super) struct FlyingPoints {
    sum: u64,
    pub text: Arc<str>,
    pub since: Began,
}

/// An animation's start, and its speed from then on.
#[derive(Clone, Copy)]
pub(super) struct Began {
    start: f64,
    speed: Animation,
}

impl Animations {
    /// Brings the tiles and the points to their end.
    pub fn clear(&mut self) {
        self.tiles = TileMotion::Still;
        self.points.clear();
        self.moments.clear();
        self.record_since = Began::default();
    }

    pub(super) fn move_tiles(&mut self, motion: TileMotion, now: f64, speed: Animation) {
        if matches!(motion, TileMotion::Unmoved(_)) {
            // What was being celebrated is taken back.
            self.moments.clear();
        }
        self.tiles = motion;
        self.tiles_since = Began { start: now, speed };
    }

    pub(super) fn launch_points(&mut self, points: u64, now: f64, speed: Animation, locale: &Locale) {
        /// Until then the last "+points" are in the way, so new ones are added to them.
        const CLEAR_OF_THE_NEXT: f64 = 0.3;
        self.points.retain(|flying| flying.since.read(now) < motion::POINTS);
        if points == 0 {
            return;
        }
        let (sum, since) = match self.points.pop_if(|last| last.since.read(now) < CLEAR_OF_THE_NEXT) {
            Some(last) => (last.sum.saturating_add(points), last.since),
            None => (points, Began { start: now, speed }),
        };
        self.points.push(FlyingPoints { sum, text: format!("+{}", locale.number(sum)).into(), since });
    }

    /// `board` is the one that `outcome` led to.
    pub(super) fn begin_moments(&mut self, outcome: &Outcome, board: &Board, now: f64, speed: Animation) {
        let since = Began { start: now, speed };
        self.moments.retain(|(moment, since)| since.read(now) < moment.duration());
        self.moments.extend(moments::of_move(outcome, board).into_iter().map(|moment| (moment, since)));
    }

    pub(super) fn light_record(&mut self, now: f64, speed: Animation) {
        self.record_since = Began { start: now, speed };
    }

    /// When the player has had a moment to see the winning tile.
    pub(super) fn win_is_seen_at(&self, now: f64) -> f64 {
        let is_just_made = matches!(self.tiles, TileMotion::Moved(_));
        if is_just_made { self.tiles_since.when_it_reads(moments::WIN_CARD_WAIT).max(now) } else { now }
    }

    /// When the tiles will be still.
    pub(super) fn tiles_settle_at(&self, now: f64) -> f64 {
        self.tiles_since.when_it_reads(self.tiles.duration()).max(now)
    }

    pub(super) fn raise_sheet(&mut self, start: f64, speed: Animation) {
        self.sheet_since = Began { start, speed };
    }
}

impl Began {
    /// Seconds at normal speed. With animation off, everything ended long ago.
    pub fn read(self, now: f64) -> f64 {
        match self.speed {
            Animation::Normal => now - self.start,
            Animation::Fast => (now - self.start) * 2.0,
            Animation::Off => f64::INFINITY,
        }
    }

    fn when_it_reads(self, seconds: f64) -> f64 {
        match self.speed {
            Animation::Normal => self.start + seconds,
            Animation::Fast => self.start + seconds / 2.0,
            Animation::Off => self.start,
        }
    }
}

impl Default for Began {
    fn default() -> Self {
        Self { start: 0.0, speed: Animation::Off }
    }
}
