//! The lit backdrop, in pieces, so that a change of one light redraws only what that light reaches.

use super::device_primitive::DevicePrimitive;
use super::instances::{BackdropFields, FragmentShader, Slots};
use crate::color::Color;
use crate::geometry::{Device, Rect};
use crate::scene::Backdrop;

/// The lights' radii, as shares of the side of a square with the frame's area.
const TOP_RIGHT_RADIUS: f32 = 1.05;
const BOTTOM_LEFT_RADIUS: f32 = 0.8;

pub(super) fn pieces(backdrop: Backdrop, frame: Rect<Device>) -> impl Iterator<Item = DevicePrimitive> {
    let side = frame.area().sqrt();
    let radius = (BOTTOM_LEFT_RADIUS * side).ceil();
    let unlit = BackdropFields {
        top: backdrop.top.premultiplied(),
        bottom: backdrop.bottom.premultiplied(),
        top_right_light: light(backdrop.top_right_light, backdrop.top, TOP_RIGHT_RADIUS * side),
        bottom_left_light: [0.0; 4],
    };
    let lit = BackdropFields {
        bottom_left_light: light(backdrop.bottom_left_light, backdrop.bottom, radius),
        ..unlit
    };
    let piece = |bounds: Rect<Device>, fields: BackdropFields| DevicePrimitive {
        shader: FragmentShader::Backdrop,
        bounds,
        interior: Rect::default(),
        is_opaque: false,
        slots: Slots::pack(fields),
    };
    let corner = Rect::new(0.0, frame.bottom() - radius, radius, radius);
    let in_reach = frame.intersection(corner).map(|bounds| piece(bounds, lit));
    frame.without(corner).map(move |bounds| piece(bounds, unlit)).chain(in_reach)
}

/// What must be added to `ground` to lay `color` over it. On a pale ground that is negative.
fn light(color: Color, ground: Color, radius: f32) -> [f32; 4] {
    let (color, ground) = (color.premultiplied(), ground.faded(color.alpha).premultiplied());
    [color[0] - ground[0], color[1] - ground[1], color[2] - ground[2], 1.0 / (radius * radius).max(1.0)]
}
