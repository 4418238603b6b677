//! Finding what a player gets wrong again and again.

use super::{Judged, safety_cost};
use crate::coach::reasons::{self, Code};
use crate::coach::{Adviser, Verdict};
use crate::message::{Message, message};

/// A habit is named only where this many separate mistakes show it.
const FEWEST_MISTAKES: usize = 3;
/// The same mistake again within this many moves is the same chance missed, and counts once.
const SAME_CHANCE: usize = 4;

/// A kind of mistake that came up again and again.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct Habit {
    pub code: Code,
    pub count: usize,
    pub title: Message,
    pub text: Message,
}

impl Habit {
    /// `None` if no habit has this code.
    pub fn new(code: Code, count: usize) -> Option<Self> {
        let &(_, title, advice) = HABITS.iter().find(|habit| habit.0 == code)?;
        Some(Self { code, count, title: message!(title), text: message!(advice, times = count) })
    }

    pub fn code_named(name: &str) -> Option<Code> {
        HABITS.iter().map(|&(code, ..)| code).find(|code| code.name() == name)
    }
}

/// The one that cost the most comes first.
pub fn find(game: Judged) -> Vec<Habit> {
    // Each mistake's habit, number and cost.
    let mut mistakes: Vec<(Code, usize, f64)> = Vec::new();
    for (board, _, judgement) in game.replay().filter(|(.., judgement)| judgement.verdict >= Verdict::Mistake)
    {
        let Some(reason) = reasons::for_error(Adviser::Mentor, &board, judgement) else { continue };
        let mut code = habit_of(reason.code);
        // Round a stranded tile everything goes wrong, and the cure for all of it is the corner.
        if reasons::is_stranded(&board) && code != Code::LeavesCorner {
            code = Code::MissesCorner;
        }
        let is_again = |&(last, number, _): &_| last == code && judgement.number < number + SAME_CHANCE;
        if !mistakes.last().is_some_and(is_again) {
            mistakes.push((code, judgement.number, safety_cost(judgement)));
        }
    }
    let mut habits: Vec<(f64, Habit)> = Vec::new();
    for (code, ..) in HABITS {
        let costs = mistakes.iter().filter(|mistake| mistake.0 == code).map(|mistake| mistake.2);
        let count = costs.clone().count();
        if count >= FEWEST_MISTAKES {
            habits.extend(Habit::new(code, count).map(|habit| (costs.sum(), habit)));
        }
    }
    habits.sort_by(|a, b| b.0.total_cmp(&a.0));
    habits.into_iter().map(|(_, habit)| habit).collect()
}

/// Each habit's code, title and advice.
pub(super) const HABITS: [(Code, &str, &str); 11] = [
    (Code::LeavesCorner, "habit-leaves-corner", "advice-leaves-corner"),
    (Code::MissesCorner, "habit-misses-corner", "advice-misses-corner"),
    (Code::LiftsHomeRow, "habit-lifts-home-row", "advice-lifts-home-row"),
    (Code::OpensHomeRow, "habit-opens-home-row", "advice-opens-home-row"),
    (Code::ForcesBadMove, "habit-forces-bad-move", "advice-forces-bad-move"),
    (Code::TrapsTile, "habit-traps-tile", "advice-traps-tile"),
    (Code::BreaksChain, "habit-breaks-chain", "advice-breaks-chain"),
    (Code::MissesMerge, "habit-misses-merge", "advice-misses-merge"),
    (Code::MissesPair, "habit-misses-pair", "advice-misses-pair"),
    (Code::MergesTooSoon, "habit-merges-too-soon", "advice-merges-too-soon"),
    (Code::LosesRoom, "habit-loses-room", "advice-loses-room"),
];

/// Errors that the same advice would cure are one habit.
pub(super) fn habit_of(code: Code) -> Code {
    match code {
        Code::StraysFromCorner => Code::MissesCorner,
        Code::MissesChain => Code::BreaksChain,
        Code::CoversTile => Code::TrapsTile,
        Code::StarvesHomeRow => Code::MissesMerge,
        Code::FewerPairs => Code::MissesPair,
        Code::RisksTheEnd | Code::TooTight | Code::StrandsNewTile => Code::LosesRoom,
        other => other,
    }
}
