//! Trying one adapter after another, until one does what is asked of it.

mod machine;
mod order;

use std::sync::Arc;

use wgpu::{Backend, InstanceDescriptor};
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use crate::render::{AdapterName, Gpu, RenderError, Renderer, Screen};
use order::{Machine, Round};

/// The machine's adapters, less those that have failed.
#[derive(Clone)]
pub struct Adapters {
    machine: Machine,
    failures: Vec<(AdapterName, String)>,
}

impl Adapters {
    pub fn of_this_machine() -> Self {
        Self { machine: Machine::this_one(), failures: Vec::new() }
    }

    /// It is not tried again.
    pub fn pass_over(&mut self, name: AdapterName, why: &RenderError) {
        self.failures.push((name, why.cause()));
    }

    /// The first result that `attempt` gives on any adapter, with no window.
    pub fn first_that<T>(
        &self,
        attempt: impl FnMut(Gpu) -> Result<T, RenderError>,
    ) -> Result<T, RenderError> {
        self.first_in(self.machine.rounds(), InstanceDescriptor::new_without_display_handle, attempt)
    }

    /// Uses `early` if it can draw to this window, and else finds an adapter that can.
    pub fn open_screen(
        &self,
        window: &Arc<Window>,
        display: &OwnedDisplayHandle,
        early: Option<Renderer>,
    ) -> Result<Screen, RenderError> {
        if let Some(renderer) = early
            && let Ok(screen) = Screen::with_renderer(window.clone(), renderer)
        {
            return Ok(screen);
        }
        let descriptor = || InstanceDescriptor::new_with_display_handle(Box::new(display.clone()));
        self.first_in(self.machine.rounds(), descriptor, |gpu| Screen::new(window.clone(), gpu))
    }

    /// The first choice, while the window is still opening. `None` if GL's turn comes before one
    /// opens, since GL needs the display first.
    pub fn first_before_the_window(&self) -> Option<Gpu> {
        let rounds = self.machine.rounds().into_iter().take_while(|round| round.backend != Backend::Gl);
        self.first_in(rounds.collect(), InstanceDescriptor::new_without_display_handle, Ok).ok()
    }

    /// Every adapter in the order of trying, with why `attempt` failed on it, if it did.
    pub fn survey(
        &self,
        mut attempt: impl FnMut(Gpu) -> Result<(), RenderError>,
    ) -> Vec<(AdapterName, Option<String>)> {
        let candidates =
            self.candidates(self.machine.rounds(), InstanceDescriptor::new_without_display_handle);
        let try_one = |(instance, adapter)| {
            let name = AdapterName::of(&adapter);
            (
                name,
                pollster::block_on(Gpu::open(instance, adapter))
                    .and_then(&mut attempt)
                    .err()
                    .map(|error| error.cause()),
            )
        };
        candidates.map(try_one).collect()
    }

    fn first_in<T>(
        &self,
        rounds: Vec<Round>,
        descriptor: impl Fn() -> InstanceDescriptor,
        mut attempt: impl FnMut(Gpu) -> Result<T, RenderError>,
    ) -> Result<T, RenderError> {
        let (mut failures, mut too_large) = (self.failures.clone(), None);
        for (instance, adapter) in self.candidates(rounds, descriptor) {
            let name = AdapterName::of(&adapter);
            if failures.iter().any(|(failed, _)| *failed == name) {
                continue;
            }
            match pollster::block_on(Gpu::open(instance, adapter)).and_then(&mut attempt) {
                Ok(result) => return Ok(result),
                Err(error @ RenderError::TooLarge { .. }) => _ = too_large.get_or_insert(error),
                Err(error) => failures.push((name, error.cause())),
            }
        }
        let causes: Vec<String> = failures.iter().map(|(name, cause)| format!("{name}: {cause}")).collect();
        Err(too_large.unwrap_or_else(|| match causes.is_empty() {
            true => RenderError::NoAdapter("no backend offers one".into()),
            false => RenderError::NoAdapter(causes.join("; ")),
        }))
    }

    /// It is lazy: a backend starts only when the adapters before it have been used up.
    fn candidates(
        &self,
        rounds: Vec<Round>,
        descriptor: impl Fn() -> InstanceDescriptor,
    ) -> impl Iterator<Item = (wgpu::Instance, wgpu::Adapter)> {
        rounds.into_iter().flat_map(move |round| {
            let backends = round.backend.into();
            // We make no indirect draws, and checking them would cost two pipelines at start-up.
            let flags = wgpu::InstanceFlags::empty().with_env();
            let instance =
                wgpu::Instance::new(InstanceDescriptor { backends, flags, ..descriptor().with_env() });
            let mut adapters = pollster::block_on(instance.enumerate_adapters(backends));
            adapters.retain(|adapter| round.takes(adapter.get_info().device_type));
            adapters.sort_by_cached_key(|adapter| {
                let info = adapter.get_info();
                self.machine.rank(info.device_type, (info.vendor, info.device))
            });
            adapters.into_iter().map(move |adapter| (instance.clone(), adapter))
        })
    }
}
