// Every primitive is one instanced rectangle. They share the vertex shader; each kind of shape has
// its own fragment shader, so that no pixel pays for another kind's arithmetic.
//
// Lengths are device pixels. Colours are premultiplied, and stay in gamma space. An outline or a mask is
// a box: a rectangle with its centre in xy and half its size in zw.

struct Frame {
    size: vec2f,
    // Multiply a position in the frame by this to find it in the blurred texture.
    to_blurred: vec2f,
}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var smooth_sampler: sampler;
// The text atlas, or for glass the blurred frame.
@group(0) @binding(2) var source: texture_2d<f32>;

// ---- From an instance to named fields ----
//
// All kinds share one vertex buffer, so a shape's fields travel in four slots of four floats. Each
// struct below mirrors one in src/render/instances.rs, and its `unpack` function reads the slots
// in order. Unpacking is free: the compiler inlines it and drops the fields that go unused.

struct Instance {
    // The pixels to shade, as left, top, right, bottom. This may be only a part of the shape.
    @location(0) bounds: vec4f,
    @location(1) slot0: vec4f,
    @location(2) slot1: vec4f,
    @location(3) slot2: vec4f,
    @location(4) slot3: vec4f,
}

// The slots are the same at every corner, so they could be flat. Interpolating them anyway costs a
// GPU next to nothing, and lets a software rasteriser fill both triangles as one rectangle.
struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) slot0: vec4f,
    @location(1) slot1: vec4f,
    @location(2) slot2: vec4f,
    @location(3) slot3: vec4f,
    @location(4) atlas_uv: vec2f,
    @location(5) blurred_uv: vec2f,
}

struct Quad {
    outline: vec4f,
    corner_radius: f32,
    border_width: f32,
    opacity: f32,
    fill: vec4f,
    border_color: vec4f,
}

fn unpack_quad(in: Fragment) -> Quad {
    return Quad(in.slot0, in.slot1.x, in.slot1.y, in.slot1.z, in.slot2, in.slot3);
}

struct Glow {
    outline: vec4f,
    corner_radius: f32,
    sigma: f32,
    mask_radius: f32,
    // 1 keeps what lies inside the mask, and -1 what lies outside it.
    mask_side: f32,
    color: vec4f,
    mask: vec4f,
}

fn unpack_glow(in: Fragment) -> Glow {
    return Glow(in.slot0, in.slot1.x, in.slot1.y, in.slot1.z, in.slot1.w, in.slot2, in.slot3);
}

struct Glass {
    outline: vec4f,
    corner_radius: f32,
    edge_width: f32,
    opacity: f32,
    tint: vec4f,
    edge_color: vec4f,
}

fn unpack_glass(in: Fragment) -> Glass {
    return Glass(in.slot0, in.slot1.x, in.slot1.y, in.slot1.z, in.slot2, in.slot3);
}

struct Stroke {
    start: vec2f,
    end: vec2f,
    half_width: f32,
    color: vec4f,
}

fn unpack_stroke(in: Fragment) -> Stroke {
    return Stroke(in.slot0.xy, in.slot0.zw, in.slot1.x, in.slot2);
}

struct Text {
    center: vec2f,
    // Where `center` is in the atlas, and how far one pixel goes there.
    center_uv: vec2f,
    uv_per_pixel: f32,
    color: vec4f,
}

fn unpack_text(in: Fragment) -> Text {
    return Text(in.slot0.xy, in.slot0.zw, in.slot1.x, in.slot2);
}

// ---- The vertex shader ----

// Corners 0 to 3 make a triangle strip: top left, top right, bottom left, bottom right.
@vertex
fn rectangle_corner(@builtin(vertex_index) corner: u32, instance: Instance) -> Fragment {
    let is_right = (corner & 1u) != 0u;
    let is_bottom = (corner & 2u) != 0u;
    let pixel = select(instance.bounds.xy, instance.bounds.zw, vec2(is_right, is_bottom));

    var out: Fragment;
    out.position = vec4f((pixel / frame.size * 2.0 - 1.0) * vec2f(1.0, -1.0), 0.0, 1.0);
    out.slot0 = instance.slot0;
    out.slot1 = instance.slot1;
    out.slot2 = instance.slot2;
    out.slot3 = instance.slot3;
    // Only text reads the first of these, and only glass the second. Working them out here leaves
    // each pixel a plain texture read.
    let line = unpack_text(out);
    out.atlas_uv = line.center_uv + (pixel - line.center) * line.uv_per_pixel;
    out.blurred_uv = pixel * frame.to_blurred;
    return out;
}

