//! Very long games, and very many games.

use std::fs;
use std::time::Instant;

use glass2048::game::Direction;
use glass2048::internals::{Action, HeadlessApp, Input, PanelName, Rect, headless_app, write_game};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT};
use x11rb::protocol::xtest;

use crate::busy::circled_game;
use crate::harness::*;
use crate::peer::Landmark;

pub fn measure() {
    let bench = Bench::start("1280x1024");
    long_game(&bench);
    many_games(&bench);
    statistics(&bench);
}

pub fn app_at(bench: &Bench, options: &[&str]) -> HeadlessApp {
    headless_app(&[&["--data-dir", bench.data("glass2048").to_str().unwrap()], options].concat()).unwrap()
}

/// From the action to the scene that shows it, with any reading, writing and search included.
pub fn timed(headless: &mut HeadlessApp, action: Action) -> f64 {
    let began = Instant::now();
    headless.send(Input::Action(action));
    headless.view();
    milliseconds_since(began)
}

fn long_game(bench: &Bench) {
    bench.forget_games();
    // A line for each move, as play writes it: the slowest form to open.
    let mut writer = app_at(bench, &["--board", &format!("2048{}", " 0".repeat(63))]);
    for direction in CIRCLE.into_iter().cycle() {
        writer.send(Input::Action(Action::Move(direction)));
        if writer.app.shown().moves() == 500_000 {
            break;
        }
    }
    drop(writer);
    let open = || {
        let began = Instant::now();
        app_at(bench, &[]).view();
        milliseconds_since(began)
    };
    report("500,000 moves on 8×8: opening, ms", &Samples::of(7, open));
    let peak = |options: &[&str]| {
        let (process, _) = bench.open(&mut bench.command(PROGRAM, options));
        megabytes(process.0.id(), "status", "VmHWM:")
    };
    let long = peak(&[]);
    let mut headless = app_at(bench, &[]);
    report("an undo, ms", &Samples::of(300, || timed(&mut headless, Action::Undo)));
    let mut directions = Direction::ALL.into_iter().cycle();
    report(
        "a move, ms",
        &Samples::of(300, || timed(&mut headless, Action::Move(directions.next().unwrap()))),
    );
    headless.act(Action::Open(PanelName("games")));
    assert!(headless.press("Replay"));
    let mut targets = (0..).map(|step| step * 7919 % 490_000);
    let jump = || {
        let began = Instant::now();
        assert!(headless.set_slider("Move", targets.next().unwrap()));
        headless.view();
        milliseconds_since(began)
    };
    report("a jump in its replay, ms", &Samples::of(300, jump));
    report("peak memory over a new game's, MB", &Samples(vec![long - peak(&["--seed", "1", "--size", "8"])]));
}

fn many_games(bench: &Bench) {
    bench.forget_games();
    app_at(bench, &["--seed", "1", "--moves", &"LURD".repeat(60)]);
    let (data, few) = (bench.data("glass2048"), bench.data("few"));
    for seed in 2..10_002 {
        fs::write(data.join(format!("games/{seed}.2048")), write_game(&circled_game(seed))).unwrap();
    }
    headless_app(&["--data-dir", few.to_str().unwrap(), "--seed", "1", "--moves", &"LURD".repeat(60)])
        .unwrap();

    let mut commands =
        [&data, &few].map(|folder| bench.command(PROGRAM, &["--data-dir", folder.to_str().unwrap()]));
    let landmark = Landmark::learn(bench, &mut commands[0]);
    let mut launches: [Samples; 2] = Default::default();
    for _ in 0..11 {
        commands
            .iter_mut()
            .zip(&mut launches)
            .for_each(|(command, launches)| launches.0.push(landmark.launch(bench, command)));
    }
    report_ratio("launch with 10,000 games against one, ms", &launches[0], &launches[1]);
    let list = || timed(&mut app_at(bench, &[]), Action::Open(PanelName("games")));
    report("their list, with no index yet, ms", &Samples::of(1, list));
    report("their list, ms", &Samples::of(7, list));
}

/// In the real window, since only there does the rating go on behind the panel.
fn statistics(bench: &Bench) {
    bench.forget_games();
    let mut headless = app_at(bench, &["--seed", "0", "--moves", "LURD"]);
    let mut place_of = |panel: &'static str, name: &str| {
        headless.act(Action::Open(PanelName(panel)));
        headless.app.tree().nodes.iter().find(|node| node.name.starts_with(name)).unwrap().rect
    };
    let (entry, first_figure) = (place_of("menu", "Statistics"), place_of("stats", "Games: "));
    let data = bench.data("glass2048");
    for seed in 1..=10_000 {
        let game = circled_game(seed);
        fs::write(data.join(format!("games/{seed}.2048")), write_game(&game)).unwrap();
    }
    // Games that were played here are in the index. These were copied in.
    app_at(bench, &[]).act(Action::Open(PanelName("games")));

    let cache = data.join("cache.txt");
    let unrated = fs::read(&cache).unwrap();
    let open_unrated = || {
        fs::write(&cache, &unrated).unwrap();
        let (_process, window) = bench.open(&mut bench.command(PROGRAM, &[]));
        time_to_figures(bench, window, entry, first_figure)
    };
    report("statistics of 10,000 unrated games, ms", &Samples::of(5, open_unrated));

    fs::write(&cache, &unrated).unwrap();
    let (_process, window) = bench.open(&mut bench.command(PROGRAM, &[]));
    let began = Instant::now();
    time_to_figures(bench, window, entry, first_figure);
    while fs::read_to_string(&cache).unwrap_or_default().matches("Rating").count() < 500 {
        assert!(began.elapsed().as_secs() < 600, "the rating never got on");
        pause(500);
    }
    report("rating 500 of them, s", &Samples(vec![began.elapsed().as_secs_f64()]));
}

/// Milliseconds from a click on the menu's `entry` until the left edge of `figure` is as it will stay.
fn time_to_figures(bench: &Bench, window: u32, entry: Rect, figure: Rect) -> f64 {
    let desktop = &bench.desktop;
    bench.press(&[KEY_M]);
    desktop.xdotool(&format!("mousemove --window {window} {:.0} {:.0}", entry.center().x, entry.center().y));
    pause(600);
    let began = Instant::now();
    for kind in [BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT] {
        xtest::fake_input(&desktop.connection, kind, 1, 0, 0, 0, 0, 0).unwrap();
    }
    desktop.connection.flush().unwrap();
    let mut seen = Vec::new();
    while began.elapsed().as_millis() < 1000 {
        let edge = desktop.pixels(window, (figure.x as i16, figure.y as i16), (4, figure.height as u16));
        seen.push((milliseconds_since(began), edge.unwrap()));
        pause(2);
    }
    let last_change = seen.windows(2).rfind(|pair| pair[0].1 != pair[1].1);
    last_change.expect("the figures never appeared")[1].0
}
