//! A desktop 2048 drawn on the GPU, with unlimited undo, replays and a coach.
//!
//! The library offers three things, and they keep working in every later release: the rules in
//! [`game`], the [`coach`], and the whole program as `run`.
//!
//! `run` needs the `window` feature, which is on by default. Without it no graphics are compiled.

// The modules that remain without the desktop's window also hold what only that calls.
#![cfg_attr(any(not(feature = "window"), target_family = "wasm"), allow(dead_code, unused_imports))]

// From the bottom up: each module uses only those in the groups above its own.
mod message;
mod text;

#[cfg(feature = "window")]
mod color;
#[cfg(feature = "window")]
mod easing;
#[warn(missing_docs)]
pub mod game;
#[cfg(feature = "window")]
mod geometry;

#[cfg(feature = "window")]
mod action;
#[cfg(feature = "window")]
mod history;
mod locale;
#[cfg(feature = "window")]
mod scene;
#[cfg(feature = "window")]
mod storage;
#[cfg(feature = "window")]
mod ticket;

#[cfg(feature = "window")]
mod saved;
#[cfg(feature = "window")]
mod theme;

#[warn(missing_docs)]
pub mod coach;
mod import;
#[cfg(feature = "window")]
mod moments;
#[cfg(feature = "window")]
mod motion;
#[cfg(feature = "window")]
mod render;
#[cfg(feature = "window")]
mod settings;

#[cfg(feature = "window")]
mod library;
#[cfg(feature = "window")]
mod practice;
#[cfg(feature = "window")]
mod sound;
#[cfg(feature = "window")]
mod ui;

#[cfg(feature = "window")]
mod jobs;
#[cfg(feature = "window")]
mod store;

#[cfg(feature = "window")]
mod app;

#[cfg(feature = "window")]
mod runner;

#[cfg(all(feature = "window", not(target_family = "wasm")))]
mod shell;
#[cfg(all(feature = "window", target_family = "wasm"))]
mod web;

#[cfg(all(feature = "window", not(target_family = "wasm")))]
mod cli;

#[cfg(test)]
#[cfg_attr(not(feature = "window"), path = "tests/support.rs")]
mod tests;

#[cfg(all(feature = "window", not(target_family = "wasm")))]
pub use cli::run;

/// For this project's own trainer, tests and benchmark. It may change in any release.
#[doc(hidden)]
#[cfg(not(target_family = "wasm"))]
pub mod internals {
    pub use crate::coach::pupils::{PUPILS, Pupil};
    #[cfg(feature = "training")]
    pub use crate::coach::{
        training::Training,
        training::mentor::{calibrate_mentor, train_mentor, train_survival},
        trials,
    };
    #[cfg(feature = "training")]
    pub use crate::import::replays::moves_of_replay;
    #[cfg(feature = "window")]
    pub use crate::{
        action::{Action, PanelName},
        app::{Input, NextFrame, PointerEvent},
        cli::headless_app,
        color::Color,
        geometry::{Point, Rect},
        render::{Counts, Fonts, Gpu, Offscreen, Picture},
        saved::{Origin, SavedGame, format::write as write_game},
        scene::{
            Clip, Font, Glass, Glow, Lighting, Lit, Primitive, Quad, Ring, Rounded, Scene, Shape, Slab,
            Sparks, Stroke, Text, Transform,
        },
        shell::{Adapters, HeadlessApp},
        theme::GLASS,
    };
}
