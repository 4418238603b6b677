//! What a hint says beyond its one move: the way back to a corner, and that a rule is being broken.

use super::shape::{self, HomeRow, home_corner};
use super::tried::Tried;
use super::words::{face, row};
use super::{Code, Finding, Reason, against, rank};
use crate::coach::has_corner;
use crate::game::{Board, Direction, Tile, slide_board};
use crate::message::{Message, message};

/// A slimmer chance of winning a corner is no plan.
const WORTH_A_TRY: f64 = 0.3;

/// Puts the plan before `reason`, where the largest tile is stranded.
pub fn for_stranded_tile(best: &Tried, reason: Reason) -> Reason {
    let board = &best.before;
    if !shape::is_stranded(board) || reason.code == Code::OnlyMove {
        return reason;
    }
    let (tile, others) = (face(board.best_tile()), best.others());
    let (plan, reason) = if has_corner(&best.after) {
        (
            message!("plan-now", tile = tile),
            super::virtues::takes_corner(best).map_or(reason, |taken| taken.into_reason(best)),
        )
    } else if others.iter().any(|other| has_corner(&other.after)) {
        (message!("plan-can-wait", tile = tile), reason)
    } else if let Some(way_back) = opens_way_back(best, &others).filter(|_| reason.code != Code::AvoidsTheEnd)
    {
        (message!("plan-open-way", tile = tile), way_back.into_reason(best))
    } else {
        (message!("plan-wait", tile = tile), reason)
    };
    after(plan, reason)
}

/// Where the best move does what the lessons warn against, this says so, and why the likeliest move that
/// keeps the rule is worse. `ranked` are the other moves, best first.
pub fn for_broken_rule(best: &Tried, ranked: &[Direction], reason: Reason) -> Reason {
    let Some(rule) = broken_rule(best) else { return reason };
    let board = &best.before;
    let keeps_the_rules =
        |way: &&Direction| Tried::new(board, **way).is_some_and(|other| broken_rule(&other).is_none());
    let fault = ranked.iter().find(keeps_the_rules).and_then(|&other| against(board, other, best.direction));
    match fault.filter(|fault| fault.weight > reason.weight) {
        Some(fault) => after(rule, instead_of(best, fault)),
        None => after(rule, reason),
    }
}

/// A reason for `best` that is only the first sentence of another move's `fault`.
pub fn instead_of(best: &Tried, fault: Reason) -> Reason {
    Finding { code: Code::AvoidsHarm, weight: fault.weight, cells: fault.cells, text: fault.finding }
        .into_reason(best)
}

pub fn after(first: Message, reason: Reason) -> Reason {
    Reason { text: message!("two-sentences", first = first, second = reason.text), ..reason }
}

fn broken_rule(tried: &Tried) -> Option<Message> {
    let (board, way) = (&tried.before, tried.name());
    home_corner(board)?;
    if !has_corner(&tried.after) {
        return Some(message!("rule-corner", way = way));
    }
    let home = HomeRow::of(board)?;
    let is_lifted =
        |(cell, tile): (_, Tile)| tile.value() >= 8 && !home.cells.contains(&tried.destination(cell));
    let lifts = home.tiles(board).any(is_lifted);
    lifts.then(|| message!("rule-home-row", way = way, row = row(&home)))
}

/// No other move gives a better chance of a corner on the move after.
fn opens_way_back(best: &Tried, others: &[Tried]) -> Option<Finding> {
    let chance = chance_of_corner(&best.after);
    if chance < WORTH_A_TRY || others.iter().any(|other| chance_of_corner(&other.after) > chance) {
        return None;
    }
    let text = match (100.0 * chance).round() as u64 {
        100 => message!("why-sure-of-corner", way = best.name()),
        percent => message!("why-nears-corner", way = best.name(), percent = percent),
    };
    let cells = shape::largest_cells(&best.before).collect();
    Some(Finding { code: Code::NearsCorner, weight: rank(best.before.best_tile()), cells, text })
}

/// The chance that after the new tile, some move puts the largest tile in a corner.
fn chance_of_corner(tried: &Board) -> f64 {
    let free: Vec<_> = tried.free_cells().collect();
    let mut tenths = 0;
    for (&cell, (value, odds)) in free.iter().flat_map(|cell| [(cell, (2, 9)), (cell, (4, 1))]) {
        let mut board = *tried;
        board.set(cell, Tile::new(value));
        let mut replies = Direction::ALL.into_iter().filter_map(|way| slide_board(&board, way, |_| {}));
        tenths += if replies.any(|(next, _)| has_corner(&next)) { odds } else { 0 };
    }
    f64::from(tenths) / (10 * free.len()) as f64
}
