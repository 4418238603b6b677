//! A start and its moves: undo, redo, and jumping to any move, each at a small fixed cost.

use std::collections::VecDeque;

use crate::game::{Direction, Game, Outcome};

/// The most moves that are ever replayed to reach a position.
const CHECKPOINT_INTERVAL: usize = 128;

#[derive(Clone, Debug)]
pub struct History {
    /// Every move, those that were undone included.
    moves: Vec<Direction>,
    /// The game at the start and after each interval.
    checkpoints: Vec<Game>,
    /// The games just before the current one, so that a run of undos replays nothing.
    recent: VecDeque<Game>,
    game: Game,
}

impl History {
    pub fn new(start: Game) -> Self {
        Self { moves: Vec::new(), checkpoints: vec![start], recent: VecDeque::new(), game: start }
    }

    pub fn start(&self) -> &Game {
        &self.checkpoints[0]
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The moves that led to the current game, then those that redo would make.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    pub fn next_move(&self) -> Option<Direction> {
        self.moves.get(self.game.moves()).copied()
    }

    /// The game one move ago.
    pub fn previous(&self) -> Option<Game> {
        let target = self.game.moves().checked_sub(1)?;
        if let Some(&game) = self.recent.back() {
            return Some(game);
        }
        let mut game = self.checkpoints[target / CHECKPOINT_INTERVAL];
        for &direction in &self.moves[game.moves()..target] {
            game.advance(direction);
        }
        Some(game)
    }

    /// What the move that led to the current game did.
    pub fn last_outcome(&self) -> Option<Outcome> {
        let mut before = self.previous()?;
        before.play(self.moves[before.moves()])
    }

    /// What redo would do.
    pub fn next_outcome(&self) -> Option<Outcome> {
        let mut game = self.game;
        game.play(self.next_move()?)
    }

    /// Makes a move and forgets the undone ones. A blocked move changes nothing.
    pub fn play(&mut self, direction: Direction) -> bool {
        let made = self.game.moves();
        if !self.step(direction) {
            return false;
        }
        self.forget_after(made);
        self.moves.push(direction);
        if self.moves.len().is_multiple_of(CHECKPOINT_INTERVAL) {
            self.checkpoints.push(self.game);
        }
        true
    }

    pub fn undo(&mut self) -> bool {
        let Some(target) = self.game.moves().checked_sub(1) else { return false };
        match self.recent.pop_back() {
            Some(game) => self.game = game,
            None => self.seek(target),
        }
        true
    }

    pub fn redo(&mut self) -> bool {
        let Some(direction) = self.next_move() else { return false };
        self.step(direction)
    }

    /// Goes to the position after `target` moves, or to the last one.
    pub fn seek(&mut self, target: usize) {
        let target = target.min(self.moves.len());
        self.recent.clear();
        self.game = self.checkpoints[target / CHECKPOINT_INTERVAL];
        for _ in self.game.moves()..target {
            self.redo();
        }
    }

    /// The same game with nothing to redo.
    pub fn without_undone(&self) -> Self {
        let mut history = self.clone();
        history.forget_after(self.game.moves());
        history
    }

    fn forget_after(&mut self, moves: usize) {
        self.moves.truncate(moves);
        self.checkpoints.truncate(moves / CHECKPOINT_INTERVAL + 1);
    }

    fn step(&mut self, direction: Direction) -> bool {
        let before = self.game;
        if !self.game.advance(direction) {
            return false;
        }
        if self.recent.len() == CHECKPOINT_INTERVAL {
            self.recent.pop_front();
        }
        self.recent.push_back(before);
        true
    }
}

impl PartialEq for History {
    fn eq(&self, other: &Self) -> bool {
        self.start() == other.start() && self.moves == other.moves && self.game == other.game
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::game::Size;

    #[test]
    fn agrees_with_a_list_of_every_position() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut history = History::new(Game::new(Size::ALL[5], 5));
        let (mut games, mut at) = (vec![*history.game()], 0_usize);
        for _ in 0..20_000 {
            match random.random_range(0..400) {
                0 => {
                    at = random.random_range(games.len() / 2..games.len());
                    history.seek(at);
                }
                1..60 => at -= usize::from(history.undo()),
                60..120 => at += usize::from(history.redo()),
                choice => {
                    let mut next = games[at];
                    let moved = next.advance(Direction::ALL[choice % 4]);
                    assert_eq!(history.play(Direction::ALL[choice % 4]), moved);
                    if moved {
                        at += 1;
                        games.splice(at.., [next]);
                    }
                }
            }
            assert_eq!((history.game(), history.moves().len()), (&games[at], games.len() - 1));
        }
        assert!(at > 2 * CHECKPOINT_INTERVAL);
        while history.undo() {
            at -= 1;
            assert_eq!(history.game(), &games[at]);
        }
        assert_eq!(at, 0);
    }

    #[test]
    fn a_blocked_move_leaves_the_last_real_one_to_undo() {
        let start = Game::from_position("0 2 0/0 0 0/0 0 0".parse().unwrap(), 0, 0);
        let mut history = History::new(start);
        while history.play(Direction::Left) {}
        let made = history.game().moves();
        assert!(history.undo());
        assert_eq!(history.game().moves(), made - 1);
    }

    #[test]
    fn a_move_made_again_gets_the_same_tile() {
        let mut history = History::new(Game::new(Size::default(), 9));
        let direction = Direction::ALL.into_iter().find(|&direction| history.play(direction)).unwrap();
        let first = *history.game();
        history.undo();
        history.play(direction);
        assert_eq!(history.game(), &first);
    }
}
