//! The modes: each decides whose game the board shows.

mod autoplay;
pub mod editor;
pub mod exercise;
pub mod lesson;
mod play;
mod replay;

pub use autoplay::Autoplay;
pub use play::Play;
pub use replay::Replay;
