//! Boards that are not square.

use glass2048::internals::{Action, PanelName};

use super::{after, app_at, check, check_options, check_pictures};
use crate::pictures::decode;
use crate::program::command;

/// A game of this size, after this many rounds of eight moves.
fn played(size: &str, rounds: usize) -> String {
    format!("--size {size} --seed 1 --moves {}", "LDRDLDRU".repeat(rounds))
}

#[test]
fn play_and_cards() {
    for size in ["2x4", "4x2", "3x4"] {
        check_options(&[
            (&format!("shape-{size}"), &format!("{} --theme glass", played(size, 2))),
            (&format!("shape-{size}-card"), &played(size, 100)),
        ]);
    }
}

#[test]
fn wide_and_tall_windows() {
    check_options(&[
        ("shape-2x4-wide", &format!("{} --theme glass --window 1280x720", played("2x4", 2))),
        ("shape-3x4-wide", &format!("{} --theme glass --window 1280x720", played("3x4", 4))),
        ("shape-4x2-wide", &format!("{} --theme glass --window 1280x720", played("4x2", 100))),
        ("shape-4x2-tall", &format!("{} --theme glass --window 390x800", played("4x2", 2))),
    ]);
}

#[test]
fn hints_and_reviews() {
    for size in ["2x4", "4x2", "3x4"] {
        check_options(&[
            (&format!("shape-{size}-hint"), &format!("{} --panel hint --theme glass", played(size, 2))),
            (&format!("shape-{size}-review"), &format!("{} --panel review", played(size, 100))),
        ]);
    }
}

#[test]
fn the_menu_and_sharing() {
    let game = played("2x4", 2);
    check([
        ("shape-menu", app_at(&format!("{game} --panel menu"))),
        ("shape-share", after(app_at(&game), |headless| headless.act(Action::Open(PanelName::SHARE)))),
    ]);
    let arguments: Vec<&str> = ["share", "-"].into_iter().chain(game.split(' ')).collect();
    check_pictures([("shape-share-picture", decode(&command(&arguments).output().unwrap().stdout))]);
}
