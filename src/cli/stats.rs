//! `glass2048 stats`: prints records and totals for each size that has been played.

use serde_json::{Map, Value, json};

use super::Common;
use super::output::{Failure, Output, table, warn};
use crate::game::{Size, Tile};
use crate::library::{Catalog, Ratings, Skill, Stats, Trend};
use crate::locale::{ENGLISH, Locale};

const HEADINGS: [&str; 10] =
    ["Size", "Games", "Wins", "Best", "Unassisted", "Moves", "Best tile", "Time", "Average", "Win rate"];

pub(super) fn run(common: &Common, output: Output) -> Result<(), Failure> {
    let folder = common.places()?.data;
    let (catalog, (progress, problem)) = (folder.catalog(), folder.progress());
    catalog.unreadable.iter().chain(&problem).for_each(warn);
    let mut played = Vec::from(Size::SQUARES.map(|size| (size, Stats::of(size, &catalog, &progress.bests))));
    played.retain(|(_, stats)| *stats != Stats::default());
    // Only the window rates games, so that this command stays quick and writes nothing.
    output.either(|| as_json(&played, &catalog, &folder.saved_ratings()), || as_text(&played))
}

fn as_json(played: &[(Size, Stats)], catalog: &Catalog, ratings: &Ratings) -> Value {
    let mut sizes = Map::new();
    for (size, stats) in played {
        sizes.insert(size.get().to_string(), totals_json(stats, Skill::of(*size, catalog, ratings)));
    }
    json!({ "sizes": sizes })
}

fn totals_json(stats: &Stats, skill: Skill) -> Value {
    let reached = stats.reached().into_iter().map(|(tile, games)| (tile.value().to_string(), games.into()));
    json!({
        "games": stats.games(),
        "wins": stats.wins,
        "best_score": stats.best.score,
        "best_tile": best_tile(stats),
        "best_unassisted_score": stats.best.unassisted,
        "moves": stats.moves,
        "seconds": stats.played_ms / 1000,
        "average_score": stats.average_score(),
        "win_rate": win_rate(stats),
        "reached": reached.collect::<Map<String, Value>>(),
        "rated_games": skill.accuracies.len(),
        "recent_accuracy": Trend::of(&skill.accuracies).recent_average().map(|percent| percent / 100.0),
        "habit": skill.habit.map(|common| common.habit.code.name()),
    })
}

fn as_text(played: &[(Size, Stats)]) -> String {
    if played.is_empty() {
        return "No games yet.\n".into();
    }
    let locale = Locale::new(ENGLISH);
    let mut rows = vec![HEADINGS.map(String::from).to_vec()];
    for (size, stats) in played {
        rows.push(vec![
            size.to_string(),
            locale.number(stats.games() as u64),
            locale.number(stats.wins as u64),
            locale.number(stats.best.score),
            locale.number(stats.best.unassisted),
            locale.number(stats.moves as u64),
            best_tile(stats).to_string(),
            locale.duration(stats.played_ms),
            locale.number(stats.average_score()),
            format!("{:.0}%", 100.0 * win_rate(stats)),
        ]);
    }
    table(&rows)
}

fn best_tile(stats: &Stats) -> u64 {
    stats.best.tile.map_or(0, Tile::value)
}

fn win_rate(stats: &Stats) -> f64 {
    stats.wins as f64 / stats.games().max(1) as f64
}
