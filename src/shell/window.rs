//! The window itself: making it, and the few things that the app decides about it.

use std::sync::Arc;

use winit::dpi::{LogicalSize, PhysicalSize};
use winit::error::OsError;
use winit::event_loop::ActiveEventLoop;
use winit::window::{CursorIcon, Fullscreen, Icon, Window};

use super::display;
use super::window_memory::{self, Placement, WindowMemory};
use crate::geometry::Viewport;
use crate::settings::{SMALLEST_WINDOW, WindowState};
use crate::ui::Cursor;

pub(super) struct GameWindow {
    pub handle: Arc<Window>,
    pub is_on_wayland: bool,
    pub memory: WindowMemory,
    opens_maximized: bool,
    cursor: Cursor,
    #[cfg(all(unix, not(target_os = "macos")))]
    x11: Option<super::x11::X11>,
}

impl GameWindow {
    /// It starts hidden: the screen reader's adapter, and the first frame, must be ready before it is shown.
    pub fn hidden(event_loop: &ActiveEventLoop, saved: WindowState) -> Result<Self, OsError> {
        let is_on_wayland = display::wayland_connection(event_loop).is_some();
        // Wayland rounds a screen's scale up, so its size cannot be known. The compositor fits the window there.
        let screens = event_loop.available_monitors().filter(|_| !is_on_wayland);
        let screens = screens.map(|screen| screen.size().to_logical::<u32>(screen.scale_factor()).into());
        let state = WindowState { size: window_memory::fitted(saved.size, screens), ..saved };
        let attributes = Window::default_attributes()
            .with_title("2048")
            .with_inner_size(LogicalSize::new(state.size.0, state.size.1))
            .with_min_inner_size(LogicalSize::new(SMALLEST_WINDOW.0, SMALLEST_WINDOW.1))
            // Windows shows a window in order to maximise it.
            .with_maximized(state.maximized && !cfg!(windows))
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
            is_on_wayland,
            memory: WindowMemory::new(state, handle.inner_size(), handle.scale_factor()),
            opens_maximized: state.maximized,
            cursor: Cursor::Arrow,
            #[cfg(all(unix, not(target_os = "macos")))]
            x11: super::x11::X11::of(&handle),
            handle,
        })
    }

    pub fn show(&self) {
        self.handle.set_visible(true);
        // X11's window managers ignore a request to maximise while the window is hidden.
        if self.opens_maximized {
            self.handle.set_maximized(true);
        }
    }

    /// A window larger than the adapter can draw gets the largest picture that it can.
    pub fn viewport(&self, size: PhysicalSize<u32>, largest_side: u32) -> Viewport {
        let scale = self.memory.scale() as f32;
        Viewport { width: size.width.min(largest_side), height: size.height.min(largest_side), scale }
    }

    /// Notes the size and the state, if they have changed and will have settled by `now`.
    pub fn settle(&mut self, now: f64) {
        if self.memory.settles_at().is_some_and(|due| due <= now) {
            let placement = self.placement();
            // A change may be under way that we have yet to hear of. The placement then belongs to another size.
            self.memory.note_resize(self.handle.inner_size(), now);
            if self.memory.settles_at().is_some_and(|due| due <= now) {
                self.memory.settle(placement);
            }
        }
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
        #[cfg(all(unix, not(target_os = "macos")))]
        if self.x11.as_ref().and_then(|x11| x11.toggle_full_screen()).is_some() {
            return;
        }
        match self.handle.fullscreen() {
            Some(_) => self.handle.set_fullscreen(None),
            None => self.handle.set_fullscreen(Some(Fullscreen::Borderless(None))),
        }
    }

    /// In thousandths of a hertz.
    pub fn refresh_rate(&self) -> Option<u32> {
        let rate = self.handle.current_monitor()?.refresh_rate_millihertz()?;
        // Windows rounds 59.94 down to 59. Too fast a pace is the safe error, since presenting then waits.
        Some(if cfg!(windows) { rate + 999 } else { rate })
    }

    /// Whether the scrolling that was just reported in lines came from a trackpad. Only X11 can say.
    pub fn is_on_trackpad(&self) -> bool {
        #[cfg(all(unix, not(target_os = "macos")))]
        if let Some(x11) = &self.x11 {
            return x11.is_on_trackpad() == Some(true);
        }
        false
    }

    /// The keyboard's layout, where the system tells it. See [`Input::Letters`](crate::app::Input::Letters).
    pub fn letters(&self) -> Option<Vec<(char, char)>> {
        #[cfg(all(unix, not(target_os = "macos")))]
        if let Some(x11) = &self.x11 {
            return x11.letters();
        }
        None
    }

    fn placement(&self) -> Placement {
        #[cfg(all(unix, not(target_os = "macos")))]
        if self.x11.as_ref().and_then(|x11| x11.is_full_screen()) == Some(true) {
            return Placement::FullScreen;
        }
        match self.handle.fullscreen() {
            Some(_) => Placement::FullScreen,
            None if self.handle.is_maximized() => Placement::Maximized,
            None => Placement::Plain,
        }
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
