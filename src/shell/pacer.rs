//! When to draw. Presenting does not always wait for the display, so we do.

use crate::app::NextFrame;

/// Seconds between the frames of an animation that needs no more than this.
const UNHURRIED: f64 = 1.0 / 20.0;

pub struct Pacer {
    /// Seconds between two of the display's frames.
    pub interval: f64,
    last_frame: f64,
    next: NextFrame,
}

impl Pacer {
    pub fn new() -> Self {
        Self { interval: 1.0 / 60.0, last_frame: f64::NEG_INFINITY, next: NextFrame::AtOnce }
    }

    pub fn set_refresh_rate(&mut self, millihertz: Option<u32>) {
        // Virtual displays report nothing, or nonsense.
        let believable = millihertz.filter(|rate| (20_000..=1_000_000).contains(rate));
        self.interval = 1000.0 / f64::from(believable.unwrap_or(60_000));
    }

    pub fn is_at_rest(&self) -> bool {
        self.next == NextFrame::Never
    }

    /// When the next frame is due; `None` if there is nothing to draw.
    pub fn due(&self, has_changed: bool) -> Option<f64> {
        let next = if has_changed { NextFrame::AtOnce } else { self.next };
        match next {
            NextFrame::AtOnce => Some(self.last_frame + self.interval),
            NextFrame::Unhurried => {
                let display_frames = (UNHURRIED / self.interval).round().max(1.0);
                Some(self.last_frame + self.interval * display_frames)
            }
            NextFrame::Never => None,
        }
    }

    /// The moment that a frame begun `now` will be seen. Drawing for then, not for now, means
    /// that the very first frame after a key already shows movement.
    pub fn seen_at(&self, now: f64) -> f64 {
        now + self.interval
    }

    /// A frame that began a little late counts as begun when it was due, so lateness does not add up.
    pub fn frame_began(&mut self, now: f64, next: NextFrame) {
        self.last_frame = match self.due(false) {
            Some(due) if (0.0..self.interval / 2.0).contains(&(now - due)) => due,
            _ => now,
        };
        self.next = next;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frames_in_a_second(millihertz: Option<u32>, next: NextFrame) -> usize {
        let mut pacer = Pacer::new();
        pacer.set_refresh_rate(millihertz);
        pacer.frame_began(0.0, next);
        let mut frames = 0;
        while let Some(due) = pacer.due(false)
            && due < 1.001
        {
            pacer.frame_began(due + 0.001, next);
            frames += 1;
        }
        frames
    }

    #[test]
    fn frames_keep_the_displays_rate_though_each_wakes_late() {
        assert_eq!(
            [None, Some(0), Some(144_000)].map(|rate| frames_in_a_second(rate, NextFrame::AtOnce)),
            [60, 60, 144]
        );
        assert_eq!(frames_in_a_second(None, NextFrame::Unhurried), 20);
        assert_eq!(frames_in_a_second(None, NextFrame::Never), 0);
    }
}
