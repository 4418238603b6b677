//! Frames drawn from the cache: that they are right, and how little work they take.

use glass2048::game::Direction;
use glass2048::internals::{
    Action, Adapters, Counts, HeadlessApp, Input, NextFrame, Offscreen, PanelName, Shape,
};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::pictures::{alike, drawn, leave_evidence, offscreen, posed};
use crate::screenshots::WIN;

const BOARD: &str = "0 0 2 2/4 0 4 8/16 64 32 0/1024 512 256 128";

/// The counts of each frame that `action` causes, at 60 frames a second.
fn frames_of(headless: &mut HeadlessApp, offscreen: &mut Offscreen, action: Action) -> Vec<Counts> {
    headless.send(Input::Action(action));
    let mut frames = Vec::new();
    loop {
        headless.wait(1.0 / 60.0);
        let next = headless.view();
        frames.push(headless.draw(offscreen).unwrap().1);
        if next == NextFrame::Never {
            return frames;
        }
    }
}

#[test]
fn after_any_run_of_actions_the_frame_equals_one_drawn_from_scratch() {
    let mut actions = Direction::ALL.map(Action::Move).repeat(4);
    actions.extend([
        Action::Undo,
        Action::Redo,
        Action::Hint,
        Action::NewGame,
        Action::Copy,
        Action::Review,
        Action::Autoplay,
    ]);
    actions.extend([
        Action::Open(PanelName::MENU),
        Action::Open(PanelName::HELP),
        Action::Open(PanelName("stats")),
    ]);
    actions.extend([Action::Close; 5]);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for (scale, theme, board) in [
        ("1", "glass", BOARD),
        ("1.25", "dark", "128 128 0/64 32 2/0 0 2"),
        ("1.5", "glass", "1024 1024 0 0/0 0 0 0/0 512 0 0/0 0 0 0"),
    ] {
        // In the format that windows have, which some drivers draw by a faster path of their own.
        let mut kept = Offscreen::with_format(
            Adapters::of_this_machine().first_that(Ok).unwrap(),
            wgpu::TextureFormat::Bgra8Unorm,
        );
        let mut headless = posed(&["--board", board, "--scale", scale, "--theme", theme]);
        for step in 0..150 {
            if step % 2 == 0 {
                headless.send(Input::Action(*actions.choose(&mut random).unwrap()));
            }
            headless.wait(*[0.016, 0.016, 0.05, 0.12, 0.4].choose(&mut random).unwrap());
            headless.view();
            let (picture, _) = headless.draw(&mut kept).unwrap();
            if step % 3 == 0 {
                let fresh = drawn(&headless);
                // A line's place in the atlas can tip the rounding of a filtered texel.
                let channels = picture.pixels.as_flattened().iter().zip(fresh.pixels.as_flattened());
                let most = channels.map(|(a, b)| a.abs_diff(*b)).max().unwrap();
                assert!(
                    most <= 2,
                    "step {step} is off by {most}: see {:?}",
                    leave_evidence("kept", &picture, Some(&fresh))
                );
            }
        }
    }
}

#[test]
fn a_move_shades_little_in_few_calls_and_draws_its_text_once() {
    let (mut headless, mut offscreen) = (posed(&["--board", BOARD]), offscreen());
    let (_, whole) = headless.draw(&mut offscreen).unwrap();
    // Only the scores' digits are stamped in every frame.
    let again = headless.draw(&mut offscreen).unwrap().1;
    assert_eq!((again.damaged_pixels, again.new_stamps, again.draw_calls), (0, 0, 1));
    let frames = frames_of(&mut headless, &mut offscreen, Action::Move(Direction::Left));
    for frame in &frames[1..] {
        assert_eq!((frame.new_stamps, frame.blur_passes), (0, 0));
        assert!(frame.uploads <= 1 && frame.passes <= 2, "{frame:?}");
        if frame.damaged_pixels == 0 {
            assert!(frame.passes <= 1 && frame.draw_calls <= 7 && frame.instances <= 50, "{frame:?}");
            assert!(frame.shaded_pixels < whole.shaded_pixels / 12, "{frame:?}");
        }
    }
    // The cache changes when tiles set off, arrive, merge, end their growth and end their pop.
    let damaged: Vec<usize> =
        frames.iter().map(|frame| frame.damaged_pixels).filter(|&area| area > 0).collect();
    assert!(damaged.len() <= 5 && damaged.iter().all(|&area| area < whole.damaged_pixels / 3), "{damaged:?}");
    let points_only = frames[30];
    assert!(points_only.passes == 1 && points_only.shaded_pixels < 5000, "{points_only:?}");
}

