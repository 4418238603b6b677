//! The argument of `--moves`: letters, or `@` and the path of a file of them.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::output::Failure;
use crate::game::Direction;
use crate::import::decode;
use crate::message::message;

pub(super) fn read(argument: &str) -> Result<Vec<Direction>, Failure> {
    const LIMIT: u64 = 64 << 20;
    let Some(path) = argument.strip_prefix('@').map(Path::new) else { return letters(argument) };
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(LIMIT + 1).read_to_end(&mut bytes));
    let cause = match read.map(|length| length as u64) {
        Ok(..=LIMIT) => return letters(&decode(&bytes)),
        Ok(_) => message!("game-too-large", limit = LIMIT >> 20),
        Err(error) => message!("file-unreadable", cause = error),
    };
    Err(Failure::input(format!("--moves: {}", message!("file-problem", path = path, cause = cause))))
}

fn letters(text: &str) -> Result<Vec<Direction>, Failure> {
    let is_written = |letter: &char| !letter.is_whitespace() && !",;\u{feff}\u{1a}".contains(*letter);
    let direction = |(index, letter): (usize, char)| {
        Direction::from_letter(letter).ok_or_else(|| {
            Failure::input(format!("--moves: move {} is {letter:?}; use only L, U, R and D", index + 1))
        })
    };
    text.chars().filter(is_written).enumerate().map(direction).collect()
}
