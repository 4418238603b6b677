//! One note while it sounds. It starts from nothing and ends at nothing, since a jump is a click.

use std::f32::consts::{PI, TAU};

use super::notes::{Note, Timbre};

/// How long a struck note takes to reach its level.
const ATTACK: f32 = 0.006;
/// How long a note takes to die when it is cut short.
const FADE: f32 = 0.06;

#[derive(Clone)]
pub struct Voice {
    note: Note,
    /// Samples a second.
    rate: f32,
    samples_made: u32,
    /// The note's age when it was cut short.
    cut_at: Option<f32>,
    noise: Noise,
}

impl Voice {
    pub fn new(note: Note, rate: u32) -> Self {
        Self { note, rate: rate as f32, samples_made: 0, cut_at: None, noise: Noise::new(note.hertz, rate) }
    }

    /// A note that has not begun stays silent.
    pub fn cut_short(&mut self) {
        self.cut_at.get_or_insert(self.age());
    }

    pub fn has_ended(&self) -> bool {
        self.age() >= self.note.length
            || self.cut_at.is_some_and(|cut| cut <= 0.0 || self.age() >= cut + FADE)
    }

    pub fn next_sample(&mut self) -> f32 {
        let (age, Note { timbre, hertz, length, level, .. }) = (self.age(), self.note);
        let is_sounding = age > 0.0 && !self.has_ended();
        self.samples_made += 1;
        if !is_sounding {
            return 0.0;
        }
        let left = 1.0 - age / length;
        let struck = smooth_rise(age / ATTACK) * left.powi(3);
        let wave = |cycles: f32| (TAU * cycles.fract()).sin();
        let sample = match timbre {
            Timbre::Glass => {
                let overtones =
                    0.22 * wave(2.0 * hertz * age) + 0.08 * left.powi(6) * wave(4.0 * hertz * age);
                struck * (0.8 * wave(hertz * age) + left.powi(3) * overtones)
            }
            // By its end the pitch has fallen to half.
            Timbre::Wood => struck * wave(hertz * age * (1.0 - 0.25 * age / length)),
            Timbre::Breath => (PI * left).sin().powi(2) * self.noise.next_sample(),
        };
        let fade = self.cut_at.map_or(1.0, |cut| 1.0 - smooth_rise((age - cut) / FADE));
        level * fade * sample
    }

    /// Seconds since the note began: negative during its delay.
    fn age(&self) -> f32 {
        self.samples_made as f32 / self.rate - self.note.delay
    }
}

/// From 0 to 1, and level at both ends.
fn smooth_rise(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// Random samples, smoothed three times to take the hiss out.
#[derive(Clone)]
struct Noise {
    random: u32,
    /// How far each stage follows its input in one sample.
    follow: f32,
    stages: [f32; 3],
}

impl Noise {
    fn new(hertz: f32, rate: u32) -> Self {
        Self { random: 2048, follow: 1.0 - (-TAU * hertz / rate as f32).exp(), stages: [0.0; 3] }
    }

    fn next_sample(&mut self) -> f32 {
        self.random = self.random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let mut sample = self.random as f32 / u32::MAX as f32 * 2.0 - 1.0;
        for stage in &mut self.stages {
            *stage += self.follow * (sample - *stage);
            sample = *stage;
        }
        // Smoothing takes away most of the power, and more at a higher rate. This gives it back.
        sample * 1.6 / self.follow.sqrt()
    }
}
