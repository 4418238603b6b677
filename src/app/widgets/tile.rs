//! What is written on a tile, and tiles off the board.

use crate::game::Tile;
use crate::scene::{Font, MeasureText};
use crate::ui::style::{Ink, TextStyle};
use crate::ui::{Element, canvas};

/// The side of a tile in the default window. A tile's measures are given for one of this size.
pub const USUAL_SIDE: f32 = 96.0;
const WIDEST_NUMERAL: f32 = 79.0;
/// In logical pixels. A numeral that would be smaller is shortened instead.
const SMALLEST_NUMERAL: f32 = 9.0;

pub struct Numeral {
    pub text: String,
    pub size: f32,
}

impl Numeral {
    /// For a tile of this `side`, in units that are `zoom` logical pixels each.
    pub fn new(tile: Tile, side: f32, zoom: f32, fonts: &dyn MeasureText) -> Self {
        let digit = fonts.width("0", Font::Bold);
        let sized = |text: String| {
            let largest: f32 = match text.len() {
                ..=2 => 40.0,
                3 => 34.0,
                _ => 28.0,
            };
            // Numerals of one length share a size. The letter M is the widest thing that they hold.
            let digits = text.len() as f32 + if text.ends_with('M') { 0.4 } else { 0.0 };
            Self { size: largest.min(WIDEST_NUMERAL / (digit * digits)) * side / USUAL_SIDE, text }
        };
        let full = sized(tile.value().to_string());
        if full.text.len() <= 6 && full.size * zoom >= SMALLEST_NUMERAL {
            full
        } else {
            sized(short_value(tile))
        }
    }
}

/// `16k` for 16384.
pub fn short_value(tile: Tile) -> String {
    const SUFFIXES: [&str; 7] = ["", "k", "M", "G", "T", "P", "E"];
    let thousands = usize::from(tile.exponent() / 10);
    format!("{}{}", 1 << (tile.exponent() % 10), SUFFIXES[thousands])
}

/// A tile off the board, as in a list.
pub fn small_tile(tile: Tile, side: f32) -> Element {
    let tile = canvas(move |rect, painter| {
        let colors = painter.theme.tile(tile);
        let Numeral { text, size } = Numeral::new(tile, rect.width, painter.window.zoom, painter.fonts);
        painter.fill(rect, rect.width / 6.0, colors.fill);
        painter.text(
            rect,
            &text,
            TextStyle::new(Font::Bold, size, size).centered().ink(Ink::Color(colors.text)),
        );
    });
    tile.square(side)
}
