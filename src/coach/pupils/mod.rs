//! Scripted players of 4×4, who teach the mentor and measure it. examples/pupils.rs prints the results.

mod tastes;

use super::dice::Dice;
use super::packed::Packed;
use super::{Adviser, Coach};
use crate::game::Direction::{Down, Left, Right, Up};
use crate::game::{Board, Direction, Game, Size};

/// How much a pupil likes a board.
type Taste = fn(Packed<4>) -> f32;

/// A scripted player.
#[derive(Clone, Copy)]
pub struct Pupil {
    /// One word.
    pub name: &'static str,
    /// What it has to do with the mentor.
    pub part: Part,
    style: Style,
    /// The share of its moves that are a random key, in percent.
    slips: u32,
}

/// What a pupil has to do with the mentor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// It only takes hints and has its games reviewed.
    Learner,
    /// The mentor has learned how long it survives, and watches it play on before it names a mistake.
    Teacher,
    /// It plays on from the mentor's corrections, to see whether they help. It had no part in the training.
    Judge,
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

/// Its games set the daily game's par, so it must play the same in every release.
pub(super) const HASTY: Pupil = Pupil {
    name: "hasty",
    part: Part::Learner,
    style: Style::Thinks {
        taste: tastes::snake,
        home: Home::BottomLeft,
        foresight: Foresight::Sometimes(60),
    },
    slips: 2,
};

/// Every pupil, roughly from the weakest up.
pub const PUPILS: [Pupil; 12] = {
    use Foresight::{Deep, Sometimes};
    use Home::*;
    use Part::*;
    const fn thinks(taste: Taste, home: Home, foresight: Foresight) -> Style {
        Style::Thinks { taste, home, foresight }
    }
    const fn pupil(name: &'static str, part: Part, style: Style, slips: u32) -> Pupil {
        Pupil { name, part, style, slips }
    }
    [
        pupil("random", Learner, Style::Mashes(Direction::ALL), 100),
        pupil("masher", Learner, Style::Mashes([Right, Up, Left, Down]), 0),
        pupil("greedy", Learner, thinks(tastes::room, TopLeft, Foresight::None), 0),
        HASTY,
        pupil("heaper", Teacher, thinks(tastes::heap, TopRight, Sometimes(80)), 1),
        pupil("copier", Teacher, thinks(tastes::mentors, TopLeft, Foresight::None), 4),
        pupil("stacker", Judge, thinks(tastes::stacked_rows, TopLeft, Sometimes(90)), 1),
        pupil("pairer", Judge, thinks(tastes::pairs, TopLeft, Sometimes(80)), 1),
        pupil("smoother", Judge, thinks(tastes::all_round, BottomLeft, Sometimes(85)), 1),
        pupil("tidy", Teacher, thinks(tastes::ordered_lines, TopLeft, Sometimes(85)), 1),
        pupil("careful", Teacher, thinks(tastes::snake, BottomLeft, Sometimes(100)), 0),
        pupil("expert", Learner, thinks(tastes::all_round, BottomRight, Deep), 0),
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
        let mut coach = Coach::new();
        let mut dice = Dice::new(!seed);
        PupilGame::played(Game::new(Size::default(), seed), |board| {
            if dice.below(100) < hint_percent {
                coach.best_move(Adviser::Mentor, board)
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

    /// The pupils who have this part.
    pub fn with_part(part: Part) -> impl Iterator<Item = Self> {
        PUPILS.into_iter().filter(move |pupil| pupil.part == part)
    }

    /// The board after its move in somebody else's game, where it adopts the corner that suits it best.
    pub(super) fn move_on(&self, board: Packed<4>, dice: &mut Dice) -> Option<Packed<4>> {
        let view = match self.style {
            Style::Mashes(_) => 0,
            Style::Thinks { taste, .. } => {
                let likings = board.symmetries().map(taste);
                (0..likings.len()).max_by(|&a, &b| likings[a].total_cmp(&likings[b]))?
            }
        };
        let direction = self.choose_in_view(board, view, dice)?;
        Some(board.moves()[direction.index()]?.board)
    }

    pub(super) fn choose(&self, board: &Board, dice: &mut Dice) -> Option<Direction> {
        let view = match self.style {
            Style::Mashes(_) => 0,
            Style::Thinks { home, .. } => home as usize,
        };
        self.choose_in_view(Packed::of(board), view, dice)
    }

    /// `view` is the index among [`Packed::symmetries`] of the way that the pupil looks at the board.
    fn choose_in_view(&self, board: Packed<4>, view: usize, dice: &mut Dice) -> Option<Direction> {
        let moves = board.moves();
        let legal = |direction: &Direction| moves[direction.index()].is_some();
        if dice.below(100) < self.slips {
            return dice.pick(Direction::ALL.into_iter().filter(legal));
        }
        match self.style {
            Style::Mashes(keys) => {
                dice.pick(keys[..2].iter().copied().filter(legal)).or(keys.into_iter().find(legal))
            }
            Style::Thinks { taste, foresight, .. } => {
                let depth = match foresight {
                    Foresight::None => 0,
                    Foresight::Sometimes(percent) => u8::from(dice.below(100) < percent),
                    Foresight::Deep => 1 + u8::from(board.empty_cells().count_ones() <= 3),
                };
                let turned = |board: Packed<4>| board.symmetries()[view];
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
    pub(super) fn played(start: Game, mut choose: impl FnMut(&Board) -> Option<Direction>) -> Self {
        let mut end = start;
        let mut moves = Vec::new();
        while let Some(direction) = choose(end.board()) {
            end.advance(direction);
            moves.push(direction);
        }
        Self { start, moves, end }
    }

    /// Each move, with the board before it.
    #[cfg(feature = "training")]
    pub fn boards_and_moves(&self) -> Vec<(Board, Direction)> {
        self.turns().map(|(before, played)| (*before.board(), played)).collect()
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
    let best_reply = |board: Packed<4>| {
        let replies = board.moves().into_iter().flatten();
        replies.map(|reply| looking_ahead(reply.board, depth - 1, taste)).fold(LOST, f32::max)
    };
    slid.with_each_new_tile().map(|(board, chance)| chance * best_reply(board)).sum()
}
