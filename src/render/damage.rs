//! Which parts of a kept texture must be drawn again.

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
    rects_are_stale: bool,
}

impl Damage {
    pub fn reset(&mut self, [width, height]: [u32; 2], everything: bool) {
        self.frame = Rect::new(0.0, 0.0, width as f32, height as f32);
        self.columns = (width as usize).div_ceil(SQUARE);
        self.rects_are_stale = true;
        self.squares.clear();
        self.squares.resize(self.columns * (height as usize).div_ceil(SQUARE), everything);
    }

    /// Damages whatever is not in both lists in the same order.
    pub fn add_changes(&mut self, mut old: &[Placed], new: &[Placed]) {
        for placed in new {
            match old.iter().position(|earlier| earlier == placed) {
                Some(index) => {
                    old[..index].iter().for_each(|gone| self.add(gone.bounds));
                    old = &old[index + 1..];
                }
                None => self.add(placed.bounds),
            }
        }
        old.iter().for_each(|gone| self.add(gone.bounds));
    }

    /// The damage so far, as rectangles that do not overlap.
    pub fn rects(&mut self) -> &[Rect<Device>] {
        if !std::mem::take(&mut self.rects_are_stale) {
            return &self.rects;
        }
        self.rects.clear();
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
        &self.rects
    }

    fn add(&mut self, rect: Rect<Device>) {
        let Some(rect) = rect.intersection(self.frame) else { return };
        self.rects_are_stale = true;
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
        damage.reset([100, 100], false);
        damage.add_changes(old, new);
        damage.rects().iter().map(|rect| rect.width * rect.height).sum()
    }

    #[test]
    fn only_what_changed_is_damaged() {
        let (a, b) = (square(0.0, 0.0), square(16.0, 16.0));
        assert_eq!(damaged_area(&[a, b], &[a, b]), 0.0);
        assert_eq!(damaged_area(&[a], &[b]), 1792.0);
        assert_eq!(damaged_area(&[a], &[a, square(96.0, 96.0)]), 16.0);
    }

    #[test]
    fn a_change_of_order_is_a_change() {
        let (a, b) = (square(0.0, 0.0), square(16.0, 16.0));
        assert_eq!(damaged_area(&[a, b], &[b, a]), 1024.0);
    }
}
