//! What winit does not tell of an X11 desktop. It is asked over a connection of our own.

use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use x11rb::connection::Connection;
use x11rb::protocol::xinput::ConnectionExt as _;
use x11rb::protocol::xkb::{self, ConnectionExt as _};
use x11rb::protocol::xproto::{Atom, AtomEnum, ClientMessageEvent, ConnectionExt as _, EventMask};
use x11rb::rust_connection::RustConnection;

/// The rows of letters on a US keyboard, each with the code of its first key.
const LETTER_ROWS: [(u8, &str); 3] = [(24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm")];
/// Properties that the two drivers give only to a trackpad.
const TRACKPAD_PROPERTIES: [&str; 2] = ["libinput Tapping Enabled", "Synaptics Off"];

pub(super) struct X11 {
    connection: RustConnection,
    root: u32,
    window: u32,
    trackpad_properties: Vec<Atom>,
}

impl X11 {
    /// `None` unless the window is on X11.
    pub fn of(window: &impl HasWindowHandle) -> Option<Self> {
        let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else { return None };
        let (connection, screen) = x11rb::connect(None).ok()?;
        let root = connection.setup().roots.get(screen)?.root;
        connection.xinput_xi_query_version(2, 0).ok()?;
        let mut x11 =
            Self { connection, root, window: handle.window as u32, trackpad_properties: Vec::new() };
        x11.trackpad_properties = TRACKPAD_PROPERTIES.iter().filter_map(|name| x11.atom(name)).collect();
        Some(x11)
    }

    /// winit knows only of a full screen that it asked for itself.
    pub fn is_full_screen(&self) -> Option<bool> {
        let (state, full_screen) = (self.atom("_NET_WM_STATE")?, self.atom("_NET_WM_STATE_FULLSCREEN")?);
        let request = self.connection.get_property(false, self.window, state, AtomEnum::ATOM, 0, 64);
        let states = request.ok()?.reply().ok()?;
        Some(states.value32()?.any(|state| state == full_screen))
    }

    pub fn toggle_full_screen(&self) -> Option<()> {
        const TOGGLE: u32 = 2;
        const FROM_A_PROGRAM: u32 = 1;
        let (state, full_screen) = (self.atom("_NET_WM_STATE")?, self.atom("_NET_WM_STATE_FULLSCREEN")?);
        let message =
            ClientMessageEvent::new(32, self.window, state, [TOGGLE, full_screen, 0, FROM_A_PROGRAM, 0]);
        let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        self.connection.send_event(false, self.root, to_manager, message).ok()?.check().ok()
    }

    /// Whether the device that last moved the pointer, or scrolled, is a trackpad.
    pub fn is_on_trackpad(&self) -> Option<bool> {
        const CORE_POINTER: u16 = 2;
        // The pointer takes on the buttons and axes of whichever device last drove it.
        let pointer = self.connection.xinput_xi_query_device(CORE_POINTER).ok()?.reply().ok()?;
        let device = pointer.infos.first()?.classes.first()?.sourceid;
        let properties = self.connection.xinput_xi_list_properties(device).ok()?.reply().ok()?.properties;
        Some(properties.iter().any(|property| self.trackpad_properties.contains(property)))
    }

    /// Each letter's place on a US keyboard, with what that key types in the layout that is on.
    pub fn letters(&self) -> Option<Vec<(char, char)>> {
        self.connection.xkb_use_extension(1, 0).ok()?.reply().ok()?;
        let state = self.connection.xkb_get_state(xkb::ID::USE_CORE_KBD.into()).ok()?.reply().ok()?;
        // Each of the first two layouts has two columns: without Shift, and with it.
        let column = Some(2 * usize::from(u8::from(state.group))).filter(|&column| column <= 2)?;
        let mut letters = Vec::new();
        for (first, places) in LETTER_ROWS {
            let row = self.connection.get_keyboard_mapping(first, places.len() as u8).ok()?.reply().ok()?;
            let symbols =
                row.keysyms.iter().skip(column).step_by(usize::from(row.keysyms_per_keycode).max(1));
            // A symbol under 256 is that Latin-1 character. For any other, the US letter will do.
            let typed =
                |(place, &symbol): (char, &u32)| (place, u8::try_from(symbol).map_or(place, char::from));
            letters.extend(places.chars().zip(symbols).map(typed));
        }
        Some(letters)
    }

    fn atom(&self, name: &str) -> Option<Atom> {
        Some(self.connection.intern_atom(false, name.as_bytes()).ok()?.reply().ok()?.atom)
    }
}
