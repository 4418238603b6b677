//! What a person sees on one board: the corner, the home row, tiles that belong together, and
//! tiles that are shut in.

use crate::coach::{WORTH_A_CORNER, has_large_tile, steps_from_corner};
use crate::game::{Board, Cell, Direction, Size, Tile, lines, slide_board};

/// The cells that hold the largest tile; none early in a game.
pub fn largest_cells(board: &Board) -> impl Iterator<Item = Cell> {
    let largest = board.best_tile();
    let matters = largest.value() >= WORTH_A_CORNER;
    board.tiles().filter(move |&(_, tile)| matters && tile == largest).map(|(cell, _)| cell)
}

/// The corner that holds the largest tile.
pub fn home_corner(board: &Board) -> Option<Cell> {
    largest_cells(board).find(|&cell| steps_from_corner(board.size(), cell) == 0)
}

/// Whether the largest tile is large, and has no corner.
pub fn is_stranded(board: &Board) -> bool {
    has_large_tile(board) && home_corner(board).is_none()
}

pub fn are_neighbours(first: Cell, second: Cell) -> bool {
    first.row.abs_diff(second.row) + first.col.abs_diff(second.col) == 1
}

/// The cells to the left, to the right, above and below; `None` beyond the edge.
fn sides(size: Size, Cell { row, col }: Cell) -> [Option<Cell>; 4] {
    let places = [(row, col.wrapping_sub(1)), (row, col + 1), (row.wrapping_sub(1), col), (row + 1, col)];
    places.map(|(row, col)| (row < size.rows() && col < size.columns()).then_some(Cell { row, col }))
}

pub fn neighbours(size: Size, cell: Cell) -> impl Iterator<Item = Cell> {
    sides(size, cell).into_iter().flatten()
}

/// The row or column along an edge where the player keeps the large tiles.
pub struct HomeRow {
    /// `Down` for the bottom row, `Left` for the left column.
    pub edge: Direction,
    pub cells: Vec<Cell>,
}

impl HomeRow {
    /// Of the edges that hold the largest tile, the one with the highest sum. A tie has no home row.
    pub fn of(board: &Board) -> Option<Self> {
        let largest: Vec<Cell> = largest_cells(board).collect();
        let along = |edge| Self {
            edge,
            cells: lines(board.size(), edge).filter_map(|mut line| line.next()).collect(),
        };
        let sum = |row: &Self| row.sum(board);
        let mut rows = Vec::from(Direction::ALL.map(along));
        rows.retain(|row| row.cells.iter().any(|cell| largest.contains(cell)));
        rows.sort_by_key(sum);
        let highest = rows.pop()?;
        rows.last().is_none_or(|next| sum(next) < sum(&highest)).then_some(highest)
    }

    pub fn tiles(&self, board: &Board) -> impl Iterator<Item = (Cell, Tile)> {
        self.cells.iter().filter_map(|&cell| Some((cell, board.get(cell)?)))
    }

    pub fn sum(&self, board: &Board) -> u64 {
        self.tiles(board).map(|(_, tile)| tile.value()).sum()
    }

    /// The neighbour of one of its cells that is one step in from the edge.
    pub fn in_front_of(&self, Cell { row, col }: Cell) -> Cell {
        match self.edge {
            Direction::Left => Cell { row, col: col + 1 },
            Direction::Right => Cell { row, col: col - 1 },
            Direction::Up => Cell { row: row + 1, col },
            Direction::Down => Cell { row: row - 1, col },
        }
    }

    pub fn filled_cells(&self, board: &Board) -> Vec<Cell> {
        self.tiles(board).map(|(cell, _)| cell).collect()
    }

    pub fn gaps(&self, board: &Board) -> usize {
        self.cells.len() - self.tiles(board).count()
    }

    /// Whether it is full and has no pair, so that no move along it can shift it.
    pub fn is_locked(&self, board: &Board) -> bool {
        self.gaps(board) == 0 && self.cells.windows(2).all(|two| board.get(two[0]) != board.get(two[1]))
    }
}

/// Two neighbours that belong together: they are equal, or no tile's size lies between theirs.
#[derive(Clone, Copy)]
pub struct Link {
    pub small: Tile,
    pub large: Tile,
    /// The small tile's, then the large one's.
    pub cells: [Cell; 2],
}

impl Link {
    pub fn is_pair(&self) -> bool {
        self.small == self.large
    }

