//! `glass2048 review`: rates every move of a game.

use std::io::IsTerminal;

use indicatif::{ProgressBar, ProgressFinish, ProgressIterator};
use serde_json::{Value, json};

use super::Common;
use super::coach::{Asked, CoachName, goal_and_chance, percent, reason_json, side_by_side};
use super::output::{Failure, Output, print, progress_bar, table};
use super::source::Source;
use crate::coach::{
    self, Coach, Effort, Habit, JudgedMove, Judgement, Mentor, Moment, Report, Verdict, reasons,
};
use crate::game::{Board, Direction, Game, slide_board};
use crate::history::History;
use crate::message::message;

const NOTHING_TO_REVIEW: &str = "No move has been made, so there is nothing to review.\n";

#[derive(clap::Args)]
pub(super) struct Review {
    #[command(flatten)]
    asked: Asked,
    #[command(flatten)]
    source: Source,
}

impl Review {
    pub fn run(&self, common: &Common, output: Output) -> Result<(), Failure> {
        let history = self.source.played(common)?.history.without_undone();
        // JSON is written as it goes, and a bar on the same terminal would be drawn over it.
        let bar = if output.json && std::io::stdout().is_terminal() {
            ProgressBar::hidden()
        } else {
            progress_bar(history.turns().len() as u64, "moves").with_finish(ProgressFinish::AndClear)
        };
        let stream = output.json.then(JsonStream::new);
        match self.asked.coach_or(CoachName::Mentor) {
            CoachName::Engine => self.by_engine(&history, bar, stream),
            CoachName::Mentor => by_mentor(&history, bar, stream),
        }
    }

    fn by_engine(
        &self,
        history: &History,
        bar: ProgressBar,
        mut stream: Option<JsonStream>,
    ) -> Result<(), Failure> {
        let (mut coach, mut moves) = (Coach::new(), Vec::new());
        for judged in coach
            .judge_each(*history.start(), history.turns(), self.asked.effort_or(Effort::Quick))
            .progress_with(bar)
        {
            if let Some(stream) = &mut stream {
                stream.add_move(&move_json(&judged, judged.outlook.round()))?;
            }
            moves.push(judged);
        }
        let review = coach::Review::new(moves);
        let Some(stream) = stream else { return print(engine_text(&review).as_bytes()) };
        let worst: Vec<usize> = review.worst().iter().map(|judged| judged.number).collect();
        stream.finish(&[("accuracy", json!(review.accuracy())), ("worst", json!(worst))])
    }
}

fn by_mentor(history: &History, bar: ProgressBar, mut stream: Option<JsonStream>) -> Result<(), Failure> {
    let (mut mentor, mut game, mut moves) = (Mentor::new(), *history.start(), Vec::new());
    for judged in mentor.judge_each(game, history.turns()).progress_with(bar) {
        if let Some(stream) = &mut stream {
            stream.add_move(&mentor_move_json(game.board(), &judged))?;
        }
        moves.push(judged);
        game.replay(judged.turn);
    }
    let report = Report::new(history.start(), moves);
    let Some(stream) = stream else { return print(mentor_text(history.start(), &report).as_bytes()) };
    let number = |moment: &Moment| report.moves[moment.index].judgement.number;
    let habit = |habit: &Habit| {
        json!({
            "code": habit.code.name(),
            "count": habit.count,
            "title": habit.title.to_string(),
            "text": habit.text.to_string(),
        })
    };
    let praise = report
        .praise
        .as_ref()
        .map(|praise| json!({ "number": praise.number, "text": praise.text.to_string() }));
    stream.finish(&[
        ("accuracy", json!(report.accuracy)),
        ("worst", report.moments.iter().map(number).collect()),
        ("habits", report.habits.iter().map(habit).collect()),
        ("praise", json!(praise)),
    ])
}

/// One JSON object, printed piece by piece: first its `moves`, then the fields that sum them up.
/// A long game's moves would take a gigabyte as a single value.
struct JsonStream {
    unprinted: String,
    has_moves: bool,
}

impl JsonStream {
    const PIECE: usize = 16 << 10;

