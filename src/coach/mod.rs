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

mod accuracy;
mod danger;
mod dice;
mod engine;
#[cfg(test)]
mod late_tests;
mod mentor;
mod packed;
#[cfg(feature = "window")]
pub(crate) mod par;
pub(crate) mod pupils;
mod rating;
pub(crate) mod reasons;
mod review;
#[cfg(test)]
mod shape_tests;
#[cfg(test)]
mod tests;
#[cfg(feature = "training")]
pub(crate) mod training;
#[cfg(feature = "training")]
pub mod trials;
pub(crate) mod weights;

use engine::counts_points;
#[cfg(feature = "window")]
pub(crate) use engine::tells_points;
pub(crate) use mentor::{chance::of_next_goal, glance};
pub(crate) use rating::Rating;
pub use rating::{Judgement, Verdict};
pub(crate) use reasons::{Code, Hint, Reason};
pub use review::Review;
pub(crate) use review::{Habit, KeyMoment};

use crate::game::{Board, Cell, Direction, Game, Size, Turn};
use engine::Engine;

/// The moves of a better line.
pub(crate) const LINE_LENGTH: usize = 4;
/// Until the largest tile is this large, it does not matter where it stands.
const WORTH_A_CORNER: u64 = 16;
/// From this tile on, the engine makes sure of a mistake on 4×4 by a deeper search.
const DEEP_CHECK_FROM: u64 = 2048;

/// How much to search. Each is a fixed amount, so results do not depend on the machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// No search: the four moves are rated as they stand.
    Instant,
    /// A few moves ahead, and further on the tightest boards past 16384.
    #[default]
    Quick,
    /// Further ahead, at about ten times the cost of `Quick`.
    Deep,
}

/// Whose opinion is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Adviser {
    /// For a person, who will have to make the following moves without it.
    Mentor,
    /// For the most points, if it makes every later move itself.
    Engine(Effort),
}

/// What each of the four moves is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct Advice([Option<f32>; 4]);

impl Advice {
    /// On boards from 2×3 to 4×4, an estimate of the points that the coach goes on to score after this move.
    /// On other boards, and from 16384 on, the values only compare one position's moves.
    /// `None` if the move is blocked.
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
    engine: Engine,
}

impl Coach {
    /// A coach that has unpacked nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Rates the four moves. The same board and effort always give the same advice.
    pub fn advise(&mut self, board: &Board, effort: Effort) -> Advice {
        Advice(self.engine.values(board, effort))
    }

    /// Judges each of `moves`, played from `start`. Blocked ones are skipped, as in a game.
    pub fn review(&mut self, start: &Game, moves: &[Direction], effort: Effort) -> Review {
        self.review_turns(Adviser::Engine(effort), start, &start.turns_of(moves))
    }

    pub(crate) fn review_turns(&mut self, adviser: Adviser, start: &Game, turns: &[Turn]) -> Review {
        let moves = self.judge_each(adviser, *start, turns).collect();
        Review::new(adviser, start, turns, moves)
    }

    pub(crate) fn rate(&mut self, adviser: Adviser, board: &Board) -> Rating {
        self.rate_some(adviser, board, &Direction::ALL)
    }

    /// Every verdict comes from here, so hints, warnings, reviews and puzzles cannot disagree. Making sure
    /// of a mistake is slow, so only the verdicts on the moves that are `asked` about are final.
    fn rate_some(&mut self, adviser: Adviser, board: &Board, asked: &[Direction]) -> Rating {
        match adviser {
            Adviser::Mentor => mentor::rate(board, asked, &mut self.engine),
            Adviser::Engine(effort) if board.size() == Size::default() => {
                let mentor = mentor::rate(board, &[], &mut self.engine);
                let rated =
                    |values| Rating::new(adviser, board, values, mentor.safeties()).tempered_by(&mentor);
                let values = self.engine.values(board, effort);
                let rating = rated(values);
                // Among large tiles a quick search can miss a long run of merges that saves the game.
                if effort == Effort::Quick
                    && board.best_tile().value() >= DEEP_CHECK_FROM
                    && rating.has_mistake_among(asked)
                {
                    return rated(self.engine.with_benefit_of_depth(board, values, asked));
                }
                rating
            }
            Adviser::Engine(effort) => {
                let values = self.engine.values(board, effort);
                let rating = Rating::new(adviser, board, values, mentor::safeties(board, values));
                if counts_points(board.size()) && rating.has_mistake_among(asked) {
                    return rating.checked_by(&mentor::rate(board, asked, &mut self.engine));
                }
                rating
            }
        }
    }

    /// `None` if the game is over.
    pub(crate) fn best_move(&mut self, adviser: Adviser, board: &Board) -> Option<Direction> {
        match adviser {
            Adviser::Mentor => self.rate_some(adviser, board, &[]).best,
            Adviser::Engine(effort) => self.advise(board, effort).best(),
        }
    }

    /// Judges a move before its new tile falls, so luck plays no part. `None` if it is blocked.
    pub(crate) fn judge(&mut self, adviser: Adviser, before: &Game, played: Direction) -> Option<Judgement> {
        let judgement = self.rate_some(adviser, before.board(), &[played]).judge(played)?;
        Some(Judgement { number: before.moves() + 1, ..judgement })
    }

    /// One judgement at a time, so that the caller can show progress or give up.
    pub(crate) fn judge_each(
        &mut self,
        adviser: Adviser,
        mut game: Game,
        turns: &[Turn],
    ) -> impl Iterator<Item = Judgement> {
        turns.iter().map_while(move |&turn| {
            let judgement = self.judge(adviser, &game, turn.direction)?;
            game.replay(turn);
            Some(judgement)
        })
    }

    /// The adviser's next few moves in `game`, with the tiles of its [`rehearsal`].
    pub(crate) fn line(&mut self, adviser: Adviser, game: &Game) -> Vec<Direction> {
        let mut game = rehearsal(game);
        let next = || self.best_move(adviser, game.board()).filter(|&best| game.advance(best));
        std::iter::from_fn(next).take(LINE_LENGTH).collect()
    }
}

/// The position of `game` with other dice, so that playing on shows none of its coming tiles. They are
/// those of any typed position, unless the game's own are.
pub(crate) fn rehearsal(game: &Game) -> Game {
    Game::from_position(*game.board(), game.score(), u64::from(game.seed() == 0))
}

/// Whether it would be a loss for the largest tile to have no corner: from 128 up on 4×4.
fn has_large_tile(board: &Board) -> bool {
    board.best_tile().value() >= (board.size().goal().value() / 16).max(WORTH_A_CORNER)
}

/// Whether a largest tile is in a corner.
fn has_corner(board: &Board) -> bool {
    let largest = board.best_tile();
    board.tiles().any(|(cell, tile)| tile == largest && steps_from_corner(board.size(), cell) == 0)
}

fn steps_from_corner(size: Size, Cell { row, col }: Cell) -> usize {
    row.min(size.rows() - 1 - row) + col.min(size.columns() - 1 - col)
}
