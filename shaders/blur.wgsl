// A Gaussian blur in three small passes: shrink the frame, blur across, blur down.

struct Pass {
    // Multiply a position in the target by this to find it in the source.
    to_source: vec2f,
    // In the source, from one tap of `shrink` to the next, or one texel along the axis of `gaussian`.
    tap_step: vec2f,
    // Only `shrink` reads this.
    taps_per_side: f32,
    // Only `gaussian` reads this. It is in texels.
    sigma: f32,
    // WebGL2 takes a uniform only in multiples of 16 bytes.
    padding: vec2f,
}

@group(0) @binding(0) var<uniform> current: Pass;
@group(0) @binding(1) var smooth_sampler: sampler;
@group(0) @binding(2) var source: texture_2d<f32>;

// One triangle that covers the target. A scissor keeps the work behind the glass.
@vertex
fn full_screen(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    // The corners are (-1, -1), (3, -1) and (-1, 3).
    let corner = vec2f(vec2u(index & 1u, index >> 1u));
    return vec4f(corner * 4.0 - 1.0, 0.0, 1.0);
}

fn tap(at: vec2f) -> vec4f {
    return textureSampleLevel(source, smooth_sampler, at, 0.0);
}

// The mean of a block of the source, from a grid of taps.
@fragment
fn shrink(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let first = position.xy * current.to_source - current.tap_step * (current.taps_per_side - 1.0) / 2.0;
    var sum = vec4f(0.0);
    for (var y = 0.0; y < current.taps_per_side; y += 1.0) {
        for (var x = 0.0; x < current.taps_per_side; x += 1.0) {
            sum += tap(first + vec2f(x, y) * current.tap_step);
        }
    }
    return sum / (current.taps_per_side * current.taps_per_side);
}

fn weight_at(offset: f32) -> f32 {
    return exp(-0.5 * offset * offset / (current.sigma * current.sigma));
}

// Blurs along one axis. A tap between two texels weighs both at once, which halves the taps.
@fragment
fn gaussian(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let center = position.xy * current.to_source;
    var sum = tap(center);
    var total = 1.0;
    for (var offset = 1.0; offset < 3.0 * current.sigma; offset += 2.0) {
        let weight = weight_at(offset) + weight_at(offset + 1.0);
        let between = current.tap_step * (offset + weight_at(offset + 1.0) / weight);
        sum += (tap(center + between) + tap(center - between)) * weight;
        total += 2.0 * weight;
    }
    return sum / total;
}
