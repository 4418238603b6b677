//! Faults that concern the corner and the home row.

use super::{Fault, heaviest, instead};
use crate::coach::reasons::shape::{self, HomeRow, home_corner};
use crate::coach::reasons::tried::Tried;
use crate::coach::reasons::words::{a_tile, face, row};
use crate::coach::reasons::{Code, Finding, rank, virtues};
use crate::coach::steps_from_corner;
use crate::game::{Board, Cell};
use crate::message::message;

pub fn leaves_corner(played: &Tried, better: &Tried) -> Option<Fault> {
    let (board, largest) = (&played.before, played.before.best_tile());
    let corner = home_corner(board)?;
    if played.destination(corner) == corner || better.destination(corner) != corner {
        return None;
    }
    let (way, tile) = (played.name(), face(largest));
    let slid_along = |home: &HomeRow| home.cells.contains(&played.destination(corner));
    let text = match HomeRow::of(board).filter(slid_along) {
        Some(home) if home.gaps(board) > 0 => {
            message!("why-leaves-corner-gap", way = way, tile = tile, row = row(&home))
        }
        Some(home) => message!("why-leaves-corner-merge", way = way, tile = tile, row = row(&home)),
        None => message!("why-leaves-corner", way = way, tile = tile),
    };
    Some(Fault {
        finding: Finding { code: Code::LeavesCorner, weight: rank(largest) + 3.0, cells: vec![corner], text },
        title: message!("did-leave-corner", tile = face(largest)),
        remedy: instead(better, played, message!("but-keeps-it-there", way = better.name())),
    })
}

pub fn misses_corner(played: &Tried, better: &Tried) -> Option<Fault> {
    let taken = virtues::takes_corner(better).filter(|_| home_corner(&played.after).is_none())?;
    let largest = better.after.best_tile();
    if played.after.best_tile() != largest {
        return None;
    }
    let text = message!("why-misses-corner", way = played.name(), tile = face(largest));
    Some(Fault {
        finding: Finding { code: Code::MissesCorner, weight: rank(largest) + 2.0, cells: taken.cells, text },
        title: message!("did-miss-corner", tile = face(largest)),
        remedy: taken.text,
    })
}

/// The largest tile has no corner after either move, but ends up further from one.
pub fn strays_from_corner(played: &Tried, better: &Tried) -> Option<Fault> {
    let (board, largest) = (&played.before, played.before.best_tile());
    let [cell] = shape::largest_cells(board).collect::<Vec<_>>()[..] else { return None };
    let steps = |cell: Cell| steps_from_corner(board.size(), cell);
    let (start, far, near) = (steps(cell), steps(played.destination(cell)), steps(better.destination(cell)));
    if start == 0 || near == 0 || near > start || far <= near {
        return None;
    }
    let (way, tile) = (played.name(), face(largest));
    let text = if far > start {
        message!("why-strays", way = way, tile = tile)
    } else {
        message!("why-stays-out", way = way, tile = tile)
    };
    let remedy = if near < start {
        message!("but-brings-it-nearer", way = better.name())
    } else {
        instead(better, played, message!("but-takes-it-no-further", way = better.name()))
    };
    Some(Fault {
        finding: Finding { code: Code::StraysFromCorner, weight: rank(largest), cells: vec![cell], text },
        title: message!("did-stray", tile = face(largest)),
        remedy,
    })
}

pub fn lifts_home_row(played: &Tried, better: &Tried) -> Option<Fault> {
    let home = HomeRow::of(&played.before)?;
    let leaves = |tried: &Tried, cell: Cell| !home.cells.contains(&tried.destination(cell));
    let lifted =
        home.tiles(&played.before).filter(|&(cell, _)| leaves(played, cell) && !leaves(better, cell));
    let (cell, tile) = lifted.max_by_key(|&(_, tile)| tile).filter(|(_, tile)| tile.value() >= 8)?;
    let text = message!("why-lifts-row", way = played.name(), tile = face(tile), row = row(&home));
    Some(Fault {
        finding: Finding { code: Code::LiftsHomeRow, weight: rank(tile) + 1.5, cells: vec![cell], text },
        title: message!("did-lift-row", tile = face(tile)),
        remedy: instead(
            better,
            played,
            message!("but-keeps-it-in-row", way = better.name(), row = row(&home)),
        ),
    })
}

