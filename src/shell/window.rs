//! The window itself: making it, and the few things that the app decides about it.

use std::sync::Arc;

use winit::dpi::LogicalSize;
use winit::error::OsError;
use winit::event_loop::ActiveEventLoop;
use winit::window::{CursorIcon, Fullscreen, Icon, Window};

use crate::app::Cursor;
use crate::geometry::Viewport;
use crate::settings::{SMALLEST_WINDOW, WindowState};

pub(super) struct GameWindow {
    pub handle: Arc<Window>,
    opened_as: WindowState,
    /// The last two sizes while neither maximised nor full screen, the latest first.
    plain_sizes: [(u32, u32); 2],
    size: (u32, u32),
    /// Kept here so that leaving needs no word with a display that may be gone.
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
        // One name serves as both X11's class and Wayland's app id.
        #[cfg(all(unix, not(target_os = "macos")))]
        let attributes =
            winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "glass2048", "glass2048");
        let handle = Arc::new(event_loop.create_window(attributes)?);
        let (size, is_maximized) = (state.size, state.maximized);
        Ok(Self {
            handle,
            opened_as: state,
            plain_sizes: [size; 2],
            size,
            is_maximized,
            cursor: Cursor::Arrow,
        })
    }

    pub fn show(&self) {
        self.handle.set_visible(true);
        // X11's window managers ignore the wish while the window is hidden.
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
            if !self.is_maximized && self.size != self.plain_sizes[0] {
                self.plain_sizes = [self.size, self.plain_sizes[0]];
            }
        }
    }

    /// Some window managers resize first and only then say that they have maximised.
    pub fn note_late_maximize(&mut self) {
        self.is_maximized = self.handle.is_maximized();
    }

    /// How the window should open next time, if not as it did this time.
    pub fn changed_state(&self) -> Option<WindowState> {
        let was_mistaken = self.is_maximized && self.plain_sizes[0] == self.size;
        Some(WindowState { size: self.plain_sizes[usize::from(was_mistaken)], maximized: self.is_maximized })
            .filter(|state| *state != self.opened_as)
    }

    pub fn set_cursor(&mut self, cursor: Cursor) {
        if std::mem::replace(&mut self.cursor, cursor) != cursor {
            self.handle.set_cursor(match cursor {
                Cursor::Arrow => CursorIcon::Default,
                Cursor::Hand => CursorIcon::Pointer,
                Cursor::Grab => CursorIcon::Grab,
                Cursor::Grabbing => CursorIcon::Grabbing,
            });
        }
    }

    pub fn toggle_full_screen(&self) {
        self.handle
            .set_fullscreen(self.handle.fullscreen().is_none().then_some(Fullscreen::Borderless(None)));
    }

    pub fn refresh_rate(&self) -> Option<u32> {
        self.handle.current_monitor()?.refresh_rate_millihertz()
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
