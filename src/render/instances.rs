//! A scene's primitives as the instances that shaders/quads.wgsl draws.

use bytemuck::{Pod, Zeroable};

use super::fonts::Fonts;
use super::stamps::{AtlasFull, Stamps};
use crate::color::Color;
use crate::geometry::{Device, Point, Rect};
use crate::scene::{
    Align, Clip, Glass, Glow, MeasureText, Primitive, Quad, Rounded, Shape, Stroke, Text, Transform,
};

/// Mirrors `Instance` in the shader, which says what each field holds.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(super) struct Instance {
    pub bounds: [f32; 4],
    pub shape_box: [f32; 4],
    pub measures: [f32; 4],
    pub color: [f32; 4],
    pub extra: [f32; 4],
}

/// The fragment stage that draws an instance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Glow,
    Frost,
    Glass,
    Solid,
    Quad,
    Stroke,
    Stamp,
}

impl Kind {
    /// The cheaper stage that draws its core, if that is drawn at all.
    pub fn of_core(self) -> Option<Self> {
        match self {
            Self::Quad => Some(Self::Solid),
            Self::Glass => Some(Self::Frost),
            _ => None,
        }
    }
}

/// A primitive in device pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Placed {
    pub kind: Kind,
    /// The whole pixels that it can touch.
    pub bounds: Rect<Device>,
    /// Whole pixels that need no distance function: the inside of glass or of an opaque quad, or
    /// the hidden part of a glow.
    pub core: Rect<Device>,
    pub instance: Instance,
}

impl Placed {
    /// Only the pixels in `bounds` are ever shaded, so clipping needs no help from the shader.
    fn clipped(self, clip: Rect<Device>) -> Option<Self> {
        let bounds = self.bounds.intersection(clip)?;
        let core = self.core.intersection(clip).unwrap_or_default();
        Some(Self { bounds, core, ..self })
    }
}

/// Places one primitive: snaps its resting shape to pixels, then applies its transform.
pub(super) struct Placer<'a> {
    pub scale: f32,
    pub fonts: &'a Fonts,
    pub stamps: &'a mut Stamps,
}

