//! `glass2048 hint`: rates the four moves of one position, or of a stream of them.

use std::io::{self, BufRead, Read};

use serde_json::{Value, json};

use super::Common;
use super::coach::{Asked, CoachName, goal_and_chance, percent, reason_json, share_json};
use super::output::{Failure, Output, print, table};
use super::source::Source;
use crate::coach::{self, Advice, Adviser, Coach, Effort};
use crate::game::{Board, Direction};
use crate::import::POSITION_LIMIT;
use crate::import::decode;
use crate::import::position::Position;
use crate::locale::{ENGLISH, Locale};
use crate::message::message;

const GAME_OVER: &str = "No move is left: the game is over.\n";

#[derive(clap::Args)]
pub(super) struct Hint {
    #[command(flatten)]
    asked: Asked,
    /// Read one position per line, and answer each with a line of JSON
    #[arg(long, conflicts_with = "Source")]
    stdin: bool,
    #[command(flatten)]
    source: Source,
}

impl Hint {
    pub fn run(&self, common: &Common, output: Output) -> Result<(), Failure> {
        if self.stdin {
            return self.serve(io::stdin().lock());
        }
        let board = *self.source.played_for_coach(common)?.game().board();
        match self.asked.adviser_or(CoachName::Mentor, Effort::Deep) {
            Adviser::Engine(effort) => {
                let advice = Coach::new().advise(&board, effort);
                output.either(|| engine_json(&advice), || engine_text(&board, &advice))
            }
            Adviser::Mentor => {
                let hint = coach::Hint::new(&mut Coach::new(), &board);
                output.either(|| mentor_json(&board, &hint), || mentor_text(&hint))
            }
        }
    }

    /// Every line gets exactly one line back, so that a caller can work in lockstep.
    fn serve(&self, mut input: impl BufRead) -> Result<(), Failure> {
        let unreadable = |error: io::Error| Failure::other(format!("cannot read standard input: {error}"));
        let (mut coach, mut line) = (Coach::new(), Vec::new());
        for number in 1_u64.. {
            line.clear();
            if input.by_ref().take(POSITION_LIMIT + 1).read_until(b'\n', &mut line).map_err(unreadable)? == 0
            {
                break;
            }
            let is_too_long = line.len() as u64 > POSITION_LIMIT;
            let position = if is_too_long {
                Err(message!("position-too-large", limit = POSITION_LIMIT >> 10))
            } else {
                Position::parse(&decode(&line))
            };
            let warning = position.as_ref().ok().and_then(Position::warning);
            let mut answer = match (position, self.asked.adviser_or(CoachName::Engine, Effort::Deep)) {
                (Ok(Position { board, .. }), Adviser::Engine(effort)) => {
                    engine_json(&coach.advise(&board, effort))
                }
                (Ok(Position { board, .. }), Adviser::Mentor) => {
                    mentor_json(&board, &coach::Hint::new(&mut coach, &board))
                }
                (Err(cause), _) => json!({ "error": cause.to_string(), "line": number }),
            };
            if let Some(warning) = warning {
                answer["warning"] = warning.to_string().into();
            }
            print(format!("{answer}\n").as_bytes())?;
            if is_too_long && line.last() != Some(&b'\n') {
                input.skip_until(b'\n').map_err(unreadable)?;
            }
        }
        Ok(())
    }
}

/// An object with a field for each of the four moves.
fn by_direction(field: impl Fn(Direction) -> Value) -> Value {
    Direction::ALL.into_iter().map(|direction| (direction.name(), field(direction))).collect()
}

fn engine_json(advice: &Advice) -> Value {
    let value = |direction| json!(advice.value(direction).map(|value| (value * 1000.0).round() / 1000.0));
    json!({ "best": advice.best().map(Direction::name), "values": by_direction(value) })
}

fn mentor_json(board: &Board, hint: &coach::Hint) -> Value {
    let rating = &hint.rating;
    let (goal, chance) = goal_and_chance(board, rating.best);
    json!({
        "best": rating.best.map(Direction::name),
        "values": by_direction(|direction| json!(rating.of(direction).map(|rated| rated.value))),
        "verdicts": by_direction(|direction| json!(rating.of(direction).map(|rated| rated.verdict.name()))),
        "safeties": by_direction(|direction| json!(rating.of(direction).map(|rated| share_json(rated.safety)))),
        "goal": goal,
        "chance": chance,
        "reasons": by_direction(|direction| reason_json(hint.reason(direction))),
    })
}

fn engine_text(board: &Board, advice: &Advice) -> String {
    let Some(best) = advice.best() else { return GAME_OVER.into() };
    let locale = Locale::new(ENGLISH);
    let line = |(direction, value): (Direction, Option<f64>)| {
        let value = value.map_or("blocked".into(), |value| locale.number(value.round() as u64));
        format!("  {:5} {value:>9}\n", direction.name())
    };
    let meaning =
        if coach::tells_points(board) { "Expected points still to come" } else { "How the moves rank" };
    format!("Best move: {}\n{meaning}:\n{}", best.name(), advice.ranked().map(line).concat())
}

fn mentor_text(hint: &coach::Hint) -> String {
    let rating = &hint.rating;
    let Some(best) = rating.best else { return GAME_OVER.into() };
    let row = |direction: Direction| {
        let verdict = rating.of(direction).map_or("blocked", |rated| rated.verdict.name());
        let reason = hint.reason(direction).map(|reason| reason.text.to_string());
        vec![format!("  {}", direction.name()), verdict.into(), reason.unwrap_or_default()]
    };
    let safety = percent(rating.of(best).map_or(0.0, |rated| rated.safety));
    format!(
        "Best move: {}\n{}After it, the board is {safety} safe.\n",
        best.name(),
        table(&Direction::ALL.map(row))
    )
}
