//! winit's and AccessKit's events as the app's inputs.

use winit::dpi::PhysicalPosition;
use winit::event::{KeyEvent, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent};
use winit::keyboard::{self, ModifiersState, NamedKey, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use crate::app::{Fingers, Input, PointerEvent};
use crate::game::Direction;
use crate::geometry::Point;
use crate::settings::{Key, KeyPress, Keystroke, Modifiers};
use crate::ui::{self, Assistive};

/// Logical pixels to a line of a trackpad's scrolling, as libinput counts them.
const TRACKPAD_LINE: f32 = 15.0;

pub(super) struct Translator {
    /// Whether every gesture begins with a landing. On macOS it does, and pixels without one are a wheel's.
    reports_landings: bool,
    is_in_gesture: bool,
    modifiers: Modifiers,
    /// The first finger down is the pointer, and any others are ignored.
    finger: Option<u64>,
}

impl Translator {
    pub fn new(reports_landings: bool) -> Self {
        Self { reports_landings, is_in_gesture: false, modifiers: Modifiers::default(), finger: None }
    }

    /// `is_on_trackpad` is asked of scrolling that comes in lines.
    pub fn translate(
        &mut self,
        event: &WindowEvent,
        scale: f64,
        is_on_trackpad: impl FnOnce() -> bool,
    ) -> Vec<Input> {
        let point = |position: &PhysicalPosition<f64>| {
            Point::new((position.x / scale) as f32, (position.y / scale) as f32)
        };
        let pointer = match event {
            // Synthetic presses replay the keys that are held when the focus returns.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if event.state.is_pressed() => {
                return vec![Input::Key(self.keystroke(event))];
            }
            WindowEvent::ModifiersChanged(held) => {
                self.modifiers = modifiers(held.state());
                vec![]
            }
            WindowEvent::CursorMoved { position, .. } => vec![PointerEvent::Moved(point(position))],
            WindowEvent::CursorLeft { .. } => vec![PointerEvent::Left],
            WindowEvent::Focused(false) => vec![PointerEvent::Cancelled],
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                vec![if state.is_pressed() { PointerEvent::Pressed } else { PointerEvent::Released }]
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::PixelDelta(by), phase, .. } => {
                vec![self.scroll_by_pixels(point(by), *phase)]
            }
            // X11 and Windows report a trackpad in shares of a line too, but so is a fine wheel reported.
            // Unless the system names the device, a stray move is worse than no swipe.
            WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(right, up), .. } => {
                if is_on_trackpad() {
                    vec![PointerEvent::Pan(
                        Point::new(right * TRACKPAD_LINE, up * TRACKPAD_LINE),
                        Fingers::Unknown,
                    )]
                } else {
                    (*up != 0.0).then_some(PointerEvent::Wheel(*up)).into_iter().collect()
                }
            }
            WindowEvent::Touch(touch) => self.touch(touch, point(&touch.location)),
            _ => vec![],
        };
        pointer.into_iter().map(Input::Pointer).collect()
    }

    fn scroll_by_pixels(&mut self, by: Point, phase: TouchPhase) -> PointerEvent {
        let fingers = fingers(phase);
        match fingers {
            Fingers::Unknown if self.reports_landings && !self.is_in_gesture => {
                return PointerEvent::Wheel(by.y / ui::NOTCH);
            }
            Fingers::Unknown => {}
            Fingers::Landed | Fingers::Lifted => self.is_in_gesture = fingers == Fingers::Landed,
        }
        PointerEvent::Pan(by, fingers)
    }

    fn touch(&mut self, touch: &Touch, at: Point) -> Vec<PointerEvent> {
        use PointerEvent::*;
        let is_first_finger = match self.finger {
            None => touch.phase == TouchPhase::Started,
            Some(finger) => finger == touch.id && touch.phase != TouchPhase::Started,
        };
        if !is_first_finger {
            return vec![];
        }
        self.finger = matches!(touch.phase, TouchPhase::Started | TouchPhase::Moved).then_some(touch.id);
        match touch.phase {
            TouchPhase::Started => vec![Moved(at), Pressed],
            TouchPhase::Moved => vec![Moved(at)],
            TouchPhase::Ended => vec![Moved(at), Released, Left],
            TouchPhase::Cancelled => vec![Cancelled, Left],
        }
    }

    fn keystroke(&self, event: &KeyEvent) -> Keystroke {
        // The variants have the names that browsers use.
        let code = if let PhysicalKey::Code(code) = event.physical_key {
            format!("{code:?}")
        } else {
            String::new()
        };
        let key = Key::of_keypad(&code).or_else(|| key(&event.key_without_modifiers()));
        let position = KeyPress::position_of(&code, event.logical_key.to_text().unwrap_or_default());
        let press = KeyPress { key, position, modifiers: self.modifiers, is_repeat: event.repeat };
        Keystroke { press, symbol: symbol(&press, &event.logical_key) }
    }
}

