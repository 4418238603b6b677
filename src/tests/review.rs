//! The review as a player meets it: its key moments, its better line, and moves of one's own.

use super::coaching::{TEMPTING, choose_in_settings, has_marks};
use super::layout::{Screen, assert_all_fit, screen};
use super::practice::hasty_moves;
use super::{NEARLY_OVER, Rig};
use crate::action::{Action, PanelName};
use crate::app::Input;
use crate::coach::{Adviser, Coach, Hint, Verdict, rehearsal};
use crate::game::{Board, Direction};
use crate::geometry::Viewport;
use crate::saved::Origin;

/// In the review of a whole game by a scripted player.
fn in_review() -> Rig {
    let mut rig = Rig::new(&["--seed", "3", "--moves", &hasty_moves()]);
    rig.act(Action::Review);
    rig
}

fn moves_after(rig: &mut Rig, keys: &str) -> usize {
    rig.keys(keys);
    rig.app.shown().moves()
}

pub fn screens() -> Vec<Screen> {
    let (moves, circling) = (hasty_moves(), "LURD".repeat(60));
    let game = ["--seed", "3", "--moves", &moves];
    vec![
        screen(&game, |rig| rig.act(Action::Review)),
        screen(&game, |rig| rig.keys("Ctrl+R End")),
        screen(&game, |rig| rig.keys("Ctrl+R Home H")),
        screen(&game, |rig| rig.keys("Ctrl+R Enter")),
        screen(&game, |rig| rig.keys("Ctrl+R Enter Up Left")),
        screen(&["--seed", "1", "--size", "5", "--moves", &circling], |rig| rig.act(Action::Review)),
    ]
}

#[test]
fn the_screens_fit() {
    assert_all_fit(screens());
}

#[test]
fn it_opens_where_the_game_was_lost_with_the_reason_and_the_board_keeps_its_place() {
    let mut rig = in_review();
    let at = rig.app.shown().moves();
    assert!(rig.shows(&format!("Where it was lost · move {}", at + 1)) && has_marks(&mut rig));
    assert!(rig.spoken().starts_with("Accuracy ") && rig.shows("How safe your board was"));
    let board = rig.find("Board");
    for keys in ["Left", "Home", "PageDown", "Down"] {
        rig.keys(keys);
        assert_eq!(rig.find("Board"), board, "{keys}");
    }
}

#[test]
fn up_and_down_lead_from_one_key_moment_to_the_next_and_then_to_the_advice() {
    let mut rig = in_review();
    let end = moves_after(&mut rig, "End");
    assert!(rig.shows("Practise these"));
    let last = moves_after(&mut rig, "Up");
    assert!(last < end && moves_after(&mut rig, "Up") < last && rig.shows("Best line"));
    assert_eq!([moves_after(&mut rig, "Down"), moves_after(&mut rig, "Down Down")], [last, end]);
}

#[test]
fn the_coach_is_switched_on_the_screen_and_the_place_and_the_setting_stay() {
    let mut rig = Rig::on(NEARLY_OVER);
    rig.keys("Right Ctrl+R");
    for coach in ["Engine", "Mentor"] {
        rig.click(coach);
        assert!(
            rig.shows("Where it was lost · move 1") && rig.shows("After Right, any new tile ends the game.")
        );
    }
    rig.click("Engine");
    rig.keys("Escape Ctrl+Z H");
    assert!(!rig.spoken().contains("engine"));
}

#[test]
fn the_better_line_plays_by_itself_and_escape_returns_with_nothing_changed() {
    let mut rig = in_review();
    let (position, saved, files) = (*rig.app.shown(), rig.saved(), rig.data().game_files());
    let line = Coach::new().line(Adviser::Mentor, &position);
    for (button, length) in [("Best line", line.len()), ("Move 2 of the line", 2)] {
        rig.click(button);
        (0..6).for_each(|_| rig.wait(2.0));
        let mut expected = rehearsal(&position);
        assert!(line[..length].iter().all(|&direction| expected.advance(direction)));
        assert_eq!((rig.app.shown(), rig.app.deadline()), (&expected, None));
        assert!(rig.shows("Best · "));
        rig.keys("Left Up Ctrl+N Escape");
        assert!(rig.shows("Where it was lost"));
        assert_eq!((rig.app.shown(), &rig.saved(), rig.data().game_files()), (&position, &saved, files));
    }
}

