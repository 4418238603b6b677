//! Trains the mentor's network of survival. docs/coach.md has the command that made the shipped file.

use std::path::PathBuf;
use std::{fs, io};

use clap::Parser;
use glass2048::internals::train_survival;
use indicatif::ProgressBar;

/// Learns how long each of four scripted players lasts from a board
#[derive(Parser)]
struct Arguments {
    /// The seed of every game played
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Moves of each player to learn from
    #[arg(long)]
    moves: u64,
    /// The weights file to write
    out: PathBuf,
}

fn main() -> io::Result<()> {
    let Arguments { seed, moves, out } = Arguments::parse();
    fs::write(out, train_survival(seed, moves, &ProgressBar::no_length()))
}
