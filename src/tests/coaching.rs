//! Hints, autoplay and review in the app.

use super::{NEARLY_OVER, Rig};
use crate::action::Action;
use crate::app::{CoachAnswer, CoachJob, Effect, Input};
use crate::coach::{Coach, Effort};
use crate::game::Direction;
use crate::library::Origin;
use crate::ui::Plane;

fn has_arrow(rig: &mut Rig) -> bool {
    !rig.app.tree().paint(Plane::Raised).is_empty()
}

#[test]
fn a_hint_marks_the_game_follows_it_and_leaves_the_app_idle() {
    let mut rig = Rig::new(&["--seed", "7"]);
    rig.keys("H");
    assert!(rig.saved().assisted && has_arrow(&mut rig) && rig.spoken().starts_with("Best move: "));
    rig.keys("Left Up");
    assert!(["Left: ", "Right: ", "Up: ", "Down: "].into_iter().all(|name| rig.shows(name)));
    rig.frames_until_still();
    assert_eq!(rig.app.deadline(), None);
    rig.keys("Ctrl+N");
    assert!(!rig.saved().assisted && !has_arrow(&mut rig));
}

#[test]
fn an_answer_about_an_earlier_position_is_dropped() {
    let mut rig = Rig::on("0 0 0 0/0 2 0 0/0 0 0 0/0 0 0 0");
    let now = rig.now;
    [Action::Hint, Action::Move(Direction::Left)]
        .into_iter()
        .for_each(|action| rig.app.update(Input::Action(action), now));
    let mut arrows = Vec::new();
    for effect in rig.app.take_effects() {
        if let Effect::Coach(ticket, Some(CoachJob::Advise(board))) = effect {
            rig.send(Input::Coach(ticket, CoachAnswer::Advice(Coach::new().advise(&board, Effort::Instant))));
            arrows.push(has_arrow(&mut rig));
        }
    }
    assert_eq!(arrows, [false, true]);
}

#[test]
fn autoplay_plays_a_copy_and_marks_the_game_as_a_hint_does() {
    for way_back in ["Escape", "Left", "P"] {
        let mut rig = Rig::new(&["--seed", "7", "--moves", "LURD"]);
        let mut own = rig.saved();
        assert!(!std::mem::replace(&mut own.assisted, true));
        rig.keys("P");
        (0..4).for_each(|_| rig.wait(0.3));
        assert_eq!(rig.app.shown().moves(), own.game().moves() + 4);
        rig.click("Flat out");
        (0..4).for_each(|_| rig.wait(0.0));
        assert!(rig.app.shown().moves() > 100 && rig.shows(&format!("Best: {}", own.best.score)));
        rig.keys(way_back);
        assert_eq!(
            (rig.app.shown(), &rig.saved(), rig.catalog().games.len(), rig.app.deadline()),
            (own.game(), &own, 1, None)
        );
    }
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
fn a_review_opens_on_the_worst_move_and_play_goes_on_from_it() {
    let mut rig = Rig::on(NEARLY_OVER);
    rig.keys("Right");
    rig.click("Review");
    assert!(
        rig.spoken().starts_with("Accuracy 0% · 1 blunder")
            && rig.shows("Move 1: Right. Blunder.")
            && has_arrow(&mut rig)
    );
    rig.click("Play on from here");
    rig.keys("Up");
    assert_eq!(
        (rig.saved_moves().as_str(), rig.saved().origin, rig.saved().assisted),
        ("U", Origin::Typed, true)
    );
}
