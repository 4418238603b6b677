//! Colours as sRGB values. They are blended as they stand, in gamma space, as browsers do.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Color {
    pub rgb: [u8; 3],
    pub alpha: f32,
}

impl Color {
    pub const CLEAR: Self = Self::hex(0).faded(0.0);
    pub const BLACK: Self = Self::hex(0);
    pub const WHITE: Self = Self::hex(0xffffff);

    /// From `0xRRGGBB`.
    pub const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self { rgb: [red, green, blue], alpha: 1.0 }
    }

    pub const fn faded(self, opacity: f32) -> Self {
        Self { rgb: self.rgb, alpha: self.alpha * opacity }
    }

    /// This colour laid over `below`, as one colour.
    pub fn over(self, below: Self) -> Self {
        let alpha = self.alpha + below.alpha * (1.0 - self.alpha);
        let share = if alpha > 0.0 { self.alpha / alpha } else { 0.0 };
        let mix =
            |top: u8, under: u8| (f32::from(top) * share + f32::from(under) * (1.0 - share)).round() as u8;
        Self { rgb: std::array::from_fn(|channel| mix(self.rgb[channel], below.rgb[channel])), alpha }
    }

    /// `share` of the way from this colour to `other`.
    pub fn toward(self, other: Self, share: f32) -> Self {
        let mixed = Self { alpha: share, ..other }.over(Self { alpha: 1.0, ..self });
        Self { alpha: self.alpha + (other.alpha - self.alpha) * share, ..mixed }
    }

    pub fn premultiplied(self) -> [f32; 4] {
        let [red, green, blue] = self.rgb.map(|channel| f32::from(channel) / 255.0 * self.alpha);
        [red, green, blue, self.alpha]
    }
}
