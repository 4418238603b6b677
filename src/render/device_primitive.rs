//! From a scene's primitive to device pixels: its resting shape is snapped to whole pixels, so that
//! it is sharp, and only then transformed, so that it moves smoothly.

use super::atlas::{Atlas, AtlasFull};
use super::fonts::Fonts;
use super::instances::{
    FragmentShader, GlassFields, GlowFields, LitFields, QuadFields, RingFields, Slots, SparksFields,
    StrokeFields,
};
use super::stamps::reach_of;
use crate::color::Color;
use crate::geometry::{Device, Point, Rect};
use crate::scene::{
    Clip, Glass, Glow, Lit, Primitive, Quad, Ring, Rounded, Shape, Sparks, Stroke, Transform,
};

/// A primitive in device pixels. Two that are equal draw the same picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct DevicePrimitive {
    pub shader: FragmentShader,
    /// The whole pixels that it can touch.
    pub bounds: Rect<Device>,
    /// Whole pixels that need no distance function: the inside of glass, of a lit shape or of a
    /// quad, or the middle of a glow or an outline. It may be empty.
    pub interior: Rect<Device>,
    /// The cheaper shader for `interior`. With none, nothing is drawn there.
    pub interior_shader: Option<FragmentShader>,
    /// Whether `interior` hides all that lies under it.
    pub is_opaque: bool,
    pub slots: Slots,
}

impl DevicePrimitive {
    /// One that has the same shader all over.
    pub fn plain(shader: FragmentShader, bounds: Rect<Device>, slots: Slots) -> Self {
        Self { shader, bounds, interior: Rect::default(), interior_shader: None, is_opaque: false, slots }
    }

    /// The pixels that it can change: for a hollow shape, only the strips around its interior.
    pub fn painted_parts(&self) -> impl Iterator<Item = Rect<Device>> + use<> {
        let hollow = if self.interior_shader.is_none() { self.interior } else { Rect::default() };
        self.bounds.without(hollow)
    }

    /// Only the pixels in `bounds` are ever shaded, so clipping needs no help from the shader.
    fn clipped(self, clip: Rect<Device>) -> Option<Self> {
        let bounds = self.bounds.intersection(clip)?;
        let interior = self.interior.intersection(clip).unwrap_or_default();
        Some(Self { bounds, interior, ..self })
    }
}

/// Makes [`DevicePrimitive`]s, with a method for each kind of shape. Those of text and slabs are in `stamps`.
pub(super) struct DeviceConverter<'a> {
    /// Device pixels to one of the scene's.
    pub scale: f32,
    pub fonts: &'a Fonts,
    pub atlas: &'a mut Atlas,
}

