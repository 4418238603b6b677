//! Where a board's cells lie.

use super::tile::USUAL_SIDE;
use crate::game::{Cell, Size};
use crate::geometry::Rect;
use crate::scene::Rounded;
use crate::theme::Theme;

/// For a flat tile of the usual side.
const TILE_RADIUS: f32 = 10.0;
/// A gap's share of the pitch.
const GAP: f32 = 1.0 / 9.0;

#[derive(Default)]
pub struct Grid {
    pub outline: Rounded,
    /// What takes the pointer and the focus: the outline before it was snapped to device pixels.
    pub area: Rect,
    pub size: Size,
    first_cell: Rect,
    /// From one cell to the next.
    pub pitch: f32,
    tile_radius: f32,
}

impl Grid {
    /// Works in device pixels, so that all cells are the same size and all gaps the same width.
    pub fn new(size: Size, place: Rect, scale: f32, theme: &Theme) -> Self {
        // Any board is cut from a square one, which may reach past `place` where it is cut away.
        let (rows, columns) = (size.rows() as f32, size.columns() as f32);
        let cells = rows.max(columns);
        let share_kept = |count: f32| (count + GAP) / (cells + GAP);
        let side = (place.width / share_kept(columns)).min(place.height / share_kept(rows));
        let square = place.centered(side, side);
        let snapped = square.snapped(scale);
        let ideal_pitch = snapped.width / (cells + GAP);
        let gap = (ideal_pitch * GAP).round().max(1.0);
        let margin_at = |pitch: f32| ((snapped.width - cells * pitch + gap) / 2.0).floor();
        let can_round_up = margin_at(ideal_pitch.round()) >= 0.7 * gap;
        let pitch = if can_round_up { ideal_pitch.round() } else { ideal_pitch.floor() };
        let (cut_across, cut_down) = ((cells - columns) * pitch, (cells - rows) * pitch);
        let (left, top) = (snapped.x + (cut_across / 2.0).floor(), snapped.y + (cut_down / 2.0).floor());
        let in_units = |margin: f32, width: f32, height: f32| {
            Rect::new((left + margin) / scale, (top + margin) / scale, width / scale, height / scale)
        };
        let cell_side = (pitch - gap).max(1.0);
        // A lit rim shows its curve, which must then follow that of the corner tile.
        let concentric = (theme.rounded(TILE_RADIUS) * (pitch - gap) / USUAL_SIDE + gap) / scale;
        Self {
            outline: Rounded {
                rect: in_units(0.0, snapped.width - cut_across, snapped.width - cut_down),
                radius: if theme.depth.is_some() { concentric } else { square.width / 37.0 },
            },
            area: place.centered(side * share_kept(columns), side * share_kept(rows)),
            size,
            first_cell: in_units(margin_at(pitch), cell_side, cell_side),
            pitch: pitch / scale,
            tile_radius: theme.rounded(TILE_RADIUS),
        }
    }

    /// The width of a board of this size, over its height.
    pub fn aspect(size: Size) -> f32 {
        (size.columns() as f32 + GAP) / (size.rows() as f32 + GAP)
    }

    pub fn cell(&self, cell: Cell) -> Rounded {
        let rect = self.first_cell.shifted(cell.col as f32 * self.pitch, cell.row as f32 * self.pitch);
        Rounded { rect, radius: self.tile_radius * self.tile_scale() }
    }

    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = Rounded> {
        self.size.cells().map(|cell| self.cell(cell))
    }

    /// The board's longer side.
    pub fn length(&self) -> f32 {
        self.outline.rect.width.max(self.outline.rect.height)
    }

    /// How much larger than usual a tile is.
    pub fn tile_scale(&self) -> f32 {
        self.first_cell.width / USUAL_SIDE
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::theme::GLASS;

    #[test]
    fn every_shape_has_square_cells_in_a_slab_that_hugs_them_in_the_middle_of_its_place() {
        let sizes = (2..=8).flat_map(|rows| (2..=8).map(move |columns| Size::of(rows, columns).unwrap()));
        let places = [(444.0, 444.0), (444.0, 213.0), (276.0, 133.0), (300.0, 672.0)];
        for size in sizes {
            for (width, height) in places {
                let place = Rect::new(24.0, 80.0, width, height);
                let grid = Grid::new(size, place, 1.0, &GLASS);
                let (slab, case) = (grid.outline.rect, format!("{size} in {place:?}"));
                let [first, last] = [grid.cells().next(), grid.cells().last()].map(|cell| cell.unwrap().rect);
                assert_eq!(first.width, first.height, "{case}");
                assert_eq!(first.x - slab.x, first.y - slab.y, "{case}");
                assert_eq!(slab.right() - last.right(), slab.bottom() - last.bottom(), "{case}");
                assert!((slab.right() - last.right() - (first.x - slab.x)).abs() <= 1.0, "{case}");
                assert!(slab.center().distance(place.center()) <= 1.5, "{case}");
                // Whole pixels to a cell make it a little larger or smaller than its place.
                let spare = (place.width - slab.width).min(place.height - slab.height);
                assert!(spare.abs() <= 7.0, "{case}");
            }
        }
    }
}
