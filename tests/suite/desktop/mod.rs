//! The real window, on real display servers. What it shows is held to what `screenshot` draws.

mod adapters;
mod faults;
mod launcher;
mod packaging;
mod playing;
mod saving;
mod services;
mod sharing;
mod sound;
mod wayland;
mod window;
mod x11;

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use glass2048::internals::{Picture, Shape, Text};
use serde_json::Value;
use tempfile::TempDir;

use crate::pictures::{alike, drawn, leave_evidence, posed};
use crate::program::{self, path};
use x11::{Desktop, Running, poll, wait_for};

/// A folder for one test's games and logs. Only one exists at a time: windows compete for the CPU.
struct Sandbox {
    folder: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Sandbox {
    fn new() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        Self {
            _turn: TURN.lock().unwrap_or_else(|poisoned| poisoned.into_inner()),
            folder: tempfile::tempdir().unwrap(),
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn command(&self, options: &str) -> Command {
        let mut command = program::command(&options.split_whitespace().collect::<Vec<_>>());
        command
            .env("GLASS2048_DATA_DIR", self.path("data"))
            .env("GLASS2048_TEST_FRAME_LOG", self.path("frames"));
        command
            .env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}", path(&self.path("no-bus"))))
            .env("WINIT_X11_SCALE_FACTOR", "1");
        // The system's zenity would show each fatal error, and wait for a click.
        command.env("PATH", self.folder.path());
        command.stderr(File::options().create(true).append(true).open(self.path("stderr")).unwrap());
        command
    }

    fn json(&self, command: &str) -> Value {
        program::json(&[command, "--data-dir", path(&self.path("data"))])
    }

    fn frames(&self) -> String {
        fs::read_to_string(self.path("frames")).unwrap_or_default()
    }

    fn draws_within_a_second(&self) -> bool {
        let before = self.frames().len();
        std::thread::sleep(Duration::from_secs(1));
        self.frames().len() > before
    }

    /// No frame may be drawn, once those that were under way have been.
    fn assert_stops_drawing(&self) {
        wait_for("drawing to stop", || (!self.draws_within_a_second()).then_some(()));
        assert!(!self.draws_within_a_second(), "it drew again");
    }

    fn wait_until_saved(&self, options: &str) {
        let expected = shown(options);
        wait_for(&format!("the save to hold {options}"), || (self.json("show") == expected).then_some(()));
    }

    /// Waits for the process to end, which it must do without a panic.
    fn exit_code(&self, process: &mut Running) -> Option<i32> {
        let status = wait_for("the program to end", || process.0.try_wait().unwrap());
        let said = fs::read_to_string(self.path("stderr")).unwrap();
        assert!(!said.contains("panicked"), "{said}");
        status.code()
    }
}

fn shown(options: &str) -> Value {
    program::json(&[&["show"], &options.split_whitespace().collect::<Vec<_>>()[..]].concat())
}

fn wait_until_showing(options: &str, mut capture: impl FnMut() -> Option<Picture>) {
    let mut arguments: Vec<&str> = options.split_whitespace().collect();
    if !arguments.contains(&"--theme") {
        arguments.extend(["--theme", "glass"]);
    }
    let posed = posed(&arguments);
    let (scene, expected) = (&posed.scene, drawn(&posed));
    // Scripted moves take no time, and real keys do, so the time played is left out.
    let times = scene.base.iter().chain(&scene.overlay).filter_map(|primitive| match &primitive.shape {
        Shape::Text(text) if &*text.content == "0:00" => Some(text),
        _ => None,
    });
    let times: Vec<_> = times.collect();
    let is_expected = |mut picture: Picture| {
        for (index, (pixel, wanted)) in picture.pixels.iter_mut().zip(&expected.pixels).enumerate() {
            let width = expected.width as usize;
            let (x, y) = ((index % width) as f32 / scene.scale, (index / width) as f32 / scene.scale);
            let is_on = |time: &&Text| {
                (x - time.anchor.x).abs() < 3.0 * time.size && (y - time.anchor.y).abs() < 0.6 * time.size
            };
            if times.iter().any(is_on) {
                *pixel = *wanted;
            }
        }
        alike(&picture, &expected).then_some(())
    };
    if poll(Duration::from_secs(30), || capture().and_then(is_expected)).is_none() {
        panic!(
            "the window does not show {options}: see {:?}",
            leave_evidence("window", &capture().unwrap(), Some(&expected))
        );
    }
}

/// No thread may run at all, once whatever was under way has ended.
fn assert_falls_silent(process: &Running) {
    let is_silent_for = |milliseconds| {
        let before = process.context_switches();
        std::thread::sleep(Duration::from_millis(milliseconds));
        process.context_switches() == before
    };
    wait_for("the program to fall silent", || is_silent_for(1200).then_some(()));
    assert!(is_silent_for(2000), "it woke again");
}

struct Window<'a> {
    desktop: &'a Desktop,
    process: Running,
    id: u32,
}

impl<'a> Window<'a> {
    fn open(desktop: &'a Desktop, mut command: Command) -> Self {
        desktop.xdotool("mousemove 0 0");
        let process = Running::start(command.env("DISPLAY", &desktop.name));
        let window = Self { id: desktop.window_of(&process), desktop, process };
        wait_for("the first frame", || {
            window.capture().filter(|picture| picture.pixels.iter().any(|pixel| pixel[0] > 200))
        });
        window
    }

    fn capture(&self) -> Option<Picture> {
        let size = self.desktop.size_of(self.id);
        Some(Picture {
            width: size.0.into(),
            height: size.1.into(),
            pixels: self.desktop.pixels(self.id, (0, 0), size)?,
        })
    }

    fn wait_until_showing(&self, options: &str) {
        wait_until_showing(options, || self.capture());
    }

    /// Restores the window and waits until it has the keyboard. xdotool's `--sync` will not do:
    /// it returns at once while no window is active, and a key sent then goes to nobody.
    fn activate(&self) {
        self.desktop.xdotool(&format!("windowactivate {}", self.id));
        assert_eq!(self.desktop.window_of(&self.process), self.id);
    }

    fn keys(&self, keys: &str) {
        self.desktop.xdotool(&format!("key --delay 10 {keys}"));
    }

    /// Presses at one point and lets go at another, then takes the pointer away.
    fn drag(&self, from: (u32, u32), to: (u32, u32)) {
        let at = |(x, y)| format!("mousemove --window {} {x} {y}", self.id);
        self.desktop.xdotool(&format!(
            "{} mousedown 1 {} mouseup 1 sleep 0.3 mousemove 0 0",
            at(from),
            at(to)
        ));
    }

    fn click(&self, point: (u32, u32)) {
        self.drag(point, point);
    }
}

fn start() -> (Sandbox, Desktop) {
    (Sandbox::new(), Desktop::start("1600x1400"))
}

fn start_with_french_keyboard() -> (Sandbox, Desktop) {
    let (sandbox, desktop) = start();
    // The test keyboard takes on a layout only once it has been used.
    desktop.xdotool("key shift");
    assert!(Command::new("setxkbmap").arg("fr").env("DISPLAY", &desktop.name).status().unwrap().success());
    (sandbox, desktop)
}

/// The arrow keys for moves such as `LURD`.
fn arrows(moves: &str) -> String {
    moves.chars().map(|letter| ["Left ", "Up ", "Right ", "Down "]["LURD".find(letter).unwrap()]).collect()
}
