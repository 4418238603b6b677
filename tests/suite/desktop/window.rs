//! The window's size, state and scale, and what X11 tells of its keyboard and trackpad.

use glass2048::internals::Input;
use x11rb::connection::Connection;
use x11rb::protocol::xinput::{ConnectionExt as _, XIChangePropertyAux};
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt as _, PropMode};
use x11rb::wrapper::ConnectionExt as _;

use super::*;
use crate::pictures::differs;

const LONE_TILE: &str = "--board 0,0,0,0/0,2,0,0/0,0,0,0/0,0,0,0";
const MAXIMIZED: &str = "maximized_vert,maximized_horz";

impl Window<'_> {
    /// As the window manager's own keys would.
    fn change_state(&self, change: &str) {
        let arguments = ["-i", "-r", &self.id.to_string(), "-b", change];
        assert!(
            Command::new("wmctrl")
                .args(arguments)
                .env("DISPLAY", &self.desktop.name)
                .status()
                .unwrap()
                .success()
        );
    }

    fn wait_for_width(&self, width: u16) {
        wait_for(&format!("a width of {width}"), || (self.desktop.size_of(self.id).0 == width).then_some(()));
        // What a window only passes through is not remembered.
        assert_falls_silent(&self.process);
        assert_eq!(self.desktop.size_of(self.id).0, width);
    }

    /// Returns the settings file.
    fn quit(mut self, sandbox: &Sandbox) -> String {
        self.keys("ctrl+q");
        assert_eq!(sandbox.exit_code(&mut self.process), Some(0));
        fs::read_to_string(sandbox.path("data/settings.toml")).unwrap_or_default()
    }
}

#[test]
fn the_board_follows_the_window_which_is_remembered_from_under_full_screen() {
    let (sandbox, desktop) = start();
    let window = Window::open(&desktop, sandbox.command("--seed 1"));
    desktop.xdotool(&format!("windowmove {} 10 30", window.id));
    for (width, height) in [(1280, 720), (300, 400), (700, 900)] {
        desktop.xdotool(&format!("windowsize {} {width} {height}", window.id));
        window.wait_until_showing(&format!("--seed 1 --window {width}x{height}"));
    }
    window.wait_for_width(700);
    window.change_state(&format!("add,{MAXIMIZED}"));
    window.wait_for_width(1600);
    window.keys("F11");
    wait_for("full screen", || (desktop.size_of(window.id) == (1600, 1400)).then_some(()));
    assert!(window.quit(&sandbox).contains("width = 700\nheight = 900\nmaximized = true"));

    let window = Window::open(&desktop, sandbox.command(""));
    wait_for("a wide window", || (desktop.size_of(window.id).0 == 1600).then_some(()));
    window.change_state(&format!("remove,{MAXIMIZED}"));
    wait_for("a plain window", || (desktop.size_of(window.id) == (700, 900)).then_some(()));
}

#[test]
fn a_full_screen_of_the_window_managers_making_is_left_by_f11_and_not_remembered() {
    let (sandbox, desktop) = start();
    let window = Window::open(&desktop, sandbox.command("--seed 1"));
    window.change_state("add,fullscreen");
    wait_for("full screen", || (desktop.size_of(window.id).0 == 1600).then_some(()));
    window.keys("F11");
    window.wait_until_showing("--seed 1");
    window.change_state("add,fullscreen");
    window.wait_for_width(1600);
    assert!(!window.quit(&sandbox).contains("width"));
}

#[test]
fn a_change_of_scale_is_followed_once_and_leaves_the_saved_size_alone() {
    let (sandbox, desktop) = start();
    let set_dpi = |dpi: u32, window: u32| {
        let (connection, text) = (&desktop.connection, format!("Xft.dpi:\t{dpi}\n"));
        let (name, kind) = (AtomEnum::RESOURCE_MANAGER, AtomEnum::STRING);
        connection.change_property8(PropMode::REPLACE, window, name, kind, text.as_bytes()).unwrap();
        connection.flush().unwrap();
    };
    set_dpi(96, desktop.root);
    let mut command = sandbox.command("--seed 1");
    command.env_remove("WINIT_X11_SCALE_FACTOR");
    let window = Window::open(&desktop, command);
    set_dpi(144, desktop.root);
    // A desktop's settings daemon would tell winit to look. So does this.
    set_dpi(144, window.id);
    window.wait_until_showing("--seed 1 --scale 1.5");
    // A move makes winit look at the scale again.
    desktop.xdotool(&format!("windowmove {} 40 60", window.id));
    window.wait_for_width(738);
    window.wait_until_showing("--seed 1 --scale 1.5");
    assert!(!window.quit(&sandbox).contains("width"));
}

#[test]
fn a_window_larger_than_the_screen_opens_smaller() {
    let (sandbox, desktop) = start();
    let window = Window::open(&desktop, sandbox.command("--seed 1 --window 700x3000"));
    assert_eq!(desktop.size_of(window.id), (700, 1260));
}

#[test]
fn scrolling_swipes_only_if_the_device_is_a_trackpad() {
    let (sandbox, desktop) = start();
    let window = Window::open(&desktop, sandbox.command(LONE_TILE));
    let scroll = |button: u8| {
        let over_board = format!("mousemove --window {} 246 330", window.id);
        desktop.xdotool(&format!("{over_board} click --repeat 6 --delay 10 {button} sleep 0.4"));
    };
    // The key shows that the wheel's turn has been dealt with.
    scroll(5);
    window.keys("Left");
    sandbox.wait_until_saved(&format!("{LONE_TILE} --moves L"));

    let connection = &desktop.connection;
    let devices = connection.xinput_xi_query_device(0_u16).unwrap().reply().unwrap().infos;
    let device = devices.iter().find(|device| device.name.ends_with(b"XTEST pointer")).unwrap().deviceid;
    let name = connection.intern_atom(false, b"libinput Tapping Enabled").unwrap().reply().unwrap().atom;
    let (kind, value) = (AtomEnum::INTEGER.into(), XIChangePropertyAux::Data8(vec![1]));
    let changed = connection.xinput_xi_change_property(device, PropMode::REPLACE, name, kind, 1, &value);
    changed.unwrap().check().unwrap();
    scroll(4);
    sandbox.wait_until_saved(&format!("{LONE_TILE} --moves LD"));
    scroll(6);
    sandbox.wait_until_saved(&format!("{LONE_TILE} --moves LDR"));
}

#[test]
fn help_shows_the_layouts_letters_before_any_is_typed() {
    let (sandbox, desktop) = start_with_french_keyboard();
    let window = Window::open(&desktop, sandbox.command("--seed 1"));
    window.keys("F1");
    let mut help = posed(&["--seed", "1", "--theme", "glass", "--panel", "help"]);
    let american = drawn(&help);
    help.send(Input::Letters(vec![('w', 'z'), ('a', 'q')]));
    help.view();
    let french = drawn(&help);
    let letters: Vec<usize> =
        (0..french.pixels.len()).filter(|&at| differs(&american.pixels[at], &french.pixels[at])).collect();
    assert!(letters.len() > 50);
    let has_french_letters =
        |picture: &Picture| letters.iter().all(|&at| !differs(&picture.pixels[at], &french.pixels[at]));
    wait_for("Z and Q", || window.capture().filter(has_french_letters));
}
