//! The GPU, starting on another thread while the game loads and the window opens.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;

use super::{Adapters, display};
use crate::render::{Gpu, Renderer};
use crate::theme::Theme;

pub struct EarlyGpu {
    thread: Option<JoinHandle<Option<Renderer>>>,
    is_flat: Arc<AtomicBool>,
}

impl EarlyGpu {
    pub fn start() -> Self {
        // A process loads one library at a time, and a graphics driver takes long. The display's
        // libraries are small, so they go first, and the window need not wait behind the driver.
        display::load_libraries();
        let is_flat = Arc::new(AtomicBool::new(false));
        let told_is_flat = is_flat.clone();
        let warm_up = move |gpu: Gpu| Renderer::warmed_up(gpu, !told_is_flat.load(Ordering::Relaxed));
        Self {
            thread: super::spawn("gpu", || {
                Adapters::of_this_machine().first_before_the_window().map(warm_up)
            }),
            is_flat,
        }
    }

    /// The settings are read long before the device is open. If not, some pipelines are compiled in vain.
    pub fn expect_theme(&self, theme: &Theme) {
        self.is_flat.store(theme.depth.is_none(), Ordering::Relaxed);
    }

    pub(super) fn finish(&mut self) -> Option<Renderer> {
        self.thread.take()?.join().ok()?
    }
}

/// Leaving while a driver is still starting can crash in its clean-up.
impl Drop for EarlyGpu {
    fn drop(&mut self) {
        self.finish();
    }
}
