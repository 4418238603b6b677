//! The mouse, or one finger: hovering, clicking, dragging and scrolling.

use super::{Controller, Response, SCROLL_STEP};
use crate::geometry::Point;
use crate::ui::{CellInput, Command, NodeKey, Plane, Role};

/// In logical pixels, in a window of any size. A shorter drag is no swipe.
pub const SWIPE: f32 = 30.0;
const TOOLTIP_DELAY: f64 = 0.5;
/// A press on a grid, or in content that scrolls, is a click until it has moved this many logical pixels.
const CLICK_REACH: f32 = 10.0;
/// In seconds, from one click's end to the next one's start.
const DOUBLE_CLICK: f64 = 0.35;
/// A trackpad or a smooth wheel goes this many logical pixels for a notch.
pub const NOTCH: f32 = 40.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Cursor {
    #[default]
    Arrow,
    Hand,
    Grab,
    Grabbing,
}

#[derive(Default)]
pub(super) struct Pointer {
    /// In logical pixels.
    position: Point,
    is_inside: bool,
    drag: Option<Drag>,
    tooltip_at: Option<f64>,
    /// How far a trackpad has come over a cell toward its next notch, as a share of one.
    part_of_notch: f32,
    last_click: Option<Click>,
}

#[derive(Clone, Copy)]
struct Click {
    node: NodeKey,
    position: Point,
    at: f64,
    has_changed_screen: bool,
}

impl Pointer {
    pub fn note_new_screen(&mut self) {
        if let Some(click) = &mut self.last_click {
            click.has_changed_screen = true;
        }
    }

    /// The second half of a double click would press whatever the first has brought under the pointer.
    fn is_stray_click(&self, node: Option<NodeKey>, now: f64) -> bool {
        self.last_click.is_some_and(|last| {
            let is_double =
                now - last.at < DOUBLE_CLICK && last.position.distance(self.position) <= CLICK_REACH;
            is_double && last.has_changed_screen && node != Some(last.node)
        })
    }
}

/// What a press landed on decides all that follows, so a swipe can never press a button.
#[derive(Clone, Copy)]
enum Drag {
    Swipe {
        from: Point,
    },
    /// Of a slider or a scroll bar.
    Knob(NodeKey),
    /// A click on `node`, unless it lies in an `area` and moves far enough to scroll that.
    Press {
        node: Option<NodeKey>,
        area: Option<NodeKey>,
        from: Point,
    },
    Scroll {
        area: NodeKey,
        last: Point,
    },
    OutsidePanel,
}

impl<C: Command> Controller<C> {
    pub fn cursor(&self) -> Cursor {
        if matches!(self.pointer.drag, Some(Drag::Swipe { .. })) {
            return if self.click_on_grid().is_some() { Cursor::Hand } else { Cursor::Grabbing };
        }
        if self.pointer.is_inside && self.tree.shortcut_at(self.point()).is_some() {
            return Cursor::Hand;
        }
        let Some(node) = self.interaction.hovered.and_then(|key| self.tree.get(key)) else {
            return Cursor::Arrow;
        };
        match node.role {
            Role::Grid { picker: None, .. } => Cursor::Grab,
            Role::Grid { .. } | Role::Slider(_) | Role::ScrollBar { .. } => Cursor::Hand,
            Role::List => Cursor::Arrow,
            _ if node.is_enabled && node.command.is_some() => Cursor::Hand,
            _ => Cursor::Arrow,
        }
    }

    /// How far a drag that began on a grid has come, in logical pixels.
    pub fn swipe_so_far(&self) -> Option<Point> {
        let Some(Drag::Swipe { from }) = self.pointer.drag else { return None };
        Some(Point::new(self.pointer.position.x - from.x, self.pointer.position.y - from.y))
    }

    /// When a tooltip is next due.
    pub fn deadline(&self) -> Option<f64> {
        self.pointer.tooltip_at
    }

