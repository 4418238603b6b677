//! The system's clipboard, on a thread of its own: reading it waits on another program.

use std::sync::mpsc::{self, Sender};

use winit::event_loop::OwnedDisplayHandle;

use crate::message::{Message, message};

pub(super) enum Request {
    Copy(String),
    Paste,
}

/// Starts the thread. It answers a paste with the text, and any request that fails with the reason.
pub(super) fn start(
    display: OwnedDisplayHandle,
    answer: impl Fn(Result<String, Message>) + Send + 'static,
) -> Sender<Request> {
    let (sender, requests) = mpsc::channel();
    super::spawn("clipboard", move || {
        let mut clipboard = Clipboard::open(&display);
        let failure = || message!("notice-no-clipboard");
        for request in requests {
            match (request, &mut clipboard) {
                (Request::Copy(text), Some(clipboard)) => {
                    if !clipboard.copy(text) {
                        answer(Err(failure()));
                    }
                }
                (Request::Paste, Some(clipboard)) => answer(clipboard.paste().ok_or_else(failure)),
                (_, None) => answer(Err(failure())),
            }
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

    /// Returns whether it worked.
    fn copy(&mut self, text: String) -> bool {
        match self {
            #[cfg(all(unix, not(target_os = "macos")))]
            Self::Wayland(clipboard) => {
                clipboard.store(text);
                true
            }
            Self::Other(clipboard) => clipboard.set_text(text).is_ok(),
        }
    }

    fn paste(&mut self) -> Option<String> {
        match self {
            #[cfg(all(unix, not(target_os = "macos")))]
            Self::Wayland(clipboard) => clipboard.load().ok(),
            Self::Other(clipboard) => clipboard.get_text().ok(),
        }
    }
}
