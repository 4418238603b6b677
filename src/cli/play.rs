//! `glass2048`: plays in a window.

use super::Common;
use super::appearance::Appearance;
use super::output::{Failure, warn};
use super::source::{Chosen, Source};
use crate::app::Start;
use crate::geometry::Viewport;
use crate::settings::SystemPreferences;
use crate::shell::{self, Clerk, Clock, EarlyGpu};
use crate::store::{Places, Records, SettingsFile, Wanted};

#[derive(clap::Args, Default, PartialEq)]
pub(super) struct Play {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    appearance: Appearance,
}

impl Play {
    pub fn run(&self, common: &Common) -> Result<(), Failure> {
        let (early_gpu, clock) = (EarlyGpu::start(), Clock::start());
        let (start, clerk) = self.load(common.places()?, &clock)?;
        start.problems.iter().for_each(warn);
        shell::run(start, clerk, clock, early_gpu).map_err(Failure::other)
    }

    pub fn load(&self, places: Places, clock: &Clock) -> Result<(Start, Clerk), Failure> {
        let (records, records_problem) = Records::read(&places.data);
        let (settings, settings_problems) = SettingsFile(places.settings.clone()).read();
        let Chosen { mut record, kept_as, script, mut problems } =
            self.source.choose(Some((&places.data, &records)), || clock.now().date.date())?;
        if kept_as.is_none() && problems.is_empty() && !record.slot().daily {
            // Undo brings back the game that this one displaces.
            record.follows = records
                .resolve(&Wanted::InProgress(record.slot().size))
                .filter(|id| places.data.path_of(id).exists())
                .cloned();
        }
        problems.extend(records_problem.into_iter().chain(settings_problems));
        let settings = self.appearance.applied_to(settings);
        let start = Start {
            bests: records.bests.clone(),
            settings_path: places.settings.display().to_string(),
            system: SystemPreferences { language: shell::system_language(), ..Default::default() },
            entropy: shell::entropy(),
            viewport: Viewport::from_logical(settings.window.size, 1.0),
            record,
            kept_as,
            script,
            settings,
            problems,
        };
        Ok((start, Clerk::new(places, records)))
    }
}
