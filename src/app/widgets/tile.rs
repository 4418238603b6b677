//! What is written on a tile, and small pictures of tiles and boards.

use crate::app::ui::style::{Ink, TextStyle};
use crate::app::ui::{Element, Painter, canvas};
use crate::color::Color;
use crate::game::{Board, Cell, Tile};
use crate::geometry::Rect;
use crate::scene::{Font, MeasureText, Rounded, Shape, Slab};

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

/// For a chart's axis, which has room for four digits.
pub fn axis_name(tile: Tile) -> String {
    if tile.value() < 10_000 { tile.value().to_string() } else { short_value(tile) }
}

/// `16k` for 16384.
fn short_value(tile: Tile) -> String {
    const SUFFIXES: [&str; 7] = ["", "k", "M", "G", "T", "P", "E"];
    let thousands = usize::from(tile.exponent() / 10);
    format!("{}{}", 1 << (tile.exponent() % 10), SUFFIXES[thousands])
}

/// A tile off the board, as in a list.
pub fn small_tile(tile: Tile, side: f32) -> Element {
    let tile = canvas(move |rect, painter| {
        let colors = painter.theme.tile(tile);
        let Numeral { text, size } = Numeral::new(tile, rect.width, painter.window.zoom, painter.fonts);
        paint_small_face(painter, rect, tile);
        painter.text(
            rect,
            &text,
            TextStyle::new(Font::Bold, size, size).centered().ink(Ink::Color(colors.text)),
        );
    });
    tile.square(side)
}

/// The place of a tile that is still to be made.
pub fn paint_outlined(painter: &mut Painter, rect: Rect, tile: Tile) {
    let radius = painter.theme.rounded(rect.height / 6.0);
    painter.outlined(rect, radius, Color::CLEAR, painter.inks().text.faded(0.16), 1.0);
    paint_small_numeral(painter, rect.inset(1.0, 0.0), tile, Some(Ink::Disabled));
}

/// With its glow and its numeral, as on the board.
pub fn paint_large(painter: &mut Painter, rect: Rect, tile: Tile) {
    let (theme, colors) = (painter.theme, painter.theme.tile(tile));
    let outline = Rounded { rect, radius: theme.rounded(rect.width / 9.6) };
    match theme.slab(tile, outline) {
        Some(slab) => painter.shape(Shape::Slab(slab)),
        None => painter.fill(rect, outline.radius, colors.fill),
    }
    let Numeral { text, size } = Numeral::new(tile, rect.width, painter.window.zoom, painter.fonts);
    painter.text(rect, &text, TextStyle::new(Font::Bold, size, size).centered().ink(Ink::Color(colors.text)));
}

/// A whole board as a small picture in the middle of a square.
pub fn small_board(board: Board, side: f32) -> Element {
    const GAP: f32 = 2.0;
    let picture = canvas(move |square, painter| {
        let theme = painter.theme;
        let (rows, columns) = (board.size().rows() as f32, board.size().columns() as f32);
        let cells = rows.max(columns);
        let pitch = (square.width - GAP) / cells;
        let rect = square.inset((cells - columns) * pitch / 2.0, (cells - rows) * pitch / 2.0);
        painter.outlined(rect, 5.0, theme.board, theme.outline, 1.0);
        let place = |cell: Cell| {
            let (x, y) = (rect.x + GAP + cell.col as f32 * pitch, rect.y + GAP + cell.row as f32 * pitch);
            Rect::new(x, y, pitch - GAP, pitch - GAP)
        };
        for cell in board.size().cells() {
            match board.get(cell) {
                Some(tile) => {
                    paint_small_face(painter, place(cell), tile);
                    paint_small_numeral(painter, place(cell), tile, None);
                }
                None => painter.fill(place(cell), pitch / 7.0, theme.cell),
            }
        }
    });
    picture.square(side)
}

pub fn paint_small_face(painter: &mut Painter, rect: Rect, tile: Tile) {
    let theme = painter.theme;
    let outline = Rounded { rect, radius: theme.rounded(rect.width.min(1.2 * rect.height) / 6.0) };
    match theme.slab(tile, outline) {
        Some(slab) => {
            // Small white digits need a darker ground than large ones.
            let inner_light = if theme.tile(tile).text == Color::WHITE { 0.0 } else { slab.inner_light };
            painter.shape(Shape::Slab(Slab { glow: 0.0, inner_light, ..slab }));
        }
        None => painter.fill(rect, outline.radius, theme.tile(tile).fill),
    }
}

/// As large as the tile allows, in the tile's own ink unless another is given.
/// Where even the short form could not be read, the colour must do.
pub fn paint_small_numeral(painter: &mut Painter, rect: Rect, tile: Tile, ink: Option<Ink>) {
    const LEGIBLE: f32 = 7.5;
    for text in [tile.value().to_string(), short_value(tile)] {
        let size =
            (0.58 * rect.height).min(14.0).min(0.88 * rect.width / painter.fonts.width(&text, Font::Bold));
        if size >= LEGIBLE {
            let ink = ink.unwrap_or(Ink::Color(painter.theme.tile(tile).text));
            return painter.text(rect, &text, TextStyle::new(Font::Bold, size, size).centered().ink(ink));
        }
    }
}
