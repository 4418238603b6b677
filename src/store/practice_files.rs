//! The `practice` folder. Its log is only ever added to, and each line stands alone with its own
//! check, so a kill, a damaged line or a second window costs no other line.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use super::practice_lines::{self, Line};
use super::{DataFolder, disk, import};
use crate::message::{Message, message};
use crate::practice::{Loaded, Record};

const KIND: &str = "glass2048 practice";
const VERSION: u32 = 1;

pub struct PracticeFiles {
    folder: PathBuf,
    unwritten: Vec<Record>,
    /// Each is told once in a run.
    told: Vec<Message>,
}

#[derive(Clone, Copy, PartialEq)]
enum Name {
    Log,
    /// These two hold a single record, which each change replaces.
    Drill,
    Editor,
}

/// A file as it was found.
struct Opened {
    path: PathBuf,
    text: String,
    /// The newer or unreadable file that this one stands in for.
    passed_over: Option<PathBuf>,
}

impl PracticeFiles {
    pub fn new(data: &DataFolder) -> Self {
        Self { folder: data.root.join("practice"), unwritten: Vec::new(), told: Vec::new() }
    }

    /// It is on disk after the next [`Self::write`].
    pub fn keep(&mut self, record: Record) {
        let name = Name::of(&record);
        if name != Name::Log {
            self.unwritten.retain(|earlier| Name::of(earlier) != name);
        }
        self.unwritten.push(record);
    }

    /// All that is on disk, and then all that is yet to be written.
    pub fn load(&mut self) -> Loaded {
        let mut loaded = Loaded::default();
        for file in Name::ALL.into_iter().filter_map(|name| self.open(name).ok()) {
            file.read_into(&mut loaded);
        }
        loaded.records.extend(self.unwritten.iter().cloned());
        loaded.problems.retain(|problem| !self.told.contains(problem));
        self.told.extend(loaded.problems.iter().cloned());
        loaded
    }

    /// What cannot be written is held for the next time.
    pub fn write(&mut self) -> io::Result<()> {
        for name in Name::ALL {
            let records = self.unwritten.iter().filter(|record| Name::of(record) == name);
            let lines: String = records.map(practice_lines::write).collect();
            if lines.is_empty() {
                continue;
            }
            disk::create_folder(&self.folder)?;
            let file = self.open(name)?;
            match name {
                Name::Log => file.append(&lines)?,
                Name::Drill | Name::Editor => file.replace(&lines)?,
            }
            self.unwritten.retain(|record| Name::of(record) != name);
        }
        Ok(())
    }

    /// A newer or unreadable file is left as it is, and `log-2.txt` stands in for it, and so on.
    fn open(&self, name: Name) -> io::Result<Opened> {
        let (mut path, mut passed_over) = (self.folder.join(format!("{}.txt", name.stem())), None);
        for next in 2..1000 {
            if !path.try_exists()? {
                return Ok(Opened { path, text: String::new(), passed_over });
            }
            let text = import::read_regular_file(&path).ok().map(|bytes| practice_lines::decode(&bytes));
            if let Some(text) = text.filter(|text| !is_newer(text)) {
                return Ok(Opened { path, text, passed_over });
            }
            passed_over = Some(path);
            path = self.folder.join(format!("{}-{next}.txt", name.stem()));
        }
        Err(ErrorKind::InvalidData.into())
    }
}

impl Name {
    const ALL: [Self; 3] = [Self::Log, Self::Drill, Self::Editor];

    fn of(record: &Record) -> Self {
        match record {
            Record::OpenDrill(_) => Self::Drill,
            Record::EditedBoard(_) => Self::Editor,
            Record::Puzzle(_) | Record::Answer { .. } | Record::Lesson(_) | Record::Drill { .. } => Self::Log,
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
    /// Each whole line, with its number. Two windows that began the file at once each wrote a heading.
    fn lines(&self) -> impl Iterator<Item = (usize, Line)> {
        let whole = self.text.split_inclusive('\n').enumerate().filter(|(_, line)| version(line).is_none());
        whole.map(|(index, line)| (index + 1, practice_lines::read(line)))
    }

    fn read_into(&self, loaded: &mut Loaded) {
        let mut first_damaged = None;
        for (number, line) in self.lines() {
            match line {
                Line::Record(record) => loaded.records.push(*record),
                Line::Damaged => _ = first_damaged.get_or_insert(number),
                Line::Blank | Line::CutShort => {}
            }
        }
        let damaged = first_damaged.map(|line| message!("practice-damaged", path = &*self.path, line = line));
        let passed_over =
            self.passed_over.as_deref().map(|path| message!("practice-unreadable", path = path));
        loaded.problems.extend(damaged.into_iter().chain(passed_over));
    }

    /// One write to a file that is open for appending, which the system does not mix with another's.
    fn append(&self, lines: &str) -> io::Result<()> {
        let opening = match self.text.is_empty() {
            true => heading(),
            false => practice_lines::ending_for(&self.text).to_owned(),
        };
        let mut file = File::options().create(true).append(true).open(&self.path)?;
        file.write_all((opening + lines).as_bytes())?;
        // The lines are in the file now. Writing them again after a failed sync would count them twice.
        let _ = disk::sync(&file);
        Ok(())
    }

    /// A damaged file is set aside, not written over.
    fn replace(&self, lines: &str) -> io::Result<()> {
        if self.lines().any(|(_, line)| matches!(line, Line::Damaged)) {
            std::fs::rename(&self.path, self.path.with_extension("damaged.txt"))?;
        }
        disk::replace_file(&self.path, (heading() + lines).as_bytes())
    }
}

fn heading() -> String {
    format!("{KIND} {VERSION}\n")
}

fn version(line: &str) -> Option<u32> {
    line.split_whitespace().collect::<Vec<_>>().join(" ").strip_prefix(KIND)?.trim().parse().ok()
}

fn is_newer(text: &str) -> bool {
    text.lines().next().and_then(version).is_some_and(|version| version > VERSION)
}
