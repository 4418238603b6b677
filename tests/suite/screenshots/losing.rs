//! What the player is asked before something would be lost.

use std::fs;

use glass2048::game::Direction;
use glass2048::internals::{Action, PanelName, headless_app};

use super::{after, check, played_by_hand};
use crate::program::path;

#[test]
fn quitting_with_unsaved_moves() {
    let quitting = |options: &str| {
        let folder = tempfile::tempdir().unwrap();
        // A file in the place of the folder of games stops every save.
        fs::write(folder.path().join("games"), "").unwrap();
        let opening = ["--data-dir", path(folder.path()), "--seed", "1"];
        let headless = headless_app(&opening.into_iter().chain(options.split(' ')).collect::<Vec<_>>());
        after(headless.unwrap(), |headless| {
            headless.act(Action::Move(Direction::Left));
            headless.act(Action::Quit);
        })
    };
    check([
        ("unsaved", quitting("--lang en")),
        ("spanish-unsaved", quitting("--lang es --window 300x400 --theme dark")),
    ]);
}

#[test]
fn deleting_the_game_that_holds_a_record() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("games")).unwrap();
    for (seed, rounds) in [(1, 90), (2, 10)] {
        let began = format!("began 2026-11-0{seed}T12:00:00\nplay\n");
        let game = played_by_hand(4, seed, &"LURD".repeat(rounds)).replace("play\n", &began);
        fs::write(folder.path().join(format!("games/{seed}.2048")), game).unwrap();
    }
    let headless = headless_app(&["--data-dir", path(folder.path()), "--lang", "en"]).unwrap();
    let deleted = after(headless, |headless| {
        headless.act(Action::Open(PanelName("games")));
        assert!(headless.press("Score") && headless.press("Delete"));
        headless.wait(1.0);
        assert!(headless.press("Sure?"));
    });
    check([("record-stays", deleted)]);
}
