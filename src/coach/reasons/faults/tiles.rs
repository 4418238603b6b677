//! Faults in how tiles stand to each other: traps, pairs and chains.

use super::{Fault, heaviest, instead};
use crate::coach::reasons::shape::{self, Link, Trap};
use crate::coach::reasons::tried::Tried;
use crate::coach::reasons::words::{a_tile, face};
use crate::coach::reasons::{Code, Finding, rank, virtues};
use crate::game::{Board, Cell, Slide};
use crate::message::message;

pub fn traps_tile(played: &Tried, better: &Tried) -> Option<Fault> {
    let fault = |trap: Trap| {
        let sources = played.sources(&[trap.cell]);
        let is_held = |board: &Board, cell: Cell| {
            Trap::at(board, cell).is_some_and(|other| other.is_shut_in || !trap.is_shut_in)
        };
        if sources.iter().any(|&cell| is_held(&better.after, better.destination(cell))) {
            return None;
        }
        let was_held = sources.iter().any(|&cell| is_held(&played.before, cell));
        if was_held && !shape::has_way_out(&better.after, better.destination(sources[0])) {
            return None;
        }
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

pub fn misses_merge(played: &Tried, better: &Tried) -> Option<Fault> {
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
pub fn parts_tiles(played: &Tried, better: &Tried) -> Option<Fault> {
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

/// This move merges a pair that the better one keeps for later.
pub fn merges_too_soon(played: &Tried, better: &Tried) -> Option<Fault> {
    let fault = |merge: &Slide| {
        let cells = played.sources(&[merge.to]);
        let is_kept = shape::are_neighbours(better.destination(cells[0]), better.destination(cells[1]));
        if !is_kept || better.merges_two(merge.tile) {
            return None;
        }
        let (way, tile, made) = (played.name(), face(merge.tile), merge.tile.doubled());
        let is_partner = |cell| [Some(made), Some(made.doubled())].contains(&played.after.get(cell));
        let (text, weight) = if shape::neighbours(played.after.size(), merge.to).any(is_partner) {
            (message!("why-merges-early", way = way, tile = tile), rank(merge.tile) / 4.0)
        } else {
            let (made, large) = (face(made), face(made.doubled()));
            (
                message!("why-merges-astray", way = way, tile = tile, made = made, large = large),
                rank(merge.tile) - 0.5,
            )
        };
        Some(Fault {
            finding: Finding { code: Code::MergesTooSoon, weight, cells, text },
            title: message!("did-merge-early", tile = face(merge.tile)),
            remedy: message!("but-saves-pair", way = better.name()),
        })
    };
    heaviest(played.merges().filter_map(fault))
}
