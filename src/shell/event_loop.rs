//! The event loop: passes events to the app, draws its frames, and sleeps whenever it can.

use std::rc::Rc;

use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::WindowId;

use super::error::WindowError;
use super::input::{self, Translator};
use super::painter::Painter;
use super::services::Desktop;
use super::system::Preference;
use super::window::GameWindow;
use super::{Clock, EarlyGpu, Places, allocator, console, signals, system};
use crate::action::Action;
use crate::app::{App, Input, Start, WindowRequest};
use crate::render::Fonts;
use crate::runner::{self, Services};
use crate::settings::{SystemPreferences, WindowState};
use crate::store::{Store, StoreRequest};

/// What other threads wake the loop with.
pub(super) enum Wake {
    Input(Input),
    Preference(Preference),
    ScreenReader(accesskit_winit::Event),
    /// A signal, which waits for no answer from the player.
    Quit,
}

impl From<accesskit_winit::Event> for Wake {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::ScreenReader(event)
    }
}

/// Plays until the window is closed, then waits for the last write.
pub fn run(
    mut start: Start,
    store: Store,
    places: Places,
    clock: Clock,
    early_gpu: EarlyGpu,
) -> Result<(), WindowError> {
    allocator::return_large_blocks();
    let fonts = Rc::new(Fonts::embedded());
    let event_loop = EventLoop::with_user_event().build().map_err(WindowError::no_display)?;
    let proxy = event_loop.create_proxy();
    let services = Desktop::start(store, places, &event_loop)?;
    let quit = waker(&proxy, |()| Wake::Quit);
    signals::watch(move || quit(()));
    system::watch(waker(&proxy, Wake::Preference));

    // Windows reports a trackpad as a wheel.
    start.host.has_trackpad_swipes = !cfg!(windows);
    start.host.has_mac_keys = cfg!(target_os = "macos");
    start.system.first_weekday = system::first_weekday();
    let (window_state, system) = (start.settings.window, start.system);
    let mut shell = Shell {
        app: App::new(start, fonts.clone(), clock.now()),
        open: None,
        translator: Translator::new(cfg!(target_os = "macos")),
        failure: None,
        fonts,
        window_state,
        system,
        early_gpu,
        clock,
        services,
        proxy,
    };
    let ended = event_loop.run_app(&mut shell);
    shell.finish_saving();
    shell.failure.take().map_or(ended.map_err(|_| WindowError::DisplayLost), Err)
}

struct Shell {
    app: App,
    open: Option<Open>,
    fonts: Rc<Fonts>,
    window_state: WindowState,
    system: SystemPreferences,
    early_gpu: EarlyGpu,
    clock: Clock,
    translator: Translator,
    services: Desktop,
    proxy: EventLoopProxy<Wake>,
    failure: Option<WindowError>,
}

/// What exists only while there is a window.
struct Open {
    painter: Painter,
    screen_reader: accesskit_winit::Adapter,
    window: GameWindow,
}

