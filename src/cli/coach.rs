//! What the commands that ask a coach have in common.

use serde_json::{Value, json};

use super::EffortName;
use super::output::table;
use crate::coach::{self, Adviser, Effort, Reason};
use crate::game::{Board, Direction};

/// Who gives the advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum CoachName {
    /// The strongest play, which assumes that the engine makes every later move
    Engine,
    /// Advice for a person, with reasons
    Mentor,
}

/// The options that say who is asked.
#[derive(clap::Args)]
pub(super) struct Asked {
    /// Who is asked [default: the mentor, unless --effort or --stdin is given]
    #[arg(long)]
    coach: Option<CoachName>,
    /// How far the engine searches [default: deep for a hint, quick for a review]
    #[arg(long)]
    effort: Option<EffortName>,
}

impl CoachName {
    pub fn with(self, effort: Effort) -> Adviser {
        match self {
            Self::Engine => Adviser::Engine(effort),
            Self::Mentor => Adviser::Mentor,
        }
    }
}

impl Asked {
    pub fn adviser_or(&self, usual: CoachName, usual_effort: Effort) -> Adviser {
        let coach = self.coach.unwrap_or(if self.effort.is_some() { CoachName::Engine } else { usual });
        coach.with(self.effort.map_or(usual_effort, Effort::from))
    }
}

pub(super) fn reason_json(reason: Option<&Reason>) -> Value {
    let Some(reason) = reason else { return Value::Null };
    let cells: Vec<Value> =
        reason.cells.iter().map(|cell| json!({ "row": cell.row, "col": cell.col })).collect();
    json!({ "code": reason.code.name(), "text": reason.text.to_string(), "cells": cells })
}

/// The `goal` and `chance` fields, which are null together.
pub(super) fn goal_and_chance(board: &Board, best: Option<Direction>) -> (Value, Value) {
    match best.and_then(|best| coach::of_next_goal(board, best)) {
        Some((goal, chance)) => (json!(goal.value()), share_json(chance)),
        None => (Value::Null, Value::Null),
    }
}

/// To four places.
pub(super) fn share_json(share: f32) -> Value {
    json!((f64::from(share) * 1e4).round() / 1e4)
}

/// To the nearest whole percent.
pub(super) fn percent(share: impl Into<f64>) -> String {
    format!("{}%", (share.into() * 100.0).round())
}

/// Boards in a row, each under its heading.
pub(super) fn side_by_side(boards: &[(String, Board)]) -> String {
    let digits =
        boards.iter().map(|(_, board)| board.best_tile().value().to_string().len()).max().unwrap_or(1);
    let cell = |&value: &u64| format!("{:>digits$}", if value == 0 { ".".into() } else { value.to_string() });
    let mut lines = vec![Vec::new(); boards.first().map_or(0, |(_, board)| board.size().rows()) + 1];
    for (heading, board) in boards {
        lines[0].push(format!("  {heading}"));
        for (line, row) in lines[1..].iter_mut().zip(board.rows()) {
            line.push(format!("  {}", row.iter().map(cell).collect::<Vec<_>>().join(" ")));
        }
    }
    table(&lines)
}
