//! Statistics beyond their first screenful, and in every theme.

use super::{check, folder_of_games, posed};
use crate::program::path;

#[test]
fn statistics() {
    let folder = folder_of_games();
    let cases = [
        ("stats-tall", "--theme glass --window 492x900"),
        ("light-stats", "--theme light --window 1280x720"),
        ("contrast-stats", "--theme contrast --window 300x1200"),
    ];
    check(cases.map(|(name, options)| {
        let opening = ["--data-dir", path(folder.path()), "--panel", "stats"];
        (name, posed(&opening.into_iter().chain(options.split(' ')).collect::<Vec<_>>()))
    }));
}
