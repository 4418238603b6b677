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
mod play;
mod rules;
mod sliding;
#[cfg(test)]
pub(crate) mod tests;

pub use board::{Board, Cell, Direction, Tile};
pub(crate) use play::Turn;
pub use play::{Game, Outcome, Spawn};
pub(crate) use rules::Rules;
pub use rules::Size;
pub(crate) use sliding::slide_board;
pub use sliding::{Slide, can_move, lines, slide_line};

use crate::message::Message;

/// Why a text is not a position. It names the row and the value where it can.
#[derive(Clone, Debug, PartialEq)]
pub struct PositionError(pub(crate) Message);
