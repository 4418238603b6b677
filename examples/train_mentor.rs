//! Trains the mentor. docs/coach.md has the command that made the shipped files.

use std::path::PathBuf;
use std::{fs, io};

use clap::Parser;
use glass2048::internals::{calibrate_mentor, train_mentor};
use indicatif::ProgressBar;

/// Trains the mentor's network by self-play, and then measures its chances
#[derive(Parser)]
struct Arguments {
    /// The seed of every game played
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Moves to learn from
    #[arg(long)]
    moves: u64,
    /// Boards to draw each curve of chances from
    #[arg(long)]
    boards: usize,
    /// The folder to write mentor.weights and mentor-chances.weights to
    out: PathBuf,
}

fn main() -> io::Result<()> {
    let Arguments { seed, moves, boards, out } = Arguments::parse();
    let network = train_mentor(seed, moves, &ProgressBar::no_length());
    fs::write(out.join("mentor.weights"), &network)?;
    let chances = calibrate_mentor(&network, seed, boards).ok_or(io::ErrorKind::InvalidData)?;
    fs::write(out.join("mentor-chances.weights"), chances)
}
