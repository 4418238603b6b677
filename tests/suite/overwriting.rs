//! No command that writes a file destroys one, unless it is forced to.

use std::fs;

use crate::cli::assert_fails;
use crate::program::{command, json, path, run_with_input, text};

#[test]
fn a_file_of_another_kind_is_replaced_only_by_force() {
    let folder = tempfile::tempdir().unwrap();
    let (notes, game) = (folder.path().join("notes.txt"), folder.path().join("game.2048"));
    fs::write(&notes, "milk, eggs").unwrap();
    text(&["export", path(&game), "--seed", "1", "--moves", "LURD"]);
    for (name, file) in [("screenshot", &game), ("export", &notes)] {
        let (before, arguments) = (fs::read(file).unwrap(), [name, path(file), "--seed", "2"]);
        assert_fails(&mut command(&arguments), 2, "--force");
        assert_eq!(fs::read(file).unwrap(), before);
        text(&[&arguments[..], &["--force"]].concat());
        assert_ne!(fs::read(file).unwrap(), before);
        // It is now of the kind that the command writes.
        text(&arguments);
    }
}

#[test]
fn a_game_is_replaced_only_by_one_that_has_all_its_moves() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("friend.2048");
    let export = |seed, moves| ["export", path(&file), "--seed", seed, "--moves", moves];
    text(&export("1", "LURD"));
    for other in [export("2", "LURD"), export("1", "LU"), export("1", "RULD")] {
        assert_fails(&mut command(&other), 2, "would be lost");
    }
    text(&export("1", "LURDLU"));
    assert_eq!(json(&["show", path(&file)]), json(&["show", "--seed", "1", "--moves", "LURDLU"]));
}

#[test]
fn autoplay_keeps_the_games_of_an_earlier_run() {
    let folder = tempfile::tempdir().unwrap();
    let run = |moves| {
        ["autoplay", "--games", "1", "--size", "3", "--max-moves", moves, "--save", path(folder.path())]
    };
    let saved_moves = || json(&["show", path(&folder.path().join("3x3-seed-0.2048"))])["moves"].clone();
    text(&run("20"));
    assert_fails(&mut command(&run("10")), 2, "--force");
    assert_eq!(saved_moves(), 20);
    text(&[&run("10")[..], &["--force"]].concat());
    assert_eq!(saved_moves(), 10);
}

#[test]
fn an_export_that_has_lost_its_last_lines_says_so() {
    let whole = text(&["export", "-", "--seed", "1", "--size", "5", "--moves", &"LURD".repeat(50)]);
    for lost in 1..=3 {
        let cut: String = whole.split_inclusive('\n').take(whole.lines().count() - lost).collect();
        let output = run_with_input(&["show", "-"], cut.as_bytes());
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("cut short"), "{output:?}");
    }
}
