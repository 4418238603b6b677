//! Which parts of the kept texture must be drawn again.

use super::instances::Placed;
use crate::geometry::{Device, Rect};

/// Damage is counted in squares of this many pixels a side, which merges it into few rectangles.
const SQUARE: usize = 16;

#[derive(Default)]
pub(super) struct Damage {
    frame: Rect<Device>,
    columns: usize,
    squares: Vec<bool>,
    rects: Vec<Rect<Device>>,
    /// For each primitive that stayed: where it was in the old list, and where it is in the new.
    stayed: Vec<(usize, usize)>,
    has_stayed: Vec<bool>,
}

impl Damage {
    /// Finds where a texture that shows `old` may differ from `new`.
    pub fn find(&mut self, old: &[Placed], new: &[Placed], [width, height]: [u32; 2]) {
        self.rects.clear();
        if old != new {
            self.frame = Rect::new(0.0, 0.0, width as f32, height as f32);
            self.columns = (width as usize).div_ceil(SQUARE);
            self.squares.clear();
            self.squares.resize(self.columns * (height as usize).div_ceil(SQUARE), false);
            self.mark_changes(old, new);
            self.merge_squares();
        }
    }

    /// They do not overlap.
    pub fn rects(&self) -> &[Rect<Device>] {
        &self.rects
    }

    fn mark_changes(&mut self, old: &[Placed], new: &[Placed]) {
        self.stayed.clear();
        self.has_stayed.clear();
        self.has_stayed.resize(old.len(), false);
        for (index, placed) in new.iter().enumerate() {
            // Most follow the one that they followed before, so the search starts there.
            let start = self.stayed.last().map_or(0, |&(was, _)| was + 1);
            let mut places = (start..old.len()).chain(0..start);
            let Some(was) = places.find(|&was| !self.has_stayed[was] && old[was] == *placed) else {
                self.mark(placed.bounds);
                continue;
            };
            // A change of order shows only where the two overlap.
            for earlier in 0..self.stayed.len() {
                let (other_was, other) = self.stayed[earlier];
                if other_was > was {
                    self.mark(new[other].bounds.intersection(placed.bounds).unwrap_or_default());
                }
            }
            self.has_stayed[was] = true;
            self.stayed.push((was, index));
        }
        for (was, gone) in old.iter().enumerate() {
            if !self.has_stayed[was] {
                self.mark(gone.bounds);
            }
        }
    }

    fn merge_squares(&mut self) {
        for (row, squares) in self.squares.chunks(self.columns).enumerate() {
            let mut column = 0;
            for run in squares.chunk_by(|a, b| a == b) {
                let [x, y, width, height] = [column, row, run.len(), 1].map(|count| (count * SQUARE) as f32);
                column += run.len();
                let Some(rect) = Rect::new(x, y, width, height).intersection(self.frame).filter(|_| run[0])
                else {
                    continue;
                };
                let continues =
                    |above: &&mut Rect<Device>| (above.x, above.width, above.bottom()) == (x, rect.width, y);
                match self.rects.iter_mut().rev().find(continues) {
                    Some(above) => above.height += rect.height,
                    None => self.rects.push(rect),
                }
            }
        }
    }

    fn mark(&mut self, rect: Rect<Device>) {
        let Some(rect) = rect.intersection(self.frame) else { return };
        let squares = |start: f32, end: f32| start as usize / SQUARE..(end as usize).div_ceil(SQUARE);
        for row in squares(rect.y, rect.bottom()) {
            self.squares[row * self.columns..][squares(rect.x, rect.right())].fill(true);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::instances::Kind;
    use super::*;

    fn square(x: f32, y: f32) -> Placed {
        Placed {
            kind: Kind::Quad,
            bounds: Rect::new(x, y, 32.0, 32.0),
            core: Rect::default(),
            instance: Default::default(),
        }
    }

    fn damaged_area(old: &[Placed], new: &[Placed]) -> f32 {
        let mut damage = Damage::default();
        damage.find(old, new, [100, 100]);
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
    fn a_change_of_order_shows_only_where_things_overlap() {
        let (a, b, apart) = (square(0.0, 0.0), square(16.0, 16.0), square(64.0, 64.0));
        assert_eq!(damaged_area(&[a, b, apart], &[apart, a, b]), 0.0);
        assert_eq!(damaged_area(&[a, b, apart], &[b, apart, a]), 256.0);
    }
}
