//! What is on screen: its nodes, and what they painted.

use super::scroll::ScrollArea;
use super::{Command, Window};
use crate::easing::lerp;
use crate::geometry::{Point, Rect};
use crate::scene::Primitive;

pub struct Tree<C> {
    /// Parents come before their children.
    pub nodes: Vec<Node<C>>,
    pub window: Window,
    pub(super) paints: Paints,
    pub(super) focus: Option<usize>,
    pub(super) is_modal: bool,
    pub(super) anchors: Vec<(&'static str, Rect)>,
    pub(super) scroll_areas: Vec<ScrollArea<C>>,
    /// A place on a grid's rim, and what a click there sends. A drag from there is still a swipe.
    pub(super) shortcut: Option<(Rect, C)>,
}

#[derive(Default)]
pub(super) struct Paints {
    base: Vec<Primitive>,
    raised: Vec<Primitive>,
    sheet: Vec<Primitive>,
    floating: Vec<Primitive>,
}

/// From back to front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Plane {
    Base,
    /// Over whatever the app animates on the base, and under any glass.
    Raised,
    /// A card or a panel, which zooms in as one.
    Sheet,
    /// Notices and tooltips.
    Floating,
}

/// Names a node, and stays the same from one tree to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeKey(pub(super) u64);

#[derive(Clone, Debug)]
pub struct Node<C> {
    pub key: NodeKey,
    pub parent: Option<usize>,
    pub role: Role<C>,
    pub name: String,
    pub rect: Rect,
    /// Only what lies within this shows.
    pub clip: Option<Rect>,
    pub plane: Plane,
    /// What pressing it sends.
    pub command: Option<C>,
    pub is_enabled: bool,
    pub needs_tooltip: bool,
    pub(super) scroll_area: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub enum Role<C> {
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
    Slider(Slider<C>),
    ScrollBar {
        area: usize,
    },
    /// One stop for Tab; the arrows then move among its items.
    List,
    ListItem {
        is_selected: bool,
    },
    /// A drag across it is a swipe.
    Grid {
        rows: usize,
        columns: usize,
        corner_radius: f32,
        picker: Option<CellPicker<C>>,
    },
    Row,
    Cell {
        row: usize,
        column: usize,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Slider<C> {
    pub value: usize,
    pub most: usize,
    pub set: fn(usize) -> C,
    /// Where the values 0 and `most` lie.
    pub left: f32,
    pub right: f32,
}

/// Lets the cells of a grid be used one by one. The grid stays one stop for Tab.
#[derive(Clone, Copy, Debug)]
pub struct CellPicker<C> {
    /// The row and the column that the screen reader is on while the grid has the focus.
    pub selected: Option<(usize, usize)>,
    /// Otherwise two fingers on a trackpad swipe, as on any grid.
    pub takes_wheel: bool,
    pub send: fn(row: usize, column: usize, CellInput) -> C,
}

#[derive(Clone, Copy, Debug, Hash)]
pub enum CellInput {
    /// The screen reader has come to the cell.
    Focus,
    Press,
    /// A wheel's notches, positive for up.
    Turn(isize),
}

/// One cell of a grid that has a [`CellPicker`].
#[derive(Clone, Copy)]
pub(super) struct PickableCell<C> {
    pub picker: CellPicker<C>,
    row: usize,
    column: usize,
}

impl<C: Command> Tree<C> {
    pub(super) fn empty(window: Window) -> Self {
        Self {
            nodes: Vec::new(),
            window,
            paints: Paints::default(),
            focus: None,
            is_modal: false,
            anchors: Vec::new(),
            scroll_areas: Vec::new(),
            shortcut: None,
        }
    }

    pub fn paint(&self, plane: Plane) -> &[Primitive] {
        match plane {
            Plane::Base => &self.paints.base,
            Plane::Raised => &self.paints.raised,
            Plane::Sheet => &self.paints.sheet,
            Plane::Floating => &self.paints.floating,
        }
    }

    pub fn anchor(&self, name: &str) -> Option<Rect> {
        self.anchors.iter().find(|(known, _)| *known == name).map(|&(_, rect)| rect)
    }

    pub fn focused(&self) -> Option<&Node<C>> {
        self.nodes.get(self.focus?)
    }

    pub fn sheet(&self) -> Option<&Node<C>> {
        self.nodes.iter().find(|node| matches!(node.role, Role::Dialog { .. }))
    }

    /// The node with this key, unless a modal panel has put it out of reach.
    pub fn get(&self, key: NodeKey) -> Option<&Node<C>> {
        self.reachable().find(|node| node.key == key)
    }

    /// All nodes but those behind a modal panel.
    pub fn reachable(&self) -> impl Iterator<Item = &Node<C>> {
        self.nodes.iter().filter(|node| self.can_reach(node))
    }

    /// The frontmost thing at `point` that the pointer can act on, or that stops it.
    pub(super) fn at(&self, point: Point) -> Option<&Node<C>> {
        let is_hit = |node: &&Node<C>| node.visible_part().is_some_and(|part| part.contains(point));
        self.reachable().filter(|node| node.takes_pointer()).filter(is_hit).max_by_key(|node| node.plane)
    }

    /// `None` unless `node` is a cell in a row of a grid that has a picker.
    pub(super) fn pickable(&self, node: &Node<C>) -> Option<PickableCell<C>> {
        let Role::Cell { row, column } = node.role else { return None };
        let grid = &self.nodes[self.nodes[node.parent?].parent?];
        Some(PickableCell { picker: grid.role.picker()?, row, column })
    }

    /// A point in the gap between two cells belongs to the nearer one.
    pub(super) fn pickable_at(&self, point: Point) -> Option<PickableCell<C>> {
        self.at(point)?.role.picker()?;
        let distance = |node: &Node<C>| node.rect.center().distance(point);
        let cells = self.nodes.iter().filter_map(|node| Some((distance(node), self.pickable(node)?)));
        cells.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, cell)| cell)
    }

    /// `None` unless the shortcut is at `point`, with nothing over it.
    pub(super) fn shortcut_at(&self, point: Point) -> Option<C> {
        let (rect, command) = self.shortcut.filter(|_| !self.is_modal)?;
        let is_uncovered = self.at(point).is_none_or(|node| matches!(node.role, Role::Grid { .. }));
        (rect.contains(point) && is_uncovered).then_some(command)
    }

    /// The innermost area that scrolls at `point`. A panel's scrolls from anywhere.
    pub(super) fn scroll_area_at(&self, point: Option<Point>) -> Option<usize> {
        self.scroll_areas.iter().rposition(|area| {
            if self.is_modal {
                area.plane == Plane::Sheet
            } else {
                point.is_none_or(|point| area.rect.contains(point))
            }
        })
    }

    /// Where Tab, or Shift+Tab, leads.
    pub(super) fn next_stop(&self, is_backward: bool) -> Option<NodeKey> {
        let (start, count) = (self.focus.unwrap_or(0), self.nodes.len());
        let after = |steps: usize| if is_backward { start + count - steps } else { start + steps };
        let mut onward = (1..=count).map(|steps| &self.nodes[after(steps) % count]);
        onward.find(|node| node.takes_focus() && self.can_reach(node)).map(|node| node.key)
    }

    /// The nearest stop in the direction of `step`, favouring those in line with the focus.
    pub(super) fn stop_toward(&self, step: Point) -> Option<NodeKey> {
        let from = self.focused()?;
        let is_sideways = step.x != 0.0;
        let cost = |to: &Node<C>| {
            // Scrolled content may lie anywhere, so a move out of it starts from its opening.
            let crosses = from.scroll_area != to.scroll_area;
            let reluctance = match to.role {
                // Up and Down would only scroll from there, so any control comes before it.
                Role::ScrollBar { .. } if !is_sideways => 2000.0,
                _ if crosses => 1000.0,
                _ => 0.0,
            };
            let place = |node: &Node<C>| match node.clip {
                Some(clip) if crosses => nearest_within(node.rect, clip),
                _ => node.rect,
            };
            let (from, to) = (place(from), place(to));
            let (x, y) = (to.center().x - from.center().x, to.center().y - from.center().y);
            let gap_x = x.abs() - (to.width + from.width) / 2.0;
            let gap_y = y.abs() - (to.height + from.height) / 2.0;
            let (ahead, aside) = if is_sideways { (gap_x, gap_y) } else { (gap_y, gap_x) };
            let is_that_way = x * step.x + y * step.y > 0.0 && ahead > -1.0 && (!is_sideways || aside < 0.0);
            is_that_way.then_some(reluctance + ahead + 0.1 * aside.max(0.0) + 0.001 * (to.x - from.x).abs())
        };
        let stops = self.reachable().filter(|node| node.takes_focus());
        let costs = stops.filter_map(|node| Some((cost(node)?, node.key)));
        costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, key)| key)
    }

    pub(super) fn can_reach(&self, node: &Node<C>) -> bool {
        !self.is_modal || node.plane >= Plane::Sheet
    }

    pub(super) fn paint_mut(&mut self, plane: Plane) -> &mut Vec<Primitive> {
        match plane {
            Plane::Base => &mut self.paints.base,
            Plane::Raised => &mut self.paints.raised,
            Plane::Sheet => &mut self.paints.sheet,
            Plane::Floating => &mut self.paints.floating,
        }
    }
}

