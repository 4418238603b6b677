//! What the player does while another game is on its way to the board. It is meant for that game.

use std::collections::VecDeque;

use super::Input;
use crate::action::Action;
use crate::settings::Keymap;

/// The clipboard's text comes from another program, which may hang. Play goes on after this long.
const PASTE_PATIENCE: f64 = 1.0;

#[derive(Default)]
pub(super) struct WaitingInput {
    inputs: VecDeque<Input>,
    /// While the clipboard is being read.
    pub gives_up_at: Option<f64>,
}

impl WaitingInput {
    /// Keeps what the player did, in order. Anything else, and Quit, is handed back at once.
    pub fn hold(&mut self, input: Input, keys: &Keymap) -> Option<Input> {
        let must_wait = match &input {
            Input::Action(action) => *action != Action::Quit,
            Input::Key(stroke) => keys.action_of_stroke(stroke) != Some(Action::Quit),
            Input::Pointer(_) | Input::Assistive(..) => true,
            _ => false,
        };
        if must_wait {
            self.inputs.push_back(input);
            return None;
        }
        if matches!(input, Input::Pasted(_) | Input::Problem(_)) {
            self.gives_up_at = None;
        }
        Some(input)
    }

    pub fn expect_paste(&mut self, now: f64) {
        self.gives_up_at = Some(now + PASTE_PATIENCE);
    }

    /// The oldest input, unless the clipboard has yet to answer.
    pub fn release(&mut self, now: f64) -> Option<Input> {
        self.gives_up_at.take_if(|due| *due <= now);
        if self.gives_up_at.is_some() { None } else { self.inputs.pop_front() }
    }
}