    pub fn tick(&mut self, now: f64) {
        if self.pointer.tooltip_at.is_some_and(|due| due <= now) {
            self.pointer.tooltip_at = None;
            self.interaction.is_lingering = true;
        }
    }

    /// `position` is in logical pixels.
    pub fn pointer_moved(&mut self, position: Point, now: f64) -> Response<C> {
        self.pointer.position = position;
        self.pointer.is_inside = true;
        let response = self.drag_on();
        self.hover_again(now);
        response
    }

    /// A drag goes on outside the window.
    pub fn pointer_left(&mut self, now: f64) {
        self.pointer.is_inside = false;
        self.hover_again(now);
    }

    pub fn pointer_pressed(&mut self, now: f64) -> Response<C> {
        let (point, from) = (self.point(), self.pointer.position);
        let node = self.tree.at(point);
        if self.pointer.is_stray_click(node.map(|node| node.key), now) {
            return Response::Nothing;
        }
        let area = self.tree.scroll_area_at(Some(point)).map(|area| &self.tree.scroll_areas[area]);
        let area = area.filter(|area| area.rect.contains(point)).map(|area| area.key);
        self.pointer.drag = Some(match node.map(|node| (node.key, node.role)) {
            Some((_, Role::Grid { .. })) => Drag::Swipe { from },
            None if self.tree.shortcut_at(point).is_some() => Drag::Swipe { from },
            Some((key, Role::Slider(_) | Role::ScrollBar { .. })) => Drag::Knob(key),
            // Pressing a list is what Enter does. A click below its rows does nothing.
            Some((_, Role::List)) => Drag::Press { node: None, area, from },
            Some((key, _)) => Drag::Press { node: Some(key), area, from },
            None if self.tree.is_modal => Drag::OutsidePanel,
            None => Drag::Press { node: None, area, from },
        });
        self.interaction.pressed = node.map(|node| node.key);
        // A click takes no focus, or Space would later press the same button by surprise.
        self.interaction.focused = None;
        self.interaction.keyboard_in_use = false;
        self.interaction.is_lingering = false;
        self.pointer.tooltip_at = None;
        let response = self.drag_on();
        self.hover_again(now);
        response
    }

    pub fn pointer_released(&mut self, now: f64) -> Response<C> {
        let under = self.tree.at(self.point()).map(|node| node.key);
        let response = match self.pointer.drag {
            Some(Drag::Swipe { .. }) => {
                self.click_on_grid().unwrap_or(Response::Swiped(self.swipe_so_far().unwrap_or_default()))
            }
            Some(Drag::Press { node: Some(key), from, .. })
                if under == Some(key) && !self.is_swipe_on_card(key, from) =>
            {
                self.pointer.last_click =
                    Some(Click { node: key, position: from, at: now, has_changed_screen: false });
                self.press(key, now >= self.sheet_appears_at)
            }
            Some(Drag::OutsidePanel) if under.is_none() => Response::ClickedOutsidePanel,
            _ => Response::Nothing,
        };
        self.pointer_cancelled(now);
        response
    }

    pub fn pointer_cancelled(&mut self, now: f64) {
        self.pointer.drag = None;
        self.interaction.pressed = None;
        self.hover_again(now);
    }

    /// `notches` are positive for up.
    pub fn wheel(&mut self, notches: f32) -> Response<C> {
        if let Some(response) = self.turn_cell(notches) {
            return response;
        }
        let Some(area) = self.tree.scroll_area_at(Some(self.point())) else { return Response::Nothing };
        let step = self.tree.scroll_areas[area].rows.map_or(SCROLL_STEP, |rows| rows.pitch);
        self.scroll_by(area, -2.0 * notches * step)
    }

    /// Moves what is under the pointer down by this many logical pixels; `None` if nothing there scrolls.
    pub fn pan(&mut self, down: f32) -> Option<Response<C>> {
        if let Some(response) = self.turn_cell(down / NOTCH) {
            return Some(response);
        }
        let area = self.tree.scroll_area_at(Some(self.point()))?;
        Some(self.scroll_by(area, -down / self.tree.window.zoom))
    }

