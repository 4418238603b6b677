// A burst of sparks in one draw. Each spark is an instance, and works out where it is from its own
// number, the burst's seed and the time. The CPU knows nothing of any single spark.
//
// Lengths are device pixels. Colours are premultiplied, and stay in gamma space.

struct Frame {
    size: vec2f,
    to_blurred: vec2f,
}

@group(0) @binding(0) var<uniform> frame: Frame;

// Mirrors `SparksFields` in src/render/instances.rs. All sparks of a burst share one of these.
struct Sparks {
    @location(1) origin: vec2f,
    @location(2) drift: vec2f,
    @location(3) reach: f32,
    @location(4) size: f32,
    @location(5) seed: f32,
    @location(6) progress: f32,
    // Four colours, each as the whole number 0xrrggbb, which a float holds exactly.
    @location(7) colors: vec4f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) center: vec2f,
    // The way that one of its sides runs.
    @location(1) axis: vec2f,
    @location(2) half_side: f32,
    @location(3) color: vec4f,
}

const TURN = 6.2831853;
// The halo reaches this many half sides from the spark's centre.
const HALO = 2.6;

@vertex
fn spark_corner(@builtin(vertex_index) corner: u32, @builtin(instance_index) spark: u32, burst: Sparks) -> Fragment {
    let key = (u32(burst.seed) << 16u) + spark * 8u;
    let heading = direction(random(key));
    // The square root spreads them evenly over the disc, and not mostly near its middle.
    let range = burst.reach * mix(0.25, 1.0, sqrt(random(key + 1u)));
    let age = saturate(burst.progress / mix(0.6, 1.0, random(key + 2u)));

    // Air stops them quickly, and then they fall.
    let flown = 1.0 - pow(1.0 - age, 4.0);
    let fallen = 0.3 * burst.reach * age * age;
    let center = burst.origin + (heading * range + burst.drift) * flown + vec2f(0.0, fallen);

    // None shows close to where it came from, so the tile can be read. Each shrinks as it fades.
    let clearance = smoothstep(3.0 * burst.size, 6.0 * burst.size, distance(center, burst.origin));
    let growth = clearance * (1.0 - 0.5 * age);
    let half_side = 0.5 * burst.size * mix(0.35, 1.0, random(key + 3u)) * growth;
    let axis = direction(random(key + 4u) + age * (2.0 * random(key + 5u) - 1.0));
    let offset = (vec2f(f32(corner & 1u), f32(corner >> 1u)) * 2.0 - 1.0) * (HALO * half_side);
    let pixel = center + turned(offset, axis);

    var out: Fragment;
    out.position = vec4f((pixel / frame.size * 2.0 - 1.0) * vec2f(1.0, -1.0), 0.0, 1.0);
    out.center = center;
    out.axis = axis;
    out.half_side = half_side;
    out.color = vec4f(color_of(spark, burst.colors), 1.0) * smoothstep(0.0, 0.35, 1.0 - age) * saturate(2.0 * half_side);
    return out;
}

// A tiny rounded tile, in a halo that only adds light.
@fragment
fn spark(in: Fragment) -> @location(0) vec4f {
    // Not interpolated from the corners, which each GPU rounds to a grid of its own.
    let offset = turned(in.position.xy - in.center, vec2f(in.axis.x, -in.axis.y));
    let radius = 0.45 * in.half_side;
    let past_corner = max(abs(offset) - in.half_side + radius, vec2f(0.0));
    let body = saturate(0.5 - (length(past_corner) - radius));
    let nearness = saturate(1.0 - length(offset) / max(HALO * in.half_side, 1e-3));
    return mix(vec4f(in.color.rgb * (0.5 * nearness * nearness), 0.0), in.color, body);
}

// The cosine and sine of this many turns. A GPU's own may be off by 1 in 2,000, which shows at the far end
// of a flight. This takes the series of a quarter of the angle, and doubles that twice.
fn direction(turns: f32) -> vec2f {
    let angle = (turns - round(turns)) * TURN / 4.0;
    let square = angle * angle;
    let cosine = 1.0 - square / 2.0 * (1.0 - square / 12.0 * (1.0 - square / 30.0));
    let sine = angle * (1.0 - square / 6.0 * (1.0 - square / 20.0 * (1.0 - square / 42.0)));
    let doubled = turned(vec2f(cosine, sine), vec2f(cosine, sine));
    return turned(doubled, doubled);
}

// `point`, turned about the origin until the x axis lies along `axis`.
fn turned(point: vec2f, axis: vec2f) -> vec2f {
    return point.x * axis + point.y * vec2f(-axis.y, axis.x);
}

// Every other spark has the first colour, and the rest take the others in turn.
fn color_of(spark: u32, colors: vec4f) -> vec3f {
    let packed = u32(round(colors[(spark & 1u) * (1u + spark % 3u)]));
    return vec3f(vec3u(packed >> 16u, (packed >> 8u) & 255u, packed & 255u)) / 255.0;
}

// From 0 to 1. It works in whole numbers, so every GPU gives the same sparks.
fn random(key: u32) -> f32 {
    var bits = key * 0x9e3779b9u;
    bits = (bits ^ (bits >> 16u)) * 0x85ebca6bu;
    bits = (bits ^ (bits >> 13u)) * 0xc2b2ae35u;
    return f32(bits >> 8u) / 16777216.0;
}
