//! `records.txt`, the small file that launch reads: the records, and which games are in progress.

use std::io::{self, ErrorKind};

use super::Records;
use super::bookmarks::Bookmarks;
use super::records::{HeldBest, Sight, Wait};
use super::stopwatch::Reading;
use crate::game::Rules;
use crate::import::decode;
use crate::saved::{Best, Deal, FileName, Split};
use crate::storage::fields::Fields;
use crate::storage::{Stamp, Storage, if_found};

const TITLE: &str = "glass2048 records";
const VERSION: u32 = 2;
/// Some two million deals.
const MOST_BYTES: u64 = 64 << 20;

/// The file as it was last read or written.
#[derive(Default)]
pub struct RecordsFile {
    pub records: Records,
    pub bookmarks: Bookmarks,
    name: String,
    /// `None` while the file is yet to be written.
    stamp: Option<Stamp>,
    /// The unreadable file that this one stands in for.
    pub passed_over: Option<String>,
}

impl RecordsFile {
    pub fn exists(&self) -> bool {
        self.stamp.is_some()
    }

    /// Returns whether it has changed. A damaged or newer file is left as it is, and `records-2.txt`
    /// stands in for it, and so on.
    pub fn read(&mut self, storage: &dyn Storage) -> io::Result<bool> {
        if self.exists() && storage.stamp(&self.name).ok() == self.stamp {
            return Ok(false);
        }
        (self.name, self.stamp, self.passed_over) = ("records.txt".into(), None, None);
        for next in 2..1000 {
            let Some(stamp) = if_found(storage.stamp(&self.name))? else { return Ok(false) };
            let bytes = match storage.read(&self.name, 0..MOST_BYTES) {
                Ok(bytes) => bytes,
                Err(error) if is_lasting(&error) => Vec::new(),
                // The next start would read this file, and never look at what had stood in for it.
                Err(error) => return Err(error),
            };
            if let Some((records, bookmarks)) = parse(&decode(&bytes)) {
                (self.records, self.bookmarks, self.stamp) = (records, bookmarks, Some(stamp));
                return Ok(true);
            }
            self.passed_over = Some(std::mem::replace(&mut self.name, format!("records-{next}.txt")));
        }
        Err(ErrorKind::InvalidData.into())
    }

    /// It must have been read just before.
    pub fn write(
        &mut self,
        storage: &dyn Storage,
        records: &Records,
        bookmarks: Bookmarks,
    ) -> io::Result<()> {
        storage.replace(&self.name, text(records, &bookmarks).as_bytes())?;
        (self.records, self.bookmarks, self.stamp) =
            (records.clone(), bookmarks, storage.stamp(&self.name).ok());
        Ok(())
    }
}

/// Whether the next start would fail to read the file too. A browser can lose the start of a file that it lists.
fn is_lasting(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::IsADirectory | ErrorKind::NotFound)
}

pub fn text(records: &Records, bookmarks: &Bookmarks) -> String {
    let mut text = format!("{TITLE} {VERSION}\n");
    for (rules, HeldBest { best, holder, revision, times }) in &records.bests {
        let name = if rules.is_strict { "strict" } else { "best" };
        let holder = holder.map_or("-".into(), |id| id.to_string());
        text += &format!("{name} {} {best} {holder} {revision}\n", rules.size.word());
        for (tile, times) in times {
            let (size, tile) = (rules.size.word(), tile.value());
            text.extend(times.all().map(|(ms, game)| format!("time {size} {tile} {ms} {game}\n")));
        }
    }
    for (rules, name) in &bookmarks.in_progress {
        let playing = if rules.is_strict { "playing-strict" } else { "playing" };
        text.extend(name.iter().map(|name| format!("{playing} {} {}\n", rules.size.word(), name.as_str())));
    }
    if let Some(is_strict) = bookmarks.deals_strictly {
        text += if is_strict { "new strict\n" } else { "new ordinary\n" };
    }
    if let Some(name) = &bookmarks.last_played {
        text += &format!("last {}\n", name.as_str());
    }
    for (deal, sight) in &records.seen {
        let name = if sight.has_advice { "advised" } else { "seen" };
        text += &format!("{name} {} {} {}\n", deal.size.word(), deal.seed, sight.moves);
    }
    for (size, Wait { number, game, reading: Reading { elapsed_ms, unix_ms } }) in &records.clocks {
        text += &format!("clock {} {number} {game} {elapsed_ms} {unix_ms}\n", size.word());
    }
    text + "end\n"
}

pub fn parse(text: &str) -> Option<(Records, Bookmarks)> {
    let mut lines = text.trim_end().strip_suffix("end")?.split(['\n', '\r']);
    let version: u32 = lines.next()?.strip_prefix(TITLE)?.trim().parse().ok()?;
    if !(1..=VERSION).contains(&version) {
        return None;
    }
    let (mut records, mut bookmarks) = (Records::default(), Bookmarks::default());
    for line in lines {
        let mut fields = Fields::new(line);
        match fields.word() {
            Some(name @ ("best" | "strict")) => {
                let rules = Rules { size: fields.size()?, is_strict: name == "strict" };
                // Version 1 has no holder and no revision.
                let (best, holder, revision) = (Best::read(&mut fields)?, fields.value(), fields.value());
                let held = records.bests.entry(rules).or_default();
                (held.best, held.holder, held.revision) = (best, holder, revision.unwrap_or(0));
            }
            Some("time") => {
                let held = records.bests.entry(Rules { size: fields.size()?, is_strict: true }).or_default();
                held.add_time(Split { tile: fields.tile()??, ms: fields.value()? }, fields.value()?);
            }
            Some("clock") => {
                let (size, number, game) = (fields.size()?, fields.value()?, fields.value()?);
                let reading = Reading { elapsed_ms: fields.value()?, unix_ms: fields.value()? };
                records.note_wait(size, Wait { number, game, reading });
            }
            Some(name @ ("playing" | "playing-strict")) => {
                let rules = Rules { size: fields.size()?, is_strict: name == "playing-strict" };
                bookmarks.in_progress.insert(rules, FileName::parse(fields.rest()));
            }
            Some("new") => bookmarks.deals_strictly = Some(fields.word()? == "strict"),
            Some("last") => bookmarks.last_played = Some(FileName::parse(fields.rest())?),
            Some(name @ ("seen" | "advised")) => {
                let deal = Deal { size: fields.size()?, seed: fields.value()? };
                records.see(deal, Sight { moves: fields.value()?, has_advice: name == "advised" });
            }
            Some(_) => return None,
            None => {}
        }
    }
    Some((records, bookmarks))
}
