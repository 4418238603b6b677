//! The colours of each theme. The tests beside this hold them to their contrast figures.

#[cfg(test)]
mod tests;

use crate::color::Color;
use crate::game::Tile;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum ThemeChoice {
    #[default]
    Dark,
    Light,
    Contrast,
    System,
}

impl ThemeChoice {
    pub const ALL: [Self; 4] = [Self::Dark, Self::Light, Self::Contrast, Self::System];

    pub fn name(self) -> &'static str {
        match self {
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
            Self::Dark | Self::System => &DARK,
            Self::Light => &LIGHT,
            Self::Contrast => &CONTRAST,
        }
    }
}

#[derive(Debug)]
pub struct Theme {
    pub window: Color,
    pub boxes: Color,
    pub board: Color,
    pub cell: Color,
    pub title: Color,
    pub accent: Color,
    pub on_accent: Color,
    pub points: Color,
    /// For an inaccuracy, a mistake and a blunder.
    pub verdicts: [Color; 3],
    /// Drawn around boxes, buttons and the board where their fill alone would not show them.
    pub outline: Color,
    pub shadow: Color,
    /// The glass of a card. Panels hold more text, and are less clear.
    pub card_tint: Color,
    pub panel_tint: Color,
    pub glass_edge: Color,
    pub on_window: Inks,
    pub on_card: Inks,
    pub on_panel: Inks,
    /// Scales every tile's glow.
    pub glow: f32,
    /// Fill and text, from 2 to 131072.
    tiles: [(u32, u32); 17],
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
        // Past the table, its last seven colours repeat: those from 2048.
        let index = if exponent <= 17 { exponent - 1 } else { 10 + (exponent - 11) % 7 };
        let (fill, text) = self.tiles[index];
        // The glow starts at 128 with a strength of 0.3, and each doubling takes it a fifth of the
        // rest of the way to 0.87.
        let strength = if exponent < 7 { 0.0 } else { 0.87 - 0.57 * 0.8_f32.powi(exponent as i32 - 7) };
        TileColors { fill: hex(fill), text: hex(text), glow: hex(fill).faded(strength * self.glow) }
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

pub static DARK: Theme = Theme {
    window: hex(0x3b414d),
    boxes: hex(0x2f343e),
    board: hex(0x1b1f27),
    cell: hex(0x262b35),
    title: Color::WHITE,
    accent: hex(0x74ade8),
    on_accent: hex(0x0b1220),
    points: hex(0xfbbf24),
    verdicts: [hex(0x9fb4cc), hex(0xfbbf24), hex(0xef4444)],
    outline: Color::CLEAR,
    shadow: Color::BLACK.faded(0.45),
    card_tint: hex(0x1b1f27).faded(0.68),
    panel_tint: hex(0x1b1f27).faded(0.84),
    glass_edge: white(0.2),
    on_window: Inks {
        text: hex(0xdce0e5),
        muted: hex(0xb0b6c1),
        disabled: hex(0x838a96),
        accent: hex(0xa9cdf3),
        button: fills(hex(0x4a515f), hex(0x565e6e), hex(0x424855)),
    },
    on_card: Inks {
        text: Color::WHITE,
        muted: hex(0xe5e9f0),
        disabled: hex(0xe5e9f0),
        accent: Color::WHITE,
        button: fills(white(0.1), Color::BLACK.faded(0.25), Color::BLACK.faded(0.4)),
    },
    on_panel: Inks {
        text: hex(0xf1f4f8),
        muted: hex(0xc6ccd6),
        disabled: hex(0x8b929e),
        accent: hex(0xb8d7f7),
        button: fills(white(0.07), white(0.13), white(0.04)),
    },
    glow: 1.0,
    tiles: [
        (0x3b4252, 0xe5e9f0),
        (0x434c5e, 0xe5e9f0),
        (0xd08770, 0xffffff),
        (0xe07a5f, 0xffffff),
        (0xe76f51, 0xffffff),
        (0xef4444, 0xffffff),
        (0xe9c46a, 0x1f2937),
        (0xf4d35e, 0x1f2937),
        (0xfacc15, 0x1f2937),
        (0xa3e635, 0x1f2937),
        (0x22d3ee, 0x0b1220),
        (0x2563eb, 0xffffff),
        (0xa78bfa, 0x0b1220),
        (0xc026d3, 0xffffff),
        (0xfda4af, 0x0b1220),
        (0x059669, 0xffffff),
        (0xf8fafc, 0x0b1220),
    ],
};

pub static LIGHT: Theme = Theme {
    window: hex(0xf4f6fa),
    boxes: hex(0xe6eaf1),
    board: hex(0xc9d1de),
    cell: hex(0xd8dee8),
    title: hex(0x161d2b),
    accent: hex(0x1f5fc4),
    on_accent: Color::WHITE,
    points: hex(0x9a4a06),
    verdicts: [hex(0x64748b), hex(0xd97706), hex(0xdc2626)],
    outline: Color::CLEAR,
    shadow: hex(0x1e293b).faded(0.3),
    card_tint: white(0.68),
    panel_tint: hex(0xfbfcfe).faded(0.86),
    glass_edge: white(0.75),
    on_window: Inks {
        text: hex(0x1f2937),
        muted: hex(0x515c6e),
        disabled: hex(0x606a7a),
        accent: hex(0x174a9c),
        button: fills(hex(0xdde3ec), hex(0xd1d8e4), hex(0xc5cedc)),
    },
    on_card: Inks {
        text: hex(0x111827),
        muted: hex(0x263142),
        disabled: hex(0x263142),
        accent: hex(0x111827),
        button: fills(white(0.55), white(0.8), white(0.35)),
    },
    on_panel: Inks {
        text: hex(0x161d2b),
        muted: hex(0x424c5c),
        disabled: hex(0x525b6a),
        accent: hex(0x143f86),
        button: fills(hex(0x33466b).faded(0.08), hex(0x33466b).faded(0.14), hex(0x33466b).faded(0.18)),
    },
    glow: 1.15,
    tiles: [
        (0xffffff, 0x334155),
        (0xfdf1dc, 0x4a3b24),
        (0xfdcfa4, 0x55290a),
        (0xfbac7a, 0x4f2005),
        (0xf88b66, 0x451505),
        (0xd92d2d, 0xffffff),
        (0xf7dc86, 0x463606),
        (0xf9d250, 0x463606),
        (0xfbbd0b, 0x3d2c02),
        (0x9bdd2c, 0x1f3305),
        (0x1fcbe8, 0x06303a),
        (0x2563eb, 0xffffff),
        (0xa78bfa, 0x22104f),
        (0xb01fc4, 0xffffff),
        (0xfb92a2, 0x4c0a1a),
        (0x047f5a, 0xffffff),
        (0x1e293b, 0xffffff),
    ],
};

const CONTRAST_INKS: Inks = Inks {
    text: Color::WHITE,
    muted: hex(0xe2e2e2),
    disabled: hex(0xa6a6a6),
    accent: hex(0xffe14d),
    button: fills(hex(0x161616), hex(0x383838), hex(0x000000)),
};

/// Tiles go light, middle, dark in turn, so that neighbours differ in lightness, which every
/// kind of colour vision sees.
pub static CONTRAST: Theme = Theme {
    window: Color::BLACK,
    boxes: hex(0x101010),
    board: Color::BLACK,
    cell: hex(0x171717),
    title: Color::WHITE,
    accent: hex(0xffe14d),
    on_accent: Color::BLACK,
    points: hex(0xffe14d),
    verdicts: [hex(0x8fc7ff), hex(0xffe14d), hex(0xff5c5c)],
    outline: hex(0xb4b4b4),
    shadow: Color::BLACK.faded(0.7),
    card_tint: Color::BLACK.faded(0.8),
    panel_tint: Color::BLACK.faded(0.9),
    glass_edge: Color::WHITE,
    on_window: CONTRAST_INKS,
    on_card: CONTRAST_INKS,
    on_panel: CONTRAST_INKS,
    glow: 0.9,
    tiles: [
        (0x47536b, 0xffffff),
        (0xf2f2f2, 0x000000),
        (0xf59a2e, 0x000000),
        (0x1d4fd7, 0xffffff),
        (0xa8e6ff, 0x000000),
        (0xff6b57, 0x000000),
        (0x6d28d9, 0xffffff),
        (0xffee58, 0x000000),
        (0x14b8a6, 0x000000),
        (0xb3122f, 0xffffff),
        (0x7df3ff, 0x000000),
        (0xf08a00, 0x000000),
        (0x2547d9, 0xffffff),
        (0xd9ff66, 0x000000),
        (0xe879f9, 0x000000),
        (0x0b6b3a, 0xffffff),
        (0xffd84d, 0x000000),
    ],
};
