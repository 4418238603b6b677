//! The whole game as state: `update` takes input and asks for effects, `view` fills a scene.
//! There is no clock, thread, file or GPU here; the time is always handed in.

mod actions;
mod animations;
mod coaching;
mod keyboard;
mod list;
mod play;
mod pointer;
mod protocol;
mod replay;
mod replies;
mod screens;
mod view;

use std::collections::VecDeque;
use std::rc::Rc;

pub use protocol::*;
pub use view::NextFrame;

use crate::action::{Action, Animation, Panel};
use crate::game::Game;
use crate::geometry::Viewport;
use crate::library::{Card, Library, Now, Switch};
use crate::locale::Locale;
use crate::message::{Message, message};
use crate::scene::MeasureText;
use crate::settings::{Settings, SystemPreferences};
use crate::theme::Theme;
use crate::ui::{Interaction, Tree};
use animations::Animations;
use coaching::{Autoplay, Hint};
use list::List;
use pointer::Pointer;
use replay::Replay;

/// What the app starts from.
pub struct Start {
    pub library: Library,
    pub settings: Settings,
    pub settings_path: String,
    pub system: SystemPreferences,
    /// What went wrong on the way here, to show in a notice.
    pub problems: Vec<Message>,
    pub viewport: Viewport,
}

/// Whose game the board shows. The player's own waits untouched behind the other two.
enum Mode {
    Play,
    Replay(Box<Replay>),
    Autoplay(Box<Autoplay>),
}

/// What is on the glass.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Sheet {
    Card(Card),
    Panel(Panel),
}

/// A line of news. It has no timer, which would wake an idle program; play clears it.
struct Notice {
    message: Message,
    is_warning: bool,
    offer: Option<(&'static str, Action)>,
    moves_left: u8,
}

pub struct App {
    library: Library,
    /// What the player did while a game was loading.
    held_inputs: VecDeque<Input>,
    wants_review: bool,
    mode: Mode,
    hint: Option<Hint>,
    /// Open panels, the one in front last.
    panels: Vec<Panel>,
    list: List,
    notice: Option<Notice>,
    /// The latest words for a screen reader, and their number.
    spoken: (u64, String),

    settings: Settings,
    settings_path: String,
    system: SystemPreferences,
    locale: Locale,

    now: Now,
    /// Numbers the coach's jobs, so that an answer about an earlier position is dropped.
    ticket: u64,
    effects: Vec<Effect>,

    animations: Animations,
    pointer: Pointer,
    interaction: Interaction,
    viewport: Viewport,
    fonts: Rc<dyn MeasureText>,
    tree: Tree,
    /// The tree is behind the state, and is built again when it is next needed.
    tree_is_stale: bool,
    has_changed: bool,
}

impl App {
    pub fn new(start: Start, fonts: Rc<dyn MeasureText>, now: Now) -> Self {
        let mut app = Self {
            library: start.library,
            held_inputs: VecDeque::new(),
            wants_review: false,
            mode: Mode::Play,
            hint: None,
            panels: Vec::new(),
            list: List::default(),
            notice: None,
            spoken: (0, String::new()),
            locale: Locale::new(start.settings.language_given(start.system.language)),
            settings: start.settings,
            settings_path: start.settings_path,
            system: start.system,
            now,
            ticket: 0,
            effects: Vec::new(),
            animations: Animations::default(),
            pointer: Pointer::default(),
            interaction: Interaction::default(),
            viewport: start.viewport,
            fonts,
            tree: Tree::default(),
            tree_is_stale: true,
            has_changed: true,
        };
        app.warn_of(start.problems);
        app.animations = Animations::default();
        app
    }

    /// The effects that the input calls for are then waiting in [`Self::take_effects`].
    pub fn update(&mut self, input: Input, now: Now) {
        self.now = now;
        let is_players = matches!(
            input,
            Input::Action(_)
                | Input::Key(_)
                | Input::Pointer(_)
                | Input::Assistive(..)
                | Input::Pasted(_)
                | Input::Dropped(_)
        );
        if is_players {
            self.held_inputs.push_back(input);
        } else {
            self.handle(input);
        }
        while !self.library.is_loading()
            && let Some(input) = self.held_inputs.pop_front()
        {
            self.handle(input);
        }
    }

