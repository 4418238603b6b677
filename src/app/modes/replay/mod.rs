//! Watching a game again, with or without the coach's review of it.

mod chance_graph;
mod engine_review;
mod graph_scrubber;
mod mentor_review;

use super::Puzzles;
use crate::action::Action;
use crate::app::Context;
use crate::app::context::Navigation;
use crate::app::frame::Form;
use crate::app::screen::{KeyUse, Mode, ModeKind, ModeView, Update};
use crate::app::ui::style::{self, Ink, space};
use crate::app::ui::{Button, ButtonRow, Command, Element, Icon, Surface, bar, column, label, scrubber};
use crate::app::view::View;
use crate::app::widgets::{caption, footer};
use crate::game::Direction;
use crate::history::History;
use crate::jobs::{Answer, Job};
use crate::message::message;
use crate::practice::Puzzle;
use crate::saved::Origin;
use crate::settings::{CoachChoice, Key, KeyPress, Keymap};
use engine_review::EngineReview;
use mentor_review::MentorReview;

const SECONDS_PER_MOVE: f64 = 0.2;

pub struct Replay {
    history: History,
    origin: Origin,
    /// Whether the game ends with no move left.
    is_lost: bool,
    /// While it plays.
    next_step_at: Option<f64>,
    review: Reviewing,
    puzzles: Vec<Puzzle>,
}

enum Reviewing {
    NotAsked,
    Running { coach: CoachChoice, percent: usize },
    ByEngine(EngineReview),
    ByMentor(MentorReview),
}

#[derive(Clone, Copy, Hash)]
pub enum ReplayCommand {
    First,
    Back,
    PlayPause,
    Forward,
    Last,
    /// Shows the game after this many moves.
    Seek(usize),
    PlayOn,
    Practise,
}

impl Replay {
    /// Reviews the game that `from` shows.
    pub fn review(from: &dyn Mode, context: &mut Context) {
        let mut history = from.history(context).clone();
        // A replay is reviewed whole, wherever it stands.
        if from.kind() == ModeKind::Replay {
            history.seek(usize::MAX);
        }
        Self::open(&history, from.origin(context), true, context);
    }

    pub fn open(history: &History, origin: Origin, with_review: bool, context: &mut Context) {
        // A game that was undone to its start still has its moves to show.
        let mut history =
            if history.game().moves() == 0 { history.clone() } else { history.without_undone() };
        if with_review && history.turns().is_empty() {
            return context.inform(message!("notice-nothing-to-review"));
        }
        history.seek(usize::MAX);
        let is_lost = history.game().is_over();
        let mut replay = Self {
            history,
            origin,
            is_lost,
            next_step_at: None,
            review: Reviewing::NotAsked,
            puzzles: Vec::new(),
        };
        if with_review {
            replay.review = Reviewing::Running { coach: context.settings().coach, percent: 0 };
        } else {
            replay.history.seek(0);
            replay.next_step_at = Some(context.now().seconds + 2.0 * SECONDS_PER_MOVE);
        }
        context.navigate(Navigation::Open(Box::new(replay)));
    }

    fn seek(&mut self, moves: usize, context: &mut Context) {
        self.history.seek(moves);
        context.stop_animations();
    }

    fn step_forward(&mut self, context: &mut Context) {
        if self.history.redo() {
            context.animate_move(self.history.last_outcome(), self.history.game().board());
        }
    }

    /// Up leads to the key moment before this position, and Down to the one after it.
    fn key_moment_toward(&self, direction: Direction) -> Option<usize> {
        let Reviewing::ByMentor(review) = &self.review else { return None };
        let at = self.history.game().moves();
        match direction {
            Direction::Up => review.moments().filter(|&moment| moment < at).max(),
            _ => review.moments().filter(|&moment| moment > at).min(),
        }
    }

    fn position(&self, view: &View) -> String {
        view.say(message!(
            "replay-position",
            moves = self.history.game().moves(),
            total = self.history.turns().len()
        ))
    }

    fn scrubber_box(&self, view: &View) -> Element {
        let (at, total) = (self.history.game().moves(), self.history.turns().len());
        let title = column([caption(&self.position(view))]).padding(space::SNUG, 0.0);
        column([title, scrubber(view.word("replay-scrubber"), at, total, seek_to)])
            .gap(space::TINY)
            .padding(space::SMALL, space::SMALL)
            .on(Surface::Box)
    }

