//! The daily game's panel and last card, and the header while a daily game is on the board.

use std::fs;
use std::path::Path;

use glass2048::internals::{Action, HeadlessApp, PanelName};

use super::{after, app_at, check, hasty_moves, played_by_hand};
use crate::program::path;

/// A scripted player's first `moves` on that day of November 2026.
fn add_game(folder: &Path, day: u64, moves: usize, is_retry: bool) {
    let seed = 20261100 + day;
    let script: String = hasty_moves(seed).chars().take(moves).collect();
    let game = played_by_hand(4, seed, &script);
    let (name, marks, hour) = match is_retry {
        true => ("retry".to_owned(), "\nmarks seen", 20),
        false => (format!("daily-{seed}-4x4"), "", 12),
    };
    let game =
        game.replace("origin new", &format!("origin daily\nbegan 2026-11-{day:02}T{hour}:00:00{marks}"));
    fs::create_dir_all(folder.join("games")).unwrap();
    fs::write(folder.join(format!("games/{name}.2048")), game).unwrap();
}

fn board(folder: &Path, options: &str) -> HeadlessApp {
    let headless = app_at(&format!("--data-dir {} {options}", path(folder)));
    // Whether a notice says that the game's day has passed depends on the real date.
    after(headless, |headless| headless.act(Action::DismissNotice))
}

fn panel(folder: &Path, day: i8, options: &str) -> HeadlessApp {
    after(board(folder, options), |headless| {
        headless.now.date = format!("2026-11-{day}T21:00:00").parse().unwrap();
        headless.act(Action::Open(PanelName::DAILY));
    })
}

#[test]
fn panel_and_header() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for day in [3, 4, 5, 6, 7, 8, 9, 12, 15, 16, 17, 18, 19] {
        add_game(folder, day, if day % 4 == 0 { 200 } else { usize::MAX }, false);
    }
    check([
        ("daily", panel(folder, 19, "--theme glass")),
        ("daily-not-played-light", panel(folder, 20, "--theme light --lang es")),
        ("daily-smallest-contrast", panel(folder, 19, "--theme contrast --window 300x400")),
        ("daily-wide", panel(folder, 20, "--window 1280x720")),
    ]);
    let on_its_day = |headless: &mut HeadlessApp| {
        headless.now.date = "2026-11-19T21:00:00".parse().unwrap();
        headless.act(Action::DismissNotice);
    };
    check([
        ("daily-card", after(board(folder, "--theme glass"), on_its_day)),
        ("daily-card-smallest", after(board(folder, "--theme light --lang fr --window 300x400"), on_its_day)),
    ]);
    add_game(folder, 20, 150, false);
    check([("daily-on-board", board(folder, "--theme glass"))]);
    add_game(folder, 20, 90, true);
    check([("daily-retry-smallest", board(folder, "--theme glass --window 300x400"))]);
}
