//! Runs of merges that end in a tile too large for the networks.
//!
//! A network sees such a board downgraded, so it counts too few points, and it has hardly ever met a
//! chain that long. The rules alone can follow the chain to its end.

use crate::coach::packed;
use crate::game::{Board, Direction, Tile, slide_board};

/// What is left of a merge's points for each move that it has to wait, so that sooner is better.
const WAIT: f32 = 0.998;
/// From this exponent up, tiles stand in for new ones. No game can make them.
const FIRST_STAND_IN: u8 = 47;

#[derive(Clone, Copy, Default)]
struct Run {
    points: f32,
    /// The exponent of the largest tile that it makes.
    largest: u8,
}

/// For each move, the points of the best run of merges that it starts or leaves ready, if that run
/// makes a huge tile. All are `None` unless the board has at least half of one already, and the rest in
/// other tiles.
pub(in crate::coach) fn points(board: &Board) -> [Option<f32>; 4] {
    let known = packed::top(board.size().cell_count());
    if !super::counts_points(board.size()) || board.best_tile().exponent() < known {
        return [None; 4];
    }
    if board.tiles().map(|(_, tile)| tile.value()).sum::<u64>() < 2 << known {
        return [None; 4];
    }
    Direction::ALL.map(|direction| {
        let run = run(board, direction, 0)?;
        (run.largest > known).then_some(run.points)
    })
}

pub(super) fn has_huge_tile(board: &Board) -> bool {
    board.best_tile().exponent() > packed::top(board.size().cell_count())
}

/// This move, if it makes a tile of at least the exponent `least`, and then each further move that
/// makes a larger tile than the one before.
fn run(board: &Board, direction: Direction, least: u8) -> Option<Run> {
    let mut made = 0;
    let (slid, points) = slide_board(board, direction, |slide| {
        if slide.absorbed {
            made = made.max(slide.tile.exponent() + 1);
        }
    })?;
    if made < least {
        return None;
    }
    let filled = with_stand_ins(slid);
    let onward = Direction::ALL.into_iter().filter_map(|next| run(&filled, next, made + 1));
    let onward = onward.max_by(|a, b| a.points.total_cmp(&b.points)).unwrap_or_default();
    Some(Run { points: points as f32 + WAIT * onward.points, largest: made.max(onward.largest) })
}

/// A new tile could fall on any free cell, so each gets one that merges with nothing.
fn with_stand_ins(mut board: Board) -> Board {
    let before = board.exponents();
    let unused = (FIRST_STAND_IN..64).filter(|exponent| !before.as_flattened().contains(exponent));
    let free = board.size().cells().filter(|cell| before[cell.row][cell.col] == 0);
    for (cell, exponent) in free.zip(unused) {
        board.set(cell, Some(Tile::of_exponent(exponent)));
    }
    board
}
