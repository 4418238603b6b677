//! Every route to help, and that a strict game refuses each.

use super::{Rig, end, race_to, strict};
use crate::action::{Action, PanelName};
use crate::app::Input;
use crate::import::position;
use crate::saved::format;

fn under_way() -> Rig {
    let mut rig = strict("1");
    race_to(&mut rig, 64, 0.5);
    rig
}

fn is_still_strict(rig: &Rig) -> bool {
    let mut resumed = rig.again(&["--size", "4"]);
    resumed.play("LRUD");
    resumed.saved().standing().is_strict && resumed.saved().game().seed() == 1
}

#[test]
fn the_keys_for_help_say_why_they_do_nothing() {
    let mut rig = under_way();
    let game = *rig.app.shown();
    for action in [Action::Undo, Action::Redo, Action::Hint, Action::Autoplay, Action::Review, Action::Edit] {
        rig.act(Action::DismissNotice);
        rig.act(action);
        rig.wait(2.0);
        assert!(rig.shows("A strict game has no undo") && rig.shows("End the game"), "{action:?}");
        assert_eq!(*rig.app.shown(), game);
    }
    assert!(!rig.shows("Undo") && !rig.shows("Hint") && !super::shows_part(&mut rig, "seed"));
    assert!(is_still_strict(&rig));
}

#[test]
fn warn_me_is_silent_and_marks_nothing() {
    let mut rig = under_way();
    ["Menu", "Settings", "Warn me", "Back", "Close"].into_iter().for_each(|name| rig.click(name));
    while !rig.app.shown().is_over() {
        for key in ["Left", "Up", "Right", "Down"] {
            rig.keys(key);
            assert!(!rig.shows("Mistake") && !rig.shows("Blunder"));
        }
    }
    assert!(rig.saved().standing().is_strict);
}

#[test]
fn the_list_neither_replays_nor_reviews_it_and_the_statistics_do_not_rate_it() {
    let mut rig = strict("1");
    race_to(&mut rig, 256, 0.5);
    for (keys, refusal) in [("Escape", "A strict game has no"), ("Ctrl+N", "That strict game is not over")] {
        rig.keys(keys);
        for button in ["watch", "review"] {
            rig.act(Action::Open(PanelName("games")));
            rig.choose(button);
            assert!(rig.shows(refusal) && rig.shows("Resume"));
            rig.keys("Escape");
        }
    }
    rig.act(Action::Open(PanelName::STATS));
    assert!(rig.catalog().ratings.is_empty());
}

#[test]
fn a_copy_of_its_board_does_not_open() {
    let mut rig = under_way();
    let copies = [position::write(rig.app.shown()), format::export(&rig.saved())];
    for keys in ["Escape", "Ctrl+N"] {
        rig.keys(keys);
        for copy in &copies {
            rig.send(Input::Pasted(copy.clone()));
            assert!(rig.shows("That is the board of a strict game") && rig.catalog().games.len() == 1);
        }
    }
}

#[test]
fn the_editor_gives_no_advice_on_its_board_while_another_game_is_played() {
    let mut rig = under_way();
    let board = position::write(rig.app.shown());
    ["Menu", "3×3", "Menu", "Strict", "Close"].into_iter().for_each(|name| rig.click(name));
    rig.act(Action::Edit);
    rig.send(Input::Pasted(board));
    rig.act(Action::Hint);
    assert!(rig.shows("That is the board of a strict game"));
    rig.act(Action::Autoplay);
    assert!(rig.spoken().starts_with("That is the board of a strict game") && rig.shows("Board editor"));
    ["Close", "Close", "Menu", "Strict"].into_iter().for_each(|name| rig.click(name));
    assert!(is_still_strict(&rig));
}

#[test]
fn a_retry_that_comes_to_its_board_gets_no_hint_there() {
    let mut rig = under_way();
    ["Menu", "Strict", "Close"].into_iter().for_each(|name| rig.click(name));
    let mut rig = rig.again(&["--seed", "1"]);
    race_to(&mut rig, 64, 0.5);
    rig.act(Action::Hint);
    assert!(rig.shows("That is the board of a strict game"));
    ["Menu", "Strict"].into_iter().for_each(|name| rig.click(name));
    assert!(is_still_strict(&rig));
}

#[test]
fn getting_further_in_a_retry_ends_its_strictness_and_it_says_so() {
    let rig = under_way();
    race_to(&mut rig.again(&["--seed", "1"]), 128, 0.5);
    let first = rig.catalog().games.into_iter().find(|game| game.standing().is_ranked()).unwrap();
    let mut rig = rig.again(&[rig.data().path_of(&first.name).to_str().unwrap()]);
    assert!(!rig.saved().standing().is_strict && rig.shows("Undo") && rig.shows("You have seen further"));
}

#[test]
fn help_comes_back_with_the_end_and_costs_the_result_nothing() {
    let mut rig = under_way();
    end(&mut rig);
    rig.keys("Ctrl+R End H Escape Escape Escape P");
    rig.wait(1.0);
    assert!(rig.shows("Pause") && rig.saved().standing().is_strict);
}
