//! The program. All of it is in the library.

// No console opens behind the window. The text commands attach to the one that started them.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    glass2048::run()
}
