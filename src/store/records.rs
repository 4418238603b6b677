//! The small file that launch reads: the best scores, and which games are in progress.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use super::fields::{Fields, best_words};
use super::{DataFolder, Wanted, import, replace_file};
use crate::game::Size;
use crate::message::{Message, message};
use crate::record::{Bests, GameId, Slot};

const FIRST_LINE: &str = "glass2048 records 1";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records {
    pub bests: Bests,
    in_progress: BTreeMap<Size, GameId>,
    last_played: Option<GameId>,
}

impl Records {
    /// Where there is no readable file, the games give the records back.
    pub fn read(folder: &DataFolder) -> (Self, Option<Message>) {
        match locate(folder) {
            Ok(Located { records: None, passed_over, .. }) => {
                let catalog = folder.catalog();
                let mut records = Self { bests: catalog.bests(), ..Self::default() };
                for game in catalog.games.iter().rev() {
                    records.set_in_progress(Slot::of(game.size, game.origin), &game.id);
                }
                (records, passed_over.map(|path| message!("records-unreadable", path = &*path)))
            }
            located => (located.ok().and_then(|located| located.records).unwrap_or_default(), None),
        }
    }

    pub fn resolve<'a>(&'a self, wanted: &'a Wanted) -> Option<&'a GameId> {
        match wanted {
            Wanted::Game(id) => Some(id),
            Wanted::InProgress(size) => self.in_progress.get(size),
            Wanted::LastPlayed => self.last_played.as_ref(),
        }
    }

    pub(super) fn set_in_progress(&mut self, slot: Slot, id: &GameId) {
        if !slot.daily {
            self.in_progress.insert(slot.size, id.clone());
        }
        self.last_played = Some(id.clone());
    }

    /// Adds what this window knows to what the file holds now, which another may have changed.
    /// `played` are the games that this window has turned to since. The folder must be locked.
    pub(super) fn merge_into_file(
        &mut self,
        folder: &DataFolder,
        played: &[(Slot, GameId)],
    ) -> io::Result<()> {
        let Located { path, records: on_disk, .. } = locate(folder)?;
        let mut merged = on_disk.clone().unwrap_or_else(|| self.clone());
        merged.bests.merge(&self.bests);
        played.iter().for_each(|(slot, id)| merged.set_in_progress(*slot, id));
        *self = merged;
        if on_disk.as_ref() == Some(self) { Ok(()) } else { replace_file(&path, self.text().as_bytes()) }
    }

    fn text(&self) -> String {
        let mut text = format!("{FIRST_LINE}\n");
        for (size, best) in self.bests.iter() {
            let _ = writeln!(text, "best {} {}", size.get(), best_words(best));
        }
        for (size, id) in &self.in_progress {
            let _ = writeln!(text, "playing {} {}", size.get(), id.as_str());
        }
        if let Some(id) = &self.last_played {
            let _ = writeln!(text, "last {}", id.as_str());
        }
        text + "end\n"
    }

    fn parse(text: &str) -> Option<Self> {
        let body =
            text.trim_start_matches('\u{feff}').strip_prefix(FIRST_LINE)?.trim_end().strip_suffix("end")?;
        let mut records = Self::default();
        for line in body.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let (name, rest) = line.split_once(' ')?;
            let mut fields = Fields::new(rest);
            match name {
                "best" => records.bests.raise(fields.size()?, fields.best()?),
                "last" => records.last_played = Some(GameId::parse(rest)?),
                "playing" => {
                    _ = records.in_progress.insert(fields.size()?, GameId::parse(rest.split_once(' ')?.1)?)
                }
                _ => return None,
            }
        }
        Some(records)
    }
}

struct Located {
    path: PathBuf,
    records: Option<Records>,
    passed_over: Option<PathBuf>,
}

/// A damaged or newer file is left as it is, and `records-2.txt` stands in for it, and so on.
fn locate(folder: &DataFolder) -> io::Result<Located> {
    let (mut path, mut passed_over) = (folder.root.join("records.txt"), None);
    for next in 2..1000 {
        match path.metadata() {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                return Ok(Located { path, records: None, passed_over });
            }
            found => _ = found?,
        }
        let records =
            import::read_file(&path).ok().and_then(|bytes| Records::parse(str::from_utf8(&bytes).ok()?));
        if records.is_some() {
            return Ok(Located { path, records, passed_over });
        }
        passed_over = Some(std::mem::replace(&mut path, folder.root.join(format!("records-{next}.txt"))));
    }
    Err(ErrorKind::InvalidData.into())
}
