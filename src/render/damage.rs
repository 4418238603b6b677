//! Which parts of a kept texture must be drawn again.

use std::ops::Range;

use super::device_primitive::DevicePrimitive;
use crate::geometry::{Device, Rect};

/// Damage is marked on a grid of squares of this many pixels a side, which merges it into few
/// rectangles.
const SQUARE: usize = 16;

/// The vectors are reused from frame to frame.
#[derive(Default)]
pub(super) struct Damage {
    frame: Rect<Device>,
    columns: usize,
    /// Whether each square is damaged, row by row.
    squares: Vec<bool>,
    rects: Vec<Rect<Device>>,
    /// The primitives that are in both lists, in the new one's order.
    matches: Vec<Match>,
    /// For each primitive of the old list, whether it is among `matches`.
    is_matched: Vec<bool>,
}

#[derive(Clone, Copy)]
struct Match {
    old_index: usize,
    bounds: Rect<Device>,
}

impl Damage {
    /// Finds where a texture that shows `old` may differ from `new`, given where what lies under both has changed.
    pub fn find(
        &mut self,
        old: &[DevicePrimitive],
        new: &[DevicePrimitive],
        underneath: &[Rect<Device>],
        [width, height]: [u32; 2],
    ) {
        self.rects.clear();
        if old == new && underneath.is_empty() {
            return;
        }
        self.frame = Rect::new(0.0, 0.0, width as f32, height as f32);
        self.columns = (width as usize).div_ceil(SQUARE);
        self.squares.clear();
        self.squares.resize(self.columns * (height as usize).div_ceil(SQUARE), false);
        underneath.iter().for_each(|&rect| self.mark(rect));
        self.mark_changes(old, new);
        self.merge_squares();
    }

    /// They do not overlap.
    pub fn rects(&self) -> &[Rect<Device>] {
        &self.rects
    }

    /// Marks each primitive that is new or gone, and the overlap of any two that changed places.
    fn mark_changes(&mut self, old: &[DevicePrimitive], new: &[DevicePrimitive]) {
        self.matches.clear();
        self.is_matched.clear();
        self.is_matched.resize(old.len(), false);
        for primitive in new {
            let bounds = primitive.bounds;
            let Some(old_index) = self.find_unmatched(old, primitive) else {
                primitive.painted_parts().for_each(|part| self.mark(part));
                continue;
            };
            for index in 0..self.matches.len() {
                let now_below = self.matches[index];
                let was_above = now_below.old_index > old_index;
                if was_above && let Some(overlap) = now_below.bounds.intersection(bounds) {
                    self.mark(overlap);
                }
            }
            self.is_matched[old_index] = true;
            self.matches.push(Match { old_index, bounds });
        }
        for (old_index, primitive) in old.iter().enumerate() {
            if !self.is_matched[old_index] {
                primitive.painted_parts().for_each(|part| self.mark(part));
            }
        }
    }

    /// Most primitives follow the one that they followed before, so the search starts there.
    fn find_unmatched(&self, old: &[DevicePrimitive], wanted: &DevicePrimitive) -> Option<usize> {
        let start = self.matches.last().map_or(0, |last| last.old_index + 1);
        let mut indices = (start..old.len()).chain(0..start);
        indices.find(|&index| !self.is_matched[index] && old[index] == *wanted)
    }

    fn mark(&mut self, rect: Rect<Device>) {
        let Some(rect) = rect.intersection(self.frame) else { return };
        for row in squares_between(rect.y, rect.bottom()) {
            let squares = &mut self.squares[row * self.columns..];
            squares[squares_between(rect.x, rect.right())].fill(true);
        }
    }

    /// Makes a rectangle of each run of damaged squares in a row, or adds the run to a rectangle
    /// of the same width that ends just above it.
    fn merge_squares(&mut self) {
        let pixels = |squares: usize| (squares * SQUARE) as f32;
        for (row, squares) in self.squares.chunks(self.columns).enumerate() {
            let mut column = 0;
            for run in squares.chunk_by(|a, b| a == b) {
                let rect = Rect::new(pixels(column), pixels(row), pixels(run.len()), pixels(1));
                column += run.len();
                let is_damaged = run[0];
                if !is_damaged {
                    continue;
                }
                let Some(rect) = rect.intersection(self.frame) else { continue };
                let just_above = self.rects.iter_mut().rfind(|above| {
                    above.x == rect.x && above.width == rect.width && above.bottom() == rect.y
                });
                match just_above {
                    Some(above) => above.height += rect.height,
                    None => self.rects.push(rect),
                }
            }
        }
    }
}

/// The rows or columns of squares that a span of pixels touches.
fn squares_between(start: f32, end: f32) -> Range<usize> {
    start as usize / SQUARE..(end as usize).div_ceil(SQUARE)
}

#[cfg(test)]
mod tests {
    use super::super::instances::FragmentShader;
    use super::*;

    fn square(x: f32, y: f32) -> DevicePrimitive {
        DevicePrimitive::plain(FragmentShader::Quad, Rect::new(x, y, 32.0, 32.0), Default::default())
    }

    fn damaged_area(old: &[DevicePrimitive], new: &[DevicePrimitive]) -> f32 {
        let mut damage = Damage::default();
        damage.find(old, new, &[], [100, 100]);
        damage.rects().iter().map(|rect| rect.area()).sum()
    }

    #[test]
    fn only_what_changed_is_damaged() {
        let (a, b) = (square(0.0, 0.0), square(16.0, 16.0));
        assert_eq!(damaged_area(&[a, b], &[a, b]), 0.0);
        assert_eq!(damaged_area(&[a], &[b]), 1792.0);
        assert_eq!(damaged_area(&[a, a], &[a]), 1024.0);
        assert_eq!(damaged_area(&[a], &[a, square(96.0, 96.0)]), 16.0);
    }

    #[test]
    fn an_outline_damages_only_its_rim() {
        let (bounds, interior) = (Rect::new(0.0, 0.0, 64.0, 64.0), Rect::new(4.0, 4.0, 56.0, 56.0));
        let outline = DevicePrimitive { bounds, interior, ..square(0.0, 0.0) };
        assert_eq!(damaged_area(&[], &[outline]), 64.0 * 64.0 - 32.0 * 32.0);
        assert_eq!(
            damaged_area(
                &[DevicePrimitive { interior_shader: Some(FragmentShader::QuadInterior), ..outline }],
                &[]
            ),
            64.0 * 64.0
        );
    }

    #[test]
    fn a_change_of_order_shows_only_where_things_overlap() {
        let (a, b, apart) = (square(0.0, 0.0), square(16.0, 16.0), square(64.0, 64.0));
        assert_eq!(damaged_area(&[a, b, apart], &[apart, a, b]), 0.0);
        assert_eq!(damaged_area(&[a, b, apart], &[b, apart, a]), 256.0);
    }
}
