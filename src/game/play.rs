//! A game in play: the board, the score, and the seed that decides each new tile.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{Board, Cell, Direction, Size, Slide, Tile, can_move, slide_board};

/// The state of a game after some moves. The same start, seed and moves give the same game
/// on every platform and in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct Game {
    board: Board,
    seed: u64,
    score: u64,
    moves: usize,
    last_spawn: Option<Spawn>,
}

/// The tile that appeared after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct Spawn {
    /// Where it appeared.
    pub cell: Cell,
    /// A 2 or a 4.
    pub tile: Tile,
}

/// A move and the tile that followed it. A game is its start and its turns, wherever their tiles came
/// from: the seed, a lesson, or a record of a game played elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct Turn {
    pub direction: Direction,
    // A long game keeps millions of turns, so the cell is held in two bytes.
    row: u8,
    col: u8,
    tile: Tile,
}

/// What a move did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The journey of every tile that was on the board.
    pub slides: Vec<Slide>,
    /// The new tile.
    pub spawn: Spawn,
    /// The sum of the tiles that merges made.
    pub points: u64,
}

impl Game {
    /// A new game, with its first two tiles.
    pub fn new(size: Size, seed: u64) -> Self {
        let mut game = Self::from_position(Board::empty(size), 0, seed);
        for number in 0..2 {
            let Spawn { cell, tile } = game.dealt_tile(&game.board, number);
            game.board.set(cell, Some(tile));
        }
        game
    }

    /// A game that starts from `board` as it stands, with no tile added.
    pub fn from_position(board: Board, score: u64, seed: u64) -> Self {
        Self { board, seed, score, moves: 0, last_spawn: None }
    }

    /// Makes a move. If it would change nothing, it is no move: the result is `None`.
    pub fn play(&mut self, direction: Direction) -> Option<Outcome> {
        let turn = self.turn_toward(direction)?;
        self.take(turn)
    }

    /// The tiles.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The number that decides every new tile.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The points so far.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// How many moves have changed the board.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// The newest tile; `None` before the first move.
    pub fn last_spawn(&self) -> Option<Spawn> {
        self.last_spawn
    }

    /// Whether the goal tile, or a larger one, is on the board.
    pub fn is_won(&self) -> bool {
        self.board.best_tile() >= self.board.size().goal()
    }

    /// Whether no move changes the board.
    pub fn is_over(&self) -> bool {
        !can_move(&self.board)
    }

    /// The turn that this move would be, with the seed's tile; `None` if it is blocked.
    pub(crate) fn turn_toward(mut self, direction: Direction) -> Option<Turn> {
        self.advance_by_seed(direction)
    }

    /// The same for a run of moves, of which the blocked ones are skipped.
    pub(crate) fn turns_of(mut self, moves: &[Direction]) -> Vec<Turn> {
        moves.iter().filter_map(|&direction| self.advance_by_seed(direction)).collect()
    }

    /// Makes a move whose tile is given. Nothing changes if it is blocked, or its tile's cell is taken.
    pub(crate) fn take(&mut self, turn: Turn) -> Option<Outcome> {
        let mut slides = Vec::new();
        let points = self.take_observed(turn, |slide| slides.push(slide))?;
        Some(Outcome { slides, spawn: turn.spawn(), points })
    }

    /// [`Game::take`] without the account of what happened, for replaying at speed.
    pub(crate) fn replay(&mut self, turn: Turn) -> bool {
        self.take_observed(turn, |_| {}).is_some()
    }

    /// [`Game::play`] without that account.
    pub(crate) fn advance(&mut self, direction: Direction) -> bool {
        self.advance_by_seed(direction).is_some()
    }

    /// The same position, with other tiles to come.
    pub(crate) fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Whether this is a start that follows from its size and seed alone.
    pub(crate) fn is_dealt(&self) -> bool {
        *self == Self::new(self.board.size(), self.seed)
    }

    /// Makes a move with the seed's tile, and returns it as a turn.
    pub(crate) fn advance_by_seed(&mut self, direction: Direction) -> Option<Turn> {
        let (slid, points) = slide_board(&self.board, direction, |_| {})?;
        let spawn = self.dealt_tile(&slid, self.moves as u64 + 2);
        self.finish_move(slid, points, spawn);
        Some(Turn::new(direction, spawn))
    }

    fn take_observed(&mut self, turn: Turn, observe: impl FnMut(Slide)) -> Option<u64> {
        let (slid, points) = slide_board(&self.board, turn.direction, observe)?;
        let spawn = turn.spawn();
        if !slid.is_empty_at(spawn.cell) {
            return None;
        }
        self.finish_move(slid, points, spawn);
        Some(points)
    }

    fn finish_move(&mut self, slid: Board, points: u64, spawn: Spawn) {
        self.board = slid;
        self.board.set(spawn.cell, Some(spawn.tile));
        self.score = self.score.saturating_add(points);
        self.moves += 1;
        self.last_spawn = Some(spawn);
    }

    /// The game's `number`th tile, on `board`. Each tile seeds a generator of its own, so undo has no
    /// random state to restore. This mapping must never change: docs/files.md spells it out and tests pin it.
    fn dealt_tile(&self, board: &Board, number: u64) -> Spawn {
        let key = Xoshiro256PlusPlus::seed_from_u64(self.seed).next_u64();
        let mut random = Xoshiro256PlusPlus::seed_from_u64(key ^ number);
        // A random number below `limit`.
        let mut below = |limit: u32| (u128::from(random.next_u64()) * u128::from(limit)) >> 64;
        let mut empty = board.empty_bits();
        // Clear the lowest bit a random number of times, and take the lowest that is left.
        for _ in 0..below(empty.count_ones()) {
            empty &= empty - 1;
        }
        let index = empty.trailing_zeros() as usize;
        Spawn {
            cell: Cell { row: index / 8, col: index % 8 },
            tile: Tile::of_exponent(if below(10) == 0 { 2 } else { 1 }),
        }
    }
}

impl Turn {
    pub fn new(direction: Direction, Spawn { cell, tile }: Spawn) -> Self {
        Self { direction, row: cell.row as u8, col: cell.col as u8, tile }
    }

    pub fn spawn(self) -> Spawn {
        Spawn { cell: Cell { row: self.row.into(), col: self.col.into() }, tile: self.tile }
    }
}
