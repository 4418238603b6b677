//! Running the built program.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use serde_json::Value;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_glass2048");
/// A socket that cannot exist.
pub const NO_SOUND_SERVER: &str = "unix:/dev/null/no-sound";

/// With no display and no speakers, and never the real data folder.
pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(PROGRAM);
    let nowhere = Path::new(env!("CARGO_TARGET_TMPDIR")).join("no-data");
    command.args(arguments).env("GLASS2048_DATA_DIR", nowhere).env("LC_ALL", "C").env_remove("LANGUAGE");
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command.env("PULSE_SERVER", NO_SOUND_SERVER);
    command
}

pub fn run_with_input(arguments: &[&str], input: &[u8]) -> Output {
    let mut child = command(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    child.wait_with_output().unwrap()
}

pub fn text(arguments: &[&str]) -> String {
    let output = command(arguments).output().unwrap();
    assert!(output.status.success(), "{arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

pub fn json(arguments: &[&str]) -> Value {
    text(&[arguments, &["--json"]].concat()).parse().unwrap()
}

pub fn path(path: &Path) -> &str {
    path.to_str().unwrap()
}