    /// Whether tiles of these two sizes are neighbours anywhere on `board`.
    pub fn is_on(&self, board: &Board) -> bool {
        let is_by_large =
            |cell| neighbours(board.size(), cell).any(|next| board.get(next) == Some(self.large));
        board.tiles().any(|(cell, tile)| tile == self.small && is_by_large(cell))
    }
}

pub fn links(board: &Board) -> Vec<Link> {
    let mut links = Vec::new();
    for (cell, small) in board.tiles() {
        let next_size = board.tiles().map(|(_, tile)| tile).filter(|&tile| tile > small).min();
        // A 4 has little to do with a 128, even if nothing lies between them.
        let next_size =
            next_size.filter(|large| large.exponent() < small.exponent() + small.exponent().min(4));
        for next in neighbours(board.size(), cell) {
            if let Some(large) = board.get(next).filter(|&tile| tile == small || Some(tile) == next_size) {
                links.push(Link { small, large, cells: [cell, next] });
            }
        }
    }
    links
}

/// The largest tile that can be made by merging the tile on `cell` with an equal neighbour, that
/// with its equal neighbour, and so on.
pub fn end_of_chain(board: &Board, cell: Cell, tile: Tile) -> Tile {
    let equals = neighbours(board.size(), cell).filter(|&next| board.get(next) == Some(tile));
    equals.map(|next| end_of_chain(board, next, tile.doubled())).max().unwrap_or(tile)
}

/// A small tile that is in the way of much larger ones.
pub struct Trap {
    pub cell: Cell,
    pub tile: Tile,
    /// The tiles that hold it, smallest first.
    pub walls: Vec<(Cell, Tile)>,
    /// Whether it is held on every side, and not only between two tiles.
    pub is_shut_in: bool,
}

impl Trap {
    pub fn at(board: &Board, cell: Cell) -> Option<Self> {
        let tile = board.get(cell)?;
        let wall = |side: Cell| {
            let wall = board.get(side).filter(|wall| wall.exponent() >= tile.exponent() + 2)?;
            Some((side, wall))
        };
        let all_round: Option<Vec<_>> = neighbours(board.size(), cell).map(wall).collect();
        let is_shut_in = all_round.is_some();
        let [left, right, above, below] = sides(board.size(), cell).map(|side| wall(side?));
        let between = [left.zip(right), above.zip(below)].into_iter().flatten();
        let between = between.max_by_key(|(first, second)| first.1.min(second.1));
        let mut walls = all_round.or(between.map(|(first, second)| vec![first, second]))?;
        walls.sort_by_key(|&(_, wall)| wall);
        Some(Self { cell, tile, walls, is_shut_in })
    }

    pub fn all(board: &Board) -> impl Iterator<Item = Self> {
        board.tiles().filter_map(|(cell, _)| Self::at(board, cell))
    }

    /// The small tile's cell, then those of its walls.
    pub fn cells(&self) -> Vec<Cell> {
        std::iter::once(self.cell).chain(self.walls.iter().map(|&(cell, _)| cell)).collect()
    }

    pub fn lowest_wall(&self) -> Tile {
        self.walls[0].1
    }

    pub fn highest_wall(&self) -> Tile {
        self.walls[self.walls.len() - 1].1
    }
}

/// Whether the tile on `cell` has a neighbour that is empty, or no larger than it.
pub fn has_way_out(board: &Board, cell: Cell) -> bool {
    neighbours(board.size(), cell).any(|next| board.get(next) <= board.get(cell))
}

/// A move that some new tile on `board` leaves as the only one, and that pulls tiles off `home`.
pub fn forced_lift(board: &Board, home: &HomeRow) -> Option<Direction> {
    let away = opposite(home.edge);
    let is_forced = |next: &Board| {
        let is_blocked = |direction| slide_board(next, direction, |_| {}).is_none();
        let mut lifts = false;
        Direction::ALL.into_iter().filter(|&direction| direction != away).all(is_blocked)
            && slide_board(next, away, |slide| {
                lifts |= slide.from != slide.to && home.cells.contains(&slide.from)
            })
            .is_some()
            && lifts
    };
    for cell in board.free_cells() {
        for value in [2, 4] {
            let mut next = *board;
            next.set(cell, Tile::new(value));
            if is_forced(&next) {
                return Some(away);
            }
        }
    }
    None
}

fn opposite(direction: Direction) -> Direction {
    match direction {
        Direction::Left => Direction::Right,
        Direction::Right => Direction::Left,
        Direction::Up => Direction::Down,
        Direction::Down => Direction::Up,
    }
}
