// Puts a finished frame on a surface that takes no copies, or that has only an sRGB format.

@group(0) @binding(2) var source: texture_2d<f32>;

// One triangle that covers the target.
@vertex
fn full_screen(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    // The corners are (-1, -1), (3, -1) and (-1, 3).
    let corner = vec2f(vec2u(index & 1u, index >> 1u));
    return vec4f(corner * 4.0 - 1.0, 0.0, 1.0);
}

@fragment
fn copy(@builtin(position) position: vec4f) -> @location(0) vec4f {
    return textureLoad(source, vec2i(position.xy), 0);
}

// An sRGB target encodes what it is given, so decoding first leaves the same bytes.
@fragment
fn copy_to_srgb(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let encoded = textureLoad(source, vec2i(position.xy), 0).rgb;
    let curved = pow((encoded + 0.055) / 1.055, vec3f(2.4));
    return vec4f(select(curved, encoded / 12.92, encoded <= vec3f(0.04045)), 1.0);
}
