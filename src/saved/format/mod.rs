//! A game as text: a header with its start, then lines of play that are checked by replaying them.
//! docs/files.md describes it. Every version is read, and only the newest is written.

mod reading;
#[cfg(test)]
mod tests;

use std::fmt::Display;

pub use reading::{Flaw, HEADER_NAMES, Parsed, parse};

use super::{Best, Event, Mark, SavedGame, Timing};
use crate::game::{Direction, Game, Turn};

pub const MAGIC: &str = "glass2048 game";
const VERSION: u64 = 4;
const MOVES_PER_LINE: usize = 64;
const TILES_PER_LINE: usize = 16;

/// The line of a wall clock's reading has this letter, and the reading in the place of the time.
const WALL_CLOCK: char = '@';
const LETTERS: [(char, Event); 9] = [
    ('<', Event::Undo),
    ('>', Event::Redo),
    ('K', Event::KeepGoing),
    ('X', Event::PutAway),
    ('H', Event::Mark(Mark::Assisted)),
    ('S', Event::Mark(Mark::Seen)),
    ('M', Event::Mark(Mark::Scripted)),
    ('T', Event::Mark(Mark::Late)),
    ('G', Event::Mark(Mark::GivenUp)),
];

/// The whole game as a save, to which lines can be added.
pub fn write(saved: &SavedGame) -> String {
    let (play, played_ms) = play(saved);
    format!("{}play\n{play}", header(saved, played_ms))
}

/// The whole game for someone else. It has an end mark, so that a copy that was cut short is noticed.
pub fn export(saved: &SavedGame) -> String {
    let saved = saved.clone().on_its_own();
    let (play, played_ms) = play(&saved);
    format!("{}until end\nplay\n{play}end {:04x}\n", header(&saved, played_ms), check(saved.game()))
}

/// The line for one event, which led to `game`.
pub fn line(event: Event, milliseconds: u64, game: &Game) -> String {
    match event {
        Event::WallClock(time) => line_of([event], time, game),
        _ => line_of([event], milliseconds, game),
    }
}

/// Whether `letter` can start a line of play.
pub fn is_event(letter: char) -> bool {
    letter == WALL_CLOCK || (!letter.is_lowercase() && event_of(letter).is_some())
}

/// `played_ms` is the time played that the lines of play will account for.
fn header(saved: &SavedGame, played_ms: u64) -> String {
    let start = saved.history.start();
    let mut text = format!("{MAGIC} {VERSION}\n");
    let mut add = |name: &str, value: &dyn Display| text += &format!("{name} {value}\n");
    add("size", &saved.size().word());
    add("seed", &start.seed());
    if !start.is_dealt() {
        add("board", start.board());
        add("score", &start.score());
    }
    for turns in saved.history.given_turns().chunks(TILES_PER_LINE) {
        add("tiles", &turns.iter().map(tile_digits).collect::<Vec<_>>().join(" "));
    }
    add("origin", &saved.origin.name());
    add("id", &saved.id);
    if saved.is_strict {
        add("rules", &"strict");
    }
    if let Some(score) = &saved.score_to_beat {
        add("beat", score);
    }
    if let Some(began) = &saved.began {
        add("began", began);
    }
    if let Some(name) = &saved.follows {
        add("follows", &name.as_str());
    }
    if let Some(name) = &saved.displaced {
        add("displaced", &name.as_str());
    }
    // No move can follow giving up, so that mark comes after the moves.
    let is_in_header = |&mark: &Mark| saved.marks.has(mark) && mark != Mark::GivenUp;
    let marks: Vec<&str> = Mark::ALL.into_iter().filter(is_in_header).map(Mark::name).collect();
    if !marks.is_empty() {
        add("marks", &marks.join(" "));
    }
    if saved.best != Best::default() {
        add("best", &saved.best);
    }
    if saved.timing.played_ms != played_ms {
        add("time", &(i128::from(saved.timing.played_ms) - i128::from(played_ms)));
    }
    text
}

/// The lines of play, and the time played that they account for.
fn play(saved: &SavedGame) -> (String, u64) {
    let turns = saved.history.turns();
    let (mut text, mut game, mut timing) = (String::new(), *saved.history.start(), Timing::default());
    let mut events = Vec::new();
    for (&turn, &time) in turns.iter().zip(&saved.timing.turns) {
        game.replay(turn);
        events.push(Event::Move(turn.direction));
        // A line's time is that of its last move, so only moves that took none can go before it.
        let gap = time.saturating_sub(timing.elapsed_ms);
        if gap > 0 || events.len() == MOVES_PER_LINE || game.moves() == turns.len() {
            text += &line_of(events.drain(..), gap, &game);
            timing.add(gap);
        }
    }
    events.resize(turns.len() - saved.game().moves(), Event::Undo);
    let gap = saved.timing.elapsed_ms.saturating_sub(timing.elapsed_ms);
    if events.is_empty() && gap > 0 && !turns.is_empty() {
        // That time went on an undo and a redo.
        events.extend([Event::Undo, Event::Redo]);
    }
    if !events.is_empty() {
        text += &line_of(events, gap, saved.game());
        timing.add(gap);
    }
    if saved.marks.has(Mark::GivenUp) {
        text += &line(Event::Mark(Mark::GivenUp), 0, saved.game());
    }
    if saved.over_put_away {
        text += &line(Event::PutAway, 0, saved.game());
    }
    if let Some(time) = saved.timing.last_move_at {
        text += &line(Event::WallClock(time), 0, saved.game());
    }
    (text, timing.played_ms)
}

/// Its row, its column and its value.
fn tile_digits(turn: &Turn) -> String {
    let spawn = turn.spawn();
    format!("{}{}{}", spawn.cell.row, spawn.cell.col, spawn.tile.value())
}

fn line_of(events: impl IntoIterator<Item = Event>, number: u64, game: &Game) -> String {
    let letters: String = events.into_iter().filter_map(letter_of).collect();
    format!("{letters} {number} {:04x}\n", check(game))
}

fn check(game: &Game) -> u16 {
    let mut bytes = [0; 72];
    bytes[..64].copy_from_slice(game.board().exponents().as_flattened());
    bytes[64..].copy_from_slice(&game.score().to_le_bytes());
    crc32fast::hash(&bytes) as u16
}

fn letter_of(event: Event) -> Option<char> {
    match event {
        Event::Move(direction) => Some(direction.letter()),
        Event::WallClock(_) => Some(WALL_CLOCK),
        _ => LETTERS.iter().find(|(_, known)| *known == event).map(|&(letter, _)| letter),
    }
}

fn event_of(letter: char) -> Option<Event> {
    let other = || LETTERS.iter().find(|(known, _)| *known == letter).map(|&(_, event)| event);
    Direction::from_letter(letter).map(Event::Move).or_else(other)
}
