//! The modes: each decides whose game the board shows.

mod autoplay;
mod drill;
pub mod editor;
mod exercise;
pub mod lesson;
mod play;
mod playhead;
mod puzzles;
mod replay;
mod review;
mod task_box;

pub use autoplay::{Autoplay, AutoplayCommand};
pub use drill::{DrillCommand, Drilling};
pub use play::{Play, PlayCommand};
pub use puzzles::{Puzzles, PuzzlesCommand};
pub use replay::{Replay, ReplayCommand};
pub use review::{ReviewCommand, Reviewing, TrialCommand};
