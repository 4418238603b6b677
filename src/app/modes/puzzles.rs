//! The player's own mistakes, one position after another: find the better move.

use super::exercise::Exercise;
use super::task_box::{self, TaskBox, Tone};
use crate::action::Action;
use crate::app::Context;
use crate::app::context::Navigation;
use crate::app::screen::{Mode, ModeKind, ModeView, Update};
use crate::app::ui::Icon;
use crate::app::view::View;
use crate::coach::{Code, Hint, Reason, Verdict};
use crate::game::{Cell, Direction, Game, Spawn, Tile};
use crate::history::History;
use crate::jobs::{Answer, Counsel, Job};
use crate::message::{Message, message};
use crate::practice::{Puzzle, Record};
use crate::settings::{CoachChoice, Key, KeyPress};

pub struct Puzzles {
    /// A missed one is added once more at the end. Never empty.
    queue: Vec<Puzzle>,
    /// How many there were to begin with.
    count: usize,
    at: usize,
    is_first_try: bool,
    solved_at_once: usize,
    /// Those that turned out to be no mistake.
    withdrawn: usize,
    exercise: Exercise,
    tone: Tone,
    words: Message,
    rings: Vec<Cell>,
    shows_answer: bool,
    /// The mentor's opinion of the position, which decides what is right. Nothing can be tried until it comes.
    hint: Option<Box<Hint>>,
    /// What the player did before it came.
    early: Option<Action>,
}

#[derive(Clone, Copy, Hash)]
pub enum PuzzlesCommand {
    /// Takes a wrong move back, or goes on from a right one.
    Onward,
}

impl Puzzles {
    /// Adds them to the notebook, and sets the first.
    pub fn open(queue: Vec<Puzzle>, context: &mut Context) {
        let Some(first) = queue.first() else { return context.inform(message!("puzzles-none-clear")) };
        let exercise = Exercise::new(Game::from_position(first.board, 0, 0));
        context.keep_puzzles(&queue);
        let mut puzzles = Self {
            count: queue.len(),
            queue,
            at: 0,
            is_first_try: true,
            solved_at_once: 0,
            withdrawn: 0,
            exercise,
            tone: Tone::Task,
            words: message!("puzzles-find"),
            rings: Vec::new(),
            shows_answer: false,
            hint: None,
            early: None,
        };
        puzzles.ask(context);
        context.navigate(Navigation::Open(Box::new(puzzles)));
    }

    fn puzzle(&self) -> &Puzzle {
        &self.queue[self.at]
    }

    fn say(&mut self, tone: Tone, words: Message, rings: Vec<Cell>, context: &mut Context) {
        context.announce(std::slice::from_ref(&words));
        (self.tone, self.words, self.rings) = (tone, words, rings);
    }

    fn ask(&mut self, context: &mut Context) {
        (self.is_first_try, self.shows_answer, self.hint) = (true, false, None);
        let words = if self.at < self.count { message!("puzzles-find") } else { message!("puzzles-again") };
        self.say(Tone::Task, words, Vec::new(), context);
    }

    fn best(&self) -> Option<Direction> {
        self.hint.as_ref()?.rating.best
    }

    fn is_right(&self, direction: Direction) -> bool {
        let rated = self.hint.as_ref().and_then(|hint| hint.rating.of(direction));
        rated.is_some_and(|rated| rated.verdict <= Verdict::Good)
    }

    fn reason(&self, direction: Direction) -> Option<Reason> {
        self.hint.as_ref()?.reason(direction).cloned()
    }

    fn try_move(&mut self, direction: Direction, context: &mut Context) {
        let (is_right, reason) = (self.is_right(direction), self.reason(direction));
        let has_moved = match is_right {
            true => self.exercise.play(direction, None, context),
            false => self.exercise.play_out(direction, reason.as_ref().and_then(tile_in_the_corner), context),
        };
        if !has_moved {
            return;
        }
        self.note_try(is_right, context);
        let played = self.puzzle().played;
        let (tone, opening, words) = if is_right {
            // The review's own words, less what they say of a move that was not the one found.
            let is_best = self.best() == Some(direction);
            let words = self.reason(played).map(|fault| if is_best { fault.text } else { fault.finding });
            (Tone::Right, message!("puzzles-right", way = message!(played.name())), words)
        } else {
            let opening = message!(if direction == played { "puzzles-as-played" } else { "puzzles-no" });
            (Tone::Wrong, opening, reason.as_ref().map(|reason| reason.finding.clone()))
        };
        let words =
            words.map_or(opening.clone(), |words| message!("two-sentences", first = opening, second = words));
        let rings = reason.filter(|_| !is_right).map(|reason| reason.cells_after);
        self.say(tone, words, rings.unwrap_or_default(), context);
    }

    /// Only the first try at a puzzle counts.
    fn note_try(&mut self, is_right: bool, context: &mut Context) {
        if !std::mem::take(&mut self.is_first_try) {
            return;
        }
        let (board, date) = (self.puzzle().board, context.now().date.date());
        context.note_practice(Record::Answer { board, date, is_right });
        match is_right {
            _ if self.at >= self.count => {}
            true => self.solved_at_once += 1,
            false => self.queue.push(self.puzzle().clone()),
        }
    }

