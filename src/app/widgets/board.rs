//! The board: its cells and the marks over it, which are part of the tree, and its tiles, which are
//! painted anew in each frame of an animation.

use std::sync::Arc;

use super::arrow_icon;
use super::tile::{Numeral, USUAL_SIDE};
use crate::app::view::View;
use crate::color::Color;
use crate::game::{Board, Cell, Direction, Tile};
use crate::geometry::{Point, Rect};
use crate::locale::Locale;
use crate::message::{Message, message};
use crate::motion::Pose;
use crate::scene::{Align, Clip, Font, Glow, MeasureText, Primitive, Quad, Rounded, Shape, Text, Transform};
use crate::theme::Theme;
use crate::ui::{Element, Painter, Plane, Role, Widget, Window};

pub const ANCHOR: &str = "board";
/// For a tile of the usual side.
const TILE_RADIUS: f32 = 10.0;
const GLOW_SIGMA: f32 = 10.0;

/// Something that points at the board, over its tiles.
pub enum Mark {
    /// A filled badge at the edge that the tiles should slide to.
    Advised(Direction),
    /// An outlined badge, for the move that was made instead.
    Played(Direction, Color),
    /// Around a cell that words on the screen are about.
    Ring(Cell, Color),
}

/// The largest square in its place.
pub fn view(view: &View, board: &Board, marks: Vec<Mark>) -> Element {
    let side = board.size().get();
    let cell_name = |cell: Cell| {
        let tile = spoken_tile(board.get(cell), view.locale);
        view.say(message!("cell-spoken", tile = tile, row = cell.row + 1, column = cell.col + 1))
    };
    Element::widget(BoardWidget {
        name: view.say(message!("board-spoken", size = side)),
        row_names: (1..=side).map(|row| view.say(message!("row-spoken", row = row))).collect(),
        cell_names: board.size().cells().map(cell_name).collect(),
        marks,
    })
}

/// The whole board in words.
pub fn spoken_rows(board: &Board, locale: &Locale) -> Vec<Message> {
    let side = board.size().get();
    let spoken_row = |row: usize| {
        let cells: Vec<String> =
            (0..side).map(|col| spoken_tile(board.get(Cell { row, col }), locale)).collect();
        message!("named-value", name = message!("row-spoken", row = row + 1), value = cells.join(", ") + ".")
    };
    (0..side).map(spoken_row).collect()
}

fn spoken_tile(tile: Option<Tile>, locale: &Locale) -> String {
    tile.map_or_else(|| locale.word("cell-empty"), |tile| tile.value().to_string())
}

struct BoardWidget {
    name: String,
    row_names: Vec<String>,
    cell_names: Vec<String>,
    marks: Vec<Mark>,
}

impl Widget for BoardWidget {
    fn paint(&self, place: Rect, painter: &mut Painter) {
        let (side, theme) = (self.row_names.len(), painter.theme);
        let grid = Grid::new(side, place, painter.window.scale);
        let Rounded { rect, radius } = grid.outline;
        painter.outlined(rect, radius, theme.board, theme.outline, 1.0);
        painter.group(Role::Grid { side, corner_radius: radius }, &self.name, square_in(place), |painter| {
            painter.focus_group();
            for (row, row_rect) in square_in(place).rows(side, 0.0).enumerate() {
                painter.group(Role::Row, &self.row_names[row], row_rect, |painter| {
                    for col in 0..side {
                        let Rounded { rect, radius } = grid.cell(Cell { row, col });
                        painter.outlined(rect, radius, theme.cell, theme.outline.faded(0.4), 1.0);
                        painter.describe(
                            Role::Cell { row, column: col },
                            &self.cell_names[row * side + col],
                            rect,
                        );
                    }
                });
            }
        });
        painter.on_plane(Plane::Raised, |painter| {
            for mark in &self.marks {
                match *mark {
                    Mark::Ring(cell, color) => ring(painter, &grid, cell, color),
                    Mark::Advised(direction) => {
                        badge(painter, &grid, direction, [theme.accent, theme.accent, theme.on_accent])
                    }
                    Mark::Played(direction, color) => {
                        badge(painter, &grid, direction, [theme.boxes, color, color])
                    }
                }
            }
        });
    }
}

/// It lies in the gap around the tile, so it shows whatever the tile's colour.
fn ring(painter: &mut Painter, grid: &Grid, cell: Cell, color: Color) {
    let Rounded { rect, radius } = grid.cell(cell);
    let reach = 0.42 * (grid.pitch - rect.width);
    let width = (0.66 * reach).max(1.5);
    painter.outlined(rect.inset(-reach, -reach), radius + reach, Color::CLEAR, color, width);
}

fn badge(painter: &mut Painter, grid: &Grid, direction: Direction, [fill, border, ink]: [Color; 3]) {
    let (board, (right, down)) = (grid.outline.rect, direction.step());
    let full_radius = (board.width * 0.036).max(16.0);
    // Among small tiles it shrinks and steps back to the rim, clear of their numerals.
    let radius = full_radius.min(grid.pitch * 0.24).max(9.0);
    let from_rim = radius * if radius < full_radius { 0.4 } else { 1.25 };
    let reach = board.width / 2.0 - from_rim;
    let center = Point::new(board.center().x + right * reach, board.center().y + down * reach);
    let rect = Rect::around(center, 2.0 * radius, 2.0 * radius);
    painter.shadow(Rounded { rect, radius }, radius / 4.0);
    painter.outlined(rect, radius, fill, border, 2.0);
    painter.icon(center, arrow_icon(direction), radius * 1.25, ink);
}

