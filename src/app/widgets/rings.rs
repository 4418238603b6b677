//! Rings around cells. Those of neighbours join into one outline.

use super::grid::Grid;
use crate::app::ui::Painter;
use crate::color::Color;
use crate::game::Cell;
use crate::geometry::Rect;
use crate::scene::Rounded;

/// Paints one cell's share of the outline of all that are `ringed`, a quarter at a time. The outline runs
/// along the middle of the gaps, so that the shares of two neighbours meet.
pub fn paint(painter: &mut Painter, grid: &Grid, cell: Cell, color: Color, ringed: &[Cell]) {
    let Rounded { rect, radius } = grid.cell(cell);
    let reach = (grid.pitch - rect.width) / 2.0;
    let (whole, width) = (rect.inset(-reach, -reach), (0.55 * reach).max(2.0));
    let is_ringed = |right: isize, down: isize| {
        let other = cell.row.checked_add_signed(down).zip(cell.col.checked_add_signed(right));
        other.is_some_and(|(row, col)| ringed.contains(&Cell { row, col }))
    };
    for (right, down) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
        let (beside, beneath) = (is_ringed(right, 0), is_ringed(0, down));
        let (right, down, diagonal) = (right as f32, down as f32, is_ringed(right, down));
        let in_corner = |side: f32| {
            whole
                .centered(side, side)
                .shifted(right * (whole.width - side) / 2.0, down * (whole.height - side) / 2.0)
        };
        if beside && beneath {
            // The neighbours' outlines meet at this cell's corner, unless it is inside the whole.
            if !diagonal {
                painter.fill(in_corner(width), 0.0, color);
            }
            continue;
        }
        // Toward a neighbour the outline runs straight on, so its corner is moved out of the quarter.
        let [across, along] = [beside, beneath].map(|runs_on| if runs_on { grid.pitch / 2.0 } else { 0.0 });
        let outline: Rect = whole.inset(-across, -along).shifted(right * across, down * along);
        painter.clipped(in_corner(grid.pitch / 2.0), |painter| {
            // A line in the window's colour parts it from the tile, so that a red ring shows around a red tile.
            painter.outlined(
                outline.inset(1.0, 1.0),
                radius + reach - 1.0,
                Color::CLEAR,
                painter.theme.window,
                reach.max(width + 1.0) - 1.0,
            );
            painter.outlined(outline, radius + reach, Color::CLEAR, color, width);
        });
    }
}
