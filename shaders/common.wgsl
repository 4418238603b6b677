// What primitives.wgsl and slab.wgsl share. This text is put before each of them.
//
// A box is a rectangle with its centre in xy and half its size in zw.

// All kinds of shape share one vertex buffer, so a shape's fields travel in four slots of four floats.
struct Instance {
    // What to shade, as left, top, right, bottom. This may be only a part of the shape.
    @location(0) bounds: vec4f,
    @location(1) slot0: vec4f,
    @location(2) slot1: vec4f,
    @location(3) slot2: vec4f,
    @location(4) slot3: vec4f,
}

// The slots are the same at every corner, so they could be flat. Interpolating them anyway costs a
// GPU next to nothing, and lets a software rasteriser fill both triangles as one rectangle.
// Such a driver compiles a linking step for each set of inputs, so shaders that read them all share one.
struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) slot0: vec4f,
    @location(1) slot1: vec4f,
    @location(2) slot2: vec4f,
    @location(3) slot3: vec4f,
}

// Corners 0 to 3 make a triangle strip: top left, top right, bottom left, bottom right.
fn corner_of(bounds: vec4f, corner: u32) -> vec2f {
    let is_right = (corner & 1u) != 0u;
    let is_bottom = (corner & 2u) != 0u;
    return select(bounds.xy, bounds.zw, vec2(is_right, is_bottom));
}

// The signed distance to a rounded box: negative inside.
fn rounded_box_distance(point: vec2f, box: vec4f, radius: f32) -> f32 {
    let past_corner = abs(point - box.xy) - box.zw + radius;
    return length(max(past_corner, vec2f(0.0))) + min(max(past_corner.x, past_corner.y), 0.0) - radius;
}

// The direction in which the box's nearest edge faces. It is zero deeper in than `radius`.
fn outward_normal(point: vec2f, box: vec4f, radius: f32) -> vec2f {
    let from_center = point - box.xy;
    let past_corner = max(abs(from_center) - box.zw + radius, vec2f(0.0));
    return sign(from_center) * past_corner / max(length(past_corner), 1e-3);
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
