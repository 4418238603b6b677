//! In which order adapters are tried. It is a pure function of the [`Machine`].

use wgpu::{Backend, Backends, DeviceType, PowerPreference};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Platform {
    Windows,
    MacOs,
    /// And the BSDs.
    Linux,
}

/// A make and model of GPU: its PCI vendor and device numbers.
pub(super) type Model = (u32, u32);

/// What is known before any driver is loaded.
#[derive(Clone, Debug)]
pub(super) struct Machine {
    pub platform: Platform,
    /// `false` only where it is certain that there is none.
    pub may_have_gpu: bool,
    /// The GPUs that a display is plugged into, where that can be told.
    pub display_gpus: Vec<Model>,
    pub asked_backends: Option<Backends>,
    pub asked_power: Option<PowerPreference>,
}

/// One look at one backend's adapters. A backend is started only when its round comes, since each
/// costs time and memory.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Round {
    pub backend: Backend,
    takes_hardware: bool,
    takes_software: bool,
}

impl Machine {
    /// Any real GPU, even through GL, goes before software. But where there is no GPU, the first
    /// backend's software is taken at once, so that launch does not wait for the others to start.
    pub fn rounds(&self) -> Vec<Round> {
        let preferred: &[Backend] = match self.platform {
            // Some Intel laptops have a Vulkan driver that crashes the process.
            Platform::Windows => &[Backend::Dx12, Backend::Vulkan, Backend::Gl],
            Platform::MacOs => &[Backend::Metal, Backend::Vulkan, Backend::Gl],
            Platform::Linux => &[Backend::Vulkan, Backend::Gl],
        };
        let is_allowed =
            |backend: &&Backend| self.asked_backends.is_none_or(|asked| asked.contains((**backend).into()));
        let rounds = |takes_hardware: bool, takes_software: bool| {
            preferred.iter().filter(is_allowed).map(move |&backend| Round {
                backend,
                takes_hardware,
                takes_software,
            })
        };
        match self.may_have_gpu {
            true => rounds(true, false).chain(rounds(false, true)).collect(),
            false => rounds(true, true).collect(),
        }
    }

    /// Within a round, the lowest goes first.
    pub fn rank(&self, kind: DeviceType, model: Model) -> (bool, u8) {
        // A Wayland compositor may be unable to take frames from another GPU than its own, and then
        // it closes the connection. There is no second try after that.
        let is_off_display = self.asked_power.is_none() && !self.display_gpus.contains(&model);
        let wants_speed = self.asked_power == Some(PowerPreference::HighPerformance);
        let by_kind = match kind {
            DeviceType::DiscreteGpu if wants_speed => 0,
            DeviceType::IntegratedGpu => 1,
            DeviceType::DiscreteGpu => 2,
            // GL does not tell what kind most GPUs are.
            DeviceType::Other => 3,
            DeviceType::VirtualGpu => 4,
            DeviceType::Cpu => 5,
        };
        (is_off_display, by_kind)
    }
}

impl Round {
    pub fn takes(self, kind: DeviceType) -> bool {
        if kind == DeviceType::Cpu { self.takes_software } else { self.takes_hardware }
    }
}

#[cfg(test)]
mod tests {
    use Backend::*;
    use DeviceType::*;

    use super::*;

    fn machine(platform: Platform) -> Machine {
        Machine {
            platform,
            may_have_gpu: true,
            display_gpus: Vec::new(),
            asked_backends: None,
            asked_power: None,
        }
    }

    /// Each adapter's model is its kind's number.
    fn order(machine: &Machine, adapters: &[(Backend, DeviceType)]) -> Vec<(Backend, DeviceType)> {
        let mut ordered = Vec::new();
        for round in machine.rounds() {
            let mut found = adapters.to_vec();
            found.retain(|&(backend, kind)| backend == round.backend && round.takes(kind));
            found.sort_by_key(|&(_, kind)| machine.rank(kind, (0, kind as u32)));
            ordered.extend(found);
        }
        ordered
    }

    #[test]
    fn windows_tries_dx12_then_vulkan_then_gl_and_software_last() {
        let adapters =
            [(Vulkan, IntegratedGpu), (Gl, Other), (Dx12, Cpu), (Dx12, DiscreteGpu), (Dx12, IntegratedGpu)];
        assert_eq!(
            order(&machine(Platform::Windows), &adapters),
            [(Dx12, IntegratedGpu), (Dx12, DiscreteGpu), (Vulkan, IntegratedGpu), (Gl, Other), (Dx12, Cpu)]
        );
        assert_eq!(machine(Platform::MacOs).rounds()[0].backend, Metal);
    }

    #[test]
    fn a_gpu_with_only_gl_beats_software_vulkan() {
        assert_eq!(
            order(&machine(Platform::Linux), &[(Vulkan, Cpu), (Gl, Other)]),
            [(Gl, Other), (Vulkan, Cpu)]
        );
    }

    #[test]
    fn with_no_gpu_the_first_round_takes_software() {
        let bare = Machine { may_have_gpu: false, ..machine(Platform::Linux) };
        assert!(bare.rounds()[0].backend == Vulkan && bare.rounds()[0].takes(Cpu));
        assert_eq!(order(&bare, &[(Gl, Cpu), (Vulkan, Cpu)]), [(Vulkan, Cpu), (Gl, Cpu)]);
    }

    #[test]
    fn the_gpu_that_drives_the_display_goes_first_unless_the_player_says_otherwise() {
        let adapters = [(Vulkan, IntegratedGpu), (Vulkan, DiscreteGpu)];
        let first = |displays: &[DeviceType], asked_power| {
            let display_gpus = displays.iter().map(|&kind| (0, kind as u32)).collect();
            order(&Machine { display_gpus, asked_power, ..machine(Platform::Linux) }, &adapters)[0].1
        };
        assert_eq!(first(&[DiscreteGpu], None), DiscreteGpu);
        assert_eq!(first(&[DiscreteGpu, IntegratedGpu], None), IntegratedGpu);
        assert_eq!(first(&[], None), IntegratedGpu);
        assert_eq!(first(&[DiscreteGpu], Some(PowerPreference::LowPower)), IntegratedGpu);
        assert_eq!(first(&[IntegratedGpu], Some(PowerPreference::HighPerformance)), DiscreteGpu);
    }

    #[test]
    fn a_backend_that_was_asked_for_is_the_only_one() {
        let asked = Machine { asked_backends: Some(Backends::GL), ..machine(Platform::Linux) };
        assert_eq!(order(&asked, &[(Vulkan, DiscreteGpu), (Gl, Cpu)]), [(Gl, Cpu)]);
    }
}
