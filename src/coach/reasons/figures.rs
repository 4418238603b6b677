//! Reasons from the coach's own figures, for where the harm lies too far ahead to be seen.

use super::faults::Fault;
use super::tried::Tried;
use super::{Code, Finding, virtues};
use crate::coach::{Adviser, Judgement, counts_points};
use crate::game::Size;
use crate::message::message;

/// `None` if the coach has no figure that tells the two moves apart.
pub fn fault(adviser: Adviser, played: &Tried, better: &Tried, judgement: &Judgement) -> Option<Fault> {
    let (size, way) = (played.before.size(), played.name());
    let gain = virtues::greatest_gain(better, played).map(|gain| gain.text);
    if counts_points(size) && (adviser != Adviser::Mentor || size != Size::default()) {
        let text = message!("why-costs-points", way = way, percent = percent(judgement.loss).max(1));
        let remedy = gain.filter(|_| adviser == Adviser::Mentor);
        return Some(Fault {
            finding: Finding { code: Code::CostsPoints, weight: 0.0, cells: Vec::new(), text },
            title: message!("did-cost-points"),
            remedy: remedy.unwrap_or_else(|| message!("but-scores-most", way = better.name())),
        });
    }
    let [safety, higher] = [judgement.safety, judgement.best_safety].map(|safety| percent(safety.into()));
    let text = message!("why-costs-safety", way = way, percent = safety);
    (safety < higher).then(|| Fault {
        finding: Finding { code: Code::CostsSafety, weight: 0.0, cells: Vec::new(), text },
        title: message!("did-cost-safety"),
        remedy: message!("but-is-easier", way = better.name(), percent = higher),
    })
}

/// The last thing left to say for the best move.
pub fn virtue(best: &Tried, runner_up: &Judgement) -> Finding {
    const ABOUT_AS_SAFE: u64 = 3;
    let (way, other) = (best.name(), message!(runner_up.played.name()));
    let [lower, safety] = [runner_up.safety, runner_up.best_safety].map(|safety| percent(safety.into()));
    let text = if runner_up.loss == 0.0 {
        message!("why-is-equal", way = way, other = other)
    } else if safety > lower {
        message!("why-is-safer", way = way, percent = safety, other = other, lower = lower)
    } else if lower - safety <= ABOUT_AS_SAFE {
        message!("why-is-close", way = way, other = other)
    } else {
        message!("why-is-bolder", way = way, other = other)
    };
    Finding { code: Code::LooksAhead, weight: 0.0, cells: Vec::new(), text }
}

fn percent(share: f64) -> u64 {
    (100.0 * share).round() as u64
}
