//! What a strict game's clock costs, and whether a run loses keys at its goal.

use std::time::Instant;

use glass2048::game::{Game, Size};

use crate::harness::*;
use crate::peer::key_to_pixel;
use crate::twin::Twin;

pub fn measure() {
    let bench = Bench::start("3840x2160");
    for (window, scale) in [("492x636", "1"), ("1280x720", "1"), ("1920x1080", "2")] {
        let mut command = bench.command(PROGRAM, &["--strict", "--window", window]);
        let (process, _) = bench.open(command.env("WINIT_X11_SCALE_FACTOR", scale));
        CIRCLE.into_iter().for_each(|direction| bench.arrow(direction));
        pause(2000);
        let percent = Samples::of(3, || {
            let (before, began) = (cpu_milliseconds(process.0.id()), Instant::now());
            pause(5000);
            100.0 * (cpu_milliseconds(process.0.id()) - before) / milliseconds_since(began)
        });
        report(&format!("a visible clock at {window}, scale {scale}, % of a core"), &percent);
    }
    hidden(&bench);
    against_an_ordinary_game(&bench);
    through_the_goal(&bench);
}

fn hidden(bench: &Bench) {
    let options = ["--strict", "--seed", "1"];
    let (process, window) = bench.open(&mut bench.command(PROGRAM, &options));
    CIRCLE.into_iter().for_each(|direction| bench.arrow(direction));
    let in_front = bench.open(&mut bench.command(std::env::current_exe().unwrap(), &["square", "50", "50"]));
    report("context switches in 12 s: unfocused", &Samples(vec![idle_switches(&process, 12_000)]));
    drop(in_front);
    pause(500);
    Twin::new(bench, window, &options).click("Hide the clock");
    report("context switches in 12 s: hidden", &Samples(vec![idle_switches(&process, 12_000)]));
}

fn against_an_ordinary_game(bench: &Bench) {
    let mut latencies = [Samples::default(), Samples::default()];
    for _ in 0..3 {
        for (options, latencies) in
            [&["--seed", "1", "--strict"][..], &["--seed", "1"]].into_iter().zip(&mut latencies)
        {
            bench.forget_games();
            let (_process, window) = bench.open(&mut bench.command(PROGRAM, options));
            bench.watch(window);
            for direction in good_moves(Game::new(Size::default(), 1), 20) {
                latencies.0.extend(key_to_pixel(bench, window, direction));
                pause(870);
            }
        }
    }
    report_ratio("key to pixel, strict against ordinary, ms", &latencies[0], &latencies[1]);
}

/// A whole run at twenty keys a second, to well past 2048.
fn through_the_goal(bench: &Bench) {
    bench.forget_games();
    let (_process, _) = bench.open(&mut bench.command(PROGRAM, &["--strict", "--seed", "1"]));
    let mut game = Game::new(Size::default(), 1);
    for direction in good_moves(game, 1100) {
        game.play(direction);
        bench.arrow(direction);
        pause(50);
    }
    pause(1000);
    let shown =
        bench.command(PROGRAM, &["show", "--json"]).stdout(std::process::Stdio::piped()).output().unwrap();
    let shown: serde_json::Value = serde_json::from_slice(&shown.stdout).unwrap();
    assert!(shown["splits"]["2048"].is_u64(), "the run did not reach its goal");
    let lost = game.moves() as f64 - shown["moves"].as_f64().unwrap();
    assert!(lost > 0.0 || shown["score"] == game.score(), "the keys came out of order");
    report("keys lost of 1,100, 50 ms apart, through the goal", &Samples(vec![lost]));
}