pub fn opens_home_row(played: &Tried, better: &Tried) -> Option<Fault> {
    let board = &played.before;
    let home = HomeRow::of(board)?;
    if home.gaps(&played.after) == 0 || !home.is_locked(&better.after) {
        return None;
    }
    let text = message!("why-opens-row", way = played.name(), row = row(&home));
    let remedy = match home.gaps(board) {
        0 => message!("but-keeps-it-full", way = better.name()),
        _ => message!("but-fills-it", way = better.name()),
    };
    let weight = rank(board.best_tile()) / 2.0;
    Some(Fault {
        finding: Finding { code: Code::OpensHomeRow, weight, cells: home.filled_cells(board), text },
        title: message!("did-open-row", row = row(&home)),
        remedy,
    })
}

pub fn forces_bad_move(played: &Tried, better: &Tried) -> Option<Fault> {
    let board = &played.before;
    let home = HomeRow::of(board)?;
    let forced = shape::forced_lift(&played.after, &home)?;
    if shape::forced_lift(&better.after, &home).is_some() {
        return None;
    }
    let forced = message!(forced.name());
    let text = message!("why-forces", way = played.name(), forced = forced.clone(), row = row(&home));
    let weight = rank(board.best_tile()) - 1.0;
    Some(Fault {
        finding: Finding { code: Code::ForcesBadMove, weight, cells: home.filled_cells(board), text },
        title: message!("did-force", forced = forced),
        remedy: message!("but-cannot-force", way = better.name()),
    })
}

/// A tile of the home row has a larger one in front of it, which keeps its equal away.
pub fn covers_tile(played: &Tried, better: &Tried) -> Option<Fault> {
    let home = HomeRow::of(&played.before)?;
    let fault = |cell: Cell| {
        let front = home.in_front_of(cell);
        let is_covered = |board: &Board| board.get(cell).is_some() && board.get(front) > board.get(cell);
        let is_same_tile = |board: &Board| board.get(cell) == played.after.get(cell);
        if !is_covered(&played.after) || is_covered(&better.after) || !is_same_tile(&better.after) {
            return None;
        }
        let (small, large) = (played.after.get(cell)?, played.after.get(front)?);
        let text = message!(
            "why-covers",
            way = played.name(),
            small = face(small),
            large = a_tile(large),
            row = row(&home)
        );
        let (weight, cells) = (rank(large) - 0.5, played.sources(&[cell, front]));
        Some(Fault {
            finding: Finding { code: Code::CoversTile, weight, cells, text },
            title: message!("did-cover", small = face(small), large = a_tile(large)),
            remedy: instead(
                better,
                played,
                message!("but-uncovers", way = better.name(), small = face(small)),
            ),
        })
    };
    heaviest(home.cells.iter().copied().filter_map(fault))
}

/// The better move merges a tile into the home row, and this one adds nothing to it.
pub fn starves_home_row(played: &Tried, better: &Tried) -> Option<Fault> {
    let home = HomeRow::of(&played.before)?;
    let feeds =
        better.merges().filter(|merge| home.cells.contains(&merge.to) && !home.cells.contains(&merge.from));
    let merge = feeds.max_by_key(|merge| merge.tile)?;
    if home.sum(&played.after) > home.sum(&played.before) {
        return None;
    }
    let text = message!("why-starves-row", way = played.name(), row = row(&home));
    let (weight, cells) = (rank(merge.tile) - 1.0, better.sources(&[merge.to]));
    Some(Fault {
        finding: Finding { code: Code::StarvesHomeRow, weight, cells, text },
        title: message!("did-starve-row", row = row(&home)),
        remedy: message!("but-feeds-it", way = better.name(), made = a_tile(merge.tile.doubled())),
    })
}
