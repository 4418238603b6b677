//! The glass theme by daylight.

use super::{Depth, Inks, Theme, fills, hex, white};
use crate::color::Color;
use crate::scene::{Backdrop, Lighting};

/// Shade is a deep blue, which keeps the greys from looking dirty.
const fn shade(opacity: f32) -> Color {
    hex(0x2b3a72).faded(opacity)
}

pub static LIGHT: Theme = Theme {
    window: hex(0xf1f4fb),
    boxes: white(0.62),
    bubble: Color::WHITE,
    board: shade(0.15),
    cell: shade(0.07),
    title: hex(0x161d2b),
    accent: hex(0x1b57b8),
    on_accent: Color::WHITE,
    points: hex(0x8a4205),
    record: hex(0x5c2c02),
    verdicts: [hex(0x64748b), hex(0xd97706), hex(0xdc2626)],
    outline: Color::CLEAR,
    shadow: shade(0.3),
    card_tint: white(0.72),
    panel_tint: hex(0xf8faff).faded(0.86),
    glass_edge: 0.75,
    on_window: Inks {
        text: hex(0x1f2937),
        muted: hex(0x475264),
        disabled: hex(0x535d6e),
        accent: hex(0x14438f),
        button: fills(white(0.7), white(0.98), shade(0.06)),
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
        muted: hex(0x3d4757),
        disabled: hex(0x4b5463),
        accent: hex(0x123a7c),
        button: fills(shade(0.07), shade(0.13), shade(0.17)),
    },
    depth: Some(Depth {
        backdrop: Backdrop {
            top: hex(0xf1f4fd),
            bottom: hex(0xe8ecf7),
            top_right_light: hex(0x9d86ff).faded(0.24),
            bottom_left_light: Color::CLEAR,
        },
        tile_light: 0.2,
        // Added to a pale board, light would only bleach it.
        glow_adds_light: false,
        saturation: 1.5,
        raised: Lighting {
            sheen: 0.17,
            top_edge: 0.7,
            side_edge: 0.05,
            bottom_edge: -0.2,
            edge_width: 2.6,
            shadow: 4.0,
        },
        board: Lighting {
            sheen: 0.0,
            top_edge: 0.7,
            side_edge: 0.45,
            bottom_edge: 0.6,
            edge_width: 1.8,
            shadow: 0.0,
        },
        well: Lighting {
            sheen: 0.0,
            top_edge: -0.1,
            side_edge: -0.03,
            bottom_edge: 0.16,
            edge_width: 5.0,
            shadow: 0.0,
        },
        pane: Lighting {
            sheen: 0.06,
            top_edge: 0.5,
            side_edge: -0.07,
            bottom_edge: -0.14,
            edge_width: 1.6,
            shadow: 0.0,
        },
    }),
    glow: 0.95,
    tiles: [
        (0xffffff, 0x141021),
        (0xb4c8ee, 0x141021),
        (0xfbcba0, 0x141021),
        (0xfb9a4b, 0x141021),
        (0xf4623a, 0x141021),
        (0xcf1f4c, 0xffffff),
        (0xfdf0aa, 0x141021),
        (0xfbcd2c, 0x141021),
        (0xc0e538, 0x141021),
        (0x3ddc84, 0x141021),
        (0x22d3ee, 0x141021),
        (0x0b57f5, 0xffffff),
        (0xa98bfa, 0x141021),
        (0xae1cc8, 0xffffff),
        (0xffa9c0, 0x141021),
        (0x047857, 0xffffff),
        (0x1e293b, 0xffffff),
    ],
};
