//! Which display server this is, and the libraries that speak to it.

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

/// Loads the libraries that winit needs to open an X11 display. Failures are ignored here: winit
/// loads them again, and reports any that is missing.
pub(super) fn load_libraries() {
    #[cfg(all(unix, not(target_os = "macos")))]
    if std::env::var_os("WAYLAND_DISPLAY").is_none_or(|name| name.is_empty()) {
        use x11_dl::{xcursor::Xcursor, xinput2::XInput2, xlib::Xlib, xlib_xcb::Xlib_xcb};
        if let Ok(xlib) = Xlib::open() {
            // SAFETY: it takes no arguments, and no other thread has started. winit calls it too,
            // but by then a graphics driver may be using Xlib.
            unsafe { (xlib.XInitThreads)() };
        }
        let _ = (Xcursor::open(), Xlib_xcb::open(), XInput2::open());
        let _ = x11rb::xcb_ffi::load_libxcb();
    }
}

pub(super) fn wayland_connection(display: &impl HasDisplayHandle) -> Option<NonNull<c_void>> {
    match display.display_handle().ok()?.as_raw() {
        RawDisplayHandle::Wayland(wayland) => Some(wayland.display),
        _ => None,
    }
}
