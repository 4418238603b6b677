//! The command line, a file to each command. docs/cli.md is its manual.

mod appearance;
mod autoplay;
mod backup;
mod coach;
mod doctor;
mod export;
mod games;
mod headless;
mod hint;
mod manual;
mod moves;
mod output;
mod overwriting;
mod play;
mod puzzles;
mod review;
mod screenshot;
mod share;
mod show;
mod source;
mod stats;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue};
use clap::{Parser, Subcommand};

use crate::coach::Effort;
use crate::message::escaped;
use crate::shell::Places;
pub use headless::headless_app;
#[cfg(test)]
pub use headless::headless_app_at;
use output::{Failure, Output};

/// 2048 on the GPU, with unlimited undo, replays and a coach. With no command, plays in a window.
#[derive(Parser)]
#[command(
    name = "glass2048",
    bin_name = "glass2048",
    version,
    after_help = "Exit codes: 0 success, 2 bad arguments or input, 1 anything else."
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Play,
    #[command(flatten)]
    common: Common,
}

#[derive(clap::Args)]
#[command(next_help_heading = "For every command")]
struct Common {
    /// Keep games and settings here, not in the platform's usual folders [env: GLASS2048_DATA_DIR]
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Print one JSON value and nothing else
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Print the position
    Show(source::Source),
    /// Draw one frame of the window to a PNG file
    Screenshot(screenshot::Screenshot),
    /// Write the game as one file to share
    Export(export::Export),
    /// Write a picture of the result, and print a message that dares a friend to beat it
    Share(share::Share),
    /// List past games
    Games,
    /// Write all games, records and practice as one file
    Backup(backup::BackUp),
    /// Merge a backup with the games, records and practice that are here
    Restore {
        /// The backup; - is standard input
        file: PathBuf,
    },
    /// Print records and totals
    Stats,
    /// Rate the four moves
    Hint(hint::Hint),
    /// Rate every move made
    Review(review::Review),
    /// List the positions of a game that are worth practising
    Puzzles(source::Source),
    /// Let the coach play many games, and print how it did
    Autoplay(autoplay::Autoplay),
    /// Print the adapter, backend, display and folders, for bug reports
    Doctor,
    /// Print the manual page
    Manual,
    /// Print a shell's completion script
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

/// Runs the program on the process's own arguments.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     glass2048::run()
/// }
/// ```
pub fn run() -> ExitCode {
    crate::shell::console::attach();
    match Arguments::try_parse() {
        Ok(arguments) => arguments.run().map_or_else(Failure::report, |()| ExitCode::SUCCESS),
        Err(error) => {
            let error = with_arguments_escaped(error);
            let _ = error.print();
            ExitCode::from(if error.use_stderr() { 2 } else { 0 })
        }
    }
}

/// clap quotes a wrong argument as it was given.
fn with_arguments_escaped(mut error: clap::Error) -> clap::Error {
    let quoted = error.context().filter_map(|(kind, value)| match value {
        ContextValue::String(text) if escaped(text) != *text => Some((kind, escaped(text))),
        _ => None,
    });
    for (kind, text) in quoted.collect::<Vec<_>>() {
        error.insert(kind, ContextValue::String(text));
        // Its tips quote the argument again, among colour codes of their own.
        error.remove(ContextKind::Suggested);
    }
    error
}

impl Arguments {
    fn run(self) -> Result<(), Failure> {
        let (common, output) = (&self.common, Output { json: self.common.json });
        let Some(command) = self.command else { return self.play.run(common) };
        if self.play != play::Play::default() {
            return Err(Failure::input("options go after the command, as in `glass2048 show --seed 7`"));
        }
        match command {
            Command::Show(source) => show::run(&source, common, output),
            Command::Screenshot(screenshot) => screenshot.run(common, output),
            Command::Export(export) => export.run(common, output),
            Command::Share(share) => share.run(common, output),
            Command::Games => games::run(common, output),
            Command::Backup(backup) => backup.run(common, output),
            Command::Restore { file } => backup::restore(&file, common, output),
            Command::Stats => stats::run(common, output),
            Command::Hint(hint) => hint.run(common, output),
            Command::Review(review) => review.run(common, output),
            Command::Puzzles(source) => puzzles::run(&source, common, output),
            Command::Autoplay(autoplay) => autoplay.run(output),
            Command::Doctor => doctor::run(common, output),
            Command::Manual => manual::page(),
            Command::Completions { shell } => manual::completions(shell),
        }
    }
}

impl Common {
    fn places(&self) -> Result<Places, Failure> {
        let from_environment =
            std::env::var_os("GLASS2048_DATA_DIR").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        Places::find(self.data_dir.as_deref().or(from_environment.as_deref())).ok_or_else(|| {
            Failure::other("there is no home folder to keep games in; name one with --data-dir")
        })
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum EffortName {
    Instant,
    Quick,
    Deep,
}

impl From<EffortName> for Effort {
    fn from(name: EffortName) -> Self {
        match name {
            EffortName::Instant => Self::Instant,
            EffortName::Quick => Self::Quick,
            EffortName::Deep => Self::Deep,
        }
    }
}
