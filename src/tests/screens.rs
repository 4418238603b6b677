//! Scrolling, the way back from a mode, and input that is meant for another screen or game.

use super::Rig;
use crate::action::Action;
use crate::app::{Effect, Fingers, Input, PointerEvent, Role};
use crate::game::Direction;
use crate::geometry::{Point, Viewport};

const SOME_MOVES: &str = "LURDLURDLURD";

/// Help, in a window that is too low for it.
fn scrolling_help() -> Rig {
    let mut rig = Rig::new(&["--seed", "7", "--window", "300x400"]);
    rig.keys("F1");
    rig.wait(1.0);
    rig
}

/// Whether Help's first and last rows show.
fn ends_in_view(rig: &mut Rig) -> [bool; 2] {
    ["Equal tiles merge", "Move the focus"].map(|name| {
        let node = rig.app.tree().nodes.iter().find(|node| node.name.starts_with(name)).unwrap();
        node.visible_part().is_some_and(|part| part.height > node.rect.height - 0.1)
    })
}

#[test]
fn the_font_has_every_letter_of_every_language() {
    let fonts = crate::render::Fonts::embedded();
    assert!(!fonts.has_every_letter_of("日本語"));
    for (code, _) in crate::locale::LANGUAGES.iter() {
        let letters: std::collections::BTreeSet<char> =
            crate::locale::source(code).chars().filter(|letter| !letter.is_control()).collect();
        for letter in letters {
            assert!(fonts.has_every_letter_of(&letter.to_string()), "{letter:?} of {code}");
        }
    }
}

#[test]
fn a_panel_scrolls_by_wheel_trackpad_drag_bar_and_keys() {
    let ways: [fn(&mut Rig); 7] = [
        |rig| rig.send(Input::Pointer(PointerEvent::Wheel(-3.0))),
        |rig| rig.send(Input::Pointer(PointerEvent::Pan(Point::new(0.0, -200.0), Fingers::Landed))),
        |rig| rig.drag(Point::new(100.0, 300.0), Point::new(100.0, 100.0)),
        |rig| {
            let bar = rig.find("Scroll").unwrap();
            rig.drag(bar.center(), Point::new(bar.x, bar.bottom()));
        },
        |rig| rig.keys("End"),
        |rig| rig.keys("PageDown"),
        |rig| rig.keys("Down Down Down Down Down"),
    ];
    for way in ways {
        let mut rig = scrolling_help();
        assert_eq!(ends_in_view(&mut rig), [true, false]);
        way(&mut rig);
        assert_eq!((ends_in_view(&mut rig), rig.app.shown().moves()), ([false, true], 0));
        rig.keys("Escape");
        rig.view();
        rig.keys("F1");
        assert_eq!(ends_in_view(&mut rig), [true, false]);
    }
}

#[test]
fn a_panel_that_fits_has_no_bar() {
    let mut rig = scrolling_help();
    rig.send(Input::Resized(Viewport::from_logical((492, 636), 1.0)));
    assert!(ends_in_view(&mut rig) == [true, true] && !rig.shows("Scroll"));
}

#[test]
fn closing_a_replay_returns_to_the_list_that_opened_it() {
    let mut rig = Rig::new(&["--seed", "7", "--moves", SOME_MOVES]);
    for name in ["Menu", "Games", "Replay", "Close"] {
        rig.click(name);
    }
    rig.send(Input::Pointer(PointerEvent::Left));
    assert!(rig.shows("Resume") && rig.app.deadline().is_none());
    rig.keys("Escape Escape H Ctrl+R Escape");
    assert!(rig.spoken().starts_with("Best move"), "the hint comes back with the game");
}

#[test]
fn a_held_key_acts_only_on_the_screen_where_it_went_down() {
    // Backspace leaves autoplay, and steps back in a review. Held on, it must undo nothing.
    for (opening, closing) in [("P", None), ("Ctrl+R", Some(Action::Close)), ("M", Some(Action::Close))] {
        let mut rig = Rig::new(&["--seed", "7", "--moves", SOME_MOVES]);
        let moves = rig.saved_moves();
        rig.keys(opening);
        rig.key("Backspace", false);
        closing.into_iter().for_each(|action| rig.act(action));
        (0..5).for_each(|_| rig.key("Backspace", true));
        assert_eq!(rig.saved_moves(), moves);
        rig.key("Backspace", false);
        rig.key("Backspace", true);
        assert_eq!(rig.saved_moves(), moves[..moves.len() - 2]);
    }
}