#[test]
fn a_glow_that_moves_leaves_resting_ones_in_the_cache() {
    let board = "256 0 0 0/0 0 0 0/0 0 0 0/1024 512 256 128";
    let (mut headless, mut offscreen) = (posed(&["--board", board]), offscreen());
    headless.draw(&mut offscreen).unwrap();
    let frames = frames_of(&mut headless, &mut offscreen, Action::Move(Direction::Right));
    assert!(frames[1..5].iter().all(|frame| frame.shaded_pixels < 30_000), "{frames:?}");
}

#[test]
fn a_slide_in_glass_leaves_the_backdrop_and_the_resting_tiles_alone() {
    let (mut headless, mut offscreen) = (posed(&["--board", BOARD, "--theme", "glass"]), offscreen());
    let (_, whole) = headless.draw(&mut offscreen).unwrap();
    let frames = frames_of(&mut headless, &mut offscreen, Action::Move(Direction::Left));
    assert!(frames.iter().all(|frame| frame.damaged_pixels < whole.damaged_pixels / 3), "{frames:?}");
    assert!(frames.iter().map(|frame| frame.damaged_pixels).sum::<usize>() < whole.damaged_pixels);
}

#[test]
fn the_cells_that_tiles_leave_are_copied_and_not_shaded() {
    let board = "0 0 0 0/0 0 0 0/0 0 0 0/8 16 32 64";
    let (mut headless, mut offscreen) = (posed(&["--board", board, "--theme", "glass"]), offscreen());
    headless.draw(&mut offscreen).unwrap();
    // The first move and undo change the toolbar, which is part of the ground.
    for action in [Action::Move(Direction::Up), Action::Move(Direction::Down), Action::Undo] {
        frames_of(&mut headless, &mut offscreen, action);
    }
    let frames = frames_of(&mut headless, &mut offscreen, Action::Move(Direction::Down));
    assert!(frames[0].damaged_pixels > 40_000, "{frames:?}");
    assert!(frames[0].shaded_pixels < frames[1].shaded_pixels + frames[0].damaged_pixels / 2, "{frames:?}");
}

#[test]
fn once_warm_nothing_is_compiled_for_a_move_a_win_a_hint_or_a_panel() {
    for theme in ["glass", "light", "dark", "contrast"] {
        let board = "0 0 2 2/4 0 4 8/16 64 32 0/1024 1024 256 128";
        let (mut headless, mut offscreen) = (posed(&["--board", board, "--theme", theme]), offscreen());
        assert!(headless.draw(&mut offscreen).unwrap().1.compiled_pipelines > 0);
        offscreen.warm_up();
        let actions = [
            Action::Move(Direction::Left),
            Action::Undo,
            Action::Hint,
            Action::Open(PanelName::MENU),
            Action::Close,
            Action::Review,
        ];
        for action in actions {
            let frames = frames_of(&mut headless, &mut offscreen, action);
            assert!(frames.iter().all(|frame| frame.compiled_pipelines == 0), "{theme}: {action:?}");
        }
    }
}