    pub(super) fn hover_again(&mut self, now: f64) {
        let under = if self.pointer.is_inside { self.tree.at(self.point()) } else { None };
        let under_key = under.map(|node| node.key);
        let hovered = match self.pointer.drag {
            None => under_key,
            Some(Drag::Knob(key)) => Some(key),
            Some(Drag::Press { node, .. }) if node == under_key => node,
            Some(_) => None,
        };
        if hovered != self.interaction.hovered {
            let wants_tooltip = under.is_some_and(|node| node.needs_tooltip) && self.pointer.drag.is_none();
            self.pointer.tooltip_at = wants_tooltip.then_some(now + TOOLTIP_DELAY);
            self.interaction.hovered = hovered;
            self.interaction.is_lingering = false;
        }
    }

    /// The pointer in the tree's units.
    fn point(&self) -> Point {
        let (position, zoom) = (self.pointer.position, self.tree.window.zoom);
        Point::new(position.x / zoom, position.y / zoom)
    }

    /// A card rises where the player has been swiping, and the next swipe may fall within one button.
    fn is_swipe_on_card(&self, key: NodeKey, from: Point) -> bool {
        let is_on_card =
            !self.tree.is_modal && self.tree.get(key).is_some_and(|node| node.plane == Plane::Sheet);
        is_on_card && self.pointer.position.distance(from) >= SWIPE
    }

    /// What letting go would do now, if the press on a grid has stayed a click on its shortcut or a cell.
    fn click_on_grid(&self) -> Option<Response<C>> {
        let is_click = self.swipe_so_far()?.distance(Point::default()) <= CLICK_REACH;
        let on_cell = || Some(self.tree.pickable_at(self.point())?.command(CellInput::Press));
        let command = self.tree.shortcut_at(self.point()).or_else(on_cell)?;
        is_click.then_some(Response::Command(command))
    }

    /// `None` unless the pointer is over a cell that takes the wheel.
    fn turn_cell(&mut self, notches: f32) -> Option<Response<C>> {
        let cell = self.tree.pickable_at(self.point()).filter(|cell| cell.picker.takes_wheel)?;
        // What is left over from a turn the other way must not swallow this one.
        let goes_on = self.pointer.part_of_notch * notches > 0.0;
        let turned = if goes_on { self.pointer.part_of_notch + notches } else { notches };
        self.pointer.part_of_notch = turned.fract();
        Some(match turned as isize {
            0 => Response::Nothing,
            whole => Response::Command(cell.command(CellInput::Turn(whole))),
        })
    }

    fn drag_on(&mut self) -> Response<C> {
        let (point, position) = (self.point(), self.pointer.position);
        match self.pointer.drag {
            Some(Drag::Knob(key)) => match self.tree.get(key).map(|node| node.role) {
                Some(Role::Slider(slider)) => Response::Command(slider.dragged_to(point.x)),
                Some(Role::ScrollBar { area }) => {
                    self.scroll_to(area, self.tree.scroll_areas[area].offset_at(point.y))
                }
                _ => Response::Nothing,
            },
            Some(Drag::Press { area: Some(area), from, .. }) if (position.y - from.y).abs() > CLICK_REACH => {
                self.drag_content(area, from)
            }
            Some(Drag::Scroll { area, last }) => self.drag_content(area, last),
            _ => Response::Nothing,
        }
    }

    fn drag_content(&mut self, area: NodeKey, from: Point) -> Response<C> {
        let position = self.pointer.position;
        self.pointer.drag = Some(Drag::Scroll { area, last: position });
        match self.tree.scroll_areas.iter().position(|known| known.key == area) {
            Some(index) => self.scroll_by(index, (from.y - position.y) / self.tree.window.zoom),
            None => Response::Nothing,
        }
    }
}
