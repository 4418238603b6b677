//! `glass2048 show`: prints the position, in forms that read back.

use serde_json::{Value, json};

use super::Common;
use super::output::{Failure, Output};
use super::source::Source;
use crate::import::position;
use crate::saved::Split;

pub(super) fn run(source: &Source, common: &Common, output: Output) -> Result<(), Failure> {
    let saved = source.played(common)?;
    let game = *saved.game();
    let spawn = game
        .last_spawn()
        .map(|spawn| json!({ "row": spawn.cell.row, "col": spawn.cell.col, "value": spawn.tile.value() }));
    let size = game.board().size();
    let json = || {
        json!({
            "size": size.side(),
            "rows": size.rows(),
            "columns": size.columns(),
            "board": game.board().rows(),
            "score": game.score(),
            "moves": game.moves(),
            "seed": game.seed().to_string(),
            "status": status(saved.is_over()),
            "won": game.is_won(),
            "last_spawn": spawn,
            "strict": saved.standing().is_strict,
            "splits": saved.is_timed().then(|| splits_json(saved.splits())),
        })
    };
    let won = if game.is_won() { ", won" } else { "" };
    output.either(json, || {
        format!(
            "{}Moves: {}\nStatus: {}{won}\n",
            position::write(&game),
            game.moves(),
            status(saved.is_over())
        )
    })
}

/// From each tile to its milliseconds.
pub(super) fn splits_json(splits: impl Iterator<Item = Split>) -> Value {
    splits.map(|split| (split.tile.value().to_string(), split.ms)).collect()
}

pub(super) fn status(is_over: bool) -> &'static str {
    if is_over { "over" } else { "playing" }
}
