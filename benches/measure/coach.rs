//! What the coaches cost in time and memory.

use std::time::Instant;

use glass2048::game::{Game, Size};
use glass2048::internals::{Action, PUPILS};

use crate::harness::*;
use crate::scale::{app_at, timed};

pub fn measure() {
    let bench = Bench::start("1280x1024");
    engine_process(&bench);
    hints(&bench);
    reviews(&bench);
}

fn engine_process(bench: &Bench) {
    let hint = || {
        let began = Instant::now();
        let mut command = bench.command(PROGRAM, &["hint", "--coach", "engine", "--board", MIDGAME]);
        assert!(command.status().unwrap().success());
        milliseconds_since(began)
    };
    report("the engine's first hint, as a whole process, ms", &Samples::of(7, hint));
}

/// Each move of some poorly played games, whose tight boards take the longest.
fn hints(bench: &Bench) {
    for size in ["4x4", "3x3", "3x4", "5x5"] {
        let mut later = Samples::default();
        for seed in ["1", "2", "3"] {
            bench.forget_games();
            let mut headless = app_at(bench, &["--size", size, "--seed", seed]);
            headless.view();
            let first = timed(&mut headless, Action::Hint);
            if seed == "1" {
                report(&format!("{size}: the first hint, which unpacks networks, ms"), &Samples(vec![first]));
            }
            for direction in CIRCLE.into_iter().cycle().take(2000) {
                if !headless.app.shown().is_over() {
                    let taken = timed(&mut headless, Action::Move(direction));
                    // The last move sets off a review as well.
                    later.0.extend((!headless.app.shown().is_over()).then_some(taken));
                }
            }
        }
        report(&format!("{size}: a move and its hint, ms"), &later);
    }
}

fn reviews(bench: &Bench) {
    const MOVES: usize = 2000;
    let [.., strongest] = PUPILS;
    let mut games = (1..).map(|seed| (seed, strongest.play(seed, 0).moves));
    let (seed, by_pupil) = games.find(|(_, moves)| moves.len() >= MOVES).unwrap();
    let by_engine = good_moves(Game::new(Size::default(), seed), MOVES);
    for (player, moves) in [("a pupil", &by_pupil[..MOVES]), ("the engine", &by_engine)] {
        bench.forget_games();
        let options = ["--seed", &seed.to_string(), "--moves", &letters(moves)];
        let review = || timed(&mut app_at(bench, &options), Action::Review);
        report(&format!("review of 2,000 moves by {player}, ms"), &Samples::of(3, review));
    }

    let options = ["--seed", &seed.to_string(), "--moves", &letters(&by_pupil[..MOVES])];
    let (process, _) = bench.open(&mut bench.command(PROGRAM, &options));
    let before = pss_megabytes(process.0.id());
    for (what, keys) in [("a hint", &[KEY_H][..]), ("a hint and that review", &[CTRL, KEY_R])] {
        bench.press(keys);
        pause(3000);
        let added = pss_megabytes(process.0.id()) - before;
        report(&format!("memory added to the window by {what}, MB"), &Samples(vec![added]));
    }
}
