//! Why a window can fail to open, or end badly.

use crate::message::Message;
use crate::render::RenderError;

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error(
        "there is no display to open a window on ({0}). Start it from a desktop, or check DISPLAY and \
         WAYLAND_DISPLAY; `glass2048 screenshot OUT.png` and `glass2048 show` need none"
    )]
    NoDisplay(String),
    #[error("the display went away. The game is saved")]
    DisplayLost,
    #[error("the last moves could not be saved. {0}")]
    Unsaved(Message),
    #[error("the system would not start a thread. Close some programs and try again")]
    NoThread,
    #[error(transparent)]
    Render(#[from] RenderError),
}

impl WindowError {
    pub(super) fn no_display(error: impl ToString) -> Self {
        // winit's errors begin with the place in its own source, which tells a player nothing.
        let text = error.to_string();
        let cause = text.strip_prefix("os error at").and_then(|rest| Some(rest.split_once(": ")?.1));
        Self::NoDisplay(cause.unwrap_or(&text).trim_end_matches('.').to_owned())
    }
}
