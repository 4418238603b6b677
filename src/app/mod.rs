//! The whole game as state: `update` takes input and asks for effects, and `view` describes the
//! window. There is no clock, thread, file or GPU here; the time is always handed in.
//!
//! [`App`] only routes. Each of the [`modes`] and [`panels`] owns its state, commands, `update` and
//! `view`, and reaches everything else through the [`Context`].

mod animations;
mod arrangement;
mod command;
mod context;
mod following_hint;
mod frame;
mod front;
mod keyboard;
mod modes;
mod notices;
mod paint;
mod paint_moments;
mod panels;
mod pars;
mod pointer;
mod preferences;
mod protocol;
mod recap;
mod routing;
mod screen;
mod sharing;
mod sheets;
mod stack;
mod ticking;
mod ui;
mod view;
mod waiting;
mod widgets;

use std::rc::Rc;

pub use paint::NextFrame;
pub use protocol::*;
pub use sharing::SharedGame;
#[cfg(test)]
pub use ui::{Role, Tree};

use crate::action::Action;
use crate::game::Game;
use crate::geometry::Viewport;
use crate::library::Desk;
use crate::library::daily::day_of_par;
use crate::message::{Message, message};
use crate::saved::Now;
use crate::scene::MeasureText;
use crate::settings::{Keystroke, Settings, SystemPreferences};
use crate::theme::Theme;
use context::Context;
use front::CoveredFocus;
use keyboard::Keyboard;
use paint::Display;
use pointer::Trackpad;
use preferences::Preferences;
use stack::Stack;
use ui::{Controller, Cursor};
use waiting::WaitingInput;
use widgets::ladder;

/// What the app starts from.
pub struct Start {
    pub desk: Desk,
    pub settings: Settings,
    pub host: Host,
    pub system: SystemPreferences,
    /// What the player may not expect of the first game, such as that it cannot count.
    pub notice: Option<Message>,
    /// What went wrong on the way here, to show in a notice.
    pub problems: Vec<Message>,
    pub viewport: Viewport,
    /// This is the first launch, and it asked for no game in particular.
    pub is_newcomer: bool,
}

pub struct App {
    context: Context,
    screens: Stack,
    covered_focus: CoveredFocus,
    controller: Controller,
    display: Display,
    trackpad: Trackpad,
    keyboard: Keyboard,
    waiting: WaitingInput,
    /// When the player asked to quit, while the store has yet to say whether that is safe.
    quit_asked_at: Option<f64>,
}

impl App {
    pub fn new(start: Start, fonts: Rc<dyn MeasureText>, now: Now) -> Self {
        let preferences = Preferences::new(start.settings, start.host, start.system);
        let mut app = Self {
            context: Context::new(start.desk, preferences, now),
            screens: Stack::new(),
            covered_focus: CoveredFocus::default(),
            controller: Controller::new(),
            display: Display::new(start.viewport, fonts),
            trackpad: Trackpad::default(),
            keyboard: Keyboard::new(),
            waiting: WaitingInput::default(),
            quit_asked_at: None,
        };
        if start.is_newcomer {
            app.offer_lessons();
        }
        start.notice.into_iter().for_each(|news| app.tell_of_first_game(news));
        app.context.warn_of(start.problems);
        // Whatever the first screen needs is asked for now.
        app.handle(Input::Tick);
        app.keyboard.went_down_on = app.screens.changes();
        app
    }

    /// The effects that the input calls for are then waiting in [`Self::take_effects`].
    pub fn update(&mut self, input: Input, now: Now) {
        // No timer waits for midnight. The first input after it brings the screens up to date.
        let (day, seconds) = (self.context.now().date.date(), self.seconds_on_clock());
        self.context.set_time(now);
        if (day, seconds) != (now.date.date(), self.seconds_on_clock()) {
            self.display.invalidate();
        }
        // With no window manager, keys come though the focus was never given.
        if matches!(input, Input::Key(_)) {
            self.set_focus(true);
        }
        if let Some(input) = self.waiting.hold(input, &self.context.settings().keys) {
            self.handle(input);
        }
        while !self.context.desk().is_loading()
            && let Some(input) = self.waiting.release(now.seconds)
        {
            self.handle(input);
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.context.take_effects()
    }

    /// When the app next wants an [`Input::Tick`].
    pub fn deadline(&self) -> Option<f64> {
        let deadlines = [
            self.screens.deadline(),
            self.clock_deadline(),
            self.controller.deadline(),
            self.waiting.gives_up_at,
        ];
        deadlines.into_iter().flatten().reduce(f64::min)
    }

    /// The game on the board: the player's own, or a replay's, or autoplay's.
    pub fn shown(&self) -> &Game {
        self.screens.mode().history(&self.context).game()
    }

    pub fn cursor(&self) -> Cursor {
        self.controller.cursor()
    }

    /// How many modes and panels lie over the player's game. [`Action::Close`] leads back through them.
    pub fn depth(&self) -> usize {
        self.screens.depth()
    }

    pub fn theme(&self) -> &'static Theme {
        self.context.preferences().theme()
    }

