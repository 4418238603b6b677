//! The big moments, the cards and the ladder, as a player meets them.

use super::{NEARLY_WON, Rig};
use crate::action::Action;
use crate::app::{Input, NextFrame, PointerEvent};
use crate::game::{Direction, Size};
use crate::geometry::Point;
use crate::scene::Shape;
use crate::settings::SystemPreferences;
use crate::theme::DARK;

fn has_effects(rig: &mut Rig) -> bool {
    rig.view();
    let is_effect = |shape: &Shape| match shape {
        Shape::Glow(glow) => glow.adds_light,
        other => matches!(other, Shape::Ring(_) | Shape::Sparks(_)),
    };
    rig.scene.overlay.iter().any(|primitive| is_effect(&primitive.shape))
}

/// Where the numeral of a tile of this value is drawn.
fn numeral(rig: &mut Rig, value: &str) -> Point {
    rig.view();
    let board = rig.app.tree().nodes.iter().find(|node| node.name.starts_with("Board")).unwrap().rect;
    let found = rig.scene.base.iter().find_map(|primitive| match &primitive.shape {
        Shape::Text(text) if &*text.content == value && board.contains(text.anchor) => {
            let shift = primitive.transform.shift;
            Some(Point::new(text.anchor.x + shift.x, text.anchor.y + shift.y))
        }
        _ => None,
    });
    found.unwrap()
}

#[test]
fn a_moment_outlasts_the_next_move_but_not_an_undo_and_then_all_is_still() {
    let mut rig = Rig::on("256 256 0 0/0 0 0 0/0 0 0 0/0 0 0 2");
    rig.keys("Left");
    rig.wait(0.2);
    rig.keys("Down");
    assert!(has_effects(&mut rig) && rig.saved_moves() == "LD");
    rig.keys("Ctrl+Z");
    assert!(!has_effects(&mut rig));

    let mut rig = Rig::on(NEARLY_WON);
    rig.keys("Left");
    rig.wait(1.49);
    assert_eq!(rig.view(), NextFrame::AtOnce);
    rig.wait(0.02);
    assert_eq!(rig.view(), NextFrame::Never);
}

#[test]
fn with_animation_off_there_are_no_moments() {
    let mut rig = Rig::on("256 256 0 0/0 0 0 0/0 0 0 0/0 0 0 2");
    rig.send(Input::System(SystemPreferences { reduced_motion: true, ..Default::default() }));
    rig.keys("Left");
    rig.wait(0.2);
    assert!(!has_effects(&mut rig) && rig.view() == NextFrame::Never);
}

#[test]
fn best_lights_up_once_and_only_where_there_was_a_record() {
    let mut rig = Rig::new(&["--seed", "1"]);
    let times_lit = |rig: &mut Rig, moves: usize| {
        let mut times = 0;
        for direction in Direction::ALL.into_iter().cycle().take(moves) {
            rig.act(Action::Move(direction));
            rig.wait(0.5);
            times += usize::from(has_effects(rig));
            rig.wait(1.0);
        }
        times
    };
    assert_eq!(times_lit(&mut rig, 20), 0);
    rig.keys("Ctrl+N");
    assert_eq!(times_lit(&mut rig, 50), 1);

    // A retry has no record to pass.
    let mut first = Rig::new(&["--seed", "1"]);
    times_lit(&mut first, 20);
    let mut second = first.again(&["--seed", "1"]);
    assert_eq!((times_lit(&mut second, 20), times_lit(&mut second, 8)), (0, 0));
}