impl DeviceConverter<'_> {
    /// Adds it to `out`, unless all of it is clipped away. Only a counter becomes several.
    pub fn convert(
        &mut self,
        primitive: &Primitive,
        out: &mut Vec<DevicePrimitive>,
    ) -> Result<(), AtlasFull> {
        let transform = primitive.transform;
        let clip =
            primitive.clip.map(|clip| self.transformed(clip.snapped(self.scale), transform).rounded_in());
        let mut add =
            |whole: DevicePrimitive| out.extend(clip.map_or(Some(whole), |clip| whole.clipped(clip)));
        match &primitive.shape {
            Shape::Quad(quad) => add(self.quad(quad, transform)),
            Shape::Lit(lit) => add(self.lit(lit, transform)),
            Shape::Slab(slab) if primitive.clip.is_some_and(|clip| !reach_of(slab).overlaps(clip)) => {}
            Shape::Slab(slab) => add(self.slab(slab, transform)?),
            Shape::Ring(ring) => add(self.ring(ring, transform)),
            Shape::Sparks(sparks) => out.push(self.sparks(sparks)),
            Shape::Glow(glow) => add(self.glow(glow, transform)),
            Shape::Glass(glass) => add(self.glass(glass, transform)),
            Shape::Stroke(stroke) => add(self.stroke(stroke, transform)),
            Shape::Text(text) if primitive.clip.is_some_and(|clip| self.is_outside(text, clip)) => {}
            Shape::Text(text) => self.text(text, transform, add)?,
        }
        Ok(())
    }

    fn quad(&self, quad: &Quad, transform: Transform) -> DevicePrimitive {
        let (rect, corner_radius) = self.outline(quad.outline, transform);
        let border_width = if quad.border_width > 0.0 { self.line_width(quad.border_width) } else { 0.0 };
        let is_opaque = quad.fill.alpha * transform.opacity >= 1.0;
        let is_hollow = quad.fill.alpha == 0.0;
        DevicePrimitive {
            shader: FragmentShader::Quad,
            bounds: rect.rounded_out(),
            interior: pixels_inside(rect.inset(border_width, border_width), corner_radius),
            interior_shader: (!is_hollow).then_some(FragmentShader::QuadInterior),
            is_opaque,
            slots: Slots::pack(QuadFields {
                outline: rect.into(),
                corner_radius,
                border_width,
                padding: [0.0; 2],
                fill: faded(quad.fill, transform),
                border_color: faded(quad.border.over(quad.fill), transform),
            }),
        }
    }

    fn lit(&self, lit: &Lit, transform: Transform) -> DevicePrimitive {
        let (rect, corner_radius) = self.outline(lit.outline, transform);
        let lighting = lit.lighting.scaled(self.scale * transform.scale);
        // The shader finds which way an edge faces only within a corner's radius of it.
        let edge_width = lighting.edge_width.min(corner_radius).max(1.0);
        let shadow = lighting.shadow;
        let shaded = Rect::from_edges(
            rect.x - shadow / 2.0,
            rect.y,
            rect.right() + shadow / 2.0,
            rect.bottom() + shadow,
        );
        DevicePrimitive {
            shader: FragmentShader::Lit,
            bounds: shaded.rounded_out(),
            interior: pixels_inside(
                rect.inset(edge_width, edge_width),
                (corner_radius - edge_width).max(0.0),
            ),
            interior_shader: Some(FragmentShader::LitInterior),
            is_opaque: lit.fill.alpha * transform.opacity >= 1.0,
            slots: Slots::pack(LitFields {
                outline: rect.into(),
                corner_radius,
                edge_width,
                opacity: transform.opacity,
                shadow_reach: shadow,
                fill: lit.fill.premultiplied(),
                sheen: lighting.sheen,
                top_edge: lighting.top_edge,
                side_edge: lighting.side_edge,
                bottom_edge: lighting.bottom_edge,
            }),
        }
    }

    fn ring(&self, ring: &Ring, transform: Transform) -> DevicePrimitive {
        let center = self.point(ring.center, transform);
        let radius = ring.radius * self.scale * transform.scale;
        let spread = (ring.spread * self.scale * transform.scale).max(1.0);
        let disc = |radius: f32| Rect::around(center, 2.0 * radius, 2.0 * radius);
        let hole = (radius - spread).max(0.0);
        let reach = disc(radius + spread);
        let (mask, mask_radius) = ring.mask.map_or((reach, 0.0), |mask| self.outline(mask, transform));
        DevicePrimitive {
            shader: FragmentShader::Ring,
            bounds: reach.intersection(mask).unwrap_or_default().rounded_out(),
            interior: pixels_inside(disc(hole), hole),
            interior_shader: None,
            is_opaque: false,
            slots: Slots::pack(RingFields {
                center: [center.x, center.y],
                radius,
                spread,
                color: light(ring.color, ring.adds_light, transform),
                mask: mask.into(),
                mask_radius,
                padding: [0.0; 3],
            }),
        }
    }

    fn sparks(&self, sparks: &Sparks) -> DevicePrimitive {
        let origin = self.point(sparks.origin, Transform::REST);
        let drift = self.point(sparks.drift, Transform::REST);
        let (reach, size) = (sparks.reach * self.scale, sparks.size * self.scale);
        // Their flight, their fall, their drift and their halos.
        let furthest = 1.3 * reach + drift.distance(Point::default()) + 2.0 * size;
        let as_number =
            |color: Color| u32::from_be_bytes([0, color.rgb[0], color.rgb[1], color.rgb[2]]) as f32;
        DevicePrimitive {
            shader: FragmentShader::Sparks(sparks.count),
            bounds: Rect::around(origin, 2.0 * furthest, 2.0 * furthest).rounded_out(),
            interior: Rect::default(),
            interior_shader: None,
            is_opaque: false,
            slots: Slots::pack(SparksFields {
                origin: [origin.x, origin.y],
                drift: [drift.x, drift.y],
                reach,
                size,
                seed: sparks.seed.into(),
                progress: sparks.progress,
                colors: sparks.colors.map(as_number),
            }),
        }
    }

    fn glow(&self, glow: &Glow, transform: Transform) -> DevicePrimitive {
        let (rect, corner_radius) = self.outline(glow.outline, transform);
        let sigma = glow.sigma * self.scale * transform.scale;
        let reach = sigma * glow_reach(glow.color.alpha * transform.opacity);
        let mut bounds = rect.inset(-reach, -reach).rounded_out();
        let mut interior = Rect::default();
        let (mask, mask_radius, mask_side) = match glow.clip {
            Clip::Inside(container) => {
                let (mask, mask_radius) = self.outline(container, Transform::REST);
                bounds = bounds.intersection(mask).unwrap_or_default();
                // The thing that glows covers the middle, unless it is fading.
                if transform.opacity >= 1.0 {
                    interior = pixels_inside(rect, corner_radius);
                }
                (mask, mask_radius, GlowFields::KEEP_INSIDE)
            }
            Clip::Outside(caster) => {
                // A shadow reaches a pixel under its caster's edge, so that no light shows between them.
                let (caster, caster_radius) = self.outline(caster, transform);
                let mask = caster.inset(1.0, 1.0);
                let mask_radius = (caster_radius - 1.0).max(0.5);
                interior = pixels_inside(mask, mask_radius);
                (mask, mask_radius, GlowFields::KEEP_OUTSIDE)
            }
        };
        DevicePrimitive {
            shader: FragmentShader::Glow,
            bounds,
            interior,
            interior_shader: None,
            is_opaque: false,
            slots: Slots::pack(GlowFields {
                outline: rect.into(),
                corner_radius,
                sigma,
                mask_radius,
                mask_side,
                color: light(glow.color, glow.adds_light, transform),
                mask: mask.into(),
            }),
        }
    }

    fn glass(&self, glass: &Glass, transform: Transform) -> DevicePrimitive {
        let (rect, corner_radius) = self.outline(glass.outline, transform);
        let edge_width = self.line_width(1.0);
        let bevel = glass.bevel * self.scale * transform.scale;
        let rim = edge_width.max(bevel);
        DevicePrimitive {
            shader: FragmentShader::Glass,
            bounds: rect.rounded_out(),
            interior: pixels_inside(rect.inset(rim, rim), corner_radius),
            interior_shader: Some(FragmentShader::GlassInterior),
            is_opaque: false,
            slots: Slots::pack(GlassFields {
                outline: rect.into(),
                corner_radius,
                edge_width,
                opacity: transform.opacity,
                bevel,
                tint: glass.tint.premultiplied(),
                edge_opacity: glass.edge,
                saturation: glass.saturation,
                padding: [0.0; 2],
            }),
        }
    }

    fn stroke(&self, stroke: &Stroke, transform: Transform) -> DevicePrimitive {
        let start = self.point(stroke.from, transform);
        let end = self.point(stroke.to, transform);
        let half_width = stroke.width * self.scale * transform.scale / 2.0;
        let span =
            Rect::from_edges(start.x.min(end.x), start.y.min(end.y), start.x.max(end.x), start.y.max(end.y));
        DevicePrimitive {
            shader: FragmentShader::Stroke,
            bounds: span.inset(-half_width, -half_width).rounded_out(),
            interior: Rect::default(),
            interior_shader: None,
            is_opaque: false,
            slots: Slots::pack(StrokeFields {
                start: [start.x, start.y],
                end: [end.x, end.y],
                half_width,
                padding: [0.0; 3],
                color: faded(stroke.color, transform),
            }),
        }
    }

    /// The rectangle and its corner radius.
    pub fn outline(&self, outline: Rounded, transform: Transform) -> (Rect<Device>, f32) {
        let rect = self.transformed(outline.rect.snapped(self.scale), transform);
        let largest_radius = rect.width.min(rect.height) / 2.0;
        (rect, (outline.radius * self.scale * transform.scale).min(largest_radius))
    }

    /// A point is not snapped.
    fn point(&self, point: Point, transform: Transform) -> Point {
        let rect = self.transformed(Rect::around(point, 0.0, 0.0).to_device(self.scale), transform);
        Point::new(rect.x, rect.y)
    }

    pub fn transformed(&self, rect: Rect<Device>, transform: Transform) -> Rect<Device> {
        let Transform { pivot, scale, shift, .. } = transform;
        // Written as `start` plus a change, so that at rest no rounding moves it off its pixel.
        let along = |start: f32, pivot: f32, shift: f32| {
            start + (start - pivot * self.scale) * (scale - 1.0) + shift * self.scale
        };
        let x = along(rect.x, pivot.x, shift.x);
        let y = along(rect.y, pivot.y, shift.y);
        Rect::new(x, y, rect.width * scale, rect.height * scale)
    }

    /// In whole pixels, and at least one.
    fn line_width(&self, width: f32) -> f32 {
        (width * self.scale).round().max(1.0)
    }
}