fn square_in(place: Rect) -> Rect {
    let side = place.width.min(place.height);
    place.centered(side, side)
}

/// Where the cells lie.
#[derive(Default)]
struct Grid {
    outline: Rounded,
    first_cell: Rect,
    /// From one cell to the next.
    pitch: f32,
}

impl Grid {
    /// Works in device pixels, so that all cells are the same size and all gaps the same width.
    fn new(cells: usize, place: Rect, scale: f32) -> Self {
        /// A gap's share of the pitch.
        const GAP: f32 = 1.0 / 9.0;
        let (cells, square) = (cells as f32, square_in(place));
        let snapped = square.snapped(scale);
        let ideal_pitch = snapped.width / (cells + GAP);
        let gap = (ideal_pitch * GAP).round().max(1.0);
        let margin_at = |pitch: f32| ((snapped.width - cells * pitch + gap) / 2.0).floor();
        let can_round_up = margin_at(ideal_pitch.round()) >= 0.7 * gap;
        let pitch = if can_round_up { ideal_pitch.round() } else { ideal_pitch.floor() };
        let in_units = |margin: f32, side: f32| {
            Rect::new((snapped.x + margin) / scale, (snapped.y + margin) / scale, side / scale, side / scale)
        };
        Self {
            outline: Rounded { rect: in_units(0.0, snapped.width), radius: square.width / 37.0 },
            first_cell: in_units(margin_at(pitch), (pitch - gap).max(1.0)),
            pitch: pitch / scale,
        }
    }

    fn cell(&self, cell: Cell) -> Rounded {
        let rect = self.first_cell.shifted(cell.col as f32 * self.pitch, cell.row as f32 * self.pitch);
        Rounded { rect, radius: TILE_RADIUS * self.tile_scale() }
    }

    /// How much larger than usual a tile is.
    fn tile_scale(&self) -> f32 {
        self.first_cell.width / USUAL_SIDE
    }
}

/// All that it takes to paint the tiles in any pose, with no layout and no allocation.
#[derive(Default)]
pub struct TilePainter {
    grid: Grid,
    /// The text and its size, by the tile's exponent.
    numerals: Vec<(Arc<str>, f32)>,
}

impl TilePainter {
    pub fn new(board: &Board, place: Rect, window: Window, fonts: &dyn MeasureText) -> Self {
        let grid = Grid::new(board.size().get(), place, window.scale);
        let numeral = |exponent: u8| {
            let numeral =
                Numeral::new(Tile::of_exponent(exponent), grid.first_cell.width, window.zoom, fonts);
            (numeral.text.into(), numeral.size)
        };
        // While a move is undone its new tile still shows, and a 4 may be larger than all the rest.
        let numerals = (0..=board.best_tile().exponent().max(2)).map(numeral).collect();
        Self { grid, numerals }
    }

    /// All the glows go under all the tiles.
    pub fn paint(&self, theme: &Theme, poses: &[Pose], ringed: Option<Cell>, out: &mut Vec<Primitive>) {
        // The renderer can keep a resting glow from frame to frame only if nothing moves under it.
        for is_resting in [true, false] {
            for pose in poses {
                let (transform, color) = (self.transform(pose), theme.tile(pose.tile).glow);
                if color.alpha > 0.0 && transform.is_at_rest() == is_resting {
                    let (outline, sigma) = (self.grid.cell(pose.cell), GLOW_SIGMA * self.grid.tile_scale());
                    let glow = Glow { outline, color, sigma, clip: Clip::Inside(self.grid.outline) };
                    out.push(Shape::Glow(glow).transformed(transform));
                }
            }
        }
        for pose in poses {
            let (transform, colors) = (self.transform(pose), theme.tile(pose.tile));
            let outline = self.grid.cell(pose.cell);
            let mut face = Quad { outline, fill: colors.fill, border: Color::CLEAR, border_width: 0.0 };
            if ringed == Some(pose.cell) {
                face.border = colors.text;
                face.border_width = 3.0 * self.grid.tile_scale();
            }
            out.push(Shape::Quad(face).transformed(transform));
            if let Some((content, size)) = self.numerals.get(usize::from(pose.tile.exponent())).cloned() {
                let (font, color, anchor) = (Font::Bold, colors.text, transform.pivot);
                let text = Text { content, font, size, color, anchor, align: Align::Center };
                out.push(Shape::Text(text).transformed(transform));
            }
        }
    }

    fn transform(&self, pose: &Pose) -> Transform {
        let (right, down) = pose.away;
        let shift = Point::new(right * self.grid.pitch, down * self.grid.pitch);
        let pivot = self.grid.cell(pose.cell).rect.center();
        Transform { pivot, scale: pose.scale, shift, opacity: pose.opacity }
    }
}
