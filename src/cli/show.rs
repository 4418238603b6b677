//! `glass2048 show`: prints the position, in forms that read back.

use serde_json::json;

use super::Common;
use super::output::{Failure, Output};
use super::source::Source;
use crate::import::position;

pub(super) fn run(source: &Source, common: &Common, output: Output) -> Result<(), Failure> {
    let game = *source.played(common)?.game();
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
            "status": status(game.is_over()),
            "won": game.is_won(),
            "last_spawn": spawn,
        })
    };
    let won = if game.is_won() { ", won" } else { "" };
    output.either(json, || {
        format!(
            "{}Moves: {}\nStatus: {}{won}\n",
            position::write(&game),
            game.moves(),
            status(game.is_over())
        )
    })
}

pub(super) fn status(is_over: bool) -> &'static str {
    if is_over { "over" } else { "playing" }
}
