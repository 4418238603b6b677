//! Frames drawn from kept textures: that they are right, and how little work they take.

use glass2048::game::{Direction, Size};
use glass2048::internals::{Action, Counts, Gpu, Input, NextFrame, Offscreen, Panel, Stage};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::pictures::{alike, drawn, leave_evidence, offscreen, staged};
use crate::screenshots::WIN;

const BOARD: &str = "0 0 2 2/4 0 4 8/16 64 32 0/1024 512 256 128";

/// The counts of each frame that `action` causes, at 60 frames a second.
fn frames_of(stage: &mut Stage, offscreen: &mut Offscreen, action: Action) -> Vec<Counts> {
    stage.send(Input::Action(action));
    let mut frames = Vec::new();
    loop {
        stage.wait(1.0 / 60.0);
        let next = stage.view();
        frames.push(stage.draw(offscreen).unwrap().1);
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
        Action::Open(Panel::Menu),
        Action::Open(Panel::Help),
        Action::ShowStats(Size::default()),
    ]);
    actions.extend([Action::Close; 5]);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for (scale, board) in [
        ("1", BOARD),
        ("1.25", "128 128 0/64 32 2/0 0 2"),
        ("1.5", "1024 1024 0 0/0 0 0 0/0 512 0 0/0 0 0 0"),
    ] {
        let (mut stage, mut kept) = (staged(&["--board", board, "--scale", scale]), offscreen());
        for step in 0..150 {
            if step % 2 == 0 {
                stage.send(Input::Action(*actions.choose(&mut random).unwrap()));
            }
            stage.wait(*[0.016, 0.016, 0.05, 0.12, 0.4].choose(&mut random).unwrap());
            stage.view();
            let (picture, _) = stage.draw(&mut kept).unwrap();
            if step % 3 == 0 {
                let fresh = drawn(&stage);
                // A stamp's place in the atlas can tip the rounding of a filtered texel.
                let is_same = picture
                    .pixels
                    .as_flattened()
                    .iter()
                    .zip(fresh.pixels.as_flattened())
                    .all(|(a, b)| a.abs_diff(*b) <= 2);
                assert!(is_same, "step {step}: see {:?}", leave_evidence("kept", &picture, Some(&fresh)));
            }
        }
    }
}

#[test]
fn a_move_shades_little_in_few_calls_and_draws_its_text_once() {
    let (mut stage, mut offscreen) = (staged(&["--board", BOARD]), offscreen());
    let (_, whole) = stage.draw(&mut offscreen).unwrap();
    assert_eq!(stage.draw(&mut offscreen).unwrap().1, Counts::default());
    let frames = frames_of(&mut stage, &mut offscreen, Action::Move(Direction::Left));
    for frame in &frames[1..] {
        assert!(
            frame.passes <= 1 && frame.draw_calls <= 8 && frame.uploads <= 1 && frame.blur_passes == 0,
            "{frame:?}"
        );
        assert!(frame.shaded_pixels < whole.shaded_pixels / 8, "{frame:?}");
    }
    assert_eq!(frames[1..].iter().map(|frame| frame.new_stamps).sum::<usize>(), 0);
    let points_only = frames[30];
    assert!(points_only.passes == 1 && points_only.shaded_pixels < 1000, "{points_only:?}");
}

#[test]
fn glass_over_a_still_board_is_blurred_once() {
    let (mut stage, mut offscreen) = (staged(&["--board", BOARD]), offscreen());
    assert_eq!(stage.draw(&mut offscreen).unwrap().1.blur_passes, 0);
    let opening = frames_of(&mut stage, &mut offscreen, Action::Open(Panel::Menu));
    assert!(
        opening.len() > 10
            && opening[1..].iter().all(|frame| frame.blur_passes == 0 && frame.new_stamps == 0)
    );
    assert_eq!(opening[0].blur_passes, 3);
    assert!(frames_of(&mut stage, &mut offscreen, Action::Close).iter().all(|frame| frame.blur_passes == 0));
}

#[test]
fn every_kind_of_surface_gets_the_same_picture() {
    use wgpu::TextureFormat::*;
    let stage = staged(&WIN.split(' ').collect::<Vec<_>>());
    for format in [Bgra8Unorm, Rgba8UnormSrgb, Bgra8UnormSrgb] {
        let (picture, _) = stage.draw(&mut Offscreen::with_format(Gpu::headless().unwrap(), format)).unwrap();
        assert!(alike(&picture, &drawn(&stage)), "{format:?}");
    }
}
