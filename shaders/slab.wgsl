// A slab of tinted glass, lit from the top left and from within. It is the dearest shader that we have,
// so each kind and size of slab is drawn only once, into the atlas. docs/renderer.md builds it up.
//
// Every part is a function of the distance from the outline, and of the way that the nearest edge faces.
// Colours stay in gamma space. The result is premultiplied, and light that is added has no alpha.

// Mirrors `SlabFields` in src/render/instances.rs. Lengths are texels of the atlas.
struct Slab {
    outline: vec4f,
    // The corners' radius, the inner light, the glow, and 1 if it is large enough for fine lines.
    measures: vec4f,
    // The body's colour, and its opacity.
    deep: vec4f,
    // The colour of the light in it, and 1 if what spills out covers the ground instead of lighting it.
    lit: vec4f,
}

// What the parts know of a pixel. Lengths are in half-widths of the slab.
struct Place {
    // From -1 at the left and the top, to 1 at the right and the bottom.
    across: vec2f,
    // How far inside the outline it is.
    depth: f32,
    // 1 where the nearest edge faces the light, and -1 where it faces away.
    facing: f32,
    // 1 along the bottom, and -1 along the top.
    downward: f32,
    // The width of a pixel. No line is thinner, so none breaks up at a small size.
    pixel: f32,
}

const TOWARD_LIGHT = vec2f(-0.6, -0.8);
const BEVEL = 0.19;
const WHITE = vec3f(1.0);

// Here an instance's bounds are already in clip space.
@vertex
fn slab_corner(@builtin(vertex_index) corner: u32, in: Instance) -> Fragment {
    return Fragment(vec4f(corner_of(in.bounds, corner), 0.0, 1.0), in.slot0, in.slot1, in.slot2, in.slot3);
}

@fragment
fn slab(in: Fragment) -> @location(0) vec4f {
    let shape = Slab(in.slot0, in.slot1, in.slot2, in.slot3);
    let radius = shape.measures.x;
    let half_width = min(shape.outline.z, shape.outline.w);
    let distance = rounded_box_distance(in.position.xy, shape.outline, radius);
    let outward = outward_normal(in.position.xy, shape.outline, max(radius, 1.3 * BEVEL * half_width));
    let across = (in.position.xy - shape.outline.xy) / shape.outline.zw;
    let place = Place(across, -distance / half_width, dot(outward, TOWARD_LIGHT), outward.y, 1.0 / half_width);

    var color = body(place, shape.deep);
    color = over(paint(shape.lit.rgb, inner_light(place, shape.measures.y)), color);
    color = bevel(place, color, shape.deep.rgb, shape.lit.rgb, shape.measures.w);
    color = reflections(place, color, shape.lit.rgb, shape.measures.w);

    let spilled = spill(in.position.xy, shape.outline, radius, shape.measures.z);
    let around = vec4f(mix(shape.deep.rgb, shape.lit.rgb, 0.16), shape.lit.a) * spilled;
    return mix(around, color, coverage(distance));
}

// Glass is deepest in colour where the light has come furthest through it: at the top and the sides.
fn body(place: Place, deep: vec4f) -> vec4f {
    let thickness = 0.1 * (0.5 - 0.5 * place.across.y) + 0.1 * place.across.x * place.across.x;
    return paint(deepened(deep.rgb, 2.2 * thickness), deep.a);
}

// A soft spot just below the centre, and the pool of light that the slab gathers at its foot.
fn inner_light(place: Place, strength: f32) -> f32 {
    let spot = bell(length((place.across - vec2f(0.0, 0.2)) * vec2f(1.0, 1.1)), 0.78);
    let pool = bell(length((place.across - vec2f(0.1, 1.05)) * vec2f(1.0, 2.6)), 1.1);
    return saturate(strength * spot + (0.42 - 0.1 * strength) * pool);
}

// It is shaded on the side that faces the light, and gathers that light on the far side.
fn bevel(place: Place, below: vec4f, deep: vec3f, lit: vec3f, detail: f32) -> vec4f {
    let on_bevel = saturate((BEVEL - place.depth) / max(0.03, place.pixel) + 0.5);
    let slope = saturate(1.0 - place.depth / BEVEL);
    let shade = on_bevel * saturate(0.3 + 0.7 * place.facing) * (0.6 - 0.35 * slope);
    var color = over(paint(0.78 * deepened(deep, 0.7), shade * below.a), below);

    let far_side = saturate(0.12 - 0.55 * place.facing + 0.3 * place.downward);
    color = over(paint(lit, far_side * slope * (0.35 + 0.65 * slope)), color);
    let inner_edge = line(place.depth - BEVEL, 0.012, place.pixel) * detail;
    return over(paint(lit, inner_edge * (0.1 + 0.3 * far_side)), color);
}

// A hairline on the rim, a glint in the near corner, and a slanting sweep over the top third.
fn reflections(place: Place, below: vec4f, lit: vec3f, detail: f32) -> vec4f {
    let sweep_edge = -0.42 - 0.24 * place.across.x - 0.06 * place.across.x * place.across.x;
    let in_sweep = saturate((sweep_edge - place.across.y) / max(0.02, place.pixel) + 0.5);
    let on_face = saturate((place.depth - BEVEL) / max(0.02, place.pixel));
    let sweep = in_sweep * on_face * (0.04 + 0.22 * saturate(-0.8 * place.across.y - 0.25 * place.across.x));
    var color = over(paint(mix(lit, WHITE, 0.6), sweep), below);

    let toward = saturate(place.facing);
    let away = saturate(-place.facing);
    let rim = line(place.depth - 0.5 * place.pixel - 0.004, 0.03, place.pixel);
    color = over(paint(mix(lit, WHITE, 0.5 * toward + 0.3 * away), rim * (0.35 + 0.55 * toward * toward + 0.6 * away * away)), color);

    let in_corner = bell(length(place.across + vec2f(0.84)), 0.17);
    let glint = line(place.depth - 0.095, 0.028, place.pixel) * in_corner * (0.4 + 0.6 * detail);
    return over(paint(WHITE, saturate(1.1 * glint)), color);
}

// How much of the slab's colour falls on the ground. It spills below, and with a strong `glow` all round.
// It is gone by `SLAB_REACH` in src/render/stamps.rs.
fn spill(point: vec2f, outline: vec4f, radius: f32, glow: f32) -> f32 {
    let half_width = min(outline.z, outline.w);
    let lowered = outline + half_width * vec4f(0.0, 0.16, -0.1, -0.08);
    let below = blurred_edge(rounded_box_distance(point, lowered, radius), 0.09 * half_width);
    let near = saturate(1.0 - rounded_box_distance(point, outline, radius) / (0.34 * half_width));
    return 1.25 * min(glow, 0.42) * below + max(glow - 0.42, 0.0) * near * near * (0.6 + 0.4 * near);
}

// The colour as it looks through more of the same glass: darker, and richer.
fn deepened(color: vec3f, amount: f32) -> vec3f {
    return color * mix(WHITE, 0.8 * color + 0.05, amount);
}

fn paint(color: vec3f, opacity: f32) -> vec4f {
    return vec4f(color, 1.0) * opacity;
}

// 1 at an `offset` of nothing, and a third at `width`.
fn bell(offset: f32, width: f32) -> f32 {
    return exp(-offset * offset / (width * width));
}

// A soft line. One that is widened to a pixel is made fainter to match.
fn line(offset: f32, width: f32, pixel: f32) -> f32 {
    let drawn = max(width, 0.65 * pixel);
    return bell(offset, drawn) * sqrt(width / drawn);
}