impl<C: Command> Node<C> {
    pub fn takes_focus(&self) -> bool {
        use Role::*;
        let is_control = matches!(self.role, Button | Toggle { .. } | Radio { .. } | Slider(_));
        self.is_enabled && (is_control || matches!(self.role, ScrollBar { .. } | List | Grid { .. }))
    }

    /// `None` if it is scrolled out of view.
    pub fn visible_part(&self) -> Option<Rect> {
        self.rect.intersection(self.clip.unwrap_or(self.rect))
    }

    fn takes_pointer(&self) -> bool {
        let is_backdrop = matches!(self.role, Role::Dialog { .. } | Role::Alert);
        self.takes_focus() || self.command.is_some() || is_backdrop
    }
}

impl<C: Command> PickableCell<C> {
    pub fn is_selected(self) -> bool {
        self.picker.selected == Some((self.row, self.column))
    }

    pub fn command(self, input: CellInput) -> C {
        (self.picker.send)(self.row, self.column, input)
    }
}

impl<C: Command> Role<C> {
    pub(super) fn picker(self) -> Option<CellPicker<C>> {
        if let Self::Grid { picker, .. } = self { picker } else { None }
    }

    pub(super) fn is_chosen(self) -> bool {
        match self {
            Self::Toggle { is_on } => is_on,
            Self::Radio { is_chosen } => is_chosen,
            Self::ListItem { is_selected } => is_selected,
            _ => false,
        }
    }
}

impl<C: Command> Slider<C> {
    pub fn share(self) -> f32 {
        self.value as f32 / self.most.max(1) as f32
    }

    /// Where the value lies.
    pub fn x(self) -> f32 {
        lerp(self.left, self.right, self.share())
    }

    pub(super) fn dragged_to(self, x: f32) -> C {
        let share = ((x - self.left) / (self.right - self.left).max(1.0)).clamp(0.0, 1.0);
        (self.set)((f64::from(share) * self.most as f64).round() as usize)
    }
}

/// `rect`, moved up or down as little as brings it into `opening`.
fn nearest_within(rect: Rect, opening: Rect) -> Rect {
    let top = rect.y.min(opening.bottom() - rect.height).max(opening.y);
    Rect::new(rect.x, top, rect.width, rect.height)
}