    fn handle(&mut self, input: Input) {
        let (sheet, interaction) = (self.sheet(), self.interaction);
        match input {
            Input::Action(action) => self.act(action),
            Input::Key(press) => self.key(press),
            Input::Pointer(event) => self.pointer(event),
            Input::Assistive(key, request) => self.assistive(key, request),
            Input::Tick => self.tick(),
            Input::Store(reply) => self.library.store_replied(reply, self.now),
            Input::Pasted(text) => self.library.switch(Switch::Text(text), self.now),
            Input::Dropped(path) => self.library.switch(Switch::File(path), self.now),
            Input::Focused => self.library.catch_up(),
            Input::Problem(problem) => self.warn(problem),
            Input::Coach(ticket, answer) => self.coach_answered(ticket, answer),
            Input::Resized(viewport) => {
                self.viewport = viewport;
                self.changed();
            }
            Input::System(system) => {
                self.system = system;
                self.apply_settings();
            }
        }
        self.take_news();
        if sheet != self.sheet() {
            self.sheet_changed(sheet);
        }
        if interaction != self.interaction {
            self.changed();
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.effects.extend(self.library.take_requests().into_iter().map(Effect::Store));
        std::mem::take(&mut self.effects)
    }

    /// When the app next wants an [`Input::Tick`].
    pub fn deadline(&self) -> Option<f64> {
        let step = match &self.mode {
            _ if !self.panels.is_empty() => None,
            Mode::Play => None,
            Mode::Replay(replay) => replay.next_step_at,
            Mode::Autoplay(autoplay) => autoplay.deadline(),
        };
        step.into_iter().chain(self.pointer.tooltip_at).reduce(f64::min)
    }

    /// The game on the board: the player's own, or a replay's, or autoplay's.
    pub fn shown(&self) -> &Game {
        match &self.mode {
            Mode::Play => self.library.game().game(),
            Mode::Replay(replay) => replay.history.game(),
            Mode::Autoplay(autoplay) => autoplay.history.game(),
        }
    }

    /// Makes the new games to come the same on every run.
    #[cfg(test)]
    pub fn reseed(&mut self, entropy: u64) {
        self.library.reseed(entropy);
    }

    fn tick(&mut self) {
        self.show_due_tooltip();
        if self.panels.is_empty() {
            self.step_replay_if_due();
            self.step_autoplay_if_due();
        }
    }

    fn changed(&mut self) {
        (self.tree_is_stale, self.has_changed) = (true, true);
    }

    fn sheet(&self) -> Option<Sheet> {
        let card = || self.library.game().card().filter(|_| matches!(self.mode, Mode::Play)).map(Sheet::Card);
        self.panels.last().copied().map(Sheet::Panel).or_else(card)
    }

    fn sheet_changed(&mut self, old: Option<Sheet>) {
        self.interaction.focused = None;
        match (old, self.sheet()) {
            (Some(Sheet::Panel(_)), Some(Sheet::Panel(_))) | (_, None) => {}
            (_, Some(new)) => self.animations.raise_sheet(
                self.now.seconds,
                new == Sheet::Card(Card::Over),
                self.animation(),
            ),
        }
    }

    fn theme(&self) -> &'static Theme {
        self.settings.theme.theme(self.system.theme)
    }

    fn animation(&self) -> Animation {
        self.settings.animation.unwrap_or(if self.system.reduced_motion {
            Animation::Off
        } else {
            Animation::Normal
        })
    }

    fn apply_settings(&mut self) {
        let language = self.settings.language_given(self.system.language);
        if language != self.locale.code {
            self.locale = Locale::new(language);
        }
        self.changed();
    }

    fn announce(&mut self, messages: &[Message]) {
        let words: Vec<String> = messages.iter().map(|message| self.locale.say(message)).collect();
        self.spoken = (self.spoken.0 + 1, words.join(" "));
    }

    fn notify(&mut self, notice: Notice) {
        self.announce(std::slice::from_ref(&notice.message));
        self.notice = Some(notice);
        self.changed();
    }

    fn inform(&mut self, message: Message) {
        self.notify(Notice { message, is_warning: false, offer: None, moves_left: 1 });
    }

    fn warn(&mut self, message: Message) {
        self.notify(Notice { message, is_warning: true, offer: None, moves_left: 20 });
    }

    fn warn_of(&mut self, problems: Vec<Message>) {
        let others = problems.len().saturating_sub(1);
        if let Some(first) = problems.into_iter().next() {
            self.warn(if others == 0 {
                first
            } else {
                message!("notice-more", first = first, others = others)
            });
        }
    }
}
