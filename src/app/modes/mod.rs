//! The modes: each decides whose game the board shows.

mod autoplay;
mod drill;
pub mod editor;
pub mod exercise;
pub mod lesson;
mod play;
mod puzzles;
mod replay;

pub use autoplay::Autoplay;
pub use drill::Drilling;
pub use play::Play;
pub use puzzles::Puzzles;
pub use replay::Replay;
