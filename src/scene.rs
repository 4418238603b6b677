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
    pub base: Vec<Primitive>,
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
    Glow(Glow),
    Glass(Glass),
    Stroke(Stroke),
    Text(Text),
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

/// A blurred rounded rectangle: a tile's glow, or in black a shadow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glow {
    pub outline: Rounded,
    pub color: Color,
    /// The blur's standard deviation.
    pub sigma: f32,
    pub clip: Clip,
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
    pub edge: Color,
    pub sigma: f32,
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

    /// The lines of `text`, none wider than `width` at size 1 unless it is a single glyph.
    ///
    /// Lines break between words, and inside a word or a path only if it alone is too long. `\n`
    /// starts a line. No line ends in a space, and there is always at least one.
    fn wrap(&self, text: &str, font: Font, width: f32) -> Vec<String>;
}
