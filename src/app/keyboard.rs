//! Who gets a key: the screen in front, the focus, or the command that it is bound to.

use super::App;
use super::ui::{NavigationKey, Role};
use crate::action::Action;
use crate::game::Direction;
use crate::geometry::Point;
use crate::settings::{Key, KeyPress, Keystroke, Modifiers};

/// Where a captured key counts as having gone down, so that holding it does not then do its command.
const NO_SCREEN: u64 = u64::MAX;
/// Seconds without a move key, after which an arrow under a card is no longer part of play.
const PAUSE_IN_PLAY: f64 = 1.0;

pub(super) struct Keyboard {
    /// Which screen was in front when a key last went down. Its repeats belong to that screen.
    pub went_down_on: u64,
    /// When a key last asked for a move.
    last_move_at: f64,
}

impl Keyboard {
    pub fn new() -> Self {
        Self { went_down_on: 0, last_move_at: f64::NEG_INFINITY }
    }
}

impl App {
    pub(super) fn key(&mut self, stroke: Keystroke) {
        let press = stroke.press;
        // Not every system tells its layout, and none tells of a switch to another.
        if let (Some(place), Some(Key::Character(typed))) = (press.position, press.key)
            && press.modifiers == Modifiers::default()
        {
            self.context.note_letter(place, typed);
        }
        // Otherwise a held Backspace would leave autoplay, and then undo the player's own game.
        if !press.is_repeat {
            self.keyboard.went_down_on = self.screens.changes();
        } else if self.keyboard.went_down_on != self.screens.changes() {
            return;
        }
        if self.screens.panel_mut().is_some_and(|panel| panel.capture(stroke, &mut self.context)) {
            self.keyboard.went_down_on = NO_SCREEN;
            self.controller.note_keyboard_use();
            return self.display.invalidate();
        }
        let is_plain = !(press.modifiers.command || press.modifiers.alt || press.modifiers.other);
        if (is_plain && self.plain_key(press)) || self.bound_key(stroke) {
            self.controller.note_keyboard_use();
        }
    }

    /// Returns whether the key was used up.
    fn plain_key(&mut self, press: KeyPress) -> bool {
        let Some(key) = press.key else { return false };
        // A key that was held when a card appeared must not answer it.
        if press.is_repeat && matches!(key, Key::Enter | Key::Space | Key::Escape) {
            return true;
        }
        if key == Key::Escape {
            self.act(Action::Close);
            return true;
        }
        let navigation = navigation_key(key, press.modifiers.shift);
        if let Some(navigation) = navigation
            && (self.focus_takes(navigation) || self.walks_along_card(press))
        {
            self.lay_out();
            let response = self.controller.navigate(navigation, self.context.now().seconds);
            self.respond(response);
            return true;
        }
        let was_used = match self.screens.panel_mut() {
            Some(panel) => panel.key(press, &mut self.context),
            None => self.screens.mode_mut().key(press, &mut self.context),
        };
        if was_used {
            self.controller.return_focus_to_cells();
            self.display.invalidate();
        }
        was_used
    }

    /// In a panel the focus takes every key for getting about. Elsewhere most are the board's.
    fn focus_takes(&mut self, key: NavigationKey) -> bool {
        if self.screens.panel().is_some() || matches!(key, NavigationKey::Next | NavigationKey::Previous) {
            return true;
        }
        // In plain play an arrow is a move, and must not wait for a layout.
        if key != NavigationKey::Press && !self.controller.has_chosen_focus() {
            return false;
        }
        match self.tree().focused().map(|node| node.role) {
            None | Some(Role::Grid { .. } | Role::Slider(_)) => false,
            Some(Role::ScrollBar { .. }) => true,
            Some(_) => key == NavigationKey::Press,
        }
    }

    /// No move can be made under a card, so Left and Right lead to its other buttons. They do so only
    /// after a pause, or the last keys of a fast game would change what Enter does.
    fn walks_along_card(&self, press: KeyPress) -> bool {
        let is_sideways = matches!(press.key, Some(Key::Arrow(Direction::Left | Direction::Right)));
        let has_paused = self.context.now().seconds - self.keyboard.last_move_at >= PAUSE_IN_PLAY;
        is_sideways && has_paused && !press.is_repeat && self.screens.mode().card(&self.context).is_some()
    }

    fn bound_key(&mut self, stroke: Keystroke) -> bool {
        let Some(action) = self.context.settings().keys.action_of_stroke(&stroke) else {
            return false;
        };
        if stroke.press.is_repeat && !self.screens.mode().repeats(action, &self.context) {
            return false;
        }
        if matches!(action, Action::Move(_)) {
            self.keyboard.last_move_at = self.context.now().seconds;
        }
        self.act(action);
        true
    }
}

fn navigation_key(key: Key, has_shift: bool) -> Option<NavigationKey> {
    Some(match key {
        Key::Tab if has_shift => NavigationKey::Previous,
        Key::Tab => NavigationKey::Next,
        Key::Enter | Key::Space => NavigationKey::Press,
        Key::Arrow(direction) => {
            let (right, down) = direction.step();
            NavigationKey::Arrow(Point::new(right, down))
        }
        Key::PageUp => NavigationKey::PageUp,
        Key::PageDown => NavigationKey::PageDown,
        Key::Home => NavigationKey::Home,
        Key::End => NavigationKey::End,
        _ => return None,
    })
}
