// Every primitive is one instanced rectangle. Each kind of shape has its own fragment shader, so that
// no pixel pays for another kind's arithmetic.
//
// Lengths are device pixels. Colours are premultiplied, and stay in gamma space. An outline or a mask is
// a box, as in common.wgsl.

struct Frame {
    size: vec2f,
    // Multiply a position in the frame by this to find it in the blurred texture.
    to_blurred: vec2f,
}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var smooth_sampler: sampler;
// The atlas, or for glass the blurred frame.
@group(0) @binding(2) var source: texture_2d<f32>;
@group(0) @binding(3) var sharp_sampler: sampler;

// ---- From an instance to named fields ----
//
// Each struct below mirrors one in src/render/instances.rs, and its `unpack` function reads the slots
// in order. Unpacking is free: the compiler inlines it and drops the fields that go unused.

struct Quad {
    outline: vec4f,
    corner_radius: f32,
    border_width: f32,
    fill: vec4f,
    border_color: vec4f,
}

fn unpack_quad(in: Fragment) -> Quad {
    return Quad(in.slot0, in.slot1.x, in.slot1.y, in.slot2, in.slot3);
}

struct Lit {
    outline: vec4f,
    corner_radius: f32,
    edge_width: f32,
    opacity: f32,
    shadow_reach: f32,
    fill: vec4f,
    // Amounts of light, from -1 for black to 1 for white.
    sheen: f32,
    top_edge: f32,
    side_edge: f32,
    bottom_edge: f32,
}

fn unpack_lit(in: Fragment) -> Lit {
    let lengths = in.slot1;
    let light = in.slot3;
    return Lit(in.slot0, lengths.x, lengths.y, lengths.z, lengths.w, in.slot2, light.x, light.y, light.z, light.w);
}

struct Backdrop {
    top: vec4f,
    bottom: vec4f,
    // The light that each adds in its corner, and in w one over the square of its radius.
    top_right_light: vec4f,
    bottom_left_light: vec4f,
}

fn unpack_backdrop(in: Fragment) -> Backdrop {
    return Backdrop(in.slot0, in.slot1, in.slot2, in.slot3);
}

struct Ring {
    center: vec2f,
    radius: f32,
    spread: f32,
    color: vec4f,
    mask: vec4f,
    mask_radius: f32,
}

fn unpack_ring(in: Fragment) -> Ring {
    return Ring(in.slot0.xy, in.slot0.z, in.slot0.w, in.slot1, in.slot2, in.slot3.x);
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
    bevel: f32,
    tint: vec4f,
    edge_opacity: f32,
    saturation: f32,
}

