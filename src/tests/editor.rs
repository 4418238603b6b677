//! The board editor, by mouse, wheel, keyboard and screen reader.

use super::Rig;
use super::layout::{self, Screen, screen};
use crate::action::{Action, PanelName};
use crate::app::Role;
use crate::app::{Fingers, Input, PointerEvent};
use crate::game::{Board, Direction, Game, Size, slide_board};
use crate::geometry::{Point, Viewport};
use crate::saved::Origin;
use crate::ui::Assistive;

const START: &str = "2 2 0/0 0 0/8 0 0";
const MIDGAME: &str = "0 0 2 0/4 2 0 0/8 16 32 64/1024 512 256 128";

fn editing(board: &str) -> Rig {
    let mut rig = Rig::on(board);
    rig.act(Action::Edit);
    rig
}

fn board(rig: &Rig) -> String {
    rig.app.shown().board().to_string()
}

/// The notice that is on screen.
fn notice(rig: &mut Rig) -> String {
    let alert = rig.app.tree().nodes.iter().find(|node| matches!(node.role, Role::Alert));
    alert.map(|node| node.name.clone()).unwrap_or_default()
}

/// The middle of a cell, counted from 0, in logical pixels.
fn place_of(rig: &mut Rig, cell: (usize, usize)) -> Point {
    let tree = rig.app.tree();
    let is_it = |role: Role| matches!(role, Role::Cell { row, column } if (row, column) == cell);
    let center = tree.nodes.iter().find(|node| is_it(node.role)).unwrap().rect.center();
    Point::new(center.x * tree.window.zoom, center.y * tree.window.zoom)
}

fn click_cell(rig: &mut Rig, cell: (usize, usize)) {
    let place = place_of(rig, cell);
    rig.drag(place, Point::new(place.x + 2.0, place.y));
}

fn over_cell(rig: &mut Rig, cell: (usize, usize), event: PointerEvent) {
    let place = place_of(rig, cell);
    rig.send(Input::Pointer(PointerEvent::Moved(place)));
    rig.send(Input::Pointer(event));
}

/// The steps leave the board as it was, with a notice that starts with `words`.
#[track_caller]
fn assert_refused(rig: &mut Rig, words: &str, steps: impl FnOnce(&mut Rig)) {
    let before = board(rig);
    rig.act(Action::DismissNotice);
    steps(rig);
    assert!(notice(rig).starts_with(words), "the notice is {:?}", notice(rig));
    assert_eq!(board(rig), before);
}

pub fn screens() -> Vec<Screen> {
    /// The rigs of all screens share a folder, and so the board that the editor keeps.
    fn open(rig: &mut Rig) {
        rig.act(Action::Edit);
        rig.choose("editor-take-game");
    }
    vec![
        screen(&["--board", MIDGAME], open),
        screen(&["--board", MIDGAME], |rig| {
            open(rig);
            rig.keys("F1");
        }),
        screen(&["--size", "8", "--seed", "1"], |rig| {
            open(rig);
            rig.keys("H 5 0 0");
        }),
        screen(&["--board", MIDGAME], |rig| {
            open(rig);
            rig.keys("H");
            rig.choose("hint-all-moves");
        }),
        screen(&["--board", MIDGAME], |rig| {
            open(rig);
            rig.choose("editor-follow");
            rig.keys("Left");
        }),
    ]
}

#[test]
fn the_editor_fits_every_window_in_every_language() {
    layout::assert_all_fit(screens());
}

#[test]
fn the_mouse_alone_sets_any_tile() {
    let mut rig = editing(START);
    click_cell(&mut rig, (1, 2));
    rig.click("8192");
    rig.click("Double the tile");
    click_cell(&mut rig, (0, 0));
    rig.click("Empty the cell");
    click_cell(&mut rig, (2, 0));
    rig.click("Halve the tile");
    assert_eq!(board(&rig), "0 2 0/0 0 16384/4 0 0");
}

