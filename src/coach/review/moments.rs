//! Finding the moves at which a game turned, and the one at which it was lost.

use super::{Judged, safety_cost};
use crate::coach::{Adviser, Judgement, Reason, Verdict, reasons};
use crate::game::{Game, can_move};

const MOST_MOMENTS: usize = 5;
/// Errors this close together are one episode, and only its worst is worth studying.
pub const EPISODE: usize = 8;
/// A board is in good health while it has this share of the safety that was usual of late.
const HEALTHY: f32 = 0.75;
/// The moves before the end from which that usual safety is taken.
const OF_LATE: usize = 300;

/// A move on which the game turned.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct KeyMoment {
    /// Before the move.
    pub game: Game,
    pub judgement: Judgement,
    pub reason: Option<Reason>,
}

impl KeyMoment {
    /// The mentor names only what it is sure of.
    pub(crate) fn least_verdict(adviser: Adviser) -> Verdict {
        if adviser == Adviser::Mentor { Verdict::Mistake } else { Verdict::Inaccuracy }
    }
}

/// The index of the costliest error in the game's last decline, or of its start if it has none.
/// `None` unless the game is over.
pub fn where_it_was_lost(game: Judged) -> Option<usize> {
    game.replay().last().filter(|(_, end, _)| !can_move(end))?;
    let moves = game.moves;
    let mut safeties: Vec<f32> = moves.iter().rev().take(OF_LATE).map(|late| late.best_safety).collect();
    safeties.sort_by(f32::total_cmp);
    let usual = safeties[safeties.len() / 2];
    let last_healthy = moves.iter().rposition(|judgement| judgement.best_safety >= HEALTHY * usual)?;
    // What starts a decline often comes a little before the board shows it.
    let decline = last_healthy.saturating_sub(EPISODE)..moves.len();
    let costliest = |least: Verdict| {
        let errors = decline.clone().filter(|&index| moves[index].verdict >= least);
        errors.max_by(|&a, &b| blame(&moves[a]).total_cmp(&blame(&moves[b])))
    };
    Some(costliest(Verdict::Mistake).unwrap_or(last_healthy))
}

/// The costliest errors, one to an episode. The one that lost the game is always among them.
pub fn key_moments(adviser: Adviser, game: Judged, lost_at: Option<usize>) -> Vec<KeyMoment> {
    let cost = |judgement: &Judgement| match adviser {
        Adviser::Mentor => safety_cost(judgement),
        Adviser::Engine(_) => judgement.loss * judgement.outlook,
    };
    let (moves, least) = (game.moves, KeyMoment::least_verdict(adviser));
    let mut errors: Vec<usize> = (0..moves.len()).filter(|&index| moves[index].verdict >= least).collect();
    errors.sort_by(|&a, &b| cost(&moves[b]).total_cmp(&cost(&moves[a])));
    let mut chosen: Vec<usize> = lost_at.into_iter().filter(|index| errors.contains(index)).collect();
    for index in errors {
        if chosen.len() < MOST_MOMENTS && chosen.iter().all(|other| other.abs_diff(index) >= EPISODE) {
            chosen.push(index);
        }
    }
    let (mut before, mut moments) = (*game.start, Vec::new());
    for (index, (&turn, &judgement)) in game.turns.iter().zip(moves).enumerate() {
        if chosen.contains(&index) {
            let reason = reasons::for_error(adviser, before.board(), &judgement);
            moments.push(KeyMoment { game: before, judgement, reason });
        }
        before.replay(turn);
    }
    moments
}

/// The safety that a move gave up. That counts for less where there was little left to save.
fn blame(judgement: &Judgement) -> f32 {
    (judgement.best_safety - judgement.safety) * judgement.best_safety
}
