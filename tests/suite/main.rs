//! The program from outside. One binary, since each takes long to link.

mod allocations;
mod backup_cli;
mod cli;
mod clipping;
mod coach_cli;
#[cfg(all(feature = "desktop-tests", target_os = "linux"))]
mod desktop;
mod frames;
mod overwriting;
mod pictures;
mod program;
mod screenshots;
mod share_cli;
