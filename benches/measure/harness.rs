//! What every part shares: a desktop to run games on, ways to watch them, and the report's lines.

use std::fmt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use glass2048::coach::{Coach, Effort};
use glass2048::game::{Direction, Game};
use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::damage::{self, ReportLevel};
use x11rb::protocol::xproto::{KEY_PRESS_EVENT, KEY_RELEASE_EVENT};
use x11rb::protocol::{Event, xtest};

use crate::x11::{Desktop, Running};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_glass2048");
/// A game well under way, with four glowing tiles and its win card behind it.
pub const MIDGAME: &str = "0 0 2 0/4 2 0 0/8 16 32 64/2048 512 256 128";

pub const NEARLY_WON: &str = "2 0 0 2/4 128 8 0/16 256 64 4/1024 1024 32 8";
pub const CIRCLE: [Direction; 4] = [Direction::Left, Direction::Up, Direction::Right, Direction::Down];

pub struct Bench {
    pub desktop: Desktop,
    folder: TempDir,
    bus: (Running, String),
}

impl Bench {
    pub fn start(screen: &str) -> Self {
        let (desktop, folder) = (Desktop::start(screen), tempfile::tempdir().unwrap());
        damage::query_version(&desktop.connection, 1, 1).unwrap().reply().unwrap();
        desktop.xdotool("mousemove 0 0");
        // A session bus with no services to start, so that only the games take the CPU.
        let config = folder.path().join("bus.conf");
        let policy = r#"<policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>"#;
        std::fs::write(
            &config,
            format!("<busconfig><listen>unix:dir={}</listen>{policy}</busconfig>", folder.path().display()),
        )
        .unwrap();
        let bus = Running::start_and_listen(
            Command::new("dbus-daemon").args(["--nofork", "--print-address", "--config-file"]).arg(config),
        );
        Self { desktop, folder, bus }
    }

    /// Where both games keep their data.
    pub fn data(&self, name: &str) -> PathBuf {
        self.folder.path().join("data").join(name)
    }

    pub fn forget_games(&self) {
        let _ = std::fs::remove_dir_all(self.data(""));
    }

    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments)
            .env("DISPLAY", &self.desktop.name)
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("PULSE_SERVER")
            .env_remove("GLASS2048_DATA_DIR");
        command
            .env("XDG_DATA_HOME", self.data(""))
            .env("XDG_CONFIG_HOME", self.data("config"))
            .env("XDG_RUNTIME_DIR", self.folder.path());
        command.env("DBUS_SESSION_BUS_ADDRESS", &self.bus.1).envs([
            ("GSETTINGS_BACKEND", "memory"),
            ("WINIT_X11_SCALE_FACTOR", "1"),
            ("LC_ALL", "C.UTF-8"),
        ]);
        command.stdout(Stdio::null()).stderr(Stdio::null());
        command
    }

    /// A PulseAudio server with no speakers, and the value of `PULSE_SERVER` that leads to it.
    pub fn sound_server(&self) -> (Running, String) {
        let socket = self.folder.path().join("sound").display().to_string();
        let protocol = format!("module-native-protocol-unix socket={socket}");
        let options =
            ["-n", "--exit-idle-time=-1", "--use-pid-file=no", "-L", "module-null-sink", "-L", &protocol];
        let server = Running::start(&mut self.command("pulseaudio", &options));
        pause(1000);
        (server, format!("unix:{socket}"))
    }

    /// Whether any program has a stream open on the sound server at `address`.
    pub fn is_playing_to(&self, address: &str) -> bool {
        pause(200);
        let mut list = self.command("pactl", &["--server", address, "list", "short", "sink-inputs"]);
        !list.stdout(Stdio::piped()).output().unwrap().stdout.is_empty()
    }

    /// Starts a program, and waits until its window has settled.
    pub fn open(&self, command: &mut Command) -> (Running, u32) {
        let process = Running::start(command);
        let window = self.desktop.window_of(&process);
        pause(1500);
        (process, window)
    }

    /// Presses keys in order and lets them go, by their X key codes.
    pub fn press(&self, codes: &[u8]) {
        let events = codes
            .iter()
            .map(|&code| (KEY_PRESS_EVENT, code))
            .chain(codes.iter().rev().map(|&code| (KEY_RELEASE_EVENT, code)));
        for (kind, code) in events {
            xtest::fake_input(&self.desktop.connection, kind, code, 0, 0, 0, 0, 0).unwrap();
        }
        self.desktop.connection.flush().unwrap();
    }

    pub fn arrow(&self, direction: Direction) {
        self.press(&[[113, 114, 111, 116][direction as usize]]);
    }

    /// From now on, [`Self::painted`] counts this window's pixels.
    pub fn watch(&self, window: u32) {
        let connection = &self.desktop.connection;
        damage::create(connection, connection.generate_id().unwrap(), window, ReportLevel::RAW_RECTANGLES)
            .unwrap()
            .check()
            .unwrap();
        self.painted();
    }

    /// Pixels put on the screen since the last call.
    pub fn painted(&self) -> f64 {
        let events = std::iter::from_fn(|| self.desktop.connection.poll_for_event().unwrap());
        events
            .map(|event| {
                if let Event::DamageNotify(damage) = event {
                    f64::from(damage.area.width) * f64::from(damage.area.height)
                } else {
                    0.0
                }
            })
            .sum()
    }
}

