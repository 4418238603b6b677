//! Making a backup of the games and records, and merging one with those that are here. Nothing that is
//! here is lost by a merge, and merging the same backup again changes nothing.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::bookmarks::place_of;
use super::game_file::GameFile;
use super::way_back::PushedAside;
use super::{Library, Summary, records_file};
use crate::import::{BackedUpGame, Backup, GAME_LIMIT, decode};
use crate::message::{Message, message};
use crate::saved::format::{self, Flaw};
use crate::saved::{Deal, FileName, GameId, Mark, SavedGame};

impl Library {
    /// It has what could not yet be written too, so a backup is a way out when saving fails. Returns how many
    /// files could not be read as well.
    pub fn back_up(&mut self, practice: Vec<String>) -> (Backup, usize) {
        self.look_again();
        let (mut games, mut unreadable) = (Vec::new(), 0);
        for (file, _) in self.storage.list(FileName::FOLDER) {
            let Some(name) = file.strip_suffix(FileName::EXTENSION) else { continue };
            match self.storage.read(&format!("{}/{file}", FileName::FOLDER), 0..GAME_LIMIT) {
                Ok(bytes) => {
                    games.push(BackedUpGame { name: name.into(), text: decode(&bytes).into_owned() })
                }
                Err(_) => unreadable += 1,
            }
        }
        games.sort_by(|a, b| a.name.cmp(&b.name));
        for file in self.held().filter(|file| file.needs_writing()) {
            games.push(BackedUpGame { name: file.name.as_str().into(), text: format::write(&file.game) });
        }
        (Backup::new(records_file::text(&self.records, &self.bookmarks()), practice, games), unreadable)
    }

    /// Returns what to tell the player.
    pub(super) fn restore(&mut self, backup: &Backup) -> Message {
        let mut copies: HashMap<GameId, Vec<FileName>> = HashMap::new();
        let were_here = self.all_games();
        for game in &were_here {
            copies.entry(game.id).or_default().push(game.name.clone());
        }
        let (mut names_here, mut changed, mut unreadable) = (HashMap::new(), BTreeSet::new(), 0_usize);
        for BackedUpGame { name, text } in &backup.games {
            let parsed = format::parse(text, 1).ok();
            let is_whole =
                parsed.as_ref().is_some_and(|parsed| !matches!(parsed.flaw, Some(Flaw::Damaged(_))));
            unreadable += usize::from(!is_whole);
            let Some(game) = parsed.map(|parsed| parsed.game).filter(|game| !game.is_untouched()) else {
                continue;
            };
            let (name_here, is_news) = self.take_in(game, &mut copies);
            changed.extend(is_news.then(|| name_here.clone()));
            names_here.insert(name.as_str(), name_here);
        }
        self.mark_retries(&were_here);
        unreadable += usize::from(self.take_in_records(&backup.records, &names_here).is_none());
        let done = message!("backup-restored", games = changed.len());
        match unreadable {
            0 => done,
            files => message!("backup-partly-restored", done = done, files = files),
        }
    }

    /// Returns the game's name here, and whether it brought anything new.
    fn take_in(&mut self, game: SavedGame, copies: &mut HashMap<GameId, Vec<FileName>>) -> (FileName, bool) {
        let copies = copies.entry(game.id).or_default();
        let mut outdated = None;
        for ours in copies.iter().filter_map(|name| self.read(name).file) {
            if covers(&ours.game, &game) {
                return (ours.name, false);
            }
            if covers(&game, &ours.game) {
                outdated = Some(ours);
            }
        }
        let file = outdated.unwrap_or_else(|| {
            let name = game.usual_name().first_free(2, |name| self.is_taken(name));
            copies.push(name.clone());
            GameFile::new(name, game.clone())
        });
        let name = file.name.clone();
        self.records.count(&game);
        self.rewrite(file, |ours| *ours = game);
        (name, true)
    }

    /// Of two games on one deal, each played in good faith on its own device, the later was a retry.
    fn mark_retries(&mut self, were_here: &[Summary]) {
        let known: HashSet<GameId> = were_here.iter().map(|game| game.id).collect();
        let ours: HashMap<Deal, &Summary> = were_here
            .iter()
            .filter(|game| game.counts())
            .filter_map(|game| Some((game.deal()?, game)))
            .collect();
        let games = self.all_games();
        let new = games.iter().filter(|game| game.counts() && !known.contains(&game.id));
        let later = new.filter_map(|theirs| {
            let ours = ours.get(&theirs.deal()?)?;
            // Both devices must pick the same one, even if the two began in the same second.
            let is_ours_later = (ours.began, ours.id) > (theirs.began, theirs.id);
            Some(if is_ours_later { ours.id } else { theirs.id })
        });
        let retries: HashSet<GameId> = later.collect();
        for game in games.iter().filter(|game| retries.contains(&game.id)) {
            if let Some(file) = self.read(&game.name).file {
                self.rewrite(file, |game| _ = game.marks.add(Mark::Seen));
            }
        }
    }

    /// Changes the game of this file's name, and holds it until it is written.
    fn rewrite(&mut self, file: GameFile, change: impl FnOnce(&mut SavedGame)) {
        let name = file.name.clone();
        if self.held().all(|held| held.name != name) {
            self.left.push(file);
        }
        if let Some(held) = self.on_board.iter_mut().chain(&mut self.left).find(|held| held.name == name) {
            change(held.game_to_rewrite());
        }
    }

    fn is_taken(&self, name: &FileName) -> bool {
        self.held().any(|file| file.name == *name) || self.storage.stamp(&name.in_storage()).is_ok()
    }

    /// The backup's games in progress take only the places where nothing has been played here.
    fn take_in_records(&mut self, text: &str, names_here: &HashMap<&str, FileName>) -> Option<()> {
        let (records, bookmarks) = records_file::parse(text)?;
        self.records.merge_from_elsewhere(records);
        let here = |name: Option<FileName>| names_here.get(name?.as_str()).cloned();
        for (rules, theirs) in bookmarks.in_progress {
            let ours = self.bookmarks().of(rules).and_then(|name| self.pushed_aside(name));
            if let Some(name) = here(theirs).filter(|_| !matches!(ours, Some(PushedAside::Played(_)))) {
                self.new_bookmarks.in_progress.insert(rules, Some(name));
            }
        }
        // A fresh board gives way. It would otherwise take its place back with its first move.
        if let Some(fresh) = self.game().filter(|game| game.is_untouched()) {
            let merged = self.bookmarks();
            let place = place_of(fresh);
            let in_its_place = place.and_then(|rules| merged.of(rules).cloned());
            let last = here(bookmarks.last_played);
            for name in [in_its_place, last].into_iter().flatten() {
                let displaces_none =
                    |game: &SavedGame| place_of(game).is_none_or(|rules| merged.of(rules) == Some(&name));
                self.resume(&name, displaces_none);
            }
        }
        Some(())
    }
}

/// Whether `game` has all that `other` has: it is the same, or went on from there.
fn covers(game: &SavedGame, other: &SavedGame) -> bool {
    game.history.start() == other.history.start()
        && game.history.turns().starts_with(other.history.turns())
        && game.marks.include(other.marks)
        && game.best.score >= other.best.score
}
