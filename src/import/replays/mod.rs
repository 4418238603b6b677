//! The replays of other programs. Each gives every new tile, and each move is checked by the rules.

mod andstatus;
mod rpl1;
#[cfg(test)]
mod tests;
mod verse;

use crate::game::{Board, Cell, Direction, Game, Size, Spawn, Tile, Turn, slide_board};
use crate::message::{Message, message};

/// Some 100,000 moves in andstatus's form, and millions in the others.
pub const REPLAY_LIMIT: u64 = 64 << 20;

/// A game that another program recorded.
#[derive(Debug, PartialEq)]
pub struct Replay {
    pub start: Game,
    /// Each turn, and the milliseconds that it took.
    pub turns: Vec<(Turn, u64)>,
}

type Reader = fn(&str) -> Result<Replay, Message>;

/// Whether a file or a text that starts like this is a replay.
pub fn is_replay(start: &str) -> bool {
    start.starts_with(rpl1::MAGIC) || reader_of(start).is_some()
}

/// `None` if the text is not a replay.
pub fn from_text(text: &str) -> Option<Result<Replay, Message>> {
    Some(reader_of(text)?(unpadded(text)))
}

/// `None` if the file is not a replay.
pub fn from_bytes(bytes: &[u8]) -> Option<Result<Replay, Message>> {
    if bytes.starts_with(rpl1::MAGIC.as_bytes()) {
        return Some(rpl1::from_bytes(bytes));
    }
    // 2048verse writes a byte to a letter, and an editor that saves its file again writes Unicode.
    let (text, is_malformed) = crate::text::decode(bytes);
    let in_bytes = || from_text(&crate::text::decode_windows_1252(bytes));
    match from_text(&text)? {
        Err(_) if is_malformed => in_bytes(),
        // A few of its bytes can happen to be sound UTF-8.
        Err(cause) if !bytes.is_ascii() => Some(in_bytes().and_then(Result::ok).ok_or(cause)),
        replay => Some(replay),
    }
}

fn reader_of(text: &str) -> Option<Reader> {
    let text = unpadded(text);
    let readers: [(bool, Reader); 4] = [
        (text.starts_with(rpl1::FAMILY), rpl1::from_text),
        (text.starts_with(verse::OLD_MAGIC), verse::from_old_form),
        (verse::has_heading(text), verse::from_text),
        (andstatus::has_heading(text), andstatus::from_text),
    ];
    readers.into_iter().find_map(|(is_it, reader)| is_it.then_some(reader))
}

fn unpadded(text: &str) -> &str {
    text.trim_start_matches('\u{feff}').trim_start()
}

/// A replay as it is read. Its errors name the move.
struct Recording {
    start: Board,
    /// `None` until the first move.
    game: Option<Game>,
    turns: Vec<(Turn, u64)>,
}

impl Recording {
    fn new(rows: usize, columns: usize) -> Result<Self, Message> {
        let size =
            Size::of(rows, columns).ok_or_else(|| message!("replay-size", rows = rows, columns = columns))?;
        Ok(Self { start: Board::empty(size), game: None, turns: Vec::new() })
    }

    fn board(&self) -> &Board {
        self.game.as_ref().map_or(&self.start, Game::board)
    }

    /// The cell with this number, counting by rows.
    fn cell(&self, number: usize) -> Cell {
        let columns = self.start.size().columns();
        Cell { row: number / columns, col: number % columns }
    }

    /// Places a starting tile.
    fn place(&mut self, cell: Cell, exponent: u8) -> Result<(), Message> {
        let tile = 1_u64.checked_shl(exponent.into()).and_then(Tile::new);
        if self.game.is_some() {
            return Err(self.error(message!("replay-tile-unasked")));
        }
        if tile.is_none() || !self.start.is_empty_at(cell) {
            return Err(message!("replay-start"));
        }
        self.start.set(cell, tile);
        Ok(())
    }

    /// Sets the starting board from its exponents, by rows. Later on, only the board as it stands will do.
    fn load(&mut self, exponents: impl Iterator<Item = u8>) -> Result<(), Message> {
        let mut loaded = Self { start: Board::empty(self.start.size()), game: None, turns: Vec::new() };
        for (number, exponent) in exponents.enumerate().filter(|&(_, exponent)| exponent > 0) {
            loaded.place(loaded.cell(number), exponent)?;
        }
        match self.game {
            None => *self = loaded,
            Some(game) if *game.board() == loaded.start => {}
            Some(_) => return Err(self.error(message!("replay-other-board"))),
        }
        Ok(())
    }

    fn play(
        &mut self,
        direction: Direction,
        cell: Cell,
        exponent: u8,
        milliseconds: u64,
    ) -> Result<(), Message> {
        if !matches!(exponent, 1 | 2) {
            return Err(self.error(message!("replay-tile-value")));
        }
        let mut game = self.game.unwrap_or_else(|| Game::from_position(self.start, 0, 0));
        let is_on_board = cell.row < self.start.size().rows() && cell.col < self.start.size().columns();
        let turn = Turn::new(direction, Spawn { cell, tile: Tile::of_exponent(exponent) });
        if !is_on_board || !game.replay(turn) {
            let (row, column) = (cell.row.saturating_add(1), cell.col.saturating_add(1));
            return Err(self.error(match slide_board(game.board(), direction, |_| {}) {
                None => message!("replay-blocked", way = message!(direction.name())),
                Some(_) if is_on_board => message!("replay-cell-taken", row = row, column = column),
                Some(_) => message!("replay-cell-outside", row = row, column = column),
            }));
        }
        self.game = Some(game);
        self.turns.push((turn, milliseconds));
        Ok(())
    }

    /// Says that the next move cannot be read.
    fn error(&self, cause: Message) -> Message {
        message!("replay-at-move", number = self.turns.len() + 1, cause = cause)
    }

    fn finish(self) -> Result<Replay, Message> {
        if !self.start.can_start_a_game() {
            return Err(message!("replay-start"));
        }
        // From the game alone, so that it gets the same further tiles however it was saved.
        let facts = format!("{} {} {}", self.start, self.board(), self.turns.len());
        let seed = u64::from(crc32fast::hash(facts.as_bytes()));
        Ok(Replay { start: Game::from_position(self.start, 0, seed), turns: self.turns })
    }
}

/// For this project's own measurements: each move of a replay, with the board before it.
#[cfg(feature = "training")]
pub fn moves_of_replay(bytes: &[u8]) -> Result<Vec<(Board, Direction)>, String> {
    let Replay { start, turns } =
        from_bytes(bytes).ok_or("not a replay")?.map_err(|cause| cause.to_string())?;
    let step = |game: &mut Game, (turn, _): (Turn, u64)| {
        let before = *game.board();
        game.replay(turn).then_some((before, turn.direction))
    };
    Ok(turns.into_iter().scan(start, step).collect())
}
