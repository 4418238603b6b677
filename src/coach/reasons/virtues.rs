//! What can be good about a move: something that it gains, or a harm that it avoids.

use super::shape::{self, HomeRow, Link, Trap, home_corner};
use super::tried::Tried;
use super::words::{a_tile, corner, face, row};
use super::{Code, Finding, rank};
use crate::game::{Cell, Direction, Slide};
use crate::message::message;

/// The best thing to say for `best`. Nothing is said that another move does better.
pub fn greatest(best: &Tried, runner_up: Option<&Tried>) -> Option<Finding> {
    let others = best.others();
    if others.is_empty() {
        let text = message!("why-only-move", way = best.name());
        return Some(Finding { code: Code::OnlyMove, weight: f32::MAX, cells: Vec::new(), text });
    }
    let rivals: Vec<Finding> = others.iter().flat_map(gains).collect();
    let is_outdone = |gain: &Finding| match gain.code {
        Code::MakesRoom => others.iter().any(|other| other.free_cells() > best.free_cells()),
        code => rivals.iter().any(|rival| rival.code == code && rival.weight > gain.weight),
    };
    let findings = [
        leaves_room(best, &others),
        keeps_large_tiles_still(best),
        keeps_corner(best, &others),
        runner_up.and_then(|other| keeps_chain(best, other)),
        runner_up.and_then(|other| avoids_bad_move(best, other)),
        heaviest(gains(best).filter(|gain| !is_outdone(gain))),
        avoids_the_end(best, &others),
    ];
    heaviest(findings.into_iter().flatten())
}

/// The best thing that `tried` changes, leaving out whatever `other` does too.
pub fn greatest_gain(tried: &Tried, other: &Tried) -> Option<Finding> {
    let shared: Vec<Code> = gains(other).map(|gain| gain.code).collect();
    heaviest(gains(tried).filter(|gain| !shared.contains(&gain.code)))
}

fn gains(tried: &Tried) -> impl Iterator<Item = Finding> {
    let finders = [makes_room, frees_tile, joins_tiles, merges, fills_home_row, takes_corner];
    finders.into_iter().filter_map(|find| find(tried))
}

fn heaviest(findings: impl Iterator<Item = Finding>) -> Option<Finding> {
    findings.max_by(|a, b| a.weight.total_cmp(&b.weight))
}

pub fn takes_corner(tried: &Tried) -> Option<Finding> {
    let cell = home_corner(&tried.after).filter(|_| home_corner(&tried.before).is_none())?;
    let largest = tried.after.best_tile();
    let text = message!("why-takes-corner", way = tried.name(), tile = face(largest), corner = corner(cell));
    Some(Finding {
        code: Code::TakesCorner,
        weight: rank(largest) + 3.0,
        cells: tried.sources(&[cell]),
        text,
    })
}

fn fills_home_row(tried: &Tried) -> Option<Finding> {
    let home = HomeRow::of(&tried.before)?;
    if home.gaps(&tried.before) == 0 || !home.is_locked(&tried.after) {
        return None;
    }
    let text = message!("why-fills-row", way = tried.name(), row = row(&home));
    let weight = rank(tried.before.best_tile()) / 2.0 + 1.0;
    Some(Finding { code: Code::FillsHomeRow, weight, cells: tried.sources(&home.cells), text })
}

fn merges(tried: &Tried) -> Option<Finding> {
    heaviest(tried.merges().map(|slide| merge(tried, slide)))
}

/// One merge, and what it leads to.
pub fn merge(tried: &Tried, slide: &Slide) -> Finding {
    let (board, way, made) = (&tried.after, tried.name(), slide.tile.doubled());
    let beside = |tile| shape::neighbours(board.size(), slide.to).find(|&cell| board.get(cell) == Some(tile));
    let end = shape::end_of_chain(board, slide.to, made);
    let (text, weight, neighbour) = if end > made.doubled() {
        let text = message!("why-starts-run", way = way, made = a_tile(made), end = face(end));
        (text, (rank(made) + rank(end)) / 2.0 + 0.5, beside(made))
    } else if end > made {
        let text = message!("why-merges-to-pair", way = way, made = a_tile(made), tile = face(made));
        (text, rank(made) + 1.0, beside(made))
    } else if let Some(cell) = beside(made.doubled()) {
        let text =
            message!("why-merges-beside", way = way, made = a_tile(made), large = face(made.doubled()));
        (text, rank(made) + 0.3, Some(cell))
    } else {
        (message!("why-merges", way = way, tile = face(slide.tile), made = a_tile(made)), rank(made), None)
    };
    let cells: Vec<Cell> = std::iter::once(slide.to).chain(neighbour).collect();
    Finding { code: Code::Merges, weight, cells: tried.sources(&cells), text }
}

fn joins_tiles(tried: &Tried) -> Option<Finding> {
    let finding = |link: Link| {
        // A tile that was just made is told as a merge.
        let [first, second] = tried.sources(&link.cells)[..] else { return None };
        if shape::are_neighbours(first, second) {
            return None;
        }
        let (way, small, large) = (tried.name(), face(link.small), face(link.large));
        let (code, weight, text) = if link.is_pair() {
            (Code::MakesPair, rank(link.small) + 0.8, message!("why-makes-pair", way = way, tile = small))
        } else {
            let text = message!("why-builds-chain", way = way, small = a_tile(link.small), large = large);
            (Code::BuildsChain, rank(link.small) - 0.2, text)
        };
        Some(Finding { code, weight, cells: vec![first, second], text })
    };
    heaviest(shape::links(&tried.after).into_iter().filter_map(finding))
}

