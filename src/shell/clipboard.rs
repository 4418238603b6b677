//! The system's clipboard, on a thread of its own: reading it waits on another program.

use std::sync::mpsc::{self, Sender};

use winit::event_loop::OwnedDisplayHandle;

use super::picture_clipboard::PictureClipboard;
use crate::app::Input;
use crate::message::{Message, message};
use crate::render::Picture;

pub(super) enum Request {
    Copy(String),
    CopyPicture(Picture),
    Paste,
}

pub(super) enum Answer {
    Pasted(String),
    Failed(Message),
    Picture(Result<Message, Message>),
}

impl From<Answer> for Input {
    fn from(answer: Answer) -> Self {
        match answer {
            Answer::Pasted(text) => Self::Pasted(text),
            Answer::Failed(problem) => Self::Problem(problem),
            Answer::Picture(outcome) => Self::Picture(outcome),
        }
    }
}

/// Starts the thread. It answers every request, except a copy of text that worked.
pub(super) fn start(
    display: OwnedDisplayHandle,
    answer: impl Fn(Answer) + Send + 'static,
) -> Sender<Request> {
    let (sender, requests) = mpsc::channel();
    super::spawn("clipboard", move || {
        let (mut clipboard, mut pictures) = (Clipboard::open(&display), PictureClipboard::default());
        let is_on_wayland = super::display::wayland_connection(&display).is_some();
        let cannot_copy = |cause: String| message!("notice-cannot-copy", cause = cause);
        for request in requests {
            match request {
                Request::Copy(text) => {
                    let copied = match &mut clipboard {
                        Ok(clipboard) => clipboard.copy(text),
                        Err(cause) => Err(cause.clone()),
                    };
                    if let Err(cause) = copied {
                        answer(Answer::Failed(cannot_copy(cause)));
                    }
                }
                Request::CopyPicture(picture) => {
                    let outcome = match pictures.copy(&picture, is_on_wayland) {
                        Ok(()) => Ok(message!("share-picture-copied")),
                        Err(error) => Err(cannot_copy(error.to_string())),
                    };
                    answer(Answer::Picture(outcome));
                }
                Request::Paste => match clipboard.as_mut().ok().and_then(Clipboard::paste) {
                    Some(text) => answer(Answer::Pasted(text)),
                    None => answer(Answer::Failed(message!("notice-no-clipboard"))),
                },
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
    fn open(_display: &OwnedDisplayHandle) -> Result<Self, String> {
        #[cfg(all(unix, not(target_os = "macos")))]
        if let Some(connection) = super::display::wayland_connection(_display) {
            // SAFETY: the display handle keeps the connection open, and outlives the clipboard.
            return Ok(Self::Wayland(unsafe { smithay_clipboard::Clipboard::new(connection.as_ptr()) }));
        }
        arboard::Clipboard::new().map(Self::Other).map_err(|error| error.to_string())
    }

    fn copy(&mut self, text: String) -> Result<(), String> {
        match self {
            #[cfg(all(unix, not(target_os = "macos")))]
            Self::Wayland(clipboard) => {
                clipboard.store(text);
                Ok(())
            }
            Self::Other(clipboard) => clipboard.set_text(text).map_err(|error| error.to_string()),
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
