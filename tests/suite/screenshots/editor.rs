//! The board editor.

use glass2048::game::Direction;
use glass2048::internals::{Action, HeadlessApp};

use super::{MIDGAME, after, app_at, check};

fn editor(options: &str, steps: impl FnOnce(&mut HeadlessApp)) -> HeadlessApp {
    after(app_at(&format!("{MIDGAME} --panel editor {options}")), steps)
}

fn make_a_move(headless: &mut HeadlessApp) {
    headless.act(Action::Move(Direction::Left));
}

#[test]
fn setting_up_and_following_along() {
    check([
        ("editor", editor("--theme glass", |headless| assert!(headless.press("128")))),
        ("editor-wide", editor("--theme glass --window 1008x600", |headless| headless.act(Action::Hint))),
        ("editor-small", editor("--theme dark --window 300x400 --lang es", |_| {})),
        ("editor-follow", editor("--theme light", make_a_move)),
        (
            "editor-refusal",
            editor("--theme contrast", |headless| {
                make_a_move(headless);
                make_a_move(headless);
            }),
        ),
    ]);
}
