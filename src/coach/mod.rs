//! The coach: rates the moves of a position, and reviews whole games.
//!
//! It sees only the board, never the seed or the next tile.
//!
//! ```
//! use glass2048::coach::{Coach, Effort, Verdict};
//! use glass2048::game::{Board, Direction, Game};
//!
//! // Up or down merges the 32s. Right leaves one cell, where neither a 2 nor a 4 can merge.
//! let board: Board = "8 16 32/64 128 0/16 8 32".parse()?;
//! let mut coach = Coach::new();
//! let advice = coach.advise(&board, Effort::Quick);
//! assert!(matches!(advice.best(), Some(Direction::Up | Direction::Down)));
//! assert_eq!(advice.value(Direction::Left), None);
//!
//! let start = Game::from_position(board, 0, 7);
//! let review = coach.review(&start, &[Direction::Right], Effort::Quick);
//! assert_eq!(review.moves()[0].verdict, Verdict::Blunder);
//! # Ok::<(), glass2048::game::PositionError>(())
//! ```

#[cfg(feature = "window")]
mod dice;
mod heuristic;
mod huge_merges;
pub(crate) mod mentor;
mod network;
mod packed;
#[cfg(feature = "window")]
pub(crate) mod pupils;
pub(crate) mod reasons;
mod report;
mod review;
mod search;
#[cfg(test)]
mod shape_tests;
#[cfg(test)]
mod tests;
#[cfg(feature = "training")]
pub(crate) mod training;
mod tuples;

pub(crate) use mentor::{JudgedMove, Mentor, Rating};
pub(crate) use reasons::{Code, Hint, Reason};
pub(crate) use report::{Habit, Moment, Report};
pub use review::{Judgement, Review, Verdict};

use crate::game::{Board, Cell, Direction, Game, Size, Tile, can_move, slide_board};
use search::Search;

/// Until the largest tile is this large, it does not matter where it stands.
const WORTH_A_CORNER: u64 = 16;

/// How much to search. Each is a fixed amount, so results do not depend on the machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// No search: the four moves are rated as they stand.
    Instant,
    /// A few moves ahead.
    #[default]
    Quick,
    /// Further ahead, at about ten times the cost of `Quick`.
    Deep,
}

/// What each of the four moves is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice([Option<f32>; 4]);

impl Advice {
    /// On 3×3 and 4×4, the points that the coach expects to go on to score after this move.
    /// On other boards the values only rank the moves. `None` if the move is blocked.
    pub fn value(&self, direction: Direction) -> Option<f64> {
        self.0[direction.index()].map(f64::from)
    }

    /// The move with the highest value; `None` if the game is over.
    pub fn best(&self) -> Option<Direction> {
        let (direction, value) = self.ranked()[0];
        value.is_some().then_some(direction)
    }

    /// Best first, and blocked moves last.
    pub(crate) fn ranked(&self) -> [(Direction, Option<f64>); 4] {
        let mut ranked = Direction::ALL.map(|direction| (direction, self.value(direction)));
        ranked.sort_by(|(_, a), (_, b)| b.unwrap_or(-1.0).total_cmp(&a.unwrap_or(-1.0)));
        ranked
    }
}

/// Working memory for searches. The networks are unpacked on first use, once for all coaches.
#[derive(Default)]
pub struct Coach {
    three: Option<Search<'static, 3>>,
    four: Option<Search<'static, 4>>,
}

impl Coach {
    /// A coach that has unpacked nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Rates the four moves. The same board and effort always give the same advice.
    pub fn advise(&mut self, board: &Board, effort: Effort) -> Advice {
        let values = match board.size().side() {
            Some(3) => self.three.get_or_insert_with(|| Search::new(network::three())).rate(board, effort),
            Some(4) => self.four.get_or_insert_with(|| Search::new(network::four())).rate(board, effort),
            _ => heuristic::rate(board, effort),
        };
        Advice(with_sure_losses_last(board, with_huge_merges(board, values)))
    }

    /// Judges each of `moves`, played from `start`. Blocked ones are skipped, as in a game.
    pub fn review(&mut self, start: &Game, moves: &[Direction], effort: Effort) -> Review {
        Review::new(self.judge_each(*start, &start.turns_of(moves), effort).collect())
    }
}

/// Whether the values of [`Advice`] are expected points on this size. Otherwise they only rank the moves.
pub(crate) fn counts_points(size: Size) -> bool {
    matches!(size.side(), Some(3 | 4))
}

/// Adds the points of merges that are too large for the network to count.
fn with_huge_merges(board: &Board, values: [Option<f32>; 4]) -> [Option<f32>; 4] {
    /// The network is unsure on such boards, so between moves that keep a run it only breaks ties.
    const TIE_BREAK: f32 = 1e-4;
    let runs = huge_merges::points(board);
    let best = values.into_iter().flatten().fold(0.0, f32::max);
    std::array::from_fn(|index| {
        let value = values[index]?;
        Some(runs[index].map_or(value, |points| points + best + TIE_BREAK * value))
    })
}

/// The rules have the last word: on what is legal, and that a sure loss is the worst move.
fn with_sure_losses_last(board: &Board, values: [Option<f32>; 4]) -> [Option<f32>; 4] {
    let risks = risks(board);
    let is_survivable = |index: &usize| risks[*index].is_some_and(|risk| risk < 1.0);
    let worst_survivable = (0..4).filter(is_survivable).filter_map(|index| values[index]).reduce(f32::min);
    std::array::from_fn(|index| {
        let value = values[index]?;
        let is_sure_loss = risks[index]? == 1.0;
        match worst_survivable {
            Some(worst) if is_sure_loss => Some(value.min(worst / 2.0)),
            _ => Some(value),
        }
    })
}

/// For each legal move, the chance that the tile after it ends the game.
fn risks(board: &Board) -> [Option<f32>; 4] {
    Direction::ALL.map(|direction| {
        let (slid, _) = slide_board(board, direction, |_| {})?;
        if slid.empty_cells().count_ones() > 1 {
            return Some(0.0);
        }
        let cell = slid.size().cells().find(|&cell| slid.get(cell).is_none())?;
        let ends_with = |value: u64| {
            let mut full = slid;
            full.set(cell, Tile::new(value));
            u8::from(!can_move(&full))
        };
        // Nine new tiles in ten are 2s.
        Some(f32::from(9 * ends_with(2) + ends_with(4)) / 10.0)
    })
}

/// Whether so many cells are free that no one move can do grave harm: over half, or over eight.
fn has_room_to_spare(board: &Board) -> bool {
    board.empty_cells().count_ones() as usize > (board.size().cell_count() / 2).min(8)
}

/// Whether a largest tile is in a corner.
fn has_corner(board: &Board) -> bool {
    let largest = board.best_tile();
    board.tiles().any(|(cell, tile)| tile == largest && steps_from_corner(board.size(), cell) == 0)
}

fn steps_from_corner(size: Size, Cell { row, col }: Cell) -> usize {
    row.min(size.rows() - 1 - row) + col.min(size.columns() - 1 - col)
}
