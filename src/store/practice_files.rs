//! The `practice` folder. Its log is only ever added to, and each line stands alone with its own
//! check, so a kill, a damaged line or a second window costs no other line.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use super::checked_lines::{self, Heading};
use super::practice_lines::{self, Line};
use super::{DataFolder, disk};
use crate::message::{Message, message};
use crate::practice::{Loaded, Record};

const HEADING: Heading = Heading { title: "glass2048 practice", version: 1 };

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

/// A file that could be read, or is yet to be written.
struct Opened {
    path: PathBuf,
    text: String,
}

/// All the files of one name: `log.txt`, then `log-2.txt` if it had to stand in for that, and so on.
struct Series {
    earlier: Vec<Opened>,
    /// The one that is written to.
    last: Opened,
    /// The latest that is unreadable, or from a newer version.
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
        for series in Name::ALL.into_iter().filter_map(|name| self.open(name).ok()) {
            for file in series.earlier.iter().chain([&series.last]) {
                file.read_into(&mut loaded);
            }
            if let Some(path) = series.passed_over {
                loaded.problems.push(message!("practice-unreadable", path = &*path));
            }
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
            let file = self.open(name)?.last;
            match name {
                Name::Log => file.append(&lines)?,
                Name::Drill | Name::Editor => file.replace(&lines)?,
            }
            self.unwritten.retain(|record| Name::of(record) != name);
        }
        Ok(())
    }

    /// A file that cannot be added to is left as it is. Once another has stood in for it, writing stays
    /// with that one, even if the first can be used again, so that the records remain in order.
    fn open(&self, name: Name) -> io::Result<Series> {
        let (mut earlier, mut passed_over) = (Vec::new(), None);
        let mut path = self.folder.join(format!("{}.txt", name.stem()));
        for number in 2..1000 {
            let next_path = self.folder.join(format!("{}-{number}.txt", name.stem()));
            let is_last = !next_path.try_exists()?;
            match checked_lines::read(&path, &HEADING) {
                Ok(file) if is_last && file.takes_more => {
                    return Ok(Series { earlier, last: Opened { path, text: file.text }, passed_over });
                }
                Ok(file) => earlier.push(Opened { path, text: file.text }),
                Err(_) => passed_over = Some(path),
            }
            path = next_path;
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
    /// Each line but the headings, with its number. Two windows that began the file at once each wrote a heading.
    fn lines(&self) -> impl Iterator<Item = (usize, Line)> {
        let numbered = self.text.split_inclusive('\n').enumerate();
        let records = numbered.filter(|(_, line)| HEADING.version_in(line).is_none());
        records.map(|(index, line)| (index + 1, practice_lines::read(line)))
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
        if let Some(line) = first_damaged {
            loaded.problems.push(message!("practice-damaged", path = &*self.path, line = line));
        }
    }

    fn append(&self, lines: &str) -> io::Result<()> {
        let opening = match self.text.is_empty() {
            true => HEADING.line(),
            false => practice_lines::ending_for(&self.text).to_owned(),
        };
        let file = checked_lines::append(&self.path, &(opening + lines))?;
        // The lines are in the file now. Writing them again after a failed sync would count them twice.
        let _ = disk::sync(&file);
        Ok(())
    }

    /// A damaged file is set aside, not written over.
    fn replace(&self, lines: &str) -> io::Result<()> {
        if self.lines().any(|(_, line)| matches!(line, Line::Damaged)) {
            std::fs::rename(&self.path, self.path.with_extension("damaged.txt"))?;
        }
        disk::replace_file(&self.path, (HEADING.line() + lines).as_bytes())
    }
}
