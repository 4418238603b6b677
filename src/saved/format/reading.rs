//! Reads a game of any version. It is strict: what people do to a game's text is for `import` to undo.

use std::collections::VecDeque;

use jiff::civil::DateTime;

use super::{MAGIC, VERSION, WALL_CLOCK, check, event_of};
use crate::game::{Board, Cell, Game, Size, Spawn, Tile, Turn};
use crate::message::{Message, excerpt, message};
use crate::saved::{Best, Event, FileName, GameId, Mark, Marks, Origin, SavedGame};
use crate::storage::fields::Fields;

pub const HEADER_NAMES: &str =
    "size seed board score tiles origin id rules beat began follows displaced marks best time until";
/// A full 8×8 board of the largest tiles takes less.
const LONGEST_HEADER_LINE: usize = 2000;

pub struct Parsed {
    pub game: SavedGame,
    pub flaw: Option<Flaw>,
    /// Whether it is a whole save of the newest version, so that lines can be added to it.
    pub takes_more: bool,
}

/// Why the game stops short.
pub enum Flaw {
    /// A save's last write was cut off.
    Torn,
    Damaged(Message),
}

/// Fails if the header is unsound. Flaws after it leave the game as far as it could be read.
/// `first_line` is the number that errors give to the text's first line.
pub fn parse(text: &str, first_line: usize) -> Result<Parsed, Message> {
    let mut lines = text.split_inclusive('\n').zip(first_line..);
    let mut length = 0;
    let mut header = Header::read(lines.by_ref().inspect(|(line, _)| length += line.len()))?;
    let mut game = header.start().ok_or_else(|| message!("file-incomplete"))?;
    let (mut flaw, mut has_ended) = (None, false);
    for (line, number) in lines {
        match read_line(line) {
            None if line.trim().is_empty() => {}
            Some(play) if !has_ended && replay(&mut game, play, &mut header.tiles) => {}
            Some(_) => {
                // Part of the line may have been played before it failed, so read again up to it.
                let game = parse(&text[..length], first_line)?.game;
                return Ok(Parsed {
                    game,
                    flaw: Some(Flaw::Damaged(damaged(number, line))),
                    takes_more: false,
                });
            }
            None if header.has_end_mark && is_end_mark(line, game.game()) => has_ended = true,
            None if !line.ends_with('\n') => flaw = Some(Flaw::Torn),
            None => flaw = Some(Flaw::Damaged(damaged(number, line))),
        }
        if flaw.is_some() {
            break;
        }
        length += line.len();
    }
    if header.has_end_mark && !has_ended && !matches!(flaw, Some(Flaw::Damaged(_))) {
        flaw = Some(Flaw::Damaged(message!("file-cut-short")));
    }
    game.timing.played_ms =
        (i128::from(game.timing.played_ms).saturating_add(header.time)).try_into().unwrap_or(0);
    let takes_more =
        header.version == VERSION && !header.has_end_mark && flaw.is_none() && text.ends_with('\n');
    Ok(Parsed { game, flaw, takes_more })
}

#[derive(Default)]
struct Header {
    version: u64,
    size: Option<Size>,
    seed: Option<u64>,
    board: Option<Board>,
    score: u64,
    /// For the first moves, in place of the seed's.
    tiles: VecDeque<Spawn>,
    origin: Option<Origin>,
    id: Option<GameId>,
    is_strict: bool,
    score_to_beat: Option<u64>,
    began: Option<DateTime>,
    follows: Option<FileName>,
    displaced: Option<FileName>,
    marks: Marks,
    best: Best,
    time: i128,
    has_end_mark: bool,
}

