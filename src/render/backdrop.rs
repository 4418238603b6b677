//! The lit backdrop, as a primitive like any other, so that only damaged parts of it are shaded.

use super::device_primitive::DevicePrimitive;
use super::instances::{BackdropFields, FragmentShader, Slots};
use crate::color::Color;
use crate::geometry::{Device, Rect};
use crate::scene::Backdrop;

/// The lights' radii, as shares of the side of a square with the frame's area.
const TOP_RIGHT_RADIUS: f32 = 0.95;
const BOTTOM_LEFT_RADIUS: f32 = 0.75;

pub(super) fn primitive(backdrop: Backdrop, frame: Rect<Device>) -> DevicePrimitive {
    let side = frame.area().sqrt();
    let fields = BackdropFields {
        top: backdrop.top.premultiplied(),
        bottom: backdrop.bottom.premultiplied(),
        top_right_light: light(backdrop.top_right_light, backdrop.top, TOP_RIGHT_RADIUS * side),
        bottom_left_light: light(backdrop.bottom_left_light, backdrop.bottom, BOTTOM_LEFT_RADIUS * side),
    };
    DevicePrimitive::plain(FragmentShader::Backdrop, frame, Slots::pack(fields))
}

/// What must be added to `ground` to lay `color` over it. On a pale ground that is negative.
fn light(color: Color, ground: Color, radius: f32) -> [f32; 4] {
    let (color, ground) = (color.premultiplied(), ground.faded(color.alpha).premultiplied());
    [color[0] - ground[0], color[1] - ground[1], color[2] - ground[2], 1.0 / (radius * radius).max(1.0)]
}
