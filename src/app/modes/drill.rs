//! A drill on the board: play on from a dealt position until the next tile is made.

use super::task_box::{self, TaskBox, Tone};
use super::{Autoplay, Reviewing};
use crate::action::Action;
use crate::app::Context;
use crate::app::context::Navigation;
use crate::app::following_hint::FollowingHint;
use crate::app::screen::{Mode, ModeKind, ModeView, Update};
use crate::app::ui::{Button, Icon};
use crate::app::view::View;
use crate::app::widgets::hint::HintView;
use crate::game::{Board, Direction, Game, Size};
use crate::history::History;
use crate::jobs::{Answer, Job};
use crate::message::{Message, message};
use crate::motion::TileMotion;
use crate::practice::drill::{Corner, Shape};
use crate::practice::{Drill, DrillChange, OpenDrill, Record};
use crate::settings::{Key, KeyPress};

pub struct Drilling {
    open: OpenDrill,
    /// As it was last saved, while it is open.
    kept: Option<OpenDrill>,
    /// The seed, until the coach has dealt the position.
    dealing: Option<u64>,
    hint: FollowingHint,
}

#[derive(Clone, Copy, Hash)]
pub enum DrillCommand {
    Another,
}

impl Drilling {
    pub fn begin(drill: Drill, context: &mut Context) {
        let history = History::new(Game::from_position(Board::empty(Size::default()), 0, 0));
        let mut drilling = Self::of(OpenDrill { drill, history, counts: false });
        drilling.dealing = Some(next_seed(context));
        context.navigate(Navigation::Open(Box::new(drilling)));
    }

    pub fn resume(open: OpenDrill, context: &mut Context) {
        context.navigate(Navigation::Open(Box::new(Self { kept: Some(open.clone()), ..Self::of(open) })));
    }

    fn of(open: OpenDrill) -> Self {
        Self { open, kept: None, dealing: None, hint: FollowingHint::default() }
    }

    /// Whether it was made, once it has ended.
    fn result(&self) -> Option<bool> {
        self.open.result().filter(|_| self.dealing.is_none())
    }

    fn ask_coach(&mut self, context: &mut Context) {
        self.hint.board_changed();
        let job = match self.dealing {
            Some(seed) => {
                let corner = Corner::kept_on(context.desk().game().game().board());
                Some(Job::Deal { drill: self.open.drill, seed, corner })
            }
            None => self
                .hint
                .is_on()
                .then(|| Job::hint(context.settings().coach, *self.open.history.game().board())),
        };
        context.ask_coach(job);
    }

    fn dealt(&mut self, game: Game, context: &mut Context) {
        let kept = self.kept.take().or_else(|| context.practice().open_drill().cloned());
        if let Some(left) = kept.as_ref().filter(|left| left.is_given_up_if_left()) {
            context.note_practice(left.ended(false));
        }
        let open = OpenDrill { drill: self.open.drill, history: History::new(game), counts: true };
        *self = Self { kept, ..Self::of(open) };
        context.animate(TileMotion::Dealt);
        context.announce(&[self.words()]);
        self.changed(context);
    }

    fn make_move(&mut self, direction: Direction, context: &mut Context) {
        if !self.open.history.play(direction) {
            return context.show_blocked(direction);
        }
        if let Some(outcome) = self.open.history.last_outcome() {
            context.show_move(outcome, self.open.history.game(), None);
        }
        self.changed(context);
    }

    fn undo(&mut self, context: &mut Context) {
        if self.open.history.undo() {
            self.open.counts = false;
            context.show_undo(self.open.history.next_outcome(), self.open.history.game().score());
            self.changed(context);
        }
    }

    fn toggle_hint(&mut self, context: &mut Context) {
        if self.hint.is_on() {
            self.hint.turn_off();
        } else {
            self.hint.begin();
            self.open.counts = false;
        }
        self.changed(context);
    }

    fn stop_counting(&mut self, context: &mut Context) {
        self.open.counts = false;
        self.changed(context);
    }

    /// Keeps the drill as it now stands, or its result.
    fn changed(&mut self, context: &mut Context) {
        let result = self.result();
        let after =
            result.is_none().then(|| OpenDrill { history: self.open.history.without_undone(), ..self.open });
        let before = std::mem::replace(&mut self.kept, after.clone());
        context.note_practice(Record::OpenDrill(Box::new(DrillChange { before, after })));
        if let Some(is_made) = result {
            self.hint.turn_off();
            context.announce(&[self.words()]);
            if self.open.counts {
                context.note_practice(self.open.ended(is_made));
            }
        }
        self.ask_coach(context);
    }

    fn words(&self) -> Message {
        let (drill, moves) = (self.open.drill, self.open.history.game().moves());
        let goal = drill.goal().value().to_string();
        match (self.result(), self.hint.shown()) {
            (Some(true), _) => message!("drill-made", goal = goal, moves = message!("moves", moves = moves)),
            (Some(false), _) => message!("drill-missed"),
            (None, Some(hint)) => hint.sentence.clone(),
            (None, None) if drill.shape == Shape::InOrder => message!("drill-task-order", goal = goal),
            (None, None) => message!("drill-task-trouble", goal = goal),
        }
    }

