//! Which display server this is, and the libraries that speak to it.

use std::ffi::c_void;
use std::ptr::NonNull;

use winit::event_loop::EventLoop;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

/// Connects to the display and names it; `None` if there is none to connect to.
pub fn display_name() -> Option<String> {
    check_scale_variable().ok()?;
    let with =
        |name: &str, variable: &str| format!("{name} ({})", std::env::var(variable).unwrap_or_default());
    Some(match EventLoop::new().ok()?.display_handle().ok()?.as_raw() {
        RawDisplayHandle::Wayland(_) => with("Wayland", "WAYLAND_DISPLAY"),
        RawDisplayHandle::Xlib(_) | RawDisplayHandle::Xcb(_) => with("X11", "DISPLAY"),
        _ => std::env::consts::OS.to_owned(),
    })
}

/// winit panics on a value that it cannot read.
pub fn check_scale_variable() -> Result<(), String> {
    const NAME: &str = "WINIT_X11_SCALE_FACTOR";
    let value = std::env::var(NAME).unwrap_or_default();
    let is_usable = value.parse::<f64>().is_ok_and(|scale| (0.25..=64.0).contains(&scale));
    if is_usable || value.is_empty() || value.eq_ignore_ascii_case("randr") || !may_be_x11() {
        return Ok(());
    }
    Err(format!("{NAME} is {value:?}; make it a number from 0.25 to 64 such as 1.5, or randr, or unset it"))
}

fn may_be_x11() -> bool {
    cfg!(all(unix, not(target_os = "macos")))
        && std::env::var_os("WAYLAND_DISPLAY").is_none_or(|name| name.is_empty())
}

/// Loads the libraries that winit needs to open an X11 display. Failures are ignored here: winit
/// loads them again, and reports any that is missing.
pub(super) fn load_libraries() {
    #[cfg(all(unix, not(target_os = "macos")))]
    if may_be_x11() {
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