fn unpack_glass(in: Fragment) -> Glass {
    return Glass(in.slot0, in.slot1.x, in.slot1.y, in.slot1.z, in.slot1.w, in.slot2, in.slot3.x, in.slot3.y);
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

struct Stamp {
    center: vec2f,
    // Where `center` is in the atlas, and how far one pixel goes there.
    center_uv: vec2f,
    uv_per_pixel: vec2f,
    color: vec4f,
}

fn unpack_stamp(in: Instance) -> Stamp {
    return Stamp(in.slot0.xy, in.slot0.zw, in.slot1.xy, in.slot2);
}

// ---- The vertex shaders ----

@vertex
fn rectangle_corner(@builtin(vertex_index) corner: u32, in: Instance) -> Fragment {
    return Fragment(clip_position(corner_of(in.bounds, corner)), in.slot0, in.slot1, in.slot2, in.slot3);
}

struct StampFragment {
    @builtin(position) position: vec4f,
    @location(0) color: vec4f,
    @location(1) atlas_uv: vec2f,
}

// Finding its place in the atlas here leaves each pixel a plain texture read.
@vertex
fn stamp_corner(@builtin(vertex_index) corner: u32, in: Instance) -> StampFragment {
    let stamp = unpack_stamp(in);
    let pixel = corner_of(in.bounds, corner);
    let atlas_uv = stamp.center_uv + (pixel - stamp.center) * stamp.uv_per_pixel;
    return StampFragment(clip_position(pixel), stamp.color, atlas_uv);
}

// ---- The fragment shaders: one for each `FragmentShader` in src/render/instances.rs ----

@fragment
fn quad(in: Fragment) -> @location(0) vec4f {
    let shape = unpack_quad(in);
    let distance = rounded_box_distance(in.position.xy, shape.outline, shape.corner_radius);
    let color = mix(shape.border_color, shape.fill, coverage(distance + shape.border_width));
    return color * coverage(distance);
}

// The inside of a quad, away from its edge.
@fragment
fn quad_interior(in: Fragment) -> @location(0) vec4f {
    return unpack_quad(in).fill;
}

@fragment
fn lit(in: Fragment) -> @location(0) vec4f {
    let shape = unpack_lit(in);
    let distance = rounded_box_distance(in.position.xy, shape.outline, shape.corner_radius);
    // 1 along the bottom, 0 at the sides and -1 along the top.
    let downward = outward_normal(in.position.xy, shape.outline, shape.corner_radius).y;
    let facing_edge = select(shape.top_edge, shape.bottom_edge, downward > 0.0);
    let edge_light = mix(shape.side_edge, facing_edge, downward * downward);
    let face = lighted(lit_face(shape, in.position.y), edge_light * saturate(1.0 + distance / shape.edge_width));

    // The same distance gives the shadow. It is longest below, and there is none above.
    let shadow_reach = shape.shadow_reach * (0.5 + 0.5 * downward);
    let shadow = saturate(1.0 - max(distance, 0.0) / max(shadow_reach, 1e-3)) * saturate(shadow_reach);
    return mix(vec4f(0.0, 0.0, 0.0, 0.3 * shadow * shadow), face, coverage(distance)) * shape.opacity;
}

// The inside of a lit shape, away from its edge.
@fragment
fn lit_interior(in: Fragment) -> @location(0) vec4f {
    let shape = unpack_lit(in);
    return lit_face(shape, in.position.y) * shape.opacity;
}

@fragment
fn backdrop(in: Fragment) -> @location(0) vec4f {
    let shape = unpack_backdrop(in);
    let pixel = in.position.xy;
    // The alphas are always 1. Reading them gives this the inputs of `lit`, which shortens a launch.
    var color = mix(shape.top, shape.bottom, pixel.y / frame.size.y);
    color += corner_light(shape.top_right_light, pixel - vec2f(frame.size.x, 0.0));
    color += corner_light(shape.bottom_left_light, pixel - vec2f(0.0, frame.size.y));
    // So slow a gradient would show as bands. Nudging each pixel by up to half a level, in a pattern
    // with no visible order, turns them into grain too fine to see.
    let dither = fract(dot(pixel, vec2f(0.7548777, 0.5698403))) - 0.5;
    return vec4f(color.rgb + dither / 255.0, color.a);
}

@fragment
fn ring(in: Fragment) -> @location(0) vec4f {
    let shape = unpack_ring(in);
    let nearness = saturate(1.0 - abs(distance(in.position.xy, shape.center) - shape.radius) / shape.spread);
    let unmasked = coverage(rounded_box_distance(in.position.xy, shape.mask, shape.mask_radius));
    return shape.color * (nearness * nearness * unmasked);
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
    var edge = shape.edge_opacity * light * (1.0 - coverage(distance + shape.edge_width));

    // A bevel is a lens: the nearer the edge, the further in it looks. It also catches the light
    // where it faces up.
    let outward = outward_normal(in.position.xy, shape.outline, max(shape.corner_radius, shape.bevel));
    let slope = saturate(1.0 + distance / max(shape.bevel, 1e-3)) * step(1.0, shape.bevel);
    let bent = in.position.xy - outward * (3.0 * shape.bevel * slope * slope);
    edge += shape.edge_opacity * pow(slope, 5.0) * (0.15 + 0.6 * saturate(-outward.y));

    return over(vec4f(edge), frosted(bent, shape)) * (coverage(distance) * shape.opacity);
}

// The inside of a pane of glass, away from its edge.
@fragment
fn glass_interior(in: Fragment) -> @location(0) vec4f {
    let shape = unpack_glass(in);
    return frosted(in.position.xy, shape) * shape.opacity;
}

@fragment
fn stroke(in: Fragment) -> @location(0) vec4f {
    let shape = unpack_stroke(in);
    let distance = segment_distance(in.position.xy, shape.start, shape.end) - shape.half_width;
    return shape.color * coverage(distance);
}

// A line of text or a slab, which has been drawn once into the atlas. Each texel falls on one pixel.
@fragment
fn stamp(in: StampFragment) -> @location(0) vec4f {
    return in.color * textureSample(source, sharp_sampler, in.atlas_uv);
}

// The same while it is stretched, or lies between pixels. That takes four texels to a pixel.
@fragment
fn smooth_stamp(in: StampFragment) -> @location(0) vec4f {
    return in.color * textureSample(source, smooth_sampler, in.atlas_uv);
}

// ---- Helpers ----

fn clip_position(pixel: vec2f) -> vec4f {
    return vec4f((pixel / frame.size * 2.0 - 1.0) * vec2f(1.0, -1.0), 0.0, 1.0);
}

fn segment_distance(point: vec2f, start: vec2f, end: vec2f) -> f32 {
    let along = end - start;
    let nearest = saturate(dot(point - start, along) / max(dot(along, along), 1e-6));
    return length(point - start - along * nearest);
}

// `color` under white light, or for a negative `amount` under shade.
fn lighted(color: vec4f, amount: f32) -> vec4f {
    return over(vec4f(vec3f(max(amount, 0.0)), abs(amount)), color);
}

// The sheen is gone by mid-height. Below that the face turns a little away from the light.
fn lit_face(shape: Lit, y: f32) -> vec4f {
    let height = (shape.outline.y - y) / shape.outline.w;
    return lighted(shape.fill, shape.sheen * max(height, 0.4 * height));
}

fn frosted(pixel: vec2f, shape: Glass) -> vec4f {
    let behind = textureSampleLevel(source, smooth_sampler, pixel * frame.to_blurred, 0.0).rgb;
    let grey = vec3f(dot(behind, vec3f(0.3, 0.59, 0.11)));
    return over(shape.tint, vec4f(saturate(mix(grey, behind, shape.saturation)), 1.0));
}

// A light that is full at `offset` zero, and fades smoothly to nothing at its radius.
fn corner_light(light: vec4f, offset: vec2f) -> vec4f {
    let nearness = saturate(1.0 - dot(offset, offset) * light.w);
    return vec4f(light.rgb * (nearness * nearness * nearness), 0.0);
}
