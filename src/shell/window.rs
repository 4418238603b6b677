//! The window itself: making it, and the few things that the app decides about it.

use std::sync::Arc;

use winit::dpi::LogicalSize;
use winit::error::OsError;
use winit::event_loop::ActiveEventLoop;
use winit::window::{CursorIcon, Fullscreen, Icon, Window};

use super::display;
use crate::geometry::Viewport;
use crate::settings::{SMALLEST_WINDOW, WindowState};
use crate::ui::Cursor;

pub(super) struct GameWindow {
    pub handle: Arc<Window>,
    pub is_on_wayland: bool,
    opened_as: WindowState,
    /// The last size while neither maximised nor full screen, and the one before it.
    plain_size: (u32, u32),
    previous_plain_size: (u32, u32),
    size: (u32, u32),
    /// A copy, since by the time that we exit the display may be gone and cannot be asked.
    is_maximized: bool,
    cursor: Cursor,
}

impl GameWindow {
    /// It starts hidden: the screen reader's adapter must exist before it is first shown.
    pub fn hidden(event_loop: &ActiveEventLoop, state: WindowState) -> Result<Self, OsError> {
        let attributes = Window::default_attributes()
            .with_title("2048")
            .with_inner_size(LogicalSize::new(state.size.0, state.size.1))
            .with_min_inner_size(LogicalSize::new(SMALLEST_WINDOW.0, SMALLEST_WINDOW.1))
            .with_maximized(state.maximized)
            .with_window_icon(icon())
            .with_visible(false);
        #[cfg(all(unix, not(target_os = "macos")))]
        let attributes = for_the_desktop(attributes, event_loop);
        // Windows has a second, larger icon for the taskbar.
        #[cfg(windows)]
        let attributes =
            winit::platform::windows::WindowAttributesExtWindows::with_taskbar_icon(attributes, icon());
        let handle = Arc::new(event_loop.create_window(attributes)?);
        Ok(Self {
            handle,
            is_on_wayland: display::wayland_connection(event_loop).is_some(),
            opened_as: state,
            plain_size: state.size,
            previous_plain_size: state.size,
            size: state.size,
            is_maximized: state.maximized,
            cursor: Cursor::Arrow,
        })
    }

    pub fn show(&self) {
        self.handle.set_visible(true);
        // X11's window managers ignore a request to maximise while the window is hidden.
        if self.opened_as.maximized {
            self.handle.set_maximized(true);
        }
    }

    /// A window larger than the adapter can draw gets the largest picture that it can.
    pub fn viewport(&self, size: winit::dpi::PhysicalSize<u32>, largest_side: u32) -> Viewport {
        let scale = self.handle.scale_factor() as f32;
        Viewport { width: size.width.min(largest_side), height: size.height.min(largest_side), scale }
    }

    pub fn note_resize(&mut self, size: winit::dpi::PhysicalSize<u32>) {
        self.size = size.to_logical::<u32>(self.handle.scale_factor()).into();
        let is_usable = self.size.0 >= SMALLEST_WINDOW.0 && self.size.1 >= SMALLEST_WINDOW.1;
        if is_usable && self.handle.fullscreen().is_none() {
            self.is_maximized = self.handle.is_maximized();
            if !self.is_maximized && self.size != self.plain_size {
                self.previous_plain_size = self.plain_size;
                self.plain_size = self.size;
            }
        }
    }

    /// Some window managers resize first and only then say that they have maximised.
    pub fn note_late_maximize(&mut self) {
        self.is_maximized = self.handle.is_maximized();
    }

    /// How the window should open next time, if not as it did this time.
    pub fn changed_state(&self) -> Option<WindowState> {
        // After a late maximise, the maximised size has been noted as a plain one.
        let was_mistaken = self.is_maximized && self.plain_size == self.size;
        let size = if was_mistaken { self.previous_plain_size } else { self.plain_size };
        let state = WindowState { size, maximized: self.is_maximized };
        (state != self.opened_as).then_some(state)
    }

    pub fn set_cursor(&mut self, cursor: Cursor) {
        if cursor != self.cursor {
            self.cursor = cursor;
            self.handle.set_cursor(match cursor {
                Cursor::Arrow => CursorIcon::Default,
                Cursor::Hand => CursorIcon::Pointer,
                Cursor::Grab => CursorIcon::Grab,
                Cursor::Grabbing => CursorIcon::Grabbing,
            });
        }
    }

    pub fn toggle_full_screen(&self) {
        match self.handle.fullscreen() {
            Some(_) => self.handle.set_fullscreen(None),
            None => self.handle.set_fullscreen(Some(Fullscreen::Borderless(None))),
        }
    }

    pub fn refresh_rate(&self) -> Option<u32> {
        self.handle.current_monitor()?.refresh_rate_millihertz()
    }
}

#[cfg(all(unix, not(target_os = "macos")))]
fn for_the_desktop(
    attributes: winit::window::WindowAttributes,
    event_loop: &ActiveEventLoop,
) -> winit::window::WindowAttributes {
    use winit::platform::startup_notify::{EventLoopExtStartupNotify, WindowAttributesExtStartupNotify};
    // One name serves as both X11's class and Wayland's app id.
    let attributes =
        winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "glass2048", "glass2048");
    // The launcher's token proves that the player asked for this window, so it gets the focus.
    match event_loop.read_token_from_env() {
        Some(token) => attributes.with_activation_token(token),
        None => attributes,
    }
}

fn icon() -> Option<Icon> {
    let mut reader =
        png::Decoder::new(std::io::Cursor::new(include_bytes!("../../assets/icon.png"))).read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut pixels).ok()?;
    Icon::from_rgba(pixels, frame.width, frame.height).ok()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_icon_decodes() {
        assert!(super::icon().is_some());
    }
}
