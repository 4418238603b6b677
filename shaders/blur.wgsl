// A Gaussian blur in three small passes: shrink the frame, blur across, blur down.

struct Pass {
    // Multiply a position in the target by this to find it in the source.
    to_source: vec2f,
    // For `shrink`, from one tap to the next; for `blur`, one texel along the axis.
    step: vec2f,
    // For `shrink`, the taps along a side; for `blur`, sigma in texels.
    amount: f32,
}

@group(0) @binding(0) var<uniform> current: Pass;
@group(0) @binding(1) var smooth_sampler: sampler;
@group(0) @binding(2) var source: texture_2d<f32>;

// One triangle that covers the target. A scissor keeps the work behind the glass.
@vertex
fn cover(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(vec2f(vec2u(index & 1u, index >> 1u)) * 4.0 - 1.0, 0.0, 1.0);
}

fn tap(at: vec2f) -> vec4f {
    return textureSampleLevel(source, smooth_sampler, at, 0.0);
}

// The mean of a block of the source, from a grid of taps.
@fragment
fn shrink(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let first = position.xy * current.to_source - current.step * (current.amount - 1.0) / 2.0;
    var sum = vec4f(0.0);
    for (var y = 0.0; y < current.amount; y += 1.0) {
        for (var x = 0.0; x < current.amount; x += 1.0) {
            sum += tap(first + vec2f(x, y) * current.step);
        }
    }
    return sum / (current.amount * current.amount);
}

fn gaussian(offset: f32) -> f32 {
    return exp(-0.5 * offset * offset / (current.amount * current.amount));
}

// A tap between two texels weighs both at once, which halves the taps.
@fragment
fn blur(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let center = position.xy * current.to_source;
    var sum = tap(center);
    var total = 1.0;
    for (var offset = 1.0; offset < 3.0 * current.amount; offset += 2.0) {
        let weight = gaussian(offset) + gaussian(offset + 1.0);
        let between = current.step * (offset + gaussian(offset + 1.0) / weight);
        sum += (tap(center + between) + tap(center - between)) * weight;
        total += 2.0 * weight;
    }
    return sum / total;
}
