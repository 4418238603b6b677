//! Finding the moves at which a game turned.

use super::JudgedMove;
use crate::coach::Verdict;

/// Errors this close together are one episode, and only its worst is worth studying.
const EPISODE: usize = 12;
/// An error is looked at together with what came of it in this many moves.
const AFTERMATH: usize = 40;
/// A position that is worth less than this share of the game's usual one was all but lost already.
const LOST: f64 = 0.55;

/// The indices of the errors worth studying, the most telling first, one to an episode.
pub(crate) fn turning_points(moves: &[JudgedMove]) -> Vec<usize> {
    let mut outlooks: Vec<f64> = moves.iter().map(|judged| judged.judgement.outlook).collect();
    outlooks.sort_by(f64::total_cmp);
    let Some(&usual) = outlooks.get(outlooks.len() / 2) else { return Vec::new() };
    let mut errors: Vec<(usize, f64)> =
        (0..moves.len()).filter_map(|index| Some((index, weight(&moves[index..], usual)?))).collect();
    errors.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut is_taken = vec![false; moves.len()];
    let mut points = Vec::new();
    for (index, _) in errors {
        if !is_taken[index] {
            is_taken[index.saturating_sub(EPISODE - 1)..moves.len().min(index + EPISODE)].fill(true);
            points.push(index);
        }
    }
    points
}

/// How telling the first of these moves is; `None` unless it is an error in a game that was alive.
fn weight(moves: &[JudgedMove], usual_outlook: f64) -> Option<f64> {
    let JudgedMove { judgement, chance, chance_played, .. } = moves.first()?;
    let health = (judgement.outlook / usual_outlook).min(1.0);
    if judgement.verdict <= Verdict::Good || health < LOST {
        return None;
    }
    let chance_lost = chance.zip(*chance_played).map_or(0.0, |(best, played)| f64::from(best - played));
    let harm = chance_lost + judgement.loss * health.powi(4);
    // An error that the player got away with did not turn the game.
    let aftermath = moves.iter().take(AFTERMATH).map(|later| later.judgement.outlook);
    let fall = 1.0 - aftermath.fold(judgement.outlook, f64::min) / judgement.outlook;
    Some(harm * (1.0 + fall))
}
