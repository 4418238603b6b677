//! Runs of merges that end in a tile too large for the networks.
//!
//! A network sees such a board downgraded, so it counts too few points, and it has hardly ever met a
//! chain that long. The rules alone can follow the chain to its end.

use super::last_stretch;
use crate::coach::danger::near_risks;
use crate::coach::packed;
use crate::game::{Board, Direction, Size, Tile, slide_board};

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

/// The main network's values, with the points of runs that it cannot count.
pub(super) fn added(board: &Board, values: [Option<f32>; 4]) -> [Option<f32>; 4] {
    // Up to the first huge tile a network counts these merges itself, and they must not be counted twice.
    // On 4×4 it sees the board downgraded, and so counts half.
    let counted = match has_huge_tile(board) {
        true => 0.0,
        false if board.size() == Size::default() => 0.5,
        false => 1.0,
    };
    with_runs(board, values, |best, run| (best - counted * run).max(0.0))
}

/// The same for the second network. It may not see the end of a long run, but what follows that is known.
pub(super) fn added_in_last_stretch(board: &Board, values: [Option<f32>; 4]) -> [Option<f32>; 4] {
    with_runs(board, values, |best, run| last_stretch::AFTERWARD.max(best - run))
}

/// `afterward` gives the points that follow a run, from the best value and the best run's points.
fn with_runs(
    board: &Board,
    values: [Option<f32>; 4],
    afterward: impl Fn(f32, f32) -> f32,
) -> [Option<f32>; 4] {
    /// The network is unsure on such boards, so between moves that keep a run it only breaks ties.
    const TIE_BREAK: f32 = 1e-4;
    let runs = points(board);
    let Some(best_run) = runs.into_iter().flatten().reduce(f32::max) else { return values };
    let best = values.into_iter().flatten().fold(0.0, f32::max);
    let afterward = afterward(best, best_run);
    // A downgraded board counts too few points for a move that is only likely to make the run, too. On 4×4
    // the network's ratios can be trusted.
    let scale = if board.size() == Size::default() { (best_run + afterward) / best } else { 1.0 };
    // What follows is that of the safest move that keeps a run. Another may not live to see it.
    let risks = near_risks(board);
    let least_risk =
        (0..4).filter(|&index| runs[index].is_some()).map(|index| risks[index]).fold(1.0, f32::min);
    std::array::from_fn(|index| {
        let value = values[index]?;
        let Some(points) = runs[index] else { return Some(value * scale) };
        let survival =
            if risks[index] > least_risk { (1.0 - risks[index]) / (1.0 - least_risk) } else { 1.0 };
        Some(points + afterward * survival + TIE_BREAK * value)
    })
}

/// For each move, the points of the best run of merges that it starts or leaves ready, if that run
/// makes a huge tile. All are `None` unless the board has at least half of one already, and the rest in
/// other tiles.
pub(in crate::coach) fn points(board: &Board) -> [Option<f32>; 4] {
    let known = packed::top(board.size().cell_count());
    if !super::counts_points(board.size()) || board.best_tile().exponent() < known {
        return [None; 4];
    }
    if board.sum() < 2 << known {
        return [None; 4];
    }
    Direction::ALL.map(|direction| {
        let run = run(board, direction, 0)?;
        (run.largest > known).then_some(run.points)
    })
}

fn has_huge_tile(board: &Board) -> bool {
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
    let free = board.free_cells();
    for (cell, exponent) in free.zip(unused) {
        board.set(cell, Some(Tile::of_exponent(exponent)));
    }
    board
}