fn frees_tile(tried: &Tried) -> Option<Finding> {
    let finding = |trap: Trap| {
        let is_free = shape::has_way_out(&tried.after, tried.destination(trap.cell));
        let (small, high) = (face(trap.tile), face(trap.highest_wall()));
        let text = message!("why-frees", way = tried.name(), small = small, high = high);
        let weight = rank(trap.lowest_wall()) - 0.5;
        let finding = Finding { code: Code::FreesTile, weight, cells: vec![trap.cell], text };
        (trap.is_shut_in && is_free).then_some(finding)
    };
    heaviest(Trap::all(&tried.before).filter_map(finding))
}

fn makes_room(tried: &Tried) -> Option<Finding> {
    let made: Vec<Cell> = tried.merges().map(|merge| merge.to).collect();
    let (pairs, free) = (made.len(), tried.free_cells());
    let text = message!("why-makes-room", way = tried.name(), pairs = pairs, free = free);
    let weight = pairs as f32 + 4.0 / free as f32;
    (pairs >= 2).then(|| Finding { code: Code::MakesRoom, weight, cells: tried.sources(&made), text })
}

fn avoids_the_end(best: &Tried, others: &[Tried]) -> Option<Finding> {
    let is_only_safe = best.risk_in_ten() == 0 && others.iter().all(|other| other.risk_in_ten() > 0);
    let text = message!("why-only-safe", way = best.name());
    is_only_safe.then_some(Finding { code: Code::AvoidsTheEnd, weight: f32::MAX, cells: Vec::new(), text })
}

fn keeps_corner(best: &Tried, others: &[Tried]) -> Option<Finding> {
    let (cell, largest) = (home_corner(&best.before)?, best.before.best_tile());
    let keeps = |tried: &Tried| tried.destination(cell) == cell;
    let text = message!("why-keeps-corner", way = best.name(), tile = face(largest));
    let finding = Finding { code: Code::KeepsCorner, weight: rank(largest) - 1.0, cells: vec![cell], text };
    (keeps(best) && !others.iter().any(keeps)).then_some(finding)
}

fn avoids_bad_move(best: &Tried, other: &Tried) -> Option<Finding> {
    let home = HomeRow::of(&best.before)?;
    let forced = shape::forced_lift(&other.after, &home)?;
    let (way, forced) = (best.name(), message!(forced.name()));
    let text = message!("why-avoids-force", way = way, other = other.name(), forced = forced);
    let (weight, cells) = (rank(best.before.best_tile()) / 2.0, home.filled_cells(&best.before));
    let finding = Finding { code: Code::AvoidsBadMove, weight, cells, text };
    shape::forced_lift(&best.after, &home).is_none().then_some(finding)
}

fn keeps_chain(best: &Tried, other: &Tried) -> Option<Finding> {
    let finding = |link: Link| {
        let [first, second] = best.sources(&link.cells)[..] else { return None };
        let (way, small, large) = (best.name(), face(link.small), face(link.large));
        let text = message!("why-keeps-chain", way = way, small = small, large = large, other = other.name());
        let weight = rank(link.small) - 1.5;
        let finding = Finding { code: Code::KeepsChain, weight, cells: vec![first, second], text };
        (!link.is_pair() && shape::are_neighbours(first, second)).then_some(finding)
    };
    heaviest(links_only_after(best, other).filter_map(finding))
}

/// The links after `tried` whose two tiles are also there after `other`, but apart.
pub fn links_only_after(tried: &Tried, other: &Tried) -> impl Iterator<Item = Link> {
    shape::links(&tried.after).into_iter().filter(|link| {
        let is_same_tile = |cell: Cell| {
            let sources = tried.sources(&[cell]);
            let there = other.destination(sources[0]);
            other.after.get(there) == tried.after.get(cell)
                && sources.iter().all(|&source| other.destination(source) == there)
        };
        // Equal tiles with only empty cells between them are as good as together.
        let can_merge =
            |direction| Tried::new(&other.after, direction).is_some_and(|next| next.merges_two(link.small));
        !link.is_on(&other.after)
            && link.cells.into_iter().all(is_same_tile)
            && !(link.is_pair() && [Direction::Left, Direction::Up].into_iter().any(can_merge))
    })
}

/// A quiet move, which waits for a useful tile.
fn keeps_large_tiles_still(best: &Tried) -> Option<Finding> {
    let home = HomeRow::of(&best.before)?;
    let cells = home.filled_cells(&best.before);
    let is_still = cells.iter().all(|&cell| best.after.get(cell) == best.before.get(cell));
    let text = if best.direction == home.edge {
        message!("why-packs", way = best.name(), row = row(&home))
    } else {
        message!("why-keeps-row", way = best.name(), row = row(&home))
    };
    is_still.then_some(Finding { code: Code::KeepsHomeRow, weight: 1.5, cells, text })
}

fn leaves_room(best: &Tried, others: &[Tried]) -> Option<Finding> {
    let (way, free) = (best.name(), best.free_cells());
    let text = if 2 * free > best.after.size().cell_count() {
        message!("why-gathers", way = way)
    } else if others.iter().all(|other| other.free_cells() < free) {
        message!("why-leaves-room", way = way, free = free)
    } else {
        return None;
    };
    Some(Finding { code: Code::MakesRoom, weight: 0.0, cells: Vec::new(), text })
}
