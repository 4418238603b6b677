//! Faults that bring the end of the game nearer.

use super::Fault;
use crate::coach::danger::{HORIZON, risk_within};
use crate::coach::reasons::shape;
use crate::coach::reasons::tried::Tried;
use crate::coach::reasons::{Code, Finding};
use crate::game::{Board, Cell, Direction};
use crate::message::message;

/// The least difference between two risks of the end that is told, in percent.
const WORTH_TELLING: u64 = 6;

pub fn risks_the_end(played: &Tried, better: &Tried) -> Option<Fault> {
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

pub fn loses_room(played: &Tried, better: &Tried) -> Option<Fault> {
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
        title: message!("did-lose-room"),
        remedy: message!("but-leaves-more", way = better.name(), free = more),
    })
}

pub fn gets_too_tight(played: &Tried, better: &Tried) -> Option<Fault> {
    let percent = |tried: &Tried| (100.0 * risk_within(&tried.after, HORIZON)).round() as u64;
    let risk = Some(percent(played)).filter(|&risk| risk >= WORTH_TELLING)?;
    let lower = Some(percent(better)).filter(|&lower| lower + WORTH_TELLING <= risk)?;
    let text = message!("why-too-tight", way = played.name(), tiles = HORIZON, risk = risk);
    let weight = 4.0 + (risk - lower) as f32 / 8.0;
    Some(Fault {
        finding: Finding { code: Code::TooTight, weight, cells: Vec::new(), text },
        title: message!("did-get-tight"),
        remedy: message!("but-is-looser", way = better.name(), risk = lower),
    })
}

pub fn leaves_fewer_pairs(played: &Tried, better: &Tried) -> Option<Fault> {
    let ((pairs, _), (more, cells)) = (ready_pairs(&played.after), ready_pairs(&better.after));
    // Having merged the pairs already is no loss of them.
    if pairs >= more || pairs + played.free_cells() > more + better.free_cells() {
        return None;
    }
    let (text, weight) = match pairs {
        0 => (message!("why-no-pair", way = played.name()), 1.5 + 4.0 / played.free_cells() as f32),
        _ => (message!("why-fewer-pairs", way = played.name(), pairs = pairs), (more - pairs) as f32),
    };
    Some(Fault {
        finding: Finding { code: Code::FewerPairs, weight, cells: better.sources(&cells), text },
        title: if pairs == 0 { message!("did-leave-no-pair") } else { message!("did-leave-fewer-pairs") },
        remedy: message!("but-lines-up", way = better.name(), pairs = more),
    })
}

/// The most pairs that one move could merge, and the cells of their tiles.
fn ready_pairs(board: &Board) -> (usize, Vec<Cell>) {
    let along = |direction| {
        let Some(tried) = Tried::new(board, direction) else { return (0, Vec::new()) };
        let made: Vec<Cell> = tried.merges().map(|merge| merge.to).collect();
        (made.len(), tried.sources(&made))
    };
    let (across, down) = (along(Direction::Left), along(Direction::Up));
    if across.0 >= down.0 { across } else { down }
}

/// On a crowded board, it matters whether a new 2 can land next to another.
pub fn strands_new_tile(played: &Tried, better: &Tried) -> Option<Fault> {
    let open_twos = |board: &Board| {
        let is_open = |cell| shape::neighbours(board.size(), cell).any(|next| board.get(next).is_none());
        let twos = board.tiles().filter(|&(cell, tile)| tile.value() == 2 && is_open(cell));
        twos.map(|(cell, _)| cell).collect::<Vec<Cell>>()
    };
    let twos = open_twos(&better.after);
    if played.free_cells() > 4 || twos.is_empty() || !open_twos(&played.after).is_empty() {
        return None;
    }
    let (text, weight) =
        (message!("why-strands", way = played.name()), 1.0 + 3.0 / played.free_cells() as f32);
    Some(Fault {
        finding: Finding { code: Code::StrandsNewTile, weight, cells: better.sources(&twos), text },
        title: message!("did-strand"),
        remedy: message!("but-leaves-a-two", way = better.name()),
    })
}
