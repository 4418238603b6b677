//! Writes three games of each scripted pupil to a folder, to be reviewed.

use std::path::PathBuf;
use std::{fs, io};

use clap::Parser;
use glass2048::internals::{Origin, PUPILS, SavedGame, write_game};

/// Writes three games of each scripted pupil
#[derive(Parser)]
struct Arguments {
    /// The folder to write them to
    #[arg(long, value_name = "DIR")]
    export: PathBuf,
}

fn main() -> io::Result<()> {
    let folder = Arguments::parse().export;
    fs::create_dir_all(&folder)?;
    for pupil in PUPILS {
        for number in 1..=3 {
            let game = pupil.play(1_000_000 + number, 0);
            let mut saved = SavedGame::new(game.start, Origin::Coach);
            for direction in game.moves {
                saved.play_through(direction);
            }
            fs::write(folder.join(format!("{}-{number}.2048", pupil.name)), write_game(&saved))?;
        }
    }
    Ok(())
}
