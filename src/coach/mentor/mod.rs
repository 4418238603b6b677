//! The mentor: advice for a person, who will have to make the following moves without it.
//!
//! The engine plays for points and trusts itself to get out of any mess. The mentor plays for
//! order: the largest tile in a corner, and the rest in a chain that falls away from it.

pub(super) mod chance;
mod grading;
pub(super) mod lookahead;
#[cfg(feature = "training")]
pub(super) mod model_player;
pub(super) mod network;
mod order;
mod plain_search;
#[cfg(test)]
mod tests;
mod turning_points;

pub(crate) use grading::Accuracy;
pub(crate) use turning_points::turning_points;

use super::{Judgement, Verdict, huge_merges, with_sure_losses_last};
use crate::game::{Board, Direction, Game, Tile, Turn, slide_board};
use chance::Chances;
use lookahead::Lookahead;
use network::Network;

/// Rates moves. Its own small network is unpacked on first use, and the engine's never.
#[derive(Default)]
pub struct Mentor {
    lookahead: Option<Lookahead<'static>>,
}

/// The mentor's opinion of a position's four moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// `None` if the game is over.
    pub best: Option<Direction>,
    /// The tile that the chances are of; `None` where there are none.
    pub goal: Option<Tile>,
    moves: [Option<RatedMove>; 4],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatedMove {
    /// It only ranks the moves. Finite, and above 0.
    pub value: f64,
    /// The share of the best move's value that this one gives up.
    pub loss: f64,
    pub verdict: Verdict,
    /// This move's accuracy, from 0 to 1, and 1 for the best.
    pub merit: f32,
    /// The model player's chance of making the goal after this move.
    pub chance: Option<f32>,
}

/// The mentor's opinion of a move that was made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct JudgedMove {
    pub judgement: Judgement,
    /// The move with the tile that followed it, so that the game can be gone through again.
    pub turn: Turn,
    pub goal: Option<Tile>,
    /// The chance of the goal after the best move.
    pub chance: Option<f32>,
    /// The same, after the move that was made.
    pub chance_played: Option<f32>,
    pub merit: f32,
    /// How much there was to get wrong, from 0 for a forced move to 1.
    pub stakes: f32,
}

impl Mentor {
    pub fn new() -> Self {
        Self::default()
    }

    /// The same board always gets the same rating.
    pub fn rate(&mut self, board: &Board) -> Rating {
        let familiar = lookahead::familiar(board);
        let values = match familiar {
            Some(packed) => self.lookahead().rate(packed),
            None => plain_search::rate(board),
        };
        let values =
            grading::forgiven(board, with_sure_losses_last(board, with_huge_merge_first(board, values)));
        let best_value = values.into_iter().flatten().fold(0.0, f32::max);
        let best = Direction::ALL.into_iter().find(|direction| values[direction.index()] == Some(best_value));
        let goal = familiar.and_then(|_| chance::goal(board.best_tile()));
        let chances = goal.map_or([None; 4], |goal| chances(board, goal, values));
        let moves = Direction::ALL.map(|direction| {
            let value = values[direction.index()]?;
            let loss = 1.0 - f64::from(value) / f64::from(best_value);
            let (verdict, merit) = (grading::verdict(loss), grading::merit(loss));
            Some(RatedMove { value: value.into(), loss, verdict, merit, chance: chances[direction.index()] })
        });
        Rating { best, goal, moves }
    }

    /// The move that looks best as it stands, with no search, and its value. It is some fifty times
    /// faster than [`Self::rate`]. `None` if the game is over, or the network does not know such boards.
    pub fn glance(&mut self, board: &Board) -> Option<(Direction, f64)> {
        let packed = lookahead::familiar(board)?;
        let lookahead = self.lookahead();
        let moves = Direction::ALL.into_iter().zip(lookahead.table.moves(packed));
        let rated =
            moves.filter_map(|(direction, slid)| Some((direction, lookahead.network.value(slid?.board))));
        rated.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(direction, value)| (direction, value.into()))
    }

    /// Judges a move before its new tile falls, so luck plays no part. `None` if it is blocked.
    pub fn judge(&mut self, before: &Game, played: Direction) -> Option<JudgedMove> {
        let rating = self.rate(before.board());
        let RatedMove { loss, verdict, merit, chance: chance_played, .. } = rating.of(played)?;
        let best = if loss == 0.0 { played } else { rating.best? };
        let outlook = rating.of(best)?.value;
        Some(JudgedMove {
            judgement: Judgement { number: before.moves() + 1, played, best, outlook, loss, verdict },
            turn: before.turn_toward(played)?,
            goal: rating.goal,
            chance: rating.chance(),
            chance_played,
            merit,
            stakes: grading::stakes(rating.moves.iter().flatten().map(|rated| rated.merit)),
        })
    }

    /// Judges the moves of a game as they are asked for.
    pub fn judge_each(&mut self, mut game: Game, turns: &[Turn]) -> impl Iterator<Item = JudgedMove> {
        turns.iter().filter_map(move |&turn| {
            let judged = self.judge(&game, turn.direction)?;
            game.replay(turn);
            Some(JudgedMove { turn, ..judged })
        })
    }

    fn lookahead(&mut self) -> &Lookahead<'static> {
        self.lookahead.get_or_insert_with(|| Lookahead::new(Network::shipped()))
    }
}

impl Rating {
    /// `None` if the move is blocked.
    pub fn of(&self, direction: Direction) -> Option<RatedMove> {
        self.moves[direction.index()]
    }

    /// The chance of the goal after the best move.
    pub fn chance(&self) -> Option<f32> {
        self.of(self.best?)?.chance
    }
}

/// Lifts the move that best merges tiles too large for the network just above the others.
fn with_huge_merge_first(board: &Board, mut values: [Option<f32>; 4]) -> [Option<f32>; 4] {
    const LEAD: f32 = 1.01;
    let runs = huge_merges::points(board);
    let candidates = (0..4).filter_map(|index| Some((index, runs[index]?, values[index]?)));
    if let Some((index, ..)) = candidates.max_by(|a, b| a.1.total_cmp(&b.1).then(a.2.total_cmp(&b.2))) {
        values[index] = Some(LEAD * values.into_iter().flatten().fold(0.0, f32::max));
    }
    values
}

/// The chance of `goal` after each move.
fn chances(board: &Board, goal: Tile, values: [Option<f32>; 4]) -> [Option<f32>; 4] {
    let sum = board.tiles().map(|(_, tile)| tile.value()).sum();
    let makes_goal = |direction: &Direction| {
        slide_board(board, *direction, |_| {}).is_some_and(|(slid, _)| slid.best_tile() >= goal)
    };
    // A move that is rated above one that makes the goal has the goal in hand too.
    let certain_from = Direction::ALL
        .into_iter()
        .filter(makes_goal)
        .filter_map(|direction| values[direction.index()])
        .reduce(f32::min);
    values.map(|value| {
        let value = value?;
        if certain_from.is_some_and(|least| value >= least) {
            Some(1.0)
        } else {
            Chances::shipped().of(goal, sum, value)
        }
    })
}
