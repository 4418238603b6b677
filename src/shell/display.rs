//! Which display server this is.

use std::ffi::c_void;
use std::ptr::NonNull;

use winit::event_loop::EventLoop;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

/// Connects to the display and names it; `None` if there is none to connect to.
pub fn display_name() -> Option<String> {
    let with =
        |name: &str, variable: &str| format!("{name} ({})", std::env::var(variable).unwrap_or_default());
    Some(match EventLoop::new().ok()?.display_handle().ok()?.as_raw() {
        RawDisplayHandle::Wayland(_) => with("Wayland", "WAYLAND_DISPLAY"),
        RawDisplayHandle::Xlib(_) | RawDisplayHandle::Xcb(_) => with("X11", "DISPLAY"),
        _ => std::env::consts::OS.to_owned(),
    })
}

pub(super) fn wayland_connection(display: &impl HasDisplayHandle) -> Option<NonNull<c_void>> {
    match display.display_handle().ok()?.as_raw() {
        RawDisplayHandle::Wayland(wayland) => Some(wayland.display),
        _ => None,
    }
}
