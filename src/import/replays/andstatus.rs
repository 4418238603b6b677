//! The games that andstatus/game2048 shares: a heading and then each ply, as JSON objects in a row.

use serde::Deserialize;
use serde_json::Deserializer;

use super::{Recording, Replay};
use crate::game::{Cell, Direction, slide_board};
use crate::message::{Message, message};

/// The rest of a heading's `type` is its version.
const FAMILY: &str = "org.andstatus.game2048";
pub const TYPE: &str = "org.andstatus.game2048:GameRecord:2";

#[derive(Deserialize)]
struct Heading {
    #[serde(rename = "type")]
    kind: String,
    #[serde(rename = "finalBoard")]
    final_board: Option<Pieces>,
}

/// Exponents, by rows.
#[derive(Deserialize)]
struct Pieces {
    pieces: Vec<u8>,
}

/// A slide, or the placing of tiles.
#[derive(Deserialize)]
struct Ply {
    ply: Option<String>,
    /// On the game's clock.
    #[serde(default)]
    seconds: u64,
    #[serde(default)]
    moves: Vec<Step>,
}

#[derive(Deserialize)]
struct Step {
    #[serde(rename = "move")]
    kind: String,
    first: Option<Piece>,
    board: Option<Pieces>,
}

#[derive(Deserialize)]
struct Piece {
    piece: u8,
    square: Square,
}

#[derive(Deserialize)]
struct Square {
    x: usize,
    y: usize,
}

pub fn has_heading(text: &str) -> bool {
    text.starts_with('{') && text.contains(FAMILY)
}

pub fn from_text(text: &str) -> Result<Replay, Message> {
    let mut objects = Deserializer::from_str(text).into_iter::<Heading>();
    let heading = objects.next().and_then(Result::ok).ok_or(message!("replay-start"))?;
    if heading.kind != TYPE {
        return Err(message!("replay-unknown", name = heading.kind.chars().take(60).collect::<String>()));
    }
    let end = heading.final_board.ok_or(message!("replay-start"))?.pieces;
    let side = end.len().isqrt();
    let mut recording = Recording::new(side, end.len() / side.max(1))?;
    // The slide that waits for its new tile, and the clock at the one before it.
    let (mut slide, mut clock) = (None, 0);
    for ply in Deserializer::from_str(&text[objects.byte_offset()..]).into_iter::<Ply>() {
        let cause = |error: serde_json::Error| {
            message!(if error.is_eof() { "replay-cut-short" } else { "replay-json" })
        };
        let ply = ply.map_err(|error| recording.error(cause(error)))?;
        if let Some(direction) = Direction::ALL.into_iter().find(|way| ply.ply.as_deref() == Some(way.name()))
        {
            // A setting lets a key that slides nothing be recorded. It does no harm unless a tile follows.
            let is_idle =
                |&(earlier, _): &(Direction, u64)| slide_board(recording.board(), earlier, |_| {}).is_none();
            if slide.as_ref().is_some_and(|earlier| !is_idle(earlier)) {
                return Err(recording.error(message!("replay-tile-missing")));
            }
            slide = Some((direction, ply.seconds.saturating_sub(clock).saturating_mul(1000)));
            clock = clock.max(ply.seconds);
        }
        for step in ply.moves {
            match (step.kind.as_str(), step.first, step.board) {
                ("load", _, Some(board)) => recording.load(board.pieces.into_iter())?,
                ("place", Some(Piece { piece, square: Square { x, y } }), _) => match slide.take() {
                    Some((direction, time)) => {
                        recording.play(direction, Cell { row: y, col: x }, piece, time)?
                    }
                    None => recording.place(Cell { row: y, col: x }, piece)?,
                },
                ("load" | "place", ..) => return Err(recording.error(message!("replay-json"))),
                _ => {}
            }
        }
    }
    // Only this shows that no move is missing from the end.
    let cells = recording.board().size().cells();
    if !cells.map(|cell| recording.board().get(cell).map_or(0, |tile| tile.exponent())).eq(end) {
        return Err(recording.error(message!("replay-other-end")));
    }
    recording.finish()
}
