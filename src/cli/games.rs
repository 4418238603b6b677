//! `glass2048 games`: lists past games, newest first.

use serde_json::json;

use super::Common;
use super::output::{Failure, Output, table, warn};
use super::show::status;
use crate::library::Summary;
use crate::locale::{ENGLISH, Locale};
use crate::message::escaped;
use crate::saved::Origin;

pub(super) fn run(common: &Common, output: Output) -> Result<(), Failure> {
    let places = common.places()?;
    let mut library = places.open_store(0).library;
    let catalog = library.catalog();
    catalog.unreadable.iter().for_each(warn);
    library.take_problems().into_iter().for_each(warn);
    let file = |game: &Summary| places.path_of(&game.name).display().to_string();
    let entry = |game: &Summary| {
        json!({
            "file": file(game),
            "size": game.rules.size.side(),
            "rows": game.rules.size.rows(),
            "columns": game.rules.size.columns(),
            "score": game.score,
            "moves": game.moves,
            "best_tile": game.tile.value(),
            "status": status(game.over),
            "assisted": game.standing().is_assisted,
            "ranked": game.standing().is_ranked(),
            "strict": game.standing().is_strict,
            "origin": origin_name(game),
            "began": game.began.map(|began| began.to_string()),
            "seconds": game.played_ms / 1000,
        })
    };
    let text = || {
        let locale = Locale::new(ENGLISH);
        let row = |game: &Summary| {
            let standing = game.standing();
            let marks = [
                Some(status(game.over)),
                (game.origin == Origin::Daily).then_some("daily"),
                standing.unranked.map(|_| "unranked"),
                standing.unranked.map(|why| why.name()),
                standing.is_strict.then_some("strict"),
                standing.is_assisted.then_some("assisted"),
            ];
            vec![
                game.began.map(|began| began.strftime("%Y-%m-%d %H:%M").to_string()).unwrap_or_default(),
                game.rules.size.to_string(),
                locale.number(game.score),
                game.tile.value().to_string(),
                locale.number(game.moves as u64),
                marks.into_iter().flatten().collect::<Vec<_>>().join(", "),
                escaped(&file(game)),
            ]
        };
        let heading = ["Began", "Size", "Score", "Tile", "Moves", "Status", "File"].map(String::from).into();
        let rows: Vec<Vec<String>> = std::iter::once(heading).chain(catalog.games.iter().map(row)).collect();
        if catalog.games.is_empty() { "No games yet.\n".into() } else { table(&rows) }
    };
    output.either(|| catalog.games.iter().map(entry).collect(), text)
}

/// The names that scripts know: they tell a day's unranked games apart, and no chosen seed from a random one.
fn origin_name(game: &Summary) -> &'static str {
    match game.origin {
        Origin::Seed => Origin::New.name(),
        Origin::Daily if !game.standing().is_ranked() => "retry",
        origin => origin.name(),
    }
}
