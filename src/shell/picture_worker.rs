//! Draws a shared picture on a thread and a device of its own, so that no frame waits for it.

use std::sync::mpsc::Sender;
use std::thread::JoinHandle;

use super::clipboard;
use super::save_folder::SaveFolder;
use crate::app::SharedGame;
use crate::locale::Locale;
use crate::message::{Message, message};
use crate::render::{Fonts, Offscreen, Picture, RenderError};
use crate::shell::Adapters;

/// Who takes the finished picture.
pub(super) enum Recipient {
    /// It tells the app itself what came of the copy.
    Clipboard(Sender<clipboard::Request>),
    Folder(SaveFolder),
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
    recipient: Recipient,
    report: impl Fn(Result<Message, Message>) + Clone + Send + 'static,
) -> Option<JoinHandle<()>> {
    let report_there = report.clone();
    let thread = super::spawn("picture", move || match draw_and_hand_over(&game, language, recipient) {
        Ok(outcome) => outcome.into_iter().for_each(report_there),
        Err(error) => report_there(Err(message!("share-cannot-draw", cause = error.to_string()))),
    });
    if thread.is_none() {
        report(Err(message!("share-cannot-draw", cause = message!("share-no-thread"))));
    }
    thread
}

/// Returns what came of saving it, if it was to be saved.
fn draw_and_hand_over(
    game: &SharedGame,
    language: &'static str,
    recipient: Recipient,
) -> Result<Option<Result<Message, Message>>, Box<dyn std::error::Error>> {
    let picture = draw_shared(game, &Locale::new(language))?;
    match recipient {
        Recipient::Clipboard(clipboard) => {
            clipboard.send(clipboard::Request::CopyPicture(picture))?;
            Ok(None)
        }
        Recipient::Folder(folder) => {
            let mut png = Vec::new();
            picture.write_png(&mut png)?;
            Ok(Some(match folder.save(&game.file_name(), &png) {
                Ok(path) => Ok(message!("share-picture-saved", path = &*path)),
                Err(cause) => Err(message!("share-cannot-save", cause = cause)),
            }))
        }
    }
}
