//! When each running animation began. `motion` says where that puts things.

use std::sync::Arc;

use super::App;
use crate::action::Animation;
use crate::game::Outcome;
use crate::motion::{self, Pose, TileMotion};

/// An animation's start, and its speed from then on.
#[derive(Clone, Copy)]
pub(super) struct Clock {
    start: f64,
    animation: Animation,
}

impl Clock {
    /// Seconds at normal speed. With animation off, everything ended long ago.
    pub fn read(self, now: f64) -> f64 {
        match self.animation {
            Animation::Normal => now - self.start,
            Animation::Fast => (now - self.start) * 2.0,
            Animation::Off => f64::INFINITY,
        }
    }
}

impl Default for Clock {
    fn default() -> Self {
        Self { start: 0.0, animation: Animation::Off }
    }
}

pub(super) struct FlyingPoints {
    sum: u64,
    pub text: Arc<str>,
    pub clock: Clock,
}

#[derive(Default)]
pub(super) struct Animations {
    pub tiles: (TileMotion, Clock),
    pub points: Vec<FlyingPoints>,
    /// With the seconds that the sheet waits before it rises.
    sheet: (Clock, f64),
    /// Kept from frame to frame for its capacity.
    pub poses: Vec<Pose>,
}

impl Animations {
    pub fn clear(&mut self) {
        self.tiles = Default::default();
        self.points.clear();
    }

    pub fn raise_sheet(&mut self, now: f64, after_tiles: bool, animation: Animation) {
        let unsettled = self.tiles.0.duration() - self.tiles.1.read(now);
        self.sheet = (Clock { start: now, animation }, if after_tiles { unsettled.max(0.0) } else { 0.0 });
    }

    /// Negative while the sheet has yet to appear.
    pub fn sheet_seconds(&self, now: f64) -> f64 {
        self.sheet.0.read(now) - self.sheet.1
    }
}

impl App {
    /// The tiles' old animation, if any, jumps to its end.
    pub(super) fn animate(&mut self, motion: TileMotion) {
        self.animations.tiles = (motion, self.clock());
    }

    pub(super) fn animate_move(&mut self, outcome: Option<Outcome>) {
        /// Until then the last "+points" are in the way, so new ones are added to them.
        const CLEAR_OF_THE_NEXT: f64 = 0.3;
        let (clock, now) = (self.clock(), self.now.seconds);
        let flying = &mut self.animations.points;
        flying.retain(|points| points.clock.read(now) < motion::POINTS);
        if let Some(points) = outcome.as_ref().map(|outcome| outcome.points).filter(|&points| points > 0) {
            let joined = flying.pop_if(|last| last.clock.read(now) < CLEAR_OF_THE_NEXT);
            let (sum, clock) =
                joined.map_or((points, clock), |last| (last.sum.saturating_add(points), last.clock));
            flying.push(FlyingPoints { sum, text: format!("+{}", self.locale.number(sum)).into(), clock });
        }
        self.animate(outcome.map_or(TileMotion::Still, TileMotion::Moved));
    }

    fn clock(&self) -> Clock {
        Clock { start: self.now.seconds, animation: self.animation() }
    }
}
