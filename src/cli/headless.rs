//! Starts the app with no window, for the tests and the benchmark.

use clap::Parser;

use super::output::Failure;
use super::{Arguments, Command};
use crate::saved::Now;
use crate::shell::{Clock, HeadlessApp, entropy};

/// The app, with no window, as a command line would start it: that of `screenshot`, or else the
/// window's, which saves to its data folder.
pub fn headless_app(arguments: &[&str]) -> Result<HeadlessApp, Failure> {
    headless_app_at(arguments, Clock::start().now(), entropy())
}

/// The same, with the window's launch at a moment and with a chance of the caller's choosing.
pub fn headless_app_at(arguments: &[&str], now: Now, entropy: u64) -> Result<HeadlessApp, Failure> {
    let arguments =
        Arguments::try_parse_from(["glass2048"].iter().chain(arguments)).map_err(Failure::input)?;
    if let Some(Command::Screenshot(screenshot)) = &arguments.command {
        return screenshot.app_at(&arguments.common);
    }
    let (start, store) = arguments.play.load(&arguments.common.places()?, now, entropy)?;
    Ok(HeadlessApp::new(start, now, store, true))
}
