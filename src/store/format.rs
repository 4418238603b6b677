//! A game as text: a header with its start, then a line for each write, checked by replaying.

use std::fmt::Write;

use super::fields::{Fields, best_words};
use crate::game::{Board, Direction, Game, Size};
use crate::message::{Message, excerpt, message};
use crate::record::{Best, Event, GameId, Origin, Record};

pub const MAGIC: &str = "glass2048 game";
const VERSION: u64 = 1;
const EVENTS_PER_LINE: usize = 64;

pub struct Parsed {
    pub record: Record,
    /// How many bytes of the text are sound.
    pub length: usize,
    pub flaw: Option<Flaw>,
}

/// Why the record stops short of the text's end.
pub enum Flaw {
    /// The last write was cut off.
    Torn,
    Damaged(Message),
}

/// The whole game, in as few lines as it takes.
pub fn write(record: &Record) -> String {
    let start = record.history.start();
    let (size, seed) = (start.board().size(), start.seed());
    let mut text = format!("{MAGIC} {VERSION}\nsize {}\nseed {seed}\n", size.get());
    let marks: Vec<&str> = [(record.assisted, "assisted"), (record.win_answered, "won")]
        .into_iter()
        .filter_map(|(is_set, mark)| is_set.then_some(mark))
        .collect();
    let is_dealt = *start == Game::new(size, seed);
    let optional = [
        ("board", (!is_dealt).then(|| start.board().to_string())),
        ("score", (!is_dealt).then(|| start.score().to_string())),
        ("origin", Some(record.origin.name().to_owned())),
        ("began", record.began.map(|began| began.to_string())),
        ("follows", record.follows.as_ref().map(|id| id.as_str().to_owned())),
        ("displaced", record.displaced.as_ref().map(|id| id.as_str().to_owned())),
        ("marks", (!marks.is_empty()).then(|| marks.join(" "))),
        ("best", (record.best != Best::default()).then(|| best_words(record.best))),
        ("time", (record.played_ms > 0).then(|| record.played_ms.to_string())),
    ];
    for (name, value) in optional.into_iter().filter_map(|(name, value)| Some((name, value?))) {
        let _ = writeln!(text, "{name} {value}");
    }
    text += "play\n";

    let (moves, mut game) = (record.history.moves(), *start);
    for line in moves.chunks(EVENTS_PER_LINE) {
        line.iter().for_each(|&direction| _ = game.advance(direction));
        text += &entry(line.iter().copied().map(Event::Move), 0, &game);
    }
    let undos = std::iter::repeat_n(Event::Undo, moves.len() - record.game().moves());
    let mut ending = undos.chain(record.over_put_away.then_some(Event::PutAway)).peekable();
    if ending.peek().is_some() {
        text += &entry(ending, 0, record.game());
    }
    text
}

/// One line of play: what was done, the milliseconds it took, and a check on the `game` after it.
pub(super) fn entry(events: impl Iterator<Item = Event>, milliseconds: u64, game: &Game) -> String {
    format!("{} {milliseconds} {:04x}\n", events.map(letter).collect::<String>(), check(game))
}

/// Fails if the header is unsound. Flaws after it leave the game as far as it could be read.
pub fn parse(text: &str) -> Result<Parsed, Message> {
    let mut lines = text.split_inclusive('\n').zip(1_usize..);
    let mut length = 0;
    let mut record = header(lines.by_ref().inspect(|(line, _)| length += line.len()))?;
    for (line, number) in lines {
        let flaw = match read_entry(line) {
            Some(entry) if replay(&mut record, entry) => None,
            None if line.trim().is_empty() => None,
            None if !line.ends_with('\n') => Some(Flaw::Torn),
            unsound => {
                if unsound.is_some() {
                    record = parse(&text[..length])?.record;
                }
                Some(Flaw::Damaged(damaged(number, line)))
            }
        };
        if flaw.is_some() {
            return Ok(Parsed { record, length, flaw });
        }
        length += line.len();
    }
    Ok(Parsed { record, length, flaw: None })
}

fn header<'a>(lines: impl Iterator<Item = (&'a str, usize)>) -> Result<Record, Message> {
    let mut lines = lines.map(|(line, number)| (line.trim_start_matches('\u{feff}').trim(), number));
    let first = lines.find(|(line, _)| !line.is_empty()).map_or("", |(line, _)| line);
    match first.strip_prefix(MAGIC).and_then(|version| version.trim().parse().ok()) {
        Some(VERSION) => {}
        Some(version) if version > VERSION => return Err(message!("file-newer", version = version)),
        _ => return Err(damaged(1, first)),
    }
    let mut header = Header::default();
    for (line, number) in lines.filter(|(line, _)| !line.is_empty()) {
        if line == "play" {
            return header.record().ok_or_else(|| message!("file-incomplete"));
        }
        header.read(line).ok_or_else(|| damaged(number, line))?;
    }
    Err(message!("file-incomplete"))
}

#[derive(Default)]
struct Header {
    size: Option<Size>,
    seed: Option<u64>,
    board: Option<Board>,
    score: u64,
    origin: Option<Origin>,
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
            "origin" => self.origin = Some(Origin::parse(fields.word()?)?),
            "began" => self.began = Some(fields.value()?),
            "best" => self.best = fields.best()?,
            "time" => self.time = fields.value()?,
            "board" => return rest.parse().ok().map(|board| self.board = Some(board)),
            "follows" => return GameId::parse(rest.trim()).map(|id| self.follows = Some(id)),
            "displaced" => return GameId::parse(rest.trim()).map(|id| self.displaced = Some(id)),
            "marks" => {
                while let Some(mark) = fields.word() {
                    *[("assisted", &mut self.assisted), ("won", &mut self.won)]
                        .into_iter()
                        .find(|(name, _)| *name == mark)?
                        .1 = true;
                }
            }
            _ => return None,
        }
        fields.finish(())
    }

    fn record(self) -> Option<Record> {
        let (size, seed) = (self.size?, self.seed?);
        let start = match self.board {
            Some(board) => (board.size() == size).then(|| Game::from_position(board, self.score, seed))?,
            None => Game::new(size, seed),
        };
        Some(Record {
            began: self.began,
            follows: self.follows,
            displaced: self.displaced,
            played_ms: self.time,
            assisted: self.assisted,
            best: self.best,
            win_answered: self.won || start.is_won(),
            ..Record::new(start, self.origin?)
        })
    }
}

fn read_entry(line: &str) -> Option<(&str, u64, u16)> {
    let mut fields = Fields::new(line);
    let (letters, milliseconds) = (fields.word()?, fields.value()?);
    let check = u16::from_str_radix(fields.word().filter(|digits| digits.len() == 4)?, 16).ok()?;
    fields.finish((letters, milliseconds, check))
}

fn replay(record: &mut Record, (letters, milliseconds, expected): (&str, u64, u16)) -> bool {
    record.played_ms = record.played_ms.saturating_add(milliseconds);
    letters.chars().all(|letter| event(letter).is_some_and(|event| record.apply(event)))
        && check(record.game()) == expected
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

fn event(written: char) -> Option<Event> {
    let others = [Event::Undo, Event::Redo, Event::KeepGoing, Event::PutAway, Event::Hint];
    Direction::from_letter(written)
        .map(Event::Move)
        .or_else(|| others.into_iter().find(|&event| letter(event) == written))
}

fn damaged(number: usize, line: &str) -> Message {
    message!("file-damaged", line = number, text = excerpt(line.trim()))
}