#[test]
fn the_wheel_steps_a_tile_and_a_run_of_notches_is_undone_at_once() {
    let mut rig = editing(START);
    for notches in [1.0, 3.0, -1.0] {
        over_cell(&mut rig, (1, 1), PointerEvent::Wheel(notches));
    }
    over_cell(&mut rig, (0, 0), PointerEvent::Wheel(-9.0));
    for _ in 0..5 {
        over_cell(&mut rig, (2, 0), PointerEvent::Pan(Point::new(0.0, 10.0), Fingers::Unknown));
    }
    assert_eq!(board(&rig), "0 2 0/0 8 0/16 0 0");
    rig.keys("Ctrl+Z Ctrl+Z Ctrl+Z");
    assert_eq!(board(&rig), START);
    over_cell(&mut rig, (0, 0), PointerEvent::Wheel(1e9));
    assert_eq!(board(&rig), "1099511627776 2 0/0 0 0/8 0 0");
    assert_refused(&mut rig, "The largest tile", |rig| over_cell(rig, (0, 0), PointerEvent::Wheel(1.0)));
}

#[test]
fn the_keyboard_alone_sets_any_tile() {
    let mut rig = editing(START);
    rig.keys(
        "2 0 4 8 Space 0 Enter 1 6 Enter 5 1 3 Backspace 2 Down Delete Right PageUp + + - Right Right 4",
    );
    assert_eq!(board(&rig), "2048 0 16/512 0 0/0 4 4");
    rig.keys("Ctrl+Z Ctrl+Z");
    assert_eq!(board(&rig), "2048 0 16/512 0 0/0 0 0");
    rig.keys("Ctrl+Y");
    assert_eq!(board(&rig), "2048 0 16/512 0 0/0 4 0");
}

#[test]
fn typing_takes_the_focus_back_from_a_button() {
    let mut rig = editing(START);
    while rig.focused() != "Clear the board" {
        rig.keys("Tab");
    }
    rig.keys("Enter 4 Enter 8 Enter");
    assert_eq!(board(&rig), "4 8 0/0 0 0/0 0 0");
}

#[test]
fn a_screen_reader_sets_tiles_and_follows_the_cursor() {
    let heard = |rig: &mut Rig| {
        let update = rig.app.accessibility_tree();
        let (_, node) = update.nodes.iter().find(|(id, _)| *id == update.focus).unwrap();
        assert!(node.supports_action(accesskit::Action::Click));
        node.label().unwrap().to_owned()
    };
    let mut rig = editing(START);
    let cell = rig.app.tree().nodes.iter().find(|node| node.name == "empty, row 2, column 3").unwrap().key;
    rig.send(Input::Assistive(cell, Assistive::Focus));
    assert!(rig.press("64"));
    assert_eq!([rig.spoken(), heard(&mut rig)], ["64, row 2, column 3"; 2]);
    rig.keys("Left");
    assert_eq!(heard(&mut rig), "empty, row 2, column 2");

    rig.choose("editor-follow");
    rig.choose("left");
    rig.send(Input::Assistive(cell, Assistive::Press));
    assert_eq!(board(&rig), "4 0 0/64 0 2/8 0 0");
}

#[test]
fn every_size_can_be_edited_and_shrinking_drops_no_tile() {
    let mut rig = editing(START);
    for side in 4..=8 {
        rig.choose("editor-larger");
        click_cell(&mut rig, (side - 1, side - 1));
        rig.keys("3 2");
        assert_eq!(rig.app.shown().board().rows()[side - 1][side - 1], 32);
    }
    assert!(!rig.press("Larger board"));
    assert_refused(&mut rig, "These tiles do not fit on 7×7", |rig| rig.choose("editor-smaller"));

    let mut rig = editing("0 0 0 0/0 0 0 2/0 0 0 0/0 4 0 8");
    rig.keys("Down Down Down Right Right Right");
    rig.choose("editor-smaller");
    rig.keys("PageUp");
    assert_eq!(board(&rig), "0 0 2/0 0 0/4 0 16");
}

#[test]
fn a_number_that_is_no_tile_is_refused_and_the_cell_keeps_its_own() {
    let mut rig = editing(START);
    assert_refused(&mut rig, "3 is not a tile. Try 2 or 4.", |rig| rig.keys("3 Enter"));
    assert_refused(&mut rig, "1 is not a tile. Try 2 or 4.", |rig| rig.keys("1 Right"));
    assert_refused(&mut rig, "500 is not a tile. Try 256 or 512.", |rig| rig.keys("5 0 0"));
    rig.keys("Escape");
    assert_refused(&mut rig, "43 is not a tile", |rig| rig.keys("4 3 H"));
    assert_refused(&mut rig, "The largest tile", |rig| rig.keys(&(["9"; 30].join(" ") + " Enter")));
    rig.keys("4");
    assert_eq!((board(&rig), notice(&mut rig)), ("4 2 0/0 0 0/8 0 0".into(), String::new()));
}

