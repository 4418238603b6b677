//! A lesson on the board. `practice::lessons::Run` judges the moves, and this shows them.

use super::exercise::Exercise;
use super::task_box::{self, TaskBox, Tone};
use crate::action::Action;
use crate::app::Context;
use crate::app::context::Navigation;
use crate::app::screen::{Mode, ModeKind, ModeView, Update};
use crate::app::ui::{Button, Icon};
use crate::app::view::View;
use crate::game::Direction;
use crate::history::History;
use crate::message::message;
use crate::practice::lessons::{Lesson, Run, Stage};
use crate::settings::{Key, KeyPress};

struct LessonMode {
    run: Run,
    exercise: Exercise,
    /// An arrow shows the move that is asked for.
    shows_answer: bool,
}

#[derive(Clone, Copy, Hash)]
pub enum LessonCommand {
    /// Takes back a wrong move, or goes on to the next board or the next lesson.
    GoOn,
    StartAgain,
}

pub fn open(lesson: &'static Lesson, context: &mut Context) {
    let run = Run::new(lesson);
    let mode = LessonMode { exercise: Exercise::new(run.step().start), run, shows_answer: false };
    context.navigate(Navigation::Open(Box::new(mode)));
}

impl LessonMode {
    fn begin(&mut self, lesson: &'static Lesson, context: &mut Context) {
        self.run = Run::new(lesson);
        self.deal(context);
        self.announce_with_title(context);
    }

    /// Puts the step's board on show.
    fn deal(&mut self, context: &mut Context) {
        self.exercise.deal(self.run.step().start, context);
        self.shows_answer = false;
    }

    fn play(&mut self, direction: Direction, context: &mut Context) {
        let Some(played) = self.run.play(direction) else {
            return context.show_blocked(direction);
        };
        if played.is_kept {
            self.exercise.play(direction, played.spawn, context);
            self.shows_answer = false;
        } else {
            self.exercise.play_out(direction, played.spawn, context);
            // Nothing on the board tells two good moves apart, so the arrow must.
            self.shows_answer |= self.run.stage() == Stage::AsGood;
        }
        if self.run.stage() == Stage::Finished {
            context.finish_lesson(&self.run.lesson.name);
        }
        self.announce(context);
    }

    fn go_on(&mut self, context: &mut Context) {
        match (self.run.stage(), self.run.lesson.next()) {
            (Stage::Asking, _) => {}
            (Stage::Finished, Some(next)) => self.begin(next, context),
            (Stage::Finished, None) => context.navigate(Navigation::CloseMode),
            (Stage::Wrong | Stage::AsGood | Stage::Between, _) => {
                self.run.go_on();
                self.return_to_step(context);
            }
        }
    }

    fn undo(&mut self, context: &mut Context) {
        if self.run.undo() {
            self.return_to_step(context);
        }
    }

    /// Brings the board to the step that the run now asks about.
    fn return_to_step(&mut self, context: &mut Context) {
        if !self.exercise.take_back(context) {
            self.deal(context);
        }
        self.announce(context);
    }

    fn toggle_answer(&mut self, context: &mut Context) {
        self.shows_answer = !self.shows_answer;
        if self.shows_answer {
            let direction = message!(self.run.step().right.direction.name());
            context.announce(&[message!("hint-spoken", direction = direction)]);
        }
    }

    fn announce(&self, context: &mut Context) {
        context.announce(std::slice::from_ref(self.run.words()));
    }

    fn announce_with_title(&self, context: &mut Context) {
        let (title, words) = (self.run.lesson.title.message(), self.run.words().clone());
        context.announce(&[message!("named-value", name = title, value = words)]);
    }

    fn tone(&self) -> Tone {
        match self.run.stage() {
            Stage::Asking => Tone::Task,
            Stage::Wrong => Tone::Wrong,
            Stage::AsGood | Stage::Between => Tone::Right,
            Stage::Finished => Tone::Finished,
        }
    }

    fn dock(&self, view: &View) -> TaskBox {
        let total = self.run.lesson.steps.len();
        let place = view.say(message!("lessons-step", step = self.run.step_number(), total = total));
        TaskBox {
            title: view.say(self.run.lesson.title.message()),
            progress: (place, self.run.steps_solved() as f32 / total as f32),
            tone: self.tone(),
            words: view.say(self.run.words().clone()),
        }
    }

    fn buttons(&self, view: &View) -> [Button; 2] {
        let go_on = |icon, key| view.button(LessonCommand::GoOn, icon, key).primary().keeping_label_longer();
        let again = view.button(LessonCommand::StartAgain, Icon::RotateCcw, "lessons-again");
        match self.run.stage() {
            Stage::Asking => [
                view.button(Action::Undo, Icon::Undo2, "undo").enabled(self.run.steps_solved() > 0),
                view.button(Action::Hint, Icon::Lightbulb, "hint").toggled(self.shows_answer),
            ],
            Stage::Wrong | Stage::AsGood => [again, go_on(Icon::Undo2, "warning-take-back")],
            Stage::Between => [again, go_on(Icon::ArrowRight, "lessons-continue")],
            Stage::Finished if self.run.lesson.next().is_some() => {
                [again, go_on(Icon::ArrowRight, "lessons-next")]
            }
            Stage::Finished => [again, go_on(Icon::List, "lessons")],
        }
    }
}

impl Update for LessonMode {
    type Command = LessonCommand;

    fn update(&mut self, command: LessonCommand, context: &mut Context) {
        match command {
            LessonCommand::GoOn => self.go_on(context),
            LessonCommand::StartAgain => self.begin(self.run.lesson, context),
        }
    }
}

impl Mode for LessonMode {
    fn kind(&self) -> ModeKind {
        ModeKind::Lesson
    }

    fn history<'a>(&'a self, _: &'a Context) -> &'a History {
        self.exercise.history()
    }

    fn takes_over(&self, action: Action) -> bool {
        action == Action::NewGame
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let is_asking = self.run.stage() == Stage::Asking;
        match action {
            Action::Move(direction) if is_asking => self.play(direction, context),
            // A summary waits for its button, so that one move too many does not sweep it away.
            Action::Move(_) if self.exercise.shows_a_mistake() => self.go_on(context),
            Action::Undo => self.undo(context),
            Action::Hint if is_asking => self.toggle_answer(context),
            Action::NewGame => self.begin(self.run.lesson, context),
            Action::Close => context.navigate(Navigation::CloseMode),
            _ => {}
        }
    }

    fn key(&mut self, press: KeyPress, context: &mut Context) -> bool {
        let goes_on = matches!(press.key, Some(Key::Space | Key::Enter)) && self.run.stage() != Stage::Asking;
        if goes_on {
            self.go_on(context);
        }
        goes_on
    }

    fn shown(&mut self, context: &mut Context) {
        self.announce_with_title(context);
    }

    fn view(&self, view: &View) -> ModeView {
        let answer = self.shows_answer.then(|| self.run.step().right.direction);
        let marks = self.tone().marks(view, self.run.rings(), answer);
        ModeView { marks, ..task_box::parts(view, "lessons", self.dock(view), self.buttons(view)) }
    }
}
