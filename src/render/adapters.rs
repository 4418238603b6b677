//! Trying one adapter after another, until one does what is asked of it.

use std::fmt;

use wgpu::{Backend, InstanceDescriptor};

use super::adapter_order::{Machine, Round};
use super::{Gpu, RenderError};

/// The machine's adapters, less those that have failed.
#[derive(Clone)]
pub struct Adapters {
    machine: Machine,
    failures: Vec<(AdapterName, String)>,
}

/// It tells an adapter from the others, even after its backend has been started anew.
#[derive(Clone, Debug, PartialEq)]
pub struct AdapterName {
    /// With its kind, as in "llvmpipe (Cpu)".
    pub name: String,
    pub backend: String,
    pub driver: String,
    slot: String,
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

    /// The same, on adapters that are started for a display.
    pub(super) fn first_on_display<T>(
        &self,
        descriptor: impl Fn() -> InstanceDescriptor,
        attempt: impl FnMut(Gpu) -> Result<T, RenderError>,
    ) -> Result<T, RenderError> {
        self.first_in(self.machine.rounds(), descriptor, attempt)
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
            (name, Gpu::open(instance, adapter).and_then(&mut attempt).err().map(|error| error.cause()))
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
            match Gpu::open(instance, adapter).and_then(&mut attempt) {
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

impl AdapterName {
    pub(super) fn of(adapter: &wgpu::Adapter) -> Self {
        let info = adapter.get_info();
        Self {
            name: format!("{} ({:?})", info.name, info.device_type),
            backend: info.backend.to_string(),
            driver: format!("{} {}", info.driver, info.driver_info).trim().to_owned(),
            slot: info.device_pci_bus_id,
        }
    }
}

impl fmt::Display for AdapterName {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} on {}", self.name, self.backend)
    }
}
