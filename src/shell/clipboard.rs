//! The system's clipboard, on a thread of its own: reading it waits on another program.

use std::sync::mpsc::{self, Sender};

use winit::event_loop::OwnedDisplayHandle;

use crate::app::StoreReply;
use crate::message::message;
use crate::store::import;

pub(super) enum Request {
    Copy(String),
    Paste,
}

/// Starts the thread. Pasted text comes back as an imported game.
pub(super) fn start(
    display: OwnedDisplayHandle,
    reply: impl Fn(StoreReply) + Send + 'static,
) -> Sender<Request> {
    let (sender, requests) = mpsc::channel();
    super::spawn("clipboard", move || {
        let mut clipboard = Clipboard::open(&display);
        for request in requests {
            let done = clipboard.as_mut().and_then(|clipboard| match request {
                Request::Copy(text) => clipboard.copy(text),
                Request::Paste => clipboard
                    .paste()
                    .map(|text| reply(StoreReply::Imported(import::from_text(&text).map(Box::new)))),
            });
            done.unwrap_or_else(|| reply(StoreReply::Problem(message!("notice-no-clipboard"))));
        }
    });
    sender
}

enum Clipboard {
    /// Wayland gives the clipboard only to the connection whose window has the focus.
    #[cfg(all(unix, not(target_os = "macos")))]
    Wayland(smithay_clipboard::Clipboard),
    Other(arboard::Clipboard),
}

impl Clipboard {
    fn open(_display: &OwnedDisplayHandle) -> Option<Self> {
        #[cfg(all(unix, not(target_os = "macos")))]
        if let Some(connection) = super::display::wayland_connection(_display) {
            // SAFETY: the display handle keeps the connection open, and outlives the clipboard.
            return Some(Self::Wayland(unsafe { smithay_clipboard::Clipboard::new(connection.as_ptr()) }));
        }
        arboard::Clipboard::new().ok().map(Self::Other)
    }

    fn copy(&mut self, text: String) -> Option<()> {
        match self {
            #[cfg(all(unix, not(target_os = "macos")))]
            Self::Wayland(clipboard) => clipboard.store(text),
            Self::Other(clipboard) => clipboard.set_text(text).ok()?,
        }
        Some(())
    }

    fn paste(&mut self) -> Option<String> {
        match self {
            #[cfg(all(unix, not(target_os = "macos")))]
            Self::Wayland(clipboard) => clipboard.load().ok(),
            Self::Other(clipboard) => clipboard.get_text().ok(),
        }
    }
}