    pub fn action_of(&self, stroke: &Keystroke) -> Option<Action> {
        self.context.settings().keys.action_of_stroke(stroke)
    }

    fn handle(&mut self, input: Input) {
        let (front, interaction) = (self.front(), self.controller.interaction().clone());
        match input {
            Input::Action(action) => self.act(action),
            Input::Key(press) => self.key(press),
            Input::Pointer(event) => self.pointer(event),
            Input::Assistive(key, request) => {
                self.lay_out();
                let response = self.controller.assistive(key, request, self.context.now().seconds);
                self.respond(response);
            }
            Input::Tick => self.tick(),
            Input::Store(reply) => self.store_replied(reply),
            Input::Focused => {
                self.set_focus(true);
                self.context.catch_up();
            }
            Input::Unfocused => self.set_focus(false),
            Input::Hidden => {
                let now = self.context.now();
                self.context.desk_mut().save_clock(now);
            }
            Input::BackedUp(place) => {
                self.context.inform(place);
                self.display.invalidate();
            }
            Input::Fetching { percent } => {
                self.context.show_fetching(percent);
                self.display.invalidate();
            }
            Input::Pasted(text) => self.pasted(text),
            Input::Dropped(Ok(wish)) => self.context.switch_game(wish),
            Input::Dropped(Err(cause)) => self.show_problem(message!("notice-cannot-open", cause = cause)),
            Input::Answer(ticket, answer) if ticket.is_wanted() => self.job_answered(answer),
            Input::Answer(..) => {}
            Input::Problem(problem) => self.show_problem(problem),
            Input::Picture(outcome) => self.picture_finished(outcome),
            Input::Resized(viewport) => {
                self.display.viewport = viewport;
                self.display.invalidate();
            }
            Input::Letters(letters) => {
                letters.into_iter().for_each(|(place, typed)| self.context.note_letter(place, typed));
                self.display.invalidate();
            }
            Input::System(system) => {
                self.context.set_system(system);
                self.display.invalidate();
            }
        }
        self.follow_up();
        self.ask_for_what_shows();
        if front != self.front() {
            self.front_changed(front);
        }
        if interaction != *self.controller.interaction() {
            self.display.invalidate();
        }
    }

    /// The ladder tells how far past games got, and a card what the mentor made of this one, with par and streak.
    fn ask_for_what_shows(&mut self) {
        if !self.screens.shows_own_game() {
            return;
        }
        let saved = self.context.desk().game();
        let has_card = saved.card().is_some();
        let day_on_card = day_of_par(saved).filter(|_| has_card);
        // An unranked game may come to where a strict one stands, and must get no hint there.
        let has_strict_games = self.context.desk().records().best_times(saved.size()).next().is_some();
        let may_be_guarded = has_strict_games && !saved.standing().is_ranked();
        if day_on_card.is_some() || may_be_guarded || self.frame().has_room_for(ladder::HEIGHT) {
            self.context.desk_mut().need_catalog();
        }
        if has_card {
            self.context.need_pars(day_on_card);
            self.context.need_recap();
        }
    }

    fn set_focus(&mut self, has_focus: bool) {
        if has_focus != self.context.has_focus() {
            self.context.set_focus(has_focus);
            if self.seconds_on_clock().is_some() {
                self.display.invalidate();
            }
        }
    }

    fn tick(&mut self) {
        self.controller.tick(self.context.now().seconds);
        if self.screens.deadline().is_some_and(|due| due <= self.context.now().seconds) {
            self.screens.mode_mut().tick(&mut self.context);
            self.display.invalidate();
        }
    }
}
