//! Key to pixel while the coach is at work, against the same key on the same screen when it is not.

use std::fs;
use std::time::Instant;

use glass2048::game::{Direction, Game, Size};
use glass2048::internals::{Origin, SavedGame, write_game};

use crate::harness::*;
use crate::twin::Twin;

pub fn measure() {
    let bench = Bench::start("1280x1024");
    review(&bench);
    rating(&bench);
}

/// A band of the default window: its top, and its height.
type Band = (i16, u16);
const REVIEWED_BOARD: Band = (180, 200);
/// It runs through the buttons for the board's sizes, which the arrows move among.
const SIZES_ROW: Band = (100, 1);

/// Times `press` until a frame changes `band`, again and again.
fn latencies(bench: &Bench, window: u32, (top, height): Band, mut press: impl FnMut()) -> Samples {
    let capture = || bench.desktop.pixels(window, (0, top), (492, height));
    let once = || {
        pause(450);
        let before = capture();
        bench.painted();
        let began = Instant::now();
        press();
        while milliseconds_since(began) < 200.0 {
            let (is_painted, taken) = (bench.painted() > 0.0, milliseconds_since(began));
            if is_painted && capture() != before {
                return Some(taken);
            }
            std::thread::sleep(std::time::Duration::from_micros(200));
        }
        None
    };
    Samples(std::iter::repeat_with(once).take(24).flatten().collect())
}

/// Stepping through a game so long that its review outlasts the measuring, and through a short one.
fn review(bench: &Bench) {
    let board = format!("2048{}", " 0".repeat(63));
    let stepping = |moves: usize| {
        bench.forget_games();
        fs::create_dir_all(bench.data("")).unwrap();
        fs::write(bench.data("moves"), "LURD".repeat(moves / 4)).unwrap();
        let moves = format!("@{}", bench.data("moves").display());
        let (process, window) =
            bench.open(&mut bench.command(PROGRAM, &["--board", &board, "--moves", &moves]));
        bench.watch(window);
        bench.press(&[CTRL, KEY_R]);
        pause(1500);
        let samples = latencies(bench, window, REVIEWED_BOARD, || bench.arrow(Direction::Left));
        (samples, is_busy(process.0.id()))
    };
    let ((during, was_busy), (after, was_still_busy)) = (stepping(1_500_000), stepping(100));
    assert!(was_busy && !was_still_busy, "the reviews did not run as meant");
    report_ratio("key to pixel during a review, ms", &during, &after);
}

/// Moving the focus in Statistics while thousands of games are rated, and again once they are.
fn rating(bench: &Bench) {
    bench.forget_games();
    fs::create_dir_all(bench.data("glass2048/games")).unwrap();
    for seed in 1..=3000 {
        let path = bench.data(&format!("glass2048/games/{seed}.2048"));
        fs::write(path, write_game(&circled_game(seed))).unwrap();
    }
    let options = ["--seed", "0"];
    let (process, window) = bench.open(&mut bench.command(PROGRAM, &options));
    let mut twin = Twin::new(bench, window, &options);
    ["Menu", "Statistics"].into_iter().for_each(|name| twin.click(name));
    bench.watch(window);
    pause(1500);
    let mut keys = [Direction::Right, Direction::Left].into_iter().cycle();
    let mut walking = || latencies(bench, window, SIZES_ROW, || bench.arrow(keys.next().unwrap()));
    let during = walking();
    assert!(is_busy(process.0.id()), "the rating ended too soon");
    while is_busy(process.0.id()) {}
    report_ratio("key to pixel during the rating of old games, ms", &during, &walking());
}

fn is_busy(process: u32) -> bool {
    pause(500);
    let before = cpu_milliseconds(process);
    pause(300);
    cpu_milliseconds(process) - before > 100.0
}

/// A whole game by someone who only circles the keys.
pub fn circled_game(seed: u64) -> SavedGame {
    let mut game = SavedGame::new(Game::new(Size::default(), seed), Origin::New);
    let mut keys = CIRCLE.into_iter().cycle();
    while !game.game().is_over() {
        game.play_through(keys.next().unwrap());
    }
    game
}
