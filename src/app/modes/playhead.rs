//! A place in a recorded game, which steps, jumps and plays by itself. Replays and reviews share it.

use crate::action::Action;
use crate::app::Context;
use crate::app::screen::KeyUse;
use crate::game::Direction;
use crate::history::History;
use crate::message::message;
use crate::settings::{Key, KeyPress, Keymap};

const SECONDS_PER_MOVE: f64 = 0.2;

pub struct Playhead {
    history: History,
    /// While it plays.
    next_step_at: Option<f64>,
}

#[derive(Clone, Copy, Hash)]
pub enum Step {
    Back,
    Forward,
    PlayPause,
    /// Shows the game after this many moves, or at its end.
    To(usize),
}

impl Playhead {
    /// At the end of the game.
    pub fn new(history: &History) -> Self {
        // A game that was undone to its start still has its moves to show.
        let mut history =
            if history.game().moves() == 0 { history.clone() } else { history.without_undone() };
        history.seek(usize::MAX);
        Self { history, next_step_at: None }
    }

    /// Goes to the start, and plays from there after a moment.
    pub fn play_from_start(&mut self, context: &Context) {
        self.history.seek(0);
        self.next_step_at = Some(context.now().seconds + 2.0 * SECONDS_PER_MOVE);
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// How many moves into the game the board stands.
    pub fn at(&self) -> usize {
        self.history.game().moves()
    }

    pub fn length(&self) -> usize {
        self.history.turns().len()
    }

    pub fn deadline(&self) -> Option<f64> {
        self.next_step_at
    }

    pub fn pause(&mut self) {
        self.next_step_at = None;
    }

    pub fn step(&mut self, step: Step, context: &mut Context) {
        // Whatever the player does, it stops playing by itself.
        let was_playing = self.next_step_at.take().is_some();
        match step {
            Step::To(moves) => {
                self.history.seek(moves);
                context.stop_animations();
            }
            Step::Forward if self.history.redo() => {
                context.animate_move(self.history.last_outcome(), self.history.game().board());
            }
            Step::Back if self.history.undo() => context.animate_undo(self.history.next_outcome()),
            Step::PlayPause if !was_playing => {
                if self.at() == self.length() {
                    self.step(Step::To(0), context);
                }
                self.next_step_at = Some(context.now().seconds);
            }
            _ => {}
        }
    }

    pub fn tick(&mut self, context: &mut Context) {
        self.step(Step::Forward, context);
        self.next_step_at = self.history.next_turn().map(|_| context.now().seconds + SECONDS_PER_MOVE);
    }

    pub fn step_of_key(&self, press: KeyPress) -> Option<Step> {
        let tenth = self.length().div_ceil(10);
        Some(match press.key? {
            Key::Enter | Key::Space => Step::PlayPause,
            Key::Home => Step::To(0),
            Key::End => Step::To(usize::MAX),
            Key::PageUp => Step::To(self.at().saturating_sub(tenth)),
            Key::PageDown => Step::To(self.at() + tenth),
            _ => return None,
        })
    }

    pub fn step_of_action(action: Action) -> Option<Step> {
        match action {
            Action::Move(Direction::Left) | Action::Undo => Some(Step::Back),
            Action::Move(Direction::Right) | Action::Redo => Some(Step::Forward),
            _ => None,
        }
    }

    pub fn keys(keys: &Keymap) -> Vec<KeyUse> {
        vec![
            KeyUse::sliding(message!("help-step"), &[Direction::Left, Direction::Right], keys),
            KeyUse::fixed(message!("help-play-pause"), &[Key::Space]),
            KeyUse::fixed(message!("help-jump"), &[Key::PageUp, Key::PageDown]),
            KeyUse::fixed(message!("help-ends"), &[Key::Home, Key::End]),
        ]
    }
}
