//! Keys, pointer, cards, focus, speech and the animation clock.

use super::{NEARLY_OVER, NEARLY_WON, Rig};
use crate::action::{Action, PanelName};
use crate::app::{Input, PointerEvent};
use crate::geometry::Point;
use crate::scene::{Primitive, Shape};
use crate::settings::SystemPreferences;
use crate::theme::{self, ThemeChoice};
use crate::ui::Cursor;

const LONE_TILE: &str = "0 0 0 0/0 2 0 0/0 0 0 0/0 0 0 0";

fn texts(layer: &[Primitive]) -> Vec<String> {
    let text = |primitive: &Primitive| {
        if let Shape::Text(text) = &primitive.shape { Some(text.content.to_string()) } else { None }
    };
    layer.iter().filter_map(text).collect()
}

fn overlay_texts(rig: &mut Rig) -> Vec<String> {
    rig.view();
    texts(&rig.scene.overlay)
}

fn points(rig: &mut Rig) -> Vec<String> {
    rig.view();
    texts(&rig.scene.base).into_iter().filter(|text| text.starts_with('+')).collect()
}

#[test]
fn a_held_move_key_moves_once_and_a_held_undo_repeats() {
    let mut rig = Rig::on(LONE_TILE);
    rig.keys("Left Down Right");
    (0..5).for_each(|_| rig.key("Left", true));
    assert_eq!(rig.saved_moves(), "LDR");
    (0..2).for_each(|_| rig.key("Backspace", true));
    rig.key("Ctrl+Y", true);
    assert_eq!(rig.saved_moves(), "LD");
}

#[test]
fn a_drag_on_the_board_moves_along_its_longer_axis() {
    let mut rig = Rig::on(LONE_TILE);
    let from = Point::new(200.0, 300.0);
    rig.drag(from, Point::new(229.0, 300.0));
    rig.drag(Point::new(10.0, 300.0), from);
    assert_eq!(rig.saved_moves(), "");
    rig.drag(from, Point::new(170.0, 340.0));
    rig.drag(from, Point::new(900.0, 100.0));
    assert_eq!(rig.saved_moves(), "DR");
}

#[test]
fn the_cursor_grabs_the_board() {
    let mut rig = Rig::on(LONE_TILE);
    let events = [
        PointerEvent::Moved(Point::new(200.0, 300.0)),
        PointerEvent::Pressed,
        PointerEvent::Released,
        PointerEvent::Moved(Point::new(5.0, 5.0)),
    ];
    let cursors = events.map(|event| {
        rig.send(Input::Pointer(event));
        rig.app.cursor()
    });
    assert_eq!(cursors, [Cursor::Grab, Cursor::Grabbing, Cursor::Grab, Cursor::Arrow]);
}

#[test]
fn the_win_card_holds_moves_until_it_is_answered() {
    let mut rig = Rig::on(NEARLY_WON);
    rig.keys("Left Down Right");
    assert_eq!((rig.saved_moves().as_str(), rig.focused().as_str()), ("L", "Keep going"));
    rig.wait(0.5);
    assert!(overlay_texts(&mut rig).is_empty(), "the tile is seen first");
    rig.wait(0.25);
    assert!(overlay_texts(&mut rig).iter().any(|text| text == "You made 2048!"));
    rig.keys("Enter Down");
    assert_eq!(rig.saved_moves(), "LD");
    assert!(!rig.shows("You made"));
}

#[test]
fn nothing_under_way_presses_a_cards_button() {
    let mut rig = Rig::on(NEARLY_WON);
    rig.send(Input::Pointer(PointerEvent::Moved(Point::new(50.0, 120.0))));
    rig.send(Input::Pointer(PointerEvent::Pressed));
    rig.keys("Left");
    rig.wait(1.0);
    let button = rig.find("New game").unwrap().center();
    rig.send(Input::Pointer(PointerEvent::Moved(button)));
    rig.send(Input::Pointer(PointerEvent::Released));
    ["Enter", "Space", "Escape"].into_iter().for_each(|held| rig.key(held, true));
    assert!(rig.shows("You made 2048!"));
}

#[test]
fn the_last_card_waits_for_the_tiles_and_can_be_put_away_or_undone() {
    let mut rig = Rig::on(NEARLY_OVER);
    rig.keys("Right Enter");
    rig.wait(0.26);
    assert_eq!((overlay_texts(&mut rig).len(), rig.saved_moves().as_str()), (0, "R"));
    rig.wait(0.05);
    assert_eq!(overlay_texts(&mut rig)[0], "No more moves");
    rig.keys("Escape");
    assert!(!rig.shows("No more moves") && !rig.again(&[]).shows("No more moves"));
    rig.keys("Ctrl+Z Up");
    assert_eq!(rig.saved_moves(), "U");
}

#[test]
fn several_points_can_be_in_the_air() {
    let mut rig = Rig::on("2 2 4 8/0 0 0 0/0 0 0 0/0 0 0 0");
    rig.keys("Left");
    rig.wait(0.5);
    rig.keys("Left");
    assert_eq!(points(&mut rig), ["+4", "+8"]);
    rig.wait(0.31);
    assert_eq!(points(&mut rig), ["+8"]);
}

