//! `ratings-1.txt`, which spares rating a game twice.
//!
//! It is only ever added to, and each line stands alone with a checksum. So it needs no lock and no
//! sync: a line that is lost, torn or damaged only costs the time to rate that game again.

use std::io;
use std::path::PathBuf;

use crate::coach::Habit;
use crate::library::{GameRating, RatingKey, Ratings};
use crate::store::DataFolder;
use crate::store::checked_lines::{self, Heading, checksum};
use crate::store::fields::Fields;

/// A mentor that rates differently needs a new version, as a new format does.
const HEADING: Heading = Heading { title: "glass2048 ratings", version: 1 };
const NO_HABIT: &str = "- 0";

impl DataFolder {
    pub fn saved_ratings(&self) -> Ratings {
        let Ok(file) = checked_lines::read(&self.ratings_path(), &HEADING) else { return Ratings::new() };
        file.text.lines().filter_map(parse_line).map(|(key, rating)| (key, Some(rating))).collect()
    }

    pub(super) fn save_ratings(&self, ratings: &Ratings) -> io::Result<()> {
        let lines: String = ratings.iter().filter_map(|(&key, &rating)| Some(line(key, rating?))).collect();
        if lines.is_empty() {
            return Ok(());
        }
        let file = checked_lines::read(&self.ratings_path(), &HEADING)?;
        if !file.takes_more {
            return Err(io::ErrorKind::InvalidData.into());
        }
        let opening = match file.text.chars().next_back() {
            None => HEADING.line(),
            Some('\n') => String::new(),
            // A torn line must not spoil the next one.
            Some(_) => "\n".into(),
        };
        checked_lines::append(&self.ratings_path(), &(opening + &lines)).map(drop)
    }

    /// Each version has a file of its own, so two releases can share a folder.
    fn ratings_path(&self) -> PathBuf {
        self.root.join(format!("ratings-{}.txt", HEADING.version))
    }
}

fn line(key: RatingKey, GameRating { accuracy, habit }: GameRating) -> String {
    let RatingKey { size, seed, moves, moves_checksum } = key;
    let habit = habit.map_or(NO_HABIT.into(), |(code, count)| format!("{} {count}", code.name()));
    let text = format!("{} {seed} {moves} {moves_checksum} {accuracy} {habit}", size.get());
    format!("{text} {}\n", checksum(&text))
}

fn parse_line(line: &str) -> Option<(RatingKey, GameRating)> {
    let (text, written_checksum) = checked_lines::split(line)?;
    if written_checksum.parse() != Ok(checksum(text)) {
        return None;
    }
    let mut fields = Fields::new(text);
    let key = RatingKey {
        size: fields.size()?,
        seed: fields.value()?,
        moves: fields.value()?,
        moves_checksum: fields.value()?,
    };
    let accuracy = fields.value().filter(|&accuracy| accuracy <= GameRating::PERFECT)?;
    let habit = match fields.rest() {
        NO_HABIT => None,
        habit => {
            let (name, count) = habit.split_once(' ')?;
            Some((Habit::code_named(name)?, count.parse().ok()?))
        }
    };
    Some((key, GameRating { accuracy, habit }))
}
