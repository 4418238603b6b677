//! Holds the tree that is on screen, and turns the pointer, the keys and a screen reader's requests
//! into commands. What is hovered, focused and scrolled lives here, so no screen has to keep it.

mod keys;
mod pointer;

pub use keys::{Assistive, NavigationKey};
pub use pointer::{Cursor, NOTCH, SWIPE};

use super::style::space;
use super::{Command, NodeKey, Plane, Tree, Window};
use crate::geometry::Point;
use pointer::Pointer;

/// How far an arrow key scrolls. A wheel's notch scrolls twice as far.
const SCROLL_STEP: f32 = 50.0;

pub struct Controller<C> {
    tree: Tree<C>,
    interaction: Interaction,
    pointer: Pointer,
    /// A sheet takes no click until it can be seen.
    sheet_appears_at: f64,
    /// Nor any press by key or screen reader until this time, which may be sooner.
    sheet_takes_keys_at: f64,
    /// The focus that was last scrolled into view. After that, the player may scroll it out.
    revealed: Option<NodeKey>,
}

/// Where the pointer and the keyboard are, and how far things are scrolled.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Interaction {
    pub(super) hovered: Option<NodeKey>,
    pub(super) pressed: Option<NodeKey>,
    /// `None` leaves the focus where the screen puts it.
    pub(super) focused: Option<NodeKey>,
    pub(super) keyboard_in_use: bool,
    /// The pointer has rested long enough for a tooltip.
    pub(super) is_lingering: bool,
    offsets: Vec<(NodeKey, f32)>,
}

/// What came of an input.
pub enum Response<C> {
    Nothing,
    Command(C),
    /// A drag that began on a grid ended this far away, in logical pixels.
    Swiped(Point),
    ClickedOutsidePanel,
}

impl Interaction {
    pub(super) fn offset_of(&self, area: NodeKey) -> f32 {
        self.offsets.iter().find(|(key, _)| *key == area).map_or(0.0, |&(_, offset)| offset)
    }
}

impl<C: Command> Controller<C> {
    pub fn new() -> Self {
        Self {
            tree: Tree::empty(Window::default()),
            interaction: Interaction::default(),
            pointer: Pointer::default(),
            sheet_appears_at: 0.0,
            sheet_takes_keys_at: 0.0,
            revealed: None,
        }
    }

    pub fn tree(&self) -> &Tree<C> {
        &self.tree
    }

    pub fn interaction(&self) -> &Interaction {
        &self.interaction
    }

    /// Takes a new tree. Returns whether that has changed what is hovered or scrolled, so that the
    /// tree must be built once more.
    pub fn adopt(&mut self, tree: Tree<C>, now: f64) -> bool {
        if tree.window != self.tree.window {
            self.revealed = None;
        }
        self.tree = tree;
        // Areas that are gone are forgotten, so a panel always opens at its top.
        self.interaction.offsets =
            self.tree.scroll_areas.iter().map(|area| (area.key, area.offset)).collect();
        let before = self.interaction.clone();
        self.reveal_focus();
        self.hover_again(now);
        before != self.interaction
    }

    /// Another screen is in front. With no `focus`, it decides where that starts.
    pub fn screen_changed(
        &mut self,
        focus: Option<NodeKey>,
        sheet_appears_at: f64,
        sheet_takes_keys_at: f64,
    ) {
        self.pointer.note_new_screen();
        self.interaction.focused = focus;
        self.sheet_appears_at = sheet_appears_at;
        self.sheet_takes_keys_at = sheet_takes_keys_at;
    }

    /// Whether the player has put the focus somewhere.
    pub fn has_chosen_focus(&self) -> bool {
        self.interaction.focused.is_some()
    }

    pub fn clear_focus(&mut self) {
        self.interaction.focused = None;
    }

    /// From now until the next click, the focus shows.
    pub fn note_keyboard_use(&mut self) {
        self.interaction.keyboard_in_use = true;
    }

    fn press(&self, key: NodeKey, sheet_is_ready: bool) -> Response<C> {
        let Some(node) = self.tree.get(key) else { return Response::Nothing };
        let is_ready = node.plane != Plane::Sheet || sheet_is_ready;
        match node.command {
            Some(command) if node.is_enabled && is_ready => Response::Command(command),
            _ => Response::Nothing,
        }
    }

    fn scroll_by(&mut self, area: usize, distance: f32) -> Response<C> {
        self.scroll_to(area, self.tree.scroll_areas[area].offset + distance)
    }

    /// In a list, the selection comes along.
    fn scroll_to(&mut self, area: usize, offset: f32) -> Response<C> {
        let area = &self.tree.scroll_areas[area];
        if offset.is_nan() {
            return Response::Nothing;
        }
        let offset = offset.clamp(0.0, area.most_offset());
        self.interaction.offsets.retain(|(key, _)| *key != area.key);
        self.interaction.offsets.push((area.key, offset));
        let Some(rows) = area.rows else { return Response::Nothing };
        let in_view = rows.in_view(offset, area.rect.height);
        if in_view.contains(&rows.selected) {
            return Response::Nothing;
        }
        Response::Command((rows.select)(rows.selected.clamp(*in_view.start(), *in_view.end())))
    }

    fn reveal_focus(&mut self) {
        let Some(node) = self.tree.focused() else { return };
        if !self.interaction.keyboard_in_use || self.revealed.replace(node.key) == Some(node.key) {
            return;
        }
        let Some(index) = node.scroll_area else { return };
        let area = &self.tree.scroll_areas[index];
        if area.rows.is_none() {
            // With a margin, for the caption that often stands above a control.
            let wanted = node.rect.inset(0.0, -space::HUGE);
            let hidden_below = (wanted.bottom() - area.rect.bottom()).max(0.0);
            self.scroll_by(index, hidden_below.min(wanted.y - area.rect.y));
        }
    }
}
