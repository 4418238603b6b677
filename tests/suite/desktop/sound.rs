//! The real window, heard through a real PulseAudio server of the test's own, which has no speakers.

use std::f64::consts::TAU;
use std::process::Stdio;

use super::*;

const RATE: usize = 48_000;
/// Left makes a 64, and Undo allows it again.
const GAME: &str = "--board 32,32,0,0/0,0,0,0/0,0,0,0/0,0,0,0";
/// The note of a 64.
const A: f64 = 440.0;
/// The note that ending a mute plays.
const HIGH_C: f64 = 523.25;

/// A server, and a recording of all that it plays.
struct SoundServer<'a> {
    sandbox: &'a Sandbox,
    _recorder: Running,
    process: Running,
}

impl<'a> SoundServer<'a> {
    fn start(sandbox: &'a Sandbox) -> Self {
        let _ = fs::remove_file(sandbox.path("sound"));
        let socket = format!("module-native-protocol-unix socket={}", path(&sandbox.path("sound")));
        let mut server = tool(sandbox, "pulseaudio");
        server.args([
            "-n",
            "--exit-idle-time=-1",
            "--use-pid-file=no",
            "--realtime=no",
            "--high-priority=no",
        ]);
        let process = Running::start(server.args(["-L", "module-null-sink rate=48000", "-L", &socket]));
        wait_for("the sound server", || {
            tool(sandbox, "pactl").arg("info").output().ok()?.status.success().then_some(())
        });

        let mut recorder = tool(sandbox, "parec");
        recorder.args([
            "--device=null.monitor",
            "--format=s16le",
            "--channels=1",
            "--rate=48000",
            "--latency-msec=30",
        ]);
        let _recorder = Running::start(recorder.stdout(File::create(sandbox.path("recording")).unwrap()));
        let server = Self { sandbox, _recorder, process };
        wait_for("the recording to begin", || (!server.recording().is_empty()).then_some(()));
        server
    }

    fn recording(&self) -> Vec<f64> {
        let bytes = fs::read(self.sandbox.path("recording")).unwrap();
        bytes.as_chunks().0.iter().map(|&pair| f64::from(i16::from_le_bytes(pair)) / 32_768.0).collect()
    }

    fn has_game_as_client(&self) -> bool {
        let clients = tool(self.sandbox, "pactl").args(["list", "clients"]).output().unwrap();
        assert!(clients.status.success());
        String::from_utf8_lossy(&clients.stdout).contains("application.name = \"glass2048\"")
    }

    /// Presses the keys until the note is heard. On a busy computer the game drops a sound that is late.
    fn wait_to_hear(&self, hertz: f64, window: &Window, keys: &str) {
        let from = self.recording().len();
        wait_for(&format!("{hertz} Hz"), || {
            window.keys(keys);
            poll(Duration::from_secs(2), || holds_note(&self.recording()[from..], hertz).then_some(()))
        });
    }
}

/// One of PulseAudio's programs, kept away from the user's own server and files.
fn tool(sandbox: &Sandbox, name: &str) -> Command {
    let mut command = Command::new(name);
    command.env_clear().env("PATH", std::env::var_os("PATH").unwrap()).stderr(Stdio::null());
    command.env("HOME", sandbox.folder.path()).env("XDG_RUNTIME_DIR", sandbox.folder.path());
    command.env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}", path(&sandbox.path("no-bus"))));
    command.env("PULSE_SERVER", address(sandbox));
    command
}

fn address(sandbox: &Sandbox) -> String {
    format!("unix:{}", path(&sandbox.path("sound")))
}

fn open<'a>(sandbox: &Sandbox, desktop: &'a Desktop) -> Window<'a> {
    let mut command = sandbox.command(GAME);
    command.env("PULSE_SERVER", address(sandbox));
    Window::open(desktop, command)
}

/// Whether some twentieth of a second has a clear wave of this frequency.
fn holds_note(samples: &[f64], hertz: f64) -> bool {
    samples.chunks_exact(RATE / 20).any(|part| {
        let angle = |index: usize| TAU * hertz * index as f64 / RATE as f64;
        let along: f64 = part.iter().enumerate().map(|(index, sample)| sample * angle(index).cos()).sum();
        let across: f64 = part.iter().enumerate().map(|(index, sample)| sample * angle(index).sin()).sum();
        2.0 * along.hypot(across) / part.len() as f64 > 0.015
    })
}

fn has_sound_thread(window: &Window) -> bool {
    window.process.thread_files("comm").iter().any(|name| name.trim() == "sound")
}

#[test]
fn a_merge_is_heard_unless_muted_and_then_the_game_lets_go_and_sleeps() {
    let (sandbox, desktop) = start();
    let server = SoundServer::start(&sandbox);
    let window = open(&sandbox, &desktop);
    assert!(!has_sound_thread(&window) && !server.has_game_as_client());

    server.wait_to_hear(A, &window, "ctrl+z sleep 0.3 key Left");
    assert!(has_sound_thread(&window));
    wait_for("the game to hang up", || (!server.has_game_as_client()).then_some(()));
    let recording = server.recording();
    assert!(recording.iter().all(|sample| sample.abs() < 0.15) && !holds_note(&recording, HIGH_C));

    window.keys("v ctrl+z Left Down");
    sandbox.wait_until_saved(&format!("{GAME} --moves LD"));
    assert_falls_silent(&window.process);
    let while_muted = &server.recording()[recording.len()..];
    assert!(while_muted.len() > RATE && while_muted.iter().all(|&sample| sample == 0.0));

    window.keys("v");
    server.wait_to_hear(HIGH_C, &window, "v v");
}

#[test]
fn play_goes_on_while_the_server_is_missing_hung_or_killed_and_sound_comes_back() {
    let (sandbox, desktop) = start();
    let mut window = open(&sandbox, &desktop);
    let play = |window: &Window, keys: &str, moves: &str| {
        let frames = sandbox.frames();
        window.keys(keys);
        sandbox.wait_until_saved(&format!("{GAME} --moves {moves}"));
        wait_for("a new frame", || (sandbox.frames() != frames).then_some(()));
    };
    let merge_again = "ctrl+z sleep 0.3 key Left";
    play(&window, "Left", "L");

    let server = SoundServer::start(&sandbox);
    server.wait_to_hear(A, &window, merge_again);
    server.process.signal("STOP");
    play(&window, "Down Right", "LDR");
    assert_falls_silent(&window.process);
    server.process.signal("CONT");

    play(&window, "ctrl+z ctrl+z", "L");
    server.wait_to_hear(A, &window, merge_again);
    server.process.signal("KILL");
    play(&window, "Down", "LD");
    play(&window, "ctrl+z", "L");
    drop(server);

    let server = SoundServer::start(&sandbox);
    server.wait_to_hear(A, &window, merge_again);
    // Nor does a hung server keep the game from ending.
    server.process.signal("STOP");
    window.keys("Down ctrl+q");
    assert_eq!(sandbox.exit_code(&mut window.process), Some(0));
    server.process.signal("CONT");
}
