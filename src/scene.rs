//! One frame as plain data. The app fills it; the renderer turns it into pixels.

use std::sync::Arc;

use crate::color::Color;
use crate::geometry::{Point, Rect};

/// Two layers over a background. Within a layer, later primitives cover earlier ones.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub width: u32,
    pub height: u32,
    /// Device pixels to one of the scene's.
    pub scale: f32,
    pub background: Color,
    /// Takes the place of the plain background.
    pub backdrop: Option<Backdrop>,
    pub base: Vec<Primitive>,
    /// So many of the base's first primitives are the ground, on which the others come and go.
    pub ground_length: usize,
    /// What floats over the base. It may hold one pane of glass, which shows the base.
    pub overlay: Vec<Primitive>,
}

impl Scene {
    /// The pane of glass, unless all of it is clipped away.
    pub fn glass(&self) -> Option<Glass> {
        self.overlay.iter().find_map(|primitive| {
            let Shape::Glass(glass) = primitive.shape else { return None };
            let shows = primitive.clip.is_none_or(|clip| clip.overlaps(glass.outline.rect));
            shows.then_some(glass)
        })
    }
}

/// A gradient from the top to the bottom, with a light in two corners.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Backdrop {
    pub top: Color,
    pub bottom: Color,
    /// A light's alpha is its strength in its corner.
    pub top_right_light: Color,
    pub bottom_left_light: Color,
}

/// A shape in its resting place, which is snapped to device pixels, and how far it is from there.
#[derive(Clone, Debug, PartialEq)]
pub struct Primitive {
    pub shape: Shape,
    pub transform: Transform,
    /// Nothing is drawn outside this. It is snapped and transformed just as the shape is.
    pub clip: Option<Rect>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Quad(Quad),
    Lit(Lit),
    Slab(Slab),
    Glow(Glow),
    Glass(Glass),
    Stroke(Stroke),
    Text(Text),
    Ring(Ring),
    Sparks(Sparks),
}

impl Shape {
    pub fn at_rest(self) -> Primitive {
        self.transformed(Transform::REST)
    }

    pub fn transformed(self, transform: Transform) -> Primitive {
        Primitive { shape: self, transform, clip: None }
    }
}

/// Scales about `pivot`, then shifts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    pub pivot: Point,
    pub scale: f32,
    pub shift: Point,
    pub opacity: f32,
}

impl Transform {
    pub const REST: Self =
        Self { pivot: Point::new(0.0, 0.0), scale: 1.0, shift: Point::new(0.0, 0.0), opacity: 1.0 };

    pub fn is_at_rest(self) -> bool {
        self.scale == 1.0 && self.shift == Self::REST.shift && self.opacity == 1.0
    }
}

/// A rectangle with round corners.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rounded {
    pub rect: Rect,
    pub radius: f32,
}

/// A filled rounded rectangle, with a border inside its edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad {
    pub outline: Rounded,
    pub fill: Color,
    pub border: Color,
    pub border_width: f32,
}

/// A filled rounded rectangle under a light from above.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lit {
    pub outline: Rounded,
    pub fill: Color,
    pub lighting: Lighting,
}

/// Each amount of light goes from -1, which is black, to 1, which is white.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lighting {
    /// At the top of the face. It fades out by mid-height.
    pub sheen: f32,
    pub top_edge: f32,
    pub side_edge: f32,
    pub bottom_edge: f32,
    /// How far in from the outline the edges' light reaches.
    pub edge_width: f32,
    /// How far its shadow falls below it.
    pub shadow: f32,
}

impl Lighting {
    /// For a shape that is this many times the usual size.
    pub fn scaled(self, scale: f32) -> Self {
        Self { edge_width: self.edge_width * scale, shadow: self.shadow * scale, ..self }
    }
}

/// A slab of tinted glass. It is shaded once for each look and size, and is then as cheap as text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slab {
    pub outline: Rounded,
    /// The body's colour and opacity.
    pub deep: Color,
    /// The colour of the light in it.
    pub lit: Color,
    /// From 0 to 1.
    pub inner_light: f32,
    /// From 0 to 1. Its colour spills below it, and from about a half all round it.
    pub glow: f32,
    /// As for a [`Glow`].
    pub adds_light: bool,
}

