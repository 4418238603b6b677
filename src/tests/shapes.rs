//! Boards that are not square.

use super::Rig;
use super::layout::{self, Screen, screen};
use crate::action::{Action, PanelName};
use crate::app::SharedGame;
use crate::game::{Game, Size};
use crate::saved::{Origin, SavedGame};

/// The editor, on a board of this size with these keys typed into it.
fn typed(size: &str, keys: &str) -> Rig {
    let mut rig = Rig::new(&["--size", size, "--seed", "1"]);
    rig.act(Action::Edit);
    rig.keys("Ctrl+N");
    rig.keys(keys);
    rig
}

fn board(rig: &Rig) -> String {
    rig.app.shown().board().to_string()
}

pub fn screens() -> Vec<Screen> {
    let to_the_end = "LDRDLDRU".repeat(100);
    let mut screens = Vec::new();
    for size in ["2x4", "4x2", "3x4"] {
        let begun = ["--size", size, "--seed", "1", "--moves", "LDRD"];
        let over = ["--size", size, "--seed", "1", "--moves", &to_the_end];
        screens.extend([
            screen(&begun, |_| {}),
            screen(&begun, |rig| rig.act(Action::Hint)),
            screen(&over, |rig| assert!(rig.app.tree().sheet().is_some())),
            screen(&over, |rig| rig.act(Action::Review)),
        ]);
    }
    let [flattest, tallest] = ["2x8", "8x2"].map(|size| ["--size", size, "--seed", "1"]);
    screens.extend([
        screen(&flattest, |rig| rig.act(Action::Open(PanelName::MENU))),
        screen(&flattest, |rig| rig.act(Action::Open(PanelName("stats")))),
        screen(&tallest, |rig| rig.act(Action::Open(PanelName::SHARE))),
    ]);
    screens
}

#[test]
fn their_screens_fit_every_window_in_every_language() {
    layout::assert_all_fit(screens());
}

#[test]
fn the_screen_reader_hears_rows_by_columns() {
    let mut rig = typed("2x4", "2 Down Right Right Right 8 Enter");
    let update = rig.app.accessibility_tree();
    let (_, grid) = update.nodes.iter().find(|(_, node)| node.role() == accesskit::Role::Grid).unwrap();
    assert_eq!(grid.label(), Some("Board, 2 by 4"));
    assert_eq!((grid.row_count(), grid.column_count()), (Some(2), Some(4)));
    assert!(rig.shows("8, row 2, column 4"));
    rig.act(Action::ReadBoard);
    assert_eq!(rig.spoken(), "Row 1: 2, empty, empty, empty. Row 2: empty, empty, empty, 8.");
}

#[test]
fn the_editors_cursor_keeps_to_the_shape() {
    assert_eq!(board(&typed("2x3", "2 Space Space Space 4 Space Space Space 8")), "8 0 0/4 0 0");
    assert_eq!(board(&typed("3x2", "Right Right Right Down Down Down 2")), "0 0/0 0/0 2");
}

#[test]
fn the_editor_resizes_a_shape_to_the_nearest_square() {
    let mut rig = typed("2x4", "Down Right Right Right 2");
    rig.choose("editor-larger");
    assert_eq!(board(&rig), "0 0 0 0/0 0 0 2/0 0 0 0/0 0 0 0");
    rig.keys("Down Down");
    rig.act(Action::Undo);
    rig.keys("4");
    assert_eq!(board(&rig), "0 0 0 0/0 0 0 4");
    rig.choose("editor-smaller");
    assert_eq!(board(&rig), "0 0/0 4");
}

#[test]
fn the_editor_plays_on_from_a_shape() {
    let mut rig = typed("2x4", "2 Space 4 Space");
    rig.choose("editor-play-on");
    assert!(rig.shows("Undo") && !rig.shows("Larger board"));
    assert_eq!(board(&rig), "2 4 0 0/0 0 0 0");
}

#[test]
fn the_menu_and_the_statistics_offer_a_shape_and_the_way_back_to_it() {
    let mut rig = Rig::new(&["--size", "2x4", "--seed", "1"]);
    rig.play("LDRDLDRDLDRU");
    let game = *rig.app.shown();
    for panel in [PanelName("stats"), PanelName::MENU] {
        rig.act(Action::Open(panel));
        assert!(rig.focused().starts_with("2×4"));
    }
    ["All boards", "5×5"].into_iter().for_each(|name| rig.click(name));
    assert_eq!(rig.app.shown().board().size().to_string(), "5×5");
    rig.act(Action::Open(PanelName::MENU));
    assert_eq!(rig.focused(), "All boards: 5×5");
    rig.click("2×4, best");
    assert_eq!(rig.app.shown(), &game);
}

#[test]
fn the_statistics_of_any_shape_are_behind_the_four() {
    let mut rig = Rig::new(&["--size", "5x2", "--seed", "1"]);
    rig.play("LDRDLDRDLDRU");
    for name in ["Menu", "4×4", "Menu", "Statistics", "All boards", "5×2"] {
        rig.click(name);
    }
    assert!(rig.shows("Games: 1") && rig.app.shown().board().size() == Size::default());
    rig.click("Back");
    assert!(rig.shows("Autoplay"));
}

#[test]
fn a_shared_pictures_name_has_rows_by_columns() {
    let saved = SavedGame::new(Game::new(Size::of(4, 2).unwrap(), 1), Origin::New);
    let name = SharedGame::of(&saved).file_name();
    assert!(name.starts_with("glass2048-4x2-"), "{name}");
}
