//! A game as text: a header with its start, then a line for each write, checked by replaying.

use std::fmt::Display;

use super::fields::{Fields, best_words};
use crate::game::{Board, Direction, Game, Size};
use crate::library::{Best, Event, GameId, Origin, SavedGame, is_dealt};
use crate::message::{Message, excerpt, message};

pub const MAGIC: &str = "glass2048 game";
const FIRST_VERSION: u64 = 1;
/// Adds the `beat` line. A reader of version 1 would take that line for damage.
const VERSION_WITH_BEAT: u64 = 2;
/// Adds the origin `retry`.
const VERSION_WITH_RETRY: u64 = 3;
const NEWEST_VERSION: u64 = VERSION_WITH_RETRY;
const EVENTS_PER_LINE: usize = 64;

pub struct Parsed {
    pub game: SavedGame,
    /// How many bytes of the text are sound.
    pub length: usize,
    pub flaw: Option<Flaw>,
}

/// Why the game stops short of the text's end.
pub enum Flaw {
    /// The last write was cut off.
    Torn,
    Damaged(Message),
}

/// The whole game, in as few lines as it takes, and in the oldest version that can hold it.
pub fn write(saved: &SavedGame) -> String {
    let start = saved.history.start();
    let (size, seed) = (start.board().size(), start.seed());
    let version = oldest_version_for(saved);
    let mut text = format!("{MAGIC} {version}\nsize {}\nseed {seed}\n", size.get());
    let mut add = |name: &str, value: &dyn Display| text += &format!("{name} {value}\n");
    if !is_dealt(start) {
        add("board", start.board());
        add("score", &start.score());
    }
    add("origin", &saved.origin.name());
    if let Some(score) = &saved.score_to_beat {
        add("beat", score);
    }
    if let Some(began) = &saved.began {
        add("began", began);
    }
    if let Some(id) = &saved.follows {
        add("follows", &id.as_str());
    }
    if let Some(id) = &saved.displaced {
        add("displaced", &id.as_str());
    }
    match (saved.assisted, saved.win_answered) {
        (true, true) => add("marks", &"assisted won"),
        (true, false) => add("marks", &"assisted"),
        (false, true) => add("marks", &"won"),
        (false, false) => {}
    }
    if saved.best != Best::default() {
        add("best", &best_words(saved.best));
    }
    if saved.played_ms > 0 {
        add("time", &saved.played_ms);
    }
    text += "play\n";

    let (moves, mut game) = (saved.history.turns(), *start);
    for line in moves.chunks(EVENTS_PER_LINE) {
        for &turn in line {
            game.replay(turn);
        }
        text += &entry(line.iter().map(|turn| Event::Move(turn.direction)), 0, &game);
    }
    let mut ending = vec![Event::Undo; moves.len() - saved.game().moves()];
    if saved.over_put_away {
        ending.push(Event::PutAway);
    }
    if !ending.is_empty() {
        text += &entry(ending.into_iter(), 0, saved.game());
    }
    text
}

fn oldest_version_for(saved: &SavedGame) -> u64 {
    if saved.origin == Origin::Retry {
        VERSION_WITH_RETRY
    } else if saved.score_to_beat.is_some() {
        VERSION_WITH_BEAT
    } else {
        FIRST_VERSION
    }
}

/// One line of play: what was done, the milliseconds it took, and a check on the `game` after it.
pub(super) fn entry(events: impl Iterator<Item = Event>, milliseconds: u64, game: &Game) -> String {
    format!("{} {milliseconds} {:04x}\n", events.map(letter).collect::<String>(), check(game))
}

/// Fails if the header is unsound. Flaws after it leave the game as far as it could be read.
pub fn parse(text: &str) -> Result<Parsed, Message> {
    let mut lines = text.split_inclusive('\n').zip(1_usize..);
    let mut length = 0;
    let mut saved = header(lines.by_ref().inspect(|(line, _)| length += line.len()))?;
    for (line, number) in lines {
        let flaw = match read_entry(line) {
            Some(entry) if replay(&mut saved, entry) => None,
            Some(_) => {
                // Part of the line may have been played before it failed, so read again up to it.
                saved = parse(&text[..length])?.game;
                Some(Flaw::Damaged(damaged(number, line)))
            }
            None if line.trim().is_empty() => None,
            None if !line.ends_with('\n') => Some(Flaw::Torn),
            None => Some(Flaw::Damaged(damaged(number, line))),
        };
        if flaw.is_some() {
            return Ok(Parsed { game: saved, length, flaw });
        }
        length += line.len();
    }
    Ok(Parsed { game: saved, length, flaw: None })
}

