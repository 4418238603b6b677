//! The list of games. An index spares replaying each one; it is only a cache, and any line of it
//! that is missing, damaged or out of date is made again from the game's own file.

use std::collections::HashMap;
use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::PathBuf;

use super::fields::{Fields, best_words};
use super::folder::id_of;
use super::{DataFolder, replace_file};
use crate::record::{Catalog, GameId, Origin, Summary};

/// A file's length and time of change: while they stand, so does its line in the index.
type Stamp = (u64, u128);

impl DataFolder {
    /// Reads only.
    pub fn catalog(&self) -> Catalog {
        self.scan().0
    }

    /// Also brings the index up to date, if it can.
    pub fn catalog_and_reindex(&self) -> Catalog {
        let (catalog, stale) = self.scan();
        if let Some(entries) = stale {
            let text: String = entries.iter().map(|(stamp, summary)| line(*stamp, summary)).collect();
            // A cache that cannot be written costs time, and nothing else.
            let _ = self.lock().and_then(|_lock| replace_file(&self.index(), text.as_bytes()));
        }
        catalog
    }

    /// Notes a game whose file has just been closed. The folder must be locked.
    pub(super) fn add_to_index(&self, summary: &Summary, length: u64) -> io::Result<()> {
        let stamp = stamp(&self.path_of(&summary.id).metadata()?);
        if stamp.0 == length {
            File::options()
                .create(true)
                .append(true)
                .open(self.index())?
                .write_all(line(stamp, summary).as_bytes())?;
        }
        Ok(())
    }

    fn index(&self) -> PathBuf {
        self.root.join("index-1.cache")
    }

    /// The catalog, and what the index should hold if it holds something else.
    fn scan(&self) -> (Catalog, Option<Vec<(Stamp, Summary)>>) {
        let bytes = fs::read(self.index()).unwrap_or_default();
        let index = String::from_utf8_lossy(&bytes);
        let mut known: HashMap<GameId, _> =
            index.lines().filter_map(parse_line).map(|entry| (entry.1.id.clone(), entry)).collect();
        let (mut catalog, mut entries, mut replayed) = (Catalog::default(), Vec::new(), false);
        for file in fs::read_dir(self.games()).into_iter().flatten().flatten() {
            let (Some(id), Ok(metadata)) = (id_of(&file.path()), file.metadata()) else { continue };
            let stamp = stamp(&metadata);
            if let Some(entry) = known.remove(&id).filter(|entry| entry.0 == stamp) {
                entries.push(entry);
                continue;
            }
            let found = self.load(&id);
            match found.problem {
                Some(problem) => catalog.unreadable.push(problem),
                None => {
                    entries.extend(found.game.map(|kept| (stamp, kept.record.summary(id))));
                    replayed = true;
                }
            }
        }
        catalog.games = entries
            .iter()
            .map(|(_, summary)| summary)
            .filter(|summary| summary.is_listed())
            .cloned()
            .collect();
        catalog.sort_by_date();
        let is_stale = replayed || index.lines().count() != entries.len();
        (catalog, is_stale.then_some(entries))
    }
}

fn stamp(metadata: &Metadata) -> Stamp {
    let changed = metadata.modified().ok().and_then(|time| time.duration_since(std::time::UNIX_EPOCH).ok());
    (metadata.len(), changed.unwrap_or_default().as_nanos())
}

fn line((length, changed): Stamp, game: &Summary) -> String {
    let Summary { assisted, over, score, moves, recorded_moves, played_ms, .. } = game;
    let began = game.began.map_or("-".into(), |began| began.to_string());
    let (id, size, origin, tile) = (game.id.as_str(), game.size.get(), game.origin.name(), game.tile.value());
    let text = format!(
        "{id}\t{length} {changed} {began} {size} {origin} {assisted} {over} {score} {moves} {recorded_moves} {tile} {played_ms} {}",
        best_words(game.best)
    );
    format!("{text}\t{}\n", crc32fast::hash(text.as_bytes()))
}

fn parse_line(line: &str) -> Option<(Stamp, Summary)> {
    let (text, check) = line.rsplit_once('\t')?;
    let (id, rest) =
        text.split_once('\t').filter(|_| check.parse() == Ok(crc32fast::hash(text.as_bytes())))?;
    let mut fields = Fields::new(rest);
    let stamp = (fields.value()?, fields.value()?);
    let summary = Summary {
        id: GameId::parse(id)?,
        began: fields.value(),
        size: fields.size()?,
        origin: Origin::parse(fields.word()?)?,
        assisted: fields.value()?,
        over: fields.value()?,
        score: fields.value()?,
        moves: fields.value()?,
        recorded_moves: fields.value()?,
        tile: fields.tile()??,
        played_ms: fields.value()?,
        best: fields.best()?,
    };
    Some((stamp, summary))
}
