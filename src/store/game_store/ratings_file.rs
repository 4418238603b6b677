//! `ratings-1.txt`, which spares rating a game twice.
//!
//! It is only ever added to, and each line stands alone with a checksum. So it needs no lock and no
//! sync: a line that is lost, torn or damaged only costs the time to rate that game again.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;

use crate::coach::Habit;
use crate::library::{GameRating, RatingKey, Ratings};
use crate::store::DataFolder;
use crate::store::fields::Fields;

const TITLE: &str = "glass2048 ratings";
/// A mentor that rates differently needs a new version, as a new format does.
const VERSION: u32 = 1;
/// Over a million games.
const MOST_BYTES: u64 = 64 << 20;
const NO_HABIT: &str = "- 0";

impl DataFolder {
    pub fn saved_ratings(&self) -> Ratings {
        let text = self.read_ratings().unwrap_or_default();
        text.lines().filter_map(parse_line).map(|(key, rating)| (key, Some(rating))).collect()
    }

    pub(super) fn save_ratings(&self, ratings: &Ratings) -> io::Result<()> {
        let lines: String = ratings.iter().filter_map(|(&key, &rating)| Some(line(key, rating?))).collect();
        if lines.is_empty() {
            return Ok(());
        }
        let opening = match self.read_ratings()?.chars().next_back() {
            None => format!("{TITLE} {VERSION}\n"),
            Some('\n') => String::new(),
            // A torn line must not spoil the next one.
            Some(_) => "\n".into(),
        };
        // In one write, so that another window's lines cannot come between.
        let mut file = File::options().create(true).append(true).open(self.ratings_path())?;
        file.write_all((opening + &lines).as_bytes())
    }

    /// Empty if there is no file yet. One that is not ours to use is an error.
    fn read_ratings(&self) -> io::Result<String> {
        let path = self.ratings_path();
        match path.metadata() {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(String::new()),
            // Opening a pipe can wait for ever.
            Ok(metadata) if !metadata.is_file() => return Err(ErrorKind::InvalidInput.into()),
            _ => {}
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
        let text = String::from_utf8_lossy(&bytes).into_owned();
        if version_of(&text).is_some_and(|version| version > VERSION) {
            return Err(ErrorKind::Unsupported.into());
        }
        Ok(text)
    }

    /// Each version has a file of its own, so two releases can share a folder.
    fn ratings_path(&self) -> PathBuf {
        self.root.join(format!("ratings-{VERSION}.txt"))
    }
}

fn version_of(text: &str) -> Option<u32> {
    Fields::new(text.trim_start_matches('\u{feff}').strip_prefix(TITLE)?).value()
}

fn line(key: RatingKey, GameRating { accuracy, habit }: GameRating) -> String {
    let RatingKey { size, seed, moves, moves_checksum } = key;
    let habit = habit.map_or(NO_HABIT.into(), |(code, count)| format!("{} {count}", code.name()));
    let text = format!("{} {seed} {moves} {moves_checksum} {accuracy} {habit}", size.get());
    format!("{text} {}\n", crc32fast::hash(text.as_bytes()))
}

fn parse_line(line: &str) -> Option<(RatingKey, GameRating)> {
    let (text, checksum) = line.trim().rsplit_once(' ')?;
    if checksum.parse() != Ok(crc32fast::hash(text.as_bytes())) {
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
