//! How far apart two colours look.

use palette::color_difference::{Ciede2000, Wcag21RelativeContrast};
use palette::white_point::D65;
use palette::{FromColor, Lab, LinSrgb, Srgb};

use crate::color::Color;

pub fn linear(color: Color) -> LinSrgb<f64> {
    Srgb::from(color.rgb).into_linear()
}

/// WCAG 2's contrast ratio.
pub fn contrast(a: Color, b: Color) -> f64 {
    linear(a).relative_contrast(linear(b))
}

/// By CIEDE2000, in which 1 can just be seen.
pub fn difference(a: LinSrgb<f64>, b: LinSrgb<f64>) -> f64 {
    Lab::<D65, f64>::from_color(a).difference(Lab::from_color(b))
}
