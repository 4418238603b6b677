use std::fs;
use std::path::Path;

use glass2048::game::Direction;
use glass2048::internals::{Action, HeadlessApp, PanelName, headless_app};

use super::{MIDGAME, after, app_at, check, hasty_moves, to_the_advice};
use crate::program::path;

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/practice-1");

/// The list of drills, with some tried and one under way.
fn drills(options: &str) -> HeadlessApp {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("practice")).unwrap();
    for name in ["practice/log.txt", "practice/drill.txt"] {
        fs::copy(Path::new(FIXTURE).join(name), folder.path().join(name)).unwrap();
    }
    let options = ["--data-dir", path(folder.path()), "--seed", "1"].into_iter().chain(options.split(' '));
    after(headless_app(&options.collect::<Vec<_>>()).unwrap(), |headless| {
        headless.now.seconds = 100.0;
        headless.act(Action::Open(PanelName::DRILLS));
    })
}

/// Makes a move, and checks that the picture will show what its name says.
pub fn answer(headless: &mut HeadlessApp, direction: Direction, verdict: &str) {
    headless.act(Action::Move(direction));
    assert!(headless.app.tree().nodes.iter().any(|node| node.name.starts_with(verdict)), "{verdict}");
}

#[test]
fn puzzles() {
    let puzzle = |options: &str, steps: fn(&mut HeadlessApp)| {
        after(app_at(&format!("--seed 3 --moves {} --panel review {options}", hasty_moves(3))), |headless| {
            to_the_advice(headless);
            assert!(headless.press("Practise these") || headless.press("Practicarlos"));
            steps(headless);
        })
    };
    check([
        ("puzzle", puzzle("--theme glass", |_| {})),
        (
            "puzzle-right",
            puzzle("--theme glass --window 1280x720", |headless| answer(headless, Direction::Left, "Yes.")),
        ),
        (
            "puzzle-wrong",
            puzzle("--theme glass", |headless| answer(headless, Direction::Up, "Not this one.")),
        ),
        ("spanish-puzzle", puzzle("--lang es --window 300x400", |headless| headless.act(Action::Hint))),
    ]);
}

#[test]
fn the_way_in_and_drills() {
    let begun =
        |headless: &mut HeadlessApp| assert!(headless.press("2048 to 4096 · In trouble: Not tried yet"));
    check([
        ("practice", app_at(&format!("{MIDGAME} --panel practice --theme glass"))),
        ("spanish-practice", app_at(&format!("{MIDGAME} --panel practice --lang es --window 300x400"))),
        ("drills", drills("--theme glass --lang en")),
        ("light-drills", drills("--theme light --lang en --window 300x400")),
        ("drill", after(drills("--theme glass --lang en"), begun)),
    ]);
}
