//! The inside of an opaque lit shape as two plain gradients, one for each half. They give the same
//! picture as `lit_face` in the shader, and leave a pixel no arithmetic at all.
//!
//! Translucent shapes do not come here. A software adapter blends so plain a shader in eight bits, and
//! over several layers the rounding adds up to faint seams.

use super::instances::{GradientFields, LitFields};
use crate::geometry::{Device, Rect};

/// How much of the sheen's strength the lower half has as shade.
const SHADE_BELOW: f32 = 0.4;

pub(super) fn halves(
    lit: LitFields,
    interior: Rect<Device>,
) -> impl Iterator<Item = (Rect<Device>, GradientFields)> {
    let middle = lit.outline.center[1].round().clamp(interior.y, interior.bottom());
    let half = move |(top, bottom): (f32, f32)| {
        let rect = Rect::from_edges(interior.x, top, interior.right(), bottom);
        (rect, GradientFields { top: face(&lit, top), bottom: face(&lit, bottom) })
    };
    [(interior.y, middle), (middle, interior.bottom())]
        .into_iter()
        .filter(|(top, bottom)| top < bottom)
        .map(half)
}

fn face(lit: &LitFields, y: f32) -> [f32; 4] {
    let height = (lit.outline.center[1] - y) / lit.outline.half_size[1];
    let light = lit.sheen * height.max(SHADE_BELOW * height);
    let over = [light.max(0.0), light.max(0.0), light.max(0.0), light.abs()];
    std::array::from_fn(|channel| over[channel] + lit.fill[channel] * (1.0 - light.abs()))
}
