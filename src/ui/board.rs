//! The board: its cells, its tiles with their numerals and glow, and arrows over it.

use std::sync::Arc;

use super::{Icon, Plane, Role, Style, Ui};
use crate::color::Color;
use crate::game::{Board, Cell, Direction, Tile};
use crate::geometry::{Point, Rect};
use crate::locale::Locale;
use crate::message::message;
use crate::motion::Pose;
use crate::scene::{Align, Clip, Font, Glow, Primitive, Quad, Rounded, Shape, Text, Transform};
use crate::theme::Theme;

/// The default cell's side. The measures below are for a cell of this size.
const CELL: f32 = 96.0;
const TILE_RADIUS: f32 = 10.0;
const GLOW_SIGMA: f32 = 10.0;
const WIDEST_NUMERAL: f32 = 79.0;
/// In logical pixels. A numeral that would be smaller is shortened instead.
const SMALLEST_NUMERAL: f32 = 9.0;

/// What is needed to draw the tiles in any pose, with no layout and no allocation.
#[derive(Default)]
pub struct BoardView {
    pub outline: Rounded,
    first_cell: Rect,
    pitch: f32,
    /// The text and its size, by the tile's exponent.
    numerals: Vec<(Arc<str>, f32)>,
}

impl BoardView {
    pub fn cell(&self, cell: Cell) -> Rect {
        self.first_cell.shifted(cell.col as f32 * self.pitch, cell.row as f32 * self.pitch)
    }

    /// All the glows go under all the tiles. `marked` gets a ring.
    pub fn paint_tiles(&self, theme: &Theme, poses: &[Pose], marked: Option<Cell>, out: &mut Vec<Primitive>) {
        let unit = self.first_cell.width / CELL;
        let placed = |pose: &Pose| {
            let outline = Rounded { rect: self.cell(pose.cell), radius: TILE_RADIUS * unit };
            let shift = Point::new(pose.away.0 * self.pitch, pose.away.1 * self.pitch);
            (
                outline,
                Transform { pivot: outline.rect.center(), scale: pose.scale, shift, opacity: pose.opacity },
            )
        };
        // The renderer can keep a resting glow from frame to frame only if nothing moves under it.
        let glowing = |at_rest: bool| {
            poses.iter().filter(move |pose| {
                theme.tile(pose.tile).glow.alpha > 0.0 && placed(pose).1.is_at_rest() == at_rest
            })
        };
        for pose in glowing(true).chain(glowing(false)) {
            let ((outline, transform), color) = (placed(pose), theme.tile(pose.tile).glow);
            let glow = Glow { outline, color, sigma: GLOW_SIGMA * unit, clip: Clip::Inside(self.outline) };
            out.push(Shape::Glow(glow).transformed(transform));
        }
        for pose in poses {
            let ((outline, transform), colors) = (placed(pose), theme.tile(pose.tile));
            let (border, border_width) =
                if marked == Some(pose.cell) { (colors.text, 3.0 * unit) } else { (Color::CLEAR, 0.0) };
            out.push(
                Shape::Quad(Quad { outline, fill: colors.fill, border, border_width }).transformed(transform),
            );
            if let Some((content, size)) = self.numerals.get(usize::from(pose.tile.exponent())).cloned() {
                let text = Text {
                    content,
                    font: Font::Bold,
                    size,
                    color: colors.text,
                    anchor: transform.pivot,
                    align: Align::Center,
                };
                out.push(Shape::Text(text).transformed(transform));
            }
        }
    }
}

