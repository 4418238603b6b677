//! Gets frames onto the window: only when one would look different, at the display's pace, and
//! on a new device, or the next adapter, when the old one fails.

use std::rc::Rc;
use std::sync::Arc;

use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use super::pacer::Pacer;
use super::{Adapters, allocator};
use crate::app::{App, NextFrame};
use crate::render::{AdapterName, Fonts, Presented, RenderError, Renderer, Screen};
use crate::scene::Scene;

/// Seconds to wait after each failure in a row. A driver may need a while after a reset.
const RETRY_DELAYS: [f64; 7] = [0.0, 0.0, 0.05, 0.25, 1.0, 3.0, 10.0];
/// An adapter that has shown frames is given up after this many failures in a row.
const PATIENCE: usize = 5;
/// Seconds within which a window that can be seen gets the redraw that it asked for.
const LONGEST_WAIT: f64 = 0.25;

/// Seconds for the driver's own thread to finish one pipeline before it is given the next.
const WARM_UP_PAUSE: f64 = 0.01;
const FIRST_FRAME_PAUSE: f64 = 0.05;

pub(super) struct Painter {
    /// `None` after an error, until the next frame opens a new one.
    screen: Option<Screen>,
    adapters: Adapters,
    /// The last one that showed a frame.
    proven: Option<AdapterName>,
    window: Arc<Window>,
    display: OwnedDisplayHandle,
    fonts: Rc<Fonts>,
    pub pacer: Pacer,
    pub largest_side: u32,
    pub is_occluded: bool,
    pub has_focus: bool,
    /// What the window shows.
    shown: Scene,
    /// What it would show now. It is a field so that its vectors are reused.
    next: Scene,
    /// A redraw has been asked for. Wayland holds it back for as long as the window is hidden.
    is_waiting: bool,
    /// A player who acts can see the window. So if a redraw has not come by this time, the frame before it
    /// was lost, which wgpu does not always report.
    overdue_at: Option<f64>,
    failures: usize,
    retry_at: Option<f64>,
    warms_up_at: Option<f64>,
    #[cfg(feature = "desktop-tests")]
    probe: super::probe::Probe,
}

impl Painter {
    pub fn new(
        window: Arc<Window>,
        display: OwnedDisplayHandle,
        fonts: Rc<Fonts>,
        early: Option<Renderer>,
    ) -> Result<Self, RenderError> {
        let adapters = Adapters::of_this_machine();
        let screen = adapters.open_screen(&window, &display, early)?;
        Ok(Self {
            largest_side: screen.gpu().largest_side(),
            screen: Some(screen),
            adapters,
            proven: None,
            window,
            display,
            fonts,
            pacer: Pacer::new(),
            is_occluded: false,
            has_focus: true,
            shown: Scene::default(),
            next: Scene::default(),
            is_waiting: false,
            overdue_at: None,
            failures: 0,
            retry_at: None,
            warms_up_at: None,
            #[cfg(feature = "desktop-tests")]
            probe: super::probe::Probe::from_environment(),
        })
    }

    /// Asks for a redraw if one is due. Returns when to call again; `None` is "after the next event".
    pub fn schedule(&mut self, app: &mut App, now: f64) -> Option<f64> {
        if self.is_occluded {
            return None;
        }
        if self.retry_at.is_some() || self.is_waiting {
            return self.retry_at.or(self.overdue_at);
        }
        let Some(due) = self.pacer.due(app.has_changed()) else { return self.warm_up(now) };
        if due > now {
            return Some(due);
        }
        // X11 sends no event for minimising, so we must ask. A window with the focus is not minimised.
        if !self.has_focus && self.window.is_minimized() == Some(true) {
            return None;
        }
        let next_frame = app.paint(self.pacer.seen_at(now), &mut self.next);
        if self.next != self.shown {
            self.is_waiting = true;
            self.window.request_redraw();
            return self.overdue_at;
        }
        self.pacer.frame_began(now, next_frame);
        self.pacer.due(false).or_else(|| self.warm_up(now))
    }

