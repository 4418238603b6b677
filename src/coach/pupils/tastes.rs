//! What each pupil likes in a board.
//!
//! A pupil with a home corner is shown the board turned so that its corner is the first cell.

use std::sync::LazyLock;

use crate::coach::mentor::network::Network;
use crate::coach::packed::Packed;

/// Tiles that fall in size along a path that snakes from the corner.
pub(super) fn snake(board: Packed<4>) -> f32 {
    const PLACES_FROM_END: [u8; 16] = [15, 14, 13, 12, 8, 9, 10, 11, 7, 6, 5, 4, 0, 1, 2, 3];
    doubled(board, PLACES_FROM_END) / 32_768.0
}

/// Large tiles heaped near the corner, along both edges alike.
pub(super) fn heap(board: Packed<4>) -> f32 {
    const NEARNESS: [u8; 16] = [6, 5, 4, 3, 5, 4, 3, 2, 4, 3, 2, 1, 3, 2, 1, 0];
    doubled(board, NEARNESS) + 40.0 * room(board)
}

/// What the mentor's network likes.
pub(super) fn mentors(board: Packed<4>) -> f32 {
    Network::shipped().value(board)
}

/// Rows that all fall the same way, each much smaller than the one before, and some room.
pub(super) fn stacked_rows(board: Packed<4>) -> f32 {
    const HEIGHTS: [u8; 16] = [9, 8, 7, 6, 5, 4, 4, 4, 2, 2, 1, 1, 0, 0, 0, 0];
    doubled(board, HEIGHTS) / 4.0 + 25.0 * room(board)
}

/// Pairs that are ready to merge, room, and the large tiles at the ends of their lines.
pub(super) fn pairs(board: Packed<4>) -> f32 {
    static PROMISE: LazyLock<Vec<f32>> = LazyLock::new(|| for_every_line(promise));
    30.0 * room(board) + sum_over_lines(board, &PROMISE) / 10.0
}

/// Free cells, and nothing else.
pub(super) fn room(board: Packed<4>) -> f32 {
    board.empty_cells().count_ones() as f32
}

/// Rows and columns that run one way in size, wherever the large tiles are.
pub(super) fn ordered_lines(board: Packed<4>) -> f32 {
    static DISORDER: LazyLock<Vec<f32>> = LazyLock::new(|| for_every_line(disorder));
    12.0 * room(board) - sum_over_lines(board, &DISORDER)
}

/// Ordered lines, neighbours of like size, and the largest tile in the corner.
pub(super) fn all_round(board: Packed<4>) -> f32 {
    static ROUGHNESS: LazyLock<Vec<f32>> = LazyLock::new(|| for_every_line(roughness));
    let cells = board.cells();
    let is_home = cells.iter().all(|&cell| cell <= cells[0]);
    ordered_lines(board) - 2.0 * sum_over_lines(board, &ROUGHNESS) + if is_home { 40.0 } else { 0.0 }
}

/// The sum of the tiles, each doubled as many times as its cell says.
fn doubled(board: Packed<4>, times: [u8; 16]) -> f32 {
    let tiles = board.cells().into_iter().zip(times);
    tiles.map(|(exponent, times)| ((1_u32 << exponent) & !1) << times).sum::<u32>() as f32
}

/// How far a line goes against its own slope.
fn disorder(line: [i32; 4]) -> i32 {
    let steps = [1, 2, 3].map(|place| line[place].pow(2) - line[place - 1].pow(2));
    let rises: i32 = steps.iter().map(|&step| step.max(0)).sum();
    let falls: i32 = steps.iter().map(|&step| (-step).max(0)).sum();
    rises.min(falls)
}

/// How much the neighbouring tiles of a line differ.
fn roughness(line: [i32; 4]) -> i32 {
    line.windows(2).filter(|pair| !pair.contains(&0)).map(|pair| (pair[0] - pair[1]).abs()).sum()
}

/// A line's pairs, and its largest tile if that is at an end, less what lies in hollows between tiles.
fn promise(line: [i32; 4]) -> i32 {
    let tiles: Vec<i32> = line.into_iter().filter(|&tile| tile > 0).collect();
    let pairs = tiles.windows(2).filter(|two| two[0] == two[1]).count() as i32;
    let largest = line.into_iter().fold(0, i32::max);
    let anchor = if line[0] == largest || line[3] == largest { largest.pow(3) } else { 0 };
    let depth = |place: usize| line[place - 1].min(line[place + 1]).pow(3) - line[place].pow(3);
    150 * pairs + anchor
        - depth(1).max(0)
        - depth(2).max(0)
        - line.iter().map(|tile| tile.pow(3)).sum::<i32>()
}

/// A table of a measure of four exponents, by their packed bits.
fn for_every_line(measure: fn([i32; 4]) -> i32) -> Vec<f32> {
    (0..1 << 16).map(|line| measure([0, 4, 8, 12].map(|shift| line >> shift & 0xf)) as f32).collect()
}

fn sum_over_lines(board: Packed<4>, table: &[f32]) -> f32 {
    let rows = |board: Packed<4>| [0, 16, 32, 48].map(|shift| table[usize::from((board.0 >> shift) as u16)]);
    rows(board).into_iter().chain(rows(board.transposed())).sum()
}
