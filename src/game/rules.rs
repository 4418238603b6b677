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
    slide_line_observed(line, |_, _, _, _| {})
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
    let last = size.get() - 1;
    (0..size.get()).map(move |line| {
        (0..size.get()).map(move |step| match direction {
            Direction::Left => Cell { row: line, col: step },
            Direction::Right => Cell { row: line, col: last - step },
            Direction::Up => Cell { row: step, col: line },
            Direction::Down => Cell { row: last - step, col: line },
        })
    })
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
    let (mut slid, mut points) = (*board, 0);
    for line in lines(board.size(), direction) {
        let (mut cells, mut tiles) = ([Cell { row: 0, col: 0 }; 8], [None; 8]);
        for (index, cell) in line.clone().enumerate() {
            (cells[index], tiles[index]) = (cell, board.tiles[cell.row][cell.col]);
        }
        points += slide_line_observed(&mut tiles[..board.size().get()], |tile, from, to, absorbed| {
            observe(Slide { tile, from: cells[from], to: cells[to], absorbed });
        });
        for (cell, tile) in line.zip(tiles) {
            slid.set(cell, tile);
        }
    }
    (slid != *board).then_some((slid, points))
}

/// Tells `observe` of each tile: its value, where from, where to, and whether it was absorbed.
#[inline]
fn slide_line_observed(line: &mut [Option<Tile>], mut observe: impl FnMut(Tile, usize, usize, bool)) -> u64 {
    let (mut filled, mut points) = (0, 0_u64);
    let mut may_merge = None;
    for from in 0..line.len() {
        let Some(tile) = line[from].take() else { continue };
        let absorbed = may_merge == Some(tile);
        if absorbed {
            line[filled - 1] = Some(tile.doubled());
            points = points.saturating_add(tile.doubled().value());
            may_merge = None;
        } else {
            line[filled] = Some(tile);
            filled += 1;
            may_merge = Some(tile);
        }
        observe(tile, from, filled - 1, absorbed);
    }
    points
}