impl ApplicationHandler<Wake> for Shell {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.open.is_none() {
            let opened = self.open_window(event_loop);
            self.exit_on_failure(event_loop, opened);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        let Some(Open { painter, screen_reader, window }) = &mut self.open else { return };
        // On X11 winit answers a launcher from a window of its own, and reports that one's end too.
        if id != window.handle.id() {
            return;
        }
        screen_reader.process_event(&window.handle, &event);
        let inputs = self.translator.translate(&event, window.memory.scale(), || window.is_on_trackpad());
        match event {
            WindowEvent::RedrawRequested => {
                let drawn = painter.redraw(&mut self.app, self.clock.seconds());
                self.exit_on_failure(event_loop, drawn.map_err(WindowError::from));
            }
            WindowEvent::CloseRequested => self.update(event_loop, Input::Action(Action::Quit)),
            WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(size) => {
                window.memory.note_resize(size, self.clock.seconds());
                self.resize(event_loop, size);
            }
            WindowEvent::ScaleFactorChanged { scale_factor, mut inner_size_writer } => {
                if let Some(size) = window.memory.note_scale(scale_factor).filter(|_| !window.is_on_wayland) {
                    let _ = inner_size_writer.request_inner_size(size);
                }
                let size = window.handle.inner_size();
                self.resize(event_loop, size);
            }
            WindowEvent::Moved(_) => painter.pacer.set_refresh_rate(window.refresh_rate()),
            WindowEvent::Occluded(is_occluded) => {
                painter.is_occluded = is_occluded;
                if !is_occluded {
                    window.handle.request_redraw();
                }
            }
            WindowEvent::Focused(has_focus) => {
                painter.has_focus = has_focus;
                painter.pacer.set_refresh_rate(window.refresh_rate());
                if has_focus {
                    self.update(event_loop, Input::Focused);
                    // No event tells of High Contrast, but the player left the window to turn it on.
                    self.read_window_theme(event_loop);
                    self.read_letters(event_loop);
                } else {
                    self.update(event_loop, Input::Unfocused);
                }
            }
            WindowEvent::ThemeChanged(theme) => {
                self.user_event(event_loop, Wake::Preference(system::theme_preference(theme)))
            }
            WindowEvent::DroppedFile(path) => self.services.read_dropped(path),
            _ => {}
        }
        inputs.into_iter().for_each(|input| self.update(event_loop, input));
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, wake: Wake) {
        let input = match wake {
            Wake::Input(input) => Some(input),
            Wake::Preference(preference) => {
                match preference {
                    Preference::Theme(theme) => self.system.theme = theme,
                    Preference::ReducedMotion(reduced) => self.system.reduced_motion = reduced,
                }
                Some(Input::System(self.system))
            }
            Wake::ScreenReader(event) => match event.window_event {
                accesskit_winit::WindowEvent::ActionRequested(request) => input::assistive(&request),
                _ => return self.tell_screen_reader(),
            },
            Wake::Quit => return self.quit(event_loop),
        };
        input.into_iter().for_each(|input| self.update(event_loop, input));
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        // The window may be gone.
        if event_loop.exiting() {
            return;
        }
        if self.app.deadline().is_some_and(|due| due <= self.clock.seconds()) {
            self.update(event_loop, Input::Tick);
        }
        if let Some(open) = &mut self.open {
            let drawn = open.painter.retry(&mut self.app, self.clock.seconds());
            self.exit_on_failure(event_loop, drawn.map_err(WindowError::from));
        }
        let Some(Open { painter, window, .. }) = &mut self.open else { return };
        window.settle(self.clock.seconds());
        // Wayland never says that a window has moved, perhaps to a faster display. Asking is free there.
        if window.is_on_wayland && painter.pacer.is_at_rest() {
            painter.pacer.set_refresh_rate(window.refresh_rate());
        }
        let next_frame = painter.schedule(&mut self.app, self.clock.seconds());
        window.set_cursor(self.app.cursor());
        let wake_at = [next_frame, self.app.deadline(), window.memory.settles_at()]
            .into_iter()
            .flatten()
            .reduce(f64::min);
        event_loop.set_control_flow(
            wake_at.map_or(ControlFlow::Wait, |seconds| ControlFlow::WaitUntil(self.clock.instant(seconds))),
        );
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        if let Some(change) = self.open.take().and_then(|open| open.window.memory.change()) {
            self.services.store(StoreRequest::Setting(change));
        }
        // On macOS, Cmd+Q ends the process from here, and the event loop never returns.
        self.finish_saving();
    }
}