pub(super) fn assistive(request: &accesskit::ActionRequest) -> Option<Input> {
    let wanted = match (request.action, &request.data) {
        (accesskit::Action::Click, _) => Assistive::Press,
        (accesskit::Action::Focus, _) => Assistive::Focus,
        (accesskit::Action::Increment, _) => Assistive::Step(1),
        (accesskit::Action::Decrement, _) => Assistive::Step(-1),
        (accesskit::Action::SetValue, Some(accesskit::ActionData::NumericValue(value))) => {
            Assistive::Set(*value as usize)
        }
        _ => return None,
    };
    Some(Input::Assistive(ui::node_key(request.target_node), wanted))
}

fn fingers(phase: TouchPhase) -> Fingers {
    match phase {
        TouchPhase::Started => Fingers::Landed,
        TouchPhase::Moved => Fingers::Unknown,
        TouchPhase::Ended | TouchPhase::Cancelled => Fingers::Lifted,
    }
}

/// What Shift or AltGr made of a key, if `typed` is more than its capital.
fn symbol(press: &KeyPress, typed: &keyboard::Key) -> Option<char> {
    let (Some(Key::Character(bare)), Some(Key::Character(typed))) = (press.key, key(typed)) else {
        return None;
    };
    // Option makes a symbol of every letter on macOS, and a shortcut means the letter.
    (typed != bare && !press.modifiers.alt).then_some(typed)
}

fn modifiers(held: ModifiersState) -> Modifiers {
    let (command, other) = if cfg!(target_os = "macos") {
        (held.super_key(), held.control_key())
    } else {
        (held.control_key(), held.super_key())
    };
    Modifiers { command, shift: held.shift_key(), alt: held.alt_key(), other }
}

fn key(key: &keyboard::Key) -> Option<Key> {
    use NamedKey::*;
    let named = match key {
        keyboard::Key::Character(text) => return text.to_lowercase().parse().ok().map(Key::Character),
        keyboard::Key::Named(named) => *named,
        _ => return None,
    };
    Some(match named {
        ArrowLeft => Key::Arrow(Direction::Left),
        ArrowRight => Key::Arrow(Direction::Right),
        ArrowUp => Key::Arrow(Direction::Up),
        ArrowDown => Key::Arrow(Direction::Down),
        Enter => Key::Enter,
        Space => Key::Space,
        Tab => Key::Tab,
        Escape => Key::Escape,
        Backspace => Key::Backspace,
        Delete => Key::Delete,
        Insert => Key::Insert,
        Home => Key::Home,
        End => Key::End,
        PageUp => Key::PageUp,
        PageDown => Key::PageDown,
        _ => Key::Function(
            [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12]
                .iter()
                .position(|&function| function == named)? as u8
                + 1,
        ),
    })
}

#[cfg(test)]
mod tests {
    use winit::event::DeviceId;

    use super::*;
    use crate::tests::Rig;

    const LONE_TILE: &str = "0 0 0 0/0 2 0 0/0 0 0 0/0 0 0 0";

    /// Sends each event 10 ms after the last, at scale 2, and returns the moves made.
    fn moves_after(events: impl IntoIterator<Item = WindowEvent>) -> String {
        moves_in(Rig::on(LONE_TILE), events)
    }

    fn moves_in(mut rig: Rig, events: impl IntoIterator<Item = WindowEvent>) -> String {
        let mut translator = Translator::new(false);
        for event in events {
            rig.wait(0.01);
            translator.translate(&event, 2.0, || false).into_iter().for_each(|input| rig.send(input));
        }
        rig.saved_moves()
    }

    fn touch(id: u64, phase: TouchPhase, x: f64) -> WindowEvent {
        WindowEvent::Touch(Touch {
            device_id: DeviceId::dummy(),
            phase,
            location: PhysicalPosition::new(x, 600.0),
            force: None,
            id,
        })
    }

    fn scroll(delta: MouseScrollDelta, phase: TouchPhase) -> WindowEvent {
        WindowEvent::MouseWheel { device_id: DeviceId::dummy(), delta, phase }
    }

    fn pixels(x: f64, y: f64, phase: TouchPhase) -> WindowEvent {
        scroll(MouseScrollDelta::PixelDelta(PhysicalPosition::new(x, y)), phase)
    }

    /// Fingers from landing to lifting or, on macOS, the momentum after them.
    fn glide(x: f64, y: f64) -> Vec<WindowEvent> {
        let moving = vec![pixels(x, y, TouchPhase::Moved); 20];
        [vec![pixels(x, y, TouchPhase::Started)], moving, vec![pixels(0.0, 0.0, TouchPhase::Ended)]].concat()
    }

