//! Passes the pointer on to the controls, and turns swipes into moves.

use super::ui::{Response, SWIPE};
use super::{App, Fingers, PointerEvent};
use crate::action::Action;
use crate::game::Direction;
use crate::geometry::Point;
use crate::settings::TrackpadSwipes;

/// A trackpad gesture is over after this many seconds of silence.
const SILENCE: f64 = 0.2;
/// Fingers that rest on the trackpad get longer, but not for ever: their lifting may go unreported.
const SILENCE_WITH_FINGERS_DOWN: f64 = 2.0;
/// Momentum begins within this many seconds of the fingers' lifting.
const MOMENTUM_DELAY: f64 = 0.1;

/// Follows two-finger gestures, each of which makes one swipe at most.
#[derive(Default)]
pub(super) struct Trackpad {
    phase: Phase,
    travelled: Point,
    last_at: f64,
    /// The gesture has moved the tiles, or has turned out to be something else than a swipe.
    is_spent: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Phase {
    /// No fingers are known to be down.
    #[default]
    Idle,
    Touching,
    Lifted,
    /// The system's momentum, which macOS reports as if the fingers had landed again.
    Coasting,
}

impl App {
    pub(super) fn pointer(&mut self, event: PointerEvent) {
        self.lay_out();
        if self.drag_so_far().is_some() {
            // The tiles lean with the drag, and straighten when it ends.
            self.display.repaint();
        }
        let (controller, now) = (&mut self.controller, self.context.now().seconds);
        let response = match event {
            PointerEvent::Moved(position) => controller.pointer_moved(position, now),
            PointerEvent::Pressed => controller.pointer_pressed(now),
            PointerEvent::Released => controller.pointer_released(now),
            PointerEvent::Wheel(notches) => {
                self.trackpad.note_wheel(now);
                controller.wheel(notches)
            }
            PointerEvent::Pan(by, fingers) => {
                self.trackpad.follow(by, fingers, now);
                let scrolled = controller.pan(by.y);
                self.trackpad.is_spent |= scrolled.is_some();
                scrolled.unwrap_or_else(|| self.trackpad.swipe(self.context.settings().trackpad))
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
    fn follow(&mut self, by: Point, fingers: Fingers, now: f64) {
        let silence = now - self.last_at;
        if silence > if self.phase == Phase::Touching { SILENCE_WITH_FINGERS_DOWN } else { SILENCE } {
            *self = Self::default();
        }
        let goes_on = by.x * self.travelled.x + by.y * self.travelled.y > 0.0;
        match (fingers, self.phase) {
            (Fingers::Landed, Phase::Lifted) if goes_on && silence <= MOMENTUM_DELAY => {
                (self.phase, self.is_spent) = (Phase::Coasting, true);
            }
            (Fingers::Landed, _) => *self = Self { phase: Phase::Touching, ..Self::default() },
            // Momentum ends when fingers land, so what follows at once is no more of it.
            (Fingers::Lifted, Phase::Coasting) => self.phase = Phase::Idle,
            (Fingers::Lifted, _) => self.phase = Phase::Lifted,
            (Fingers::Unknown, _) => {}
        }
        self.last_at = now;
        self.travelled = Point::new(self.travelled.x + by.x, self.travelled.y + by.y);
    }

    /// Between its notches, Wayland may report a fine wheel just as it does fingers.
    fn note_wheel(&mut self, now: f64) {
        *self = Self { last_at: now, is_spent: true, ..Self::default() };
    }

    /// The gesture's one swipe, as soon as it is long enough.
    fn swipe(&mut self, setting: TrackpadSwipes) -> Response {
        if self.is_spent || !is_long_enough(self.travelled) {
            return Response::Nothing;
        }
        self.is_spent = true;
        match setting {
            TrackpadSwipes::Natural => Response::Swiped(self.travelled),
            TrackpadSwipes::Reversed => Response::Swiped(Point::new(-self.travelled.x, -self.travelled.y)),
            TrackpadSwipes::Off => Response::Nothing,
        }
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