    fn buttons(&self, view: &View) -> Vec<Button> {
        let mut buttons = self.transport(view);
        if view.form == Form::Wide || !self.puzzles.is_empty() {
            // Room is short, and the graph or the scrubber leads to both ends.
            buttons.pop();
            buttons.remove(0);
        }
        let onward = view.button(ReplayCommand::PlayOn, Icon::GitBranch, "play-from-here");
        let onward = onward.enabled(!self.history.game().is_over());
        match self.puzzles.is_empty() {
            true => buttons.push(onward.primary()),
            false => buttons.extend([
                onward.icon_only(),
                view.button(ReplayCommand::Practise, Icon::NotebookPen, "practise-these").primary(),
            ]),
        }
        buttons
    }

    fn transport(&self, view: &View) -> Vec<Button> {
        let (has_earlier, has_later) = (self.history.game().moves() > 0, self.history.next_turn().is_some());
        let play_pause = match self.next_step_at {
            Some(_) => view.button(ReplayCommand::PlayPause, Icon::Pause, "replay-pause"),
            None => view.button(ReplayCommand::PlayPause, Icon::Play, "replay-play"),
        };
        let buttons = [
            view.button(ReplayCommand::First, Icon::SkipBack, "replay-first").enabled(has_earlier),
            view.button(ReplayCommand::Back, Icon::ChevronLeft, "replay-back").enabled(has_earlier),
            play_pause.enabled(has_earlier || has_later),
            view.button(ReplayCommand::Forward, Icon::ChevronRight, "replay-forward").enabled(has_later),
            view.button(ReplayCommand::Last, Icon::SkipForward, "replay-last").enabled(has_later),
        ];
        buttons.map(Button::icon_only).into()
    }
}

fn seek_to(moves: usize) -> Command {
    ReplayCommand::Seek(moves).into()
}

impl Update for Replay {
    type Command = ReplayCommand;

    fn update(&mut self, command: ReplayCommand, context: &mut Context) {
        // Whatever the player does, the replay stops playing by itself.
        let was_playing = self.next_step_at.take().is_some();
        match command {
            ReplayCommand::First => self.seek(0, context),
            ReplayCommand::Last => self.seek(usize::MAX, context),
            ReplayCommand::Seek(moves) => self.seek(moves, context),
            ReplayCommand::Forward => self.step_forward(context),
            ReplayCommand::Back => {
                if self.history.undo() {
                    context.animate_undo(self.history.next_outcome());
                }
            }
            ReplayCommand::PlayPause if was_playing => {}
            ReplayCommand::PlayPause => {
                if self.history.next_turn().is_none() {
                    self.seek(0, context);
                }
                self.next_step_at = Some(context.now().seconds);
            }
            ReplayCommand::Practise => {
                context.load_practice();
                Puzzles::open(self.puzzles.clone(), context);
            }
            ReplayCommand::PlayOn => context.play_on(&self.history, self.origin),
        }
    }
}

impl Mode for Replay {
    fn kind(&self) -> ModeKind {
        ModeKind::Replay
    }

    fn history<'a>(&'a self, _: &'a Context) -> &'a History {
        &self.history
    }

