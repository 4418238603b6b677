//! The mentor's search where it has no network: expectimax over order and room, by the rules alone.

use super::order::order;
use crate::game::{Board, Direction, Tile, slide_board};

/// Lines less likely than this end early, so the search is deepest where the board is tight.
const LEAST_CHANCE: f32 = 0.15;
/// New tiles to look past, at most.
const DEPTH: u8 = 3;
/// With more free cells than this, it hardly matters where the new tile falls.
const OPEN: u32 = 8;
/// The share of a board's worth that rests on its order.
const ORDER_SHARE: f32 = 0.15;
/// The room at which a board is worth half of what a boundless one would be.
const HALF_WORTH_ROOM: f32 = 1.0;
/// How much room a pair that is ready to merge counts for, in cells.
const READY_PAIR: f32 = 0.6;

/// The value of each legal move, from 1 to about 100.
pub(super) fn rate(board: &Board) -> [Option<f32>; 4] {
    // One depth for all four moves, since a deeper search rates the same board differently.
    let free = board.empty_cells().count_ones();
    let depth = if free > OPEN { 0 } else { DEPTH };
    let least_chance = if board.size().cell_count() <= 9 { LEAST_CHANCE / 3.0 } else { LEAST_CHANCE };
    Direction::ALL.map(|direction| {
        let (slid, _) = slide_board(board, direction, |_| {})?;
        let ahead = after_new_tile(&slid, depth, 1.0 / least_chance);
        // Order that is given up now counts even if the search sees a way back: a person may not.
        Some(1.0 + 100.0 * ahead * order_worth(&slid).sqrt())
    })
}

/// `budget` is this line's chance over the least that is searched.
fn after_new_tile(board: &Board, depth: u8, budget: f32) -> f32 {
    if depth == 0 || budget < 1.0 {
        return worth(board);
    }
    let cells = board.empty_cells().count_ones() as f32;
    let mut sum = 0.0;
    for cell in board.size().cells().filter(|&cell| board.get(cell).is_none()) {
        for (value, odds) in [(2, 0.9), (4, 0.1)] {
            let mut next = *board;
            next.set(cell, Tile::new(value));
            sum += f64::from(odds * best_move(&next, depth - 1, budget * odds / cells));
        }
    }
    sum as f32 / cells
}

/// Only the move that looks best is searched further.
fn best_move(board: &Board, depth: u8, budget: f32) -> f32 {
    let legal = Direction::ALL.into_iter().filter_map(|direction| slide_board(board, direction, |_| {}));
    match legal.map(|(slid, _)| (worth(&slid), slid)).max_by(|a, b| a.0.total_cmp(&b.0)) {
        None => 0.0,
        Some((worth, _)) if depth == 0 || budget < 1.0 => worth,
        Some((_, slid)) => after_new_tile(&slid, depth, budget),
    }
}

/// From 0 to 1. Each further free cell adds less, so moves differ little on an open board.
fn worth(board: &Board) -> f32 {
    let room = board.empty_cells().count_ones() as f32 + READY_PAIR * ready_pairs(board) as f32;
    room / (room + HALF_WORTH_ROOM) * order_worth(board)
}

fn order_worth(board: &Board) -> f32 {
    let exponents = board.exponents();
    let order = order(board.size().rows(), board.size().columns(), |row, col| exponents[row][col]);
    1.0 - ORDER_SHARE * (1.0 - order * order)
}

/// Equal tiles that are side by side, or one above the other.
fn ready_pairs(board: &Board) -> usize {
    let exponents = board.exponents();
    let rows = &exponents[..board.size().rows()];
    let pairs =
        |these: &[u8], those: &[u8]| these.iter().zip(those).filter(|(a, b)| **a != 0 && a == b).count();
    let across: usize = rows.iter().map(|row| pairs(row, &row[1..])).sum();
    let down: usize = rows.windows(2).map(|rows| pairs(&rows[0], &rows[1])).sum();
    across + down
}