#[test]
fn a_tile_is_shaded_once_however_often_it_slides() {
    let board = "0 0 0 0/0 0 0 0/0 0 0 0/1024 512 256 0";
    let (mut headless, mut offscreen) = (posed(&["--board", board, "--theme", "glass"]), offscreen());
    headless.draw(&mut offscreen).unwrap();
    let mut stamps_for = |action| -> usize {
        frames_of(&mut headless, &mut offscreen, action).iter().map(|frame| frame.new_stamps).sum()
    };
    assert!(stamps_for(Action::Move(Direction::Right)) > 0);
    // The first undo and redo bring new words to the toolbar and the footer.
    stamps_for(Action::Undo);
    stamps_for(Action::Redo);
    assert_eq!([Action::Undo, Action::Redo].map(stamps_for), [0, 0]);
}

#[test]
fn a_burst_is_one_draw_whatever_its_sparks() {
    let mut headless = posed(&format!("{WIN} --theme glass --at 0.45").split(' ').collect::<Vec<_>>());
    let counts = |headless: &HeadlessApp| headless.draw(&mut offscreen()).unwrap().1;
    let with_sparks = counts(&headless);
    let primitives = headless.scene.overlay.len();
    headless.scene.overlay.retain(|primitive| !matches!(primitive.shape, Shape::Sparks(_)));
    assert_eq!(headless.scene.overlay.len(), primitives - 1);
    assert_eq!(with_sparks.draw_calls, counts(&headless).draw_calls + 1);
}

#[test]
fn an_animations_frames_allocate_nothing() {
    let mut headless = posed(&["--board", "0 0 2 2/4 0 4 8/16 64 32 0/512 512 256 128", "--theme", "glass"]);
    let mut allocations_after = |action: Action| {
        headless.send(Input::Action(action));
        headless.view();
        crate::allocations::during(|| {
            while headless.view() != NextFrame::Never {
                headless.now.seconds += 1.0 / 60.0;
            }
        })
    };
    // The first of each grows the vectors that are then kept.
    let actions = [Action::Move(Direction::Left), Action::Undo, Action::Open(PanelName::MENU), Action::Close];
    for action in actions {
        allocations_after(action);
    }
    assert_eq!(actions.map(allocations_after), [0; 4]);
    assert_eq!(crate::allocations::during(|| drop(std::hint::black_box(vec![1]))), 1);
}

#[test]
fn glass_over_a_still_board_is_blurred_once() {
    let (mut headless, mut offscreen) = (posed(&["--board", "8 2 16/0 64 128/16 32 8"]), offscreen());
    assert_eq!(headless.draw(&mut offscreen).unwrap().1.blur_passes, 0);
    let opening = frames_of(&mut headless, &mut offscreen, Action::Move(Direction::Left));
    assert!(headless.scene.glass().is_some());
    let blurs: Vec<_> = opening.iter().map(|frame| frame.blur_passes).filter(|&passes| passes > 0).collect();
    assert_eq!(blurs, [3]);
    for action in [Action::Close, Action::Open(PanelName::MENU)] {
        assert!(frames_of(&mut headless, &mut offscreen, action).iter().all(|frame| frame.blur_passes == 0));
    }
}

#[test]
fn every_kind_of_surface_gets_the_same_picture() {
    use wgpu::TextureFormat::*;
    let headless = posed(&WIN.split(' ').collect::<Vec<_>>());
    let expected = drawn(&headless);
    for format in [Bgra8Unorm, Rgba8UnormSrgb, Bgra8UnormSrgb] {
        let (picture, _) = headless
            .draw(&mut Offscreen::with_format(Adapters::of_this_machine().first_that(Ok).unwrap(), format))
            .unwrap();
        assert!(alike(&picture, &expected), "{format:?}");
        // The window, a box, the board, a cell, and the 2048 tile: flat colours are exact on all.
        for (x, y) in [(5, 5), (160, 50), (138, 150), (190, 150), (50, 440)] {
            assert_eq!(picture.pixels[y * 492 + x], expected.pixels[y * 492 + x], "{format:?} at {x}, {y}");
        }
    }
}
