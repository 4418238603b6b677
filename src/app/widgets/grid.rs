//! Where a board's cells lie.

use super::tile::USUAL_SIDE;
use crate::game::Cell;
use crate::geometry::Rect;
use crate::scene::Rounded;
use crate::theme::Theme;

/// For a flat tile of the usual side.
const TILE_RADIUS: f32 = 10.0;

#[derive(Default)]
pub struct Grid {
    pub outline: Rounded,
    /// How many cells there are along a side.
    side: usize,
    first_cell: Rect,
    /// From one cell to the next.
    pub pitch: f32,
    tile_radius: f32,
}

impl Grid {
    /// Works in device pixels, so that all cells are the same size and all gaps the same width.
    pub fn new(side: usize, place: Rect, scale: f32, theme: &Theme) -> Self {
        /// A gap's share of the pitch.
        const GAP: f32 = 1.0 / 9.0;
        let (cells, square) = (side as f32, square_in(place));
        let snapped = square.snapped(scale);
        let ideal_pitch = snapped.width / (cells + GAP);
        let gap = (ideal_pitch * GAP).round().max(1.0);
        let margin_at = |pitch: f32| ((snapped.width - cells * pitch + gap) / 2.0).floor();
        let can_round_up = margin_at(ideal_pitch.round()) >= 0.7 * gap;
        let pitch = if can_round_up { ideal_pitch.round() } else { ideal_pitch.floor() };
        let in_units = |margin: f32, width: f32| {
            Rect::new(
                (snapped.x + margin) / scale,
                (snapped.y + margin) / scale,
                width / scale,
                width / scale,
            )
        };
        // A lit rim shows its curve, which must then follow that of the corner tile.
        let concentric = (theme.rounded(TILE_RADIUS) * (pitch - gap) / USUAL_SIDE + gap) / scale;
        Self {
            outline: Rounded {
                rect: in_units(0.0, snapped.width),
                radius: if theme.depth.is_some() { concentric } else { square.width / 37.0 },
            },
            side,
            first_cell: in_units(margin_at(pitch), (pitch - gap).max(1.0)),
            pitch: pitch / scale,
            tile_radius: theme.rounded(TILE_RADIUS),
        }
    }

    pub fn cell(&self, cell: Cell) -> Rounded {
        let rect = self.first_cell.shifted(cell.col as f32 * self.pitch, cell.row as f32 * self.pitch);
        Rounded { rect, radius: self.tile_radius * self.tile_scale() }
    }

    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = Rounded> {
        (0..self.side).flat_map(move |row| (0..self.side).map(move |col| self.cell(Cell { row, col })))
    }

    /// How much larger than usual a tile is.
    pub fn tile_scale(&self) -> f32 {
        self.first_cell.width / USUAL_SIDE
    }
}

pub fn square_in(place: Rect) -> Rect {
    let side = place.width.min(place.height);
    place.centered(side, side)
}
