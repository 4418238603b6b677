//! The GPU, starting on another thread while the game loads and the window opens.

use std::thread::JoinHandle;

use super::display;
use crate::render::{Gpu, Renderer};

pub struct EarlyGpu(Option<JoinHandle<Option<Renderer>>>);

impl EarlyGpu {
    pub fn start() -> Self {
        // A process loads one library at a time, and a graphics driver takes long. The display's
        // libraries are small, so they go first, and the window need not wait behind the driver.
        display::load_libraries();
        Self(super::spawn("gpu", || Gpu::early().map(Renderer::warmed_up)))
    }

    pub(super) fn finish(&mut self) -> Option<Renderer> {
        self.0.take()?.join().ok()?
    }
}

/// Leaving while a driver is still starting can crash in its clean-up.
impl Drop for EarlyGpu {
    fn drop(&mut self) {
        self.finish();
    }
}
