//! Trains the coach's weights. docs/coach.md has the commands that made the shipped ones.

use std::io;
use std::path::PathBuf;

use clap::Parser;
use glass2048::internals::Training;
use indicatif::{ProgressBar, ProgressStyle};

/// Trains the coach's weights by self-play
#[derive(Parser)]
struct Arguments {
    /// The board's size: 2x3, 2x4, 3x3, 3x4 or 4x4; or 4x4-last, for the last stretch before 32768
    #[arg(long)]
    size: String,
    /// The seed of every game played
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Rounds of learning in all, counting those that the checkpoint already holds
    #[arg(long)]
    rounds: u32,
    /// Moves to a round
    #[arg(long, default_value_t = 100_000_000)]
    round_moves: u64,
    /// The error that one bit of the file is worth: the higher, the smaller the file
    #[arg(long)]
    bit_price: f32,
    /// Written after each round, and resumed if it exists
    #[arg(long)]
    checkpoint: PathBuf,
    /// The weights file to write
    out: PathBuf,
}

fn main() -> io::Result<()> {
    let Arguments { size, seed, rounds, round_moves, bit_price, checkpoint, out } = Arguments::parse();
    let training = Training { size, seed, rounds, round_moves, bit_price, checkpoint };
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} moves, {eta} left");
    let weights = training.run(&ProgressBar::no_length().with_style(style.map_err(io::Error::other)?))?;
    std::fs::write(&out, &weights)?;
    eprintln!("wrote {} bytes to {}", weights.len(), out.display());
    Ok(())
}
