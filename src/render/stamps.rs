//! Text and slabs in device pixels. Both are drawn once into the atlas, and then stamped from it.

use super::atlas::AtlasFull;
use super::device_primitive::{DeviceConverter, DevicePrimitive, faded};
use super::instances::{FragmentShader, SlabFields, Slots, StampFields};
use crate::color::Color;
use crate::geometry::{Device, Point, Rect};
use crate::scene::{Align, MeasureText, Slab, Text, Transform, counter_parts};

/// How far a slab's glow reaches, as a share of its shorter side.
const SLAB_REACH: f32 = 0.17;
/// On a smaller slab, in the scene's units, fine lines would only be clutter.
const LEAST_SIDE_FOR_DETAIL: f32 = 56.0;

impl DeviceConverter<'_> {
    pub fn text(
        &mut self,
        text: &Text,
        transform: Transform,
        mut add: impl FnMut(DevicePrimitive),
    ) -> Result<(), AtlasFull> {
        let (size, fonts) = ((text.size * self.scale).max(1.0), self.fonts);
        // Whole pixels keep a counter's digits evenly spaced.
        let advance = |part: &str| (fonts.advance(part, text.font) * size).round();
        let width = match text.is_counter {
            true => counter_parts(&text.content).map(advance).sum(),
            false => self.width_of(text) * size,
        };
        let mut start = text.anchor.x * self.scale - before_anchor(text.align, width);
        let mut add_part = |part: &str| {
            let line = self.atlas.line(fonts, part, text.font, size)?;
            // At rest each texel falls on one pixel, so the text is as sharp as glyphon drew it.
            let corner =
                Point::new((start - line.margin).round(), (text.anchor.y * self.scale - line.middle).round());
            add(self.stamp(line.cell, corner, text.color, transform));
            start += line.advance.round();
            Ok(())
        };
        if text.is_counter {
            counter_parts(&text.content).try_for_each(add_part)
        } else {
            add_part(&text.content)
        }
    }

    pub fn slab(&mut self, slab: &Slab, transform: Transform) -> Result<DevicePrimitive, AtlasFull> {
        let (rect, corner_radius) = self.outline(slab.outline, Transform::REST);
        let side = rect.width.min(rect.height);
        let reach = if slab.glow > 0.0 { (SLAB_REACH * side).ceil() } else { 0.0 };
        let flag = |is_set: bool| f32::from(u8::from(is_set));
        let channels = |color: Color, last: f32| {
            let [red, green, blue] = color.rgb.map(|channel| f32::from(channel) / 255.0);
            [red, green, blue, last]
        };
        let has_detail = side >= LEAST_SIDE_FOR_DETAIL * self.scale;
        let fields = SlabFields {
            outline: Rect::new(0.0, 0.0, rect.width, rect.height).into(),
            measures: [corner_radius, slab.inner_light, slab.glow, flag(has_detail)],
            deep: channels(slab.deep, slab.deep.alpha),
            lit: channels(slab.lit, flag(!slab.adds_light)),
        };
        let cell = self.atlas.slab(fields, reach)?;
        let margin = (cell.width - rect.width) / 2.0;
        Ok(self.stamp(cell, Point::new(rect.x - margin, rect.y - margin), Color::WHITE, transform))
    }

    /// Whether `text` is sure to miss `clip`, so that it needs no room in the atlas. Its height is
    /// tried first, which spares the hidden rows of a long list even their shaping.
    pub fn is_outside(&self, text: &Text, clip: Rect) -> bool {
        // No glyph reaches further than this from the anchor's level, or past the line's ends.
        let reach = 0.65 * text.size + 2.0 / self.scale;
        if text.anchor.y + reach <= clip.y || text.anchor.y - reach >= clip.bottom() {
            return true;
        }
        let width = self.width_of(text) * text.size;
        let left = text.anchor.x - before_anchor(text.align, width);
        left + width + reach <= clip.x || left - reach >= clip.right()
    }

    /// At size 1.
    fn width_of(&self, text: &Text) -> f32 {
        match text.is_counter {
            true => self.fonts.counter_width(&text.content, text.font),
            false => self.fonts.width(&text.content, text.font),
        }
    }

    /// The atlas's `cell` in this colour, with its top left at `corner` when it is at rest.
    fn stamp(
        &self,
        cell: Rect<Device>,
        corner: Point,
        color: Color,
        transform: Transform,
    ) -> DevicePrimitive {
        let rect = self.transformed(Rect::new(corner.x, corner.y, cell.width, cell.height), transform);
        let is_whole = |length: f32| (length - length.round()).abs() < 0.01;
        let (shader, bounds) = if transform.scale == 1.0 && is_whole(rect.x) && is_whole(rect.y) {
            (FragmentShader::Stamp, Rect::new(rect.x.round(), rect.y.round(), cell.width, cell.height))
        } else {
            // A pixel whose centre is within half a texel of the cell's edge would sample its neighbour.
            let unsafe_rim = transform.scale / 2.0 - 0.5;
            (FragmentShader::SmoothStamp, rect.inset(unsafe_rim, unsafe_rim).rounded_in())
        };
        let [width, height] = self.atlas.size().map(|length| length as f32);
        let (center, cell_center) = (rect.center(), cell.center());
        let fields = StampFields {
            center: [center.x, center.y],
            center_uv: [cell_center.x / width, cell_center.y / height],
            uv_per_pixel: [width, height].map(|length| 1.0 / (transform.scale * length)),
            padding: [0.0; 2],
            color: faded(color, transform),
        };
        DevicePrimitive::plain(shader, bounds, Slots::pack(fields))
    }
}

/// All that a slab and its glow may cover.
pub(super) fn reach_of(slab: &Slab) -> Rect {
    let rect = slab.outline.rect;
    let reach = (SLAB_REACH * rect.width.min(rect.height)).ceil();
    rect.inset(-reach, -reach)
}

/// How much of a line lies to the left of its anchor.
fn before_anchor(align: Align, line_width: f32) -> f32 {
    match align {
        Align::Left => 0.0,
        Align::Center => line_width / 2.0,
        Align::Right => line_width,
    }
}
