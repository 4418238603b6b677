//! A player's way through one lesson: which step it is, and what a move there earns.

use super::{Lesson, Step};
use crate::coach::reasons;
use crate::game::{Cell, Direction, Spawn, slide_board};
use crate::message::{Message, message};

pub struct Run {
    pub lesson: &'static Lesson,
    step: usize,
    stage: Stage,
    /// What the player is told now, and the cells that it is about.
    words: Message,
    rings: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// Waits for the step's move.
    Asking,
    /// A worse move is on show, until it is taken back.
    Wrong,
    /// So is one that is about as good, since the next step does not follow from it.
    AsGood,
    /// The step is solved, and the next has a board of its own.
    Between,
    Finished,
}

/// A move to show on the board.
pub struct Played {
    /// `None` where the lesson does not care which tile falls.
    pub spawn: Option<Spawn>,
    pub is_kept: bool,
}

impl Run {
    pub fn new(lesson: &'static Lesson) -> Self {
        Self::asking(lesson, 0)
    }

    fn asking(lesson: &'static Lesson, step: usize) -> Self {
        let right = &lesson.steps[step].right;
        Self { lesson, step, stage: Stage::Asking, words: right.words.message(), rings: right.rings.clone() }
    }

    pub fn step(&self) -> &'static Step {
        &self.lesson.steps[self.step]
    }

    /// From 1.
    pub fn step_number(&self) -> usize {
        self.step + 1
    }

    pub fn steps_solved(&self) -> usize {
        self.step + usize::from(matches!(self.stage, Stage::Between | Stage::Finished))
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn words(&self) -> &Message {
        &self.words
    }

    /// On the board that is on show.
    pub fn rings(&self) -> &[Cell] {
        &self.rings
    }

    /// `None`, with no change, if the move is blocked or no move is being asked for.
    pub fn play(&mut self, direction: Direction) -> Option<Played> {
        let step = self.step();
        if self.stage != Stage::Asking || slide_board(step.start.board(), direction, drop).is_none() {
            return None;
        }
        if direction == step.right.direction {
            self.solve();
            return Some(Played { spawn: Some(step.right.spawn), is_kept: true });
        }
        if let Some(tempting) = step.tempting.iter().find(|tempting| tempting.direction == direction) {
            self.tell(Stage::Wrong, tempting.words.message(), tempting.rings.clone());
            return Some(Played { spawn: Some(tempting.spawn), is_kept: false });
        }
        self.explain_unscripted(direction);
        Some(Played { spawn: None, is_kept: false })
    }

    /// Asks for the move again after a wrong one, or goes on to the next board.
    pub fn go_on(&mut self) {
        match self.stage {
            Stage::Wrong | Stage::AsGood => *self = Self::asking(self.lesson, self.step),
            Stage::Between => *self = Self::asking(self.lesson, self.step + 1),
            Stage::Asking | Stage::Finished => {}
        }
    }

    /// Takes back the last move. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let step = if self.stage == Stage::Asking { self.step.checked_sub(1) } else { Some(self.step) };
        let Some(step) = step else { return false };
        *self = Self::asking(self.lesson, step);
        true
    }

    fn solve(&mut self) {
        let is_last = self.step_number() == self.lesson.steps.len();
        match &self.step().closing {
            Some(closing) if is_last => self.tell(Stage::Finished, closing.message(), Vec::new()),
            Some(closing) => self.tell(Stage::Between, closing.message(), Vec::new()),
            None => *self = Self::asking(self.lesson, self.step + 1),
        }
    }

    /// The mentor's reasons speak for the moves that the lesson has no words for.
    fn explain_unscripted(&mut self, direction: Direction) {
        let step = self.step();
        let (played, right) = (message!(direction.name()), message!(step.right.direction.name()));
        if step.as_good.contains(&direction) {
            let words = message!("lessons-as-good", played = played, right = right);
            return self.tell(Stage::AsGood, words, Vec::new());
        }
        let (words, rings) = match reasons::against(step.start.board(), direction, step.right.direction) {
            Some(reason) => (reason.text, reason.cells_after),
            None => (message!("lessons-weaker", played = played, right = right), Vec::new()),
        };
        self.tell(Stage::Wrong, words, rings);
    }

    fn tell(&mut self, stage: Stage, words: Message, rings: Vec<Cell>) {
        (self.stage, self.words, self.rings) = (stage, words, rings);
    }
}
