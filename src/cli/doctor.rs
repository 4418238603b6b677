//! `glass2048 doctor`: what a bug report needs. What is missing is reported, not failed on.

use serde_json::{Map, Value};

use super::Common;
use super::output::{Failure, Output, warn};
use crate::render::Gpu;
use crate::shell;
use crate::store::SettingsFile;

pub(super) fn run(common: &Common, output: Output) -> Result<(), Failure> {
    let places = common.places()?;
    let (settings, problems) = SettingsFile(places.settings.clone()).read();
    problems.iter().for_each(warn);
    let [adapter, backend, driver] = match Gpu::headless() {
        Ok(gpu) => gpu.description().map(Some),
        Err(error) => {
            warn(error);
            [None, None, None]
        }
    };
    let facts = [
        ("version", Some(env!("CARGO_PKG_VERSION").to_owned())),
        ("system", Some(format!("{} {}", std::env::consts::OS, std::env::consts::ARCH))),
        ("adapter", adapter),
        ("backend", backend),
        ("driver", driver),
        ("display", shell::display_name()),
        ("language", Some(settings.language_given(shell::system_language()).to_owned())),
        ("data_folder", Some(places.data.root.display().to_string())),
        ("settings_file", Some(places.settings.display().to_string())),
    ];
    let json = || {
        facts
            .iter()
            .map(|(name, fact)| (name.to_string(), fact.clone().into()))
            .collect::<Map<String, Value>>()
            .into()
    };
    let line = |(name, fact): &(&str, Option<String>)| {
        format!("{:15}{}\n", name.replace('_', " "), fact.as_deref().unwrap_or("none"))
    };
    output.either(json, || facts.iter().map(line).collect())
}
