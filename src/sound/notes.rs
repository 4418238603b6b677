//! The notes that each sound is made of. All that have a pitch are on one pentatonic scale, so
//! any of them may overlap.

use super::Sound;
use crate::game::Tile;

/// A merge is heard as its tiles meet. The way to the speaker takes the rest of the slide's time.
const TILES_MEET: f32 = 0.05;
/// More than this is a blur, so a chord keeps its highest notes.
const MOST_IN_A_CHORD: usize = 3;
/// Three octaves up the scale. Any higher would be shrill.
const HIGHEST_STEP: i32 = 15;

/// Its times are in seconds, and a level of 1 is full scale.
#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub timbre: Timbre,
    pub hertz: f32,
    pub delay: f32,
    pub length: f32,
    pub level: f32,
}

#[derive(Clone, Copy, Debug)]
pub enum Timbre {
    /// Struck, with overtones that die before the note does.
    Glass,
    /// Struck and dull, with a pitch that drops.
    Wood,
    /// A swell of noise, with little above the note's frequency.
    Breath,
}

pub fn of_sound(sound: &Sound) -> Vec<Note> {
    match sound {
        Sound::Slide => {
            vec![Note { timbre: Timbre::Breath, hertz: 900.0, delay: 0.0, length: 0.09, level: 0.05 }]
        }
        Sound::Blocked => {
            vec![Note { timbre: Timbre::Wood, hertz: 210.0, delay: 0.0, length: 0.09, level: 0.3 }]
        }
        Sound::Merge(tiles) => chord(&tiles[tiles.len().saturating_sub(MOST_IN_A_CHORD)..]),
        Sound::Milestone(tile) => {
            let octave_above = (step_of(*tile) + 5).min(HIGHEST_STEP);
            vec![glass(octave_above - 2, 0.14, 0.45, 0.2), glass(octave_above, 0.23, 0.6, 0.2)]
        }
        // Up the major chord, which then rings as a whole.
        Sound::Goal => vec![
            glass(5, 0.14, 0.3, 0.26),
            glass(7, 0.24, 0.3, 0.26),
            glass(8, 0.34, 0.3, 0.26),
            glass(10, 0.47, 0.8, 0.24),
            glass(0, 0.47, 0.8, 0.12),
            glass(7, 0.49, 0.78, 0.12),
            glass(8, 0.51, 0.76, 0.12),
            glass(13, 0.62, 0.6, 0.07),
            glass(15, 0.72, 0.55, 0.06),
        ],
        // Down to the scale's minor chord, and slowing.
        Sound::End => vec![
            glass(4, 0.25, 0.35, 0.24),
            glass(2, 0.4, 0.35, 0.24),
            glass(0, 0.57, 0.35, 0.24),
            glass(-1, 0.77, 0.5, 0.28),
        ],
    }
}

/// Strummed from the lowest note, and about as loud as one note alone.
fn chord(tiles: &[Tile]) -> Vec<Note> {
    const STRUM: f32 = 0.016;
    let level = 0.36 / (tiles.len() as f32).sqrt();
    let note = |(index, &tile): (usize, &Tile)| {
        let step = step_of(tile);
        // A larger tile rings longer.
        glass(step, TILES_MEET + STRUM * index as f32, 0.24 + 0.02 * step as f32, level)
    };
    tiles.iter().enumerate().map(note).collect()
}

/// A 4 is the scale's first step, and each doubling is one higher.
fn step_of(tile: Tile) -> i32 {
    (i32::from(tile.exponent()) - 2).clamp(0, HIGHEST_STEP)
}

/// `step` counts along C, D, E, G and A from middle C.
fn glass(step: i32, delay: f32, length: f32, level: f32) -> Note {
    const MIDDLE_C: f32 = 261.63;
    const SEMITONES: [i32; 5] = [0, 2, 4, 7, 9];
    let semitones = 12 * step.div_euclid(5) + SEMITONES[step.rem_euclid(5) as usize];
    let hertz = MIDDLE_C * (semitones as f32 / 12.0).exp2();
    Note { timbre: Timbre::Glass, hertz, delay, length, level }
}
