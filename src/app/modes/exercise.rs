//! What lessons and puzzles share: a board of their own on which a wrong move is played out and taken back.

use crate::app::Context;
use crate::game::{Direction, Game, Outcome, Spawn, Turn};
use crate::history::History;
use crate::motion::TileMotion;
use crate::sound::Sound;

pub struct Exercise {
    /// It has no moves: only the position on show.
    shown: History,
    /// While a wrong move is on show: the game before it, and what it did.
    mistake: Option<(Game, Outcome)>,
}

impl Exercise {
    pub fn new(game: Game) -> Self {
        Self { shown: History::new(game), mistake: None }
    }

    /// For `Mode::history`.
    pub fn history(&self) -> &History {
        &self.shown
    }

    pub fn shows_a_mistake(&self) -> bool {
        self.mistake.is_some()
    }

    /// Puts another position on the board.
    pub fn deal(&mut self, game: Game, context: &mut Context) {
        *self = Self::new(game);
        context.animate(TileMotion::Dealt);
    }

    /// Makes a move for good. Its new tile is `spawn` if that cell is free, and otherwise the seed's.
    /// A blocked move only nudges the tiles, and gives `false`.
    pub fn play(&mut self, direction: Direction, spawn: Option<Spawn>, context: &mut Context) -> bool {
        let Some(outcome) = self.make_move(direction, spawn, context) else { return false };
        context.show_move(outcome, self.shown.game(), None);
        true
    }

    /// The same for a wrong move, which stays on show until [`Self::take_back`]. Whatever it
    /// merges, it gets no points, sparks or fanfare.
    pub fn play_out(&mut self, direction: Direction, spawn: Option<Spawn>, context: &mut Context) -> bool {
        let before = *self.shown.game();
        let Some(outcome) = self.make_move(direction, spawn, context) else { return false };
        context.animate(TileMotion::Moved(outcome.clone()));
        context.play(vec![Sound::Slide]);
        self.mistake = Some((before, outcome));
        true
    }

    /// Returns whether there was a wrong move to take back.
    pub fn take_back(&mut self, context: &mut Context) -> bool {
        let Some((before, outcome)) = self.mistake.take() else { return false };
        self.shown = History::new(before);
        context.animate(TileMotion::Unmoved(outcome));
        context.play(vec![Sound::Slide]);
        true
    }

    fn make_move(
        &mut self,
        direction: Direction,
        spawn: Option<Spawn>,
        context: &mut Context,
    ) -> Option<Outcome> {
        let mut game = *self.shown.game();
        let with_given_tile = spawn.and_then(|spawn| game.take(Turn::new(direction, spawn)));
        let Some(outcome) = with_given_tile.or_else(|| game.play(direction)) else {
            context.show_blocked(direction);
            return None;
        };
        self.shown =
            History::new(Game::from_position(*game.board(), game.score(), game.seed().wrapping_add(1)));
        Some(outcome)
    }
}