// ---- The fragment shaders: one for each `FragmentShader` in src/render/instances.rs ----

// `quad` and `glow` read just the same inputs, so a driver links them once and starts sooner.
@fragment
fn quad(in: Fragment) -> @location(0) vec4f {
    let shape = unpack_quad(in);
    let distance = rounded_box_distance(in.position.xy, shape.outline, shape.corner_radius);
    let color = mix(shape.border_color, shape.fill, coverage(distance + shape.border_width));
    return color * (coverage(distance) * shape.opacity);
}

// The inside of an opaque quad, away from its edge. It is drawn without blending.
@fragment
fn quad_interior(in: Fragment) -> @location(0) vec4f {
    return unpack_quad(in).fill;
}

@fragment
fn glow(in: Fragment) -> @location(0) vec4f {
    let shape = unpack_glow(in);
    let distance = rounded_box_distance(in.position.xy, shape.outline, shape.corner_radius);
    let mask_distance = rounded_box_distance(in.position.xy, shape.mask, shape.mask_radius);
    let unmasked = coverage(mask_distance * shape.mask_side);
    return shape.color * (blurred_edge(distance, shape.sigma) * unmasked);
}

@fragment
fn glass(in: Fragment) -> @location(0) vec4f {
    let shape = unpack_glass(in);
    let distance = rounded_box_distance(in.position.xy, shape.outline, shape.corner_radius);
    // The light falls from above, so the edge is brightest along the top.
    let center_y = shape.outline.y;
    let half_height = shape.outline.w;
    let light = 1.0 - 0.3 * (in.position.y - center_y) / half_height;
    let edge = shape.edge_color * (light * (1.0 - coverage(distance + shape.edge_width)));
    return over(edge, tinted_blur(in.blurred_uv, shape.tint)) * (coverage(distance) * shape.opacity);
}

// The inside of a pane of glass, away from its edge.
@fragment
fn glass_interior(in: Fragment) -> @location(0) vec4f {
    let shape = unpack_glass(in);
    return tinted_blur(in.blurred_uv, shape.tint) * shape.opacity;
}

@fragment
fn stroke(in: Fragment) -> @location(0) vec4f {
    let shape = unpack_stroke(in);
    let distance = segment_distance(in.position.xy, shape.start, shape.end) - shape.half_width;
    return shape.color * coverage(distance);
}

@fragment
fn text(in: Fragment) -> @location(0) vec4f {
    return unpack_text(in).color * textureSampleLevel(source, smooth_sampler, in.atlas_uv, 0.0).r;
}

// ---- Helpers ----

// The signed distance to a rounded box: negative inside.
fn rounded_box_distance(point: vec2f, box: vec4f, radius: f32) -> f32 {
    let past_corner = abs(point - box.xy) - box.zw + radius;
    return length(max(past_corner, vec2f(0.0))) + min(max(past_corner.x, past_corner.y), 0.0) - radius;
}

fn segment_distance(point: vec2f, start: vec2f, end: vec2f) -> f32 {
    let along = end - start;
    let nearest = saturate(dot(point - start, along) / max(dot(along, along), 1e-6));
    return length(point - start - along * nearest);
}

// How much of a pixel lies inside an edge that is `distance` from its centre.
fn coverage(distance: f32) -> f32 {
    return saturate(0.5 - distance);
}

// A blurred edge: 1/2 on the outline, and exactly 0 from 2.5 sigma outside it.
// This polynomial stays within 0.02 of the Gaussian's integral.
fn blurred_edge(distance: f32, sigma: f32) -> f32 {
    let t = saturate(0.5 - distance / (5.0 * sigma));
    return t * t * t * (t * (6.0 * t - 15.0) + 10.0);
}

fn over(top: vec4f, below: vec4f) -> vec4f {
    return top + below * (1.0 - top.a);
}

fn tinted_blur(uv: vec2f, tint: vec4f) -> vec4f {
    let behind = textureSampleLevel(source, smooth_sampler, uv, 0.0);
    return over(tint, vec4f(behind.rgb, 1.0));
}
