//! Keys and screen readers: moving the focus, pressing what has it, and the bound commands.

use super::{App, Assistive, Mode};
use crate::action::{Action, GameAction, Panel, Transport};
use crate::game::Direction;
use crate::settings::{Key, KeyPress};
use crate::ui::{NodeKey, Plane, Role};

impl App {
    pub(super) fn key(&mut self, press: KeyPress) {
        let is_plain = !(press.modifiers.command || press.modifiers.alt || press.modifiers.other);
        if press.key.is_some_and(|key| is_plain && self.navigate(key, press)) {
            self.interaction.keyboard_in_use = true;
            return;
        }
        let Some(action) = self.settings.keys.action(&press) else { return };
        let repeats = match (action, &self.mode) {
            (Action::Move(_) | Action::Undo | Action::Redo, Mode::Replay(_)) | (Action::Redo, _) => true,
            // A held undo stops at the game's start, and does not run on into the game before.
            (Action::Undo, _) => self.library.game().game().moves() > 0,
            _ => false,
        };
        if !press.is_repeat || repeats {
            self.interaction.keyboard_in_use = true;
            self.act(action);
        }
    }

    pub(super) fn assistive(&mut self, key: NodeKey, request: Assistive) {
        let Some(node) = self.tree().get(key) else { return };
        match (request, node.role) {
            (Assistive::Press, _) | (Assistive::Focus, Role::ListItem { .. }) => self.press(key),
            (Assistive::Focus, _) if node.takes_focus() => {
                (self.interaction.focused, self.interaction.keyboard_in_use) = (Some(key), true);
            }
            (Assistive::Step(by), Role::Slider(slider)) => {
                self.act((slider.set)(slider.value.saturating_add_signed(by)))
            }
            (Assistive::Set(value), Role::Slider(slider)) => self.act((slider.set)(value)),
            _ => {}
        }
    }

    pub(super) fn press(&mut self, key: NodeKey) {
        let is_sheet_up = self.animations.sheet_seconds(self.now.seconds) >= 0.0;
        let node = self
            .tree()
            .get(key)
            .filter(|node| node.is_enabled && (is_sheet_up || node.plane != Plane::Sheet));
        if let Some(action) = node.and_then(|node| node.action) {
            self.act(action);
        }
    }

    /// Returns whether the key was one for getting about, and so is used up.
    fn navigate(&mut self, key: Key, press: KeyPress) -> bool {
        let (in_panel, in_replay) = (!self.panels.is_empty(), matches!(self.mode, Mode::Replay(_)));
        // In plain play an arrow is a move, and needs no tree.
        if !in_panel && !in_replay && !matches!(key, Key::Tab | Key::Enter | Key::Space | Key::Escape) {
            return false;
        }
        let Some((focus, role)) = self.tree().focused().map(|node| (node.key, node.role)) else {
            return false;
        };
        if self.panels.last() == Some(&Panel::Games) && self.navigate_list(key, role, press.is_repeat) {
            return true;
        }
        match (key, role) {
            (Key::Tab, _) => self.interaction.focused = self.tree.next_stop(press.modifiers.shift),
            // A key that was held when a card appeared must not answer it.
            (Key::Enter | Key::Space | Key::Escape, _) if press.is_repeat => {}
            (Key::Escape, _) => self.act(Action::Close),
            (Key::Enter | Key::Space, Role::Board { .. } | Role::Slider(_)) if in_replay && !in_panel => {
                self.act(Action::Replay(Transport::PlayPause));
            }
            (Key::Space, Role::Board { .. }) => return false,
            (Key::Enter | Key::Space, _) => self.press(focus),
            (Key::Arrow(direction), _) if in_panel => {
                self.interaction.focused = self.tree.stop_toward(direction).or(Some(focus))
            }
            (Key::Home, _) if !in_panel => self.act(Action::Replay(Transport::First)),
            (Key::End, _) if !in_panel => self.act(Action::Replay(Transport::Last)),
            (Key::PageUp, _) if !in_panel => self.skip_replay(-1),
            (Key::PageDown, _) if !in_panel => self.skip_replay(1),
            _ => return false,
        }
        true
    }

    fn navigate_list(&mut self, key: Key, role: Role, is_repeat: bool) -> bool {
        let (at, page, last) =
            (self.list.selected, self.list.rows_in_view(), self.list.games().len().saturating_sub(1));
        let action = match (key, role) {
            (Key::Arrow(Direction::Up), Role::List) if at > 0 => Action::Select(at - 1),
            (Key::Arrow(Direction::Down), Role::List) if at < last => Action::Select(at + 1),
            (Key::Arrow(Direction::Up), Role::Slider(bar)) => Action::ScrollTo(bar.value.saturating_sub(1)),
            (Key::Arrow(Direction::Down), Role::Slider(bar)) => Action::ScrollTo(bar.value + 1),
            (Key::Enter | Key::Space, Role::List) if !is_repeat => Action::Selected(GameAction::Resume),
            (Key::Delete, _) if !is_repeat => Action::Selected(GameAction::Delete),
            (Key::PageUp, _) => Action::Select(at.saturating_sub(page)),
            (Key::PageDown, _) => Action::Select(at + page),
            (Key::Home, _) => Action::Select(0),
            (Key::End, _) => Action::Select(last),
            _ => return false,
        };
        self.act(action);
        true
    }
}