pub const BACKSPACE: u8 = 22;
pub const CTRL: u8 = 37;
pub const KEY_H: u8 = 43;
pub const KEY_M: u8 = 58;
pub const KEY_Q: u8 = 24;
pub const KEY_R: u8 = 27;

pub fn pause(milliseconds: u64) {
    std::thread::sleep(Duration::from_millis(milliseconds));
}

pub fn milliseconds_since(began: Instant) -> f64 {
    began.elapsed().as_secs_f64() * 1e3
}

/// Of every thread, those that have ended included, and of every descendant's.
pub fn cpu_milliseconds(process: u32) -> f64 {
    let (mut clock, mut time) = (0, libc::timespec { tv_sec: 0, tv_nsec: 0 });
    // SAFETY: both pointers are to values of the types that the calls write.
    unsafe {
        if libc::clock_getcpuclockid(process as i32, &mut clock) == 0 {
            libc::clock_gettime(clock, &mut time);
        }
    }
    let mut milliseconds = time.tv_sec as f64 * 1e3 + time.tv_nsec as f64 / 1e6;
    for thread in std::fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten() {
        let children = std::fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        for child in children.split_whitespace() {
            milliseconds += cpu_milliseconds(child.parse().unwrap());
        }
    }
    milliseconds
}

/// Over this many milliseconds, from two seconds after the last effect.
pub fn idle_switches(process: &Running, milliseconds: u64) -> f64 {
    pause(2500);
    let before = process.context_switches();
    pause(milliseconds);
    process.context_switches().saturating_sub(before) as f64
}

pub fn pss_megabytes(process: u32) -> f64 {
    megabytes(process, "smaps_rollup", "Pss:")
}

pub fn megabytes(process: u32, file: &str, field: &str) -> f64 {
    let text = std::fs::read_to_string(format!("/proc/{process}/{file}")).unwrap();
    text.split_once(field).unwrap().1.split_whitespace().next().unwrap().parse::<f64>().unwrap() * 1024.0
        / 1e6
}

/// Moves that a good player might make, none of them blocked.
pub fn good_moves(mut game: Game, count: usize) -> Vec<Direction> {
    let mut coach = Coach::new();
    let effort = if game.board().size().get() == 4 { Effort::Quick } else { Effort::Instant };
    std::iter::from_fn(|| coach.advise(game.board(), effort).best().inspect(|&best| drop(game.play(best))))
        .take(count)
        .collect()
}

#[derive(Clone, Default)]
pub struct Samples(pub Vec<f64>);

impl Samples {
    pub fn of(count: usize, measure: impl FnMut() -> f64) -> Self {
        Self(std::iter::repeat_with(measure).take(count).collect())
    }

    pub fn median(&self) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        (sorted[sorted.len() / 2] + sorted[(sorted.len() - 1) / 2]) / 2.0
    }
}

impl fmt::Display for Samples {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [lowest, highest] =
            [f64::min, f64::max].map(|pick| self.0.iter().copied().reduce(pick).unwrap_or(f64::NAN));
        let digits = if highest < 10.0 { 2 } else { 1 };
        out.pad(&format!("{:.digits$} [{lowest:.digits$}, {highest:.digits$}]", self.median()))
    }
}

pub fn report(name: &str, ours: &Samples) {
    println!("  {name:52} {ours}");
}

pub fn report_ratio(name: &str, ours: &Samples, theirs: &Samples) {
    println!("  {name:52} {ours:24} against {theirs:24} {:.2}×", ours.median() / theirs.median());
}

/// The moves as `--moves` takes them.
pub fn letters(moves: &[Direction]) -> String {
    moves.iter().map(|direction| direction.letter()).collect()
}