impl Header {
    fn read<'a>(lines: impl Iterator<Item = (&'a str, usize)>) -> Result<Self, Message> {
        let trimmed = lines.map(|(line, number)| (line.trim_start_matches('\u{feff}').trim(), number));
        let mut lines = trimmed.filter(|(line, _)| !line.is_empty());
        let (first, number) = lines.next().unwrap_or(("", 1));
        let version = match first.strip_prefix(MAGIC).and_then(|version| version.trim().parse().ok()) {
            Some(version @ 1..=VERSION) => version,
            Some(version) if version > VERSION => return Err(message!("file-newer", version = version)),
            _ => return Err(damaged(number, first)),
        };
        let mut header = Self { version, ..Self::default() };
        for (line, number) in lines {
            if line == "play" {
                return Ok(header);
            }
            if line.len() > LONGEST_HEADER_LINE || header.read_line(line).is_none() {
                return Err(damaged(number, line));
            }
        }
        Err(message!("file-incomplete"))
    }

    fn read_line(&mut self, line: &str) -> Option<()> {
        let mut fields = Fields::new(line);
        match fields.word()? {
            "size" => self.size = Some(fields.size()?),
            "seed" => self.seed = Some(fields.value()?),
            "board" => self.board = Some(Board::from_line(fields.rest())?),
            "score" => self.score = fields.value()?,
            "tiles" => {
                while let Some(digits) = fields.word() {
                    self.tiles.push_back(given_tile(digits)?);
                }
            }
            "origin" => self.read_origin(fields.word()?)?,
            "id" => self.id = Some(fields.value()?),
            "rules" if fields.word()? == "strict" => self.is_strict = true,
            "beat" => self.score_to_beat = Some(fields.value()?),
            "began" => self.began = Some(fields.value()?),
            "follows" => self.follows = Some(FileName::parse(fields.rest())?),
            "displaced" => self.displaced = Some(FileName::parse(fields.rest())?),
            "marks" => {
                while let Some(name) = fields.word() {
                    self.marks.add(Mark::ALL.into_iter().find(|mark| mark.name() == name)?);
                }
            }
            "best" => self.best = Best::read(&mut fields)?,
            "time" => self.time = fields.value()?,
            "until" if fields.word()? == "end" => self.has_end_mark = true,
            _ => return None,
        }
        fields.finish(())
    }

    fn read_origin(&mut self, name: &str) -> Option<()> {
        // Version 3 had an origin for a daily game that was played unranked.
        if name == "retry" {
            self.marks.add(Mark::Seen);
            return self.read_origin("daily");
        }
        self.origin = Some(Origin::ALL.into_iter().find(|origin| origin.name() == name)?);
        Some(())
    }

    /// The game before its lines of play.
    fn start(&self) -> Option<SavedGame> {
        let (size, seed) = (self.size?, self.seed?);
        let start = match self.board {
            Some(board) if board.size() != size || !board.can_start_a_game() => return None,
            Some(board) => Game::from_position(board, self.score, seed),
            None => Game::new(size, seed),
        };
        let mut saved = SavedGame::new(start, self.origin?);
        // Before version 4 a game had no identity, but its copies began at the same second.
        let began = self.began.map(|began| began.to_string()).unwrap_or_default();
        saved.id = self.id.unwrap_or_else(|| GameId::from_facts(&format!("{} {began}", saved.id)));
        Mark::ALL.into_iter().filter(|&mark| self.marks.has(mark)).for_each(|mark| _ = saved.marks.add(mark));
        // Nor had it a mark for being played on from a replay. Only such a game was born assisted.
        let was_born_assisted = self.marks.has(Mark::Assisted) && self.best.unassisted == 0 && self.time == 0;
        if self.version < 4 && was_born_assisted && saved.origin.is_dealt() {
            saved.marks.add(Mark::PlayedOn);
        }
        Some(SavedGame {
            is_strict: self.is_strict,
            began: self.began,
            score_to_beat: self.score_to_beat,
            follows: self.follows.clone(),
            displaced: self.displaced.clone(),
            best: self.best,
            ..saved
        })
    }
}

/// A line of play: letters, the milliseconds that they took, and the check.
type Play<'a> = (&'a str, u64, u16);

fn read_line(line: &str) -> Option<Play<'_>> {
    let mut fields = Fields::new(line);
    let play = (fields.word()?, fields.value()?, read_check(fields.word()?)?);
    fields.finish(play)
}

/// Fewer than four digits are a write that was cut short.
fn read_check(digits: &str) -> Option<u16> {
    u16::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 4)
}

fn is_end_mark(line: &str, game: &Game) -> bool {
    line.trim().strip_prefix("end").and_then(|digits| read_check(digits.trim())) == Some(check(game))
}

fn replay(saved: &mut SavedGame, (letters, number, expected): Play, tiles: &mut VecDeque<Spawn>) -> bool {
    for (place, letter) in letters.char_indices() {
        let milliseconds = if place + 1 == letters.len() { number } else { 0 };
        let has_changed = match (letter, event_of(letter)) {
            (WALL_CLOCK, _) => saved.apply(Event::WallClock(number), 0),
            (_, Some(Event::Move(direction))) if let Some(spawn) = tiles.pop_front() => {
                saved.take(Turn::new(direction, spawn), milliseconds)
            }
            (_, Some(event)) => saved.apply(event, milliseconds),
            (_, None) => false,
        };
        if !has_changed {
            return false;
        }
    }
    check(saved.game()) == expected
}

fn given_tile(digits: &str) -> Option<Spawn> {
    let &[row @ b'0'..=b'7', col @ b'0'..=b'7', value @ (b'2' | b'4')] = digits.as_bytes() else {
        return None;
    };
    let cell = Cell { row: (row - b'0').into(), col: (col - b'0').into() };
    Some(Spawn { cell, tile: Tile::new((value - b'0').into())? })
}

fn damaged(number: usize, line: &str) -> Message {
    message!("file-damaged", line = number, text = excerpt(line.trim()))
}
