//! How tiles slide and merge.

use super::{Board, Cell, Direction, Size, Tile};

/// One tile's journey in a move. A tile that stays put has one too, with `from` equal to `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slide {
    /// The tile, with the value it had before the move.
    pub tile: Tile,
    /// Where it was.
    pub from: Cell,
    /// Where it stopped.
    pub to: Cell,
    /// Whether it ran into an equal tile, which doubled.
    pub absorbed: bool,
}

/// Slides one row toward its start, and returns the points scored.
///
/// ```
/// use glass2048::game::{Tile, slide_line};
///
/// let mut line = [8, 8, 16, 0].map(Tile::new);
/// assert_eq!(slide_line(&mut line), 16);
/// assert_eq!(line, [16, 16, 0, 0].map(Tile::new));
/// ```
pub fn slide_line(line: &mut [Option<Tile>]) -> u64 {
    let tiles = line.to_vec();
    line.fill(None);
    slide_tiles(tiles.into_iter(), |tile, _, to, absorbed| line[to] = Some(landed(tile, absorbed)))
}

/// The cells of each row or column that slides in `direction`, leading edge first.
///
/// ```
/// use glass2048::game::{Cell, Direction, Size, lines};
///
/// let first: Vec<Cell> = lines(Size::default(), Direction::Down).next().unwrap().collect();
/// assert_eq!(first[0], Cell { row: 3, col: 0 });
/// ```
pub fn lines(size: Size, direction: Direction) -> impl Iterator<Item = impl Iterator<Item = Cell> + Clone> {
    let (count, length) = lines_and_length(size, direction);
    (0..count).map(move |line| (0..length).map(move |step| cell_of(length, direction, line, step)))
}

/// Whether any move changes the board.
///
/// ```
/// use glass2048::game::can_move;
///
/// assert!(!can_move(&"2 4 2/4 2 4/2 4 2".parse().unwrap()));
/// ```
pub fn can_move(board: &Board) -> bool {
    Direction::ALL.into_iter().any(|direction| slide_board(board, direction, |_| {}).is_some())
}

/// The board before its new tile, and the points; `None` if the move changes nothing.
#[inline]
pub(crate) fn slide_board(
    board: &Board,
    direction: Direction,
    mut observe: impl FnMut(Slide),
) -> Option<(Board, u64)> {
    let (count, length) = lines_and_length(board.size(), direction);
    let mut slid = Board::empty(board.size());
    let mut points = 0_u64;
    for line in 0..count {
        let cell = |step: usize| cell_of(length, direction, line, step);
        let tiles = (0..length).map(|step| board.get(cell(step)));
        points += slide_tiles(tiles, |tile, from, to, absorbed| {
            slid.set(cell(to), Some(landed(tile, absorbed)));
            observe(Slide { tile, from: cell(from), to: cell(to), absorbed });
        });
    }
    (slid != *board).then_some((slid, points))
}

/// How many rows or columns slide in `direction`, and how many cells each has.
#[inline]
fn lines_and_length(size: Size, direction: Direction) -> (usize, usize) {
    match direction {
        Direction::Left | Direction::Right => (size.rows(), size.columns()),
        Direction::Up | Direction::Down => (size.columns(), size.rows()),
    }
}

/// The cell that lies `step` cells behind the leading edge of the `line`th row or column.
#[inline]
fn cell_of(length: usize, direction: Direction, line: usize, step: usize) -> Cell {
    let from_far_edge = length - 1 - step;
    match direction {
        Direction::Left => Cell { row: line, col: step },
        Direction::Right => Cell { row: line, col: from_far_edge },
        Direction::Up => Cell { row: step, col: line },
        Direction::Down => Cell { row: from_far_edge, col: line },
    }
}

/// Tells `observe` of each tile: its value, where from, where to, and whether it was absorbed.
/// Returns the points.
#[inline]
fn slide_tiles(
    line: impl Iterator<Item = Option<Tile>>,
    mut observe: impl FnMut(Tile, usize, usize, bool),
) -> u64 {
    let mut filled = 0;
    let mut points = 0_u64;
    // The last tile to stop, unless a merge made it: a tile merges only once in a move.
    let mut may_merge = None;
    for (from, tile) in line.enumerate() {
        let Some(tile) = tile else { continue };
        let absorbed = may_merge == Some(tile);
        if absorbed {
            points = points.saturating_add(tile.doubled().value());
            may_merge = None;
        } else {
            filled += 1;
            may_merge = Some(tile);
        }
        observe(tile, from, filled - 1, absorbed);
    }
    points
}

/// What stands where `tile` stopped.
fn landed(tile: Tile, absorbed: bool) -> Tile {
    if absorbed { tile.doubled() } else { tile }
}
