//! `glass2048 puzzles`: the positions of a game that are worth practising.

use serde_json::{Value, json};

use super::Common;
use super::coach::{reason_json, side_by_side};
use super::output::{Failure, Output};
use super::source::Source;
use crate::coach::{Adviser, Coach, KeyMoment};
use crate::practice::Puzzle;

pub(super) fn run(source: &Source, common: &Common, output: Output) -> Result<(), Failure> {
    let history = source.played_for_coach(common)?.history.without_undone();
    let mut coach = Coach::new();
    let moments = coach.review_turns(Adviser::Mentor, history.start(), history.turns()).key_moments;
    let puzzles: Vec<_> =
        moments.iter().filter_map(|moment| Some((moment, Puzzle::of(moment, &mut coach)?))).collect();
    output.either(|| puzzles.iter().map(as_json).collect(), || as_text(&puzzles))
}

fn answer_names(puzzle: &Puzzle) -> Vec<&'static str> {
    puzzle.answers().iter().map(|direction| direction.name()).collect()
}

fn as_json((moment, puzzle): &(&KeyMoment, Puzzle)) -> Value {
    json!({
        "number": moment.judgement.number,
        "board": puzzle.board.rows(),
        "played": puzzle.played.name(),
        "answers": answer_names(puzzle),
        "reason": reason_json(moment.reason.as_ref()),
    })
}

/// The answers come after all the boards, so that they can be tried unseen.
fn as_text(puzzles: &[(&KeyMoment, Puzzle)]) -> String {
    if puzzles.is_empty() {
        return "No position of this game has a clearly better move to find.\n".into();
    }
    let boards: Vec<_> = puzzles
        .iter()
        .map(|(moment, puzzle)| (format!("Move {}", moment.judgement.number), puzzle.board))
        .collect();
    let mut text = "Find the best move on each board.\n".to_owned();
    for some in boards.chunks(3) {
        text += &format!("\n{}", side_by_side(some));
    }
    text += "\nAnswers\n";
    for (moment, puzzle) in puzzles {
        let number = moment.judgement.number;
        let (answers, played) = (answer_names(puzzle).join(" or "), puzzle.played.name());
        let reason = moment.reason.as_ref().map(|reason| reason.text.to_string()).unwrap_or_default();
        text += &format!("Move {number}: {answers}. You played {played}. {reason}\n");
    }
    text
}
