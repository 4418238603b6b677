//! `glass2048 games`: lists past games, newest first.

use serde_json::json;

use super::Common;
use super::output::{Failure, Output, table, warn};
use super::show::status;
use crate::library::{Origin, Summary};
use crate::locale::{ENGLISH, Locale};
use crate::message::escaped;

pub(super) fn run(common: &Common, output: Output) -> Result<(), Failure> {
    let folder = common.places()?.data;
    let catalog = folder.catalog();
    catalog.unreadable.iter().for_each(warn);
    let file = |game: &Summary| folder.path_of(&game.id).display().to_string();
    let entry = |game: &Summary| {
        json!({
            "file": file(game),
            "size": game.size.get(),
            "score": game.score,
            "moves": game.moves,
            "best_tile": game.tile.value(),
            "status": status(game.over),
            "assisted": game.assisted,
            "origin": game.origin.name(),
            "began": game.began.map(|began| began.to_string()),
            "seconds": game.played_ms / 1000,
        })
    };
    let text = || {
        let locale = Locale::new(ENGLISH);
        let row = |game: &Summary| {
            let mut marks = vec![status(game.over)];
            if game.origin != Origin::New {
                marks.push(game.origin.name());
            }
            if game.assisted {
                marks.push("assisted");
            }
            vec![
                game.began.map(|began| began.strftime("%Y-%m-%d %H:%M").to_string()).unwrap_or_default(),
                game.size.to_string(),
                locale.number(game.score),
                game.tile.value().to_string(),
                locale.number(game.moves as u64),
                marks.join(", "),
                escaped(&file(game)),
            ]
        };
        let heading = ["Began", "Size", "Score", "Tile", "Moves", "Status", "File"].map(String::from).into();
        let rows: Vec<Vec<String>> = std::iter::once(heading).chain(catalog.games.iter().map(row)).collect();
        if catalog.games.is_empty() { "No games yet.\n".into() } else { table(&rows) }
    };
    output.either(|| catalog.games.iter().map(entry).collect(), text)
}
