//! `glass2048 screenshot`: one frame, by the window's own app and renderer.

use std::path::PathBuf;

use clap::Parser;
use serde_json::json;

use super::appearance::Appearance;
use super::output::{Failure, Output};
use super::source::{Chosen, Source};
use super::{Arguments, Command, Common};
use crate::action::{Action, Panel};
use crate::app::{Input, Now, Start, StoreJob, StoreReply};
use crate::game::Direction;
use crate::geometry::Viewport;
use crate::record::Record;
use crate::render::{Gpu, Offscreen};
use crate::settings::Settings;
use crate::shell::{Clock, Stage};
use crate::store::{DataFolder, SettingsFile, Wanted};

/// Every animation has ended by then.
const SETTLED: f64 = 10.0;

#[derive(clap::Args)]
pub(super) struct Screenshot {
    /// The PNG file to write; - is standard output
    out: PathBuf,
    /// Device pixels to a logical one
    #[arg(long, default_value_t = 1.0, value_parser = scale, allow_negative_numbers = true)]
    scale: f32,
    /// Draw the frame this long after the last move, not the settled state
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    at: Option<f64>,
    /// Open this panel
    #[arg(long)]
    panel: Option<PanelName>,
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    appearance: Appearance,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum PanelName {
    Menu,
    Help,
    Games,
    Stats,
    Settings,
    Hint,
    Review,
}

impl Screenshot {
    pub fn run(&self, common: &Common, output: Output) -> Result<(), Failure> {
        let stage = self.stage(common)?;
        let (picture, _) = stage.draw(&mut Offscreen::new(Gpu::headless()?))?;
        let mut png = Vec::new();
        picture.write_png(&mut png).map_err(Failure::other)?;
        output.file(&self.out, &png, json!({ "file": self.out.display().to_string(), "width": picture.width, "height": picture.height }))
    }

    /// The app at the moment to be drawn, with its scene filled.
    fn stage(&self, common: &Common) -> Result<Stage, Failure> {
        let (Chosen { mut record, kept_as, script, .. }, records) = self.source.for_reading(common)?;
        let blocked = play(&mut record, &script);
        let places = if self.source.is_self_contained() { None } else { Some(common.places()?) };
        let keys = places
            .as_ref()
            .map(|places| SettingsFile(places.settings.clone()).read().0.keys)
            .unwrap_or_default();
        let settings = self.appearance.applied_to(Settings { keys, ..Settings::default() });
        let start = Start {
            viewport: Viewport::from_logical(settings.window.size, self.scale),
            settings_path: places
                .as_ref()
                .map_or("settings.toml".into(), |places| places.settings.display().to_string()),
            bests: records.bests,
            script: Vec::new(),
            system: Default::default(),
            problems: Vec::new(),
            entropy: 0,
            record,
            kept_as,
            settings,
        };
        let now = Now { seconds: 0.0, ..Clock::start().now() };
        let mut stage = Stage::new(start, now, read_only(places.map(|places| places.data)));
        stage.app.replay_last_move(blocked);
        if let Some(panel) = self.panel {
            stage.send(Input::Action(panel.action()));
        }
        stage.wait(self.at.unwrap_or(SETTLED));
        stage.view();
        Ok(stage)
    }
}

/// The app, with no window, as a command line would start it: that of `screenshot`, or else the
/// window's, which saves to its data folder.
pub fn stage_for(arguments: &[&str]) -> Result<Stage, Failure> {
    let arguments =
        Arguments::try_parse_from(["glass2048"].iter().chain(arguments)).map_err(Failure::input)?;
    if let Some(Command::Screenshot(screenshot)) = &arguments.command {
        return screenshot.stage(&arguments.common);
    }
    let clock = Clock::start();
    let (start, clerk) = arguments.play.load(arguments.common.places()?, &clock)?;
    Ok(Stage::new(start, clock.now(), Stage::files_of(clerk)))
}

impl PanelName {
    fn action(self) -> Action {
        match self {
            Self::Menu => Action::Open(Panel::Menu),
            Self::Help => Action::Open(Panel::Help),
            Self::Games => Action::Open(Panel::Games),
            Self::Stats => Action::Open(Panel::Stats),
            Self::Settings => Action::Open(Panel::Settings),
            Self::Hint => Action::Hint,
            Self::Review => Action::Review,
        }
    }
}

/// Plays `script`, and returns its last move if that one was blocked and would show as a nudge.
fn play(record: &mut Record, script: &[Direction]) -> Option<Direction> {
    let mut blocked = None;
    for &direction in script {
        blocked = Some(direction);
        record.play_through(direction, |_| blocked = None);
    }
    blocked.filter(|_| record.card().is_none())
}

/// Lists and reads games, and writes nothing.
fn read_only(folder: Option<DataFolder>) -> Box<dyn FnMut(StoreJob) -> Vec<StoreReply>> {
    Box::new(move |job| match job {
        StoreJob::List => {
            vec![StoreReply::Listed(folder.as_ref().map(DataFolder::catalog).unwrap_or_default())]
        }
        StoreJob::Find(Wanted::Game(id), purpose) => {
            folder.iter().map(|folder| StoreReply::Found(purpose, folder.load(&id))).collect()
        }
        _ => Vec::new(),
    })
}

fn scale(text: &str) -> Result<f32, String> {
    text.parse()
        .ok()
        .filter(|scale| (0.25..=64.0).contains(scale))
        .ok_or_else(|| "a scale is a number from 0.25 to 64, such as 1.5".into())
}

fn seconds(text: &str) -> Result<f64, String> {
    text.parse()
        .ok()
        .filter(|seconds| (0.0..f64::INFINITY).contains(seconds))
        .ok_or_else(|| "give seconds from 0 up, such as 0.055".into())
}
