//! `glass2048 review`: rates every move of a game.

use std::io::IsTerminal;

use indicatif::{ProgressBar, ProgressFinish, ProgressIterator};
use serde_json::{Value, json};

use super::Common;
use super::coach::{Asked, CoachName, goal_and_chance, percent, reason_json, share_json, side_by_side};
use super::output::{Failure, Output, print, progress_bar};
use super::source::Source;
use crate::coach::{self, Adviser, Coach, Code, Effort, Habit, Judgement, KeyMoment, Verdict, reasons};
use crate::game::{Direction, Game, slide_board};
use crate::message::message;

#[derive(clap::Args)]
pub(super) struct Review {
    #[command(flatten)]
    asked: Asked,
    #[command(flatten)]
    source: Source,
}

impl Review {
    pub fn run(&self, common: &Common, output: Output) -> Result<(), Failure> {
        /// JSON is printed in pieces of this size. A long game's moves would take a gigabyte as one value.
        const PIECE: usize = 16 << 10;
        let history = self.source.played_for_coach(common)?.history.without_undone();
        let (mut coach, adviser) = (Coach::new(), self.asked.adviser_or(CoachName::Mentor, Effort::Quick));
        // A bar on the same terminal would be drawn over the JSON.
        let bar = if output.json && std::io::stdout().is_terminal() {
            ProgressBar::hidden()
        } else {
            progress_bar(history.turns().len() as u64, "moves").with_finish(ProgressFinish::AndClear)
        };
        let (mut game, mut moves, mut json) = (*history.start(), Vec::new(), String::from(r#"{"moves":["#));
        for &turn in history.turns().iter().progress_with(bar) {
            let Some(judgement) = coach.judge(adviser, &game, turn.direction) else { break };
            if output.json {
                json += if moves.is_empty() { "" } else { "," };
                json += &move_json(&mut coach, adviser, &game, &judgement).to_string();
            }
            if json.len() >= PIECE {
                print(std::mem::take(&mut json).as_bytes())?;
            }
            moves.push(judgement);
            game.replay(turn);
        }
        let review = coach::Review::new(adviser, history.start(), history.turns(), moves);
        if !output.json {
            return print(text(&mut coach, adviser, &review).as_bytes());
        }
        // The summary's fields go on in the same object.
        print(format!("{json}],{}\n", &summary_json(&review).to_string()[1..]).as_bytes())
    }
}

fn move_json(coach: &mut Coach, adviser: Adviser, before: &Game, judgement: &Judgement) -> Value {
    let is_mentor = adviser == Adviser::Mentor;
    let mut entry = json!({
        "number": judgement.number,
        "played": judgement.played.name(),
        "best": judgement.best.name(),
        "loss": judgement.loss,
        "verdict": judgement.verdict.name(),
        "outlook": if is_mentor { judgement.outlook } else { judgement.outlook.round() },
        "safety": share_json(judgement.safety),
        "reason": reason_json(reasons::for_error(adviser, before.board(), judgement).as_ref()),
    });
    if is_mentor {
        (entry["goal"], entry["chance"]) = goal_and_chance(before.board(), Some(judgement.best));
    }
    // Which of these are the key moments is not known until the end.
    if judgement.verdict >= KeyMoment::least_verdict(adviser) {
        entry["line"] = coach.line(adviser, before).into_iter().map(Direction::name).collect();
    }
    entry
}

fn summary_json(review: &coach::Review) -> Value {
    let habit = |habit: &Habit| {
        json!({
            "code": habit.code.name(),
            "count": habit.count,
            "title": habit.title.to_string(),
            "text": habit.text.to_string(),
        })
    };
    json!({
        "accuracy": review.measured_accuracy,
        "worst": review.worst().iter().map(|worst| worst.number).collect::<Value>(),
        "lost_at": review.lost_at,
        "habits": review.habits.iter().map(habit).collect::<Value>(),
        "praise": review.praise.as_ref().map(|praise| json!({ "number": praise.number, "text": praise.text.to_string() })),
    })
}

fn text(coach: &mut Coach, adviser: Adviser, review: &coach::Review) -> String {
    if review.moves().is_empty() {
        return "No move has been made, so there is nothing to review.\n".into();
    }
    let moves = message!("moves", moves = review.moves().len());
    let counts =
        Verdict::ALL.map(|verdict| format!("{} {}", verdict.name(), review.count(verdict))).join(", ");
    let mut text = match review.measured_accuracy {
        Some(accuracy) => format!("Accuracy {} over {moves}: {counts}\n", percent(accuracy)),
        None => format!("Too little was at stake for an accuracy, over {moves}: {counts}\n"),
    };
    for moment in &review.key_moments {
        let is_decisive = review.lost_at == Some(moment.judgement.number);
        text += &moment_text(moment, is_decisive, &coach.line(adviser, &moment.game));
    }
    match review.lost_at {
        Some(number) if review.worst().iter().all(|worst| worst.number != number) => {
            text += &format!("\nMove {number}, where it was lost: {}\n", review.blameless_loss());
        }
        None if review.key_moments.is_empty() => text += &format!("\n{}\n", review.without_mistakes()),
        _ => {}
    }
    if let Some(praise) = &review.praise {
        text += &format!("\nDone well: {}\n", praise.text);
    }
    if let Some(habit) = review.habits.first() {
        text += &format!("\nTo work on: {}.\n{}\n", habit.title, habit.text);
    }
    text
}

fn moment_text(
    KeyMoment { game, judgement, reason }: &KeyMoment,
    is_decisive: bool,
    line: &[Direction],
) -> String {
    let Judgement { number, played, best, verdict, .. } = *judgement;
    let mut text = format!(
        "\nMove {number}, {}{}: ",
        verdict.name(),
        if is_decisive { ", where it was lost" } else { "" }
    );
    text += &match reason {
        Some(reason) => format!("{}\n{}\n", reason.title, reason.text),
        None => format!("{} was better than {}\n", best.name(), played.name()),
    };
    let [safety, higher] = [judgement.safety, judgement.best_safety].map(percent);
    let is_told = reason.as_ref().is_some_and(|reason| reason.code == Code::CostsSafety);
    if judgement.safety < judgement.best_safety && safety != higher && !is_told {
        text += &format!("Safety: {safety} after {}, {higher} after {}. ", played.name(), best.name());
    }
    let line: Vec<&str> = line.iter().map(|direction| direction.name()).collect();
    text += &format!("Better line: {}.\n", line.join(", "));
    let before = *game.board();
    let slid =
        |direction: Direction| slide_board(&before, direction, |_| {}).map_or(before, |(slid, _)| slid);
    text + &side_by_side(&[
        ("Before".into(), before),
        (format!("You: {}", played.name()), slid(played)),
        (format!("Better: {}", best.name()), slid(best)),
    ])
}
