//! The program. All of it is in the library.

// No console opens behind the window. The text commands attach to the one that started them.
#![windows_subsystem = "windows"]

use std::env;
use std::path::Path;

fn main() -> std::process::ExitCode {
    if cfg!(target_os = "linux") {
        advise_vulkan();
    }
    glass2048::run()
}

/// Vulkan takes advice only from the environment, which is safe to change only this early.
fn advise_vulkan() {
    let set_unless_set = |name: &str, value: &str| {
        if env::var_os(name).is_none() {
            // SAFETY: there is no other thread yet.
            unsafe { env::set_var(name, value) };
        }
    };
    // Mesa's layer for choosing among GPUs asks Wayland, which without this folder only prints an error.
    if env::var_os("XDG_RUNTIME_DIR").is_none() {
        set_unless_set("NODEVICE_SELECT", "1");
    }
    // Vulkan loads every installed driver, and keeps it in memory. Mesa's for Intel, AMD and NVIDIA can find
    // no GPU without this folder. The benchmark's `one_square` spares itself the same ones.
    if !Path::new("/dev/dri").exists() {
        set_unless_set("VK_LOADER_DRIVERS_DISABLE", "intel*,radeon*,nouveau*");
    }
}
