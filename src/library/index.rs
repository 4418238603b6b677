//! A summary of each game's file, and the mentor's ratings. `cache.txt` spares replaying and rating
//! every game at each start. Any line of it that is missing, damaged or out of date is made again.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::game_file::{Found, GameFile};
use super::{GameRating, RatingKey, Ratings, Summary};
use crate::coach::Habit;
use crate::message::{Message, message};
use crate::saved::FileName;
use crate::storage::checked_lines::{self, CheckedFile, Heading};
use crate::storage::fields::Fields;
use crate::storage::{Stamp, Storage};

const CACHE: &str = "cache.txt";
/// A field that old lines cannot do without needs a new version, and so does a mentor that rates differently.
const HEADING: Heading = Heading { title: "glass2048 cache", version: 1 };
/// About ten milliseconds of replaying. A move that is made meanwhile waits no longer to be saved.
const BYTES_AT_A_TIME: u64 = 32 << 10;

#[derive(Default)]
pub struct Index {
    /// Each summary holds for as long as its file has this stamp.
    sound: HashMap<FileName, (Stamp, Summary)>,
    /// The part of each damaged game that can be read.
    pub damaged: Vec<Summary>,
    pub unreadable: Vec<Message>,
    pub ratings: Ratings,
    /// Files that were seen to be new or changed, and are yet to be read.
    unread: Vec<(FileName, Stamp)>,
    /// How many lines the cache has; `None` until it is read.
    cached_lines: Option<usize>,
    uncached: Vec<Line>,
}

#[derive(Serialize, Deserialize)]
enum Line {
    Game(Stamp, Summary),
    /// In the words of [`rating_words`].
    Rating(String),
}

impl Index {
    /// Finds what has changed in the games folder. [`Self::read_some`] then reads it.
    pub fn look(&mut self, storage: &dyn Storage) {
        if self.cached_lines.is_none() {
            self.read_cache(storage);
        }
        let mut known = std::mem::take(&mut self.sound);
        self.sound.reserve(known.len());
        (self.damaged, self.unreadable, self.unread) = Default::default();
        for (file, stamp) in storage.list(FileName::FOLDER) {
            let Some(stem) = file.strip_suffix(FileName::EXTENSION).filter(|stem| !stem.is_empty()) else {
                continue;
            };
            let Some(name) = FileName::parse(stem) else {
                let path = storage.locate(&format!("{}/{file}", FileName::FOLDER));
                self.unreadable.push(message!("save-misnamed", path = path));
                continue;
            };
            match known.remove(&name).filter(|(known_stamp, _)| *known_stamp == stamp) {
                Some(entry) => _ = self.sound.insert(name, entry),
                None => self.unread.push((name, stamp)),
            }
        }
        // A game that could not be rated gets another try.
        self.ratings.retain(|_, rating| rating.is_some());
    }

    pub fn has_looked(&self) -> bool {
        self.cached_lines.is_some()
    }

    pub fn has_unread(&self) -> bool {
        !self.unread.is_empty()
    }

    pub fn read_some(&mut self, storage: &dyn Storage) {
        let mut bytes = 0;
        while bytes < BYTES_AT_A_TIME
            && let Some((name, stamp)) = self.unread.pop()
        {
            bytes += stamp.length;
            let Found { file, problem } = GameFile::load(storage, &name);
            let summary = file.map(|file| file.summary());
            match (summary, problem) {
                (Some(summary), None) => self.note_game(stamp, summary),
                (summary, problem) => {
                    self.damaged.extend(summary);
                    self.unreadable.extend(problem);
                }
            }
        }
    }

    pub fn games(&self) -> impl Iterator<Item = &Summary> {
        self.sound.values().map(|(_, summary)| summary)
    }

    pub fn note_game(&mut self, stamp: Stamp, summary: Summary) {
        let known = self.sound.insert(summary.name.clone(), (stamp, summary.clone()));
        if known.is_none_or(|(known_stamp, _)| known_stamp != stamp) {
            self.uncached.push(Line::Game(stamp, summary));
        }
    }

    pub fn note_ratings(&mut self, ratings: Ratings) {
        self.uncached.extend(rating_lines(&ratings));
        self.ratings.extend(ratings);
    }

    pub fn forget(&mut self, name: &FileName) {
        self.sound.remove(name);
    }

    /// It takes no lock, and a failure is no matter: a lost line only costs the time to make it again.
    pub fn write_cache(&mut self, storage: &dyn Storage) {
        if self.uncached.is_empty() || self.has_unread() {
            return;
        }
        let new_lines = std::mem::take(&mut self.uncached);
        let needed = self.sound.len() + self.ratings.len();
        if let Some(lines) = &mut self.cached_lines {
            *lines += new_lines.len();
            // Most of its lines are out of date.
            if *lines > 2 * needed {
                *lines = needed;
                let games = self.sound.values().map(|(stamp, summary)| Line::Game(*stamp, summary.clone()));
                let text = text_of(games.chain(rating_lines(&self.ratings)));
                return drop(storage.replace(CACHE, (HEADING.line() + &text).as_bytes()));
            }
        }
        // The empty line parts these from one that was torn.
        let opening = if storage.stamp(CACHE).is_ok() { "\n".into() } else { HEADING.line() };
        let _ = storage.append(CACHE, (opening + &text_of(new_lines)).as_bytes());
    }

    fn read_cache(&mut self, storage: &dyn Storage) {
        let Ok(file) = CheckedFile::read(storage, CACHE, &HEADING) else {
            // It is a later version's, and will be replaced.
            return self.cached_lines = Some(usize::MAX / 2);
        };
        let (newer, mut count) = (std::mem::take(&mut self.sound), 0);
        for (_, words) in file.lines() {
            count += 1;
            match words.and_then(|words| serde_json::from_str(words).ok()) {
                Some(Line::Game(stamp, summary)) => {
                    _ = self.sound.insert(summary.name.clone(), (stamp, summary))
                }
                Some(Line::Rating(words)) => self.ratings.extend(read_rating(&words)),
                None => {}
            }
        }
        self.sound.extend(newer);
        self.cached_lines = Some(count);
    }
}

fn text_of(lines: impl IntoIterator<Item = Line>) -> String {
    let as_json = lines.into_iter().filter_map(|line| serde_json::to_string(&line).ok());
    as_json.map(|json| checked_lines::line(&json)).collect()
}

fn rating_lines(ratings: &Ratings) -> impl Iterator<Item = Line> {
    ratings.iter().filter_map(|(&key, &rating)| Some(Line::Rating(rating_words(key, rating?))))
}

fn rating_words(key: RatingKey, GameRating { accuracy, habit }: GameRating) -> String {
    let RatingKey { size, seed, moves, moves_checksum } = key;
    let (habit, count) = habit.map_or(("-", 0), |(code, count)| (code.name(), count));
    let accuracy = accuracy.map_or("-".into(), |accuracy| accuracy.to_string());
    format!("{} {seed} {moves} {moves_checksum} {accuracy} {habit} {count}", size.word())
}

fn read_rating(words: &str) -> Option<(RatingKey, Option<GameRating>)> {
    let mut fields = Fields::new(words);
    let (size, seed) = (fields.size()?, fields.value()?);
    let key = RatingKey { size, seed, moves: fields.value()?, moves_checksum: fields.value()? };
    let accuracy = fields.word()?.parse().ok().filter(|&accuracy| accuracy <= GameRating::PERFECT);
    let habit = Habit::code_named(fields.word()?).zip(fields.value());
    Some((key, Some(GameRating { accuracy, habit })))
}
