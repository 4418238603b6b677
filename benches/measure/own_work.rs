//! What a frame costs our own thread, which is all that it would cost the CPU on a real GPU.

use std::time::Instant;

use glass2048::game::Direction;
use glass2048::internals::{Action, Adapters, HeadlessApp, Offscreen, headless_app};

use crate::harness::*;

pub fn measure() {
    let mut offscreen = Offscreen::with_format(
        Adapters::of_this_machine().first_that(Ok).unwrap(),
        wgpu::TextureFormat::Bgra8Unorm,
    );
    let (mut first, mut later) = (Samples::default(), Samples::default());
    let mut headless = posed(&["--seed", "1", "--size", "8", "--moves", &"LDRD".repeat(700)], &mut offscreen);
    for direction in CIRCLE.into_iter().cycle().take(100) {
        first.0.push(frame(&mut headless, &mut offscreen, Some(direction)));
        later.0.extend((0..5).map(|_| frame(&mut headless, &mut offscreen, None)));
        settle(&mut headless, &mut offscreen);
    }
    report("8×8, the frame that answers a key, ms", &first);
    report("8×8, the later frames of the slide, ms", &later);

    let mut burst = Samples::default();
    for _ in 0..10 {
        let mut headless = posed(&["--board", NEARLY_WON, "--moves", "L", "--at", "0.35"], &mut offscreen);
        burst.0.extend((0..10).map(|_| frame(&mut headless, &mut offscreen, None)));
    }
    report("the burst at its peak, ms", &burst);
}

/// As `screenshot` has it, so no move is saved: the window does that on another thread.
fn posed(options: &[&str], offscreen: &mut Offscreen) -> HeadlessApp {
    let headless = headless_app(&[&["screenshot", "-", "--theme", "glass"], options].concat()).unwrap();
    headless.draw(offscreen).unwrap();
    headless
}

fn settle(headless: &mut HeadlessApp, offscreen: &mut Offscreen) {
    headless.wait(2.0);
    headless.view();
    headless.draw(offscreen).unwrap();
}

/// Milliseconds of this thread's time, from the key if there is one until the frame is submitted.
fn frame(headless: &mut HeadlessApp, offscreen: &mut Offscreen, key: Option<Direction>) -> f64 {
    let began = Instant::now();
    key.into_iter().for_each(|direction| headless.act(Action::Move(direction)));
    headless.wait(1.0 / 60.0);
    headless.view();
    headless.submit(offscreen).unwrap();
    let taken = milliseconds_since(began);
    // The software adapter finishes meanwhile, and does not compete with the next frame.
    pause(12);
    taken
}
