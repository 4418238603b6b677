//! Playing on X11.

use super::*;

const LONE_TILE: &str = "--board 0,0,0,0/0,2,0,0/0,0,0,0/0,0,0,0";

#[test]
fn two_hundred_fast_keys_give_the_same_game_as_moves() {
    let (sandbox, desktop) = start();
    let (mut window, moves) =
        (Window::open(&desktop, sandbox.command("--seed 7 --size 5")), "LURDLDRU".repeat(25));
    assert_eq!(
        (desktop.property(window.id, "WM_CLASS"), desktop.property(window.id, "_NET_WM_NAME")),
        (b"glass2048\0glass2048\0".into(), b"2048".into())
    );
    assert!(!desktop.property(window.id, "_NET_WM_ICON").is_empty());
    desktop.xdotool(&format!("key --delay 5 {}", arrows(&moves)));
    window.wait_until_showing(&format!("--seed 7 --size 5 --moves {moves}"));
    // The window manager's own way to close a window.
    window.keys("alt+F4");
    assert_eq!(sandbox.exit_code(&mut window.process), Some(0));
}

#[test]
fn a_strict_game_takes_every_key_through_its_goal_and_its_clock_ticks_only_in_front() {
    let (sandbox, desktop) = start();
    let (game, moves) = ("--strict --board 1024,1024,0,0/2,0,0,0/0,0,0,0/0,0,0,0", "LRUD".repeat(8));
    let window = Window::open(&desktop, sandbox.command(game));
    desktop.xdotool(&format!("key --delay 50 {}", arrows(&moves)));
    let expected = shown(&format!("{game} --moves {moves}"));
    let is_saved = |saved: &Value| saved["moves"] == expected["moves"] && saved["board"] == expected["board"];
    let saved = wait_for("every move", || Some(sandbox.json("show")).filter(is_saved));
    assert_eq!(saved["splits"], serde_json::json!({ "2048": 0 }));

    let other_game = format!("--seed 1 --data-dir {}", path(&sandbox.path("other")));
    let in_front = Window::open(&desktop, sandbox.command(&other_game));
    assert_falls_silent(&window.process);
    drop(in_front);
    window.activate();
    for _ in 0..3 {
        let before = window.capture();
        wait_for("the clock to tick", || {
            window.capture().filter(|now| before.as_ref().is_some_and(|before| before.pixels != now.pixels))
        });
    }
}

#[test]
fn swipes_move_and_buttons_click() {
    let (sandbox, desktop) = start();
    let window = Window::open(&desktop, sandbox.command(LONE_TILE));
    window.drag((200, 300), (220, 300));
    window.drag((200, 300), (300, 320));
    window.drag((200, 300), (190, 400));
    window.wait_until_showing(&format!("{LONE_TILE} --moves RD"));
    window.click((60, 566));
    sandbox.wait_until_saved(&format!("{LONE_TILE} --moves R"));
    window.click((240, 566));
    window.click((450, 566));
    window.wait_until_showing(&format!("{LONE_TILE} --moves RD --panel menu"));
}

#[test]
fn both_cards_work() {
    let (sandbox, desktop) = start();
    let game = "--board 128,128,8/16,32,64/8,16,32";
    let window = Window::open(&desktop, sandbox.command(game));
    window.drag((300, 140), (100, 140));
    window.wait_until_showing(&format!("{game} --moves L"));
    let mut same = posed(&format!("{game} --moves L").split(' ').collect::<Vec<_>>());
    let button = same.app.tree().focused().unwrap().rect.center();
    window.click((button.x as u32, button.y as u32));
    wait_for("the win to be answered", || {
        fs::read_to_string(sandbox.json("games")[0]["file"].as_str()?).ok()?.contains("\nK ").then_some(())
    });
    wait_for("Try again to start a game", || {
        window.keys("Return");
        (sandbox.json("show")["moves"] == 0).then_some(())
    });
    assert_eq!(sandbox.json("games")[0]["status"], "over");
}

#[test]
fn every_scale_and_the_gl_fallback_draw_what_a_screenshot_does() {
    let (sandbox, desktop) = start();
    let game = "--board 2,0,0/128,128,0/0,0,0";
    for (scale, variable, value) in [
        ("1.25", "UNUSED", ""),
        ("2", "UNUSED", ""),
        ("1", "WGPU_BACKEND", "gl"),
        ("1.5", "VK_ICD_FILENAMES", "/no-driver.json"),
    ] {
        let mut command = sandbox.command(game);
        command.env("WINIT_X11_SCALE_FACTOR", scale).env(variable, value);
        let window = Window::open(&desktop, command);
        window.drag((300, 300), (100, 300));
        window.wait_until_showing(&format!("{game} --moves L --scale {scale}"));
    }
}

#[test]
fn keys_go_by_place_on_a_french_keyboard() {
    let (sandbox, desktop) = start_with_french_keyboard();
    let window = Window::open(&desktop, sandbox.command(LONE_TILE));
    window.keys("w a z q s d alt+q KP_Left KP_Up ctrl+z");
    sandbox.wait_until_saved(&format!("{LONE_TILE} --moves ULDRL"));
}

#[test]
fn a_held_key_makes_one_move() {
    let (sandbox, desktop) = start();
    let window = Window::open(&desktop, sandbox.command("--seed 1 --size 8"));
    desktop.xdotool("keydown Left sleep 1.2 keyup Left key Down");
    window.wait_until_showing("--seed 1 --size 8 --moves LD");
}

#[test]
fn it_never_wakes_when_idle_with_a_panel_open_or_after_a_hint() {
    let (sandbox, desktop) = start();
    let window = Window::open(&desktop, sandbox.command("--seed 1"));
    for keys in ["Left Up Right", "m Down Down Down Down Return", "Escape Escape h ctrl+c"] {
        let before = sandbox.frames().len();
        window.keys(keys);
        assert_falls_silent(&window.process);
        assert!(sandbox.frames().len() > before);
    }
}

#[test]
fn minimised_it_draws_nothing_even_in_autoplay() {
    let (sandbox, desktop) = start();
    let window = Window::open(&desktop, sandbox.command("--seed 1"));
    window.keys("p");
    wait_for("autoplay to draw", || sandbox.draws_within_a_second().then_some(()));
    desktop.xdotool(&format!("windowminimize --sync {}", window.id));
    sandbox.assert_stops_drawing();
    window.activate();
    window.keys("Escape");
    window.wait_until_showing("--seed 1");
}

#[test]
fn the_clipboard_carries_positions_both_ways() {
    let (sandbox, desktop) = start();
    let window = Window::open(&desktop, sandbox.command("--seed 1"));
    let xclip = |option: &str| {
        let mut command = Command::new("xclip");
        command
            .args(["-selection", "clipboard", option])
            .env("DISPLAY", &desktop.name)
            .stderr(std::process::Stdio::null());
        command
    };
    window.keys("ctrl+c");
    let copied =
        wait_for("the copy", || Some(xclip("-out").output().ok()?.stdout).filter(|text| !text.is_empty()));
    assert!(program::text(&["show", "--seed", "1"]).as_bytes().starts_with(&copied));

    fs::write(sandbox.path("typed"), "8\t\t\n\t16\t\n\t\t32\n").unwrap();
    let _owner =
        Running::start(xclip("-quiet").arg(sandbox.path("typed")).stdout(std::process::Stdio::null()));
    wait_for("xclip to take over", || (xclip("-out").output().ok()?.stdout.starts_with(b"8")).then_some(()));
    window.keys("ctrl+v");
    sandbox.wait_until_saved("--board 8,0,0/0,16,0/0,0,32");
}