impl Ui<'_> {
    pub fn board(&mut self, board: &Board, locale: &Locale) {
        let (rect, side) = (self.layout.board, board.size().get());
        let mut view = self.grid(rect, side as f32);
        // An undone merge shows its tile no more, but an undone 4 may outrank all that is left.
        let exponents = 0..=board.best_tile().exponent().max(2);
        view.numerals = exponents
            .map(|exponent| self.numeral(Tile::of_exponent(exponent), view.first_cell.width))
            .collect();
        self.outlined(view.outline.rect, view.outline.radius, self.theme.board, self.theme.outline, 1.0);
        self.group(Role::Board { side }, locale.say(&message!("board-spoken", size = side)), rect, |ui| {
            ui.focus_last();
            for (row, row_rect) in rect.rows(side, 0.0).enumerate() {
                ui.group(Role::Row, locale.say(&message!("row-spoken", row = row + 1)), row_rect, |ui| {
                    for cell in (0..side).map(|col| Cell { row, col }) {
                        let (place, border) = (view.cell(cell), ui.theme.outline.faded(0.4));
                        ui.outlined(place, TILE_RADIUS * place.width / CELL, ui.theme.cell, border, 1.0);
                        let tile = board
                            .get(cell)
                            .map_or_else(|| locale.word("cell-empty"), |tile| tile.value().to_string());
                        let name = message!("cell-spoken", tile = tile, row = row + 1, column = cell.col + 1);
                        ui.node(Role::Cell(cell), locale.say(&name), place);
                    }
                });
            }
        });
        self.tree.board = view;
    }

    /// A badge at the edge that the tiles would slide to: filled for the best move, or with
    /// `warning` only outlined, for the one that was played instead.
    pub fn arrow(&mut self, direction: Direction, warning: Option<Color>) {
        let theme = self.theme;
        let (fill, ink) = warning.map_or((theme.accent, theme.on_accent), |color| (theme.boxes, color));
        let (board, (right, down)) = (self.layout.board, direction.step());
        let full_radius = (board.width * 0.036).max(16.0);
        // Among small tiles it shrinks and steps back to the rim, clear of their numerals.
        let radius = full_radius.min(self.tree.board.pitch * 0.24).max(9.0);
        let reach = board.width / 2.0 - radius * if radius < full_radius { 0.4 } else { 1.25 };
        let center = Point::new(board.center().x + right * reach, board.center().y + down * reach);
        self.on_plane(Plane::OverBoard, |ui| {
            ui.shadow(
                Rounded { rect: Rect::around(center, 2.0 * radius, 2.0 * radius), radius },
                radius / 4.0,
            );
            ui.outlined(
                Rect::around(center, 2.0 * radius, 2.0 * radius),
                radius,
                fill,
                warning.unwrap_or(fill),
                2.0,
            );
            ui.icon(center, Self::arrow_icon(direction), radius * 1.25, ink);
        });
    }

    pub fn arrow_icon(direction: Direction) -> Icon {
        [Icon::ArrowLeft, Icon::ArrowRight, Icon::ArrowUp, Icon::ArrowDown][direction as usize]
    }

    /// A tile off the board, as in a list.
    pub fn small_tile(&mut self, rect: Rect, tile: Tile) {
        let (colors, (text, size)) = (self.theme.tile(tile), self.numeral(tile, rect.width));
        self.fill(rect, rect.width / 6.0, colors.fill);
        self.text(rect, &text, Style::new(Font::Bold, size, colors.text).centered());
    }

    /// `16k` for 16384.
    pub fn short_value(tile: Tile) -> String {
        let thousands = usize::from(tile.exponent() / 10);
        format!("{}{}", 1 << (tile.exponent() % 10), ["", "k", "M", "G", "T", "P", "E"][thousands])
    }

    /// Works in device pixels, so that all cells are the same size and all gaps the same width.
    fn grid(&self, rect: Rect, cells: f32) -> BoardView {
        let snapped = rect.snapped(self.scale);
        let side = snapped.width;
        let ideal = side / (cells + 1.0 / 9.0);
        let gap = (ideal / 9.0).round().max(1.0);
        let margin = |pitch: f32| ((side - cells * pitch + gap) / 2.0).floor();
        let pitch = if margin(ideal.round()) >= 0.7 * gap { ideal.round() } else { ideal.floor() };
        let logical = |x: f32, y: f32, side: f32| {
            Rect::new(x / self.scale, y / self.scale, side / self.scale, side / self.scale)
        };
        BoardView {
            outline: Rounded { rect: logical(snapped.x, snapped.y, side), radius: rect.width / 37.0 },
            first_cell: logical(snapped.x + margin(pitch), snapped.y + margin(pitch), (pitch - gap).max(1.0)),
            pitch: pitch / self.scale,
            numerals: Vec::new(),
        }
    }

    fn numeral(&self, tile: Tile, cell: f32) -> (Arc<str>, f32) {
        let digit = self.width("0", Font::Bold, 1.0);
        let size_of = |text: &str| {
            let largest: f32 = [40.0, 40.0, 40.0, 34.0, 28.0][text.len().min(4)];
            // Numerals of one length share a size. The letter M is the widest thing that they hold.
            let width = digit * (text.len() as f32 + if text.ends_with('M') { 0.4 } else { 0.0 });
            largest.min(WIDEST_NUMERAL / width) * cell / CELL
        };
        let full = tile.value().to_string();
        let is_legible = full.len() <= 6 && size_of(&full) * self.layout.zoom >= SMALLEST_NUMERAL;
        let text = if is_legible { full } else { Self::short_value(tile) };
        let size = size_of(&text);
        (text.into(), size)
    }
}