#[test]
fn under_a_drag_only_the_tiles_that_would_move_lean() {
    let mut rig = Rig::on("16 0 0 32/0 0 0 0/0 0 0 0/0 0 0 0");
    let (fixed, free) = (numeral(&mut rig, "16"), numeral(&mut rig, "32"));
    let drag_to = |rig: &mut Rig, x: f32| rig.send(Input::Pointer(PointerEvent::Moved(Point::new(x, 300.0))));
    drag_to(&mut rig, 300.0);
    rig.send(Input::Pointer(PointerEvent::Pressed));
    drag_to(&mut rig, 200.0);
    let lean = free.x - numeral(&mut rig, "32").x;
    assert!((4.0..12.0).contains(&lean) && numeral(&mut rig, "16") == fixed, "{lean}");
    assert_eq!(rig.view(), NextFrame::Never);
    drag_to(&mut rig, 300.0);
    rig.send(Input::Pointer(PointerEvent::Released));
    assert_eq!(numeral(&mut rig, "32"), free);
}

#[test]
fn a_card_stays_over_the_board_and_clear_of_a_best_tile_in_a_corner() {
    for (window, language) in [("300x400", "es"), ("492x636", "es"), ("560x400", "en"), ("1280x720", "en")] {
        for size in [3, 4, 5, 8] {
            let goal = Size::new(size).unwrap().goal().value();
            for row in 0..size {
                let mut rows = vec![vec!["0".to_owned(); size]; size];
                rows[row][..2].fill((goal / 2).to_string());
                let board: Vec<String> = rows.iter().map(|row| row.join(" ")).collect();
                let mut rig = Rig::new(&[
                    "--board",
                    &board.join("/"),
                    "--window",
                    window,
                    "--lang",
                    language,
                    "--theme",
                    "dark",
                ]);
                rig.keys("Left");
                let tree = rig.app.tree();
                let card = tree.sheet().unwrap().rect;
                let board = tree.anchor("board").unwrap();
                rig.wait(2.0);
                rig.view();
                let fill = DARK.tile(rig.app.shown().board().best_tile()).fill;
                let tile = rig.scene.base.iter().find_map(|primitive| match primitive.shape {
                    // The ladder has a small tile of the same colour.
                    Shape::Quad(quad) if quad.fill == fill && board.encloses(quad.outline.rect) => {
                        Some(quad.outline.rect)
                    }
                    _ => None,
                });
                let tile = tile.unwrap();
                let is_clear = card.bottom() <= tile.y || card.y >= tile.bottom();
                let has_room = size > 3 && [0, size - 1].contains(&row);
                assert!(board.encloses(card) && (is_clear || !has_room), "{size} {row} in {window}");
            }
        }
    }
}

#[test]
fn the_ladders_table_holds_the_next_tile_and_none_past_the_goal() {
    let rungs = |board: &str| {
        let mut rig = Rig::new(&["--board", board, "--window", "1280x720"]);
        let tree = rig.app.tree();
        let ladder = tree.nodes.iter().find(|node| node.name.starts_with("Next")).unwrap().rect;
        let numbers = tree.paint(crate::ui::Plane::Base).iter().filter_map(|piece| match &piece.shape {
            Shape::Text(text) if ladder.contains(text.anchor) => text.content.parse::<u64>().ok(),
            _ => None,
        });
        numbers.collect::<Vec<_>>()
    };
    assert_eq!(rungs("2 2/0 0"), [2, 4, 8, 16]);
    assert_eq!(rungs("2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0"), [4, 8, 16, 32, 64, 128, 256, 512, 1024]);
    assert_eq!(rungs("4096 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0").last(), Some(&8192));
}

#[test]
fn the_ladder_counts_the_games_that_made_the_next_tile() {
    let mut rig = Rig::new(&["--seed", "1", "--window", "1280x720"]);
    assert!(rig.shows("Next: 4.") || rig.shows("Next: 8."));
    for moves in [3, 60] {
        (0..moves).for_each(|index| rig.act(Action::Move(Direction::ALL[index % 4])));
        rig.keys("Ctrl+N");
    }
    while rig.app.shown().board().best_tile().value() < 16 {
        rig.keys("Left Up");
        rig.keys("Right");
    }
    assert!(rig.shows("Next: 32. You have made it in 1 of 2 games"));
    assert!(!Rig::new(&["--seed", "1"]).shows("Next: "));
}