impl Placer<'_> {
    /// `None` if all of it is clipped away.
    pub fn place(&mut self, primitive: &Primitive) -> Result<Option<Placed>, AtlasFull> {
        let transform = primitive.transform;
        let clip = primitive.clip.map(|clip| self.moved(clip.snapped(self.scale), transform).rounded_in());
        let placed = match &primitive.shape {
            Shape::Quad(quad) => self.quad(quad, transform),
            Shape::Glow(glow) => self.glow(glow, transform),
            Shape::Glass(glass) => self.glass(glass, transform),
            Shape::Stroke(stroke) => self.stroke(stroke, transform),
            Shape::Text(text) if primitive.clip.is_some_and(|clip| self.is_outside(text, clip)) => {
                return Ok(None);
            }
            Shape::Text(text) => self.text(text, transform)?,
        };
        Ok(match clip {
            Some(clip) => placed.clipped(clip),
            None => Some(placed),
        })
    }

    /// Whether `text` is sure to miss `clip`, so that it needs no room in the atlas. Its height is
    /// tried first, which spares the hidden rows of a long list even their shaping.
    fn is_outside(&self, text: &Text, clip: Rect) -> bool {
        // No glyph reaches further than this from the anchor's level, or past the line's ends.
        let reach = 0.65 * text.size + 2.0 / self.scale;
        if text.anchor.y + reach <= clip.y || text.anchor.y - reach >= clip.bottom() {
            return true;
        }
        let width = self.fonts.width(&text.content, text.font) * text.size;
        let left = text.anchor.x - before_anchor(text.align, width);
        left + width + reach <= clip.x || left - reach >= clip.right()
    }

    fn quad(&self, quad: &Quad, transform: Transform) -> Placed {
        let (rect, radius) = self.outline(quad.outline, transform);
        let border_width = if quad.border_width > 0.0 { self.line_width(quad.border_width) } else { 0.0 };
        let is_opaque = quad.fill.alpha * transform.opacity >= 1.0;
        Placed {
            kind: Kind::Quad,
            bounds: rect.rounded_out(),
            core: if is_opaque {
                inside(rect.inset(border_width, border_width), radius)
            } else {
                Rect::default()
            },
            instance: Instance {
                shape_box: center_and_half(rect),
                measures: [radius, border_width, transform.opacity, 0.0],
                color: quad.fill.premultiplied(),
                extra: quad.border.over(quad.fill).premultiplied(),
                ..Instance::default()
            },
        }
    }

    fn glow(&self, glow: &Glow, transform: Transform) -> Placed {
        let (rect, radius) = self.outline(glow.outline, transform);
        let sigma = glow.sigma * self.scale * transform.scale;
        let reach = sigma * glow_reach(glow.color.alpha * transform.opacity);
        let bounds = rect.inset(-reach, -reach).rounded_out();
        let (clip, clip_radius, bounds, core) = match glow.clip {
            Clip::Inside(outline) => {
                let (clip, clip_radius) = self.outline(outline, Transform::REST);
                let hidden = if transform.opacity >= 1.0 { inside(rect, radius) } else { Rect::default() };
                (clip, clip_radius, bounds.intersection(clip).unwrap_or_default(), hidden)
            }
            Clip::Outside(caster) => {
                // It reaches a pixel under the caster's edge, so that no light shows between them.
                let (caster, caster_radius) = self.outline(caster, transform);
                let (clip, clip_radius) = (caster.inset(1.0, 1.0), (caster_radius - 1.0).max(0.5));
                (clip, -clip_radius, bounds, inside(clip, clip_radius))
            }
        };
        Placed {
            kind: Kind::Glow,
            bounds,
            core,
            instance: Instance {
                shape_box: center_and_half(rect),
                measures: [radius, sigma, clip_radius, 0.0],
                color: paint(glow.color, transform),
                extra: center_and_half(clip),
                ..Instance::default()
            },
        }
    }

    fn glass(&self, glass: &Glass, transform: Transform) -> Placed {
        let (rect, radius) = self.outline(glass.outline, transform);
        let edge = self.line_width(1.0);
        let instance = Instance {
            shape_box: center_and_half(rect),
            measures: [radius, edge, transform.opacity, 0.0],
            color: glass.tint.premultiplied(),
            extra: glass.edge.premultiplied(),
            ..Instance::default()
        };
        let core = inside(rect.inset(edge, edge), radius);
        Placed { kind: Kind::Glass, bounds: rect.rounded_out(), core, instance }
    }

    fn stroke(&self, stroke: &Stroke, transform: Transform) -> Placed {
        let end = |point: Point| self.moved(Rect::around(point, 0.0, 0.0).to_device(self.scale), transform);
        let (from, to) = (end(stroke.from), end(stroke.to));
        let radius = stroke.width * self.scale * transform.scale / 2.0;
        let span = Rect::from_edges(from.x.min(to.x), from.y.min(to.y), from.x.max(to.x), from.y.max(to.y));
        let instance = Instance {
            measures: [radius, 0.0, 0.0, 0.0],
            color: paint(stroke.color, transform),
            extra: [from.x, from.y, to.x, to.y],
            ..Instance::default()
        };
        Placed {
            kind: Kind::Stroke,
            bounds: span.inset(-radius, -radius).rounded_out(),
            core: Rect::default(),
            instance,
        }
    }

    fn text(&mut self, text: &Text, transform: Transform) -> Result<Placed, AtlasFull> {
        let stamp = self.stamps.get(self.fonts, text, (text.size * self.scale).max(1.0))?;
        let before_anchor = before_anchor(text.align, stamp.line_width);
        // At rest each texel falls on one pixel, so the text is as sharp as glyphon drew it.
        let left = (text.anchor.x * self.scale - before_anchor - stamp.margin).round();
        let top = (text.anchor.y * self.scale - stamp.middle).round();
        let rect = self.moved(Rect::new(left, top, stamp.cell.width, stamp.cell.height), transform);
        let side = self.stamps.atlas.size()[0] as f32;
        let (center, step) = (stamp.cell.center(), 1.0 / (transform.scale * side));
        let instance = Instance {
            shape_box: center_and_half(rect),
            color: paint(text.color, transform),
            extra: [center.x / side, center.y / side, step, step],
            ..Instance::default()
        };
        let bounds = rect.inset(transform.scale / 2.0 - 0.5, transform.scale / 2.0 - 0.5).rounded_in();
        Ok(Placed { kind: Kind::Stamp, bounds, core: Rect::default(), instance })
    }

    fn outline(&self, outline: Rounded, transform: Transform) -> (Rect<Device>, f32) {
        let rect = self.moved(outline.rect.snapped(self.scale), transform);
        (rect, (outline.radius * self.scale * transform.scale).min(rect.width.min(rect.height) / 2.0))
    }

    fn moved(&self, rect: Rect<Device>, Transform { pivot, scale, shift, .. }: Transform) -> Rect<Device> {
        let along = |start: f32, pivot: f32, shift: f32| {
            start + (start - pivot * self.scale) * (scale - 1.0) + shift * self.scale
        };
        Rect::new(
            along(rect.x, pivot.x, shift.x),
            along(rect.y, pivot.y, shift.y),
            rect.width * scale,
            rect.height * scale,
        )
    }

    fn line_width(&self, width: f32) -> f32 {
        (width * self.scale).round().max(1.0)
    }
}

/// How much of a line lies to the left of its anchor.
fn before_anchor(align: Align, line_width: f32) -> f32 {
    match align {
        Align::Left => 0.0,
        Align::Center => line_width / 2.0,
        Align::Right => line_width,
    }
}

/// In sigmas, how far from its outline a glow can still change a colour by half a level of 255.
/// `blurred_edge` in the shader is 0 at 2.5, and rises no faster than 10t³ with t at 0.2 a sigma.
fn glow_reach(alpha: f32) -> f32 {
    (2.5 - 5.0 * (0.5 / 255.0 / (10.0 * alpha)).cbrt()).max(0.0)
}

/// The pixels that are wholly inside a rounded rectangle, as one rectangle.
fn inside(rect: Rect<Device>, radius: f32) -> Rect<Device> {
    let corner = radius * (1.0 - std::f32::consts::FRAC_1_SQRT_2);
    rect.inset(corner, corner).rounded_in()
}

fn center_and_half(rect: Rect<Device>) -> [f32; 4] {
    [rect.center().x, rect.center().y, rect.width / 2.0, rect.height / 2.0]
}

fn paint(color: Color, transform: Transform) -> [f32; 4] {
    color.faded(transform.opacity).premultiplied()
}
