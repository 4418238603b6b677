//! The board without its tiles: its plate, its cells, and the marks that point at them.

use super::grid::Grid;
use super::{arrow_icon, rings};
use crate::action::Action;
use crate::app::ui::style::{Ink, TextStyle};
use crate::app::ui::{CellPicker, Command, Element, Painter, Plane, Role, Widget};
use crate::app::view::View;
use crate::color::Color;
use crate::game::{Board, Cell, Direction, Size, Tile};
use crate::geometry::{Point, Rect};
use crate::locale::Locale;
use crate::message::{Message, message};
use crate::scene::{Clip, Font, Glow, Rounded, Shape};

pub const ANCHOR: &str = "board";

/// Something that points at the board, over its tiles.
pub enum BoardMark {
    /// A filled badge at the edge that the tiles should slide to.
    Advised(Direction),
    /// An outlined badge, for the move that was made instead.
    Played(Direction, Color),
    /// Around a cell that words on the screen are about.
    Ring(Cell, Color),
    /// Makes each cell a control, and frames the one that is selected.
    Cursor(CellPicker),
    /// On an empty cell: the key that stands for it.
    Letter(Cell, char),
    /// Covers a cell with the digits that are being typed into it.
    Digits(Cell, String),
}

/// As large as fits, in the middle of its place.
pub fn view(view: &View, board: &Board, marks: Vec<BoardMark>) -> Element {
    let size = board.size();
    let cell_name = |cell: Cell| view.say(spoken_cell(board, cell, view.locale));
    Element::widget(BoardWidget {
        size,
        name: view.say(spoken_size(size)),
        row_names: (1..=size.rows()).map(|row| view.say(message!("row-spoken", row = row))).collect(),
        cell_names: size.cells().map(cell_name).collect(),
        marks,
        moves_slide: view.mode.kind().moves_slide(),
    })
}

pub fn paint_empty_board(painter: &mut Painter, grid: &Grid) {
    let theme = painter.theme;
    painter.face(grid.outline, theme.board, theme.outline, theme.lighting(|depth| depth.board));
    let well = theme.lighting(|depth| depth.well).map(|lighting| lighting.scaled(grid.tile_scale()));
    for outline in grid.cells() {
        painter.face(outline, theme.cell, theme.outline.faded(0.4), well);
    }
}

/// "Board, 2 by 4".
pub fn spoken_size(size: Size) -> Message {
    message!("board-spoken", rows = size.rows(), columns = size.columns())
}

/// The whole board in words.
pub fn spoken_rows(board: &Board, locale: &Locale) -> Vec<Message> {
    let size = board.size();
    let spoken_row = |row: usize| {
        let cells: Vec<String> =
            (0..size.columns()).map(|col| spoken_tile(board.get(Cell { row, col }), locale)).collect();
        message!("named-value", name = message!("row-spoken", row = row + 1), value = cells.join(", ") + ".")
    };
    (0..size.rows()).map(spoken_row).collect()
}

/// A cell's tile and its place, in words.
pub fn spoken_cell(board: &Board, cell: Cell, locale: &Locale) -> Message {
    let tile = spoken_tile(board.get(cell), locale);
    message!("cell-spoken", tile = tile, row = cell.row + 1, column = cell.col + 1)
}

fn spoken_tile(tile: Option<Tile>, locale: &Locale) -> String {
    tile.map_or_else(|| locale.word("cell-empty"), |tile| tile.value().to_string())
}

struct BoardWidget {
    size: Size,
    name: String,
    row_names: Vec<String>,
    cell_names: Vec<String>,
    marks: Vec<BoardMark>,
    /// If so, a click on the advised move makes it.
    moves_slide: bool,
}