    fn dock(&self, view: &View) -> TaskBox {
        let OpenDrill { drill, history, counts } = &self.open;
        let sum = |game: &Game| game.board().sum() as f32;
        // The tiles add up to the goal some moves before they are merged into it.
        let (start, nearly) = (sum(history.start()), 0.97);
        let share = ((sum(history.game()) - start) / (drill.goal().value() as f32 - start)).min(1.0) * nearly;
        let (tone, share) = match self.result() {
            None => (Tone::Task, share),
            Some(true) => (Tone::Finished, 1.0),
            Some(false) => (Tone::Wrong, share),
        };
        let standing = match *counts || self.dealing.is_some() {
            true => view.context.practice().tally(*drill).in_words(),
            false => message!("drill-uncounted"),
        };
        TaskBox {
            title: view.say(drill.title()),
            progress: (view.say(standing), share),
            tone,
            words: view.say(self.words()),
        }
    }

    fn buttons(&self, view: &View) -> [Button; 3] {
        let another = view.button(DrillCommand::Another, Icon::Dices, "drill-another");
        let undo =
            view.button(Action::Undo, Icon::Undo2, "undo").enabled(self.open.history.game().moves() > 0);
        match self.result() {
            None => {
                [undo, view.button(Action::Hint, Icon::Lightbulb, "hint").toggled(self.hint.is_on()), another]
            }
            Some(_) => [undo, view.button(Action::Review, Icon::ChartLine, "review"), another.primary()],
        }
    }
}

/// The clock's last digits are as good as dice, and a hand-set clock deals the same every time.
fn next_seed(context: &Context) -> u64 {
    let last = context.practice().open_drill().map_or(0, |open| open.history.start().seed());
    context.now().seconds.to_bits() ^ last
}

impl Update for Drilling {
    type Command = DrillCommand;

    fn update(&mut self, DrillCommand::Another: DrillCommand, context: &mut Context) {
        if self.dealing.is_none() {
            self.dealing = Some(next_seed(context).wrapping_add(self.open.history.game().score()));
            self.ask_coach(context);
        }
    }
}

impl Mode for Drilling {
    fn kind(&self) -> ModeKind {
        ModeKind::Drill
    }

    fn history<'a>(&'a self, _: &'a Context) -> &'a History {
        &self.open.history
    }

    fn takes_over(&self, action: Action) -> bool {
        // A review can give a hint on the present board.
        let is_under_way = self.result().is_none() && self.open.history.game().moves() > 0;
        matches!(action, Action::NewGame | Action::Autoplay) || (action == Action::Review && is_under_way)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Close => context.navigate(Navigation::CloseMode),
            _ if self.dealing.is_some() => {}
            Action::NewGame => self.update(DrillCommand::Another, context),
            Action::Undo => self.undo(context),
            _ if self.result().is_some() => {}
            Action::Move(direction) => self.make_move(direction, context),
            Action::Redo => {
                if let Some(turn) = self.open.history.next_turn() {
                    self.make_move(turn.direction, context);
                }
            }
            Action::Hint => self.toggle_hint(context),
            Action::Autoplay => {
                self.stop_counting(context);
                Autoplay::start(self, context);
            }
            Action::Review => {
                self.stop_counting(context);
                Reviewing::start(self, context);
            }
            _ => {}
        }
    }

    fn repeats(&self, action: Action, _: &Context) -> bool {
        action == Action::Undo
    }

    fn key(&mut self, press: KeyPress, context: &mut Context) -> bool {
        let deals = press.key == Some(Key::Enter) && self.result().is_some();
        if deals {
            self.update(DrillCommand::Another, context);
        }
        deals
    }

    fn shown(&mut self, context: &mut Context) {
        self.ask_coach(context);
    }

    fn practice_loaded(&mut self, context: &mut Context) {
        if let Some(newer) = self.kept.as_ref().and_then(|kept| context.practice().newer_than(kept)).cloned()
        {
            *self = Self { kept: Some(newer.clone()), ..Self::of(newer) };
            context.animate(TileMotion::Dealt);
            self.ask_coach(context);
        }
    }

    fn coach_answered(&mut self, answer: Answer, context: &mut Context) {
        match answer {
            Answer::Dealt(game) => self.dealt(game, context),
            Answer::Counsel(counsel) => {
                let hint = HintView::new(&counsel, self.history(context).game().board());
                context.announce(std::slice::from_ref(&hint.sentence));
                self.hint.answered(hint);
            }
            _ => {}
        }
    }

    fn view(&self, view: &View) -> ModeView {
        let marks = self.hint.marks(view);
        ModeView { marks, ..task_box::parts(view, "drills", self.dock(view), self.buttons(view)) }
    }
}
