//! Dealing a drill's position from a seed. It looks like real play because it is: the mentor plays a
//! game up to the drill's tile, and for trouble a few careless moves follow.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::{Drill, Shape};
use crate::coach::glance;
use crate::game::{Board, Cell, Direction, Game, Size};

const SIDE: usize = 4;
/// The tiles besides the largest add up to this share of it, so a fair part of the work is left.
const HEAD_START: std::ops::Range<f64> = 0.35..0.65;
/// A position in order is worth at least this share of the game's usual one, and one in trouble at most that.
const ORDERLY_WORTH: f64 = 0.95;
const TROUBLED_WORTH: f64 = 0.85;
const FEWEST_FREE_CELLS: usize = 2;
/// The mentor, looking no move ahead, must make the goal in this many of its trials.
const TRIALS: usize = 6;
const FEWEST_MADE: usize = 2;

/// The corner that the player keeps the largest tile in.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct Corner {
    is_top: bool,
    is_right: bool,
}

impl Corner {
    /// The one that holds the largest tile, if a game has come far enough to show a habit. Otherwise
    /// the bottom left, as in the lessons.
    pub fn kept_on(board: &Board) -> Self {
        let (bottom, right) = (board.size().rows() - 1, board.size().columns() - 1);
        let corners = [(bottom, 0), (bottom, right), (0, 0), (0, right)].map(|(row, col)| Cell { row, col });
        let is_home = |cell: &Cell| board.get(*cell) == Some(board.best_tile());
        match corners.into_iter().find(is_home) {
            Some(cell) if board.best_tile().value() >= 64 => {
                Self { is_top: cell.row == 0, is_right: cell.col == right }
            }
            _ => Self::default(),
        }
    }

    /// The cell that is `place` steps along the snake that starts here and runs along the row.
    fn along_snake(self, place: usize) -> Cell {
        let (rows_in, step) = (place / SIDE, place % SIDE);
        let runs_left = self.is_right == rows_in.is_multiple_of(2);
        Cell {
            row: if self.is_top { rows_in } else { SIDE - 1 - rows_in },
            col: if runs_left { SIDE - 1 - step } else { step },
        }
    }
}

impl Drill {
    /// The same seed and corner give the same position and the same new tiles.
    pub fn deal(self, seed: u64, corner: Corner) -> Game {
        let mut dealer = Dealer { drill: self, corner, random: Xoshiro256PlusPlus::seed_from_u64(seed) };
        // Each try is a fresh game, and a good share of them succeed.
        loop {
            if let Some(game) = dealer.try_to_deal() {
                return game;
            }
        }
    }
}

struct Dealer {
    drill: Drill,
    corner: Corner,
    random: Xoshiro256PlusPlus,
}

impl Dealer {
    fn try_to_deal(&mut self) -> Option<Game> {
        /// Errors are tried this often on one game, since playing a new one takes far longer.
        const ERRORS_TRIED: usize = 100;
        let (orderly, usual_worth) = self.play_opening()?;
        match self.drill.shape {
            Shape::InOrder => self.is_fair(&orderly).then_some(orderly),
            Shape::InTrouble => (0..ERRORS_TRIED).find_map(|_| {
                let troubled = self.play_carelessly(orderly)?;
                let is_trouble = worth(&troubled) <= TROUBLED_WORTH * usual_worth;
                (is_trouble && self.is_fair(&troubled)).then_some(troubled)
            }),
        }
    }

    /// A position in good order, and what the positions on the way to it were worth on average.
    fn play_opening(&mut self) -> Option<(Game, f64)> {
        let from = self.drill.from.value() as f64;
        let least_sum = from * (1.0 + self.random.random_range(HEAD_START));
        let mut game = Game::new(Size::default(), self.random.next_u64());
        let (mut total_worth, mut positions) = (0.0, 0.0);
        while (game.board().sum() as f64) < from * (1.0 + HEAD_START.end) {
            let (direction, worth) = glance(game.board())?;
            if game.board().best_tile() == self.drill.from {
                total_worth += worth;
                positions += 1.0;
                let usual_worth = total_worth / positions;
                if game.board().sum() as f64 >= least_sum && worth >= ORDERLY_WORTH * usual_worth {
                    let board = turned_to(self.corner, game.board());
                    if is_in_order(self.corner, &board) {
                        return Some((self.starting_at(board, game.score()), usual_worth));
                    }
                }
            }
            game.advance(direction);
        }
        None
    }

    /// Up to three random moves, and then a few sound ones, as when a player slips and plays on.
    fn play_carelessly(&mut self, orderly: Game) -> Option<Game> {
        let mut game = self.starting_at(*orderly.board(), orderly.score());
        for _ in 0..self.random.random_range(1..=3) {
            game.advance(*Direction::ALL.choose(&mut self.random)?);
        }
        for _ in 0..self.random.random_range(2..=6) {
            game.advance(glance(game.board())?.0);
        }
        Some(self.starting_at(*game.board(), game.score()))
    }

    /// It is not lost. The head start sees to it that it is not trivial.
    fn is_fair(&mut self, game: &Game) -> bool {
        let has_room = game.board().free_count() >= FEWEST_FREE_CELLS;
        has_room && (0..TRIALS).filter(|_| self.is_made_in_a_trial(game)).nth(FEWEST_MADE - 1).is_some()
    }

    fn is_made_in_a_trial(&mut self, start: &Game) -> bool {
        let mut game = self.starting_at(*start.board(), 0);
        while !self.drill.is_made_in(&game) {
            let Some((direction, _)) = glance(game.board()) else { return false };
            game.advance(direction);
        }
        true
    }

    fn starting_at(&mut self, board: Board, score: u64) -> Game {
        Game::from_position(board, score, self.random.next_u64())
    }
}

fn worth(game: &Game) -> f64 {
    glance(game.board()).map_or(0.0, |(_, worth)| worth)
}

/// The home row is full and falls away from the corner, and no tile beyond it is larger than its last.
fn is_in_order(corner: Corner, board: &Board) -> bool {
    let home_row: Vec<_> = (0..SIDE).map(|place| board.get(corner.along_snake(place))).collect();
    let mut beyond = (SIDE..SIDE * SIDE).map(|place| board.get(corner.along_snake(place)));
    home_row.is_sorted_by(|a, b| a >= b && b.is_some()) && beyond.all(|tile| tile <= home_row[SIDE - 1])
}

/// Of the board's eight turns and mirror images, the one whose chain best follows the corner's snake.
fn turned_to(corner: Corner, board: &Board) -> Board {
    let mut images = vec![*board];
    let mirrors: [fn(Cell) -> Cell; 3] = [
        |Cell { row, col }| Cell { row: col, col: row },
        |Cell { row, col }| Cell { row: SIDE - 1 - row, col },
        |Cell { row, col }| Cell { row, col: SIDE - 1 - col },
    ];
    // Each mirror doubles the images that there are.
    for mirror in mirrors {
        for image in images.clone() {
            images.push(mirrored(&image, mirror));
        }
    }
    let along_snake = |image: &Board| -> Vec<_> {
        (0..SIDE * SIDE).map(|place| image.get(corner.along_snake(place))).collect()
    };
    images.into_iter().max_by_key(along_snake).unwrap_or(*board)
}

fn mirrored(board: &Board, mirror: fn(Cell) -> Cell) -> Board {
    let mut image = Board::empty(board.size());
    for (cell, tile) in board.tiles() {
        image.set(mirror(cell), Some(tile));
    }
    image
}
