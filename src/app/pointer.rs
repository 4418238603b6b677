//! The mouse, touch and the trackpad: hovering, clicking, dragging and swiping.

use super::list::ROW_HEIGHT;
use super::{App, Cursor, Fingers, PointerEvent};
use crate::action::{Action, Panel};
use crate::game::Direction;
use crate::geometry::Point;
use crate::ui::{NodeKey, Role};

/// A shorter drag is a click.
const SWIPE: f32 = 30.0;
const TOOLTIP_DELAY: f64 = 0.5;
/// A pan is over after this much silence; after more, even if the fingers were never said to lift.
const PAN_SILENCE: [f64; 2] = [0.2, 2.0];

#[derive(Default)]
pub(super) struct Pointer {
    /// In logical pixels.
    position: Point,
    is_inside: bool,
    drag: Option<Drag>,
    pan: Pan,
    /// The part of a row that the games list has yet to scroll.
    unscrolled: f32,
    pub tooltip_at: Option<f64>,
}

/// What a press landed on decides all that follows, so a swipe can never press a button.
#[derive(Clone, Copy)]
enum Drag {
    Swipe {
        from: Point,
    },
    Slider(NodeKey),
    Press(NodeKey),
    /// On a row of the list: a click, until it moves far enough to scroll.
    Row {
        key: NodeKey,
        last: Point,
        has_scrolled: bool,
    },
    OutsidePanel,
}

/// One two-finger gesture, with whatever momentum the system adds to it.
#[derive(Default)]
struct Pan {
    travelled: Point,
    last_at: f64,
    fingers_down: bool,
    has_moved_tiles: bool,
}

impl App {
    pub fn cursor(&self) -> Cursor {
        let hovered = self.interaction.hovered.and_then(|key| self.tree.get(key));
        match (self.pointer.drag, hovered) {
            (Some(Drag::Swipe { .. }), _) => Cursor::Grabbing,
            (_, Some(node)) if matches!(node.role, Role::Board { .. }) => Cursor::Grab,
            (_, Some(node))
                if node.is_enabled && (node.action.is_some() || matches!(node.role, Role::Slider(_))) =>
            {
                Cursor::Hand
            }
            _ => Cursor::Arrow,
        }
    }

    pub(super) fn pointer(&mut self, event: PointerEvent) {
        self.tree();
        match event {
            PointerEvent::Moved(position) => {
                (self.pointer.position, self.pointer.is_inside) = (position, true);
                self.drag_on();
            }
            PointerEvent::Pressed => self.begin_drag(),
            PointerEvent::Released => self.end_drag(),
            PointerEvent::Left => self.pointer.is_inside = false,
            PointerEvent::Cancelled => (self.pointer.drag, self.interaction.pressed) = (None, None),
            PointerEvent::Wheel(notches) => self.scroll(-2.0 * notches),
            PointerEvent::Pan(by, _) if !self.panels.is_empty() => {
                self.scroll(-by.y / self.tree.zoom / ROW_HEIGHT)
            }
            PointerEvent::Pan(by, fingers) => self.pan(by, fingers),
        }
        self.hover_again();
    }

    /// Returns whether the pointer is now over something else.
    pub(super) fn hover_again(&mut self) -> bool {
        let under = self.tree.at(self.point()).filter(|_| self.pointer.is_inside);
        let hovered = match self.pointer.drag {
            None => under.map(|node| node.key),
            Some(Drag::Slider(key)) => Some(key),
            Some(Drag::Press(key) | Drag::Row { key, .. }) => {
                under.map(|node| node.key).filter(|&under| under == key)
            }
            Some(Drag::Swipe { .. } | Drag::OutsidePanel) => None,
        };
        if hovered == self.interaction.hovered {
            return false;
        }
        let wants_tooltip = under.is_some_and(|node| node.needs_tooltip) && self.pointer.drag.is_none();
        self.pointer.tooltip_at = wants_tooltip.then_some(self.now.seconds + TOOLTIP_DELAY);
        (self.interaction.hovered, self.interaction.is_lingering) = (hovered, false);
        true
    }

