//! When a strict game's clock needs a frame.

use super::App;

/// Past the turn of a second, so that a timer that fires a hair early finds the next one.
const MARGIN: f64 = 0.002;

impl App {
    /// The whole seconds on the clock, if a running one is on screen.
    pub(super) fn seconds_on_clock(&self) -> Option<u64> {
        self.time_on_clock().map(|milliseconds| milliseconds / 1000)
    }

    /// When those next change, while the player is there to see it.
    pub(super) fn clock_deadline(&self) -> Option<f64> {
        let milliseconds = self.time_on_clock().filter(|_| self.context.has_focus())?;
        Some(self.context.now().seconds + (1000 - milliseconds % 1000) as f64 / 1000.0 + MARGIN)
    }

    fn time_on_clock(&self) -> Option<u64> {
        let desk = self.context.desk();
        let is_running = desk.game().standing().is_strict && desk.is_clock_running();
        let is_shown = self.screens.shows_own_game() && !self.context.settings().hides_clock;
        (is_running && is_shown).then(|| desk.elapsed_ms(self.context.now()))
    }
}
