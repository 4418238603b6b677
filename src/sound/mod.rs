//! Sound as values and arithmetic: which sounds a move has earned, and their samples.
//! `shell::speaker` takes the samples to a device.

mod mixer;
mod notes;
#[cfg(test)]
mod tests;
mod voice;

pub use mixer::Mixer;

use crate::game::{Game, Outcome, Tile};
use crate::moments::{self, Kind};

#[derive(Clone, Debug, PartialEq)]
pub enum Sound {
    Slide,
    /// The tiles that one move made, from the smallest up, and each value once.
    Merge(Vec<Tile>),
    Blocked,
    Milestone(Tile),
    Goal,
    End,
}

/// What the app asks of the speaker.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// They begin together. The volume is from 0 to 100.
    Play { sounds: Vec<Sound>, volume: u8 },
    /// Fades out whatever is sounding.
    Hush,
}

impl Sound {
    /// Lets the player hear how loud the game now is.
    pub fn sample() -> Self {
        Self::Merge(vec![Tile::of_exponent(7)])
    }

    /// It marks a rare moment, so the moves that follow neither cut it short nor crowd it out.
    fn is_tune(&self) -> bool {
        matches!(self, Self::Milestone(_) | Self::Goal | Self::End)
    }
}

/// The sounds of the move that led to `game`.
pub fn of_move(outcome: &Outcome, game: &Game) -> Vec<Sound> {
    let absorbed = outcome.slides.iter().filter(|slide| slide.absorbed);
    let mut made: Vec<Tile> = absorbed.map(|slide| slide.tile.doubled()).collect();
    made.sort();
    made.dedup();

    let mut sounds = vec![Sound::Slide];
    if !made.is_empty() {
        sounds.push(Sound::Merge(made));
    }
    // Two tunes at once would clash, so only the one that matters most is played.
    match moments::of_move(outcome, game.board()).into_iter().max_by_key(|moment| moment.kind) {
        Some(moment) if moment.kind == Kind::Goal => sounds.push(Sound::Goal),
        _ if game.is_over() => sounds.push(Sound::End),
        Some(moment) if moment.kind == Kind::Milestone => sounds.push(Sound::Milestone(moment.tile)),
        _ => {}
    }
    sounds
}