    fn show_answer(&mut self, context: &mut Context) {
        self.exercise.take_back(context);
        self.note_try(false, context);
        self.shows_answer = true;
        if let Some(reason) = self.best().and_then(|best| self.reason(best)) {
            let words = message!("two-sentences", first = reason.text, second = message!("puzzles-play-it"));
            self.say(Tone::Task, words, reason.cells, context);
        }
    }

    fn go_on(&mut self, context: &mut Context) {
        match self.tone {
            Tone::Task => {}
            Tone::Wrong => {
                self.exercise.take_back(context);
                self.say(Tone::Task, message!("puzzles-try-another"), Vec::new(), context);
            }
            Tone::Right if self.at + 1 < self.queue.len() => {
                self.at += 1;
                self.exercise.deal(Game::from_position(self.puzzle().board, 0, 0), context);
                self.ask(context);
                self.shown(context);
            }
            Tone::Right if self.withdrawn < self.count => {
                let total = self.count - self.withdrawn;
                let words = message!("puzzles-finished", solved = self.solved_at_once, total = total);
                self.say(Tone::Finished, words, Vec::new(), context);
            }
            Tone::Right | Tone::Finished => context.navigate(Navigation::CloseMode),
        }
    }

    /// The missed ones are counted apart, so that the total does not grow with each miss.
    fn position(&self) -> Message {
        match self.at.checked_sub(self.count) {
            None => message!("puzzles-position", number = self.at + 1, total = self.count),
            Some(at) => {
                message!("puzzles-position-again", number = at + 1, total = self.queue.len() - self.count)
            }
        }
    }

    fn is_unsolved(&self) -> bool {
        matches!(self.tone, Tone::Task | Tone::Wrong)
    }
}

/// The player is told that a new tile can take the corner, so one does.
fn tile_in_the_corner(reason: &Reason) -> Option<Spawn> {
    let cell = *reason.cells.first().filter(|_| reason.code == Code::LeavesCorner)?;
    Some(Spawn { cell, tile: Tile::of_exponent(1) })
}

impl Update for Puzzles {
    type Command = PuzzlesCommand;

    fn update(&mut self, PuzzlesCommand::Onward: PuzzlesCommand, context: &mut Context) {
        self.go_on(context);
    }
}

impl Mode for Puzzles {
    fn kind(&self) -> ModeKind {
        ModeKind::Puzzles
    }

    fn history<'a>(&'a self, _: &'a Context) -> &'a History {
        self.exercise.history()
    }

    fn takes_over(&self, action: Action) -> bool {
        action == Action::NewGame
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Move(_) | Action::Hint if self.hint.is_none() => self.early = Some(action),
            Action::Move(_) | Action::Undo if self.tone == Tone::Wrong => self.go_on(context),
            Action::Move(direction) if self.tone == Tone::Task => self.try_move(direction, context),
            Action::Hint if self.is_unsolved() => self.show_answer(context),
            Action::Close => context.navigate(Navigation::CloseMode),
            _ => {}
        }
    }

    fn key(&mut self, press: KeyPress, context: &mut Context) -> bool {
        let goes_on = matches!(press.key, Some(Key::Enter | Key::Space));
        if goes_on {
            self.go_on(context);
        }
        goes_on
    }

    fn shown(&mut self, context: &mut Context) {
        let job = Job::hint(CoachChoice::Mentor, self.puzzle().board);
        context.ask_coach(self.hint.is_none().then_some(job));
    }

    fn coach_answered(&mut self, answer: Answer, context: &mut Context) {
        let Answer::Counsel(Counsel::Mentor(hint)) = answer else { return };
        let Puzzle { board, played, .. } = *self.puzzle();
        // The notebook may hold what another release's mentor took for a mistake.
        if hint.rating.of(played).is_some_and(|rated| rated.verdict < Verdict::Mistake) {
            context.note_practice(Record::Withdrawn(board));
            self.withdrawn += 1;
            let words = message!("puzzles-withdrawn", way = message!(played.name()));
            self.say(Tone::Right, words, Vec::new(), context);
        }
        self.hint = Some(hint);
        if let Some(action) = self.early.take() {
            self.act(action, context);
        }
    }

    fn view(&self, view: &View) -> ModeView {
        let marks = self.tone.marks(view, &self.rings, self.best().filter(|_| self.shows_answer));
        let (total, done) = (self.queue.len(), self.at + usize::from(!self.is_unsolved()));
        let dock = TaskBox {
            title: view.word("mistakes"),
            progress: (view.say(self.position()), done as f32 / total as f32),
            // No trophy for none found.
            tone: if self.tone == Tone::Finished && self.solved_at_once == 0 {
                Tone::Right
            } else {
                self.tone
            },
            words: view.locale.say(&self.words),
        };
        let (icon, key) = match self.tone {
            Tone::Wrong => (Icon::Undo2, "try-again"),
            Tone::Task | Tone::Right => (Icon::ArrowRight, "puzzles-next"),
            Tone::Finished => (Icon::Check, "puzzles-done"),
        };
        let buttons = [
            view.button(Action::Hint, Icon::Lightbulb, "puzzles-show").enabled(self.is_unsolved()),
            view.button(PuzzlesCommand::Onward, icon, key).primary().enabled(self.tone != Tone::Task),
        ];
        ModeView { marks, ..task_box::parts(view, "practice", dock, buttons) }
    }
}
