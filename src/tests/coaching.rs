//! Hints, warnings and autoplay in the app.

use super::{NEARLY_OVER, Rig};
use crate::action::Action;
use crate::app::{Effect, Input};
use crate::coach::{Adviser, Coach, Effort, Hint};
use crate::game::{Board, Direction};
use crate::geometry::Point;
use crate::jobs::{Answer, Counsel, Job};
use crate::saved::Origin;
use crate::settings::CoachChoice;
use crate::ui::Plane;

/// Up pulls the 1024 out of its corner for nothing. The engine likes it.
pub const TEMPTING: &str = "0 0 0 2/0 2 2 0/8 16 32 8/1024 256 128 32";

pub fn has_marks(rig: &mut Rig) -> bool {
    !rig.app.tree().paint(Plane::Raised).is_empty()
}

pub fn choose_in_settings(rig: &mut Rig, choice: &str) {
    for name in ["Menu", "Settings"] {
        rig.click(name);
    }
    assert!(rig.press(choice));
    rig.keys("Escape Escape");
}

/// The hint's rows, from the top.
fn move_rows(rig: &mut Rig) -> Vec<String> {
    let is_row =
        |name: &&String| ["Left: ", "Right: ", "Up: ", "Down: "].iter().any(|start| name.starts_with(start));
    rig.app.tree().nodes.iter().map(|node| &node.name).filter(is_row).cloned().collect()
}

#[test]
fn a_hint_marks_the_game_follows_it_and_leaves_the_app_idle() {
    let mut rig = Rig::new(&["--seed", "7"]);
    rig.keys("H");
    assert!(
        rig.saved().standing().is_assisted && has_marks(&mut rig) && rig.spoken().starts_with("Best move: ")
    );
    rig.keys("Left Up");
    let hint = Hint::new(&mut Coach::new(), rig.app.shown().board());
    let sentence = hint.reason(hint.rating.best.unwrap()).unwrap().text.to_string();
    assert!(rig.shows(&sentence) && rig.spoken().ends_with(&sentence));
    rig.frames_until_still();
    assert_eq!(rig.app.deadline(), None);
    rig.keys("Ctrl+N");
    assert!(!rig.saved().standing().is_assisted && !has_marks(&mut rig));
}

#[test]
fn a_click_on_the_hints_arrow_makes_its_move_and_a_swipe_from_there_is_still_a_swipe() {
    let board: Board = TEMPTING.parse().unwrap();
    assert_eq!(Hint::new(&mut Coach::new(), &board).rating.best, Some(Direction::Down));
    // The arrow lies across the rim.
    for (from_rim, swipe, moves) in [(5.0, 0.0, "D"), (-5.0, 0.0, "D"), (5.0, 80.0, "R"), (60.0, 0.0, "")] {
        let mut rig = Rig::on(TEMPTING);
        rig.keys("H");
        let board = rig.find("Board, 4 by 4").unwrap();
        let from = Point::new(board.center().x, board.bottom() - from_rim);
        rig.drag(from, Point::new(from.x + swipe, from.y));
        assert_eq!(rig.saved_moves(), moves, "{from_rim}");
    }
}

#[test]
fn the_engine_speaks_of_points_only_while_its_network_sees_the_real_board() {
    for (board, has_points) in [
        ("8192 0 0 0/0 0 0 0/0 0 0 0/0 0 0 2", true),
        ("16384 0 0 0/0 0 0 0/0 0 0 0/0 0 0 2", false),
        ("1024 0 0/0 0 0/0 0 2", true),
        ("2048 0 0/0 0 0/0 0 2", false),
    ] {
        let mut rig = Rig::new(&["--board", board, "--window", "1280x720"]);
        choose_in_settings(&mut rig, "Engine");
        rig.keys("H");
        assert_eq!(
            (rig.shows("Expected points"), rig.shows("How the moves rank")),
            (has_points, !has_points)
        );
    }
}

#[test]
fn at_the_end_a_hint_points_to_the_review_and_an_undo_brings_advice_back() {
    let mut rig = Rig::on(NEARLY_OVER);
    rig.keys("H Right");
    assert!(rig.shows("No more moves") && rig.shows("Review shows where"));
    rig.keys("Ctrl+Z");
    assert!(!rig.shows("Review shows where") && has_marks(&mut rig));
}

#[test]
fn a_hint_leaves_the_board_its_size_and_its_rows_open_on_request_and_play() {
    let mut rig = Rig::on(TEMPTING);
    let board = rig.find("Board");
    rig.keys("H");
    assert_eq!((rig.find("Board"), move_rows(&mut rig).len()), (board, 0));
    rig.click("All four moves");
    let rows = move_rows(&mut rig);
    let order: Vec<&str> = rows.iter().map(|row| row.split(':').next().unwrap()).collect();
    assert_eq!(order, ["Left", "Right", "Up", "Down"]);
    assert_eq!(rows[2], "Up: Leaves corner");
    assert_eq!(rows.iter().filter(|row| row.ends_with("Best")).count(), 1);
    rig.click("Right: ");
    assert_eq!(rig.saved_moves(), "R");
}

#[test]
fn a_hints_marks_wait_until_the_win_card_is_answered() {
    let mut rig = Rig::on(super::NEARLY_WON);
    rig.keys("H Left");
    assert!(!has_marks(&mut rig));
    rig.keys("Escape");
    assert!(has_marks(&mut rig));
}

