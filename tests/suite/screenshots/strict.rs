//! Strict games, and the boards to choose from.

use glass2048::coach::{Coach, Effort};
use glass2048::internals::{Action, HeadlessApp, PanelName};

use super::{after, app_at, check};

/// Plays well, with this many seconds before each move, until `tile` is made.
fn race_to(headless: &mut HeadlessApp, tile: u64, seconds: f64) {
    let mut coach = Coach::new();
    while headless.app.shown().board().best_tile().value() < tile {
        headless.wait(seconds);
        let best = coach.advise(headless.app.shown().board(), Effort::Instant).best().unwrap();
        headless.act(Action::Move(best));
    }
}

/// A second run that is under way, with the first one's times to beat.
fn second_run(options: &str, steps: impl FnOnce(&mut HeadlessApp)) -> HeadlessApp {
    after(app_at(&format!("--strict --seed 2 --theme glass {options}")), |headless| {
        race_to(headless, 2048, 0.55);
        headless.act(Action::NewGame);
        race_to(headless, 128, 0.6);
        race_to(headless, 1024, 0.52);
        headless.wait(3.0);
        steps(headless);
    })
}

fn end(headless: &mut HeadlessApp) {
    assert!(headless.press("End the game") && headless.press("End it"));
}

#[test]
fn a_run_and_its_end() {
    let to_the_goal = |headless: &mut HeadlessApp| race_to(headless, 2048, 0.5);
    check([
        ("strict-new", app_at("--strict --seed 2 --theme glass")),
        ("strict", second_run("", |_| {})),
        ("strict-wide", second_run("--window 1280x720", |_| {})),
        ("strict-wide-smallest", second_run("--window 560x400", |_| {})),
        ("strict-smallest", second_run("--window 300x400", |_| {})),
        ("strict-tall", second_run("--window 390x800", |headless| assert!(headless.press("Hide the clock")))),
        ("strict-goal", second_run("", to_the_goal)),
        ("strict-card", second_run("", end)),
        ("strict-card-wide", second_run("--window 1280x720", end)),
        ("strict-card-smallest", second_run("--window 300x400", end)),
        ("strict-stats", second_run("", |headless| headless.act(Action::Open(PanelName::STATS)))),
        ("strict-menu", second_run("", |headless| headless.act(Action::Open(PanelName::MENU)))),
    ]);
}

#[test]
fn every_board() {
    let all_boards = |options: &str| {
        let options = format!("--seed 1 --size 5 --panel menu {options}");
        after(app_at(&options), |headless| {
            headless.act(Action::Close);
            race_to(headless, 16, 1.0);
            headless.act(Action::Open(PanelName::MENU));
            assert!(headless.press("All boards: 5×5"));
        })
    };
    check([
        ("shapes", all_boards("--theme glass")),
        ("shapes-smallest", all_boards("--theme light --window 300x400")),
    ]);
}
