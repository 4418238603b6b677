//! Either coach plays a copy of a game, while the player watches.

use crate::action::Action;
use crate::app::Context;
use crate::app::context::Navigation;
use crate::app::screen::{KeyUse, Mode, ModeKind, ModeView, Update};
use crate::app::ui::style::{CONTROL, SMALL_CONTROL, space};
use crate::app::ui::{Button, ButtonRow, Element, Icon, row};
use crate::app::view::View;
use crate::app::widgets::hint::HintView;
use crate::app::widgets::{caption, footer, header, ladder, titled_box};
use crate::game::Direction;
use crate::history::History;
use crate::jobs::{Answer, Job};
use crate::message::{Message, message};
use crate::saved::Origin;
use crate::settings::{CoachChoice, Key, KeyPress, Keymap};
use crate::sound;

pub struct Autoplay {
    history: History,
    coach: CoachChoice,
    speed: Speed,
    /// Chosen by the coach, and waiting for their time.
    ready: Vec<Direction>,
    last_step_at: f64,
    is_paused: bool,
    /// While it is paused: the move that comes next, and why.
    next_move: Option<HintView>,
}

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Speed {
    Slow,
    Steady,
    Fast,
    FlatOut,
}

#[derive(Clone, Copy, Hash)]
pub enum AutoplayCommand {
    SetSpeed(Speed),
    SetCoach(CoachChoice),
    PlayPause,
    /// Makes one move. While it plays by itself, this first pauses it.
    Step,
    PlayOn,
    BackToOwnGame,
}

impl Autoplay {
    /// Starts from the position that `from` shows.
    pub fn start(from: &dyn Mode, context: &mut Context) {
        let history = from.history(context).without_undone();
        if history.game().is_over() {
            return;
        }
        if context.desk().guards(history.game().board()) {
            return context.inform(message!("strict-board-guarded"));
        }
        // Watching the coach play a position tells as much as a hint does. The player's own game takes
        // the mark for that, and may then show its coming tiles. Any other would give away a game's.
        let (own, now) = (context.desk().game(), context.now());
        let is_only_game_of_its_tiles =
            own.deal().is_none() || (own.standing().is_ranked() && !own.is_untouched());
        let keeps_its_tiles = from.kind() == ModeKind::Play && is_only_game_of_its_tiles;
        let history = if keeps_its_tiles { history } else { context.desk_mut().with_own_dice(&history) };
        context.desk_mut().note_advice(history.game().board(), now);
        let autoplay = Self {
            history,
            coach: context.settings().coach,
            speed: Speed::Steady,
            ready: Vec::new(),
            last_step_at: f64::NEG_INFINITY,
            is_paused: false,
            next_move: None,
        };
        context.announce(&[autoplay.title()]);
        context.navigate(Navigation::Open(Box::new(autoplay)));
    }

    /// Forgets the moves that were chosen, and asks for those that suit the state it is in now.
    fn ask_coach(&mut self, context: &mut Context) {
        self.ready.clear();
        let (coach, game) = (self.coach, *self.history.game());
        // Flat out, many moves go to a frame, and the search alone sets the pace.
        let count = if self.speed == Speed::FlatOut { 48 } else { 1 };
        let job = match self.is_paused {
            true => Job::hint(coach, *game.board()),
            false => Job::Play { coach, game, count },
        };
        context.ask_coach(if game.is_over() { None } else { Some(job) });
    }

    fn play_ready_moves(&mut self, context: &mut Context) {
        self.last_step_at = context.now().seconds;
        let is_watchable = self.ready.len() == 1 && (self.is_paused || self.speed != Speed::FlatOut);
        for &direction in &self.ready {
            self.history.play(direction);
        }
        let outcome = if is_watchable { self.history.last_outcome() } else { None };
        let is_heard = self.is_paused || matches!(self.speed, Speed::Slow | Speed::Steady);
        if let Some(outcome) = outcome.as_ref().filter(|_| is_heard) {
            context.play(sound::of_move(outcome, self.history.game()));
        }
        context.animate_move(outcome, self.history.game().board());
        if self.history.game().is_over() {
            context.announce(&[self.title()]);
        }
        self.ask_coach(context);
    }

    fn title(&self) -> Message {
        match self.coach {
            _ if self.history.game().is_over() => message!("autoplay-over"),
            CoachChoice::Mentor => message!("autoplay-mentor"),
            CoachChoice::Engine => message!("autoplay-engine"),
        }
    }

    fn dock(&self, view: &View) -> Element {
        let is_over = self.history.game().is_over();
        let coach = |coach: CoachChoice| {
            let name = view.word(&format!("coach-{}", coach.name()));
            Button::radio(AutoplayCommand::SetCoach(coach), name, coach == self.coach).enabled(!is_over)
        };
        let title = view.say(self.title());
        let coaches = ButtonRow::filling(CoachChoice::ALL.map(coach)).height(SMALL_CONTROL);
        let heading = row([caption(&title).fill(), coaches]).gap(space::SMALL).align_center();

        let speed = |(speed, key): (Speed, &str)| {
            Button::radio(AutoplayCommand::SetSpeed(speed), view.word(key), speed == self.speed)
                .enabled(!is_over)
        };
        let speeds = [
            (Speed::Slow, "speed-slow"),
            (Speed::Steady, "speed-steady"),
            (Speed::Fast, "speed-fast"),
            (Speed::FlatOut, "speed-flat-out"),
        ];
        let below = match &self.next_move {
            Some(next) if !is_over => next.sentence_row(view).min_height(CONTROL),
            _ => ButtonRow::filling(speeds.map(speed)),
        };
        titled_box(&title, [heading, below]).gap(space::SNUG).padding(space::CLOSE, space::SMALL)
    }
}