#[test]
fn a_board_with_no_tile_or_no_move_gets_a_word() {
    let mut rig = editing(START);
    rig.keys("H Ctrl+N H");
    for keys in ["H", "P", "Ctrl+C"] {
        assert_refused(&mut rig, "The board is empty", |rig| rig.keys(keys));
    }
    for control in ["editor-follow", "editor-play-on"] {
        assert_refused(&mut rig, "The board is empty", |rig| rig.choose(control));
    }
    assert_refused(&mut rig, "A board has no moves to review", |rig| rig.act(Action::Review));
    rig.send(Input::Pasted("2 4 2/4 2 4/2 4 2".into()));
    for keys in ["H", "P"] {
        assert_refused(&mut rig, "No move is left", |rig| rig.keys(keys));
    }
    assert_refused(&mut rig, "No move is left", |rig| rig.choose("editor-play-on"));
    rig.keys("Ctrl+Z Ctrl+Z");
    assert_eq!(board(&rig), START);
}

#[test]
fn pasted_exponents_are_said_to_be_assumed_in_the_editor_and_in_the_game() {
    for mut rig in [editing(START), Rig::on(START)] {
        rig.send(Input::Pasted("1 2 3/0 0 0/0 0 0".into()));
        assert_eq!(board(&rig), "2 4 8/0 0 0/0 0 0");
        assert!(notice(&mut rig).contains("read as exponents"));
    }
}

#[test]
fn following_along_refuses_what_a_game_cannot_do() {
    let mut rig = editing(START);
    rig.choose("editor-follow");
    assert_refused(&mut rig, "Make a move first", |rig| click_cell(rig, (1, 1)));
    rig.keys("Left");
    assert_eq!(board(&rig), "4 0 0/0 0 0/8 0 0");
    assert_refused(&mut rig, "That cell is taken", |rig| click_cell(rig, (0, 0)));
    assert_refused(&mut rig, "A new tile is a 2 or a 4", |rig| rig.keys("8"));
    assert_refused(&mut rig, "Place the new tile first", |rig| rig.choose("right"));
    assert_refused(&mut rig, "Place the new tile first", |rig| rig.keys("Up Up"));
    assert_refused(&mut rig, "Place the new tile first", |rig| rig.choose("editor-play-on"));
    click_cell(&mut rig, (1, 0));
    assert_refused(&mut rig, "Left is blocked", |rig| rig.keys("Left"));

    let mut rig = editing("2^40 2^40 0/0 0 0/0 0 0");
    assert_refused(&mut rig, "The largest tile", |rig| rig.act(Action::Move(Direction::Left)));
}

#[test]
fn confirming_the_new_tile_keeps_its_hint() {
    let mut rig = editing(START);
    rig.choose("editor-follow");
    rig.keys("Left Shift+E 4");
    assert!(board(&rig) == "4 0 4/0 0 0/8 0 0" && !rig.shows("Thinking"));
}

#[test]
fn one_key_places_the_new_tile_and_undo_goes_back_by_halves() {
    let mut rig = editing(START);
    rig.choose("editor-follow");
    rig.keys("Left Shift+E");
    assert_eq!(board(&rig), "4 0 4/0 0 0/8 0 0");
    rig.keys("2");
    assert_eq!(board(&rig), "4 0 2/0 0 0/8 0 0");
    rig.choose("editor-set-up");
    rig.keys("Ctrl+Z Down Enter");
    assert_eq!(board(&rig), "4 0 0/0 0 2/8 0 0");
    rig.keys("Ctrl+Z Ctrl+Z");
    assert_eq!((board(&rig), rig.app.shown().score()), (START.into(), 0));
}

