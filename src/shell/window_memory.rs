//! The window's size and state, as they are to be next time.
//!
//! Systems report a change of size, of scale and of state in any order, and with steps in between. So no
//! event is taken at its word: the window is looked at once it has been still for a moment.

use winit::dpi::{LogicalSize, PhysicalSize};

use crate::settings::{Change, SMALLEST_WINDOW, WindowState};

/// Seconds without a change, after which the window counts as still.
const SETTLING_TIME: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Placement {
    Plain,
    Maximized,
    FullScreen,
}

pub(super) struct WindowMemory {
    opened_as: WindowState,
    remembered: WindowState,
    /// From the events: after a change on X11, winit's window still answers with the old one.
    scale: f64,
    pixels: PhysicalSize<u32>,
    /// The size at the last change of `pixels`, by the scale at that time.
    size: LogicalSize<f64>,
    settles_at: Option<f64>,
}

impl WindowMemory {
    pub fn new(opened_as: WindowState, pixels: PhysicalSize<u32>, scale: f64) -> Self {
        Self {
            opened_as,
            remembered: opened_as,
            scale,
            pixels,
            size: pixels.to_logical(scale),
            settles_at: None,
        }
    }

    pub fn scale(&self) -> f64 {
        self.scale
    }

    /// When to call [`Self::settle`].
    pub fn settles_at(&self) -> Option<f64> {
        self.settles_at
    }

    pub fn note_resize(&mut self, pixels: PhysicalSize<u32>, now: f64) {
        if pixels != self.pixels {
            (self.pixels, self.size) = (pixels, pixels.to_logical(self.scale));
            self.settles_at = Some(now + SETTLING_TIME);
        }
    }

    /// On X11 winit reports one change twice, and would enlarge the window both times. For the second
    /// report, this returns the size to insist on.
    pub fn note_scale(&mut self, scale: f64) -> Option<PhysicalSize<u32>> {
        let is_repeated = scale == self.scale;
        self.scale = scale;
        is_repeated.then(|| self.size.to_physical(scale))
    }

    /// The window is still, and this is what the system says of it.
    pub fn settle(&mut self, placement: Placement) {
        self.settles_at = None;
        let size: (u32, u32) = self.size.cast::<u32>().into();
        // A minimised window has no size on Windows.
        if size.0 < SMALLEST_WINDOW.0 || size.1 < SMALLEST_WINDOW.1 {
            return;
        }
        match placement {
            Placement::Plain => self.remembered = WindowState { size, maximized: false },
            Placement::Maximized => self.remembered.maximized = true,
            // It opens as it was before, which is also what leaving full screen would show.
            Placement::FullScreen => {}
        }
    }

    /// What to write down for next time. A size that the player has not changed may have been given for this
    /// run only, or cut to fit this screen.
    pub fn change(&self) -> Option<Change> {
        if self.remembered.size != self.opened_as.size {
            return Some(Change::Window(self.remembered));
        }
        (self.remembered != self.opened_as).then_some(Change::Maximized(self.remembered.maximized))
    }
}

