//! The system's clipboard, on a thread of its own: reading it waits on another program.

use std::sync::mpsc::{self, Sender};

use winit::event_loop::OwnedDisplayHandle;

use crate::app::Input;
use crate::message::message;
use crate::render::Picture;

pub(super) enum Request {
    Copy(String),
    CopyPicture(Picture),
    Paste,
}

/// Starts the thread. It answers every request, except a copy of text that worked.
pub(super) fn start(display: OwnedDisplayHandle, answer: impl Fn(Input) + Send + 'static) -> Sender<Request> {
    let (sender, requests) = mpsc::channel();
    super::spawn("clipboard", move || {
        let mut clipboard = Clipboard::new(&display);
        let cannot_copy = |error: arboard::Error| message!("notice-cannot-copy", cause = error.to_string());
        for request in requests {
            match request {
                Request::Copy(text) => {
                    if let Err(error) = clipboard.copy(text) {
                        answer(Input::Problem(cannot_copy(error)));
                    }
                }
                Request::CopyPicture(picture) => {
                    let outcome = match clipboard.copy_picture(&picture) {
                        Ok(()) => Ok(message!("share-picture-copied")),
                        Err(error) => Err(cannot_copy(error)),
                    };
                    answer(Input::Picture(outcome));
                }
                Request::Paste => answer(match clipboard.paste() {
                    Ok(text) => Input::Pasted(text),
                    Err(arboard::Error::ConversionFailure) => {
                        Input::Problem(message!("notice-clipboard-not-unicode"))
                    }
                    Err(_) => Input::Problem(message!("notice-no-clipboard")),
                }),
            }
        }
    });
    sender
}

/// What is copied may last only as long as this does.
struct Clipboard {
    /// Wayland gives text only to the connection whose window has the focus.
    #[cfg(all(unix, not(target_os = "macos")))]
    wayland: Option<smithay_clipboard::Clipboard>,
    /// For pictures, and for text everywhere else. It opens on first use.
    system: Option<arboard::Clipboard>,
}

impl Clipboard {
    fn new(_display: &OwnedDisplayHandle) -> Self {
        Self {
            #[cfg(all(unix, not(target_os = "macos")))]
            wayland: super::display::wayland_connection(_display).map(|connection| {
                // SAFETY: the display handle keeps the connection open, and outlives the clipboard.
                unsafe { smithay_clipboard::Clipboard::new(connection.as_ptr()) }
            }),
            system: None,
        }
    }

    fn copy(&mut self, text: String) -> Result<(), arboard::Error> {
        #[cfg(all(unix, not(target_os = "macos")))]
        if let Some(wayland) = &self.wayland {
            wayland.store(text);
            return Ok(());
        }
        self.system()?.set_text(text)
    }

    fn copy_picture(&mut self, picture: &Picture) -> Result<(), arboard::Error> {
        let opaque = |&[red, green, blue]: &[u8; 3]| [red, green, blue, u8::MAX];
        let bytes = picture.pixels.iter().flat_map(opaque).collect();
        let (width, height) = (picture.width as usize, picture.height as usize);
        self.system()?.set_image(arboard::ImageData { width, height, bytes })
    }

    fn paste(&mut self) -> Result<String, arboard::Error> {
        #[cfg(all(unix, not(target_os = "macos")))]
        if let Some(wayland) = &self.wayland {
            return wayland.load().map_err(|_| arboard::Error::ContentNotAvailable);
        }
        self.system()?.get_text()
    }

    fn system(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        match &mut self.system {
            Some(system) => Ok(system),
            none => Ok(none.insert(arboard::Clipboard::new()?)),
        }
    }
}