    fn new() -> Self {
        Self { unprinted: r#"{"moves":["#.into(), has_moves: false }
    }

    fn add_move(&mut self, entry: &Value) -> Result<(), Failure> {
        if self.has_moves {
            self.unprinted.push(',');
        }
        self.has_moves = true;
        self.unprinted += &entry.to_string();
        if self.unprinted.len() >= Self::PIECE {
            print(self.unprinted.as_bytes())?;
            self.unprinted.clear();
        }
        Ok(())
    }

    fn finish(self, fields: &[(&str, Value)]) -> Result<(), Failure> {
        let fields: String = fields.iter().map(|(name, value)| format!(r#","{name}":{value}"#)).collect();
        print(format!("{}]{fields}}}\n", self.unprinted).as_bytes())
    }
}

fn move_json(judged: &Judgement, outlook: f64) -> Value {
    json!({
        "number": judged.number,
        "played": judged.played.name(),
        "best": judged.best.name(),
        "loss": judged.loss,
        "verdict": judged.verdict.name(),
        "outlook": outlook,
    })
}

fn mentor_move_json(before: &Board, judged: &JudgedMove) -> Value {
    let mut entry = move_json(&judged.judgement, judged.judgement.outlook);
    (entry["goal"], entry["chance"]) = goal_and_chance(judged.goal, judged.chance);
    entry["reason"] = reason_json(reasons::for_error(before, &judged.judgement).as_ref());
    entry
}

/// "best 12, good 3, …"
fn verdict_counts(count: impl Fn(Verdict) -> usize) -> String {
    let verdicts = [Verdict::Best, Verdict::Good, Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder];
    verdicts.map(|verdict| format!("{} {}", verdict.name(), count(verdict))).join(", ")
}

fn engine_text(review: &coach::Review) -> String {
    if review.moves().is_empty() {
        return NOTHING_TO_REVIEW.into();
    }
    let counts = verdict_counts(|verdict| review.count(verdict));
    let summary =
        format!("Accuracy {:.1}% over {} moves: {counts}\n", review.accuracy() * 100.0, review.moves().len());
    let row = |judged: &Judgement| {
        let loss = format!("{:.1}%", judged.loss * 100.0);
        vec![
            judged.number.to_string(),
            judged.played.name().into(),
            judged.best.name().into(),
            loss,
            judged.verdict.name().into(),
        ]
    };
    let heading = ["Move", "Played", "Better", "Loss", "Verdict"].map(String::from).into();
    let rows: Vec<Vec<String>> = std::iter::once(heading).chain(review.worst().iter().map(row)).collect();
    if review.worst().is_empty() {
        summary
    } else {
        format!("{summary}\nThe moves that cost the most:\n{}", table(&rows))
    }
}

fn mentor_text(start: &Game, report: &Report) -> String {
    if report.moves.is_empty() {
        return NOTHING_TO_REVIEW.into();
    }
    let (moves, counts) =
        (message!("moves", moves = report.moves.len()), verdict_counts(|verdict| report.count(verdict)));
    let mut text = format!("Accuracy {} over {moves}: {counts}\n", percent(report.accuracy));
    let mut game = *start;
    for (index, judged) in report.moves.iter().enumerate() {
        if let Some(moment) = report.moments.iter().find(|moment| moment.index == index) {
            text += &moment_text(game.board(), judged, moment);
        }
        game.replay(judged.turn);
    }
    if report.moments.is_empty() {
        text += "\nNo single move turned this game.\n";
    } else if report.moments.iter().any(|moment| report.moves[moment.index].chance.is_some()) {
        text += "\nThe chances are those of a steady player who takes over at that move.\n";
    }
    if let Some(praise) = &report.praise {
        text += &format!("\nDone well: {}\n", praise.text);
    }
    if let Some(habit) = report.habits.first() {
        text += &format!("\nTo work on: {}.\n{}\n", habit.title, habit.text);
    }
    text
}

fn moment_text(before: &Board, judged: &JudgedMove, moment: &Moment) -> String {
    let Judgement { number, played, best, verdict, .. } = judged.judgement;
    let mut text = match &moment.reason {
        Some(reason) => format!("\nMove {number}, {}: {}\n{}\n", verdict.name(), reason.title, reason.text),
        None => format!(
            "\nMove {number}, {}: {} was better than {}\n",
            verdict.name(),
            best.name(),
            played.name()
        ),
    };
    if let (Some(goal), Some(with_best), Some(with_played)) =
        (judged.goal, judged.chance, judged.chance_played)
    {
        let (from, to) = (percent(with_best), percent(with_played));
        if from != to {
            text += &format!("The chance of {} fell from {from} to {to}.\n", goal.value());
        }
    }
    let slid =
        |direction: Direction| slide_board(before, direction, |_| {}).map_or(*before, |(slid, _)| slid);
    text + &side_by_side(&[
        ("Before".into(), *before),
        (format!("You: {}", played.name()), slid(played)),
        (format!("Better: {}", best.name()), slid(best)),
    ])
}
