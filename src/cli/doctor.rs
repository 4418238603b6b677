//! `glass2048 doctor`: what a bug report needs. What is missing is reported, not failed on.

use serde_json::{Map, Value, json};

use super::output::{Failure, Output, warn};
use super::{Common, headless_app};
use crate::message::escaped;
use crate::render::{AdapterName, Offscreen, RenderError};
use crate::shell::{self, Adapters};

/// An adapter, and why it failed if it did.
type Trial = (AdapterName, Option<String>);

pub(super) fn run(common: &Common, output: Output) -> Result<(), Failure> {
    let places = common.places()?;
    let settings_file = places.settings_file();
    let (settings, problems) = settings_file.read();
    problems.iter().for_each(warn);
    let trials = try_every_adapter()?;
    let chosen = trials.iter().find(|(_, failure)| failure.is_none()).map(|(name, _)| name);
    if chosen.is_none() {
        warn(RenderError::NoAdapter(format!("{} were tried", trials.len())));
    }
    let facts = [
        ("version", Some(env!("CARGO_PKG_VERSION").to_owned())),
        ("system", Some(format!("{} {}", std::env::consts::OS, std::env::consts::ARCH))),
        ("adapter", chosen.map(|name| name.name.clone())),
        ("backend", chosen.map(|name| name.backend.clone())),
        ("driver", chosen.map(|name| name.driver.clone())),
        ("display", shell::display_name()),
        ("language", Some(settings.language_given(shell::system_language()).to_owned())),
        ("data_folder", Some(places.data.display().to_string())),
        ("settings_file", Some(settings_file.place())),
    ];
    let passed_over = |(name, failure): &Trial| match failure {
        Some(cause) => Some(format!("it failed: {cause}")),
        None if Some(name) == chosen => None,
        None => Some("it works, but one before it does too".to_owned()),
    };
    let as_json = || {
        let mut fields: Map<String, Value> =
            facts.iter().map(|(name, fact)| (name.to_string(), fact.clone().into())).collect();
        let adapters = trials.iter().map(|trial @ (name, failure)| {
            json!({
                "adapter": name.name,
                "backend": name.backend,
                "driver": name.driver,
                "works": failure.is_none(),
                "passed_over": passed_over(trial),
            })
        });
        fields.insert("adapters".into(), adapters.collect());
        fields.into()
    };
    let as_text = || {
        let mut text = String::new();
        for (name, fact) in &facts {
            text += &format!("{:15}{}\n", name.replace('_', " "), escaped(fact.as_deref().unwrap_or("none")));
        }
        text += "\nAdapters, in the order of trying:\n";
        for trial in &trials {
            let verdict = passed_over(trial).map_or("used".to_owned(), |why| format!("passed over: {why}"));
            text += &format!("  {}, {}\n    {verdict}\n", trial.0, trial.0.driver);
        }
        text
    };
    output.either(as_json, as_text)
}

/// Each draws a frame with tiles, glow, text and glass, so that its shaders are really compiled.
fn try_every_adapter() -> Result<Vec<Trial>, Failure> {
    let options = "screenshot - --board 2,128,0/0,0,0/0,0,0 --theme glass --panel menu --window 300x400";
    let headless = headless_app(&options.split(' ').collect::<Vec<_>>())?;
    Ok(Adapters::of_this_machine().survey(|gpu| headless.draw(&mut Offscreen::new(gpu)).map(drop)))
}
