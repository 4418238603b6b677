// Every primitive is one instanced quad. They share the vertex stage; each kind has its own
// fragment stage, so that no pixel pays for another kind's arithmetic.
//
// Lengths are device pixels. Colours are premultiplied, and stay in gamma space.

struct Frame {
    size: vec2f,
    // Multiply a position in the frame by this to find it in the blurred texture.
    to_blurred: vec2f,
}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var smooth_sampler: sampler;
// The stamp atlas for text; the blurred frame for glass.
@group(0) @binding(2) var source: texture_2d<f32>;

struct Instance {
    // The pixels to shade, as left, top, right, bottom. This may be only a part of the shape.
    @location(0) bounds: vec4f,
    // Centre and half size.
    @location(1) box: vec4f,
    // Corner radius, then by kind: border width and opacity; or sigma and clip radius.
    @location(2) measures: vec4f,
    @location(3) color: vec4f,
    // By kind: border colour; clip box; place in the atlas; or a stroke's two ends.
    @location(4) extra: vec4f,
}

// The four that an instance passes on are the same at every corner. Interpolating them anyway
// costs a GPU next to nothing, and lets a software rasteriser fill the quad as one rectangle.
struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) box: vec4f,
    @location(1) measures: vec4f,
    @location(2) color: vec4f,
    @location(3) extra: vec4f,
    @location(4) in_atlas: vec2f,
    @location(5) in_blurred: vec2f,
}

@vertex
fn place(@builtin(vertex_index) index: u32, instance: Instance) -> Fragment {
    let is_far_corner = vec2u(index & 1u, index >> 1u) == vec2u(1u);
    let pixel = select(instance.bounds.xy, instance.bounds.zw, is_far_corner);
    return Fragment(
        vec4f((pixel / frame.size * 2.0 - 1.0) * vec2f(1.0, -1.0), 0.0, 1.0),
        instance.box,
        instance.measures,
        instance.color,
        instance.extra,
        instance.extra.xy + (pixel - instance.box.xy) * instance.extra.zw,
        pixel * frame.to_blurred,
    );
}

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

// The inside of an opaque quad, away from its edge. It is drawn without blending.
@fragment
fn solid(in: Fragment) -> @location(0) vec4f {
    return in.color;
}

// `quad` and `glow` read just the same inputs, so a driver links them once and starts sooner.
@fragment
fn quad(in: Fragment) -> @location(0) vec4f {
    let distance = rounded_box_distance(in.position.xy, in.box, in.measures.x);
    return mix(in.extra, in.color, coverage(distance + in.measures.y)) * (coverage(distance) * in.measures.z);
}

@fragment
fn glow(in: Fragment) -> @location(0) vec4f {
    let distance = rounded_box_distance(in.position.xy, in.box, in.measures.x);
    // With a negative radius, the clip keeps what lies outside it.
    let past_clip = rounded_box_distance(in.position.xy, in.extra, abs(in.measures.z));
    let kept = coverage(select(past_clip, -past_clip, in.measures.z < 0.0));
    return in.color * (blurred_edge(distance, in.measures.y) * kept);
}

@fragment
fn stamp(in: Fragment) -> @location(0) vec4f {
    return in.color * textureSampleLevel(source, smooth_sampler, in.in_atlas, 0.0).r;
}

@fragment
fn stroke(in: Fragment) -> @location(0) vec4f {
    return in.color * coverage(segment_distance(in.position.xy, in.extra.xy, in.extra.zw) - in.measures.x);
}

fn frosted(in: Fragment) -> vec4f {
    let behind = textureSampleLevel(source, smooth_sampler, in.in_blurred, 0.0);
    return over(in.color, vec4f(behind.rgb, 1.0));
}

// The inside of a pane of glass, away from its edge.
@fragment
fn frost(in: Fragment) -> @location(0) vec4f {
    return frosted(in) * in.measures.z;
}

@fragment
fn glass(in: Fragment) -> @location(0) vec4f {
    let distance = rounded_box_distance(in.position.xy, in.box, in.measures.x);
    // The light falls from above, so the edge is brightest along the top.
    let light = 1.0 - 0.3 * (in.position.y - in.box.y) / in.box.w;
    let edge = in.extra * (light * (1.0 - coverage(distance + in.measures.y)));
    return over(edge, frosted(in)) * (coverage(distance) * in.measures.z);
}
