//! What can be wrong with a move. Each function finds one fault that the better move does not have.

use super::shape::{self, HomeRow, Link, Trap, home_corner};
use super::slid::Slid;
use super::words::{a_tile, face, row};
use super::{Code, Finding, rank, virtues};
use crate::game::{Board, Cell};
use crate::message::{Message, message};

pub struct Fault {
    pub finding: Finding,
    pub title: Message,
    /// What the better move does instead.
    pub remedy: Message,
}

/// The fault with the most at stake.
pub fn gravest(played: &Slid, better: &Slid) -> Option<Fault> {
    let finders = [
        loses_room,
        parts_tiles,
        misses_merge,
        traps_tile,
        forces_bad_move,
        opens_home_row,
        lifts_home_row,
        strays_from_corner,
        misses_corner,
        leaves_corner,
        risks_the_end,
    ];
    heaviest(finders.into_iter().filter_map(|find| find(played, better)))
}

fn heaviest(faults: impl Iterator<Item = Fault>) -> Option<Fault> {
    faults.max_by(|a, b| a.finding.weight.total_cmp(&b.finding.weight))
}

fn risks_the_end(played: &Slid, better: &Slid) -> Option<Fault> {
    let (risk, lower) = (played.risk_in_ten(), better.risk_in_ten());
    if risk <= lower {
        return None;
    }
    let text = match risk {
        10 => message!("why-ends-game", way = played.name()),
        _ => message!("why-risks-end", way = played.name(), risk = risk),
    };
    let remedy = match lower {
        0 => message!("but-is-safe", way = better.name()),
        _ => message!("but-is-safer", way = better.name(), risk = lower),
    };
    Some(Fault {
        finding: Finding { code: Code::RisksTheEnd, weight: f32::MAX, cells: Vec::new(), text },
        title: if risk == 10 { message!("did-end-game") } else { message!("did-risk-end") },
        remedy,
    })
}

