//! The app's ties to a desktop: the window, the clock, the disk and the worker threads.

mod adapters;
mod alert;
mod allocator;
mod clipboard;
mod clock;
pub mod console;
mod display;
mod early_gpu;
mod error;
mod event_loop;
mod folder;
mod headless;
mod host;
mod input;
mod pacer;
mod painter;
mod picture_worker;
mod places;
mod priority;
#[cfg(feature = "desktop-tests")]
mod probe;
mod save_folder;
mod services;
mod signals;
mod speaker;
mod store_thread;
mod system;
mod window;
mod window_memory;
mod workers;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11;

pub use adapters::Adapters;
pub use alert::alert_if_unseen;
pub use clock::{Clock, entropy};
pub use display::{check_scale_variable, display_name};
pub use early_gpu::EarlyGpu;
pub use event_loop::run;
#[cfg(test)]
pub use folder::Folder;
pub use folder::replace_file;
pub use headless::HeadlessApp;
pub use host::{host, site};
pub use picture_worker::draw_shared;
pub use places::{Places, read_file};
pub use store_thread::write_patiently;
pub use system::system_language;

/// Starts a named thread. If the system has none to give, that work is not done, and play goes on.
fn spawn<T: Send + 'static>(
    name: &str,
    work: impl FnOnce() -> T + Send + 'static,
) -> Option<std::thread::JoinHandle<T>> {
    std::thread::Builder::new().name(name.into()).spawn(work).ok()
}
