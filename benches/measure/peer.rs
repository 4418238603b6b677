//! glass2048 and GNOME 2048, turn about, in the same saved position.

use std::fs;
use std::process::Command;
use std::time::{Duration, Instant};

use glass2048::game::{Board, Direction, Game};
use glass2048::internals::headless_app;
use x11rb::protocol::xproto::ConnectionExt;

use crate::harness::*;
use crate::x11::{Running, poll};

const GNOME: &str = "/usr/games/gnome-2048";
const EARLIER: &str = "GLASS2048_BENCH_EARLIER";
/// Glowing tiles, and room for a hundred careless moves.
const SAVED: &str = "0 0 2 0/0 2 0 0/0 0 0 0/0 0 256 128";

#[derive(Clone, Copy, PartialEq)]
pub enum Player {
    Ours,
    /// Ours, with hints on.
    Hinted,
    /// Ours, with a sound server to play to.
    Heard,
    /// Another build of ours, which [`EARLIER`] names.
    Earlier,
    Gnome,
}

impl Player {
    /// Lays down the saved game, and returns the command that resumes it.
    fn prepared(self, bench: &Bench) -> Command {
        bench.forget_games();
        if let Some(earlier) = std::env::var_os(EARLIER).filter(|_| self == Self::Earlier) {
            // It may not read this build's format, so it saves the game itself.
            bench.open(&mut bench.command(&earlier, &["--board", SAVED]));
            return bench.command(earlier, &[]);
        }
        if self != Self::Gnome {
            headless_app(&["--data-dir", bench.data("glass2048").to_str().unwrap(), "--board", SAVED])
                .unwrap();
            return bench.command(PROGRAM, &[]);
        }
        fs::create_dir_all(bench.data("gnome-2048")).unwrap();
        fs::write(bench.data("gnome-2048/saved"), format!("4 4\n{}\n0\n", SAVED.replace('/', "\n"))).unwrap();
        bench.command(GNOME, &[])
    }

    /// Quits the game, and reads the board that it saved.
    fn final_board(self, bench: &Bench, mut process: Running) -> Board {
        bench.press(&[CTRL, KEY_Q]);
        poll(Duration::from_secs(10), || process.0.try_wait().unwrap()).unwrap();
        match self {
            Self::Ours | Self::Hinted | Self::Heard | Self::Earlier => String::from_utf8(
                bench
                    .command(PROGRAM, &["show"])
                    .stdout(std::process::Stdio::piped())
                    .output()
                    .unwrap()
                    .stdout,
            )
            .unwrap(),
            Self::Gnome => fs::read_to_string(bench.data("gnome-2048/saved")).unwrap(),
        }
        .parse()
        .unwrap()
    }
}

/// A row of screen pixels through a settled board, below its numerals, to know it by.
pub struct Landmark {
    place: (i16, i16),
    pixels: Vec<[u8; 3]>,
}

impl Landmark {
    pub fn learn(bench: &Bench, command: &mut Command) -> Self {
        let ((_process, window), desktop) = (bench.open(command), &bench.desktop);
        let (width, height) = desktop.size_of(window);
        let corner = desktop
            .connection
            .translate_coordinates(window, desktop.root, width as i16 / 8, (f32::from(height) * 0.55) as i16)
            .unwrap()
            .reply()
            .unwrap();
        let place = (corner.dst_x, corner.dst_y);
        Self { place, pixels: desktop.pixels(desktop.root, place, (width / 4 * 3, 1)).unwrap() }
    }

    /// Milliseconds from starting the process until most of the row is there.
    pub fn launch(&self, bench: &Bench, command: &mut Command) -> f64 {
        pause(300);
        let (began, _process) = (Instant::now(), Running::start(command));
        loop {
            let row =
                bench.desktop.pixels(bench.desktop.root, self.place, (self.pixels.len() as u16, 1)).unwrap();
            if row.iter().zip(&self.pixels).filter(|(a, b)| a == b).count() * 10 > row.len() * 7 {
                let launch = milliseconds_since(began);
                pause(200);
                return launch;
            }
            assert!(began.elapsed().as_secs() < 20, "the board never appeared");
            pause(2);
        }
    }
}

