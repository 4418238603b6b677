//! The board's tiles, which are painted anew in each frame of an animation.

use std::sync::Arc;

use super::grid::Grid;
use super::tile::{Numeral, USUAL_SIDE};
use crate::app::ui::Window;
use crate::color::Color;
use crate::game::{Board, Cell, Tile};
use crate::geometry::{Point, Rect};
use crate::motion::Pose;
use crate::scene::{Clip, Font, Glow, MeasureText, Primitive, Quad, Ring, Shape, Slab, Text, Transform};
use crate::theme::Theme;

/// For a tile of the usual side.
const GLOW_SIGMA: f32 = 10.0;

/// All that it takes to paint the tiles in any pose, with no layout and no allocation.
#[derive(Default)]
pub struct TilePainter {
    pub grid: Grid,
    /// Device pixels to a unit.
    scale: f32,
    /// The text and its size, by the tile's exponent.
    numerals: Vec<(Arc<str>, f32)>,
}

impl TilePainter {
    pub fn new(board: &Board, place: Rect, window: Window, theme: &Theme, fonts: &dyn MeasureText) -> Self {
        let grid = Grid::new(board.size(), place, window.scale, theme);
        let numeral = |exponent: u8| {
            let side = grid.tile_scale() * USUAL_SIDE;
            let numeral = Numeral::new(Tile::of_exponent(exponent), side, window.zoom, fonts);
            (numeral.text.into(), numeral.size)
        };
        // While a move is undone its new tile still shows, and a 4 may be larger than all the rest.
        let numerals = (0..=board.best_tile().exponent().max(2)).map(numeral).collect();
        Self { grid, scale: window.scale, numerals }
    }

    pub fn paint(&self, theme: &Theme, poses: &[Pose], ringed: Option<Cell>, out: &mut Vec<Primitive>) {
        // The renderer can keep a resting glow from frame to frame only if nothing moves under it. Glass
        // brings its own, and flat tiles have theirs under them all.
        let those = |rest: bool| poses.iter().filter(move |pose| self.transform(pose).is_at_rest() == rest);
        let resting_first = those(true).chain(those(false));
        let is_ringed = |pose: &Pose| ringed == Some(pose.cell);
        if theme.depth.is_some() {
            resting_first.for_each(|pose| self.paint_tile(theme, pose, is_ringed(pose), out));
        } else {
            resting_first.for_each(|pose| self.paint_glow(theme, pose, out));
            poses.iter().for_each(|pose| self.paint_tile(theme, pose, is_ringed(pose), out));
        }
    }

    fn paint_glow(&self, theme: &Theme, pose: &Pose, out: &mut Vec<Primitive>) {
        let color = theme.tile(pose.tile).glow;
        if color.alpha > 0.0 {
            let (outline, sigma) = (self.grid.cell(pose.cell), GLOW_SIGMA * self.grid.tile_scale());
            let glow =
                Glow { outline, color, sigma, clip: Clip::Inside(self.grid.outline), adds_light: false };
            out.push(Shape::Glow(glow).transformed(self.transform(pose)));
        }
    }

    fn paint_tile(&self, theme: &Theme, pose: &Pose, is_ringed: bool, out: &mut Vec<Primitive>) {
        let (transform, colors) = (self.transform(pose), theme.tile(pose.tile));
        let (outline, scale) = (self.grid.cell(pose.cell), self.grid.tile_scale());
        let mut add = |shape: Shape| out.push(shape.transformed(transform));
        let plain = Quad { outline, fill: colors.fill, border: Color::CLEAR, border_width: 0.0 };
        let slab = theme.slab(pose.tile, outline);
        add(slab.map_or(Shape::Quad(plain), Shape::Slab));
        if is_ringed {
            add(Shape::Quad(Quad {
                fill: Color::CLEAR,
                border: colors.text,
                border_width: 3.0 * scale,
                ..plain
            }));
        }
        if let Some((slab, progress)) = slab.zip(pose.glint) {
            add(Shape::Ring(glint(&slab, progress)));
        }
        let Some((content, size)) = self.numerals.get(usize::from(pose.tile.exponent())).cloned() else {
            return;
        };
        let numeral = Text::centered(content, Font::Bold, size, colors.text, transform.pivot);
        if let Some(slab) = slab {
            add(Shape::Text(relief(&numeral, &slab)));
        }
        add(Shape::Text(numeral));
    }

    fn transform(&self, pose: &Pose) -> Transform {
        let (right, down) = pose.away;
        // By whole pixels, a sliding tile stays as sharp as a resting one, and is cheaper to draw.
        let snapped = |cells: f32| (cells * self.grid.pitch * self.scale).round() / self.scale;
        let shift = Point::new(snapped(right), snapped(down));
        let pivot = self.grid.cell(pose.cell).rect.center();
        Transform { pivot, scale: pose.scale, shift, opacity: pose.opacity }
    }
}

/// A wave of light that crosses a slab from its top left corner.
fn glint(slab: &Slab, progress: f32) -> Ring {
    let rect = slab.outline.rect;
    Ring {
        center: Point::new(rect.x - rect.width, rect.y - rect.width),
        radius: (1.3 + 1.7 * progress) * rect.width,
        spread: 0.3 * rect.width,
        color: slab.lit.toward(Color::WHITE, 0.5).faded(0.6),
        adds_light: false,
        mask: Some(slab.outline),
    }
}

/// Goes under a numeral: a light one casts a shadow into the glass, and a dark one is cut into it.
fn relief(numeral: &Text, slab: &Slab) -> Text {
    let color =
        if numeral.color == Color::WHITE { Color::BLACK.faded(0.28) } else { Color::WHITE.faded(0.4) };
    let anchor = Point::new(numeral.anchor.x, numeral.anchor.y + slab.outline.rect.height / 80.0);
    Text { color, anchor, ..numeral.clone() }
}
