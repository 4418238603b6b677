//! What commands print, and how they fail.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressStyle};
use tabwriter::TabWriter;

use crate::message::{escaped, escaped_path, message};
use crate::render::RenderError;
use crate::shell::replace_file;

#[derive(Debug)]
pub enum Failure {
    /// Bad arguments or input.
    Input(String),
    Other(String),
    /// Whoever read the output has had enough.
    ClosedPipe,
}

impl Failure {
    pub(super) fn input(cause: impl Display) -> Self {
        Self::Input(cause.to_string())
    }

    pub(super) fn other(cause: impl Display) -> Self {
        Self::Other(cause.to_string())
    }

    pub(super) fn report(self) -> ExitCode {
        let (cause, code) = match self {
            Self::Input(cause) => (cause, 2),
            Self::Other(cause) => (cause, 1),
            Self::ClosedPipe => return ExitCode::SUCCESS,
        };
        let _ = writeln!(io::stderr(), "error: {}", escaped_lines(&cause));
        ExitCode::from(code)
    }
}

impl From<RenderError> for Failure {
    fn from(error: RenderError) -> Self {
        if matches!(error, RenderError::TooLarge { .. }) { Self::input(error) } else { Self::other(error) }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Output {
    pub json: bool,
}

impl Output {
    /// Prints one or the other.
    pub fn either(
        self,
        json: impl FnOnce() -> serde_json::Value,
        text: impl FnOnce() -> String,
    ) -> Result<(), Failure> {
        print(if self.json { format!("{}\n", json()) } else { text() }.as_bytes())
    }

    /// Writes a command's product to `path`, or for `-` to standard output, and says so.
    pub fn file(self, path: &Path, bytes: &[u8], json: serde_json::Value) -> Result<(), Failure> {
        if path == Path::new("-") {
            return if self.json {
                Err(Failure::input("--json and - both want standard output; drop one"))
            } else {
                print(bytes)
            };
        }
        write_file(path, bytes)?;
        self.either(|| json, || format!("{}\n", escaped_path(path)))
    }
}

pub(super) fn print(bytes: &[u8]) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    out.write_all(bytes).and_then(|()| out.flush()).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::other(format!("cannot write to standard output: {error}")),
    })
}

pub(super) fn warn(warning: impl Display) {
    let _ = writeln!(io::stderr(), "warning: {}", escaped_lines(&warning.to_string()));
}

/// A last guard for the terminal, against what a driver or a library put in a cause.
fn escaped_lines(text: &str) -> String {
    text.lines().map(escaped).collect::<Vec<_>>().join("\n")
}

pub(super) fn write_file(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    replace_file(path, bytes).map_err(|error| unwritable(path, error))
}

pub(super) fn unwritable(path: &Path, error: io::Error) -> Failure {
    let problem = message!("file-problem", path = path, cause = message!("file-unwritable", cause = error));
    Failure::other(format!("{problem}. Choose a path in a folder that exists and that you can write to"))
}

/// It shows only when standard error is a terminal.
pub(super) fn progress_bar(total: u64, things: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} {msg}, {eta} left");
    ProgressBar::new(total)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(things)
}

/// Lines up `rows` in columns.
pub(super) fn table(rows: &[Vec<String>]) -> String {
    let mut columns = TabWriter::new(Vec::new());
    // Writing to memory cannot fail.
    rows.iter().for_each(|row| _ = writeln!(columns, "{}", row.join("\t").trim_end()));
    String::from_utf8_lossy(&columns.into_inner().unwrap_or_default()).into_owned()
}
