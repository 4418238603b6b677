//! The lessons: a few scripted moves each, read from the files in assets/lessons.
//!
//! A file holds the boards and the moves. The words are in locales/, under names that follow from
//! the file's, so that they are translated like any others.

mod file;
mod run;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

pub use run::{Run, Stage};

use crate::game::{Cell, Direction, Game, Spawn};
use crate::message::{Message, message};

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/lessons");

#[derive(Debug)]
pub struct Lesson {
    /// The file's name less its number, so that a player's ticks outlast a change of order.
    pub name: String,
    pub title: Words,
    /// A few words under the title, in the list.
    pub about: Words,
    /// Never empty.
    pub steps: Vec<Step>,
}

/// One move to find.
#[derive(Debug)]
pub struct Step {
    pub start: Game,
    /// Its words set the task, and its rings are on the board before the move.
    pub right: ScriptedMove,
    /// Moves that are about as good, but that the lesson does not follow.
    pub as_good: Vec<Direction>,
    /// Their words explain the mistake, and their rings are on the board after the move.
    pub tempting: Vec<ScriptedMove>,
    /// A summary, where the lesson ends or the next step has a board of its own.
    pub closing: Option<Words>,
}

#[derive(Debug)]
pub struct ScriptedMove {
    pub direction: Direction,
    pub spawn: Spawn,
    pub rings: Vec<Cell>,
    pub words: Words,
}

/// The name of a string in the language files.
#[derive(Debug)]
pub struct Words(String);

impl Words {
    pub fn message(&'static self) -> Message {
        message!(self.0.as_str())
    }
}

/// In the order in which they are taught. A faulty file is left out, and fails the tests.
pub fn all() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        files().into_iter().filter_map(|(name, text)| file::read(name, text).ok()).collect()
    });
    &LESSONS
}

/// Each file's name and text, in the order of their names, less the hidden files that editors leave.
fn files() -> Vec<(&'static str, &'static str)> {
    let mut files: Vec<_> = FOLDER
        .files()
        .map(|file| (file.path().to_str().unwrap_or_default(), file.contents_utf8().unwrap_or_default()))
        .filter(|(name, _)| !name.starts_with('.'))
        .collect();
    files.sort();
    files
}

impl Lesson {
    /// `None` after the last.
    pub fn next(&self) -> Option<&'static Self> {
        all().iter().skip_while(|lesson| lesson.name != self.name).nth(1)
    }
}
