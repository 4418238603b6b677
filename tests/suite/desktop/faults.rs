//! What drivers, displays and other processes can do to a running game.

use super::*;

#[test]
fn a_lost_device_or_surface_is_rebuilt_mid_animation() {
    let (sandbox, desktop) = start();
    for backend in ["vulkan", "gl"] {
        let mut command = sandbox.command("--seed 7 --size 5");
        command.env("GLASS2048_TEST_FAULTS", "device surface device").env("WGPU_BACKEND", backend);
        let mut window = Window::open(&desktop, command);
        let mut moves = String::new();
        for letter in "LURD".chars().cycle().take(40) {
            moves.push(letter);
            window.keys(&arrows(&letter.to_string()));
            window.wait_until_showing(&format!("--seed 7 --size 5 --moves {moves}"));
            if sandbox.frames().matches('!').count() == 3 {
                break;
            }
        }
        assert_eq!(sandbox.frames().matches('!').count(), 3);
        window.keys("ctrl+q");
        assert_eq!(sandbox.exit_code(&mut window.process), Some(0));
        fs::remove_dir_all(sandbox.path("data")).unwrap();
    }
}

#[test]
fn no_shader_is_left_to_compile_when_tiles_first_move() {
    let (sandbox, desktop) = start();
    let mut command = sandbox.command("--seed 7");
    command.env("GLASS2048_TEST_NEVER_IDLE", "1");
    let window = Window::open(&desktop, command);
    window.keys("Left Up");
    window.wait_until_showing("--seed 7 --moves LU");
    assert!(!sandbox.frames().contains('?'), "{}", sandbox.frames());
}

#[test]
fn a_storm_of_resizes_and_a_window_of_no_size_are_survived() {
    let (sandbox, desktop) = start();
    let mut command = sandbox.command("--seed 7");
    command.env("GLASS2048_TEST_FAULTS", "zero-size");
    let window = Window::open(&desktop, command);
    wait_for("the fault", || {
        window.keys("Left Right BackSpace BackSpace");
        sandbox.frames().contains('!').then_some(())
    });
    let resize =
        |step: u32| format!("windowsize {} {} {} ", window.id, 1 + step * 37 % 1000, 1 + step * 53 % 900);
    desktop.xdotool(&format!(
        "windowmove {0} 10 30 {1} windowsize {0} 600 700",
        window.id,
        (0..300).map(resize).collect::<String>()
    ));
    window.keys("Left");
    wait_for("the last move", || (sandbox.json("show")["moves"] == 1).then_some(()));
    window.wait_until_showing(&format!("--data-dir {} --window 600x700", path(&sandbox.path("data"))));
    assert_falls_silent(&window.process);
}

#[test]
fn a_signal_ends_it_cleanly_with_the_game_saved() {
    let (sandbox, desktop) = start();
    for signal in ["TERM", "INT", "HUP"] {
        let mut window = Window::open(&desktop, sandbox.command("--seed 7"));
        window.keys("Left Up");
        window.wait_until_showing("--seed 7 --moves LU");
        window.process.signal(signal);
        assert_eq!(
            (sandbox.exit_code(&mut window.process), sandbox.json("show")),
            (Some(0), shown("--seed 7 --moves LU"))
        );
        fs::remove_dir_all(sandbox.path("data")).unwrap();
    }
}

#[test]
fn losing_the_display_ends_it_with_the_game_saved() {
    let sandbox = Sandbox::new();
    for keys in ["Left Up", "Left Up p"] {
        let desktop = Desktop::start("800x800");
        let mut window = Window::open(&desktop, sandbox.command("--seed 7"));
        window.keys(keys);
        sandbox.wait_until_saved("--seed 7 --moves LU");
        desktop.pull_the_plug();
        assert_eq!(
            (sandbox.exit_code(&mut window.process), sandbox.json("show")),
            (Some(1), shown("--seed 7 --moves LU"))
        );
        fs::remove_dir_all(sandbox.path("data")).unwrap();
    }
}
