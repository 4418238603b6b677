//! The search for every size that has no network: expectimax over a measure of how tidy the board is.

use crate::coach::Effort;
use crate::game::{Board, Cell, Direction, Tile, slide_board};

/// A roomy board has many places for the new tile, and they differ little. Try this many.
const SAMPLED_CELLS: usize = 4;
const LOST: f64 = -1e12;
/// With no more free cells than this, a move can lose the whole of its value.
const TIGHT: f64 = 4.0;
/// Enough to rank the moves by, and too little for an error.
const LEAST_AT_STAKE: f64 = 0.005;

// The weights of `line_tidiness`.
const FREE_CELL: f64 = 300.0;
const READY_PAIR: f64 = 700.0;
const DISORDER: f64 = 40.0;
const BULK: f64 = 30.0;

/// The best move is worth 100 for each free cell and 100 more; the others, a share of that.
pub(in crate::coach) fn rate(board: &Board, effort: Effort) -> [Option<f32>; 4] {
    // The cells that are tried depend on the way that the board lies.
    if board.size().rows() > board.size().columns() {
        let [up, down, left, right] = rate(&board.transposed(), effort);
        return [left, right, up, down];
    }
    let free = board.free_count();
    let depth = match effort {
        Effort::Instant => 0,
        Effort::Quick if free <= 2 => 2,
        Effort::Quick => 1,
        Effort::Deep if free <= 1 => 3,
        Effort::Deep => 2,
    };
    let scores = Direction::ALL.map(|direction| {
        let (slid, _) = slide_board(board, direction, |_| {})?;
        Some(after_new_tile(&slid, depth))
    });
    let best = scores.into_iter().flatten().fold(LOST, f64::max);
    // Falling this far short of the best move loses half of what is at stake.
    let halving = 1000.0 + 4.0 * DISORDER * f64::from(board.best_tile().exponent()).powi(4);
    // Untidiness harms only a board that is short of room: this is the most that a move can lose.
    let at_stake = (TIGHT / free as f64).powi(4).clamp(LEAST_AT_STAKE, 1.0);
    let top = 100.0 * (free + 1) as f64;
    scores.map(|score| {
        let shortfall = (best - score?) / halving;
        let value = (top * (1.0 - at_stake) + top * at_stake / (1.0 + shortfall)) as f32;
        // Rounding must not make a tie of it.
        Some(if shortfall > 0.0 { value.min((top as f32).next_down()) } else { top as f32 })
    })
}

fn after_new_tile(board: &Board, depth: u8) -> f64 {
    if depth == 0 {
        return tidiness(board);
    }
    let empty: Vec<Cell> = board.free_cells().collect();
    let samples = empty.len().min(SAMPLED_CELLS);
    let mut sum = 0.0;
    for sample in 0..samples {
        // The middle one of each equal share of the empty cells.
        let cell = empty[(2 * sample + 1) * empty.len() / (2 * samples)];
        for (value, odds) in [(2, 0.9), (4, 0.1)] {
            let mut next = *board;
            next.set(cell, Tile::new(value));
            let slid =
                Direction::ALL.into_iter().filter_map(|direction| slide_board(&next, direction, |_| {}));
            sum += odds * slid.map(|(slid, _)| after_new_tile(&slid, depth - 1)).fold(LOST, f64::max);
        }
    }
    sum / samples as f64
}

fn tidiness(board: &Board) -> f64 {
    let size = board.size();
    let rows = board.exponents();
    let of_row = |row: usize| line_tidiness(&rows[row][..size.columns()]);
    let of_column = |col: usize| line_tidiness(&rows.map(|row| row[col])[..size.rows()]);
    (0..size.rows()).map(of_row).sum::<f64>() + (0..size.columns()).map(of_column).sum::<f64>()
}

/// A tidy line has room, has pairs ready to merge, runs one way in size, and holds few tiles.
fn line_tidiness(line: &[u8]) -> f64 {
    let mut free = 0;
    let mut pairs = 0;
    let mut bulk = 0;
    let mut rises = 0_i64;
    let mut falls = 0_i64;
    let mut last_tile = 0;
    let mut last_height = i64::from(line[0]).pow(4);
    for &exponent in line {
        let height = i64::from(exponent).pow(4);
        rises += (height - last_height).max(0);
        falls += (last_height - height).max(0);
        last_height = height;
        bulk += i64::from(exponent).pow(3);
        free += i32::from(exponent == 0);
        pairs += i32::from(exponent != 0 && exponent == last_tile);
        last_tile = if exponent == 0 { last_tile } else { exponent };
    }
    FREE_CELL * f64::from(free) + READY_PAIR * f64::from(pairs)
        - DISORDER * rises.min(falls) as f64
        - BULK * bulk as f64
}
