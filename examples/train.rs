//! Trains the coach's weights. docs/coach.md has the commands that made the shipped ones.

use std::io;
use std::path::PathBuf;

use clap::Parser;
use glass2048::internals::Training;
use indicatif::{ProgressBar, ProgressStyle};

/// Trains the coach's weights by self-play
#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    training: Training,
    /// The weights file to write
    out: PathBuf,
}

fn main() -> io::Result<()> {
    let Arguments { training, out } = Arguments::parse();
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} moves, {eta} left");
    let weights = training.run(&ProgressBar::no_length().with_style(style.map_err(io::Error::other)?))?;
    std::fs::write(&out, &weights)?;
    eprintln!("wrote {} bytes to {}", weights.len(), out.display());
    Ok(())
}
