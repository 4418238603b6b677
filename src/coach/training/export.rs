//! From the learner's dense floats to the small file that `network` reads.

use miniz_oxide::deflate::core::{self as deflate, CompressionStrategy, CompressorOxide, TDEFLFlush};

use super::course::Course;
use super::learner::Learner;
use crate::coach::engine::network::{Network, SECTION_HEADS, tail_order};
use crate::coach::engine::tuples::{HEADS, TAILS};

/// `price` is the error that one bit of the file is worth: the higher, the smaller the file.
pub(super) fn pack<const ROWS: usize, const COLUMNS: usize>(
    learner: &Learner<ROWS, COLUMNS>,
    course: Course,
    price: f32,
) -> Vec<u8> {
    let mut sections = Vec::new();
    let mut blocks = 0_u32;
    let order = tail_order();
    let units = |index: usize| learner.weights[index] / Network::<ROWS, COLUMNS>::UNIT;
    // Each tail's weight and usage. The summed size of a weight's errors grows each time that it is
    // used, so it serves as the measure of usage.
    let tails = |head: usize| {
        order
            .map(|tail| Learner::<ROWS, COLUMNS>::tail_index(head, tail.into()))
            .map(|index| (units(index), learner.errors[index][1]))
    };
    let harm_of_dropping =
        |head: usize| tails(head).iter().map(|(weight, usage)| usage * weight * weight).sum::<f32>();
    let mut harms: Vec<f32> = (0..Learner::<ROWS, COLUMNS>::HEAD_COUNT).map(harm_of_dropping).collect();
    // Each block takes 256 bytes once unpacked, so this bounds the memory. The mentor uses the small networks.
    let most_blocks = if ROWS == 4 { 160_000 } else { 30_000 };
    let most_harm_dropped = *harms.select_nth_unstable_by(most_blocks, |a, b| b.total_cmp(a)).1;
    for first in (0..Learner::<ROWS, COLUMNS>::HEAD_COUNT).step_by(SECTION_HEADS) {
        let mut planes = vec![0; 4 * SECTION_HEADS];
        let mut gaps = Vec::new();
        let mut weights = Vec::new();
        for head in first..first + SECTION_HEADS {
            let is_kept = harm_of_dropping(head) > most_harm_dropped;
            let (step, stored) = if is_kept { quantised(tails(head), price) } else { (0, [0; TAILS]) };
            let mut next = 0;
            let mut count = 0;
            // The count is stored in one byte.
            let kept = stored.into_iter().enumerate().filter(|(_, weight)| *weight != 0).take(255);
            let cells = |place: usize| usize::from(order[place]) * HEADS + head % HEADS;
            for (place, weight) in kept.filter(|&(place, _)| course.needs(cells(place))) {
                gaps.push((place - next) as u8);
                weights.push(weight as u8);
                next = place + 1;
                count += 1;
            }
            blocks += u32::from(count > 0);
            let [low, high] = (units(head).round() as i16).to_le_bytes();
            for (plane, byte) in [low, high, step, count].into_iter().enumerate() {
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

/// Rounds a block's weights, each given with how much it is used, to the step that best trades
/// error against size. `price` is the error that one bit of the file is worth.
fn quantised(tails: [(f32, f32); TAILS], price: f32) -> (u8, [i8; TAILS]) {
    const STEPS: [u8; 14] = [3, 4, 6, 8, 11, 16, 22, 32, 45, 64, 90, 128, 180, 255];
    // The byte to store for a weight, and its cost in error and bits. Dropping it stores 0.
    let rounded = |step: u8, (weight, usage): (f32, f32)| {
        let code = (weight / f32::from(step)).round() as i8;
        let bits = 4.0 + f32::from(code.unsigned_abs().max(8)).log2();
        let kept = usage * (weight - f32::from(code) * f32::from(step)).powi(2) + price * bits;
        let dropped = usage * weight * weight;
        if kept < dropped { (code, kept) } else { (0, dropped) }
    };
    let cost = |step: u8| {
        tails.iter().filter(|(weight, _)| *weight != 0.0).map(|&tail| rounded(step, tail).1).sum::<f32>()
    };
    let (step, _) = STEPS
        .map(|step| (step, cost(step)))
        .into_iter()
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .unwrap_or_default();
    (step, tails.map(|(weight, usage)| if weight == 0.0 { 0 } else { rounded(step, (weight, usage)).0 }))
}

/// Weights are close to noise, where looking for repeats does worse than plain Huffman codes.
fn smallest_deflate(bytes: &[u8]) -> Vec<u8> {
    let attempts = [CompressionStrategy::Filtered, CompressionStrategy::HuffmanOnly].map(|strategy| {
        let mut compressor =
            CompressorOxide::new(deflate::create_comp_flags_from_zip_params(9, -15, strategy as i32));
        let mut deflated = Vec::new();
        deflate::compress_to_output(&mut compressor, bytes, TDEFLFlush::Finish, |part| {
            deflated.extend(part);
            true
        });
        deflated
    });
    attempts.into_iter().min_by_key(Vec::len).unwrap_or_default()
}
