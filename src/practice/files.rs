//! The `practice` folder. Its log is only ever added to, and each line stands alone with its own
//! check, so a kill, a damaged line or a second window costs no other line.

use std::io::{self, ErrorKind};
use std::sync::Arc;

use super::{Loaded, Record, lines, merging};
use crate::message::{Message, message};
use crate::storage::checked_lines::{self, CheckedFile, Heading};
use crate::storage::{Storage, if_found};

const HEADING: Heading = Heading { title: "glass2048 practice", version: 2 };

pub struct PracticeFiles {
    storage: Arc<dyn Storage>,
    unwritten: Vec<Record>,
    /// Each is told once in a run.
    told: Vec<Message>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Log,
    /// These two hold how things stand, and each change replaces them.
    Drill,
    Editor,
}

/// A file that could be read, or is yet to be written.
struct Opened {
    name: String,
    file: CheckedFile,
}

/// All the files of one kind: `log.txt`, then `log-2.txt` if it had to stand in for that, and so on.
struct Series {
    earlier: Vec<Opened>,
    /// The one that is written to.
    last: Opened,
    /// The latest that is unreadable, or from a newer version.
    passed_over: Option<String>,
}

impl PracticeFiles {
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self { storage, unwritten: Vec::new(), told: Vec::new() }
    }

    /// It is stored by the next [`Self::write`].
    pub fn keep(&mut self, record: Record) {
        self.unwritten.push(record);
    }

    pub fn has_unwritten(&self) -> bool {
        !self.unwritten.is_empty()
    }

    /// All that is stored, and then all that is yet to be.
    pub fn load(&mut self) -> Loaded {
        let mut loaded = Loaded::default();
        for kind in Kind::ALL {
            let Ok(series) = self.open(kind) else { continue };
            // A stand-in for the drills or the board holds all of them, once it holds anything.
            let is_replaced = kind != Kind::Log && series.last.file.lines().next().is_some();
            for opened in series.earlier.iter().filter(|_| !is_replaced).chain([&series.last]) {
                let (records, first_damaged) = opened.records();
                let words = if records.is_empty() { "practice-all-damaged" } else { "practice-damaged" };
                let path = self.storage.locate(&opened.name);
                loaded.problems.extend(first_damaged.map(|line| message!(words, path = path, line = line)));
                loaded.records.extend(records);
            }
            let passed_over = series.passed_over.map(|name| self.storage.locate(&name));
            loaded.problems.extend(passed_over.map(|path| message!("practice-unreadable", path = path)));
        }
        loaded.records.extend(self.unwritten.iter().cloned());
        loaded.problems.retain(|problem| !self.told.contains(problem));
        self.told.extend(loaded.problems.iter().cloned());
        loaded
    }

    /// Every record as its line, and how many files could not be read whole.
    pub fn back_up(&mut self) -> (Vec<String>, usize) {
        let Loaded { records, problems } = self.load_quietly();
        (records.iter().map(lines::write).collect(), problems.len())
    }

    /// Keeps those of a backup's lines that are not here already.
    pub fn restore(&mut self, theirs: &[String]) {
        let ours = self.load_quietly().records;
        self.unwritten.extend(merging::news(&ours, theirs));
    }

    /// What cannot be written is held for the next time. Without the lock, a drill that another window
    /// writes at the same moment could be lost.
    pub fn write(&mut self, takes_lock: bool) -> io::Result<()> {
        for kind in Kind::ALL {
            let new: Vec<Record> =
                self.unwritten.iter().filter(|record| Kind::of(record) == kind).cloned().collect();
            let Some(latest) = new.last() else { continue };
            let _lock = if kind == Kind::Drill && takes_lock { Some(self.storage.lock()?) } else { None };
            let opened = self.open(kind)?.last;
            match kind {
                Kind::Log => {
                    // A review offers its puzzles without waiting to read the notebook.
                    let is_puzzle = |record: &Record| matches!(record, Record::Puzzle(_));
                    let stored = if new.iter().any(is_puzzle) { opened.records().0 } else { Vec::new() };
                    let new = new.iter().filter(|record| !is_puzzle(record) || !stored.contains(record));
                    let text = opened.file.opening() + &text_of(new.map(lines::write));
                    self.storage.append(&opened.name, text.as_bytes())?;
                }
                Kind::Drill => {
                    self.replace(&opened, open_drills(opened.records().0.into_iter().chain(new)))?
                }
                Kind::Editor => self.replace(&opened, vec![lines::write(latest)])?,
            }
            self.unwritten.retain(|record| Kind::of(record) != kind);
        }
        Ok(())
    }

    /// Any problem is left for the next [`Self::load`] to tell.
    fn load_quietly(&mut self) -> Loaded {
        let told = std::mem::take(&mut self.told);
        let loaded = self.load();
        self.told = told;
        loaded
    }

    /// A damaged file is set aside, not written over.
    fn replace(&self, opened: &Opened, lines: Vec<String>) -> io::Result<()> {
        if let (_, Some(_)) = opened.records() {
            let bytes = self.storage.read(&opened.name, 0..u64::MAX)?;
            self.storage.replace(&opened.name.replace(".txt", ".damaged.txt"), &bytes)?;
        }
        self.storage.replace(&opened.name, (HEADING.line() + &text_of(lines)).as_bytes())
    }

    /// A file that cannot be added to is left as it is. Once another has stood in for it, writing stays
    /// with that one, even if the first can be used again, so that the records remain in order.
    fn open(&self, kind: Kind) -> io::Result<Series> {
        let (mut earlier, mut passed_over) = (Vec::new(), None);
        let mut name = format!("practice/{}.txt", kind.stem());
        for number in 2..1000 {
            let next_name = format!("practice/{}-{number}.txt", kind.stem());
            let is_last = if_found(self.storage.stamp(&next_name))?.is_none();
            match CheckedFile::read(&*self.storage, &name, &HEADING) {
                Ok(file) if is_last && (file.takes_more || kind != Kind::Log) => {
                    return Ok(Series { earlier, last: Opened { name, file }, passed_over });
                }
                Ok(file) => earlier.push(Opened { name, file }),
                Err(_) => passed_over = Some(name),
            }
            name = next_name;
        }
        Err(ErrorKind::InvalidData.into())
    }
}

impl Kind {
    const ALL: [Self; 3] = [Self::Log, Self::Drill, Self::Editor];

    fn of(record: &Record) -> Self {
        match record {
            Record::OpenDrill(_) => Self::Drill,
            Record::EditedBoard(_) => Self::Editor,
            _ => Self::Log,
        }
    }

    fn stem(self) -> &'static str {
        match self {
            Self::Log => "log",
            Self::Drill => "drill",
            Self::Editor => "editor",
        }
    }
}

impl Opened {
    /// Those that can be read, and the number of the first line that cannot.
    fn records(&self) -> (Vec<Record>, Option<usize>) {
        let (mut records, mut first_damaged) = (Vec::new(), None);
        for (number, words) in self.file.lines() {
            match words.and_then(lines::read) {
                Some(record) => records.push(record),
                None => _ = first_damaged.get_or_insert(number),
            }
        }
        (records, first_damaged)
    }
}

fn text_of(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().map(|words| checked_lines::line(&words)).collect()
}

/// The lines of the drills that are open after `records`.
fn open_drills(records: impl Iterator<Item = Record>) -> Vec<String> {
    let mut drills = Vec::new();
    for record in records {
        if let Record::OpenDrill(change) = record {
            change.apply(&mut drills);
        }
    }
    drills.iter().map(lines::write_open_drill).collect()
}
