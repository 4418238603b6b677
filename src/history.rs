//! A start and its turns: undo, redo, and jumping to any move, each at a small fixed cost.

use std::collections::VecDeque;

use crate::game::{Direction, Game, Outcome, Tile, Turn};

/// The most turns that are ever replayed to reach a position.
const CHECKPOINT_INTERVAL: usize = 128;

#[derive(Clone, Debug)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct History {
    /// Every turn, those that were undone included.
    turns: Vec<Turn>,
    /// The game at the start and after each interval.
    checkpoints: Vec<Game>,
    /// The games just before the current one, so that a run of undos replays nothing.
    recent: VecDeque<Game>,
    /// Each new largest tile, and the number of the move that made it.
    milestones: Vec<(Tile, usize)>,
    game: Game,
}

impl History {
    pub fn new(start: Game) -> Self {
        let (turns, recent, milestones) = Default::default();
        Self { turns, checkpoints: vec![start], recent, milestones, game: start }
    }

    pub fn start(&self) -> &Game {
        &self.checkpoints[0]
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The turns that led to the current game, then those that redo would take.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Only those that led to the current game.
    pub fn turns_taken(&self) -> &[Turn] {
        &self.turns[..self.game.moves()]
    }

    /// Each new largest tile on the way to the current game, and the number of the move that made it.
    pub fn milestones(&self) -> &[(Tile, usize)] {
        &self.milestones[..self.milestones.partition_point(|&(_, number)| number <= self.game.moves())]
    }

    pub fn next_turn(&self) -> Option<Turn> {
        self.turns.get(self.game.moves()).copied()
    }

    /// The game one move ago.
    pub fn previous(&self) -> Option<Game> {
        let target = self.game.moves().checked_sub(1)?;
        if let Some(&game) = self.recent.back() {
            return Some(game);
        }
        let mut game = self.checkpoints[target / CHECKPOINT_INTERVAL];
        for &turn in &self.turns[game.moves()..target] {
            game.replay(turn);
        }
        Some(game)
    }

    /// What the move that led to the current game did.
    pub fn last_outcome(&self) -> Option<Outcome> {
        self.previous()?.take(*self.turns_taken().last()?)
    }

    /// What redo would do.
    pub fn next_outcome(&self) -> Option<Outcome> {
        let mut game = self.game;
        game.take(self.next_turn()?)
    }

    /// Makes a move and forgets the undone ones. A blocked move changes nothing. A move that was just
    /// undone gets its tile again, and any other gets the seed's.
    pub fn play(&mut self, direction: Direction) -> bool {
        if let Some(undone) = self.next_turn().filter(|turn| turn.direction == direction) {
            return self.take(undone);
        }
        let mut after = self.game;
        let Some(turn) = after.advance_by_seed(direction) else { return false };
        self.add(turn, after);
        true
    }

    /// The same for a move whose tile is given.
    pub fn take(&mut self, turn: Turn) -> bool {
        let mut after = self.game;
        let is_legal = after.replay(turn);
        if is_legal {
            self.add(turn, after);
        }
        is_legal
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
        let Some(turn) = self.next_turn() else { return false };
        let mut after = self.game;
        after.replay(turn);
        self.step_to(after);
        true
    }

    /// Goes to the position after `target` moves, or to the last one.
    pub fn seek(&mut self, target: usize) {
        let target = target.min(self.turns.len());
        self.recent.clear();
        self.game = self.checkpoints[target / CHECKPOINT_INTERVAL];
        for _ in self.game.moves()..target {
            self.redo();
        }
    }

    /// The turns up to the last one whose tile is not the seed's.
    pub fn given_turns(&self) -> &[Turn] {
        let (mut game, mut count) = (*self.start(), 0);
        for &turn in &self.turns {
            let is_dealt = game.turn_toward(turn.direction) == Some(turn);
            game.replay(turn);
            if !is_dealt {
                count = game.moves();
            }
        }
        &self.turns[..count]
    }

    /// The same game with nothing to redo.
    pub fn without_undone(&self) -> Self {
        let mut history = self.clone();
        history.forget_undone();
        history
    }

    /// The same game so far, with another seed for the tiles to come.
    pub fn with_seed(&self, seed: u64) -> Self {
        let mut history = self.without_undone();
        for game in history.checkpoints.iter_mut().chain(&mut history.recent).chain([&mut history.game]) {
            *game = game.with_seed(seed);
        }
        history
    }

    fn add(&mut self, turn: Turn, after: Game) {
        self.forget_undone();
        let largest = after.board().best_tile();
        if largest > self.game.board().best_tile() {
            self.milestones.push((largest, after.moves()));
        }
        self.step_to(after);
        self.turns.push(turn);
        if self.turns.len().is_multiple_of(CHECKPOINT_INTERVAL) {
            self.checkpoints.push(after);
        }
    }

    fn forget_undone(&mut self) {
        self.turns.truncate(self.game.moves());
        self.milestones.truncate(self.milestones().len());
        self.checkpoints.truncate(self.game.moves() / CHECKPOINT_INTERVAL + 1);
    }

    fn step_to(&mut self, after: Game) {
        if self.recent.len() == CHECKPOINT_INTERVAL {
            self.recent.pop_front();
        }
        self.recent.push_back(self.game);
        self.game = after;
    }
}

impl PartialEq for History {
    fn eq(&self, other: &Self) -> bool {
        self.start() == other.start() && self.turns == other.turns && self.game == other.game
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
        let mut history = History::new(Game::new(Size::SQUARES[5], 5));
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
            assert_eq!((history.game(), history.turns().len()), (&games[at], games.len() - 1));
        }
        assert!(at > 2 * CHECKPOINT_INTERVAL);
        let largest = |number: usize| games[number].board().best_tile();
        let made = (1..=at).filter(|&number| largest(number) > largest(number - 1));
        assert_eq!(history.milestones(), made.map(|number| (largest(number), number)).collect::<Vec<_>>());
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

    #[test]
    fn another_seed_changes_the_tiles_to_come_and_none_that_have_come() {
        let mut history = History::new(Game::new(Size::default(), 9));
        Direction::ALL.repeat(10).into_iter().for_each(|direction| _ = history.play(direction));
        let mut other = history.with_seed(10);
        let last = other.turns().last().unwrap().direction;
        assert!(other.undo() && other.play(last));
        other.seek(0);
        other.seek(usize::MAX);
        assert_eq!(other.game(), &history.game().with_seed(10));
        for direction in Direction::ALL {
            history.play(direction);
            other.play(direction);
        }
        assert_ne!(other.game().board(), history.game().board());
    }
}