    /// Draws, if a retry is due. It does not ask first: on Wayland, the answer comes only once the last
    /// frame has been shown, and that one never will be.
    pub fn retry(&mut self, app: &mut App, now: f64) -> Result<(), RenderError> {
        let is_overdue = self.overdue_at.take_if(|due| *due <= now).is_some() && self.is_waiting;
        let is_due = is_overdue || self.retry_at.is_some_and(|due| due <= now);
        if is_due && !self.is_occluded { self.redraw(app, now) } else { Ok(()) }
    }

    /// Draws before the window is shown, on the first adapter that can. A frame that came a moment later, while
    /// the window was appearing, could be lost.
    pub fn draw_first_frame(&mut self, app: &mut App, now: f64) -> Result<(), RenderError> {
        self.redraw(app, now)?;
        while self.screen.is_none() {
            self.redraw(app, now)?;
        }
        Ok(())
    }

    /// Fails only when no adapter is left to try.
    pub fn redraw(&mut self, app: &mut App, now: f64) -> Result<(), RenderError> {
        (self.is_waiting, self.overdue_at, self.retry_at) = (false, None, None);
        let next_frame = app.paint(self.pacer.seen_at(now), &mut self.shown);
        let presented = self.present();
        if matches!(presented, Ok(Presented::Shown)) {
            if self.failures > 0 || self.proven.is_none() {
                self.proven = self.screen.as_ref().map(|screen| screen.gpu().name());
            }
            self.failures = 0;
            self.pacer.frame_began(now, next_frame);
            return Ok(());
        }
        // Nothing was shown, so whatever scene comes next must count as a change.
        self.shown = Scene::default();
        self.pacer.frame_began(now, NextFrame::Never);
        if matches!(presented, Ok(Presented::Hidden)) {
            return Ok(());
        }
        if let Err(error) = &presented {
            match self.screen.take() {
                Some(screen) => self.note_failure(screen.gpu().name(), error),
                // None opens, and none ever worked, so there is no reset to wait out.
                None if self.proven.is_none() => return presented.map(drop),
                None => {}
            }
        }
        // Once the delays run out an error is fatal, and a surface that is only unready is left
        // until something changes.
        self.retry_at = RETRY_DELAYS.get(self.failures).map(|wait| now + wait.max(self.pacer.interval));
        self.failures += 1;
        match presented {
            Err(error) if self.retry_at.is_none() => Err(error),
            _ => Ok(()),
        }
    }

    /// The player has done something that may start an animation.
    pub fn note_player(&mut self, now: f64) {
        // One who acts in the first moments waits for the compiler before the animation, and not within it.
        if let Some(screen) = self.screen.as_mut().filter(|screen| !screen.is_warm()) {
            screen.finish_warming_up();
            allocator::return_free_pages();
            self.warms_up_at = None;
        }
        self.overdue_at.get_or_insert(now + LONGEST_WAIT);
    }

    /// Uses a moment of rest to compile a pipeline. Returns when to go on with that.
    fn warm_up(&mut self, now: f64) -> Option<f64> {
        #[cfg(feature = "desktop-tests")]
        if self.probe.is_never_idle {
            return None;
        }
        let screen = self.screen.as_mut().filter(|screen| screen.can_warm_up())?;
        // A frame that has only just been presented may still need the driver.
        let due = *self.warms_up_at.get_or_insert(now + FIRST_FRAME_PAUSE);
        if due <= now {
            screen.warm_up_further();
            self.warms_up_at = Some(now + WARM_UP_PAUSE);
        }
        if !screen.can_warm_up() {
            allocator::return_free_pages();
            self.warms_up_at = None;
        }
        self.warms_up_at
    }

    fn note_failure(&mut self, name: AdapterName, error: &RenderError) {
        if self.proven.as_ref() != Some(&name) || self.failures >= PATIENCE {
            self.adapters.pass_over(name, error);
            self.failures = 0;
        }
    }

    fn present(&mut self) -> Result<Presented, RenderError> {
        let screen = match &mut self.screen {
            Some(screen) => screen,
            none => none.insert(self.adapters.open_screen(&self.window, &self.display, None)?),
        };
        self.largest_side = screen.gpu().largest_side();
        #[cfg(feature = "desktop-tests")]
        if let Some(outcome) = self.probe.before_frame(screen, &mut self.shown) {
            self.window.pre_present_notify();
            return Ok(outcome);
        }
        screen.present(&self.shown, &self.fonts, || self.window.pre_present_notify())
    }
}