/// `size` if one of the `screens` has room for it, and else the most of it that one has.
pub(super) fn fitted(size: (u32, u32), screens: impl IntoIterator<Item = (u32, u32)>) -> (u32, u32) {
    let on_screen = |(width, height): (u32, u32)| {
        if size.0 <= width && size.1 <= height {
            return size;
        }
        // The rest is for the title bar and the desktop's panels.
        (
            size.0.min(width * 9 / 10).max(SMALLEST_WINDOW.0),
            size.1.min(height * 9 / 10).max(SMALLEST_WINDOW.1),
        )
    };
    // A virtual display may report no size.
    let screens = screens.into_iter().filter(|&(width, height)| width > 0 && height > 0);
    screens.map(on_screen).max_by_key(|&(width, height)| width * height).unwrap_or(size)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Settings;

    const SCREEN: PhysicalSize<u32> = PhysicalSize::new(3840, 2160);

    #[derive(Clone, Copy, Debug)]
    enum Step {
        Drag,
        Rescale,
        Maximize,
        FullScreen,
        Minimize,
    }

    /// A window manager, and what is true of its window.
    struct Desktop {
        memory: WindowMemory,
        truth: WindowState,
        is_full_screen: bool,
        scale: f64,
        now: f64,
        reports_scale_twice: bool,
    }

    impl Desktop {
        fn new(reports_scale_twice: bool) -> Self {
            let truth = WindowState::default();
            let memory = WindowMemory::new(truth, truth.size.into(), 1.0);
            Self { memory, truth, is_full_screen: false, scale: 1.0, now: 0.0, reports_scale_twice }
        }

        fn placement_and_pixels(&self) -> (Placement, PhysicalSize<u32>) {
            match (self.is_full_screen, self.truth.maximized) {
                (true, _) => (Placement::FullScreen, SCREEN),
                (false, true) => (Placement::Maximized, PhysicalSize::new(SCREEN.width, SCREEN.height - 60)),
                _ => (Placement::Plain, LogicalSize::<u32>::from(self.truth.size).to_physical(self.scale)),
            }
        }

        fn take(&mut self, step: Step) {
            let (placement, before) = self.placement_and_pixels();
            match step {
                Step::Drag if placement == Placement::Plain => self.truth.size.0 += 101,
                Step::Maximize if !self.is_full_screen => self.truth.maximized ^= true,
                Step::FullScreen => self.is_full_screen ^= true,
                Step::Rescale => self.rescale(before),
                Step::Minimize => self.resize(&[PhysicalSize::new(0, 0)]),
                Step::Drag | Step::Maximize => {}
            }
            let (_, after) = self.placement_and_pixels();
            // As a Mac animates it.
            let halfway = PhysicalSize::new(before.width.midpoint(after.width), after.height);
            self.resize(&[halfway, after]);
        }

        fn rescale(&mut self, before: PhysicalSize<u32>) {
            self.scale = if self.scale == 1.0 { 1.5 } else { 1.0 };
            assert_eq!(self.memory.note_scale(self.scale), None);
            self.memory.note_resize(before, self.now);
            if let (true, (Placement::Plain, pixels)) =
                (self.reports_scale_twice, self.placement_and_pixels())
            {
                let insisted = self.memory.note_scale(self.scale).unwrap();
                assert!(insisted.width.abs_diff(pixels.width) <= 1 && insisted.height == pixels.height);
            }
        }

        fn resize(&mut self, sizes: &[PhysicalSize<u32>]) {
            for &pixels in sizes {
                self.now += 0.1;
                assert!(self.memory.settles_at().is_none_or(|due| due > self.now), "it looked too soon");
                self.memory.note_resize(pixels, self.now);
            }
            if self.memory.settles_at().is_some() {
                self.memory.settle(self.placement_and_pixels().0);
            }
        }
    }

    #[test]
    fn every_order_of_changes_leaves_the_true_state() {
        const STEPS: [Step; 5] =
            [Step::Drag, Step::Rescale, Step::Maximize, Step::FullScreen, Step::Minimize];
        for order in 0..STEPS.len().pow(6) {
            let steps: Vec<Step> =
                (0..6).map(|place| STEPS[order / STEPS.len().pow(place) % STEPS.len()]).collect();
            for reports_scale_twice in [false, true] {
                let mut desktop = Desktop::new(reports_scale_twice);
                for &step in &steps {
                    desktop.take(step);
                    let mut settings = Settings::default();
                    desktop.memory.change().into_iter().for_each(|change| settings.apply(change));
                    assert_eq!(settings.window, desktop.truth, "{steps:?}");
                }
            }
        }
    }

    #[test]
    fn maximising_does_not_write_down_a_size_that_was_for_one_run() {
        let mut desktop = Desktop::new(false);
        desktop.take(Step::Maximize);
        assert_eq!(desktop.memory.change(), Some(Change::Maximized(true)));
    }

    #[test]
    fn a_size_that_no_screen_has_room_for_shrinks() {
        let (laptop, large) = ((1280, 720), (2560, 1440));
        assert_eq!(fitted((1280, 720), [laptop]), (1280, 720));
        assert_eq!(fitted((900, 1300), [laptop]), (900, 648));
        assert_eq!(fitted((900, 1300), [laptop, large]), (900, 1300));
        assert_eq!(fitted((5000, 5000), [large, laptop]), (2304, 1296));
        assert_eq!(fitted((492, 636), [(320, 240)]), SMALLEST_WINDOW);
        assert_eq!(fitted((492, 636), [(0, 0)]), (492, 636));
    }
}
