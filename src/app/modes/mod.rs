//! The modes: each decides whose game the board shows.

mod autoplay;
mod play;
mod replay;

pub use autoplay::Autoplay;
pub use play::Play;
pub use replay::Replay;
