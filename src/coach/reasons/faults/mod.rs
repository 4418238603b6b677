//! What can be wrong with a move. Each function finds one fault that the better move does not have.

mod home;
mod room;
mod tiles;

use super::slid::Slid;
use super::{Finding, virtues};
use crate::message::Message;

pub struct Fault {
    pub finding: Finding,
    pub title: Message,
    /// What the better move does instead.
    pub remedy: Message,
}

/// The fault with the most at stake.
pub fn gravest(played: &Slid, better: &Slid) -> Option<Fault> {
    // Of two faults with the same weight, the later one is told.
    let finders = [
        tiles::merges_too_soon,
        room::strands_new_tile,
        room::leaves_fewer_pairs,
        room::loses_room,
        home::starves_home_row,
        home::covers_tile,
        tiles::parts_tiles,
        tiles::misses_merge,
        tiles::traps_tile,
        home::forces_bad_move,
        home::opens_home_row,
        home::lifts_home_row,
        home::strays_from_corner,
        home::misses_corner,
        home::leaves_corner,
        room::gets_too_tight,
        room::risks_the_end,
    ];
    heaviest(finders.into_iter().filter_map(|find| find(played, better)))
}

fn heaviest(faults: impl Iterator<Item = Fault>) -> Option<Fault> {
    faults.max_by(|a, b| a.finding.weight.total_cmp(&b.finding.weight))
}

/// Something worth doing that only the better move does, or else `plain`.
fn instead(better: &Slid, played: &Slid, plain: Message) -> Message {
    let gain = virtues::greatest_gain(better, Some(played)).filter(|gain| gain.weight >= 3.0);
    gain.map_or(plain, |gain| gain.text)
}