#[derive(Default)]
struct Results {
    launch: Samples,
    latency: Samples,
    cpu: Samples,
    memory: Samples,
    idle: Samples,
    lost: Samples,
}

pub fn compare() {
    let bench = Bench::start("1280x1024");
    let mut players = vec![Player::Ours, Player::Gnome];
    match std::env::var_os(EARLIER) {
        Some(_) => players.push(Player::Earlier),
        None => println!("  To compare with another build too, set {EARLIER} to its path."),
    }
    let landmarks: Vec<_> =
        players.iter().map(|player| Landmark::learn(&bench, &mut player.prepared(&bench))).collect();
    let mut results: Vec<Results> = players.iter().map(|_| Results::default()).collect();
    let (mut hinted, mut heard) = (Results::default(), Results::default());
    let (square, mut floor) = (Landmark::learn(&bench, &mut one_square(&bench)), Samples::default());
    for round in 0..30 {
        floor.0.push(square.launch(&bench, &mut one_square(&bench)));
        for ((&player, landmark), results) in players.iter().zip(&landmarks).zip(&mut results) {
            results.launch.0.push(landmark.launch(&bench, &mut player.prepared(&bench)));
            if round % 15 == 0 {
                play_slowly(&bench, player, results);
                results.lost.0.push(keys_lost(&bench, player));
            }
        }
        if round == 8 {
            play_slowly(&bench, Player::Hinted, &mut hinted);
            play_slowly(&bench, Player::Heard, &mut heard);
        }
    }
    let (ours, gnome) = (&results[0], &results[1]);
    for (name, theirs) in ["GNOME 2048", "the earlier build"].into_iter().zip(&results[1..]) {
        println!(" against {name}");
        report_ratio("launch, ms", &ours.launch, &theirs.launch);
        report_ratio("key to pixel, ms", &ours.latency, &theirs.latency);
        report_ratio("CPU per move, ms", &ours.cpu, &theirs.cpu);
        report_ratio("PSS after 50 moves, MB", &ours.memory, &theirs.memory);
        println!("  {:52} {:24} against {}", "context switches in 3 s, idle", ours.idle, theirs.idle);
        println!("  {:52} {:24} against {}", "keys lost of 100, 10 ms apart", ours.lost, theirs.lost);
    }
    println!(" with hints or sound");
    report_ratio("CPU per move with a sound server, against GNOME", &heard.cpu, &gnome.cpu);
    report_ratio("PSS with hints on, against GNOME", &hinted.memory, &gnome.memory);
    report_ratio("key to pixel with hints on, against without", &hinted.latency, &ours.latency);
    println!(" against one square");
    report_ratio("launch, ms", &ours.launch, &floor);
    report("binary, MB", &Samples(vec![fs::metadata(PROGRAM).unwrap().len() as f64 / 1e6]));
}

/// The least that a launch could take here: a window, a device, and one flat square.
fn one_square(bench: &Bench) -> Command {
    let mut command = bench.command(std::env::current_exe().unwrap(), &["square", "492", "636"]);
    // It is spared the same drivers as the game is.
    if !std::path::Path::new("/dev/dri").exists() {
        command.env("VK_LOADER_DRIVERS_DISABLE", "intel*,radeon*,nouveau*");
    }
    command
}