#[test]
fn a_hint_a_warning_a_review_a_trial_and_a_puzzle_give_one_verdict_and_one_reason() {
    let mut rig = in_review();
    let (board, played) = (*rig.app.shown().board(), hasty_moves().chars().nth(rig.app.shown().moves()));
    let played = played.and_then(Direction::from_letter).unwrap();
    let hint = Hint::new(&mut Coach::new(), &board);
    let (judgement, reason) = (hint.rating.judge(played).unwrap(), hint.reason(played).unwrap());
    let verdict = if judgement.verdict == Verdict::Blunder { "Blunder" } else { "Mistake" };
    let text = reason.text.to_string();

    let mut rig_of_one = Rig::on(&board.to_string());
    choose_in_settings(&mut rig_of_one, "Warn me");
    rig_of_one.act(Action::Move(played));
    assert_eq!(rig_of_one.spoken(), format!("{verdict}. {}.", reason.title));

    assert!(rig.shows(&text));
    rig.keys("Enter");
    rig.act(Action::Move(played));
    assert!(rig.shows(&format!("{verdict} · ")) && rig.shows(&text));

    rig_of_one.keys("Ctrl+R End Enter");
    rig_of_one.act(Action::Move(judgement.best));
    assert!(rig_of_one.spoken().ends_with(&text), "{}", rig_of_one.spoken());
}

#[test]
fn looking_at_past_moves_marks_nothing_but_advice_on_the_present_board_does() {
    for (keys, is_help) in
        [("Home H Right Enter Left Up H", false), ("End H", true), ("End Enter Left Up", true)]
    {
        let mut rig = Rig::new(&["--seed", "7"]);
        rig.play("LDLDRDLURD");
        rig.act(Action::Review);
        rig.keys(keys);
        assert_eq!(rig.saved().standing().is_assisted, is_help, "{keys}");
    }
}

#[test]
fn a_trial_from_the_present_board_says_that_it_is_help() {
    let mut rig = Rig::new(&["--seed", "7"]);
    rig.play("LDLDRDLURD");
    rig.keys("Ctrl+R End Enter");
    assert!(rig.spoken().contains("assisted") && !rig.saved().standing().is_assisted);
    rig.keys("Escape Home Enter");
    assert!(rig.spoken().ends_with("Nothing is saved."));
}

#[test]
fn a_sudden_end_is_not_called_a_slow_one() {
    // Left loses at once, and no other move lasts much longer.
    let mut rig = Rig::on("8 16 32/64 128 256/16 0 32");
    rig.keys("Left Ctrl+R");
    assert!(rig.shows("No clear mistake lost this game. "));
}

#[test]
fn h_tells_why_the_best_move_is_best() {
    let mut rig = in_review();
    rig.keys("Home H");
    let hint = Hint::new(&mut Coach::new(), rig.app.shown().board());
    assert!(
        rig.shows(&hint.reason(hint.rating.best.unwrap()).unwrap().text.to_string()) && has_marks(&mut rig)
    );
}

#[test]
fn play_goes_on_from_a_reviewed_position() {
    let mut rig = Rig::on(TEMPTING);
    rig.keys("Up Ctrl+R Home");
    rig.click("Play on from here");
    rig.keys("Left");
    let saved = rig.saved();
    assert_eq!(
        (rig.saved_moves().as_str(), saved.origin, saved.standing().is_assisted),
        ("L", Origin::Typed, true)
    );
}

#[test]
fn the_smallest_window_shows_the_reason_and_the_line_without_scrolling() {
    let mut rig = in_review();
    rig.send(Input::Resized(Viewport { width: 300, height: 400, scale: 1.0 }));
    let (line, buttons) = (rig.find("Best line").unwrap(), rig.find("Step back").unwrap());
    assert!(line.bottom() < buttons.y, "{line:?}");
}

#[test]
fn a_finished_games_mistakes_go_into_the_notebook_by_themselves() {
    let mut rig = Rig::on(NEARLY_OVER);
    rig.keys("Right");
    let mut rig = rig.again(&[]);
    rig.act(Action::Open(PanelName::PRACTICE));
    rig.click("Your mistakes: 1 to solve now, of 1");
    assert_eq!(rig.app.shown().board(), &NEARLY_OVER.parse::<Board>().unwrap());
}

#[test]
fn reviewing_a_game_again_adds_nothing_to_the_notebooks_file() {
    let mut rig = Rig::on(NEARLY_OVER);
    rig.keys("Right");
    let log = |rig: &Rig| rig.data().storage().read("practice/log.txt", 0..u64::MAX).unwrap();
    let before = log(&rig);
    let mut rig = rig.again(&[]);
    rig.act(Action::Review);
    assert_eq!(log(&rig), before);
}

#[test]
fn a_pasted_replay_is_reviewed_and_sets_no_record() {
    let mut rig = Rig::new(&[]);
    // Two 2s at the top left, then Left with a 2 at the bottom right, in 2048verse's form.
    rig.send(Input::Pasted("2x2-1_00000g01i".into()));
    assert_eq!((rig.app.shown().board().to_string().as_str(), rig.app.shown().score()), ("4 0/0 2", 4));
    assert!(rig.saved().origin == Origin::Imported && rig.shows("Best: 0"));
    rig.keys("Ctrl+R Home");
    assert!(rig.shows("Try it yourself"));
}
