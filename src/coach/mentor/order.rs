//! How well a board's tiles are in order: the thing that the mentor teaches.

/// Each cell along the path counts this share of the one before it.
const FADE: f32 = 0.55;

/// From 0 to 1, and 1 where the tiles fall in size along a path that snakes from a corner.
///
/// It is the tiles' sum with fading weights along the best of the eight such paths, over the same
/// sum with the tiles sorted. `exponent(row, col)` is 0 for an empty cell.
#[inline]
pub(in crate::coach) fn order(rows: usize, columns: usize, exponent: impl Fn(usize, usize) -> u8) -> f32 {
    let mut tiles = [[0.0; 8]; 8];
    let mut counts = [0_u8; 64];
    let mut present = 0_u64;
    for (row, tiles) in tiles.iter_mut().enumerate().take(rows) {
        for (col, tile) in tiles.iter_mut().enumerate().take(columns) {
            let exponent = exponent(row, col);
            *tile = face_value(exponent);
            counts[usize::from(exponent)] += 1;
            present |= 1 << exponent;
        }
    }
    let mut sorted = 0.0;
    let mut weight = 1.0;
    while present > 1 {
        let largest = present.ilog2();
        present ^= 1 << largest;
        for _ in 0..counts[largest as usize] {
            sorted += weight * face_value(largest as u8);
            weight *= FADE;
        }
    }
    let along_rows = best_snake(rows, columns, |line, step| tiles[line][step]);
    let along_columns = best_snake(columns, rows, |line, step| tiles[step][line]);
    if sorted > 0.0 { (along_rows.max(along_columns) / sorted).min(1.0) } else { 1.0 }
}

/// The best faded sum of the four paths that run along these lines, one from each corner.
#[inline]
fn best_snake(lines: usize, length: usize, tile: impl Fn(usize, usize) -> f32) -> f32 {
    // Each line's sum when it is read from its start, and from its end.
    let mut sums = [[0.0; 2]; 8];
    let mut line_fade = 1.0;
    for step in 0..length {
        for (line, [from_start, from_end]) in sums.iter_mut().enumerate().take(lines) {
            *from_start += line_fade * tile(line, step);
            *from_end += line_fade * tile(line, length - 1 - step);
        }
        line_fade *= FADE;
    }
    let mut paths = [0.0; 4];
    let mut weight = 1.0;
    for place in 0..lines {
        for turn in 0..2 {
            paths[turn] += weight * sums[place][(place + turn) % 2];
            paths[2 + turn] += weight * sums[lines - 1 - place][(place + turn) % 2];
        }
        weight *= line_fade;
    }
    paths.into_iter().fold(0.0, f32::max)
}

#[inline]
fn face_value(exponent: u8) -> f32 {
    ((1_u64 << exponent) & !1) as f32
}
