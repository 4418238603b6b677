//! The list of games. An index spares replaying each one; it is only a cache, and any line of it
//! that is missing, damaged or out of date is made again from the game's own file.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use super::fields::{Fields, best_words};
use super::fingerprint::FileVersion;
use super::folder::{has_game_extension, id_of};
use super::{DataFolder, replace_file};
use crate::library::{Catalog, GameId, Origin, SavedGame, Shared, Summary};
use crate::message::{Message, message};

/// A game's summary, which holds for as long as its file has this version.
struct IndexLine {
    version: FileVersion,
    summary: Summary,
}

/// What a look at every file in the games folder found.
pub(super) struct Scan {
    lines: Vec<IndexLine>,
    unreadable: Vec<Message>,
    is_index_stale: bool,
}

impl DataFolder {
    /// Reads only.
    pub fn catalog(&self) -> Catalog {
        self.catalog_of(&self.scan(), &[])
    }

    /// The games that were scanned, with the `unwritten` ones in place of what their files hold.
    pub(super) fn catalog_of(&self, scan: &Scan, unwritten: &[(GameId, SavedGame)]) -> Catalog {
        let find_unwritten = |wanted: &GameId| unwritten.iter().find(|(id, _)| id == wanted);
        let mut games: Vec<Summary> = unwritten.iter().map(|(id, game)| game.summary(id.clone())).collect();
        for line in &scan.lines {
            if find_unwritten(&line.summary.id).is_none() {
                games.push(line.summary.clone());
            }
        }
        games.retain(Summary::is_listed);
        let mut catalog = Catalog { games, unreadable: scan.unreadable.clone() };
        catalog.sort_by_date();
        catalog.find_shared(|id| match find_unwritten(id) {
            Some((_, game)) => Some(game.clone()),
            None => self.load(id).game.map(|(_, game)| *game),
        });
        catalog
    }

    pub(super) fn scan(&self) -> Scan {
        let bytes = fs::read(self.index()).unwrap_or_default();
        let index = String::from_utf8_lossy(&bytes);
        let mut indexed: HashMap<GameId, IndexLine> =
            index.lines().filter_map(IndexLine::parse).map(|line| (line.summary.id.clone(), line)).collect();
        let mut scan = Scan { lines: Vec::new(), unreadable: Vec::new(), is_index_stale: false };
        for file in fs::read_dir(self.games()).into_iter().flatten().flatten() {
            let path = file.path();
            let Some(id) = id_of(&path) else {
                if has_game_extension(&path) {
                    scan.unreadable.push(message!("save-misnamed", path = &*path));
                }
                continue;
            };
            let Ok(metadata) = file.metadata() else { continue };
            let version = FileVersion::of(&metadata);
            if let Some(line) = indexed.remove(&id)
                && line.version == version
            {
                scan.lines.push(line);
                continue;
            }
            let found = self.load(&id);
            if let Some(problem) = found.problem {
                scan.unreadable.push(problem);
            } else if let Some((id, game)) = found.game {
                scan.lines.push(IndexLine { version, summary: game.summary(id) });
                scan.is_index_stale = true;
            }
        }
        scan.is_index_stale |= index.lines().count() != scan.lines.len();
        scan
    }

    /// The index needs no lock: a line that is lost or torn only costs the time to make it again.
    pub(super) fn update_index(&self, scan: &Scan) -> io::Result<()> {
        if !scan.is_index_stale {
            return Ok(());
        }
        let text: String = scan.lines.iter().map(IndexLine::text).collect();
        replace_file(&self.index(), text.as_bytes())
    }

    pub(super) fn add_to_index(&self, summary: Summary, version: FileVersion) -> io::Result<()> {
        let mut index = File::options().create(true).append(true).open(self.index())?;
        index.write_all(IndexLine { version, summary }.text().as_bytes())
    }

    fn index(&self) -> PathBuf {
        self.root.join("index-2.cache")
    }
}

impl IndexLine {
    fn text(&self) -> String {
        let FileVersion { length, digest } = self.version;
        let game = &self.summary;
        let Summary { assisted, over, score, moves, recorded_moves, played_ms, seed, moves_checksum, .. } =
            game;
        let began = game.began.map_or("-".into(), |began| began.to_string());
        let (id, size, origin) = (game.id.as_str(), game.size.get(), game.origin.name());
        let (tile, best) = (game.tile.value(), best_words(game.best));
        let text = format!(
            "{id}\t{length} {digest} {began} {size} {origin} {assisted} {over} {score} {moves} \
             {recorded_moves} {tile} {played_ms} {best} {seed} {moves_checksum}"
        );
        format!("{text}\t{}\n", crc32fast::hash(text.as_bytes()))
    }

    fn parse(line: &str) -> Option<Self> {
        let (text, checksum) = line.rsplit_once('\t')?;
        if checksum.parse() != Ok(crc32fast::hash(text.as_bytes())) {
            return None;
        }
        let (id, rest) = text.split_once('\t')?;
        let mut fields = Fields::new(rest);
        let version = FileVersion { length: fields.value()?, digest: fields.value()? };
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
            seed: fields.value()?,
            moves_checksum: fields.value()?,
            shared: Shared::default(),
        };
        Some(Self { version, summary })
    }
}
