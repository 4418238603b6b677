//! The rules of 2048, with no window, clock or GPU.
//!
//! ```
//! use glass2048::game::{Board, Direction, Game};
//!
//! let board: Board = "2 2 2 2/0 0 0 0/0 0 0 0/0 0 0 0".parse()?;
//! let mut game = Game::from_position(board, 0, 7);
//! let outcome = game.play(Direction::Left).expect("the row can slide");
//! assert_eq!(outcome.points, 8);
//! assert_eq!(game.board().rows()[0][..2], [4, 4]);
//! # Ok::<(), glass2048::game::PositionError>(())
//! ```

mod board;
pub(crate) mod notation;
mod play;
mod rules;
#[cfg(test)]
pub(crate) mod tests;

pub use board::{Board, Cell, Direction, Size, Tile};
pub use notation::PositionError;
pub use play::{Game, Outcome, Spawn};
pub(crate) use rules::slide_board;
pub use rules::{Slide, can_move, lines, slide_line};
