//! `glass2048 puzzles`: the positions of a game that are worth practising.

use serde_json::{Value, json};

use super::Common;
use super::coach::{reason_json, side_by_side};
use super::output::{Failure, Output};
use super::source::Source;
use crate::coach::{Mentor, Report};
use crate::practice::Puzzle;

pub(super) fn run(source: &Source, common: &Common, output: Output) -> Result<(), Failure> {
    let history = source.played(common)?.history.without_undone();
    let mut mentor = Mentor::new();
    let judged = mentor.judge_each(*history.start(), history.turns()).collect();
    let puzzles = Puzzle::all_in(history.start(), &Report::new(history.start(), judged), &mut mentor);
    output.either(|| puzzles.iter().map(as_json).collect(), || as_text(&puzzles))
}

fn answer_names(puzzle: &Puzzle) -> Vec<&'static str> {
    puzzle.answers().iter().map(|direction| direction.name()).collect()
}

fn as_json((number, puzzle): &(usize, Puzzle)) -> Value {
    json!({
        "number": number,
        "board": puzzle.board.rows(),
        "played": puzzle.played.name(),
        "answers": answer_names(puzzle),
        "reason": reason_json(puzzle.reason(puzzle.played).as_ref()),
    })
}

/// The answers come after all the boards, so that they can be tried unseen.
fn as_text(puzzles: &[(usize, Puzzle)]) -> String {
    if puzzles.is_empty() {
        return "No position of this game has a clearly better move to find.\n".into();
    }
    let boards: Vec<_> =
        puzzles.iter().map(|(number, puzzle)| (format!("Move {number}"), puzzle.board)).collect();
    let mut text = "Find the best move on each board.\n".to_owned();
    for some in boards.chunks(3) {
        text += &format!("\n{}", side_by_side(some));
    }
    text += "\nAnswers\n";
    for (number, puzzle) in puzzles {
        let (answers, played) = (answer_names(puzzle).join(" or "), puzzle.played.name());
        let reason = puzzle.reason(puzzle.played).map(|reason| reason.text.to_string()).unwrap_or_default();
        text += &format!("Move {number}: {answers}. You played {played}. {reason}\n");
    }
    text
}
