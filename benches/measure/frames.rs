//! The CPU that a frame takes, against the floor in a window of the same size.

use std::time::Instant;

use glass2048::game::{Direction, Game};

use crate::harness::*;
use crate::x11::Running;

const NEARLY_OVER: &str = "8 2 16 32/8 64 128 0/16 256 8 32/1024 512 4 2";

pub fn measure() {
    let bench = Bench::start("3900x2300");
    for (name, (width, height), scale) in
        [("492×636", (492, 636), 1), ("3840×2160 at scale 2", (3840, 2160), 2)]
    {
        let game = |board: &str| {
            bench.forget_games();
            let mut command = bench.command(
                PROGRAM,
                &["--board", board, "--window", &format!("{}x{}", width / scale, height / scale)],
            );
            bench.open(command.env("WINIT_X11_SCALE_FACTOR", scale.to_string()))
        };
        let least = |role: &str| {
            let mut command = bench
                .command(std::env::current_exe().unwrap(), &[role, &width.to_string(), &height.to_string()]);
            Meter::new(&bench, bench.open(&mut command)).during(|| pause(2500)).0
        };
        let [mut floor, mut square, mut sliding, mut zooming, mut winning, mut rate, mut burst_rate]: [Samples; 7] =
            Default::default();
        for _ in 0..3 {
            square.0.push(least("square"));
            floor.0.push(least("floor"));

            // The next key comes just before each slide would end, so every frame is a sliding one.
            let moves = good_moves(Game::from_position(MIDGAME.parse().unwrap(), 0, 0), 30);
            let play = |moves: &[Direction]| {
                for &direction in moves {
                    bench.arrow(direction);
                    pause(90);
                }
            };
            let meter = Meter::new(&bench, game(MIDGAME));
            play(&moves[..3]);
            let (cost, frames_per_second) = meter.during(|| play(&moves[3..]));
            sliding.0.push(cost);
            rate.0.push(frames_per_second);
            drop(meter);

            // The last card waits 0.27 s for the tiles, and then zooms in over a still board.
            let meter = Meter::new(&bench, game(NEARLY_OVER));
            let zoom = || {
                bench.press(&[BACKSPACE]);
                pause(500);
                bench.arrow(Direction::Right);
                pause(275);
                let (cost, _) = meter.during(|| pause(230));
                pause(100);
                cost
            };
            zooming.0.push(Samples::of(3, zoom).median());
            drop(meter);

            // The burst at the goal, with the win card zooming in over its second half. It shows
            // only once; the menu has the glass pipelines compiled beforehand.
            let meter = Meter::new(&bench, game(NEARLY_WON));
            for _ in 0..2 {
                bench.press(&[KEY_M]);
                pause(500);
            }
            let (cost, frames_per_second) = meter.during(|| {
                bench.arrow(Direction::Left);
                pause(1450);
            });
            winning.0.push(cost);
            burst_rate.0.push(frames_per_second);
        }
        report_ratio(&format!("{name}, the floor and one square"), &square, &floor);
        report_ratio(&format!("{name}, sliding, ms of CPU"), &sliding, &floor);
        report_ratio(&format!("{name}, card zooming, ms of CPU"), &zooming, &floor);
        report_ratio(&format!("{name}, the burst, ms of CPU"), &winning, &floor);
        report(&format!("{name}, frames a second while sliding"), &rate);
        report(&format!("{name}, frames a second in the burst"), &burst_rate);
    }
}

struct Meter<'a> {
    bench: &'a Bench,
    process: Running,
    area: f64,
}

impl<'a> Meter<'a> {
    fn new(bench: &'a Bench, (process, window): (Running, u32)) -> Self {
        bench.watch(window);
        let (width, height) = bench.desktop.size_of(window);
        Self { bench, process, area: f64::from(width) * f64::from(height) }
    }

    /// Milliseconds of CPU to a frame, and frames a second.
    fn during(&self, activity: impl FnOnce()) -> (f64, f64) {
        self.bench.painted();
        let (began, before) = (Instant::now(), cpu_milliseconds(self.process.0.id()));
        activity();
        let frames = self.bench.painted() / self.area;
        ((cpu_milliseconds(self.process.0.id()) - before) / frames, frames / began.elapsed().as_secs_f64())
    }
}
