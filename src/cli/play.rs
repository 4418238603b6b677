//! `glass2048`: plays in a window.

use super::Common;
use super::appearance::Appearance;
use super::output::{Failure, warn};
use super::source::{Opened, Source};
use crate::app::Start;
use crate::geometry::Viewport;
use crate::library::Desk;
use crate::locale::{ENGLISH, Locale};
use crate::message::message;
use crate::saved::Now;
use crate::settings::SystemPreferences;
use crate::shell::{self, Clock, EarlyGpu, Places};
use crate::store::Store;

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
        let (early_gpu, clock, places) = (EarlyGpu::start(), Clock::start(), common.places()?);
        let (start, store) = self.load(&places, clock.now(), shell::entropy())?;
        start.problems.iter().for_each(warn);
        early_gpu.expect_theme(start.settings.theme.theme(start.system.theme));
        shell::run(start, store, places, clock, early_gpu).map_err(Failure::other)
    }

    pub fn load(&self, places: &Places, now: Now, entropy: u64) -> Result<(Start, Store), Failure> {
        let load = |source: &Source| self.load_game(source, places.open_store(entropy), places, now);
        match load(&self.source) {
            // Someone who clicked a file is better served by a notice than by an exit code.
            Err(Failure::Input(cause)) if self.from_launcher || !shell::console::has_error_output() => {
                let (mut start, store) = load(&Source::default())?;
                start.problems.insert(0, message!("cannot-open", cause = cause));
                Ok((start, store))
            }
            loaded => loaded,
        }
    }

    fn load_game(
        &self,
        source: &Source,
        mut store: Store,
        places: &Places,
        now: Now,
    ) -> Result<(Start, Store), Failure> {
        let script = source.script()?;
        let is_newcomer = store.library.is_new() && *source == Source::default();
        let Opened { notice, mut problems } = source.open(&mut store.library, Some(places), now)?;
        if !script.is_empty() {
            store.library.alter_game(|game| game.play_script(&script));
        }
        let (settings, settings_problems) = store.settings.read();
        let settings = self.appearance.applied_to(settings);
        problems.extend(settings_problems);
        let start = Start {
            desk: Desk::of(&mut store.library).ok_or_else(|| Failure::other("there is no game"))?,
            system: SystemPreferences { language: shell::system_language(), ..Default::default() },
            viewport: Viewport::from_logical(settings.window.size, 1.0),
            host: shell::host(&store),
            settings,
            notice,
            problems,
            is_newcomer,
        };
        Ok((start, store))
    }
}
