//! Opening what someone else made: a game, a shared result, a typed position, another 2048's save
//! or replay.

use std::io::Read;

use super::position::Position;
use super::replays::{self, REPLAY_LIMIT, Replay};
use super::{Backup, Challenge, decode, mail};
use crate::message::{Message, message};
use crate::saved::format::{self, Flaw, MAGIC};
use crate::saved::{Event, Origin, SavedGame};

/// An 8×8 position as indented JSON in UTF-16 takes about a tenth of this.
pub const POSITION_LIMIT: u64 = 256 << 10;
/// Some twenty million moves as the window saves them, and far more as `export` writes them.
pub const GAME_LIMIT: u64 = 256 << 20;
/// A game among other words takes several times its length in memory to put together again.
const MAIL_LIMIT: u64 = 16 << 20;

/// A game to begin, and what was assumed or lost in reading it.
#[derive(Debug)]
pub struct Imported {
    pub game: SavedGame,
    pub warning: Option<Message>,
}

/// The start says which limit holds. A `known_length` lets a large file be refused without the rest.
pub fn read_within_limit(mut reader: impl Read, known_length: u64) -> Result<Vec<u8>, Message> {
    const START: u64 = POSITION_LIMIT + 1;
    let unreadable = |error: std::io::Error| message!("file-unreadable", cause = error);
    let mut bytes = Vec::new();
    reader.by_ref().take(START).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 == START {
        let limit = limit_for(&decode(&bytes));
        if known_length <= limit {
            bytes.reserve_exact(known_length.saturating_sub(START) as usize);
            reader.take(limit + 1 - START).read_to_end(&mut bytes).map_err(unreadable)?;
        }
        if known_length.max(bytes.len() as u64) > limit {
            return Err(too_large(limit));
        }
    }
    Ok(bytes)
}

#[cfg(test)]
pub fn from_reader(reader: impl Read, known_length: u64) -> Result<Imported, Message> {
    from_bytes(&read_within_limit(reader, known_length)?)
}

pub fn from_bytes(bytes: &[u8]) -> Result<Imported, Message> {
    match replays::from_bytes(bytes) {
        Some(replay) => replay.map(replayed).or_else(|cause| under_a_title(&decode(bytes)).ok_or(cause)),
        None => from_text(&decode(bytes)),
    }
}

pub fn from_text(text: &str) -> Result<Imported, Message> {
    let limit = limit_for(text);
    if text.len() as u64 > limit {
        return Err(too_large(limit));
    }
    if Backup::begins(text) {
        return Err(message!("backup-is-no-game"));
    }
    match replays::from_text(text) {
        Some(replay) => replay.map(replayed).or_else(|cause| under_a_title(text).ok_or(cause)),
        None => game_or_position(text),
    }
}

/// What follows a first line that only looks like the start of a replay, such as "replay of my best game".
fn under_a_title(text: &str) -> Option<Imported> {
    let (_, rest) = text.trim().split_once('\n').filter(|(title, _)| !title.contains('{'))?;
    (rest.len() as u64 <= limit_for(rest)).then(|| game_or_position(rest).ok())?
}

fn game_or_position(text: &str) -> Result<Imported, Message> {
    if is_game(text) {
        // What is a flaw in a file may be only a wrapped line or a signature.
        let as_file = game_file(text);
        if as_file.as_ref().is_ok_and(|file| file.warning.is_none()) || text.len() as u64 > MAIL_LIMIT {
            return as_file;
        }
        return match mail::read(text) {
            Ok(game) => Ok(imported(game, None)),
            Err(cause) if cause == message!("game-several") => Err(cause),
            Err(_) => as_file,
        };
    }
    if mail::has_game(text) {
        return mail::read(text).map(|game| imported(game, None));
    }
    if mail::has_end_of_header(text) {
        // Its `board` line would read as a position, and the moves would be lost.
        return Err(message!("file-incomplete"));
    }
    if let Some(challenge) = Challenge::find(text)? {
        return Ok(Imported { game: challenge.game(), warning: None });
    }
    let position = Position::parse(text)?;
    Ok(Imported { game: SavedGame::new(position.game(), Origin::Typed), warning: position.warning() })
}

fn game_file(text: &str) -> Result<Imported, Message> {
    // Some programs end lines with a carriage return alone.
    let parsed = if text.contains('\n') {
        format::parse(text, 1)?
    } else {
        format::parse(&text.replace('\r', "\n"), 1)?
    };
    match parsed.flaw {
        Some(Flaw::Damaged(cause)) => Err(cause),
        Some(Flaw::Torn) => Ok(imported(parsed.game, Some(message!("file-torn")))),
        None => Ok(imported(parsed.game, None)),
    }
}

fn replayed(Replay { start, turns }: Replay) -> Imported {
    let mut game = SavedGame::new(start, Origin::Imported);
    for (turn, milliseconds) in turns {
        game.apply(Event::KeepGoing, 0);
        game.take(turn, milliseconds);
    }
    Imported { game, warning: None }
}

fn imported(game: SavedGame, warning: Option<Message>) -> Imported {
    Imported { game: SavedGame { origin: Origin::Imported, ..game.on_its_own() }, warning }
}

fn is_game(text: &str) -> bool {
    let version = text.trim_start_matches('\u{feff}').trim_start().strip_prefix(MAGIC);
    version
        .is_some_and(|rest| rest.trim_start_matches(' ').starts_with(|letter: char| letter.is_ascii_digit()))
}

fn limit_for(start: &str) -> u64 {
    if is_game(start) || Backup::begins(start) {
        GAME_LIMIT
    } else if replays::is_replay(start) {
        REPLAY_LIMIT
    } else if mail::has_game(start) {
        MAIL_LIMIT
    } else {
        POSITION_LIMIT
    }
}

fn too_large(limit: u64) -> Message {
    if limit > POSITION_LIMIT {
        message!("game-too-large", limit = limit >> 20)
    } else {
        message!("position-too-large", limit = limit >> 10)
    }
}
