//! `glass2048 screenshot`: one frame, by the window's own app and renderer.

use std::path::PathBuf;
use std::sync::Arc;

use serde_json::json;

use super::Common;
use super::appearance::Appearance;
use super::coach::CoachName;
use super::output::{Failure, Output, warn};
use super::overwriting::Force;
use super::source::Source;
use crate::action::{Action, PanelName};
use crate::app::{Input, Start};
use crate::game::Direction;
use crate::geometry::Viewport;
use crate::library::Desk;
use crate::render::Offscreen;
use crate::saved::{Mark, Now, SavedGame};
use crate::settings::{CoachChoice, Settings};
use crate::shell::{Adapters, Clock, HeadlessApp, entropy};
use crate::storage::Memory;
use crate::store::{SettingsFile, Store};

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
    panel: Option<ShownPanel>,
    /// Who gives the hint or the review
    #[arg(long, default_value = "mentor")]
    coach: CoachName,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    appearance: Appearance,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ShownPanel {
    Menu,
    Help,
    Games,
    Stats,
    Settings,
    Hint,
    Review,
    Daily,
    Practice,
    Lessons,
    Drills,
    Editor,
    Keys,
}

impl Screenshot {
    pub fn run(&self, common: &Common, output: Output) -> Result<(), Failure> {
        self.force.allow_picture(&self.out, "screenshot")?;
        let headless = self.app_at(common)?;
        let (picture, _) =
            Adapters::of_this_machine().first_that(|gpu| headless.draw(&mut Offscreen::new(gpu)))?;
        let mut png = Vec::new();
        picture.write_png(&mut png).map_err(Failure::other)?;
        output.file(&self.out, &png, json!({ "file": self.out.display().to_string(), "width": picture.width, "height": picture.height }))
    }

    /// The app at the moment to be drawn, with its scene filled.
    pub fn app_at(&self, common: &Common) -> Result<HeadlessApp, Failure> {
        let (script, now) = (self.source.script()?, Now { seconds: 0.0, ..Clock::start().now() });
        let mut store = match self.source.is_self_contained() {
            true => {
                let nothing_kept = Arc::new(Memory::default());
                Store::open(nothing_kept.clone(), SettingsFile::new(nothing_kept), 0)
            }
            false => common.places()?.open_store(entropy()),
        };
        self.source.open(&mut store.library, None, now)?.problems.into_iter().for_each(warn);
        store.library.game().map_or(Ok(()), |game| self.source.check_script(game, &script))?;
        // The picture is of a player who has made these moves. Nothing is saved, so they set no record.
        let last_actions =
            store.library.alter_game(|game| play_up_to_last_move(game, &script)).unwrap_or_default();
        let keys = store.settings.read().0.keys;
        let coach = match self.coach {
            CoachName::Mentor => CoachChoice::Mentor,
            CoachName::Engine => CoachChoice::Engine,
        };
        let settings = self.appearance.applied_to(Settings { keys, coach, ..Settings::default() });
        let start = Start {
            desk: Desk::of(&mut store.library).ok_or_else(|| Failure::other("there is no game"))?,
            viewport: Viewport::from_logical(settings.window.size, self.scale),
            host: crate::shell::host(&store),
            system: Default::default(),
            notice: None,
            problems: Vec::new(),
            is_newcomer: false,
            settings,
        };
        let mut headless = HeadlessApp::new(start, now, store, false);
        for action in last_actions {
            headless.send(Input::Action(action));
        }
        if let Some(panel) = self.panel {
            headless.send(Input::Action(panel.action()));
        }
        headless.wait(self.at.unwrap_or(SETTLED));
        headless.view();
        Ok(headless)
    }
}

impl ShownPanel {
    fn action(self) -> Action {
        match self {
            Self::Menu => Action::Open(PanelName::MENU),
            Self::Help => Action::Open(PanelName::HELP),
            Self::Games => Action::Open(PanelName::GAMES),
            Self::Stats => Action::Open(PanelName::STATS),
            Self::Settings => Action::Open(PanelName::SETTINGS),
            Self::Hint => Action::Hint,
            Self::Review => Action::Review,
            Self::Daily => Action::Open(PanelName::DAILY),
            Self::Practice => Action::Open(PanelName::PRACTICE),
            Self::Drills => Action::Open(PanelName::DRILLS),
            Self::Lessons => Action::Open(PanelName::LESSONS),
            Self::Editor => Action::Edit,
            Self::Keys => Action::Open(PanelName::KEYS),
        }
    }
}

/// Leaves `game` one step short of the end of `script`, and returns what a player would do next. The app
/// is then given that as input, so that its animation runs as it does in the window.
fn play_up_to_last_move(game: &mut SavedGame, script: &[Direction]) -> Vec<Action> {
    let mut blocked = None;
    for &direction in script {
        blocked = (!game.play_through(direction)).then_some(direction);
    }
    // A blocked move shows as a nudge, unless a card is in the way.
    if let Some(direction) = blocked
        && game.card().is_none()
    {
        return vec![Action::Move(direction)];
    }
    let last_move = game.history.turns_taken().last().map(|turn| turn.direction);
    // A game that was given up takes no move.
    let Some(last_move) = last_move.filter(|_| !game.marks.has(Mark::GivenUp)) else {
        return Vec::new();
    };
    // A move would forget the moves that are waiting to be redone.
    let has_undone_moves = game.history.next_turn().is_some();
    let mut actions = vec![if has_undone_moves { Action::Redo } else { Action::Move(last_move) }];
    if game.over_put_away {
        actions.push(Action::Close);
    }
    // Stepping the history back, unlike the player's Undo, does not mark the game as assisted.
    game.history.undo();
    game.timing.last_move_at = None;
    actions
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
