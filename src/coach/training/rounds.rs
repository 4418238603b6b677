//! Training in rounds, with a checkpoint after each, so that a run can stop and go on.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use indicatif::ProgressBar;

use super::course::Course;
use super::learner::Learner;
use super::self_play::SelfPlay;

/// Trains until the checkpoint holds `rounds` rounds. Each round has its own seed, so a run
/// that was stopped and resumed gives the same weights as one that was not.
pub(super) fn train<const ROWS: usize, const COLUMNS: usize>(
    course: Course,
    checkpoint: &Path,
    seed: u64,
    rounds: u32,
    moves_per_round: u64,
    bar: &ProgressBar,
) -> io::Result<Learner<ROWS, COLUMNS>> {
    let (done, mut learner) = load(checkpoint)?;
    bar.set_length(u64::from(rounds) * moves_per_round);
    for round in done..rounds {
        let round_seed = seed.rotate_left(32) ^ u64::from(round);
        let before = u64::from(round) * moves_per_round;
        let mean = SelfPlay::new(&mut learner, course, round_seed)
            .run(moves_per_round, |moves| bar.set_position(before + moves));
        save(checkpoint, round + 1, &learner)?;
        let seconds = bar.elapsed().as_secs();
        bar.suspend(|| eprintln!("round {}: mean score {mean:.0} after {seconds} s", round + 1));
    }
    Ok(learner)
}

fn load<const ROWS: usize, const COLUMNS: usize>(
    checkpoint: &Path,
) -> io::Result<(u32, Learner<ROWS, COLUMNS>)> {
    let mut file = match File::open(checkpoint) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok((0, Learner::new())),
        opened => opened?,
    };
    let mut rounds = [0; 4];
    file.read_exact(&mut rounds)?;
    Ok((u32::from_le_bytes(rounds), Learner::read_checkpoint(&mut file)?))
}

fn save<const ROWS: usize, const COLUMNS: usize>(
    checkpoint: &Path,
    rounds: u32,
    learner: &Learner<ROWS, COLUMNS>,
) -> io::Result<()> {
    let unfinished = checkpoint.with_extension("unfinished");
    let mut out = BufWriter::new(File::create(&unfinished)?);
    out.write_all(&rounds.to_le_bytes())?;
    learner.write_checkpoint(&mut out)?;
    out.flush()?;
    fs::rename(unfinished, checkpoint)
}
