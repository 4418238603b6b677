//! What is on screen: its nodes, and what they painted.

use super::BoardView;
use crate::action::Action;
use crate::game::{Cell, Direction};
use crate::geometry::{Point, Rect};
use crate::scene::Primitive;

/// Names a node, and stays the same from one tree to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeKey(pub(super) u64);

/// From back to front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Plane {
    Base,
    /// Over the tiles, and under any glass.
    OverBoard,
    /// A card or a panel, which zooms in as one.
    Sheet,
    /// Notices and tooltips.
    Floating,
}

#[derive(Clone, Copy, Debug)]
pub enum Role {
    Group,
    Heading,
    Label,
    Picture,
    Alert,
    /// A card leaves the rest of the window in reach; a modal panel does not.
    Dialog {
        is_modal: bool,
    },
    Button,
    Toggle {
        is_on: bool,
    },
    Radio {
        is_chosen: bool,
    },
    Slider(Slider),
    /// One stop for Tab; the arrows then move among its items.
    List,
    ListItem {
        is_selected: bool,
    },
    Board {
        side: usize,
    },
    Row,
    Cell(Cell),
}

#[derive(Clone, Copy, Debug)]
pub struct Slider {
    pub value: usize,
    pub most: usize,
    pub set: fn(usize) -> Action,
    /// Where the values 0 and `most` lie.
    pub ends: [Point; 2],
}

impl Slider {
    pub fn dragged_to(self, point: Point) -> Action {
        let [start, end] = self.ends;
        let along = (point.x - start.x) * (end.x - start.x) + (point.y - start.y) * (end.y - start.y);
        let share = (along / start.distance(end).powi(2).max(1.0)).clamp(0.0, 1.0);
        (self.set)((f64::from(share) * self.most as f64).round() as usize)
    }
}

#[derive(Clone, Debug)]
pub struct Node {
    pub key: NodeKey,
    pub parent: Option<usize>,
    pub role: Role,
    pub name: String,
    pub rect: Rect,
    pub plane: Plane,
    /// What pressing it does.
    pub action: Option<Action>,
    pub is_enabled: bool,
    /// Its name is not written on it, so a tooltip shows it.
    pub needs_tooltip: bool,
}

impl Node {
    pub fn takes_focus(&self) -> bool {
        use Role::*;
        self.is_enabled
            && matches!(self.role, Button | Toggle { .. } | Radio { .. } | Slider(_) | List | Board { .. })
    }

    fn takes_pointer(&self) -> bool {
        self.takes_focus() || self.action.is_some() || matches!(self.role, Role::Dialog { .. } | Role::Alert)
    }
}

/// Where the pointer and the keyboard are.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Interaction {
    pub hovered: Option<NodeKey>,
    pub pressed: Option<NodeKey>,
    /// `None` leaves the focus where the screen puts it.
    pub focused: Option<NodeKey>,
    pub keyboard_in_use: bool,
    /// The pointer has rested long enough for a tooltip.
    pub is_lingering: bool,
}

#[derive(Default)]
pub struct Tree {
    /// Parents come before their children.
    pub nodes: Vec<Node>,
    pub(super) paints: [Vec<Primitive>; 4],
    pub(super) focus: Option<usize>,
    pub(super) is_modal: bool,
    /// Logical pixels to one of the tree's.
    pub zoom: f32,
    pub window: Rect,
    pub board: BoardView,
    /// Where "+points" start from.
    pub score_box: Rect,
}

impl Tree {
    pub fn paint(&self, plane: Plane) -> &[Primitive] {
        &self.paints[plane as usize]
    }

    pub fn focused(&self) -> Option<&Node> {
        self.nodes.get(self.focus?)
    }

    pub fn sheet(&self) -> Option<&Node> {
        self.nodes.iter().find(|node| matches!(node.role, Role::Dialog { .. }))
    }

    /// The node with this key, unless a modal panel has put it out of reach.
    pub fn get(&self, key: NodeKey) -> Option<&Node> {
        self.reachable().find(|node| node.key == key)
    }

    /// The frontmost thing at `point` that the pointer can act on, or that stops it.
    pub fn at(&self, point: Point) -> Option<&Node> {
        self.reachable()
            .filter(|node| node.takes_pointer() && node.rect.contains(point))
            .max_by_key(|node| node.plane)
    }

    /// Where Tab, or Shift+Tab, leads.
    pub fn next_stop(&self, backward: bool) -> Option<NodeKey> {
        let (start, count) = (self.focus.unwrap_or(0), self.nodes.len());
        let mut onward = (1..=count)
            .map(|step| &self.nodes[(if backward { start + count - step } else { start + step }) % count]);
        onward.find(|node| node.takes_focus() && self.can_reach(node)).map(|node| node.key)
    }

    /// The nearest stop in `direction`, favouring those in line with the focus.
    pub fn stop_toward(&self, direction: Direction) -> Option<NodeKey> {
        let (from, (right, down)) = (self.focused()?.rect, direction.step());
        let cost = |to: Rect| {
            let (x, y) = (to.center().x - from.center().x, to.center().y - from.center().y);
            let (gap_x, gap_y) =
                (x.abs() - (to.width + from.width) / 2.0, y.abs() - (to.height + from.height) / 2.0);
            let (ahead, aside) = if right == 0.0 { (gap_y, gap_x) } else { (gap_x, gap_y) };
            let is_that_way = x * right + y * down > 0.0 && ahead > -1.0 && (right == 0.0 || aside < 0.0);
            is_that_way.then_some(ahead + 0.1 * aside.max(0.0) + 0.001 * (to.x - from.x).abs())
        };
        let stops = self.reachable().filter(|node| node.takes_focus());
        stops
            .filter_map(|node| Some((cost(node.rect)?, node.key)))
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, key)| key)
    }

    pub(super) fn can_reach(&self, node: &Node) -> bool {
        !self.is_modal || node.plane >= Plane::Sheet
    }

    fn reachable(&self) -> impl Iterator<Item = &Node> {
        self.nodes.iter().filter(|node| self.can_reach(node))
    }
}
