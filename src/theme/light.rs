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
    board: hex(0x4a63c0).faded(0.17),
    cell: hex(0x4a63c0).faded(0.08),
    title: hex(0x161d2b),
    accent: hex(0x1b57b8),
    on_accent: Color::WHITE,
    points: hex(0x8a4205),
    record: hex(0x5c2c02),
    verdicts: [hex(0x64748b), hex(0xd97706), hex(0xdc2626)],
    outline: Color::CLEAR,
    shadow: shade(0.3),
    card_tint: white(0.72),
    panel: hex(0xf8faff),
    scrim: shade(0.38),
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
            bottom_left_light: hex(0x4fd0f2).faded(0.24),
        },
        tile_lights: [
            0xffffff, 0xe2ebff, 0xfff0d2, 0xffd29a, 0xffa58a, 0xff8ccd, 0xfffde6, 0xfff08a, 0xf0ff9a,
            0xb4ffd8, 0xc2fbff, 0x8fc0ff, 0xefe4ff, 0xf59bff, 0xfff0f4, 0x5ff5c8, 0x9fb0d6,
        ],
        small_tile_opacities: [0.8, 0.75],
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
    glow: 0.5,
    tiles: [
        (0xf3f7ff, 0x0f1226),
        (0x84a8f0, 0x0f1226),
        (0xfdbb6e, 0x0f1226),
        (0xfb8428, 0x0f1226),
        (0xc92a22, 0xffffff),
        (0xb0126e, 0xffffff),
        (0xf7e283, 0x0f1226),
        (0xf9b90f, 0x0f1226),
        (0x9bdc1e, 0x0f1226),
        (0x1fd07e, 0x0f1226),
        (0x14bfee, 0x0f1226),
        (0x1648e8, 0xffffff),
        (0x9c7bff, 0x0f1226),
        (0x8f10c8, 0xffffff),
        (0xff8fb0, 0x0f1226),
        (0x04705a, 0xffffff),
        (0x27324d, 0xffffff),
    ],
};