    #[test]
    fn a_touch_swipes_by_logical_pixels_and_a_second_finger_is_ignored() {
        use TouchPhase::*;
        assert_eq!(moves_after([touch(1, Started, 300.0), touch(1, Ended, 358.0)]), "");
        assert_eq!(moves_after([touch(1, Started, 300.0), touch(1, Cancelled, 500.0)]), "");
        assert_eq!(
            moves_after([
                touch(1, Started, 300.0),
                touch(2, Started, 700.0),
                touch(2, Ended, 100.0),
                touch(1, Ended, 362.0)
            ]),
            "R"
        );
    }

    #[test]
    fn a_trackpad_swipe_makes_one_move_momentum_and_all() {
        let pause = vec![WindowEvent::Focused(true); 30];
        assert_eq!(moves_after([glide(20.0, 1.0), glide(8.0, 0.0)].concat()), "R");
        assert_eq!(moves_after([glide(20.0, 1.0), pause, glide(-20.0, 0.0)].concat()), "RL");
        assert_eq!(moves_after([glide(1.0, 0.0), glide(8.0, 0.0)].concat()), "", "momentum is no swipe");
    }

    #[test]
    fn a_swipe_that_cuts_short_the_last_ones_momentum_is_a_move() {
        let flick = |x: f64, y: f64| [glide(x, y), glide(x / 2.0, y / 2.0)].concat();
        assert_eq!(moves_after([flick(20.0, 0.0), flick(0.0, 20.0), flick(-20.0, 0.0)].concat()), "RDL");
        // Going down and to the right, the next swipe starts out much as momentum would.
        assert_eq!(moves_after([flick(20.0, 10.0), flick(10.0, 20.0)].concat()), "RD");
        assert_eq!(moves_after([glide(20.0, 0.0), glide(-20.0, 0.0)].concat()), "RL");
    }

    #[test]
    fn no_wheel_moves_tiles() {
        let lines = |x, y| scroll(MouseScrollDelta::LineDelta(x, y), TouchPhase::Moved);
        for (x, y) in [(0.0, -1.0), (0.0, -0.125), (0.0, 4.3), (0.3, 0.0)] {
            assert_eq!(moves_after(vec![lines(x, y); 50]), "");
        }
        let notch_on_wayland = [vec![pixels(0.0, 4.0, TouchPhase::Moved); 7], vec![lines(0.0, 1.0)]].concat();
        assert_eq!(moves_after(vec![notch_on_wayland; 6].concat()), "");
    }

    #[test]
    fn on_a_mac_a_precise_wheel_is_a_wheel_before_and_after_a_swipe() {
        let mut translator = Translator::new(true);
        let mut pans = |events: Vec<WindowEvent>| {
            let inputs = events.iter().flat_map(|event| translator.translate(event, 2.0, || false));
            inputs.filter(|input| matches!(input, Input::Pointer(PointerEvent::Pan(..)))).count()
        };
        let wheel = || vec![pixels(0.0, 80.0, TouchPhase::Moved); 5];
        assert_eq!([pans(wheel()), pans(glide(20.0, 0.0)), pans(wheel())], [0, 22, 0]);
    }

    #[test]
    fn the_trackpad_can_be_reversed_or_turned_off_and_stays_so() {
        for (choice, moves) in [("trackpad-natural", "R"), ("trackpad-reversed", "L"), ("trackpad-off", "")] {
            let mut first = Rig::on(LONE_TILE);
            first.keys("M");
            first.choose("settings");
            first.choose(choice);
            assert_eq!(moves_in(first.again(&["--board", LONE_TILE]), glide(20.0, 0.0)), moves);
        }
    }

    #[test]
    fn a_gesture_that_scrolled_a_panel_moves_no_tile_once_that_has_closed() {
        let mut rig = Rig::new(&["--board", LONE_TILE, "--window", "300x400"]);
        rig.keys("F1");
        rig.send(Input::Pointer(PointerEvent::Pan(Point::new(0.0, -5.0), Fingers::Landed)));
        rig.keys("Escape");
        assert_eq!(moves_in(rig, vec![pixels(0.0, -20.0, TouchPhase::Moved); 20]), "");
    }

    #[test]
    fn a_symbol_is_what_shift_types_besides_capitals() {
        let typing = |bare: char, typed: &str| {
            let modifiers = Modifiers { shift: true, ..Modifiers::default() };
            let press =
                KeyPress { key: Some(Key::Character(bare)), position: None, modifiers, is_repeat: false };
            symbol(&press, &keyboard::Key::Character(typed.into()))
        };
        assert_eq!([typing('/', "?"), typing('h', "H"), typing('я', "Я")], [Some('?'), None, None]);
    }
}
