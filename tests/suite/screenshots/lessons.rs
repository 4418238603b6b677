//! The list of lessons, and a lesson at each of its stages.

use glass2048::game::Direction;
use glass2048::internals::{Action, HeadlessApp};

use super::{after, app_at, check};

const MERGING: &str = "Start: Merging";
const FORCED_MOVE: &str = "Avoiding the forced move: Never be left with only Up";

/// The lesson that the button `entry` opens, after `moves` and then `action`.
fn lesson(options: &str, entry: &str, moves: &str, action: Option<Action>) -> HeadlessApp {
    after(app_at(&format!("--seed 1 --panel lessons {options}")), |headless| {
        assert!(headless.press(entry));
        let moves = moves.chars().filter_map(Direction::from_letter).map(Action::Move);
        moves.chain(action).for_each(|action| headless.act(action));
    })
}

#[test]
fn the_list_and_a_lesson() {
    check([
        ("lessons", lesson("--theme glass", MERGING, "LLDLDL", Some(Action::Close))),
        ("lesson-step", lesson("--theme glass", FORCED_MOVE, "D", Some(Action::Hint))),
        ("lesson-wrong", lesson("--window 300x400 --theme light", FORCED_MOVE, "L", None)),
        ("lesson-finished", lesson("--window 900x560", MERGING, "LLDLDL", None)),
    ]);
}
