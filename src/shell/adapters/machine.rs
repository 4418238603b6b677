//! Looks at the machine, without loading a driver or waking a GPU.

use std::fs;
use std::path::Path;

use super::order::{Machine, Model, Platform};

impl Machine {
    pub fn this_one() -> Self {
        let platform = if cfg!(windows) {
            Platform::Windows
        } else if cfg!(target_os = "macos") {
            Platform::MacOs
        } else {
            Platform::Linux
        };
        // The device files of Mesa's drivers, of NVIDIA's, and of Windows' subsystem for Linux.
        let has_gpu_device =
            || ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"].iter().any(|path| Path::new(path).exists());
        let is_linux = cfg!(target_os = "linux");
        Self {
            platform,
            may_have_gpu: !is_linux || has_gpu_device(),
            display_gpus: if is_linux { display_gpus(Path::new("/sys/class/drm")) } else { Vec::new() },
            asked_backends: wgpu::Backends::from_env(),
            asked_power: wgpu::PowerPreference::from_env(),
        }
    }
}

/// Linux lists each GPU as `card0`, and each of its sockets as `card0-HDMI-A-1`.
fn display_gpus(folder: &Path) -> Vec<Model> {
    let read = |path: String| fs::read_to_string(folder.join(path)).ok();
    let model_behind = |socket: &str| {
        let (card, _) = socket.split_once('-')?;
        let number = |name: &str| {
            let text = read(format!("{card}/device/{name}"))?;
            u32::from_str_radix(text.trim().trim_start_matches("0x"), 16).ok()
        };
        read(format!("{socket}/enabled")).filter(|state| state.trim() == "enabled")?;
        Some((number("vendor")?, number("device")?))
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| model_behind(entry.file_name().to_str()?)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_gpu_with_a_socket_in_use_drives_a_display() {
        let folder = tempfile::tempdir().unwrap();
        for (path, text) in [
            ("card0/device/vendor", "0x8086\n"),
            ("card0/device/device", "0x4680\n"),
            ("card0-DP-1/enabled", "disabled\n"),
            ("card1/device/vendor", "0x10de\n"),
            ("card1/device/device", "0x2504\n"),
            ("card1-HDMI-A-1/enabled", "enabled\n"),
        ] {
            let path = folder.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        assert_eq!(display_gpus(folder.path()), [(0x10de, 0x2504)]);
        assert_eq!(display_gpus(&folder.path().join("missing")), []);
    }
}
