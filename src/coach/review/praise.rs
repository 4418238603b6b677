//! Finding something that the player did well.

use super::Judged;
use crate::coach::reasons::{face, home_corner};
use crate::coach::{Judgement, Verdict, accuracy};
use crate::game::Tile;
use crate::message::{Message, message};

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct Praise {
    /// The move to show.
    pub number: usize,
    pub text: Message,
}

/// The hardest thing that the player did well.
pub fn find(game: Judged, milestones: &[(usize, Tile)]) -> Option<Praise> {
    let Judged { start, moves, .. } = game;
    let (mut in_corner, mut largest) = (Vec::new(), Vec::new());
    for (_, after, _) in game.replay() {
        in_corner.push(home_corner(&after).is_some());
        largest.push(after.best_tile());
    }
    // Before the first milestone nearly any move is good, which is nothing to be proud of.
    let opening = milestones
        .first()
        .filter(|_| start.board().best_tile().value() <= 4)
        .map_or(0, |&(number, _)| number);
    let is_sound = |judged: &Judgement| judged.verdict <= Verdict::Good && judged.number >= opening;
    let is_sound: Vec<bool> = moves.iter().map(is_sound).collect();
    let told = |index: usize, text: Message| Praise { number: moves[index].number, text };
    let number = |index: usize| moves[index].number;

    // The corner was lost for at least three moves, won back by a sound move, and then held.
    let is_comeback = |&(first, length): &(usize, usize)| {
        first >= 3 && !in_corner[first - 3..first].contains(&true) && is_sound[first] && length >= 30
    };
    let comeback = runs(&in_corner).skip(1).filter(is_comeback).last();
    if let Some((first, length)) = comeback.filter(|&(first, _)| largest[first].value() >= 256) {
        let tile = face(largest[first]);
        return Some(told(
            first,
            message!("praise-comeback", number = number(first), tile = tile, moves = length),
        ));
    }
    let longest = |flags: &[bool]| runs(flags).max_by_key(|&(_, length)| length);
    if let Some((first, length)) =
        longest(&in_corner).filter(|&(_, length)| length >= 50.max(moves.len() / 2))
    {
        return Some(told(first, message!("praise-corner", number = number(first), moves = length)));
    }
    // On a roomy board, blind keys make a streak too.
    let took_skill = |&(first, length): &(usize, usize)| {
        length >= 10 && accuracy::of_game(&moves[first..first + length]).is_some_and(|share| share >= 0.6)
    };
    if let Some((first, length)) = longest(&is_sound).filter(took_skill) {
        return Some(told(first, message!("praise-streak", number = number(first), moves = length)));
    }
    let &(number, tile) = milestones.last()?;
    Some(Praise { number, text: message!("praise-milestone", number = number, tile = face(tile)) })
}

/// Where each unbroken run of `true` starts, and its length.
fn runs(flags: &[bool]) -> impl Iterator<Item = (usize, usize)> {
    let mut next = 0;
    flags.chunk_by(|a, b| a == b).filter_map(move |run| {
        let first = next;
        next += run.len();
        run[0].then_some((first, run.len()))
    })
}