#[test]
fn points_of_quick_moves_add_up_instead_of_piling_up() {
    let mut rig = Rig::on("2 2 4 8/0 0 0 0/0 0 0 0/0 0 0 0");
    rig.keys("Left");
    rig.wait(0.1);
    rig.keys("Left");
    assert_eq!(points(&mut rig), ["+12"]);
}

#[test]
fn a_move_takes_few_frames_and_then_none() {
    let frames = |animation: &str, board: &str| {
        let mut rig = Rig::on(board);
        rig.keys("M");
        rig.click("Settings");
        rig.press_in_group("Animation", animation);
        rig.keys("Escape Escape");
        rig.frames_until_still();
        rig.keys("Left");
        (rig.frames_until_still(), rig.app.deadline(), rig.app.has_changed())
    };
    let merging = "2 2 0/0 0 0/0 0 0";
    assert_eq!(frames("Normal", LONE_TILE), (18, None, false));
    assert_eq!(
        [frames("Normal", merging).0, frames("Fast", merging).0, frames("Off", merging).0],
        [29, 16, 1]
    );
    assert_eq!(frames("Normal", "2 0 0/0 0 0/0 0 0").0, 9);
}

#[test]
fn the_systems_wishes_hold_until_the_player_chooses() {
    let mut rig = Rig::new(&["--board", LONE_TILE, "--theme", "system"]);
    rig.send(Input::System(SystemPreferences {
        theme: ThemeChoice::Light,
        reduced_motion: true,
        language: Some("es"),
        ..Default::default()
    }));
    rig.keys("Left");
    assert_eq!((rig.frames_until_still(), rig.scene.background), (1, theme::LIGHT.window));
    let marked = rig
        .scene
        .base
        .iter()
        .filter(|piece| matches!(piece.shape, Shape::Quad(quad) if quad.border_width == 3.0));
    assert_eq!(marked.count(), 1);
    ["Menú", "Ajustes", "Contraste", "English", "Fast"].into_iter().for_each(|name| rig.click(name));
    let mut restarted = rig.again(&[]);
    restarted.view();
    assert_eq!(restarted.scene.background, theme::CONTRAST.window);
}

#[test]
fn tab_visits_every_control_and_a_panel_keeps_the_focus() {
    let mut rig = Rig::on(LONE_TILE);
    let mut tour = |keys: &str| {
        let stops = keys.split(' ').map(|key| {
            rig.keys(key);
            rig.focused()
        });
        stops.collect::<Vec<_>>().join("|")
    };
    assert_eq!(
        tour("Left Tab Tab Tab Tab Shift+Tab Tab"),
        "Board, 4 by 4|Undo|Hint|New game|Menu|New game|Menu"
    );
    assert_eq!(
        tour("Space Right Down Down Down Down Down Down Down Down Enter"),
        "4×4, best 0|3×4, best 0|Strict: A clock, no undo or hints|Daily game: Not played yet|Review|Practice|Statistics|Games|Sound|Settings|Glass"
    );
    assert_eq!(tour("Escape Up Shift+Tab Escape"), "Settings|Sound|Games|Board, 4 by 4");
    assert_eq!(rig.saved_moves(), "L");
}

#[test]
fn an_icon_button_shows_its_name_after_a_pause() {
    let mut rig = Rig::on(LONE_TILE);
    let menu = rig.find("Menu").unwrap().center();
    rig.send(Input::Pointer(PointerEvent::Moved(menu)));
    assert_eq!(overlay_texts(&mut rig).len(), 0);
    rig.wait(0.6);
    assert_eq!((overlay_texts(&mut rig), rig.app.deadline()), (vec!["Menu".into()], None));
}

#[test]
fn each_move_is_spoken() {
    let mut rig = Rig::on("128 128 0/2 2 0/0 0 0");
    let mut after = |keys: &str| {
        rig.keys(keys);
        rig.spoken()
    };
    assert_eq!(after("Up"), "Up is blocked.");
    assert_eq!(after("B"), "Row 1: 128, 128, empty. Row 2: 2, 2, empty. Row 3: empty, empty, empty.");
    let won = after("Left");
    assert!(
        won.starts_with("Merged 256, 4. Score 260. New 2 at row ") && won.ends_with(". You made 256!"),
        "{won}"
    );
    assert_eq!(after("Ctrl+Z"), "Undone. Score 0.");
}

#[test]
fn rebound_keys_work_and_help_shows_them() {
    let first = Rig::on(LONE_TILE);
    std::fs::write(first.data().root.join("settings.toml"), "[keys]\nleft = 'J'\nundo = ['U', 'h']\n")
        .unwrap();
    let mut rig = first.again(&[]);
    assert!(!rig.spoken().contains("clashes"));
    rig.keys("Left J Down U F1");
    assert_eq!(rig.saved_moves(), "L");
    assert!(rig.shows("Undo: U, H") && rig.shows("Hint: no key"));
}