/// In sigmas, how far from its outline a glow can still change a colour by half a level of 255.
///
/// `blurred_edge` in the shader is 0 at 2.5 sigmas. Inward from there it is at most 10t³, where t
/// grows by 1 in 5 sigmas. This solves `alpha` × 10t³ = half a level for t.
fn glow_reach(alpha: f32) -> f32 {
    const HALF_A_LEVEL: f32 = 0.5 / 255.0;
    let t = (HALF_A_LEVEL / (10.0 * alpha)).cbrt();
    (2.5 - 5.0 * t).max(0.0)
}

/// The pixels that are wholly inside a rounded rectangle, as one rectangle.
fn pixels_inside(rect: Rect<Device>, radius: f32) -> Rect<Device> {
    // Its corners touch the middle of each arc.
    let corner = radius * (1.0 - std::f32::consts::FRAC_1_SQRT_2);
    rect.inset(corner, corner).rounded_in()
}

/// Premultiplied, at the transform's opacity.
pub(super) fn faded(color: Color, transform: Transform) -> [f32; 4] {
    color.faded(transform.opacity).premultiplied()
}

/// A premultiplied colour with no alpha covers nothing, so the usual blending simply adds it.
fn light(color: Color, adds_light: bool, transform: Transform) -> [f32; 4] {
    let [red, green, blue, alpha] = faded(color, transform);
    [red, green, blue, if adds_light { 0.0 } else { alpha }]
}
