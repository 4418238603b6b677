//! Lets the desktop tests count frames and cause faults. No ordinary build holds this.

use std::fs::File;
use std::io::Write;

use crate::render::{Presented, Screen};
use crate::scene::{Scene, Shape};

pub(super) struct Probe {
    /// Gets a `.` for each frame, a `!` for one that a fault struck, or a `?` for one in which tiles
    /// move while shaders are still to be compiled.
    log: Option<File>,
    /// These strike from the last to the first, one each time that the tiles begin to move.
    faults: Vec<String>,
    was_moving: bool,
    /// No moment of rest is used for warming up, so that any key is an early one.
    pub is_never_idle: bool,
}

impl Probe {
    pub fn from_environment() -> Self {
        let faults = std::env::var("GLASS2048_TEST_FAULTS")
            .unwrap_or_default()
            .split_whitespace()
            .rev()
            .map(String::from)
            .collect();
        Self {
            log: std::env::var_os("GLASS2048_TEST_FRAME_LOG").and_then(|path| File::create(path).ok()),
            faults,
            was_moving: false,
            is_never_idle: std::env::var_os("GLASS2048_TEST_NEVER_IDLE").is_some(),
        }
    }

    /// If the frame is to get lost at its last step, returns what the painter is told of it.
    pub fn before_frame(&mut self, screen: &mut Screen, scene: &mut Scene) -> Option<Presented> {
        let is_moving = scene.base.iter().any(|primitive| {
            matches!(primitive.shape, Shape::Quad(_) | Shape::Slab(_)) && !primitive.transform.is_at_rest()
        });
        let began_to_move = is_moving && !self.was_moving;
        self.was_moving = is_moving;
        let fault = if began_to_move { self.faults.pop() } else { None };
        match fault.as_deref() {
            Some("device") => screen.lose_device(),
            Some("surface") => screen.lose_surface(),
            Some("zero-size") => {
                scene.width = 0;
                scene.height = 0;
            }
            _ => {}
        }
        if let Some(log) = &mut self.log {
            let mark = match fault {
                Some(_) => b"!",
                None if is_moving && !screen.is_warm() => b"?",
                None => b".",
            };
            let _ = log.write_all(mark);
        }
        match fault.as_deref() {
            Some("present") => Some(Presented::TryAgain),
            Some("present-unreported") => Some(Presented::Shown),
            _ => None,
        }
    }
}
