//! Keeps a command that writes a file from destroying one. `glass2048 screenshot game.2048` is an easy slip.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::output::Failure;
use crate::message::escaped_path;
use crate::saved::SavedGame;
use crate::saved::format::{self, Parsed};

const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

#[derive(clap::Args)]
pub(super) struct Force {
    /// Replace a file even if something in it would be lost
    #[arg(long)]
    force: bool,
}

impl Force {
    /// A picture may replace a picture.
    pub fn allow_picture(&self, path: &Path, command: &str) -> Result<(), Failure> {
        match self.start_of(path, PNG_SIGNATURE.len() as u64) {
            Some(start) if start != PNG_SIGNATURE => {
                let path = escaped_path(path);
                let advice = format!("To draw the game in it, run `glass2048 {command} OUT.png {path}`");
                Err(Failure::input(format!(
                    "{path} is not a PNG file, and would be lost. {advice}; to replace it, add --force"
                )))
            }
            _ => Ok(()),
        }
    }

    /// A game may replace a game whose start and moves it has too.
    pub fn allow_game(&self, path: &Path, new: &SavedGame) -> Result<(), Failure> {
        let Some(bytes) = self.start_of(path, crate::import::GAME_LIMIT) else { return Ok(()) };
        let (new, old) = (&new.history, format::parse(&crate::import::decode(&bytes), 1));
        let cause = match old {
            Ok(Parsed { game, flaw: None, .. }) => {
                if new.start() == game.history.start() && new.turns().starts_with(game.history.turns()) {
                    return Ok(());
                }
                "holds another game, or moves that this one lacks"
            }
            _ => "is not a whole glass2048 game",
        };
        let path = escaped_path(path);
        Err(Failure::input(format!("{path} {cause}, and would be lost. Choose another name, or add --force")))
    }

    /// For a file that may replace no other.
    pub fn allow_nothing(&self, path: &Path) -> Result<(), Failure> {
        if self.start_of(path, 0).is_none() {
            return Ok(());
        }
        let path = escaped_path(path);
        Err(Failure::input(format!("{path} would be lost. Choose another name, or add --force")))
    }

    /// The first bytes of a file that is not to be replaced unseen; none of them if it cannot be read.
    fn start_of(&self, path: &Path, length: u64) -> Option<Vec<u8>> {
        let holds_something = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
        if self.force || path == Path::new("-") || !holds_something {
            return None;
        }
        let mut bytes = Vec::new();
        let _ = File::open(path).and_then(|file| file.take(length).read_to_end(&mut bytes));
        Some(bytes)
    }

    pub fn is_given(&self) -> bool {
        self.force
    }
}
