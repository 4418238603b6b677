//! What can be wrong with a move. Each function finds one fault that the better move does not have.

mod home;
mod room;
mod tiles;

use super::tried::Tried;
use super::{Code, Finding, Reason, virtues};
use crate::message::{Message, message};

pub struct Fault {
    pub finding: Finding,
    pub title: Message,
    /// What the better move does instead.
    pub remedy: Message,
}

impl Fault {
    pub fn into_reason(self, played: &Tried) -> Reason {
        let text = message!("two-sentences", first = self.finding.text.clone(), second = self.remedy);
        Reason { text, title: self.title, ..self.finding.into_reason(played) }
    }
}

/// What a fault is about.
#[derive(PartialEq)]
enum Topic {
    Corner,
    HomeRow,
    Traps,
    Merging,
    Timing,
    Room,
    TheEnd,
}

/// The fault with the most at stake. One is left out if the better move is as bad in the same respect,
/// since that is then not why it is better.
pub fn gravest(played: &Tried, better: &Tried) -> Option<Fault> {
    let of_better: Vec<Fault> = all(better, played).collect();
    let is_outweighed = |fault: &Fault| {
        let is_as_bad = |other: &Finding| {
            topic(other.code) == topic(fault.finding.code) && other.weight >= fault.finding.weight
        };
        of_better.iter().any(|other| is_as_bad(&other.finding))
    };
    heaviest(all(played, better).filter(|fault| !is_outweighed(fault)))
}

fn topic(code: Code) -> Topic {
    match code {
        Code::RisksTheEnd | Code::TooTight => Topic::TheEnd,
        Code::LeavesCorner | Code::MissesCorner | Code::StraysFromCorner => Topic::Corner,
        Code::LiftsHomeRow | Code::OpensHomeRow | Code::ForcesBadMove | Code::StarvesHomeRow => {
            Topic::HomeRow
        }
        Code::TrapsTile | Code::CoversTile => Topic::Traps,
        Code::LosesRoom | Code::FewerPairs | Code::StrandsNewTile => Topic::Room,
        Code::MergesTooSoon => Topic::Timing,
        _ => Topic::Merging,
    }
}

fn all(played: &Tried, better: &Tried) -> impl Iterator<Item = Fault> {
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
    finders.into_iter().filter_map(move |find| find(played, better))
}

fn heaviest(faults: impl Iterator<Item = Fault>) -> Option<Fault> {
    faults.max_by(|a, b| a.finding.weight.total_cmp(&b.finding.weight))
}

/// Something worth doing that only the better move does, or else `plain`.
fn instead(better: &Tried, played: &Tried, plain: Message) -> Message {
    let gain = virtues::greatest_gain(better, played).filter(|gain| gain.weight >= 3.0);
    gain.map_or(plain, |gain| gain.text)
}
