//! `glass2048 hint`: rates the four moves of one position, or of a stream of them.

use std::io::{self, BufRead, Read};

use serde_json::{Map, Value, json};

use super::output::{Failure, Output, print};
use super::source::Source;
use super::{Common, EffortName};
use crate::coach::{Advice, Coach};
use crate::game::Direction;
use crate::game::notation::{Position, decode};
use crate::locale::{ENGLISH, Locale};
use crate::message::message;
use crate::store::import::POSITION_LIMIT;

#[derive(clap::Args)]
pub(super) struct Hint {
    /// How far to search
    #[arg(long, default_value = "deep")]
    effort: EffortName,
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
        let board = *self.source.played(common)?.game().board();
        let advice = Coach::new().advise(&board, self.effort.into());
        let text = || {
            let Some(best) = advice.best() else { return "No move is left: the game is over.\n".into() };
            let locale = Locale::new(ENGLISH);
            let line = |(direction, value): (Direction, Option<f64>)| {
                format!(
                    "  {:5} {:>9}\n",
                    direction.name(),
                    value.map_or("blocked".into(), |value| locale.number(value.round() as u64))
                )
            };
            let meaning = locale.word(if board.size().get() <= 4 { "hint-points" } else { "hint-ranking" });
            format!("Best move: {}\n{meaning}:\n{}", best.name(), advice.ranked().map(line).concat())
        };
        output.either(|| as_json(&advice), text)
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
            let answer = match position {
                Ok(position) => as_json(&coach.advise(&position.board, self.effort.into())),
                Err(cause) => json!({ "error": cause.to_string(), "line": number }),
            };
            print(format!("{answer}\n").as_bytes())?;
            if is_too_long && line.last() != Some(&b'\n') {
                input.skip_until(b'\n').map_err(unreadable)?;
            }
        }
        Ok(())
    }
}

fn as_json(advice: &Advice) -> Value {
    let value = |direction: Direction| {
        (
            direction.name().to_owned(),
            json!(advice.value(direction).map(|value| (value * 1000.0).round() / 1000.0)),
        )
    };
    json!({ "best": advice.best().map(Direction::name), "values": Direction::ALL.map(value).into_iter().collect::<Map<String, Value>>() })
}