fn play_slowly(bench: &Bench, player: Player, results: &mut Results) {
    let (mut command, server) =
        (player.prepared(bench), (player == Player::Heard).then(|| bench.sound_server()));
    command.envs(server.as_ref().map(|(_, address)| ("PULSE_SERVER", address)));
    let (process, window) = bench.open(&mut command);
    if player == Player::Hinted {
        bench.press(&[KEY_H]);
        pause(1000);
    }
    let capture = || bench.desktop.pixels(window, (0, 0), bench.desktop.size_of(window)).unwrap();
    bench.watch(window);
    let (mut timed, mut cpu) = (0, 0.0);
    for (index, direction) in CIRCLE.into_iter().cycle().take(50).enumerate() {
        if index >= 12 {
            bench.arrow(direction);
            pause(300);
            continue;
        }
        let (before, cpu_before) = (capture(), cpu_milliseconds(process.0.id()));
        let began = Instant::now();
        let latency = key_to_pixel(bench, window, direction);
        pause(1000 - milliseconds_since(began) as u64);
        // A blocked move is cheaper in both games, and is not counted.
        if capture() != before {
            results.latency.0.extend(latency);
            (timed, cpu) = (timed + 1, cpu + cpu_milliseconds(process.0.id()) - cpu_before);
        }
    }
    if let Some((_, address)) = &server {
        bench.arrow(Direction::Left);
        assert!(bench.is_playing_to(address), "no sound reached the server");
    }
    results.cpu.0.push(cpu / f64::from(timed));
    results.memory.0.push(pss_megabytes(process.0.id()));
    results.idle.0.push(idle_switches(&process, 3000));
}

/// Milliseconds from the key to the first changed pixel, in a window that is being watched.
pub fn key_to_pixel(bench: &Bench, window: u32, direction: Direction) -> Option<f64> {
    let capture = || bench.desktop.pixels(window, (0, 0), bench.desktop.size_of(window)).unwrap();
    let before = capture();
    bench.painted();
    let began = Instant::now();
    bench.arrow(direction);
    while milliseconds_since(began) < 300.0 {
        let (is_painted, taken) = (bench.painted() > 0.0, milliseconds_since(began));
        if is_painted && capture() != before {
            return Some(taken);
        }
        std::thread::sleep(Duration::from_micros(200));
    }
    None
}

/// Ours is checked move for move. GNOME's tiles are random, so its moves are counted from the
/// sum of its tiles, which each raises by 2.2 on average.
fn keys_lost(bench: &Bench, player: Player) -> f64 {
    let (process, _) = bench.open(&mut player.prepared(bench));
    let mut game = Game::from_position(SAVED.parse().unwrap(), 0, 0);
    let sum = |board: &Board| board.rows().concat().iter().sum::<u64>() as f64;
    let first_sum = sum(game.board());
    for direction in good_moves(game, 100) {
        game.play(direction);
        bench.arrow(direction);
        pause(10);
    }
    pause(1500);
    let board = player.final_board(bench, process);
    if board == *game.board() { 0.0 } else { (100.0 - (sum(&board) - first_sum) / 2.2).round().max(1.0) }
}

pub fn growth() {
    let bench = Bench::start("1280x1024");
    let board = format!("2048{}", " 0".repeat(63));
    let (process, window) = bench.open(&mut bench.command(PROGRAM, &["--board", &board]));
    let game = Game::from_position(board.parse().unwrap(), 0, 0);
    let moves = good_moves(game, 20_050);
    let exercise = |moves: &[Direction], resizes: u32| {
        for &direction in moves {
            bench.arrow(direction);
            pause(3);
        }
        let resize = |step: u32| {
            format!("windowsize {window} {} {} sleep 0.02 ", 300 + step * 37 % 700, 400 + step * 53 % 500)
        };
        bench.desktop.xdotool(&format!(
            "{} windowsize {window} 492 636",
            (0..resizes).map(resize).collect::<String>()
        ));
        pause(2000);
        Samples(vec![pss_megabytes(process.0.id())])
    };
    report("PSS after 50 moves on 8×8, MB", &exercise(&moves[..50], 0));
    // The first round fills the caches and the GPU allocator's blocks. A leak would show in the second.
    report("after 10,000 moves and 500 resizes", &exercise(&moves[50..10_050], 500));
    report("after as many again", &exercise(&moves[10_050..], 500));
}