#[test]
fn help_lists_the_keys_of_the_screen_behind_it() {
    let first = Rig::new(&["--seed", "1", "--moves", &"LURD".repeat(60)]);
    std::fs::write(first.data().root.join("settings.toml"), "[keys]\nleft = 'J'\n").unwrap();
    let mut rig = first.again(&["--seed", "1", "--moves", &"LURD".repeat(60)]);
    rig.keys("Ctrl+R F1");
    assert!(rig.shows("Step back, forward: J, →") && rig.shows("Key moments: ↑, ↓"));
    assert!(rig.shows("Try it yourself: Enter") && !rig.shows("Slide, or swipe"));
    rig.keys("Escape Escape Ctrl+N P F1");
    assert!(rig.shows("One move, while paused: →") && !rig.shows("Step back, forward"));
    rig.keys("Escape Escape F1");
    assert!(rig.shows("Slide, or swipe") && !rig.shows("Play, pause"));
    rig.keys("Escape");
    rig.act(Action::Edit);
    rig.keys("F1");
    assert!(rig.shows("Next cell: Space") && !rig.shows("Slide, or swipe"));
}

#[test]
fn help_lists_a_key_only_for_what_it_does_on_that_screen() {
    let mut rig = Rig::new(&["--seed", "1"]);
    rig.keys("F1");
    assert!(rig.shows("Undo: Ctrl+Z, ⌫"));
    rig.keys("Escape");
    rig.act(Action::Edit);
    rig.keys("F1");
    assert!(rig.shows("Empty the cell: 0, Delete, ⌫"));
    assert!(rig.shows("Undo: Ctrl+Z") && !rig.shows("Undo: Ctrl+Z, ⌫"));
}

#[test]
fn a_swipe_within_a_cards_button_does_not_press_it() {
    let mut rig = Rig::on(NEARLY_WON);
    rig.keys("Left");
    rig.wait(1.0);
    let center = rig.find("Keep going").unwrap().center();
    let at = |offset: f32| Point::new(center.x + offset, center.y);
    rig.drag(at(-20.0), at(20.0));
    assert!(rig.shows("You made"));
    rig.drag(at(-5.0), at(5.0));
    assert!(!rig.shows("You made"), "a click may slip a little");
}

#[test]
fn down_leads_into_a_scrolling_list_and_not_to_its_bar() {
    let mut rig = Rig::new(&["--window", "300x400"]);
    rig.act(Action::Open(PanelName::LESSONS));
    let first = rig.focused().strip_prefix("Start: ").unwrap().to_owned();
    rig.keys("Down");
    assert!(rig.focused().starts_with(&first), "{}", rig.focused());
}

#[test]
fn arrows_walk_along_a_card_only_after_a_pause_in_play() {
    let mut rig = Rig::on(NEARLY_OVER);
    for _ in 0..5 {
        rig.keys("Right");
        rig.wait(0.4);
    }
    assert_eq!(rig.focused(), "Try again");
    rig.wait(1.0);
    rig.keys("Right");
    assert_eq!(rig.focused(), "Review");
}

#[test]
fn going_back_returns_the_focus_to_the_entry_that_was_opened() {
    let mut rig = Rig::on(LONE_TILE);
    rig.keys("M Down Down Down Enter Down Enter");
    assert!(rig.shows("256 to 512"));
    rig.keys("Escape");
    assert!(rig.focused().starts_with("Drills"));
    rig.keys("Escape");
    assert_eq!(rig.focused(), "Practice");
}

#[test]
fn a_double_click_presses_nothing_on_the_screen_that_it_opens() {
    let mut rig = Rig::new(&["--seed", "1"]);
    let button = rig.find("Menu").unwrap().center();
    rig.drag(button, button);
    rig.wait(0.15);
    let row = rig.find("Paste position").unwrap();
    assert!(row.contains(button));
    rig.world.clipboard = "2 2 0/0 0 0/0 0 4".into();
    rig.drag(button, button);
    assert!(rig.shows("Paste position") && rig.app.shown().seed() == 1);
    rig.wait(1.0);
    rig.drag(button, button);
    assert_eq!(rig.app.shown().board().to_string(), "2 2 0/0 0 0/0 0 4");
}

#[test]
fn the_focus_returns_to_the_button_that_opened_a_screen() {
    let mut rig = Rig::new(&["--seed", "1"]);
    rig.play_to_the_end();
    rig.wait(2.0);
    rig.keys("Tab");
    assert_eq!(rig.focused(), "Review");
    rig.keys("Enter Escape");
    assert_eq!(rig.focused(), "Review");

    rig.act(Action::Open(PanelName::PRACTICE));
    rig.keys("Down Down Down");
    let entry = rig.focused();
    assert!(entry.starts_with("Board editor"), "{entry}");
    rig.keys("Enter Escape");
    assert_eq!(rig.focused(), entry);
}
