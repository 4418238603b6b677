//! The colours of each theme. The tests beside this hold them to their contrast figures.

mod contrast;
mod dark;
mod glass;
mod light;
#[cfg(test)]
mod tests;

pub use contrast::CONTRAST;
pub use dark::DARK;
pub use glass::GLASS;
pub use light::LIGHT;

use crate::color::Color;
use crate::game::Tile;
use crate::scene::{Backdrop, Lighting, Rounded, Slab};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum ThemeChoice {
    #[default]
    Glass,
    Dark,
    Light,
    Contrast,
    System,
}

impl ThemeChoice {
    pub const ALL: [Self; 5] = [Self::Glass, Self::Dark, Self::Light, Self::Contrast, Self::System];

    pub fn name(self) -> &'static str {
        match self {
            Self::Glass => "glass",
            Self::Dark => "dark",
            Self::Light => "light",
            Self::Contrast => "contrast",
            Self::System => "system",
        }
    }

    /// `system` is what the desktop asks for.
    pub fn theme(self, system: Self) -> &'static Theme {
        let chosen = if self == Self::System { system } else { self };
        match chosen {
            Self::Glass | Self::System => &GLASS,
            Self::Dark => &DARK,
            Self::Light => &LIGHT,
            Self::Contrast => &CONTRAST,
        }
    }
}

#[derive(Debug)]
pub struct Theme {
    pub window: Color,
    pub boxes: Color,
    /// Like `boxes`, but opaque, for what lies over other things.
    pub bubble: Color,
    pub board: Color,
    pub cell: Color,
    pub title: Color,
    pub accent: Color,
    pub on_accent: Color,
    pub points: Color,
    /// What tells of a record, a streak or a task done.
    pub record: Color,
    /// For an inaccuracy, a mistake and a blunder.
    pub verdicts: [Color; 3],
    /// Drawn around boxes, buttons and the board where their fill alone would not show them.
    pub outline: Color,
    pub shadow: Color,
    /// The glass of a card.
    pub card_tint: Color,
    /// A panel holds more text, and has an even ground.
    pub panel: Color,
    /// Dims what a panel covers.
    pub scrim: Color,
    /// The opacity of the white line around glass.
    pub glass_edge: f32,
    pub on_window: Inks,
    pub on_card: Inks,
    pub on_panel: Inks,
    /// A theme with none is flat.
    pub depth: Option<Depth>,
    /// Scales the glow of every tile from 128.
    pub glow: f32,
    /// Fill and text, from 2 to 131072.
    tiles: [(u32, u32); 17],
}

/// How a theme is lit.
#[derive(Debug)]
pub struct Depth {
    pub backdrop: Backdrop,
    /// The colour of the light in each tile, from 2 to 131072.
    pub tile_lights: [u32; 17],
    /// How much of the board a 2 and a 4 hide. Larger tiles are all but opaque.
    pub small_tile_opacities: [f32; 2],
    pub glow_adds_light: bool,
    /// Of what shows through glass.
    pub saturation: f32,
    /// The button to press next.
    pub raised: Lighting,
    pub board: Lighting,
    /// An empty cell.
    pub well: Lighting,
    /// Boxes and buttons.
    pub pane: Lighting,
}

/// The colours of text and controls on one kind of background.
#[derive(Debug)]
pub struct Inks {
    pub text: Color,
    pub muted: Color,
    pub disabled: Color,
    /// Text in the accent's hue.
    pub accent: Color,
    pub button: ControlFills,
}

#[derive(Clone, Copy, Debug)]
pub struct ControlFills {
    pub resting: Color,
    pub hovered: Color,
    pub pressed: Color,
}

pub struct TileColors {
    pub fill: Color,
    pub text: Color,
    pub glow: Color,
}

impl Theme {
    /// Lit shapes look best with rounder corners than flat ones.
    pub fn rounded(&self, radius: f32) -> f32 {
        if self.depth.is_some() { radius * 1.35 } else { radius }
    }

    pub fn lighting(&self, part: fn(&Depth) -> Lighting) -> Option<Lighting> {
        self.depth.as_ref().map(part)
    }

    /// The unfilled part of a bar.
    pub fn track(&self) -> Color {
        self.on_window.text.faded(0.1)
    }

    pub fn adds_light(&self) -> bool {
        self.depth.as_ref().is_none_or(|depth| depth.glow_adds_light)
    }

    /// What lies behind everything. A flat theme has none.
    pub fn backdrop(&self) -> Option<Backdrop> {
        self.depth.as_ref().map(|depth| depth.backdrop)
    }

    /// For the button to press next.
    pub fn primary_fills(&self) -> ControlFills {
        fills(self.accent, white(0.1).over(self.accent), Color::BLACK.faded(0.12).over(self.accent))
    }

    /// For a choice that is made, or a toggle that is on.
    pub fn chosen_fills(&self) -> ControlFills {
        fills(self.accent.faded(0.16), self.accent.faded(0.22), self.accent.faded(0.1))
    }

    pub fn tile(&self, tile: Tile) -> TileColors {
        let exponent = usize::from(tile.exponent());
        let (fill, text) = self.tiles[place_in_table(tile)];
        // The glow starts at 128 with a strength of 0.3, and each doubling takes it a fifth of the
        // rest of the way to 0.87.
        let strength = if exponent < 7 { 0.0 } else { 0.87 - 0.57 * 0.8_f32.powi(exponent as i32 - 7) };
        TileColors { fill: hex(fill), text: hex(text), glow: hex(fill).faded(strength * self.glow) }
    }

    /// The tile as glass. `None` in a flat theme.
    pub fn slab(&self, tile: Tile, outline: Rounded) -> Option<Slab> {
        let (depth, colors, exponent) = (self.depth.as_ref()?, self.tile(tile), tile.exponent());
        let opacity =
            depth.small_tile_opacities.get(usize::from(exponent - 1)).map_or(0.97, |&opacity| opacity);
        // Larger tiles are brighter within, as far as their numerals allow.
        let doublings = f32::from(exponent.min(12));
        let inner_light =
            if colors.text == Color::WHITE { (0.04 * doublings).min(0.24) } else { 0.3 + 0.035 * doublings };
        let glow = match exponent {
            ..=2 => 0.0,
            3..=6 => 0.36,
            7.. => 0.5 + colors.glow.alpha,
        };
        let (deep, lit) = (colors.fill.faded(opacity), hex(depth.tile_lights[place_in_table(tile)]));
        Some(Slab { outline, deep, lit, inner_light, glow, adds_light: depth.glow_adds_light })
    }
}

/// Past the end of a table of tiles, its last seven colours repeat: those from 2048.
fn place_in_table(tile: Tile) -> usize {
    match usize::from(tile.exponent()) {
        exponent @ ..=17 => exponent - 1,
        exponent => 10 + (exponent - 11) % 7,
    }
}

const fn hex(value: u32) -> Color {
    Color::hex(value)
}

const fn fills(resting: Color, hovered: Color, pressed: Color) -> ControlFills {
    ControlFills { resting, hovered, pressed }
}

const fn white(opacity: f32) -> Color {
    Color::WHITE.faded(opacity)
}
