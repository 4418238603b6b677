//! Passes the pointer on to the controls, and turns swipes into moves.

use super::{App, Fingers, PointerEvent};
use crate::action::Action;
use crate::game::Direction;
use crate::geometry::Point;
use crate::ui::Response;

/// In logical pixels, in a window of any size. A shorter drag is no move.
const SWIPE: f32 = 30.0;
/// A trackpad gesture is over after this many seconds of silence.
const SILENCE: f64 = 0.2;
/// Fingers that rest on the trackpad get longer, but not for ever: their lifting may go unreported.
const SILENCE_WITH_FINGERS_DOWN: f64 = 2.0;

/// One two-finger gesture, with whatever momentum the system adds to it.
#[derive(Default)]
pub(super) struct Trackpad {
    travelled: Point,
    last_at: f64,
    fingers_down: bool,
    has_moved_tiles: bool,
}

impl App {
    pub(super) fn pointer(&mut self, event: PointerEvent) {
        self.lay_out();
        if self.drag_so_far().is_some() {
            // The tiles lean with the drag, and straighten when it ends.
            self.display.repaint();
        }
        let (controller, now) = (&mut self.controller, self.context.now.seconds);
        let response = match event {
            PointerEvent::Moved(position) => controller.pointer_moved(position, now),
            PointerEvent::Pressed => controller.pointer_pressed(now),
            PointerEvent::Released => controller.pointer_released(now),
            PointerEvent::Wheel(notches) => controller.wheel(notches),
            PointerEvent::Pan(by, fingers) => {
                controller.pan(by.y).unwrap_or_else(|| self.trackpad.pan(by, fingers, now))
            }
            PointerEvent::Left => return controller.pointer_left(now),
            PointerEvent::Cancelled => return controller.pointer_cancelled(now),
        };
        self.respond(response);
    }

    /// While the board is being dragged: which way, and how much of a swipe that is.
    pub(super) fn drag_so_far(&self) -> Option<(Direction, f32)> {
        let by = self.controller.swipe_so_far()?;
        Some((longer_axis(by), by.x.abs().max(by.y.abs()) / SWIPE))
    }

    pub(super) fn swipe(&mut self, by: Point) {
        if is_long_enough(by) {
            self.act(Action::Move(longer_axis(by)));
        }
    }
}

impl Trackpad {
    /// A whole gesture makes one swipe, as soon as it is long enough.
    fn pan(&mut self, by: Point, fingers: Fingers, now: f64) -> Response {
        let silence = if self.fingers_down { SILENCE_WITH_FINGERS_DOWN } else { SILENCE };
        if now - self.last_at > silence {
            *self = Self::default();
        }
        self.last_at = now;
        if fingers != Fingers::Unknown {
            self.fingers_down = fingers == Fingers::Landed;
        }
        self.travelled = Point::new(self.travelled.x + by.x, self.travelled.y + by.y);
        if self.has_moved_tiles || !is_long_enough(self.travelled) {
            return Response::Nothing;
        }
        self.has_moved_tiles = true;
        Response::Swiped(self.travelled)
    }
}

fn is_long_enough(by: Point) -> bool {
    by.distance(Point::default()) >= SWIPE
}

fn longer_axis(by: Point) -> Direction {
    if by.x.abs() > by.y.abs() {
        if by.x > 0.0 { Direction::Right } else { Direction::Left }
    } else if by.y > 0.0 {
        Direction::Down
    } else {
        Direction::Up
    }
}
