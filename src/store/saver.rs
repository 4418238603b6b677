//! Keeps one window's games and records on disk. What it cannot write, it holds until it can.

use std::fs::{self, File};
use std::io::{self, ErrorKind};

use super::journal::Journal;
use super::{DataFolder, Found, Kept, Records, Wanted};
use crate::record::{Bests, Event, GameId, Record, Slot, Summary};

pub struct Saver {
    folder: DataFolder,
    records: Records,
    current: Option<Journal>,
    /// Games that were left before their last write could be made.
    left: Vec<Journal>,
    /// Games turned to since the records were last written, in order.
    played: Vec<(Slot, GameId)>,
    renamed: Vec<(GameId, GameId)>,
    has_news: bool,
}

impl Saver {
    pub fn new(folder: DataFolder, records: Records) -> Self {
        Self {
            folder,
            records,
            current: None,
            left: Vec::new(),
            played: Vec::new(),
            renamed: Vec::new(),
            has_news: false,
        }
    }

    pub fn bests(&self) -> &Bests {
        &self.records.bests
    }

    /// Makes `kept` the game that events belong to. If it is new and follows none, it is made to
    /// follow the game that it displaces, which is returned.
    pub fn open(&mut self, mut kept: Kept) -> Option<GameId> {
        let held = self
            .left
            .iter()
            .position(|journal| journal.kept.id == kept.id && journal.kept.record == kept.record);
        let mut previous = None;
        if held.is_none() && kept.length.is_none() && kept.record.displaced.is_none() {
            let displaced = self.displaced_by(&kept.record);
            if kept.record.follows.is_some() {
                kept.record.displaced = displaced;
            } else {
                previous = displaced.filter(|id| *id != kept.id && self.was_played(id));
                kept.record.follows = previous.clone();
            }
        }
        let journal = held.map_or_else(|| Journal::new(kept), |index| self.left.remove(index));
        self.left.extend(self.current.replace(journal));
        self.note_played();
        previous
    }

    /// Makes the game that the current one displaced its size's game in progress again.
    pub fn restore_displaced(&mut self) {
        if let Some(Journal { kept: Kept { record, .. }, .. }) = &self.current {
            self.played.extend(record.displaced.clone().map(|id| (record.slot(), id)));
            self.has_news = true;
        }
    }

    pub fn add(&mut self, event: Event, milliseconds: u64) {
        if let Some(journal) = &mut self.current {
            journal.add(event, milliseconds);
            self.note_played();
        }
    }

    /// Looks among the games that are not yet written, then on disk.
    pub fn find(&self, wanted: &Wanted) -> Found {
        let records = self.latest_records();
        match self.journals().find(|journal| records.resolve(wanted) == Some(&journal.kept.id)) {
            Some(journal) => Found { game: Some(Box::new(journal.kept.clone())), problem: None },
            None => self.folder.find(wanted, &records),
        }
    }

    /// The games that the folder does not yet show as they are.
    pub fn unwritten(&self) -> Vec<Summary> {
        let unwritten = self.journals().filter(|journal| !journal.is_written());
        unwritten
            .map(|journal| journal.kept.record.summary(journal.kept.id.clone()))
            .filter(Summary::is_listed)
            .collect()
    }

    pub fn delete(&mut self, id: &GameId) -> io::Result<()> {
        self.current.take_if(|journal| journal.kept.id == *id);
        self.left.retain(|journal| journal.kept.id != *id);
        match fs::remove_file(self.folder.path_of(id)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            removed => removed,
        }
    }

    /// Writes all that is new. After a failure, call it again later.
    pub fn flush(&mut self) -> io::Result<()> {
        if !self.has_news {
            return Ok(());
        }
        self.left.retain(|journal| !journal.kept.record.is_untouched() || journal.kept.length.is_some());
        let _lock = self.folder.lock()?;
        for journal in self.current.iter_mut().chain(&mut self.left) {
            let old = journal.kept.id.clone();
            journal.write(&self.folder)?;
            if old != journal.kept.id {
                self.played
                    .iter_mut()
                    .filter(|(_, id)| *id == old)
                    .for_each(|(_, id)| *id = journal.kept.id.clone());
                self.renamed.push((old, journal.kept.id.clone()));
            }
        }
        self.records.merge_into_file(&self.folder, &self.played)?;
        self.played.clear();
        // Closing only tidies up, so its failure loses nothing.
        for journal in self.left.drain(..) {
            let holder = Wanted::InProgress(journal.kept.record.slot().size);
            let _ = journal.close(&self.folder, self.records.resolve(&holder) == Some(&journal.kept.id));
        }
        self.has_news = false;
        Ok(())
    }

    /// The old and new ids of games that have moved to another file.
    pub fn take_renamed(&mut self) -> Vec<(GameId, GameId)> {
        std::mem::take(&mut self.renamed)
    }

    /// The last write, pushed through to the disk itself.
    pub fn finish(mut self) -> io::Result<()> {
        self.flush()?;
        if let (Some(journal), Ok(_lock)) = (&self.current, self.folder.lock()) {
            let _ = journal.index(&self.folder);
            let _ = File::options()
                .append(true)
                .open(self.folder.path_of(&journal.kept.id))
                .and_then(|file| file.sync_data());
        }
        Ok(())
    }

    /// The game whose place the new `record` takes, unless that is the one it follows.
    fn displaced_by(&self, record: &Record) -> Option<GameId> {
        let slot = record.slot();
        let leaving = self.current.as_ref().map(|journal| &journal.kept.record);
        let holder = match leaving.filter(|leaving| leaving.is_untouched() && leaving.slot() == slot) {
            // It is about to be thrown away, so its successor remembers for it.
            Some(untouched) => untouched.displaced.clone().or_else(|| untouched.follows.clone()),
            None => self.latest_records().resolve(&Wanted::InProgress(slot.size)).cloned(),
        };
        holder.filter(|holder| !slot.daily && Some(holder) != record.follows.as_ref())
    }

    fn was_played(&self, id: &GameId) -> bool {
        self.find(&Wanted::Game(id.clone())).game.is_some_and(|kept| !kept.record.is_untouched())
    }

    /// The records as they will be once written.
    fn latest_records(&self) -> Records {
        let mut records = self.records.clone();
        self.played.iter().for_each(|(slot, id)| records.set_in_progress(*slot, id));
        records
    }

    fn journals(&self) -> impl Iterator<Item = &Journal> {
        self.current.iter().chain(self.left.iter().rev())
    }

    fn note_played(&mut self) {
        let Some(Journal { kept, .. }) = &self.current else { return };
        self.records.bests.count(&kept.record);
        self.played.retain(|(slot, _)| *slot != kept.record.slot());
        self.played.push((kept.record.slot(), kept.id.clone()));
        self.has_news = true;
    }
}
