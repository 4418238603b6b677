//! What a whole frame takes at 4K with no window, until the adapter has finished it. It needs no display,
//! so it runs on any machine with a GPU.

use std::time::Instant;

use glass2048::game::Direction;
use glass2048::internals::{Action, Adapters, Gpu, HeadlessApp, Offscreen, PanelName, headless_app};

use crate::harness::*;

pub fn measure() {
    let gpu = Adapters::of_this_machine().first_that(Ok).unwrap();
    println!("  {}", gpu.name());
    let mut offscreen = Offscreen::with_format(gpu.clone(), wgpu::TextureFormat::Bgra8Unorm);
    offscreen.warm_up();
    let mut frames_after = |board: &str, action: Action, count: usize| {
        let mut headless = posed(board);
        frame(&mut headless, &mut offscreen, &gpu);
        headless.act(action);
        Samples::of(count, || frame(&mut headless, &mut offscreen, &gpu))
    };
    for (name, board, action, count) in [
        ("a move", MIDGAME, Action::Move(Direction::Left), 16),
        ("the menu zooming in", MIDGAME, Action::Open(PanelName::MENU), 12),
        ("the burst at the goal, with its card", NEARLY_WON, Action::Move(Direction::Left), 80),
    ] {
        let frames = (0..5).flat_map(|_| frames_after(board, action, count).0);
        report(&format!("{name}, ms a frame"), &Samples(frames.collect()));
    }
}

fn posed(board: &str) -> HeadlessApp {
    let options = ["--theme", "glass", "--window", "1920x1080", "--scale", "2", "--board", board];
    headless_app(&[&["screenshot", "-"], &options[..]].concat()).unwrap()
}

fn frame(headless: &mut HeadlessApp, offscreen: &mut Offscreen, gpu: &Gpu) -> f64 {
    let began = Instant::now();
    headless.wait(1.0 / 60.0);
    headless.view();
    headless.submit(offscreen).unwrap();
    gpu.wait().unwrap();
    milliseconds_since(began)
}
