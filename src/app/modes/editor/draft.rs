//! The board that is being edited, and each change that can be made to it. A change gives a new
//! draft or else the words that refuse it, so a refusal can lose nothing.

use crate::game::{Board, Cell, Direction, Game, Size, Slide, Tile, can_move, slide_board};
use crate::import::position::SCORE_LIMIT;
use crate::message::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Draft {
    pub board: Board,
    /// What a pasted position came with, and the points of the moves since.
    score: u64,
    pub new_tile: NewTile,
}

/// The tile that follows a move, which here the player places.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NewTile {
    /// The last change was no move.
    None,
    Awaited,
    At(Cell),
}

impl Draft {
    pub fn new(board: Board, score: u64) -> Self {
        Self { board, score, new_tile: NewTile::None }
    }

    pub fn game(&self) -> Game {
        Game::from_position(self.board, self.score, 0)
    }

    pub fn needs_a_tile(&self) -> Result<(), Message> {
        if self.board.tiles().next().is_some() { Ok(()) } else { Err(message!("editor-no-tiles")) }
    }

    pub fn needs_a_move(&self) -> Result<(), Message> {
        self.needs_a_tile()?;
        if can_move(&self.board) { Ok(()) } else { Err(message!("editor-no-moves")) }
    }

    pub fn with_tile(mut self, cell: Cell, tile: Option<Tile>) -> Self {
        if self.board.get(cell) != tile {
            self.board.set(cell, tile);
            self.new_tile = NewTile::None;
        }
        self
    }

    /// Doubles the tile this many times, or halves it. Below 2 lies the empty cell.
    pub fn doubled(self, cell: Cell, times: isize) -> Result<Self, Message> {
        let largest = Tile::LIMIT.ilog2() as isize;
        let exponent = self.board.get(cell).map_or(0, |tile| isize::from(tile.exponent()));
        if exponent >= largest && times > 0 {
            return Err(too_large());
        }
        let exponent = exponent.saturating_add(times).clamp(0, largest);
        Ok(self.with_tile(cell, Tile::new(1 << exponent)))
    }

    /// The tiles keep their places from the top left, or move up and left together as far as they
    /// must to stay on a smaller board.
    pub fn resized(self, size: Size) -> Result<Self, Message> {
        let overhang = |place: fn(Cell) -> usize, room: usize| {
            let last = self.board.tiles().map(|(cell, _)| place(cell)).max().unwrap_or(0);
            (last + 1).saturating_sub(room)
        };
        let (up, left) = (overhang(|cell| cell.row, size.rows()), overhang(|cell| cell.col, size.columns()));
        let mut board = Board::empty(size);
        for (cell, tile) in self.board.tiles() {
            if cell.row < up || cell.col < left {
                return Err(message!("editor-does-not-fit", size = size.to_string()));
            }
            board.set(Cell { row: cell.row - up, col: cell.col - left }, Some(tile));
        }
        Ok(Self::new(board, self.score))
    }

    /// A move that deals no tile, and how the tiles slid.
    pub fn slid(self, direction: Direction) -> Result<(Self, Vec<Slide>), Message> {
        self.needs_a_move()?;
        let mut slides = Vec::new();
        let (board, points) = slide_board(&self.board, direction, |slide| slides.push(slide))
            .ok_or(message!("spoken-blocked", direction = message!(direction.name())))?;
        // Beyond the limits the position could be neither kept nor played on.
        if board.best_tile().value() > Tile::LIMIT {
            return Err(too_large());
        }
        let score = self.score.saturating_add(points).min(SCORE_LIMIT);
        Ok((Self { board, score, new_tile: NewTile::Awaited }, slides))
    }

    /// Places the tile that is awaited, or changes the one that has just been placed.
    pub fn with_new_tile(self, cell: Cell, value: u64) -> Result<Self, Message> {
        match self.new_tile {
            NewTile::Awaited if self.board.get(cell).is_some() => return Err(message!("editor-cell-taken")),
            NewTile::Awaited => {}
            NewTile::At(placed) if placed == cell => {}
            NewTile::At(_) | NewTile::None => return Err(message!("editor-move-first")),
        }
        if !matches!(value, 2 | 4) {
            return Err(message!("editor-two-or-four"));
        }
        Ok(Self { new_tile: NewTile::At(cell), ..self.with_tile(cell, Tile::new(value)) })
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.board.free_cells()
    }
}

/// The next square board that is larger than `size`, or for a negative `step` smaller.
pub fn next_square(size: Size, step: isize) -> Option<Size> {
    match size.side() {
        Some(side) => Size::new(side.saturating_add_signed(step)),
        None if step < 0 => Size::new(size.rows().min(size.columns())),
        None => Size::new(size.rows().max(size.columns())),
    }
}

/// The tile that `digits` stand for, with 0 for none.
pub fn typed_tile(digits: &str) -> Result<Option<Tile>, Message> {
    match digits.parse::<u64>() {
        Ok(0) => Ok(None),
        Ok(value) if Tile::new(value).is_some() => Ok(Tile::new(value)),
        Ok(value) if value < Tile::LIMIT => {
            let below = 1_u64 << value.ilog2().max(1);
            let (below, above) = (below.to_string(), (2 * below).to_string());
            Err(message!("editor-not-a-tile", value = digits, below = below, above = above))
        }
        _ => Err(too_large()),
    }
}

/// Whether `digits` are a tile, or more of them could make one.
pub fn may_become_a_tile(digits: &str) -> bool {
    let mut values = (1..=Tile::LIMIT.ilog2()).map(|exponent| (1_u64 << exponent).to_string());
    typed_tile(digits).is_ok() || values.any(|value| value.starts_with(digits))
}

fn too_large() -> Message {
    message!("editor-too-large", limit = Tile::LIMIT)
}
