//! A game in play: the board, the score, and the seed that decides each new tile.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{Board, Cell, Direction, Size, Slide, Tile, can_move, slide_board};

/// The state of a game after some moves. The same start, seed and moves give the same game
/// on every platform and in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
pub struct Spawn {
    /// Where it appeared.
    pub cell: Cell,
    /// A 2 or a 4.
    pub tile: Tile,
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
        game.spawn(0);
        game.spawn(1);
        game
    }

    /// A game that starts from `board` as it stands, with no tile added.
    pub fn from_position(board: Board, score: u64, seed: u64) -> Self {
        Self { board, seed, score, moves: 0, last_spawn: None }
    }

    /// Makes a move. If it would change nothing, it is no move: the result is `None`.
    pub fn play(&mut self, direction: Direction) -> Option<Outcome> {
        let mut slides = Vec::new();
        let (points, spawn) = self.play_observed(direction, |slide| slides.push(slide))?;
        Some(Outcome { slides, spawn, points })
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

    /// [`Game::play`] without the account of what happened, for replaying at speed.
    pub(crate) fn advance(&mut self, direction: Direction) -> bool {
        self.play_observed(direction, |_| {}).is_some()
    }

    fn play_observed(&mut self, direction: Direction, observe: impl FnMut(Slide)) -> Option<(u64, Spawn)> {
        let (board, points) = slide_board(&self.board, direction, observe)?;
        self.board = board;
        self.score = self.score.saturating_add(points);
        self.moves += 1;
        let spawn = self.spawn(self.moves as u64 + 1);
        self.last_spawn = Some(spawn);
        Some((points, spawn))
    }

    /// Adds the game's `number`th tile. Each tile seeds a generator of its own, so undo has no
    /// random state to restore. This mapping must never change: docs/files.md spells it out and tests pin it.
    fn spawn(&mut self, number: u64) -> Spawn {
        let key = Xoshiro256PlusPlus::seed_from_u64(self.seed).next_u64();
        let mut random = Xoshiro256PlusPlus::seed_from_u64(key ^ number);
        // A random number below `limit`.
        let mut below = |limit: u32| (u128::from(random.next_u64()) * u128::from(limit)) >> 64;
        let mut empty = self.board.empty_cells();
        // Clear the lowest bit a random number of times, and take the lowest that is left.
        for _ in 0..below(empty.count_ones()) {
            empty &= empty - 1;
        }
        let index = empty.trailing_zeros() as usize;
        let spawn = Spawn {
            cell: Cell { row: index / 8, col: index % 8 },
            tile: Tile::of_exponent(if below(10) == 0 { 2 } else { 1 }),
        };
        self.board.set(spawn.cell, Some(spawn.tile));
        spawn
    }
}
