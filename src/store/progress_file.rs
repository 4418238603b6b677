//! `records.txt`, the small file that launch reads: the best scores, and which games are in progress.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use super::fields::{Fields, best_words};
use super::{DataFolder, import, replace_file};
use crate::library::{GameId, Progress};
use crate::message::{Message, message};

const FIRST_LINE: &str = "glass2048 records 1";

pub(super) struct ProgressFile {
    path: PathBuf,
    /// `None` if the file is yet to be written.
    pub progress: Option<Progress>,
    /// The unreadable file that this one stands in for.
    passed_over: Option<PathBuf>,
}

impl ProgressFile {
    /// A damaged or newer file is left as it is, and `records-2.txt` stands in for it, and so on.
    pub fn read(folder: &DataFolder) -> io::Result<Self> {
        let mut file = Self { path: folder.root.join("records.txt"), progress: None, passed_over: None };
        for next in 2..1000 {
            if !file.path.try_exists()? {
                return Ok(file);
            }
            if let Ok(bytes) = import::read_regular_file(&file.path) {
                file.progress = str::from_utf8(&bytes).ok().and_then(parse);
            }
            if file.progress.is_some() {
                return Ok(file);
            }
            file.passed_over = Some(file.path);
            file.path = folder.root.join(format!("records-{next}.txt"));
        }
        Err(ErrorKind::InvalidData.into())
    }

    pub fn write(&self, progress: &Progress) -> io::Result<()> {
        replace_file(&self.path, text(progress).as_bytes())
    }
}

impl DataFolder {
    /// Where there is no readable file, the games give the records back.
    pub fn progress(&self) -> (Progress, Option<Message>) {
        match ProgressFile::read(self) {
            Ok(ProgressFile { progress: Some(progress), .. }) => (progress, None),
            Ok(ProgressFile { passed_over, .. }) => {
                let problem = passed_over.map(|path| message!("records-unreadable", path = &*path));
                (Progress::rebuilt_from(&self.catalog()), problem)
            }
            Err(_) => (Progress::default(), None),
        }
    }
}

fn text(progress: &Progress) -> String {
    let mut text = format!("{FIRST_LINE}\n");
    for (size, best) in progress.bests.iter() {
        text += &format!("best {} {}\n", size.get(), best_words(best));
    }
    for (size, id) in &progress.in_progress {
        text += &format!("playing {} {}\n", size.get(), id.as_str());
    }
    if let Some(id) = &progress.last_played {
        text += &format!("last {}\n", id.as_str());
    }
    text + "end\n"
}

fn parse(text: &str) -> Option<Progress> {
    let body =
        text.trim_start_matches('\u{feff}').strip_prefix(FIRST_LINE)?.trim_end().strip_suffix("end")?;
    let mut progress = Progress::default();
    for line in body.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let (name, rest) = line.split_once(' ')?;
        let mut fields = Fields::new(rest);
        match name {
            "best" => progress.bests.raise(fields.size()?, fields.best()?),
            "last" => progress.last_played = Some(GameId::parse(rest)?),
            "playing" => {
                let (_, id) = rest.split_once(' ')?;
                progress.in_progress.insert(fields.size()?, GameId::parse(id)?);
            }
            _ => return None,
        }
    }
    Some(progress)
}
