//! A move tried out: the board before it, the board after its slide, and where each tile went.

use crate::game::{Board, Cell, Direction, Slide, Tile, slide_board};
use crate::message::{Message, message};

pub struct Tried {
    pub direction: Direction,
    pub before: Board,
    /// With no new tile yet.
    pub after: Board,
    pub slides: Vec<Slide>,
}

impl Tried {
    /// `None` if the move is blocked.
    pub fn new(board: &Board, direction: Direction) -> Option<Self> {
        let mut slides = Vec::new();
        let (after, _) = slide_board(board, direction, |slide| slides.push(slide))?;
        Some(Self { direction, before: *board, after, slides })
    }

    /// The other legal moves from the same board.
    pub fn others(&self) -> Vec<Self> {
        let others = Direction::ALL.into_iter().filter(|&direction| direction != self.direction);
        others.filter_map(|direction| Self::new(&self.before, direction)).collect()
    }

    pub fn name(&self) -> Message {
        message!(self.direction.name())
    }

    /// Where the tile that was on `cell` is now.
    pub fn destination(&self, cell: Cell) -> Cell {
        self.slides.iter().find(|slide| slide.from == cell).map_or(cell, |slide| slide.to)
    }

    /// Where the tiles that are now on `cells` came from. A merged tile came from two places.
    pub fn sources(&self, cells: &[Cell]) -> Vec<Cell> {
        let arrivals = |cell: Cell| self.slides.iter().filter(move |slide| slide.to == cell);
        cells.iter().flat_map(|&cell| arrivals(cell)).map(|slide| slide.from).collect()
    }

    /// For each merge, the slide of the second of its two tiles.
    pub fn merges(&self) -> impl Iterator<Item = &Slide> {
        self.slides.iter().filter(|slide| slide.absorbed)
    }

    pub fn merges_two(&self, tile: Tile) -> bool {
        self.merges().any(|merge| merge.tile == tile)
    }

    pub fn free_cells(&self) -> usize {
        self.after.free_count()
    }

    /// In how many cases out of ten the next tile ends the game.
    pub fn risk_in_ten(&self) -> u64 {
        if self.free_cells() > 1 {
            return 0;
        }
        let risk = crate::coach::danger::risks(&self.before)[self.direction.index()];
        (risk.unwrap_or(0.0) * 10.0).round() as u64
    }
}
