//! `glass2048 stats`: prints records and totals for each size that has been played.

use serde_json::{Map, Value, json};

use super::Common;
use super::output::{Failure, Output, table, warn};
use crate::game::{Size, Tile};
use crate::library::{Skill, Stats, Trend};
use crate::locale::{ENGLISH, Locale};

pub(super) fn run(common: &Common, output: Output) -> Result<(), Failure> {
    let folder = common.places()?.data;
    let (catalog, (progress, problem)) = (folder.catalog(), folder.progress());
    catalog.unreadable.iter().chain(&problem).for_each(warn);
    let all = Size::ALL.map(|size| (size, Stats::of(size, &catalog, &progress.bests)));
    let played: Vec<&(Size, Stats)> = all.iter().filter(|(_, stats)| *stats != Stats::default()).collect();
    let best_tile = |stats: &Stats| stats.best.tile.map_or(0, Tile::value);
    let win_rate = |stats: &Stats| stats.wins as f64 / stats.games().max(1) as f64;
    // Only the window rates games, so that this command stays quick and writes nothing.
    let ratings = folder.saved_ratings();
    let entry = |(size, stats): &&(Size, Stats)| {
        let skill = Skill::of(*size, &catalog, &ratings);
        let reached =
            stats.reached().into_iter().map(|(tile, games)| (tile.value().to_string(), games.into()));
        let totals = json!({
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
        });
        (size.get().to_string(), totals)
    };
    let text = || {
        let locale = Locale::new(ENGLISH);
        let row = |(size, stats): &&(Size, Stats)| {
            vec![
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
            ]
        };
        let heading = [
            "Size",
            "Games",
            "Wins",
            "Best",
            "Unassisted",
            "Moves",
            "Best tile",
            "Time",
            "Average",
            "Win rate",
        ]
        .map(String::from)
        .into();
        let rows: Vec<Vec<String>> = std::iter::once(heading).chain(played.iter().map(row)).collect();
        if played.is_empty() { "No games yet.\n".into() } else { table(&rows) }
    };
    output.either(|| json!({ "sizes": played.iter().map(entry).collect::<Map<String, Value>>() }), text)
}