/// A blurred rounded rectangle: a tile's glow, or in black a shadow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glow {
    pub outline: Rounded,
    pub color: Color,
    /// The blur's standard deviation.
    pub sigma: f32,
    pub clip: Clip,
    /// It adds its light to what is there, and does not cover it. So two glows never make mud.
    pub adds_light: bool,
}

/// The rounded mask of a glow. [`Primitive::clip`] applies as well.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clip {
    /// A glow stays inside this, which its transform does not move. Something opaque must cover
    /// the glow's outline, since the pixels there may go unshaded.
    Inside(Rounded),
    /// A shadow stays outside the thing that casts it, and so never shows through.
    Outside(Rounded),
}

/// A pane that shows what is behind it, blurred, under a tint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glass {
    pub outline: Rounded,
    pub tint: Color,
    /// The opacity of the white line around it.
    pub edge: f32,
    pub sigma: f32,
    /// 1 leaves the colours behind it as they are, and more makes them richer.
    pub saturation: f32,
    /// The width of the rim that bends the picture, as the edge of a thick pane does.
    pub bevel: f32,
}

/// A circle of light, soft on both sides.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ring {
    pub center: Point,
    pub radius: f32,
    /// How far its light reaches to either side.
    pub spread: f32,
    pub color: Color,
    pub adds_light: bool,
    /// It shows only inside this.
    pub mask: Option<Rounded>,
}

/// Sparks that fly from a point and fall. The vertex shader places each from `seed` and `progress`,
/// so any number cost one draw. They take no clip, and belong in the overlay.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sparks {
    pub origin: Point,
    /// They drift this far as they fly, on top of their own flight.
    pub drift: Point,
    /// How far the fastest one gets.
    pub reach: f32,
    /// The side of the largest.
    pub size: f32,
    pub count: u32,
    pub seed: u16,
    /// From 0, when they set off, to 1, when the last has faded.
    pub progress: f32,
    /// Half of them have the first colour, and the rest share the others.
    pub colors: [Color; 4],
}

/// A straight line with round ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub from: Point,
    pub to: Point,
    pub width: f32,
    pub color: Color,
}

/// One line of text, or one icon.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub content: Arc<str>,
    pub font: Font,
    pub size: f32,
    pub color: Color,
    /// Level with the middle of the capitals; `align` says which part of the line is here.
    pub anchor: Point,
    pub align: Align,
    /// Its digits change often. It is put together from [`counter_parts`], so a new number needs
    /// nothing shaped or rasterised.
    pub is_counter: bool,
}

impl Text {
    pub fn centered(content: Arc<str>, font: Font, size: f32, color: Color, anchor: Point) -> Self {
        Self { content, font, size, color, anchor, align: Align::Center, is_counter: false }
    }
}

/// Each digit alone, and each run of other letters as one.
pub fn counter_parts(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let length =
            text.find(|letter: char| letter.is_ascii_digit()).map_or(text.len(), |digit| digit.max(1));
        let (part, rest) = text.split_at(length);
        text = rest;
        (!part.is_empty()).then_some(part)
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Font {
    Regular,
    Medium,
    Bold,
    /// Semibold and widely spaced, for small capitals.
    Caption,
    Icons,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

/// What layout needs to know of the fonts.
pub trait MeasureText {
    /// The width of a line at size 1.
    fn width(&self, text: &str, font: Font) -> f32;

    /// How far a line at size 1 moves whatever follows it.
    fn advance(&self, text: &str, font: Font) -> f32;

    fn counter_width(&self, text: &str, font: Font) -> f32 {
        counter_parts(text).map(|part| self.advance(part, font)).sum()
    }

    /// The lines of `text`, none wider than `width` at size 1 unless it is a single glyph.
    ///
    /// Lines break between words, and inside a word or a path only if it alone is too long. `\n`
    /// starts a line. No line ends in a space, and there is always at least one.
    fn wrap(&self, text: &str, font: Font, width: f32) -> Vec<String>;
}