impl Shell {
    fn open_window(&mut self, event_loop: &ActiveEventLoop) -> Result<(), WindowError> {
        let window = GameWindow::hidden(event_loop, self.window_state).map_err(WindowError::no_display)?;
        let screen_reader =
            accesskit_winit::Adapter::with_event_loop_proxy(event_loop, &window.handle, self.proxy.clone());
        if let Some(letters) = window.letters() {
            self.update(event_loop, Input::Letters(letters));
        }
        // Text is shaped while the driver is still busy.
        self.update(event_loop, Input::Resized(window.viewport(window.handle.inner_size(), u32::MAX)));
        self.app.tree();
        let display = event_loop.owned_display_handle();
        // Wayland's clipboard must have seen the key press that it acts on, so it cannot start late.
        if window.is_on_wayland {
            self.services.clipboard();
        }
        let mut painter =
            Painter::new(window.handle.clone(), display, self.fonts.clone(), self.early_gpu.finish())?;
        painter.pacer.set_refresh_rate(window.refresh_rate());
        let size = window.handle.inner_size();
        // The system tells a window when it gets the focus, but not that it has opened without it.
        self.update(event_loop, Input::Unfocused);
        self.open = Some(Open { painter, screen_reader, window });
        self.resize(event_loop, size);
        self.read_window_theme(event_loop);
        console::let_go();
        if let Some(Open { painter, window, .. }) = &mut self.open {
            // The first frame is the slow one. With its shaders compiled now, the window does not stand empty.
            painter.draw_first_frame(&mut self.app, self.clock.seconds())?;
            window.show();
            window.handle.request_redraw();
        }
        Ok(())
    }

    fn update(&mut self, event_loop: &ActiveEventLoop, input: Input) {
        if let Some(open) = self.open.as_mut().filter(|_| input.is_players_act()) {
            open.painter.note_player(self.clock.seconds());
        }
        runner::run(&mut self.app, input, self.clock.now(), &mut self.services);
        for request in std::mem::take(&mut self.services.window_requests) {
            match (request, &self.open) {
                (WindowRequest::ToggleFullScreen, Some(open)) => open.window.toggle_full_screen(),
                (WindowRequest::Minimize, Some(open)) => open.window.handle.set_minimized(true),
                (WindowRequest::Close, _) => self.quit(event_loop),
                (_, None) => {}
            }
        }
        if self.app.has_changed() {
            self.tell_screen_reader();
        }
    }

    fn resize(&mut self, event_loop: &ActiveEventLoop, size: PhysicalSize<u32>) {
        if let Some(Open { window, painter, .. }) = &self.open {
            self.update(event_loop, Input::Resized(window.viewport(size, painter.largest_side)));
        }
    }

    /// Costs nothing unless a screen reader is running.
    fn tell_screen_reader(&mut self) {
        if let Some(open) = &mut self.open {
            open.screen_reader.update_if_active(|| self.app.accessibility_tree());
        }
    }

    fn finish_saving(&mut self) {
        if let Err(failure) = self.services.finish() {
            self.failure = Some(failure);
        }
    }

    /// Linux's preferences come from the portal instead.
    fn read_window_theme(&mut self, event_loop: &ActiveEventLoop) {
        if cfg!(any(windows, target_os = "macos"))
            && let Some(theme) = self.open.as_ref().and_then(|open| open.window.handle.theme())
        {
            self.user_event(event_loop, Wake::Preference(system::theme_preference(theme)));
        }
    }

    fn read_letters(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(letters) = self.open.as_ref().and_then(|open| open.window.letters()) {
            self.update(event_loop, Input::Letters(letters));
        }
    }

    fn quit(&mut self, event_loop: &ActiveEventLoop) {
        self.open.iter_mut().for_each(|open| open.window.settle(f64::INFINITY));
        event_loop.exit();
    }

    fn exit_on_failure(&mut self, event_loop: &ActiveEventLoop, result: Result<(), WindowError>) {
        if let Err(failure) = result {
            self.failure = Some(failure);
            event_loop.exit();
        }
    }
}

/// A function that another thread can call to wake the loop. After the loop's end it does nothing.
pub(super) fn waker<T: 'static>(
    proxy: &EventLoopProxy<Wake>,
    wrap: fn(T) -> Wake,
) -> impl Fn(T) + Clone + Send + use<T> {
    let proxy = proxy.clone();
    move |value| drop(proxy.send_event(wrap(value)))
}
