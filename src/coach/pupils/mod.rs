//! Scripted players of 4×4, on whom the mentor is measured. examples/pupils.rs prints the results.

mod tastes;
#[cfg(all(test, feature = "training"))]
mod tests;
#[cfg(feature = "training")]
pub mod trials;

use std::sync::LazyLock;

use super::Mentor;
use super::dice::Dice;
use super::packed::{MoveTable, Packed};
use crate::game::Direction::{Down, Left, Right, Up};
use crate::game::{Board, Direction, Game, Size};

static MOVES: LazyLock<MoveTable<4>> = LazyLock::new(MoveTable::new);

/// How much a pupil likes a board.
type Taste = fn(Packed<4>) -> f32;

/// A scripted player.
#[derive(Clone, Copy)]
pub struct Pupil {
    /// One word.
    pub name: &'static str,
    /// Whether it had no part in choosing the mentor's settings.
    pub is_held_out: bool,
    style: Style,
    /// The share of its moves that are a random key, in percent.
    slips: u32,
}

#[derive(Clone, Copy)]
enum Style {
    /// Presses one of the first two keys, and the others only when it must.
    Mashes([Direction; 4]),
    Thinks {
        taste: Taste,
        home: Home,
        foresight: Foresight,
    },
}

/// The index among [`Packed::symmetries`] of the view that has the home corner first.
#[derive(Clone, Copy)]
enum Home {
    TopLeft = 0,
    TopRight = 1,
    BottomLeft = 2,
    /// It builds up the right-hand column.
    BottomRight = 7,
}

#[derive(Clone, Copy)]
enum Foresight {
    None,
    /// Looks past the new tile on this share of its moves, in percent.
    Sometimes(u32),
    /// Always looks past one new tile, and past two when the board is tight.
    Deep,
}

/// Every pupil, roughly from the weakest up.
pub const PUPILS: [Pupil; 8] = {
    use Foresight::{Deep, Sometimes};
    use Home::*;
    const fn thinks(taste: Taste, home: Home, foresight: Foresight) -> Style {
        Style::Thinks { taste, home, foresight }
    }
    const fn pupil(name: &'static str, style: Style, slips: u32) -> Pupil {
        Pupil { name, is_held_out: false, style, slips }
    }
    const fn held_out(name: &'static str, style: Style, slips: u32) -> Pupil {
        Pupil { name, is_held_out: true, style, slips }
    }
    [
        pupil("random", Style::Mashes(Direction::ALL), 100),
        held_out("masher", Style::Mashes([Right, Up, Left, Down]), 0),
        held_out("greedy", thinks(tastes::room, TopLeft, Foresight::None), 0),
        held_out("heaper", thinks(tastes::heap, TopRight, Sometimes(80)), 1),
        pupil("hasty", thinks(tastes::snake, BottomLeft, Sometimes(60)), 2),
        pupil("tidy", thinks(tastes::ordered_lines, TopLeft, Sometimes(85)), 1),
        pupil("careful", thinks(tastes::snake, BottomLeft, Sometimes(100)), 0),
        held_out("expert", thinks(tastes::all_round, BottomRight, Deep), 0),
    ]
};

/// A game that a pupil played to its end.
pub struct PupilGame {
    /// Before the first move.
    pub start: Game,
    /// None is blocked.
    pub moves: Vec<Direction>,
    /// After the last move.
    pub end: Game,
}

impl Pupil {
    /// Plays the game of this seed, and takes the mentor's hint on `hint_percent` of its moves.
    pub fn play(&self, seed: u64, hint_percent: u32) -> PupilGame {
        let mut mentor = Mentor::new();
        let mut dice = Dice::new(!seed);
        PupilGame::played(seed, |board| {
            if dice.below(100) < hint_percent {
                mentor.rate(board).best
            } else {
                self.choose(board, &mut dice)
            }
        })
    }

    /// Plays on from `game`, alone, until it has made `goal` or lost.
    #[cfg(test)]
    pub(crate) fn play_until(&self, mut game: Game, goal: crate::game::Tile) -> Game {
        let mut dice = Dice::new(game.seed());
        while game.board().best_tile() < goal
            && let Some(direction) = self.choose(game.board(), &mut dice)
        {
            game.advance(direction);
        }
        game
    }

    fn choose(&self, board: &Board, dice: &mut Dice) -> Option<Direction> {
        let moves = MOVES.moves(Packed::of(board));
        let legal = |direction: &Direction| moves[direction.index()].is_some();
        if dice.below(100) < self.slips {
            return dice.pick(Direction::ALL.into_iter().filter(legal));
        }
        match self.style {
            Style::Mashes(keys) => {
                dice.pick(keys[..2].iter().copied().filter(legal)).or(keys.into_iter().find(legal))
            }
            Style::Thinks { taste, home, foresight } => {
                let depth = match foresight {
                    Foresight::None => 0,
                    Foresight::Sometimes(percent) => u8::from(dice.below(100) < percent),
                    Foresight::Deep => 1 + u8::from(board.empty_cells().count_ones() <= 3),
                };
                let turned = |board: Packed<4>| board.symmetries()[home as usize];
                let likings = moves.map(|slid| Some(looking_ahead(turned(slid?.board), depth, taste)));
                let most = likings.into_iter().flatten().reduce(f32::max)?;
                dice.pick(
                    Direction::ALL.into_iter().filter(|direction| likings[direction.index()] == Some(most)),
                )
            }
        }
    }
}

impl PupilGame {
    fn played(seed: u64, mut choose: impl FnMut(&Board) -> Option<Direction>) -> Self {
        let start = Game::new(Size::default(), seed);
        let mut end = start;
        let mut moves = Vec::new();
        while let Some(direction) = choose(end.board()) {
            end.advance(direction);
            moves.push(direction);
        }
        Self { start, moves, end }
    }

    /// Each move, with the game as it stood before it.
    #[cfg(any(test, feature = "training"))]
    pub(crate) fn turns(&self) -> impl Iterator<Item = (Game, Direction)> {
        self.moves.iter().scan(self.start, |game, &played| {
            let before = *game;
            game.advance(played);
            Some((before, played))
        })
    }
}

/// The mean liking for the best board that can follow each new tile.
fn looking_ahead(slid: Packed<4>, depth: u8, taste: Taste) -> f32 {
    /// The end of the game is worse than any board.
    const LOST: f32 = -10_000.0;
    if depth == 0 {
        return taste(slid);
    }
    let best_reply = |board| {
        let replies = MOVES.moves(board).into_iter().flatten();
        replies.map(|reply| looking_ahead(reply.board, depth - 1, taste)).fold(LOST, f32::max)
    };
    slid.with_each_new_tile().map(|(board, chance)| chance * best_reply(board)).sum()
}
