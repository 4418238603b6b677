//! Paints the big moments: light around a tile, rings, sparks, and the lit BEST box.

use super::ui::style::RADIUS;
use super::widgets::grid::Grid;
use crate::color::Color;
use crate::game::Tile;
use crate::geometry::{Point, Rect};
use crate::moments::{self, Kind, Moment};
use crate::motion;
use crate::scene::{Clip, Glow, Primitive, Quad, Ring, Rounded, Shape, Sparks, Transform};
use crate::theme::Theme;

pub(super) fn paint_moment(
    moment: Moment,
    seconds: f64,
    grid: &Grid,
    theme: &Theme,
    out: &mut Vec<Primitive>,
) {
    let (outline, color) = (grid.cell(moment.cell), theme.tile(moment.tile).fill);
    let (center, adds_light) = (outline.rect.center(), theme.adds_light());
    // On any board a moment is as large as on the usual one, so that small tiles do not belittle it.
    let cell = grid.length() / 4.0;

    let strength = moment.bloom(seconds);
    if strength > 0.0 {
        let sigma = grid.pitch * if moment.kind == Kind::Bloom { 0.11 } else { 0.17 };
        // The lamp is a little larger than the tile, so the light is strong right at its edge.
        let lamp =
            Rounded { rect: outline.rect.inset(-0.4 * sigma, -0.4 * sigma), radius: outline.radius + sigma };
        let glow = Glow {
            outline: lamp,
            color: color.faded(strength),
            sigma,
            clip: Clip::Outside(outline),
            adds_light,
        };
        let popping = Transform { pivot: center, scale: motion::pop_scale(seconds), ..Transform::REST };
        out.push(Shape::Glow(glow).transformed(popping));
    }
    for wave in moment.waves(seconds) {
        let (radius, spread) = (wave.radius * cell, wave.spread * cell);
        out.push(
            Shape::Ring(Ring {
                center,
                radius,
                spread,
                color: color.faded(wave.strength),
                adds_light,
                mask: None,
            })
            .at_rest(),
        );
    }

    let ((count, reach), progress) = (moment.sparks(), moment.sparks_progress(seconds));
    if count > 0 && progress > 0.0 && progress < 1.0 {
        let bright = if adds_light { Color::WHITE } else { theme.accent };
        let [gold, violet] = [8, 13].map(|exponent| theme.tile(Tile::of_exponent(exponent)).fill);
        let (colors, size, pull) = match moment.kind {
            Kind::Goal => ([color, bright, gold, violet], 0.115, 0.6),
            _ => ([color, bright, color, color], 0.1, 0.12),
        };
        // The best tile is mostly in a corner, so its sparks are drawn toward the middle of the board.
        let middle = grid.outline.rect.center();
        let drift =
            Point::new((middle.x - center.x) * pull, (middle.y - center.y) * pull - 0.2 * reach * cell);
        let seed = u16::from(moment.tile.exponent()) * 64 + (moment.cell.row * 8 + moment.cell.col) as u16;
        let (reach, size) = (reach * cell, size * cell);
        out.push(
            Shape::Sparks(Sparks { origin: center, drift, reach, size, count, seed, progress, colors })
                .at_rest(),
        );
    }
}

pub(super) fn paint_record(best_box: Rect, seconds: f64, theme: &Theme, out: &mut Vec<Primitive>) {
    let outline = Rounded { rect: best_box, radius: theme.rounded(RADIUS) };
    let gold = theme.tile(Tile::of_exponent(8)).fill.faded(moments::record_light(seconds));
    let glow = Glow {
        outline,
        color: gold,
        sigma: 6.0,
        clip: Clip::Outside(outline),
        adds_light: theme.adds_light(),
    };
    out.push(Shape::Glow(glow).at_rest());
    out.push(
        Shape::Quad(Quad { outline, fill: gold.faded(0.12), border: gold, border_width: 1.5 }).at_rest(),
    );
}