impl Widget<Command> for BoardWidget {
    fn paint(&self, place: Rect, painter: &mut Painter) {
        let (rows, columns, theme) = (self.size.rows(), self.size.columns(), painter.theme);
        let grid = Grid::new(self.size, place, painter.window.scale, theme);
        let radius = grid.outline.radius;
        paint_empty_board(painter, &grid);
        let picker = self
            .marks
            .iter()
            .find_map(|mark| if let BoardMark::Cursor(picker) = mark { Some(*picker) } else { None });
        painter.group(
            Role::Grid { rows, columns, corner_radius: radius, picker },
            &self.name,
            grid.area,
            |painter| {
                painter.focus_group();
                for (row, row_rect) in grid.area.rows(rows, 0.0).enumerate() {
                    painter.group(Role::Row, &self.row_names[row], row_rect, |painter| {
                        for col in 0..columns {
                            let rect = grid.cell(Cell { row, col }).rect;
                            painter.describe(
                                Role::Cell { row, column: col },
                                &self.cell_names[row * columns + col],
                                rect,
                            );
                        }
                    });
                }
            },
        );
        let ringed: Vec<Cell> = self
            .marks
            .iter()
            .filter_map(|mark| if let BoardMark::Ring(cell, _) = mark { Some(*cell) } else { None })
            .collect();
        painter.on_plane(Plane::Raised, |painter| {
            for mark in &self.marks {
                match *mark {
                    BoardMark::Ring(cell, color) => rings::paint(painter, &grid, cell, color, &ringed),
                    BoardMark::Cursor(picker) => {
                        if let Some((row, col)) = picker.selected {
                            cursor(painter, &grid, Cell { row, col });
                        }
                    }
                    BoardMark::Letter(cell, letter) => {
                        let ink = Ink::Muted;
                        write_on(painter, grid.cell(cell).rect, &letter.to_uppercase().to_string(), 0.3, ink);
                    }
                    BoardMark::Digits(cell, ref digits) => {
                        let Rounded { rect, radius } = grid.cell(cell);
                        painter.fill(rect, radius, theme.bubble.over(theme.window));
                        write_on(painter, rect, digits, 0.4, Ink::Normal);
                    }
                    BoardMark::Advised(direction) => {
                        if theme.depth.is_some() {
                            light_the_edge(painter, &grid, direction);
                        }
                        let colors = [theme.accent, theme.accent, theme.on_accent];
                        let rect = badge(painter, &grid, direction, colors);
                        if self.moves_slide {
                            painter.shortcut(rect, Action::Move(direction).into());
                        }
                    }
                    BoardMark::Played(direction, color) => {
                        badge(painter, &grid, direction, [theme.bubble, color, color]);
                    }
                }
            }
        });
    }
}

/// Further out than a ring and in the colour of text, so that it is not taken for part of a hint.
fn cursor(painter: &mut Painter, grid: &Grid, cell: Cell) {
    let Rounded { rect, radius } = grid.cell(cell);
    let reach = (0.6 * (grid.pitch - rect.width)).max(2.0);
    let (color, width) = (painter.color(Ink::Normal), (0.7 * reach).max(2.0));
    painter.outlined(rect.inset(-reach, -reach), radius + reach, Color::CLEAR, color, width);
}

/// In the middle of a cell, at this share of its height where that can be read and fits.
fn write_on(painter: &mut Painter, cell: Rect, text: &str, share: f32, ink: Ink) {
    let size = (share * cell.height).max(10.0);
    let style = TextStyle::new(Font::Bold, size, size).centered().figure().ink(ink);
    painter.text(cell.inset(0.06 * cell.width, 0.0), text, style);
}

/// A light just outside the edge that the tiles should slide to, shining in.
fn light_the_edge(painter: &mut Painter, grid: &Grid, direction: Direction) {
    let (board, (right, down), theme) = (grid.outline.rect, direction.step(), painter.theme);
    let sigma = grid.length() / 36.0;
    let beside = board.shifted(right * (board.width + sigma), down * (board.height + sigma));
    let lamp = Rounded { rect: beside.inset(-sigma, -sigma), radius: 0.0 };
    let (color, clip) = (theme.accent.faded(0.9), Clip::Inside(grid.outline));
    painter.shape(Shape::Glow(Glow { outline: lamp, color, sigma, clip, adds_light: false }));
}

/// It sits on the board's rim, clear of every numeral. Returns where.
fn badge(painter: &mut Painter, grid: &Grid, direction: Direction, [fill, border, ink]: [Color; 3]) -> Rect {
    let (board, (right, down)) = (grid.outline.rect, direction.step());
    let tile = grid.cell(Cell { row: 0, col: 0 }).rect;
    let radius = (0.15 * grid.pitch).clamp(9.0, 18.0);
    // A numeral leaves this much of its tile free on either side.
    let from_rim = tile.x - board.x + 0.08 * tile.width - radius;
    let (reach_x, reach_y) = (board.width / 2.0 - from_rim, board.height / 2.0 - from_rim);
    let center = Point::new(board.center().x + right * reach_x, board.center().y + down * reach_y);
    let rect = Rect::around(center, 2.0 * radius, 2.0 * radius);
    painter.shadow(Rounded { rect, radius }, radius / 4.0);
    painter.outlined(rect, radius, fill, border, 2.0);
    painter.icon(center, arrow_icon(direction), radius * 1.25, ink);
    rect
}
