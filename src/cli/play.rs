//! `glass2048`: plays in a window.

use super::Common;
use super::appearance::Appearance;
use super::output::{Failure, warn};
use super::source::{Opening, Source};
use crate::app::Start;
use crate::geometry::Viewport;
use crate::library::Library;
use crate::locale::{ENGLISH, Locale};
use crate::message::message;
use crate::settings::SystemPreferences;
use crate::shell::{self, Clock, EarlyGpu, StoreWorker};
use crate::store::{GameStore, Places, SettingsFile};

#[derive(clap::Args, Default, PartialEq)]
pub(super) struct Play {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    appearance: Appearance,
    /// For launchers: if the game cannot be opened, say why in the window, over the game in progress
    #[arg(long)]
    from_launcher: bool,
}

impl Play {
    pub fn run(&self, common: &Common) -> Result<(), Failure> {
        let played = self.open_window(common);
        if let Err(Failure::Input(cause) | Failure::Other(cause)) = &played {
            let locale = Locale::new(shell::system_language().unwrap_or(ENGLISH));
            shell::alert_if_unseen(&locale.word("cannot-run"), cause);
        }
        played
    }

    fn open_window(&self, common: &Common) -> Result<(), Failure> {
        shell::check_scale_variable().map_err(Failure::input)?;
        let (early_gpu, clock) = (EarlyGpu::start(), Clock::start());
        let (start, store) = self.load(common.places()?, &clock)?;
        start.problems.iter().for_each(warn);
        early_gpu.expect_theme(start.settings.theme.theme(start.system.theme));
        shell::run(start, store, clock, early_gpu).map_err(Failure::other)
    }

    pub fn load(&self, places: Places, clock: &Clock) -> Result<(Start, StoreWorker), Failure> {
        let (mut store, records_problem) = GameStore::open(places.data);
        let is_newcomer = store.progress().last_played.is_none() && self.source == Source::default();
        let Opening { first, script, mut problems } = self.opening(&mut store, clock)?;
        let holder = store.holder(first.game().slot().size);
        let mut library =
            Library::launch(first, holder, store.progress().bests, shell::entropy(), clock.now());
        library.play_script(&script);

        let settings_path = places.settings.display().to_string();
        let settings_file = SettingsFile(places.settings);
        let (settings, settings_problems) = settings_file.read();
        let settings = self.appearance.applied_to(settings);
        problems.extend(records_problem);
        problems.extend(settings_problems);
        let start = Start {
            system: SystemPreferences { language: shell::system_language(), ..Default::default() },
            viewport: Viewport::from_logical(settings.window.size, 1.0),
            library,
            settings,
            settings_path,
            problems,
            is_newcomer,
        };
        Ok((start, StoreWorker::new(store, settings_file, places.pictures)))
    }

    /// Someone who clicked a file is better served by a notice than by an exit code.
    fn opening(&self, store: &mut GameStore, clock: &Clock) -> Result<Opening, Failure> {
        match self.source.open(Some(store), || clock.now()) {
            Err(Failure::Input(cause)) if self.from_launcher || !shell::console::has_error_output() => {
                let mut opening = Source::default().open(Some(store), || clock.now())?;
                opening.problems.insert(0, message!("cannot-open", cause = cause));
                Ok(opening)
            }
            opened => opened,
        }
    }
}
