//! Copying a picture. What is copied may last only as long as the `PictureClipboard` does.

pub(super) use platform::PictureClipboard;

/// Here the clipboard takes a PNG file as it is, so the program needs no second image library.
#[cfg(all(unix, not(target_os = "macos")))]
mod platform {
    use std::error::Error;

    use wl_clipboard_rs::copy::{MimeType, Options, Source};

    use crate::render::Picture;

    const PNG: &str = "image/png";

    #[derive(Default)]
    pub struct PictureClipboard {
        x11: Option<x11_clipboard::Clipboard>,
    }

    impl PictureClipboard {
        pub fn copy(&mut self, picture: &Picture, is_on_wayland: bool) -> Result<(), Box<dyn Error>> {
            let mut png = Vec::new();
            picture.write_png(&mut png)?;
            if !is_on_wayland {
                return self.copy_on_x11(png);
            }
            match Options::new().copy(Source::Bytes(png.clone().into()), MimeType::Specific(PNG.into())) {
                Ok(()) => Ok(()),
                // GNOME lacks the protocol for this, but passes on what is copied in XWayland.
                Err(error) => self.copy_on_x11(png).map_err(|_| error.into()),
            }
        }

        fn copy_on_x11(&mut self, png: Vec<u8>) -> Result<(), Box<dyn Error>> {
            let clipboard = match &mut self.x11 {
                Some(clipboard) => clipboard,
                none => none.insert(x11_clipboard::Clipboard::new()?),
            };
            let (selection, format) = (clipboard.setter.atoms.clipboard, clipboard.setter.get_atom(PNG)?);
            Ok(clipboard.store(selection, format, png)?)
        }
    }
}

#[cfg(not(all(unix, not(target_os = "macos"))))]
mod platform {
    use std::error::Error;

    use crate::render::Picture;

    #[derive(Default)]
    pub struct PictureClipboard {}

    impl PictureClipboard {
        pub fn copy(&mut self, picture: &Picture, _is_on_wayland: bool) -> Result<(), Box<dyn Error>> {
            let opaque = |&[red, green, blue]: &[u8; 3]| [red, green, blue, u8::MAX];
            let bytes: Vec<u8> = picture.pixels.iter().flat_map(opaque).collect();
            let (width, height) = (picture.width as usize, picture.height as usize);
            let image = arboard::ImageData { width, height, bytes: bytes.into() };
            Ok(arboard::Clipboard::new()?.set_image(image)?)
        }
    }
}
