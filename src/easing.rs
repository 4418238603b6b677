//! The curves that animations follow. Each takes a progress from 0 to 1.

/// How far `seconds` has come through a span that begins at `start`, held between 0 and 1.
pub fn progress(seconds: f64, start: f64, length: f64) -> f32 {
    ((seconds - start) / length).clamp(0.0, 1.0) as f32
}

pub fn lerp(from: f32, to: f32, progress: f32) -> f32 {
    from + (to - from) * progress
}

/// Starts fast and settles gently.
pub fn ease_out_cubic(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powi(3)
}

/// Rises to 1 at halfway and falls back to 0, in straight lines.
pub fn peak(progress: f32) -> f32 {
    1.0 - (2.0 * progress - 1.0).abs()
}

/// Rises to 1 at halfway and falls back to 0, along a parabola.
pub fn arch(progress: f32) -> f32 {
    4.0 * progress * (1.0 - progress)
}
