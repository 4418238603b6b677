//! Finding the moves at which a game turned.

use super::JudgedMove;
use crate::coach::Verdict;

/// Errors this close together are one episode, and only its worst is worth studying.
const EPISODE: usize = 8;

/// The indices of the errors worth studying, the most telling first, one to an episode.
pub(crate) fn turning_points(moves: &[JudgedMove]) -> Vec<usize> {
    let mut errors: Vec<usize> =
        (0..moves.len()).filter(|&index| moves[index].judgement.verdict > Verdict::Good).collect();
    errors.sort_by(|&a, &b| moves[b].judgement.cost().total_cmp(&moves[a].judgement.cost()));
    let mut is_taken = vec![false; moves.len()];
    errors.retain(|&index| {
        let is_new_episode = !is_taken[index];
        if is_new_episode {
            is_taken[index.saturating_sub(EPISODE - 1)..moves.len().min(index + EPISODE)].fill(true);
        }
        is_new_episode
    });
    errors
}
