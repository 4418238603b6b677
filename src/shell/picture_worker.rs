//! Draws a shared picture on a thread and a device of its own, so that no frame waits for it.

use std::sync::mpsc::Sender;

use super::{StoreJob, clipboard};
use crate::app::SharedGame;
use crate::locale::Locale;
use crate::message::{Message, message};
use crate::render::{Adapters, Fonts, Offscreen, Picture, RenderError};

/// Who takes the finished picture, and then tells the app what came of it.
pub(super) enum Receiver {
    Clipboard(Sender<clipboard::Request>),
    /// The program waits for the store at its end, and the store for this sender, so quitting at
    /// once still saves the picture.
    Store(Sender<StoreJob>),
}

pub fn draw_shared(game: &SharedGame, locale: &Locale) -> Result<Picture, RenderError> {
    let fonts = Fonts::embedded();
    let scene = game.picture(locale, &fonts);
    let (picture, _) =
        Adapters::of_this_machine().first_that(|gpu| Offscreen::new(gpu).draw(&scene, &fonts))?;
    Ok(picture)
}

/// The thread ends with its one picture, and gives its memory back.
pub(super) fn start(
    game: SharedGame,
    language: &'static str,
    receiver: Receiver,
    fail: impl Fn(Message) + Clone + Send + 'static,
) {
    let fail_there = fail.clone();
    let thread = super::spawn("picture", move || {
        if let Err(cause) = draw_and_hand_over(&game, language, receiver) {
            fail_there(message!("share-cannot-draw", cause = cause));
        }
    });
    if thread.is_none() {
        fail(message!("share-cannot-draw", cause = message!("share-no-thread")));
    }
}

fn draw_and_hand_over(game: &SharedGame, language: &'static str, receiver: Receiver) -> Result<(), String> {
    let picture = draw_shared(game, &Locale::new(language)).map_err(|error| error.to_string())?;
    match receiver {
        Receiver::Clipboard(clipboard) => {
            clipboard.send(clipboard::Request::CopyPicture(picture)).map_err(|error| error.to_string())
        }
        Receiver::Store(store) => {
            let mut png = Vec::new();
            picture.write_png(&mut png).map_err(|error| error.to_string())?;
            store.send(StoreJob::Picture { name: game.file_name(), png }).map_err(|error| error.to_string())
        }
    }
}
