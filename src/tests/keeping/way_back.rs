//! Undo after New game, whatever came between, and the files that it leaves.

use super::{SOME_MOVES, pick, played};
use crate::tests::{NEARLY_WON, Rig};

fn game_files(rig: &Rig) -> usize {
    rig.data().root.join("games").read_dir().unwrap().count()
}

/// Each step is an entry of the menu, a restart, or keys.
fn take(rig: &mut Rig, steps: &[&str]) {
    for &step in steps {
        match step {
            "Daily game" | "4×4" | "5×5" => _ = pick(rig, step),
            "restart" => *rig = rig.again(&[]),
            keys => rig.keys(keys),
        }
    }
}

#[test]
fn undo_leads_back_past_any_games_without_a_move_and_leaves_no_file_of_theirs() {
    let detours: [&[&str]; 6] = [
        &["Ctrl+N", "Daily game", "Ctrl+N"],
        &["Ctrl+N", "Daily game", "restart", "Ctrl+N", "restart"],
        &["Ctrl+N", "Daily game", "Ctrl+N", "Daily game", "Ctrl+N Ctrl+N"],
        &["Daily game", "Ctrl+N", "Daily game", "4×4"],
        &["Ctrl+N", "restart", "Ctrl+N", "restart", "Ctrl+N"],
        &["Ctrl+N H H Ctrl+N"],
    ];
    for steps in detours {
        let mut rig = played();
        let before = rig.saved();
        take(&mut rig, steps);
        rig.keys("Ctrl+Z");
        assert_eq!(
            (rig.app.shown(), &rig.saved(), game_files(&rig)),
            (before.game(), &before, 1),
            "{steps:?}"
        );
    }
}

#[test]
fn going_back_to_the_daily_game_leaves_no_empty_game_in_a_sizes_place() {
    let mut rig = Rig::new(&["--daily"]);
    rig.keys(SOME_MOVES);
    let daily = *rig.app.shown();
    rig.keys("Ctrl+N Ctrl+Z");
    assert_eq!((rig.app.shown(), game_files(&rig)), (&daily, 1));
    assert_eq!(pick(&mut rig, "4×4").moves(), 0);
}

#[test]
fn a_paste_of_another_size_leads_back_past_an_unplayed_game() {
    let mut rig = Rig::new(&["--size", "5"]);
    rig.keys(SOME_MOVES);
    let five = *rig.app.shown();
    rig.world.clipboard = NEARLY_WON.into();
    rig.keys("Ctrl+N Ctrl+V Ctrl+Z");
    // The pasted position is kept, since it cannot be dealt again.
    assert_eq!((rig.app.shown(), game_files(&rig)), (&five, 2));
}

#[test]
fn a_launch_on_a_new_game_leads_back_past_an_unplayed_one() {
    let mut rig = played();
    let before = *rig.app.shown();
    rig.keys("Ctrl+N");
    let mut rig = rig.again(&["--seed", "8"]);
    rig.keys("Ctrl+Z");
    assert_eq!((rig.app.shown(), game_files(&rig)), (&before, 1));
}

#[test]
fn a_way_back_to_a_game_that_is_gone_says_so() {
    let mut rig = played();
    let file = rig.data().path_of(&rig.catalog().games[0].name);
    rig.keys("Ctrl+N");
    std::fs::remove_file(file).unwrap();
    rig.keys("Ctrl+Z");
    assert!(rig.shows("That game is no longer there") && rig.app.shown().moves() == 0);
}
