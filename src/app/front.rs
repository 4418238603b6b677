//! Which screen is in front, and what happens to the glass and the focus when that changes.

use super::App;
use super::ui::NodeKey;
use crate::action::PanelName;
use crate::saved::Card;

/// What is in front of everything else.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Front {
    changes: u64,
    pub sheet: Option<Sheet>,
    panel: Option<PanelName>,
    depth: usize,
    keeps_focus: bool,
}

/// Where the focus was on each card and panel that another screen has covered.
#[derive(Default)]
pub(super) struct CoveredFocus(Vec<(Front, NodeKey)>);

impl CoveredFocus {
    /// Notes the `focus` of `old`, and returns the one that `new` had, if it has been uncovered.
    fn hand_over(&mut self, old: Front, new: Front, focus: Option<NodeKey>) -> Option<NodeKey> {
        let is_covered = old.keeps_focus && old.depth < new.depth;
        self.0.extend(focus.filter(|_| is_covered).map(|focus| (old, focus)));
        let is_new = |front: Front| Front { changes: new.changes, ..front } == new;
        let uncovered = self.0.iter().find(|(front, _)| is_new(*front)).map(|&(_, focus)| focus);
        self.0.retain(|(front, _)| front.depth < new.depth);
        uncovered
    }

    /// Another game's card has other buttons first.
    pub fn forget_cards(&mut self) {
        self.0.retain(|(front, _)| front.sheet == Some(Sheet::Panel));
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sheet {
    Card(Card),
    Panel,
}

impl App {
    pub(super) fn front(&self) -> Front {
        let sheet = match self.screens.panel() {
            Some(_) => Some(Sheet::Panel),
            None => self.screens.mode().card(&self.context).map(Sheet::Card),
        };
        Front {
            changes: self.screens.changes(),
            sheet,
            panel: self.screens.panel_name(),
            depth: self.screens.depth(),
            keeps_focus: self.screens.panel().map_or(sheet.is_some(), |(_, panel)| panel.keeps_focus()),
        }
    }

    /// Glass zooms in when it appears, but not when one panel only takes another's place.
    pub(super) fn front_changed(&mut self, old: Front) {
        let (sheet, now) = (self.front().sheet, self.context.now().seconds);
        let animations = self.context.animations();
        // The player sees what the move did before being told about it.
        let appears_at = match sheet {
            Some(Sheet::Card(Card::Over)) => animations.tiles_settle_at(now),
            Some(Sheet::Card(Card::Win)) => animations.win_is_seen_at(now),
            _ => now,
        };
        if sheet != old.sheet {
            self.context.raise_sheet(appears_at);
        }
        // An Enter that comes before the last card would throw the game away unseen. Before the win
        // card it only plays on, so there is no need to make it wait.
        let takes_keys_at = if sheet == Some(Sheet::Card(Card::Win)) { now } else { appears_at };
        let focus = self.controller.tree().focused().map(|node| node.key);
        let focus = self.covered_focus.hand_over(old, self.front(), focus);
        self.controller.screen_changed(focus, appears_at, takes_keys_at);
        self.display.invalidate();
    }
}