#[test]
fn an_answer_about_an_earlier_position_is_dropped() {
    let mut rig = Rig::on("0 0 0 0/0 2 0 0/0 0 0 0/0 0 0 0");
    let now = rig.now;
    for action in [Action::Hint, Action::Move(Direction::Left)] {
        rig.app.update(Input::Action(action), now);
    }
    let mut arrows = Vec::new();
    for effect in rig.app.take_effects() {
        if let Effect::Job(ticket, Job::Advise { board: Some(board), .. }) = effect {
            let counsel = Counsel::Mentor(Box::new(Hint::new(&mut Coach::new(), &board)));
            rig.send(Input::Answer(ticket, Answer::Counsel(counsel)));
            arrows.push(has_marks(&mut rig));
        }
    }
    assert_eq!(arrows, [false, true]);
}

#[test]
fn the_engine_is_asked_only_once_it_is_chosen_and_the_choice_is_kept() {
    let coaches_asked = |rig: &mut Rig| {
        let now = rig.now;
        for action in [Action::Hint, Action::Review, Action::Close, Action::Autoplay] {
            rig.app.update(Input::Action(action), now);
        }
        let coach = |effect: Effect| match effect {
            Effect::Job(
                _,
                Job::Advise { coach, .. } | Job::Play { coach, .. } | Job::Review { coach, .. },
            ) => Some(coach),
            _ => None,
        };
        rig.app.take_effects().into_iter().filter_map(coach).collect::<Vec<_>>()
    };
    let mut rig = Rig::new(&["--board", TEMPTING, "--window", "1280x720"]);
    rig.keys("H");
    choose_in_settings(&mut rig, "Engine");
    let best = Coach::new().advise(&TEMPTING.parse::<Board>().unwrap(), Effort::Quick).best().unwrap();
    assert!(rig.shows(&format!("{} is the engine's choice", crate::message::message!(best.name()))));
    rig.keys("Left");
    assert_eq!(coaches_asked(&mut rig.again(&[])), [CoachChoice::Engine; 4]);
    assert_eq!(coaches_asked(&mut Rig::new(&["--seed", "1", "--moves", "LU"])), [CoachChoice::Mentor; 4]);
}

#[test]
fn a_warning_follows_only_a_mistake_and_offers_it_back_once() {
    let mut rig = Rig::on(TEMPTING);
    rig.keys("Up");
    assert!(!rig.shows("Take it back") && !rig.saved().standing().is_assisted);

    let mut rig = Rig::on(TEMPTING);
    choose_in_settings(&mut rig, "Warn me");
    rig.keys("Left");
    assert!(!rig.shows("Take it back") && rig.saved().standing().is_assisted);
    rig.keys("Ctrl+Z Up");
    assert!(rig.spoken().contains(". Pulled the 1024 from its corner.") && has_marks(&mut rig));
    rig.click("Take it back");
    assert!(rig.saved_moves().is_empty() && !rig.shows("Take it back") && !has_marks(&mut rig));
}

#[test]
fn autoplay_plays_a_copy_and_marks_the_game_as_a_hint_does() {
    for way_back in ["Escape", "Left", "P"] {
        let mut rig = Rig::new(&["--seed", "7"]);
        rig.play("LURD");
        let mut own = rig.saved();
        assert!(own.marks.add(crate::saved::Mark::Assisted));
        rig.keys("P");
        (0..4).for_each(|_| rig.wait(0.3));
        assert_eq!(rig.app.shown().moves(), own.game().moves() + 4);
        rig.click("Flat out");
        (0..4).for_each(|_| rig.wait(0.0));
        assert!(rig.app.shown().moves() > 100 && rig.saved().best == own.best);
        rig.keys(way_back);
        assert_eq!(
            (rig.app.shown(), &rig.saved(), rig.catalog().games.len(), rig.app.deadline()),
            (own.game(), &own, 1, None)
        );
    }
}

#[test]
fn autoplay_pauses_and_steps_with_either_coach() {
    let mut rig = Rig::on(TEMPTING);
    for name in ["Menu", "Autoplay"] {
        rig.click(name);
    }
    rig.keys("Space");
    rig.wait(5.0);
    assert!(rig.app.shown().moves() == 0 && rig.app.deadline().is_none() && has_marks(&mut rig));

    let mut expected = *rig.app.shown();
    expected.play(Coach::new().best_move(Adviser::Mentor, expected.board()).unwrap());
    rig.keys("Right");
    assert_eq!(rig.app.shown(), &expected);
    expected.play(Coach::new().advise(expected.board(), Effort::Quick).best().unwrap());
    for name in ["Engine", "One move"] {
        rig.click(name);
    }
    assert_eq!(rig.app.shown(), &expected);
    rig.keys("Space");
    rig.wait(1.0);
    assert_eq!(rig.app.shown().moves(), 3);
}

#[test]
fn autoplay_stops_at_the_end_and_a_copy_taken_over_sets_no_record() {
    let mut rig = Rig::new(&["--seed", "7", "--size", "3"]);
    rig.keys("P");
    rig.click("Flat out");
    (0..40).for_each(|_| rig.wait(0.0));
    assert!(rig.app.shown().is_over() && rig.app.deadline().is_none());
    rig.click("Review");
    rig.keys("End Left Left");
    rig.click("Play on from here");
    assert!(rig.saved().origin == Origin::Coach && rig.shows("Best: 0"));
    assert!(rig.shows("New game. This one sets no record"));
}

#[test]
fn no_move_is_called_blocked_while_the_coach_is_thinking() {
    let mut rig = Rig::new(&["--board", "0 0 0/0 2 0/0 0 0", "--window", "1280x720"]);
    let now = rig.now;
    // The job that this asks for is never run.
    rig.app.update(crate::app::Input::Action(crate::action::Action::Hint), now);
    assert!(rig.shows("Thinking") && rig.shows("Left: –"));
}
