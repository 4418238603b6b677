//! From the learner's dense floats to the small file that `network` reads.

use miniz_oxide::deflate::core::{self as deflate, CompressionStrategy, CompressorOxide, TDEFLFlush};

use super::super::network::{Network, SECTION_HEADS, tail_order};
use super::super::tuples::TAILS;
use super::learner::Learner;

pub(super) fn tune(name: &str, default: f32) -> f32 { std::env::var(name).map_or(default, |v| v.parse().unwrap()) }

/// Each block takes 256 bytes once unpacked, so this bounds the coach's memory.
const MOST_BLOCKS: usize = 170_000;

/// Zeroes all but the `kept` tail weights that matter most, and stops those from learning.
pub(super) fn prune<const N: usize>(learner: &mut Learner<N>, kept: usize) {
    let first = Learner::<N>::HEAD_COUNT;
    let (weights, errors) = (&mut learner.weights[first..], &mut learner.errors[first..]);
    // The sum of a weight's errors grows with its use, so this is the harm of dropping it.
    let power = tune("P", 1.0);
    let mut harms: Vec<f32> = weights.iter().zip(&*errors).map(|(weight, [_, total])| weight * weight * total.powf(power)).collect();
    let least_block = smallest_of_top(harms.chunks(TAILS).map(|block| block.iter().sum()), MOST_BLOCKS);
    for block in harms.chunks_mut(TAILS).filter(|block| block.iter().sum::<f32>() < least_block) {
        block.fill(0.0);
    }
    let least = smallest_of_top(harms.iter().copied(), kept);
    for ((weight, errors), harm) in weights.iter_mut().zip(errors).zip(harms) {
        if harm < least {
            (*weight, *errors) = (0.0, [0.0, f32::INFINITY]);
        }
    }
}

pub(super) fn pack<const N: usize>(learner: &Learner<N>) -> Vec<u8> {
    let (mut sections, mut blocks, order) = (Vec::new(), 0_u32, tail_order());
    let finest_step = tune("S", 16.0);
    for first in (0..Learner::<N>::HEAD_COUNT).step_by(SECTION_HEADS) {
        let (mut planes, mut gaps, mut weights) = (vec![0; 4 * SECTION_HEADS], Vec::new(), Vec::new());
        for head in first..first + SECTION_HEADS {
            let units = |index: usize| learner.weights[index] / Network::<N>::UNIT;
            let tails = order.map(|tail| units(Learner::<N>::tail_index(head, tail.into())));
            let step = (tails.iter().fold(0.0, |most, tail| tail.abs().max(most)) / 127.0).ceil().clamp(finest_step, 255.0);
            let stored = tails.map(|tail| (tail / step).round() as i8);
            let (mut next, mut count) = (0, 0);
            for (place, weight) in stored.into_iter().enumerate().filter(|(_, weight)| *weight != 0).take(255) {
                gaps.push((place - next) as u8);
                weights.push(weight as u8);
                (next, count) = (place + 1, count + 1);
            }
            blocks += u32::from(count > 0);
            let [low, high] = (units(head).round() as i16).to_le_bytes();
            for (plane, byte) in [low, high, step as u8, count].into_iter().enumerate() {
                planes[plane * SECTION_HEADS + head - first] = byte;
            }
        }
        for stream in [planes, gaps, weights] {
            let deflated = smallest_deflate(&stream);
            sections.extend((deflated.len() as u32).to_le_bytes());
            sections.extend(deflated);
        }
    }
    [&blocks.to_le_bytes(), &sections[..]].concat()
}

fn smallest_of_top(values: impl Iterator<Item = f32>, count: usize) -> f32 {
    let mut values: Vec<f32> = values.filter(|&value| value > 0.0).collect();
    if values.len() <= count {
        return f32::MIN_POSITIVE;
    }
    *values.select_nth_unstable_by(count, |a, b| b.total_cmp(a)).1
}

/// Weights are close to noise, where looking for repeats does worse than plain Huffman codes.
fn smallest_deflate(bytes: &[u8]) -> Vec<u8> {
    let attempts = [CompressionStrategy::Filtered, CompressionStrategy::HuffmanOnly].map(|strategy| {
        let mut compressor = CompressorOxide::new(deflate::create_comp_flags_from_zip_params(9, -15, strategy as i32));
        let mut deflated = Vec::new();
        deflate::compress_to_output(&mut compressor, bytes, TDEFLFlush::Finish, |part| {
            deflated.extend(part);
            true
        });
        deflated
    });
    attempts.into_iter().min_by_key(Vec::len).unwrap_or_default()
}
