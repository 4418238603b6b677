//! Practice: puzzles from the player's own mistakes, lessons and drills, and what is remembered of them.
//!
//! [`Practice`] is the sum of a list of [`Record`]s, which [`PracticeFiles`] keeps beside the
//! storage. Nothing is read until a practice screen asks for it, so launch never waits for it.

pub mod drill;
mod files;
pub mod lessons;
mod lines;
mod merging;
mod notebook;
mod puzzle;

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

pub use drill::{Drill, OpenDrill, Tally};
pub use files::PracticeFiles;
pub use notebook::Notebook;
pub use puzzle::Puzzle;

use crate::game::Board;
use crate::message::Message;

#[derive(Default)]
pub struct Practice {
    known: Known,
    /// While a load is on its way: what has happened since it was asked for, which it will lack.
    noted_while_loading: Option<Vec<Record>>,
    requests: Vec<PracticeRequest>,
}

#[derive(Default)]
struct Known {
    notebook: Notebook,
    finished_lessons: BTreeSet<String>,
    tallies: BTreeMap<Drill, Tally>,
    /// Whether each drill in those tallies was made, by its seed. One that two windows finished counts once.
    results: BTreeMap<u64, bool>,
    /// The one that was played last comes last. There are several only if two windows have played.
    open_drills: Vec<OpenDrill>,
    edited_board: Option<Board>,
}

/// One thing that happened in practice.
#[derive(Clone, Debug, PartialEq)]
pub enum Record {
    Puzzle(Puzzle),
    /// The first move that was tried on a puzzle's board.
    Answer {
        board: Board,
        date: Date,
        is_right: bool,
    },
    /// The mentor no longer calls the move of this board's puzzle a mistake.
    Withdrawn(Board),
    Lesson(String),
    Drill {
        drill: Drill,
        is_made: bool,
        /// Version 1 has none.
        seed: Option<u64>,
    },
    OpenDrill(Box<DrillChange>),
    /// Only the latest counts.
    EditedBoard(Board),
}

/// An open drill has moved on, begun or ended. It takes the place only of the state that this window
/// knew, so if another window has moved too, both drills are kept.
#[derive(Clone, Debug, PartialEq)]
pub struct DrillChange {
    pub before: Option<OpenDrill>,
    pub after: Option<OpenDrill>,
}

#[derive(Debug)]
pub enum PracticeRequest {
    /// The reply is [`Loaded`].
    Load,
    Keep(Record),
}

#[derive(Debug, Default)]
pub struct Loaded {
    pub records: Vec<Record>,
    pub problems: Vec<Message>,
}

impl Practice {
    /// Asks for what is on disk, which another window may have added to.
    pub fn load(&mut self) {
        if self.noted_while_loading.is_none() {
            self.noted_while_loading = Some(Vec::new());
            self.requests.push(PracticeRequest::Load);
        }
    }

    pub fn loaded(&mut self, records: Vec<Record>) {
        self.known = Known::default();
        for record in records.into_iter().chain(self.noted_while_loading.take().unwrap_or_default()) {
            self.known.apply(record);
        }
    }

    pub fn take_requests(&mut self) -> Vec<PracticeRequest> {
        std::mem::take(&mut self.requests)
    }

    pub fn note(&mut self, record: Record) {
        if let Some(noted) = &mut self.noted_while_loading {
            noted.push(record.clone());
        }
        self.known.apply(record.clone());
        self.requests.push(PracticeRequest::Keep(record));
    }

    pub fn notebook(&self) -> &Notebook {
        &self.known.notebook
    }

    pub fn has_finished(&self, lesson: &str) -> bool {
        self.known.finished_lessons.contains(lesson)
    }

    pub fn finish_lesson(&mut self, lesson: &str) {
        if !self.has_finished(lesson) {
            self.note(Record::Lesson(lesson.to_owned()));
        }
    }

    pub fn tally(&self, drill: Drill) -> Tally {
        self.known.tallies.get(&drill).copied().unwrap_or_default()
    }

    /// The drill that was begun, and is neither made nor lost.
    pub fn open_drill(&self) -> Option<&OpenDrill> {
        self.known.open_drills.last()
    }

    /// What another window has made of a drill that this one `kept`, if it has played on in it.
    pub fn newer_than(&self, kept: &OpenDrill) -> Option<&OpenDrill> {
        let drills = &self.known.open_drills;
        drills.iter().rfind(|open| open.seed() == kept.seed()).filter(|_| !drills.contains(kept))
    }

    pub fn edited_board(&self) -> Option<Board> {
        self.known.edited_board
    }

    pub fn keep_board(&mut self, board: Board) {
        if self.edited_board() != Some(board) {
            self.note(Record::EditedBoard(board));
        }
    }
}

impl Known {
    fn apply(&mut self, record: Record) {
        match record {
            Record::Puzzle(puzzle) => self.notebook.add(puzzle),
            Record::Answer { board, date, is_right } => self.notebook.answer(&board, date, is_right),
            Record::Withdrawn(board) => self.notebook.withdraw(&board),
            Record::Lesson(name) => _ = self.finished_lessons.insert(name),
            Record::Drill { drill, is_made, seed } => {
                // One window may have given up a drill that another went on to make.
                let earlier = seed.and_then(|seed| self.results.get(&seed).copied());
                self.results.extend(seed.map(|seed| (seed, is_made || earlier == Some(true))));
                let tally = self.tallies.entry(drill).or_default();
                tally.tries += usize::from(earlier.is_none());
                tally.made += usize::from(is_made && earlier != Some(true));
            }
            Record::OpenDrill(change) => change.apply(&mut self.open_drills),
            Record::EditedBoard(board) => self.edited_board = Some(board),
        }
    }
}

impl DrillChange {
    fn apply(self, drills: &mut Vec<OpenDrill>) {
        drills.retain(|open| Some(open) != self.before.as_ref() && Some(open) != self.after.as_ref());
        drills.extend(self.after);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drill_counts_once_and_as_made_if_any_window_made_it() {
        let (mut practice, drill) = (Practice::default(), Drill::all().next().unwrap());
        for is_made in [false, true, true, false] {
            practice.note(Record::Drill { drill, is_made, seed: Some(1) });
        }
        assert_eq!(practice.tally(drill), Tally { made: 1, tries: 1 });
    }

    #[test]
    fn what_happens_during_a_load_is_kept_and_counted_once() {
        let (mut practice, drill) = (Practice::default(), Drill::all().next().unwrap());
        let made = Record::Drill { drill, is_made: true, seed: Some(1) };
        practice.note(made.clone());
        practice.load();
        practice.note(Record::Drill { drill, is_made: false, seed: Some(2) });
        practice.loaded(vec![made]);
        assert_eq!(practice.tally(drill), Tally { made: 1, tries: 2 });
    }
}
