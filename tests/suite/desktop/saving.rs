//! Real processes and real files: killed, doubled, and short of room.

use glass2048::game::{Direction, Game, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;

#[test]
fn killed_at_any_moment_it_resumes_a_true_part_of_the_game() {
    let (sandbox, desktop) = start();
    let (mut random, mut game) = (Xoshiro256PlusPlus::seed_from_u64(1), Game::new(Size::new(8).unwrap(), 5));
    let mut all = String::new();
    for round in 0..8 {
        let mut window =
            Window::open(&desktop, sandbox.command(if round == 0 { "--seed 5 --size 8" } else { "" }));
        let mut ahead = game;
        let directions = std::iter::repeat_with(|| Direction::ALL[random.random_range(0..4)]);
        let moves: String = directions
            .filter(|&direction| ahead.play(direction).is_some())
            .take(50)
            .map(Direction::letter)
            .collect();
        // These are seen to have settled, so they are well over 100 ms old.
        window.keys(&arrows(&moves[..10]));
        window.wait_until_showing(&format!("--seed 5 --size 8 --moves {all}{}", &moves[..10]));
        let mut typing = Running::start(
            Command::new("xdotool")
                .args(format!("key --delay 4 {}", arrows(&moves[10..])).split_whitespace())
                .env("DISPLAY", &desktop.name),
        );
        std::thread::sleep(Duration::from_millis(random.random_range(0..200)));
        window.process.0.kill().unwrap();
        window.process.0.wait().unwrap();
        typing.0.wait().unwrap();

        let saved = sandbox.json("show");
        let kept = &moves[..saved["moves"].as_u64().unwrap() as usize - game.moves()];
        kept.chars().for_each(|letter| drop(game.play(Direction::from_letter(letter).unwrap())));
        all += kept;
        assert!(kept.len() >= 10 && saved == shown(&format!("--seed 5 --size 8 --moves {all}")));
        assert_eq!(sandbox.json("stats")["sizes"]["8"]["best_score"], saved["score"]);
    }
    assert_eq!(sandbox.json("games").as_array().unwrap().len(), 1);
}

#[test]
fn two_windows_on_one_game_take_turns_in_it() {
    let (sandbox, desktop) = start();
    let first = Window::open(&desktop, sandbox.command("--seed 3"));
    first.keys(&arrows("LURD"));
    sandbox.wait_until_saved("--seed 3 --moves LURD");
    let second = Window::open(&desktop, sandbox.command(""));
    let mut played = String::from("LURD");
    for _ in 0..4 {
        for (window, keys) in [(&first, "LULD"), (&second, "RDR")] {
            window.activate();
            window.keys(&arrows(keys));
            played += keys;
            sandbox.wait_until_saved(&format!("--seed 3 --moves {played}"));
        }
    }
    assert_eq!(sandbox.json("games").as_array().unwrap().len(), 1);
    assert_eq!(sandbox.json("stats")["sizes"]["4"]["best_score"], sandbox.json("show")["score"]);
}

#[test]
fn a_key_pressed_while_a_long_game_loads_reaches_that_game() {
    let (sandbox, desktop) = start();
    let (before, after) = (sandbox.path("before"), sandbox.path("after"));
    fs::write(&before, "LURD".repeat(20_000)).unwrap();
    fs::write(&after, "LURD".repeat(20_000) + "LU").unwrap();
    let game = |moves: &PathBuf| format!("--seed 3 --size 8 --moves @{}", path(moves));
    let window = Window::open(&desktop, sandbox.command(&game(&before)));
    sandbox.wait_until_saved(&game(&before));
    window.keys("ctrl+n ctrl+z Left Up");
    sandbox.wait_until_saved(&game(&after));
    wait_for("the discarded game to go", || {
        (fs::read_dir(sandbox.path("data/games")).unwrap().count() == 1).then_some(())
    });
}

#[test]
fn with_the_lock_held_it_says_so_and_still_ends_with_its_moves_kept() {
    let (sandbox, desktop) = start();
    let mut window = Window::open(&desktop, sandbox.command("--seed 3 --size 6 --moves LU"));
    sandbox.wait_until_saved("--seed 3 --size 6 --moves LU");
    let original = sandbox.json("games")[0]["file"].as_str().unwrap().to_owned();
    let lock = File::open(sandbox.path("data/lock")).unwrap();
    lock.lock().unwrap();
    window.keys(&arrows("RDLU"));
    wait_for("the Not saving button", || window.capture().filter(shows_not_saving));
    window.process.signal("TERM");
    assert_eq!(sandbox.exit_code(&mut window.process), Some(0));
    assert_eq!(sandbox.json("show"), shown("--seed 3 --size 6 --moves LURDLU"));
    assert_eq!(shown(&original), shown("--seed 3 --size 6 --moves LU"));
}

/// The button is the only thing in the toolbar that is bright blue.
fn shows_not_saving(picture: &Picture) -> bool {
    let is_bright_blue = |&&[red, _, blue]: &&[u8; 3]| blue > 0xe0 && red < 0xb0;
    picture.pixels[548 * 492..584 * 492].iter().filter(is_bright_blue).count() > 500
}

#[test]
fn with_no_room_to_write_it_plays_on_says_so_and_catches_up_unprompted() {
    let (sandbox, desktop) = start();
    let window = Window::open(&desktop, sandbox.command("--seed 3 --size 6"));
    sandbox.wait_until_saved("--seed 3 --size 6");
    let limit = |bytes: &str| {
        let mut prlimit = Command::new("prlimit");
        assert!(
            prlimit
                .args(["--pid", &window.process.0.id().to_string(), &format!("--fsize={bytes}:")])
                .status()
                .unwrap()
                .success()
        );
    };
    // This cuts a write in the middle, as a full disk does.
    limit("150");
    let moves = "LURD".repeat(10);
    window.keys(&arrows(&moves));
    wait_for("the Not saving button", || window.capture().filter(shows_not_saving));
    assert!(sandbox.json("show")["moves"].as_u64() < Some(20));
    limit("unlimited");
    sandbox.wait_until_saved(&format!("--seed 3 --size 6 --moves {moves}"));
    wait_for("the button to go", || window.capture().filter(|picture| !shows_not_saving(picture)));
}
