//! Turns a [`Scene`](crate::scene::Scene) into pixels. Owns wgpu and glyphon, and has never
//! heard of 2048. docs/renderer.md draws the whole of a frame.

mod adapter_name;
mod atlas;
mod backdrop;
mod batches;
mod blit;
mod blur;
mod cache;
mod damage;
mod device_primitive;
mod faults;
mod fonts;
mod gpu;
mod instances;
mod layers;
mod offscreen;
mod pipelines;
mod renderer;
mod stamps;
mod surface;
mod text_rasterizer;
mod warm_up;
mod wrap;

pub use adapter_name::AdapterName;
pub use fonts::Fonts;
pub use gpu::{Gpu, RenderError};
pub use offscreen::{Offscreen, Picture};
pub use renderer::{Counts, Renderer};
pub use surface::{Presented, Screen};
