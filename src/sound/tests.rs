//! What the samples must be like: in tune, never too loud, and free of clicks.

use std::f32::consts::TAU;

use super::*;

const RATE: u32 = 48_000;

fn merge(exponents: &[u8]) -> Sound {
    Sound::Merge(exponents.iter().map(|&exponent| Tile::of_exponent(exponent)).collect())
}

fn every_sound() -> Vec<Sound> {
    let mut sounds = vec![Sound::Slide, Sound::Blocked, Sound::Goal, Sound::End, merge(&[2, 3, 4, 5, 6])];
    sounds.extend((2..=20).map(|exponent| merge(&[exponent])));
    sounds.extend([8, 10, 15].map(|exponent| Sound::Milestone(Tile::of_exponent(exponent))));
    sounds
}

fn play(sounds: &[Sound], volume: u8) -> Request {
    Request::Play { sounds: sounds.to_vec(), volume }
}

/// Each request is followed by its number of seconds.
fn record(rate: u32, requests: impl IntoIterator<Item = (Request, f32)>) -> Vec<f32> {
    let (mut mixer, mut samples) = (Mixer::new(rate), Vec::new());
    for (request, seconds) in requests {
        mixer.take(request);
        samples.extend(mixer.samples((seconds * rate as f32) as usize));
    }
    samples
}

fn alone(sound: Sound, volume: u8) -> Vec<f32> {
    record(RATE, [(play(&[sound], volume), 1.35)])
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

fn energy(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample * sample).sum()
}

/// How much of this frequency the samples hold.
fn strength(samples: &[f32], rate: u32, hertz: f32) -> f32 {
    let (mut along, mut across) = (0.0_f32, 0.0_f32);
    for (index, sample) in samples.iter().enumerate().filter(|(_, sample)| **sample != 0.0) {
        let (sine, cosine) = (TAU * hertz * index as f32 / rate as f32).sin_cos();
        along += sample * cosine;
        across += sample * sine;
    }
    along.hypot(across)
}

/// The strongest note, in semitones above middle C.
fn pitch(samples: &[f32], rate: u32) -> i32 {
    let strength_of = |semitones: i32| strength(samples, rate, 261.63 * (semitones as f32 / 12.0).exp2());
    (-12..=40).max_by_key(|&semitones| (1000.0 * strength_of(semitones)) as u64).unwrap()
}

/// Taking differences over and over leaves nothing of a smooth wave, and magnifies a jump.
fn sharpest_corner(samples: &[f32]) -> f32 {
    let mut samples = [&[0.0; 8], samples, &[0.0; 8]].concat();
    for _ in 0..6 {
        samples = samples.windows(2).map(|pair| pair[1] - pair[0]).collect();
    }
    // A jump has now grown tenfold.
    peak(&samples) / 10.0
}

#[test]
fn merges_climb_a_pentatonic_scale_at_any_sample_rate() {
    for rate in [44_100, RATE] {
        let pitch_of = |exponent| pitch(&record(rate, [(play(&[merge(&[exponent])], 50), 0.3)]), rate);
        assert_eq!((2..=12).map(pitch_of).collect::<Vec<_>>(), [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24]);
        assert_eq!([17, 20].map(pitch_of), [36, 36]);
    }
}

#[test]
fn several_merges_make_a_chord_that_is_no_louder() {
    let (chord, single) = (alone(merge(&[2, 4, 5]), 50), alone(merge(&[4]), 50));
    let [c, e, g, f] = [261.63, 329.63, 392.0, 349.23].map(|hertz| strength(&chord, RATE, hertz));
    assert!(c.min(e).min(g) > 4.0 * f);
    assert!(energy(&chord) < 1.2 * energy(&single));
}

#[test]
fn the_fanfare_rises_and_the_end_falls() {
    let pitches = |sound: Sound, times: [f32; 3]| {
        let samples = alone(sound, 50);
        times.map(|seconds| pitch(&samples[(seconds * RATE as f32) as usize..][..4000], RATE))
    };
    assert_eq!(pitches(Sound::Goal, [0.15, 0.35, 0.53]), [12, 19, 24]);
    assert_eq!(pitches(Sound::End, [0.26, 0.58, 0.78]), [9, 0, -3]);
}

#[test]
fn every_sound_is_short_soft_and_free_of_clicks() {
    for sound in every_sound() {
        let (usual, loudest) = (alone(sound.clone(), 50), alone(sound.clone(), 100));
        assert!((0.01..0.15).contains(&peak(&usual)), "{sound:?} peaks at {}", peak(&usual));
        assert!(peak(&loudest) > 3.8 * peak(&usual) && peak(&loudest) < 0.6, "{sound:?}");
        assert!(sharpest_corner(&loudest) < 0.005, "{sound:?} jumps by {}", sharpest_corner(&loudest));
        // The speaker closes a second and a half after the request.
        assert_eq!(peak(&loudest[1300 * RATE as usize / 1000..]), 0.0, "{sound:?}");
    }
    assert!(energy(&alone(Sound::Slide, 50)) < energy(&alone(merge(&[2]), 50)) / 10.0);
}

#[test]
fn a_hush_fades_the_fanfare_out_at_any_moment() {
    for moment in [0.0, 0.141, 0.3, 0.5, 0.9] {
        let samples = record(RATE, [(play(&[Sound::Goal], 100), moment), (Request::Hush, 1.0)]);
        assert!(sharpest_corner(&samples) < 0.001);
        assert_eq!(peak(&samples[((moment + 0.07) * RATE as f32) as usize..]), 0.0);
    }
}

#[test]
fn fast_play_is_no_louder_and_neither_clips_nor_clicks() {
    let moves_every = |gap: f32| {
        let sounds = |index: usize| [Sound::Slide, merge(&[2 + index as u8 % 5, 7, 9])];
        let moves = (0..(3.0 / gap) as usize).map(|index| (play(&sounds(index), 100), gap));
        record(RATE, moves.chain([(Request::Hush, 0.1)]))
    };
    let calm = moves_every(0.25);
    for gap in [0.15, 0.1, 0.06, 0.033, 0.002] {
        let fast = moves_every(gap);
        let loudness = energy(&fast) / energy(&calm);
        assert!((0.1..1.25).contains(&loudness), "every {gap} s: {loudness}");
        assert!(peak(&fast) < 0.7 && sharpest_corner(&fast) < 0.005, "every {gap} s");
    }
}

#[test]
fn the_fanfare_is_heard_whole_through_fast_play() {
    let slides = |count| std::iter::repeat_n((play(&[Sound::Slide], 100), 0.01), count);
    let goal = (play(&[Sound::Slide, merge(&[11]), Sound::Goal], 100), 0.01);
    let samples = record(RATE, slides(2).chain([goal]).chain(slides(130)));
    assert!(energy(&samples) > 0.95 * energy(&alone(Sound::Goal, 100)) && peak(&samples) < 0.7);
}

#[test]
fn the_rest_of_a_sound_is_what_would_be_played_until_silence() {
    let mut mixer = Mixer::new(RATE);
    mixer.take(play(&[Sound::Slide, Sound::Goal], 100));
    mixer.samples(1000).for_each(drop);
    let rest = mixer.rest();
    assert!(rest.len() > RATE as usize / 4 && rest == mixer.samples(rest.len()).collect::<Vec<_>>());
    assert!(mixer.samples(1000).all(|sample| sample == 0.0));
}