    pub(super) fn show_due_tooltip(&mut self) {
        self.interaction.is_lingering |=
            self.pointer.tooltip_at.take_if(|due| *due <= self.now.seconds).is_some();
    }

    /// The pointer in the tree's units.
    fn point(&self) -> Point {
        Point::new(self.pointer.position.x / self.tree.zoom, self.pointer.position.y / self.tree.zoom)
    }

    fn begin_drag(&mut self) {
        let point = self.point();
        let node = self.tree.at(point);
        self.pointer.drag = match node.map(|node| (node.key, node.role)) {
            Some((_, Role::Board { .. })) => Some(Drag::Swipe { from: point }),
            Some((key, Role::Slider(_))) => Some(Drag::Slider(key)),
            Some((key, Role::ListItem { .. })) => Some(Drag::Row { key, last: point, has_scrolled: false }),
            Some((key, _)) => Some(Drag::Press(key)),
            None => (!self.panels.is_empty()).then_some(Drag::OutsidePanel),
        };
        // A click takes no focus, or Space would later press the same button by surprise.
        self.interaction.pressed = node.filter(|node| node.action.is_some()).map(|node| node.key);
        (self.interaction.focused, self.interaction.keyboard_in_use, self.interaction.is_lingering) =
            (None, false, false);
        self.pointer.tooltip_at = None;
        self.drag_on();
    }

    fn drag_on(&mut self) {
        let point = self.point();
        match self.pointer.drag {
            Some(Drag::Slider(key)) => {
                if let Some(Role::Slider(slider)) = self.tree.get(key).map(|node| node.role) {
                    self.act(slider.dragged_to(point));
                }
            }
            Some(Drag::Row { key, last, has_scrolled })
                if has_scrolled || (point.y - last.y).abs() > SWIPE / 3.0 =>
            {
                self.pointer.drag = Some(Drag::Row { key, last: point, has_scrolled: true });
                self.scroll((last.y - point.y) / ROW_HEIGHT);
            }
            _ => {}
        }
    }

    fn end_drag(&mut self) {
        let point = self.point();
        let under = self.tree.at(point).map(|node| node.key);
        self.interaction.pressed = None;
        match self.pointer.drag.take() {
            Some(Drag::Swipe { from }) if from.distance(point) > SWIPE => {
                self.act(Action::Move(longer_axis(Point::new(point.x - from.x, point.y - from.y))));
            }
            Some(Drag::Press(key) | Drag::Row { key, has_scrolled: false, .. }) if under == Some(key) => {
                self.press(key)
            }
            Some(Drag::OutsidePanel) if under.is_none() => {
                self.panels.clear();
                self.changed();
            }
            _ => {}
        }
    }

    fn scroll(&mut self, rows: f32) {
        if self.panels.last() == Some(&Panel::Games) && rows.is_finite() {
            let total = self.pointer.unscrolled + rows;
            self.pointer.unscrolled = total.fract();
            self.act(Action::ScrollTo(self.list.first_in_view().saturating_add_signed(total as isize)));
        }
    }

    fn pan(&mut self, by: Point, fingers: Fingers) {
        let pan = &mut self.pointer.pan;
        if self.now.seconds - pan.last_at > PAN_SILENCE[usize::from(pan.fingers_down)] {
            *pan = Pan::default();
        }
        pan.last_at = self.now.seconds;
        pan.fingers_down =
            if fingers == Fingers::Unknown { pan.fingers_down } else { fingers == Fingers::Landed };
        pan.travelled = Point::new(pan.travelled.x + by.x, pan.travelled.y + by.y);
        if !pan.has_moved_tiles && pan.travelled.distance(Point::default()) > SWIPE {
            pan.has_moved_tiles = true;
            let direction = longer_axis(pan.travelled);
            self.act(Action::Move(direction));
        }
    }
}

fn longer_axis(by: Point) -> Direction {
    match (by.x.abs() > by.y.abs(), by.x > 0.0, by.y > 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    }
}
