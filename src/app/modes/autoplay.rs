//! The coach plays a copy of a game, while the player watches.

use std::any::Any;

use crate::action::Action;
use crate::app::context::Navigation;
use crate::app::screen::{Mode, ModeView, Update};
use crate::app::view::View;
use crate::app::widgets::{caption, footer, titled_box};
use crate::app::{CoachAnswer, CoachJob, Context};
use crate::game::Direction;
use crate::history::History;
use crate::library::{Event, Origin, Switch};
use crate::message::message;
use crate::ui::style::space;
use crate::ui::{Button, ButtonRow, Icon};

pub struct Autoplay {
    history: History,
    speed: Speed,
    /// Chosen by the coach, and waiting for their time.
    ready: Vec<Direction>,
    last_step_at: f64,
}

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Speed {
    Slow,
    Steady,
    Fast,
    FlatOut,
}

#[derive(Clone, Copy, Hash)]
pub enum Message {
    SetSpeed(Speed),
    PlayOn,
    BackToOwnGame,
}

impl Autoplay {
    pub fn is(mode: &dyn Mode) -> bool {
        (mode as &dyn Any).is::<Self>()
    }

    /// Starts from the position that `from` shows.
    pub fn start(from: &dyn Mode, context: &mut Context) {
        let history = from.history(context).without_undone();
        if history.game().is_over() {
            return;
        }
        // Watching the coach play one's own position tells as much as a hint does.
        if history.game() == context.library.game().game() {
            context.apply(Event::Hint);
        }
        let autoplay =
            Self { history, speed: Speed::Steady, ready: Vec::new(), last_step_at: f64::NEG_INFINITY };
        context.navigate(Navigation::Open(Box::new(autoplay)));
        context.announce(&[message!("autoplay-title")]);
    }

    fn ask_for_moves(&self, context: &mut Context) {
        // Flat out, many moves go to a frame, and the search alone sets the pace.
        let moves = if self.speed == Speed::FlatOut { 48 } else { 1 };
        if self.ready.is_empty() && !self.history.game().is_over() {
            context.ask_coach(Some(CoachJob::Play(*self.history.game(), moves)));
        }
    }
}

impl Update for Autoplay {
    type Message = Message;

    fn update(&mut self, message: Message, context: &mut Context) {
        match message {
            Message::SetSpeed(speed) => self.speed = speed,
            Message::PlayOn => {
                context.switch_game(Switch::PlayOn { history: self.history.clone(), origin: Origin::Coach })
            }
            Message::BackToOwnGame => context.navigate(Navigation::CloseAll),
        }
    }
}

impl Mode for Autoplay {
    fn history<'a>(&'a self, _: &'a Context) -> &'a History {
        &self.history
    }

    fn origin(&self, _: &Context) -> Origin {
        Origin::Coach
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        // A move was meant for the board on show, so it is not played on the player's own.
        if matches!(action, Action::Move(_) | Action::Undo | Action::Redo | Action::Autoplay | Action::Close)
        {
            context.navigate(Navigation::CloseMode);
        }
    }

    fn shown(&mut self, context: &mut Context) {
        self.ask_for_moves(context);
    }

    fn coach_answered(&mut self, answer: CoachAnswer, _: &mut Context) {
        if let CoachAnswer::Moves(moves) = answer {
            self.ready = moves;
        }
    }

    fn deadline(&self) -> Option<f64> {
        let pause = match self.speed {
            Speed::Slow => 0.6,
            Speed::Steady => 0.25,
            Speed::Fast => 0.07,
            Speed::FlatOut => 0.0,
        };
        (!self.ready.is_empty()).then_some(self.last_step_at + pause)
    }

    fn tick(&mut self, context: &mut Context) {
        self.last_step_at = context.now.seconds;
        let is_watchable = self.ready.len() == 1 && self.speed != Speed::FlatOut;
        for direction in self.ready.drain(..) {
            self.history.play(direction);
        }
        context.animate_move(if is_watchable { self.history.last_outcome() } else { None });
        if self.history.game().is_over() {
            context.announce(&[message!("autoplay-over")]);
        }
        self.ask_for_moves(context);
    }

    fn view(&self, view: &View) -> ModeView {
        let game = self.history.game();
        let speed = |(speed, key): (Speed, &str)| {
            Button::radio(Message::SetSpeed(speed), view.word(key), speed == self.speed)
                .enabled(!game.is_over())
        };
        let speeds = [
            (Speed::Slow, "speed-slow"),
            (Speed::Steady, "speed-steady"),
            (Speed::Fast, "speed-fast"),
            (Speed::FlatOut, "speed-flat-out"),
        ];
        let title = view.word(if game.is_over() { "autoplay-over" } else { "autoplay-title" });
        let dock = titled_box(&title, [caption(&title), ButtonRow::filling(speeds.map(speed)).height(31.0)]);

        let back = view.button(Message::BackToOwnGame, Icon::Undo2, "autoplay-stop").primary();
        let onward = match game.is_over() {
            true => view.button(Action::Review, Icon::ChartLine, "review"),
            false => view.button(Message::PlayOn, Icon::GitBranch, "play-from-here"),
        };
        ModeView {
            dock: Some(dock.gap(7.0).padding(space::CLOSE, space::CLOSE)),
            toolbar: Some(ButtonRow::filling([back, onward])),
            footer: Some(footer::length(view, game.moves(), game)),
            ..ModeView::default()
        }
    }
}
