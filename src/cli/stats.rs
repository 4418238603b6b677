//! `glass2048 stats`: prints records and totals for each size that has been played.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use super::Common;
use super::output::{Failure, Output, table, warn};
use super::show::splits_json;
use crate::game::{Rules, Size, Tile};
use crate::library::{Catalog, Records, Skill, Stats, Trend};
use crate::locale::{ENGLISH, Locale};

const HEADINGS: [&str; 11] = [
    "Size",
    "Games",
    "Given up",
    "Wins",
    "Best",
    "Unassisted",
    "Moves",
    "Best tile",
    "Time",
    "Average",
    "Win rate",
];

pub(super) fn run(common: &Common, output: Output) -> Result<(), Failure> {
    let mut library = common.places()?.open_store(0).library;
    // Only the window rates games, so that this command stays quick and writes nothing.
    let catalog = library.catalog();
    catalog.unreadable.iter().for_each(warn);
    library.take_problems().into_iter().for_each(warn);
    let records = library.records();
    let sizes: BTreeSet<Size> = records.sizes().collect();
    output.either(|| as_json(&sizes, &catalog, records), || as_text(&sizes, &catalog, records))
}

fn as_json(sizes: &BTreeSet<Size>, catalog: &Catalog, records: &Records) -> Value {
    let key = |size: Size| size.side().map_or(size.word(), |side| side.to_string());
    let sizes: Map<String, Value> =
        sizes.iter().map(|&size| (key(size), totals_json(size, catalog, records))).collect();
    json!({ "sizes": sizes })
}

fn totals_json(size: Size, catalog: &Catalog, records: &Records) -> Value {
    let (stats, skill, best) = (Stats::of(size, catalog), Skill::of(size, catalog), records.best(size));
    let reached = stats.reached().into_iter().map(|(tile, games)| (tile.value().to_string(), games.into()));
    json!({
        "games": stats.games,
        "finished": stats.finished(),
        "given_up": stats.given_up,
        "wins": stats.wins,
        "best_score": best.score,
        "best_tile": best.tile.map_or(0, Tile::value),
        "best_unassisted_score": best.unassisted,
        "moves": stats.moves,
        "seconds": stats.played_ms / 1000,
        "average_score": stats.average_score(),
        "win_rate": win_rate(&stats),
        "reached": reached.collect::<Map<String, Value>>(),
        "rated_games": skill.accuracies.len(),
        "recent_accuracy": Trend::of(&skill.accuracies).recent_average().map(|percent| percent / 100.0),
        "best_strict_score": records.best_under(Rules { size, is_strict: true }).score,
        "best_times": splits_json(records.best_times(size)),
        "habit": skill.habit.map(|common| common.habit.code.name()),
    })
}

fn as_text(sizes: &BTreeSet<Size>, catalog: &Catalog, records: &Records) -> String {
    if sizes.is_empty() {
        return "No ranked games yet.\n".into();
    }
    let locale = Locale::new(ENGLISH);
    let mut rows = vec![HEADINGS.map(String::from).to_vec()];
    for &size in sizes {
        let (stats, best) = (Stats::of(size, catalog), records.best(size));
        let if_any_finished = |figure: String| if stats.finished() > 0 { figure } else { "-".into() };
        rows.push(vec![
            size.to_string(),
            locale.number(stats.games as u64),
            locale.number(stats.given_up as u64),
            locale.number(stats.wins as u64),
            locale.number(best.score),
            locale.number(best.unassisted),
            locale.number(stats.moves as u64),
            best.tile.map_or(0, Tile::value).to_string(),
            locale.duration(stats.played_ms),
            if_any_finished(locale.number(stats.average_score())),
            if_any_finished(format!("{:.0}%", 100.0 * win_rate(&stats))),
        ]);
    }
    table(&rows)
}

fn win_rate(stats: &Stats) -> f64 {
    stats.wins as f64 / stats.finished().max(1) as f64
}