fn leaves_corner(played: &Slid, better: &Slid) -> Option<Fault> {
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

fn misses_corner(played: &Slid, better: &Slid) -> Option<Fault> {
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
fn strays_from_corner(played: &Slid, better: &Slid) -> Option<Fault> {
    let (board, largest) = (&played.before, played.before.best_tile());
    let [cell] = shape::largest_cells(board).collect::<Vec<_>>()[..] else { return None };
    let steps = |cell: Cell| shape::steps_from_corner(board.size(), cell);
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

fn lifts_home_row(played: &Slid, better: &Slid) -> Option<Fault> {
    let home = HomeRow::of(&played.before)?;
    let leaves = |slid: &Slid, cell: Cell| !home.cells.contains(&slid.destination(cell));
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

fn opens_home_row(played: &Slid, better: &Slid) -> Option<Fault> {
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

fn forces_bad_move(played: &Slid, better: &Slid) -> Option<Fault> {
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

fn traps_tile(played: &Slid, better: &Slid) -> Option<Fault> {
    let fault = |trap: Trap| {
        let sources = played.sources(&[trap.cell]);
        let is_held = |board: &Board, cell: Cell| {
            Trap::at(board, cell).is_some_and(|other| other.is_shut_in || !trap.is_shut_in)
        };
        if sources.iter().any(|&cell| is_held(&better.after, better.destination(cell))) {
            return None;
        }
        let was_held = sources.iter().any(|&cell| is_held(&played.before, cell));
        let (way, small) = (played.name(), a_tile(trap.tile));
        let (low, high) = (face(trap.lowest_wall()), face(trap.highest_wall()));
        let title = match was_held {
            true => message!("did-leave-trapped", small = small.clone()),
            false => message!("did-trap", small = small.clone(), high = high.clone()),
        };
        let text = match (was_held, trap.is_shut_in) {
            (true, _) => message!("why-leaves-trapped", way = way, small = small, high = high),
            (false, true) => message!("why-shuts-in", way = way, small = small, high = high),
            (false, false) if low == high => {
                message!("why-wedges-pair", way = way, small = small, high = high)
            }
            (false, false) => message!("why-wedges", way = way, small = small, low = low, high = high),
        };
        let remedy = match was_held {
            true => message!("but-makes-way", way = better.name()),
            false => instead(better, played, message!("but-does-not", way = better.name())),
        };
        let weight = match (was_held, trap.is_shut_in) {
            (true, _) => rank(trap.lowest_wall()) - 0.5,
            (false, true) => rank(trap.lowest_wall()) + 0.7,
            (false, false) => rank(trap.lowest_wall()) + 0.2,
        };
        let finding = Finding { code: Code::TrapsTile, weight, cells: played.sources(&trap.cells()), text };
        Some(Fault { finding, title, remedy })
    };
    heaviest(Trap::all(&played.after).filter_map(fault))
}

fn misses_merge(played: &Slid, better: &Slid) -> Option<Fault> {
    let merge =
        better.merges().filter(|merge| !played.merges_two(merge.tile)).max_by_key(|merge| merge.tile)?;
    let made = virtues::merge(better, merge);
    let cells = better.sources(&[merge.to]);
    let [first, second] = [cells[0], cells[1]].map(|cell| played.destination(cell));
    let (way, tile) = (played.name(), face(merge.tile));
    // A merge that can still be made on the next move is only put off.
    let (text, weight) = if first.row == second.row || first.col == second.col {
        (message!("why-misses-merge", way = way, tile = tile), made.weight - 1.5)
    } else {
        (message!("why-parts-pair", way = way, tile = tile), made.weight + 0.5)
    };
    Some(Fault {
        finding: Finding { code: Code::MissesMerge, weight, cells, text },
        title: message!("did-miss-merge", tile = face(merge.tile)),
        remedy: made.text,
    })
}

/// Two tiles that belong together are neighbours after the better move, and apart after this one.
fn parts_tiles(played: &Slid, better: &Slid) -> Option<Fault> {
    let fault = |link: Link| {
        let cells = better.sources(&link.cells);
        let were_together = matches!(cells[..], [first, second] if shape::are_neighbours(first, second));
        let (way, small, large) = (played.name(), face(link.small), face(link.large));
        let (code, text, title) = match (link.is_pair(), were_together) {
            (true, true) => (
                Code::BreaksChain,
                message!("why-parts-pair", way = way, tile = small.clone()),
                message!("did-part-pair", tile = small),
            ),
            (true, false) => (
                Code::MissesPair,
                message!("why-misses-pair", way = way, tile = small.clone()),
                message!("did-miss-pair", tile = small),
            ),
            (false, true) => (
                Code::BreaksChain,
                message!("why-breaks-chain", way = way, small = small.clone(), large = large.clone()),
                message!("did-break-chain", small = small, large = large),
            ),
            (false, false) => (
                Code::MissesChain,
                message!("why-misses-chain", way = way, small = small.clone(), large = large.clone()),
                message!("did-miss-chain", small = small, large = large),
            ),
        };
        let remedy = match (were_together, link.is_pair()) {
            (true, _) => message!("but-keeps-them-together", way = better.name()),
            (false, true) => message!("but-pairs-them", way = better.name()),
            (false, false) => message!("but-joins-them", way = better.name()),
        };
        let weight = rank(link.small) + if link.is_pair() { 1.2 } else { 0.0 };
        Fault { finding: Finding { code, weight, cells, text }, title, remedy }
    };
    heaviest(virtues::links_only_after(better, played).map(fault))
}

fn loses_room(played: &Slid, better: &Slid) -> Option<Fault> {
    let (free, more) = (played.free_cells(), better.free_cells());
    if free >= more {
        return None;
    }
    // Room counts for more, the less there is of it.
    let weight = (more - free) as f32 + 4.0 / free as f32;
    let cells = better.sources(&better.merges().map(|merge| merge.to).collect::<Vec<_>>());
    let text = message!("why-loses-room", way = played.name(), free = free);
    Some(Fault {
        finding: Finding { code: Code::LosesRoom, weight, cells, text },
        title: message!("did-lose-room", free = free),
        remedy: message!("but-leaves-more", way = better.name(), free = more),
    })
}

/// Something worth doing that only the better move does, or else `plain`.
fn instead(better: &Slid, played: &Slid, plain: Message) -> Message {
    let gain = virtues::greatest_gain(better, Some(played)).filter(|gain| gain.weight >= 3.0);
    gain.map_or(plain, |gain| gain.text)
}