impl Update for Autoplay {
    type Command = AutoplayCommand;

    fn update(&mut self, command: AutoplayCommand, context: &mut Context) {
        match command {
            AutoplayCommand::SetSpeed(speed) => self.speed = speed,
            AutoplayCommand::SetCoach(coach) => {
                self.coach = coach;
                self.ask_coach(context);
            }
            AutoplayCommand::Step if self.is_paused => {
                if !self.ready.is_empty() {
                    self.play_ready_moves(context);
                }
            }
            AutoplayCommand::PlayPause | AutoplayCommand::Step => {
                self.is_paused = !self.is_paused;
                self.next_move = None;
                self.ask_coach(context);
            }
            AutoplayCommand::PlayOn => context.play_on(&self.history, Origin::Coach),
            AutoplayCommand::BackToOwnGame => context.navigate(Navigation::CloseAll),
        }
    }
}

impl Mode for Autoplay {
    fn kind(&self) -> ModeKind {
        ModeKind::Autoplay
    }

    fn history<'a>(&'a self, _: &'a Context) -> &'a History {
        &self.history
    }

    fn origin(&self, _: &Context) -> Origin {
        Origin::Coach
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Move(Direction::Right) if self.is_paused => self.update(AutoplayCommand::Step, context),
            // A move was meant for the board on show, so it is not played on the player's own.
            Action::Move(_) | Action::Undo | Action::Redo | Action::Autoplay | Action::Close => {
                context.navigate(Navigation::CloseMode);
            }
            _ => {}
        }
    }

    fn repeats(&self, action: Action, _: &Context) -> bool {
        self.is_paused && action == Action::Move(Direction::Right)
    }

    fn key(&mut self, press: KeyPress, context: &mut Context) -> bool {
        let pauses = matches!(press.key, Some(Key::Space | Key::Enter));
        if pauses {
            self.update(AutoplayCommand::PlayPause, context);
        }
        pauses
    }

    fn own_keys(&self, keys: &Keymap) -> Vec<KeyUse> {
        vec![
            KeyUse::fixed(message!("help-play-pause"), &[Key::Space]),
            KeyUse::sliding(message!("help-paused-step"), &[Direction::Right], keys),
        ]
    }

    fn shown(&mut self, context: &mut Context) {
        self.ask_coach(context);
    }

    fn coach_answered(&mut self, answer: Answer, context: &mut Context) {
        match answer {
            Answer::Moves(moves) => self.ready = moves,
            Answer::Counsel(counsel) => {
                let next = HintView::new(&counsel, self.history.game().board());
                context.announce(std::slice::from_ref(&next.sentence));
                self.ready = next.best.into_iter().collect();
                self.next_move = Some(next);
            }
            _ => {}
        }
    }

    fn deadline(&self) -> Option<f64> {
        let pause = match self.speed {
            Speed::Slow => 0.6,
            Speed::Steady => 0.25,
            Speed::Fast => 0.07,
            Speed::FlatOut => 0.0,
        };
        (!self.is_paused && !self.ready.is_empty()).then_some(self.last_step_at + pause)
    }

    fn tick(&mut self, context: &mut Context) {
        self.play_ready_moves(context);
    }

    fn view(&self, view: &View) -> ModeView {
        let game = self.history.game();
        let pause = match self.is_paused {
            true => view.button(AutoplayCommand::PlayPause, Icon::Play, "replay-play"),
            false => view.button(AutoplayCommand::PlayPause, Icon::Pause, "replay-pause"),
        };
        let step = view.button(AutoplayCommand::Step, Icon::StepForward, "autoplay-step");
        let onward = match game.is_over() {
            true => view.button(Action::Review, Icon::ChartLine, "review"),
            false => view.button(AutoplayCommand::PlayOn, Icon::GitBranch, "play-from-here"),
        };
        let buttons = [
            view.button(AutoplayCommand::BackToOwnGame, Icon::Undo2, "autoplay-stop").primary(),
            pause.icon_only().enabled(!game.is_over()),
            step.icon_only().enabled(!game.is_over()),
            onward,
        ];
        // The sentence stays up until the next one comes, but its marks would be on the wrong tiles.
        let next_move = self.next_move.as_ref().filter(|_| !self.ready.is_empty());
        ModeView {
            marks: next_move.map(|next| next.marks(view)).unwrap_or_default(),
            header: Some(header::watching(view, &view.word("autoplay"))),
            dock: Some(self.dock(view)),
            filler: Some(ladder::view),
            toolbar: Some(ButtonRow::filling(buttons)),
            footer: Some(footer::facts(
                &view.say(message!("moves", moves = game.moves())),
                Some(game.board().size().to_string()),
            )),
            ..ModeView::default()
        }
    }
}
