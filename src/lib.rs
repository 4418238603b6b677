//! A desktop 2048 drawn on the GPU, with unlimited undo, replays and a coach.
//!
//! The library offers three things, and they keep working in every later release: the rules in
//! [`game`], the [`coach`], and the whole program as [`run`].

// From the bottom up: each module uses only those in the groups above its own.
mod message;

mod color;
mod easing;
#[warn(missing_docs)]
pub mod game;
mod geometry;

mod action;
mod history;
mod import;
mod locale;
mod scene;

mod theme;

#[warn(missing_docs)]
pub mod coach;
mod moments;
mod motion;
mod render;
mod settings;

mod library;
mod practice;
mod sound;
mod ui;

mod store;

mod app;

mod shell;

mod cli;

#[cfg(test)]
mod tests;

pub use cli::run;

/// For this project's own trainer, tests and benchmark. It may change in any release.
#[doc(hidden)]
pub mod internals {
    pub use crate::action::{Action, PanelName};
    pub use crate::app::{Input, NextFrame, PointerEvent};
    pub use crate::cli::headless_app;
    pub use crate::coach::pupils::{PUPILS, Pupil, PupilGame, trials};
    pub use crate::coach::training::Training;
    pub use crate::coach::training::mentor::{calibrate_mentor, train_mentor};
    pub use crate::color::Color;
    pub use crate::geometry::{Point, Rect};
    pub use crate::library::{Origin, SavedGame};
    pub use crate::render::{Counts, Fonts, Gpu, Offscreen, Picture};
    pub use crate::scene::*;
    pub use crate::shell::HeadlessApp;
    pub use crate::store::format::write as write_game;
    pub use crate::theme::GLASS;
}