fn header<'a>(lines: impl Iterator<Item = (&'a str, usize)>) -> Result<SavedGame, Message> {
    let mut lines = lines.map(|(line, number)| (line.trim_start_matches('\u{feff}').trim(), number));
    let first = lines.find(|(line, _)| !line.is_empty()).map_or("", |(line, _)| line);
    let version = match first.strip_prefix(MAGIC).and_then(|version| version.trim().parse().ok()) {
        Some(version @ FIRST_VERSION..=NEWEST_VERSION) => version,
        Some(version) if version > NEWEST_VERSION => return Err(message!("file-newer", version = version)),
        _ => return Err(damaged(1, first)),
    };
    let mut header = Header { version, ..Header::default() };
    for (line, number) in lines.filter(|(line, _)| !line.is_empty()) {
        if line == "play" {
            return header.into_game().ok_or_else(|| message!("file-incomplete"));
        }
        header.read(line).ok_or_else(|| damaged(number, line))?;
    }
    Err(message!("file-incomplete"))
}

#[derive(Default)]
struct Header {
    version: u64,
    size: Option<Size>,
    seed: Option<u64>,
    board: Option<Board>,
    score: u64,
    origin: Option<Origin>,
    score_to_beat: Option<u64>,
    began: Option<jiff::civil::DateTime>,
    follows: Option<GameId>,
    displaced: Option<GameId>,
    assisted: bool,
    won: bool,
    best: Best,
    time: u64,
}

impl Header {
    fn read(&mut self, line: &str) -> Option<()> {
        let (name, rest) = line.split_once([' ', '\t'])?;
        let mut fields = Fields::new(rest);
        match name {
            "size" => self.size = Some(fields.size()?),
            "seed" => self.seed = Some(fields.value()?),
            "score" => self.score = fields.value()?,
            "origin" => match Origin::parse(fields.word()?)? {
                Origin::Retry if self.version < VERSION_WITH_RETRY => return None,
                origin => self.origin = Some(origin),
            },
            "beat" if self.version >= VERSION_WITH_BEAT => self.score_to_beat = Some(fields.value()?),
            "began" => self.began = Some(fields.value()?),
            "best" => self.best = fields.best()?,
            "time" => self.time = fields.value()?,
            "board" => self.board = Some(fields.rest().parse().ok()?),
            "follows" => self.follows = Some(GameId::parse(fields.rest())?),
            "displaced" => self.displaced = Some(GameId::parse(fields.rest())?),
            "marks" => {
                while let Some(mark) = fields.word() {
                    match mark {
                        "assisted" => self.assisted = true,
                        "won" => self.won = true,
                        _ => return None,
                    }
                }
            }
            _ => return None,
        }
        fields.finish(())
    }

    fn into_game(self) -> Option<SavedGame> {
        let (size, seed) = (self.size?, self.seed?);
        let start = match self.board {
            Some(board) if board.size() != size => return None,
            Some(board) => Game::from_position(board, self.score, seed),
            None => Game::new(size, seed),
        };
        Some(SavedGame {
            began: self.began,
            score_to_beat: self.score_to_beat,
            follows: self.follows,
            displaced: self.displaced,
            played_ms: self.time,
            assisted: self.assisted,
            best: self.best,
            win_answered: self.won || start.is_won(),
            ..SavedGame::new(start, self.origin?)
        })
    }
}

fn read_entry(line: &str) -> Option<(&str, u64, u16)> {
    let mut fields = Fields::new(line);
    let (letters, milliseconds) = (fields.word()?, fields.value()?);
    let digits = fields.word()?;
    // Fewer digits are a write that was cut short.
    if digits.len() != 4 {
        return None;
    }
    let check = u16::from_str_radix(digits, 16).ok()?;
    fields.finish((letters, milliseconds, check))
}

fn replay(saved: &mut SavedGame, (letters, milliseconds, expected): (&str, u64, u16)) -> bool {
    saved.played_ms = saved.played_ms.saturating_add(milliseconds);
    letters.chars().all(|letter| event(letter).is_some_and(|event| saved.apply(event)))
        && check(saved.game()) == expected
}

fn check(game: &Game) -> u16 {
    let mut crc = crc32fast::Hasher::new();
    crc.update(game.board().exponents().as_flattened());
    crc.update(&game.score().to_le_bytes());
    crc.finalize() as u16
}

fn letter(event: Event) -> char {
    match event {
        Event::Move(direction) => direction.letter(),
        Event::Undo => '<',
        Event::Redo => '>',
        Event::KeepGoing => 'K',
        Event::PutAway => 'X',
        Event::Hint => 'H',
    }
}

fn event(letter: char) -> Option<Event> {
    match letter {
        '<' => Some(Event::Undo),
        '>' => Some(Event::Redo),
        'K' => Some(Event::KeepGoing),
        'X' => Some(Event::PutAway),
        'H' => Some(Event::Hint),
        _ => Direction::from_letter(letter).map(Event::Move),
    }
}

fn damaged(number: usize, line: &str) -> Message {
    message!("file-damaged", line = number, text = excerpt(line.trim()))
}
