//! What the rules alone say of how near a board is to the end of its game.

use crate::game::{Board, Direction, Tile, can_move, slide_board};

/// How many new tiles ahead the end of a game can be proved quickly.
pub(super) const HORIZON: usize = 3;

/// For each legal move, the chance that the tile after it ends the game.
pub(super) fn risks(board: &Board) -> [Option<f32>; 4] {
    Direction::ALL.map(|direction| {
        let (slid, _) = slide_board(board, direction, |_| {})?;
        if slid.free_count() > 1 {
            return Some(0.0);
        }
        let cell = slid.free_cells().next()?;
        let ends_with = |value: u64| {
            let mut full = slid;
            full.set(cell, Tile::new(value));
            u8::from(!can_move(&full))
        };
        // Nine new tiles in ten are 2s.
        Some(f32::from(9 * ends_with(2) + ends_with(4)) / 10.0)
    })
}

/// For each move, the chance that the game ends within the [`HORIZON`]; 1 where it is blocked.
pub(super) fn near_risks(board: &Board) -> [f32; 4] {
    Direction::ALL.map(|direction| {
        slide_board(board, direction, |_| {}).map_or(1.0, |(slid, _)| risk_within(&slid, HORIZON) as f32)
    })
}

/// The chance that one of the next `tiles` new tiles ends the game, with the safest moves between.
pub(super) fn risk_within(slid: &Board, tiles: usize) -> f64 {
    let free = slid.free_count();
    if free > tiles {
        return 0.0;
    }
    let mut risk = 0.0;
    for cell in slid.free_cells() {
        for (value, odds) in [(2, 0.9), (4, 0.1)] {
            let mut board = *slid;
            board.set(cell, Tile::new(value));
            let mut least = 1.0_f64;
            for (next, _) in Direction::ALL.into_iter().filter_map(|way| slide_board(&board, way, |_| {})) {
                least = least.min(risk_within(&next, tiles - 1));
                if least == 0.0 {
                    break;
                }
            }
            risk += odds * least;
        }
    }
    risk / free as f64
}

/// The rules have the last word: on what is legal, and that a sure loss is the worst move.
pub(super) fn with_sure_losses_last(board: &Board, values: [Option<f32>; 4]) -> [Option<f32>; 4] {
    let risks = risks(board);
    let is_survivable = |index: &usize| risks[*index].is_some_and(|risk| risk < 1.0);
    let worst_survivable = (0..4).filter(is_survivable).filter_map(|index| values[index]).reduce(f32::min);
    std::array::from_fn(|index| {
        let value = values[index]?;
        let is_sure_loss = risks[index]? == 1.0;
        match worst_survivable {
            Some(worst) if is_sure_loss => Some(value.min(worst / 2.0)),
            _ => Some(value),
        }
    })
}

/// Whether so many cells are free that no one move can do grave harm: over half, or over eight.
pub(super) fn has_room_to_spare(board: &Board) -> bool {
    board.free_count() > (board.size().cell_count() / 2).min(8)
}