#[test]
fn a_game_from_elsewhere_is_mirrored_by_mouse_with_a_hint_at_each_move() {
    let mut phone = Game::new(Size::default(), 5);
    let mut rig = editing(&phone.board().to_string());
    rig.choose("editor-follow");
    let mut fours = 0;
    for _ in 0..25 {
        let advice = rig.spoken();
        let is_advised =
            |way: &Direction| advice.to_lowercase().starts_with(&format!("best move: {}", way.name()));
        let direction = Direction::ALL.into_iter().find(is_advised).unwrap();
        let (slid, _) = slide_board(phone.board(), direction, |_| {}).unwrap();
        let spawn = phone.play(direction).unwrap().spawn;

        let (from, (right, down)) = (place_of(&mut rig, (1, 1)), direction.step());
        rig.drag(from, Point::new(from.x + 60.0 * right, from.y + 60.0 * down));
        assert_eq!(rig.app.shown().board(), &slid);
        for _ in 0..spawn.tile.exponent() {
            click_cell(&mut rig, (spawn.cell.row, spawn.cell.col));
        }
        fours += usize::from(spawn.tile.value() == 4);
        assert_eq!((rig.app.shown().board(), rig.app.shown().score()), (phone.board(), phone.score()));
    }
    assert!(fours > 0);
    rig.frames_until_still();
    assert_eq!(rig.app.deadline(), None);
}

#[test]
fn the_board_holds_still_while_following_along() {
    for size in [(300, 400), (492, 636), (1280, 720)] {
        let mut rig = editing(MIDGAME);
        rig.send(Input::Resized(Viewport::from_logical(size, 1.0)));
        rig.choose("editor-follow");
        let before = place_of(&mut rig, (0, 0));
        rig.keys("Left");
        assert_eq!(place_of(&mut rig, (0, 0)), before, "{size:?}");
    }
}

#[test]
fn the_game_in_progress_is_left_alone_and_playing_on_leads_back_to_it() {
    let mut rig = Rig::new(&["--seed", "1", "--moves", "LURD"]);
    rig.keys("Left Down");
    let (own, mut saved) = (*rig.app.shown(), rig.saved());
    // The editor opens on the game's own board, so its hint is help.
    saved.marks.add(crate::saved::Mark::Assisted);
    rig.act(Action::Edit);
    rig.keys("H P Escape Ctrl+N 2 Enter 2");
    rig.choose("editor-follow");
    rig.keys("Left Enter Ctrl+R Escape");
    assert_eq!((*rig.app.shown(), rig.saved(), notice(&mut rig)), (own, saved, String::new()));

    rig.act(Action::Edit);
    let edited = board(&rig);
    rig.choose("editor-play-on");
    assert_eq!((board(&rig), rig.saved().origin), (edited, Origin::Typed));
    rig.keys("Right");
    rig.act(Action::PreviousGame);
    assert_eq!(rig.app.shown(), &own);
}

#[test]
fn copy_and_paste_are_the_editors_own() {
    let mut rig = editing(START);
    rig.keys("6 4 Ctrl+C");
    assert_eq!(rig.world.clipboard.parse::<Board>().unwrap().to_string(), "64 2 0/0 0 0/8 0 0");
    rig.world.clipboard = "2 3 0/0 0 0/0 0 0".into();
    assert_refused(&mut rig, "Cannot paste that: row 1", |rig| rig.keys("Ctrl+V"));
    rig.world.clipboard = MIDGAME.into();
    rig.keys("Ctrl+V");
    assert_eq!((board(&rig), rig.saved().game().board().to_string()), (MIDGAME.into(), START.into()));
    // Choosing the editor again only closes the menu.
    rig.act(Action::Open(PanelName::MENU));
    rig.act(Action::Edit);
    rig.keys("Ctrl+Z");
    assert_eq!(board(&rig), "64 2 0/0 0 0/8 0 0");
}

#[test]
fn the_board_is_kept_over_a_restart_and_the_games_can_be_taken() {
    let mut rig = editing(START);
    rig.keys("1 2 8");
    for kept in ["128 2 0/0 0 0/8 0 0", "0 0 0/0 0 0/0 0 0"] {
        rig = rig.again(&[]);
        // The panel that leads to the editor has the files read.
        rig.act(Action::Open(crate::action::PanelName::PRACTICE));
        rig.act(Action::Edit);
        assert_eq!(board(&rig), kept);
        rig.choose("editor-take-game");
        assert_eq!(board(&rig), START);
        rig.choose("editor-clear");
    }
}
