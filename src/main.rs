//! The program. All of it is in the library.

// No console opens behind the window. The text commands attach to the one that started them.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    // Mesa's layer for choosing among GPUs asks Wayland, which without this folder only prints an error.
    if cfg!(target_os = "linux") && std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        // SAFETY: there is no other thread yet.
        unsafe { std::env::set_var("NODEVICE_SELECT", "1") };
    }
    glass2048::run()
}
