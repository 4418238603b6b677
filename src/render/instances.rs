//! The Rust side of shaders/primitives.wgsl: the instance that it draws, its fragment shaders, and
//! the fields of each kind of shape. A test in `pipelines` holds the two sides to one layout.
//!
//! Lengths are device pixels, and colours are premultiplied.

use bytemuck::{Pod, Zeroable};

use crate::geometry::{Device, Rect};

/// One rectangle of pixels to shade.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(super) struct Instance {
    /// Left, top, right and bottom. This may be only a part of the shape.
    pub bounds: [f32; 4],
    pub slots: Slots,
}

/// The fields of one shape, packed so that all kinds can share a vertex buffer.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(super) struct Slots([[f32; 4]; 4]);

impl Slots {
    /// `fields` is one of the structs below. One that does not fit fails to compile.
    pub fn pack<Fields: Pod>(fields: Fields) -> Self {
        const { assert!(size_of::<Fields>() <= size_of::<Self>()) };
        let mut slots = Self::default();
        bytemuck::bytes_of_mut(&mut slots)[..size_of::<Fields>()]
            .copy_from_slice(bytemuck::bytes_of(&fields));
        slots
    }
}

/// What shades an instance. Each has a pipeline of its own.
///
/// Where the scene leaves the order free they are drawn in this one, so listing them as they
/// usually stack, from the back, gives the fewest draw calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum FragmentShader {
    Backdrop,
    Glow,
    GlassInterior,
    Glass,
    LitInterior,
    Lit,
    QuadInterior,
    Quad,
    Stroke,
    Stamp,
    SmoothStamp,
    Ring,
    /// This many. They have a vertex shader of their own, in shaders/sparks.wgsl.
    Sparks(u32),
}

impl FragmentShader {
    pub fn vertex_entry_point(self) -> &'static str {
        match self {
            Self::Stamp | Self::SmoothStamp => "stamp_corner",
            Self::Sparks(_) => "spark_corner",
            _ => "rectangle_corner",
        }
    }

    pub fn entry_point(self) -> &'static str {
        match self {
            Self::Glow => "glow",
            Self::GlassInterior => "glass_interior",
            Self::Glass => "glass",
            Self::QuadInterior => "quad_interior",
            Self::Quad => "quad",
            Self::Stroke => "stroke",
            Self::Stamp => "stamp",
            Self::SmoothStamp => "smooth_stamp",
            Self::Backdrop => "backdrop",
            Self::LitInterior => "lit_interior",
            Self::Lit => "lit",
            Self::Ring => "ring",
            Self::Sparks(_) => "spark",
        }
    }

    /// Whether its texture is the blurred frame. The others get the atlas.
    pub fn samples_blur(self) -> bool {
        matches!(self, Self::Glass | Self::GlassInterior)
    }
}

/// A rectangle in the form that a distance function wants.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct CenteredBox {
    pub center: [f32; 2],
    pub half_size: [f32; 2],
}

impl From<Rect<Device>> for CenteredBox {
    fn from(rect: Rect<Device>) -> Self {
        let center = rect.center();
        Self { center: [center.x, center.y], half_size: [rect.width / 2.0, rect.height / 2.0] }
    }
}

// WGSL starts each `vec4f` at a multiple of 16 bytes, and `padding` does the same here.

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct QuadFields {
    pub outline: CenteredBox,
    pub corner_radius: f32,
    pub border_width: f32,
    pub padding: [f32; 2],
    pub fill: [f32; 4],
    pub border_color: [f32; 4],
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct GlowFields {
    pub outline: CenteredBox,
    pub corner_radius: f32,
    pub sigma: f32,
    pub mask_radius: f32,
    /// [`Self::KEEP_INSIDE`] or [`Self::KEEP_OUTSIDE`].
    pub mask_side: f32,
    pub color: [f32; 4],
    pub mask: CenteredBox,
}

impl GlowFields {
    pub const KEEP_INSIDE: f32 = 1.0;
    pub const KEEP_OUTSIDE: f32 = -1.0;
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct GlassFields {
    pub outline: CenteredBox,
    pub corner_radius: f32,
    pub edge_width: f32,
    pub opacity: f32,
    pub bevel: f32,
    pub tint: [f32; 4],
    pub edge_opacity: f32,
    pub saturation: f32,
    pub padding: [f32; 2],
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct LitFields {
    pub outline: CenteredBox,
    pub corner_radius: f32,
    pub edge_width: f32,
    pub opacity: f32,
    pub shadow_reach: f32,
    pub fill: [f32; 4],
    pub sheen: f32,
    pub top_edge: f32,
    pub side_edge: f32,
    pub bottom_edge: f32,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct SlabFields {
    pub outline: CenteredBox,
    /// The corners' radius, the inner light, the glow, and 1 for fine lines.
    pub measures: [f32; 4],
    /// These two are not premultiplied. The last of `lit` is 1 if its glow covers, and 0 if it adds light.
    pub deep: [f32; 4],
    pub lit: [f32; 4],
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct BackdropFields {
    pub top: [f32; 4],
    pub bottom: [f32; 4],
    /// The light that each adds in its corner, and then one over the square of its radius.
    pub top_right_light: [f32; 4],
    pub bottom_left_light: [f32; 4],
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct RingFields {
    pub center: [f32; 2],
    pub radius: f32,
    pub spread: f32,
    pub color: [f32; 4],
    pub mask: CenteredBox,
    pub mask_radius: f32,
    pub padding: [f32; 3],
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct SparksFields {
    pub origin: [f32; 2],
    pub drift: [f32; 2],
    pub reach: f32,
    pub size: f32,
    pub seed: f32,
    pub progress: f32,
    /// Each is the whole number 0xrrggbb, which a float holds exactly.
    pub colors: [f32; 4],
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct StrokeFields {
    pub start: [f32; 2],
    pub end: [f32; 2],
    pub half_width: f32,
    pub padding: [f32; 3],
    pub color: [f32; 4],
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct StampFields {
    pub center: [f32; 2],
    /// Where `center` is in the atlas, and how far one pixel goes there.
    pub center_uv: [f32; 2],
    pub uv_per_pixel: [f32; 2],
    pub padding: [f32; 2],
    pub color: [f32; 4],
}