#[test]
fn a_swipe_is_thirty_logical_pixels_in_any_window() {
    for window in ["300x400", "492x636", "1000x1300", "1920x1080"] {
        let mut rig = Rig::new(&["--board", "0 0 0/0 2 0/0 0 0", "--window", window]);
        let from = rig.find("Board").unwrap().center();
        rig.drag(from, Point::new(from.x + 29.5, from.y));
        assert_eq!(rig.saved_moves(), "");
        rig.drag(from, Point::new(from.x + 30.5, from.y));
        assert_eq!(rig.saved_moves(), "R");
    }
}

#[test]
fn a_key_right_after_paste_lands_on_the_pasted_game_but_waits_only_so_long() {
    let paste_and_move = |rig: &mut Rig| {
        let now = rig.now;
        rig.app.update(Input::Action(Action::Paste), now);
        assert!(matches!(rig.app.take_effects()[..], [Effect::Paste]));
        rig.act(Action::Move(Direction::Right));
        assert_eq!(rig.app.shown().moves(), 0);
    };
    let mut rig = Rig::on("2 0 0/0 0 0/0 0 0");
    paste_and_move(&mut rig);
    rig.send(Input::Pasted("64 0 0/0 0 0/0 0 0".into()));
    assert_eq!((rig.app.shown().board().rows()[0][2], rig.saved_moves().as_str()), (64, "R"));

    let mut rig = Rig::on("2 0 0/0 0 0/0 0 0");
    paste_and_move(&mut rig);
    rig.wait(1.5);
    assert_eq!((rig.saved_moves().as_str(), rig.app.deadline()), ("R", None));
}

#[test]
fn keys_pressed_while_a_game_loads_reach_that_game_in_order() {
    let mut rig = Rig::new(&["--seed", "7", "--size", "6", "--moves", "LURD"]);
    rig.keys("Ctrl+N");
    // The store hears of none of this until the next `send`.
    let now = rig.now;
    let moves = [Direction::Up, Direction::Left, Direction::Down].map(Action::Move);
    for action in [Action::Undo].into_iter().chain(moves) {
        rig.app.update(Input::Action(action), now);
    }
    assert_eq!(rig.app.shown().moves(), 0);
    rig.send(Input::Tick);
    assert_eq!(
        (rig.app.shown().seed(), rig.saved_moves().as_str(), rig.catalog().games.len()),
        (7, "LURDULD", 1)
    );
}

#[test]
fn the_menu_needs_no_scrolling_in_the_default_window_in_every_language() {
    for (language, _) in crate::locale::LANGUAGES.iter() {
        let mut rig = Rig::new(&["--lang", language]);
        rig.keys("M");
        let nodes = &rig.app.tree().nodes;
        assert!(!nodes.iter().any(|node| matches!(node.role, Role::ScrollBar { .. })), "{language}");
    }
}

#[test]
fn the_menu_offers_autoplay_if_the_board_on_show_has_a_move() {
    let is_offered = |rig: &mut Rig| {
        rig.keys("M");
        let entry = rig.app.tree().nodes.iter().find(|node| node.name == "Autoplay");
        let is_enabled = entry.unwrap().is_enabled;
        rig.keys("Escape");
        is_enabled
    };
    let mut rig = Rig::new(&["--board", super::NEARLY_OVER, "--moves", "R"]);
    assert!(!is_offered(&mut rig));
    rig.keys("Ctrl+R Home");
    assert!(is_offered(&mut rig));
}

#[test]
fn a_lesson_and_the_editor_show_no_scores() {
    for way in [&["Lessons", "Start: "][..], &["Board editor"]] {
        let mut rig = Rig::new(&["--seed", "1"]);
        assert!(rig.shows("Score: ") && rig.shows("Best: "));
        ["Menu", "Practice"].iter().chain(way).for_each(|name| rig.click(name));
        assert!(!rig.shows("Score: ") && !rig.shows("Best: ") && rig.shows("Close"));
    }
}
