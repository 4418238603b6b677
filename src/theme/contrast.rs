//! High contrast: flat, on black, with a line around everything.

use super::{Inks, Theme, fills, hex};
use crate::color::Color;

const CONTRAST_INKS: Inks = Inks {
    text: Color::WHITE,
    muted: hex(0xe2e2e2),
    disabled: hex(0xa6a6a6),
    accent: hex(0xffe14d),
    button: fills(hex(0x161616), hex(0x383838), hex(0x000000)),
};

/// Any two tiles differ plainly, and those one or two doublings apart do so for every kind of colour
/// vision, mostly by their lightness.
pub static CONTRAST: Theme = Theme {
    window: Color::BLACK,
    boxes: hex(0x101010),
    bubble: hex(0x101010),
    board: Color::BLACK,
    cell: hex(0x171717),
    title: Color::WHITE,
    accent: hex(0xffe14d),
    on_accent: Color::BLACK,
    points: hex(0xffe14d),
    record: hex(0xffe14d),
    verdicts: [hex(0x8fc7ff), hex(0xffe14d), hex(0xff5c5c)],
    outline: hex(0xb4b4b4),
    shadow: Color::BLACK.faded(0.7),
    card_tint: Color::BLACK.faded(0.8),
    panel: Color::BLACK,
    scrim: Color::BLACK.faded(0.75),
    glass_edge: 1.0,
    on_window: CONTRAST_INKS,
    on_card: CONTRAST_INKS,
    on_panel: CONTRAST_INKS,
    depth: None,
    glow: 0.9,
    tiles: [
        (0x47536b, 0xffffff),
        (0xf2f2f2, 0x000000),
        (0xf59a2e, 0x000000),
        (0x1d4fd7, 0xffffff),
        (0x8cc8ff, 0x000000),
        (0xff6b57, 0x000000),
        (0x8a14b8, 0xffffff),
        (0xffee58, 0x000000),
        (0x14b8a6, 0x000000),
        (0xb3122f, 0xffffff),
        (0x6ff7f0, 0x000000),
        (0xb8862a, 0x000000),
        (0xb79cff, 0x000000),
        (0x8cf03c, 0x000000),
        (0xe748b6, 0x000000),
        (0x0b6b3a, 0xffffff),
        (0xffb0a0, 0x000000),
    ],
};
