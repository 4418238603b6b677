//! Adds up the notes that are sounding, and keeps fast play from becoming noise.

use super::notes::{self, Note};
use super::voice::Voice;
use super::{Request, Sound};
use crate::easing::lerp;

/// A move that comes sooner than this many seconds after the last one heard makes no sound of its own.
const LEAST_GAP: f32 = 0.06;
/// Moves that are closer than this are softer.
const UNHURRIED_GAP: f32 = 0.25;

#[derive(Clone)]
pub struct Mixer {
    /// Samples a second.
    rate: u32,
    moves: Vec<Voice>,
    tune: Vec<Voice>,
    /// The time is counted in samples.
    now: u64,
    last_move_at: Option<u64>,
}

impl Mixer {
    pub fn new(rate: u32) -> Self {
        Self { rate, moves: Vec::new(), tune: Vec::new(), now: 0, last_move_at: None }
    }

    pub fn take(&mut self, request: Request) {
        match request {
            Request::Play { sounds, volume } => self.play(sounds, volume),
            Request::Hush => self.moves.iter_mut().chain(&mut self.tune).for_each(Voice::cut_short),
        }
    }

    /// The next samples of one channel, from -1 to 1.
    pub fn samples(&mut self, count: usize) -> impl Iterator<Item = f32> {
        self.moves.retain(|voice| !voice.has_ended());
        self.tune.retain(|voice| !voice.has_ended());
        (0..count).map(|_| {
            self.now += 1;
            let sum: f32 = self.moves.iter_mut().chain(&mut self.tune).map(Voice::next_sample).sum();
            // This leaves ordinary levels as they are, and rounds off a rare peak where it would clip.
            sum / (1.0 + sum.powi(4)).sqrt().sqrt()
        })
    }

    /// All that will sound from now on if no other request comes, for a device that takes whole sounds.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn rest(&self) -> Vec<f32> {
        let (mut ahead, mut samples) = (self.clone(), Vec::new());
        while !ahead.moves.is_empty() || !ahead.tune.is_empty() {
            samples.extend(ahead.samples(256));
        }
        samples
    }

    fn play(&mut self, sounds: Vec<Sound>, volume: u8) {
        // The ear hears even steps in the square as roughly even steps of loudness.
        let gain = (f32::from(volume) / 100.0).powi(2);
        let (tune, of_move): (Vec<Sound>, Vec<Sound>) = sounds.into_iter().partition(Sound::is_tune);
        if !tune.is_empty() {
            replace(&mut self.tune, &tune, gain, self.rate);
        }
        let gap = self.last_move_at.map_or(UNHURRIED_GAP, |then| (self.now - then) as f32 / self.rate as f32);
        if gap >= LEAST_GAP {
            self.last_move_at = Some(self.now);
            let softening = lerp(0.4, 1.0, (gap / UNHURRIED_GAP).min(1.0));
            replace(&mut self.moves, &of_move, gain * softening, self.rate);
        }
    }
}

/// The old notes fade as the new ones begin, so that they never pile up.
fn replace(voices: &mut Vec<Voice>, sounds: &[Sound], gain: f32, rate: u32) {
    voices.iter_mut().for_each(Voice::cut_short);
    for note in sounds.iter().flat_map(notes::of_sound) {
        voices.push(Voice::new(Note { level: note.level * gain, ..note }, rate));
    }
}