    fn origin(&self, _: &Context) -> Origin {
        self.origin
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Move(Direction::Left) | Action::Undo => self.update(ReplayCommand::Back, context),
            Action::Move(Direction::Right) | Action::Redo => self.update(ReplayCommand::Forward, context),
            Action::Move(direction) => {
                if let Some(moves) = self.key_moment_toward(direction) {
                    self.update(ReplayCommand::Seek(moves), context);
                }
            }
            Action::Close => context.navigate(Navigation::CloseMode),
            _ => {}
        }
    }

    fn repeats(&self, action: Action, _: &Context) -> bool {
        matches!(action, Action::Move(_) | Action::Undo | Action::Redo)
    }

    fn key(&mut self, press: KeyPress, context: &mut Context) -> bool {
        let (at, tenth) = (self.history.game().moves(), self.history.turns().len().div_ceil(10));
        let command = match press.key {
            // Enter presses the button that stands out, as it does on a card.
            Some(Key::Enter) if !self.puzzles.is_empty() => ReplayCommand::Practise,
            Some(Key::Enter | Key::Space) => ReplayCommand::PlayPause,
            Some(Key::Home) => ReplayCommand::First,
            Some(Key::End) => ReplayCommand::Last,
            Some(Key::PageUp) => ReplayCommand::Seek(at.saturating_sub(tenth)),
            Some(Key::PageDown) => ReplayCommand::Seek(at + tenth),
            _ => return false,
        };
        self.update(command, context);
        true
    }

    fn own_keys(&self, keys: &Keymap) -> Vec<KeyUse> {
        let mut uses =
            vec![KeyUse::sliding(message!("help-step"), &[Direction::Left, Direction::Right], keys)];
        if matches!(&self.review, Reviewing::ByMentor(review) if review.moments().next().is_some()) {
            uses.push(KeyUse::sliding(message!("review-moments"), &[Direction::Up, Direction::Down], keys));
        }
        if !self.puzzles.is_empty() {
            uses.push(KeyUse::fixed(message!("practise-these"), &[Key::Enter]));
        }
        uses.extend([
            KeyUse::fixed(message!("help-play-pause"), &[Key::Space]),
            KeyUse::fixed(message!("help-jump"), &[Key::PageUp, Key::PageDown]),
            KeyUse::fixed(message!("help-ends"), &[Key::Home, Key::End]),
        ]);
        uses
    }

    fn shown(&mut self, context: &mut Context) {
        if let Reviewing::Running { coach, .. } = self.review {
            let (start, turns) = (*self.history.start(), self.history.turns().to_vec());
            context.ask_coach(Some(Job::Review { coach, start, turns }));
        }
    }

    fn coach_answered(&mut self, answer: Answer, context: &mut Context) {
        let mut opening = None;
        match (answer, &mut self.review) {
            (Answer::Reviewing { percent }, Reviewing::Running { percent: shown, .. }) => *shown = percent,
            (Answer::Review(review), _) => {
                let review = EngineReview::new(review);
                context.announce(&[review.summary()]);
                opening = review.opening();
                self.review = Reviewing::ByEngine(review);
            }
            (Answer::Report(report, puzzles), _) => {
                self.puzzles = puzzles;
                let review = MentorReview::new(*report);
                context.announce(&review.spoken());
                opening = review.opening();
                self.review = Reviewing::ByMentor(review);
            }
            _ => {}
        }
        // Unless the player has begun to look around.
        if let (Some(moves), None) = (opening, self.history.next_turn()) {
            self.seek(moves, context);
        }
    }

    fn deadline(&self) -> Option<f64> {
        self.next_step_at
    }

    fn tick(&mut self, context: &mut Context) {
        self.step_forward(context);
        self.next_step_at = self.history.next_turn().map(|_| context.now().seconds + SECONDS_PER_MOVE);
    }

    fn view(&self, view: &View) -> ModeView {
        let game = self.history.game();
        let (content, marks) = match &self.review {
            Reviewing::NotAsked => (self.scrubber_box(view), Vec::new()),
            Reviewing::Running { coach, percent } => (progress(view, *coach, *percent), Vec::new()),
            Reviewing::ByEngine(review) => (review.view(view, self), review.marks(view, game.moves())),
            Reviewing::ByMentor(review) => (review.view(view, self), review.marks(view, self)),
        };
        let mut parts = ModeView { marks, ..ModeView::default() };
        // A review needs all the room that there is.
        if matches!(self.review, Reviewing::NotAsked) {
            parts.footer = Some(footer::length(view, self.history.turns().len(), game));
        }
        let buttons = ButtonRow::filling(self.buttons(view));
        if view.form == Form::Wide {
            parts.dock = Some(column([view.scroll(content), buttons]).gap(space::SMALL));
        } else {
            parts.dock = Some(view.scroll(content));
            parts.toolbar = Some(buttons);
        }
        parts
    }
}

fn progress(view: &View, coach: CoachChoice, percent: usize) -> Element {
    let height = match coach {
        CoachChoice::Mentor => mentor_review::COMPACT_HEIGHT,
        CoachChoice::Engine => engine_review::COMPACT_HEIGHT,
    };
    let words = label(view.say(message!("review-progress", percent = percent)), style::BUTTON.centered());
    column([words, bar(percent as f32 / 100.0, Ink::Color(view.theme.accent))])
        .gap(space::MEDIUM)
        .justify_center()
        .padding(space::HUGE, 0.0)
        .height(height)
        .on(Surface::Box)
}
