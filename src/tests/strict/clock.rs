//! The clock, through all that can happen to a computer's time.

use super::{Rig, strict};
use crate::action::{Action, PanelName};
use crate::app::Input;

const HOUR: u64 = 3_600_000;

/// A game whose first move has just been made.
fn begun() -> Rig {
    let mut rig = strict("1");
    rig.wait(500.0);
    assert_eq!((clock(&mut rig).as_str(), rig.app.deadline()), ("0:00", None));
    rig.play("LR");
    rig
}

fn clock(rig: &mut Rig) -> String {
    rig.send(Input::Tick);
    let times = rig.app.tree().nodes.iter().filter_map(|node| node.name.strip_prefix("Time: "));
    times.collect()
}

/// The seconds that are saved for a move made now.
fn saved_seconds(rig: &mut Rig) -> u64 {
    rig.play("LRUD");
    rig.saved().timing.elapsed_ms / 1000
}

#[test]
fn it_runs_through_pauses_panels_and_other_games() {
    let mut rig = begun();
    rig.wait(100.0);
    rig.act(Action::Open(PanelName::HELP));
    rig.wait(100.0);
    assert!(clock(&mut rig) == "3:20" && rig.app.deadline().is_some());
    rig.act(Action::NewGame);
    rig.wait(100.0);
    rig.act(Action::PreviousGame);
    assert_eq!((clock(&mut rig).as_str(), saved_seconds(&mut rig)), ("5:00", 300));
}

#[test]
fn it_runs_through_a_kill_and_through_sleep() {
    let mut killed = begun();
    killed.now.unix_ms += HOUR;
    let mut rig = killed.again(&[]);
    assert_eq!(clock(&mut rig), "1:00:00");
    // The steady clock stands still meanwhile.
    rig.now.unix_ms += HOUR;
    rig.wait(5.0);
    assert_eq!((clock(&mut rig).as_str(), saved_seconds(&mut rig)), ("2:00:05", 7205));
}

#[test]
fn a_restart_that_takes_under_a_second_counts_too() {
    let mut killed = begun();
    killed.now.unix_ms += 400;
    let mut rig = killed.again(&[]);
    rig.play("LRUD");
    assert_eq!(rig.saved().timing.elapsed_ms, 400);
}

#[test]
fn a_clock_set_back_in_play_takes_nothing_away() {
    let mut rig = begun();
    rig.wait(20.0);
    rig.now.unix_ms -= HOUR;
    rig.wait(20.0);
    assert_eq!(saved_seconds(&mut rig), 40);
    // It then runs through a restart by the clock as it was set.
    rig.now.unix_ms += 20_000;
    assert_eq!(clock(&mut rig.again(&[])), "1:00");
}

#[test]
fn nor_does_one_that_is_set_back_after_sleep() {
    let mut rig = begun();
    rig.now.unix_ms += HOUR;
    assert_eq!(clock(&mut rig), "1:00:00");
    rig.now.unix_ms -= 2 * HOUR;
    rig.wait(1.0);
    assert_eq!(saved_seconds(&mut rig), 3601);
}

#[test]
fn nor_one_that_is_set_back_while_another_game_is_played() {
    let mut rig = begun();
    rig.act(Action::NewGame);
    rig.wait(600.0);
    rig.now.unix_ms -= HOUR;
    rig.act(Action::PreviousGame);
    assert_eq!(saved_seconds(&mut rig), 600);
}

#[test]
fn nor_one_that_is_set_back_while_the_program_is_away() {
    type Leave = fn(&mut Rig);
    let leavings: [(f64, Leave); 3] =
        [(600.0, |_| {}), (3.0, |rig| rig.act(Action::Quit)), (3.0, |rig| rig.keys("Ctrl+N Ctrl+Z"))];
    for (seconds, leave) in leavings {
        let mut left = begun();
        left.wait(seconds);
        leave(&mut left);
        left.now.unix_ms -= HOUR;
        let mut rig = left.again(&[]);
        rig.wait(7.0);
        assert_eq!(saved_seconds(&mut rig), seconds as u64 + 7);
    }
}

#[test]
fn a_window_that_only_waits_does_not_part_the_game_from_another_windows() {
    let mut waiting = begun();
    let mut playing = waiting.again(&[]);
    playing.wait(60.0);
    playing.play("LRUD");
    waiting.wait(90.0);
    waiting.act(Action::Quit);
    playing.wait(40.0);
    assert_eq!((saved_seconds(&mut playing), playing.catalog().games.len()), (100, 1));
}

#[test]
fn it_asks_for_one_frame_a_second() {
    let mut rig = begun();
    rig.wait(5.4);
    for second in 6..70 {
        rig.frames_until_still();
        let wait = rig.app.deadline().unwrap() - rig.now.seconds;
        rig.now.unix_ms += (wait * 1000.0).round() as u64;
        rig.now.seconds += wait;
        rig.send(Input::Tick);
        assert!(rig.app.has_changed());
        assert_eq!(
            (clock(&mut rig), rig.frames_until_still()),
            (format!("{}:{:02}", second / 60, second % 60), 1)
        );
    }
}

#[test]
fn nothing_wakes_while_it_is_hidden_unfocused_covered_or_stopped() {
    let ways: [fn(&mut Rig); 4] = [
        |rig| rig.choose("clock-hide"),
        |rig| rig.send(Input::Unfocused),
        |rig| ["Menu", "Practice", "Lessons", "Start"].into_iter().for_each(|name| rig.click(name)),
        |rig| rig.play_to_the_end(),
    ];
    for way in ways {
        let mut rig = begun();
        assert!(rig.app.deadline().is_some());
        way(&mut rig);
        rig.app.tree();
        rig.wait(5.0);
        assert_eq!(rig.app.deadline(), None);
    }
}

#[test]
fn a_hidden_clock_stays_hidden_and_still_runs() {
    let mut rig = begun();
    rig.choose("clock-hide");
    rig.wait(61.0);
    let mut rig = rig.again(&[]);
    assert_eq!(clock(&mut rig), "");
    rig.choose("clock-show");
    assert_eq!(clock(&mut rig), "1:01");
}

#[test]
fn an_ordinary_game_has_no_clock() {
    let mut rig = Rig::new(&["--seed", "1"]);
    rig.play("LR");
    assert_eq!((clock(&mut rig).as_str(), rig.app.deadline()), ("", None));
}
