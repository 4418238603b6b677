//! The board's tiles, which are painted anew in each frame of an animation.

use std::sync::Arc;

use super::grid::Grid;
use super::tile::{Numeral, USUAL_SIDE};
use crate::app::ui::Window;
use crate::color::Color;
use crate::game::{Board, Cell, Tile};
use crate::geometry::{Point, Rect};
use crate::motion::Pose;
use crate::scene::{Align, Clip, Font, Glow, Lit, MeasureText, Primitive, Quad, Shape, Text, Transform};
use crate::theme::Theme;

/// For a tile of the usual side.
const GLOW_SIGMA: f32 = 10.0;

/// All that it takes to paint the tiles in any pose, with no layout and no allocation.
#[derive(Default)]
pub struct TilePainter {
    pub grid: Grid,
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
        Self { grid, numerals }
    }

    /// All the glows go under all the tiles.
    pub fn paint(&self, theme: &Theme, poses: &[Pose], ringed: Option<Cell>, out: &mut Vec<Primitive>) {
        // The renderer can keep a resting glow from frame to frame only if nothing moves under it.
        for is_resting in [true, false] {
            for pose in poses.iter().filter(|pose| self.transform(pose).is_at_rest() == is_resting) {
                self.paint_glow(theme, pose, out);
            }
        }
        for pose in poses {
            self.paint_tile(theme, pose, ringed == Some(pose.cell), out);
        }
    }

    fn paint_glow(&self, theme: &Theme, pose: &Pose, out: &mut Vec<Primitive>) {
        let color = theme.tile(pose.tile).glow;
        if color.alpha > 0.0 {
            let (outline, sigma) = (self.grid.cell(pose.cell), GLOW_SIGMA * self.grid.tile_scale());
            let adds_light = theme.depth.is_some() && theme.adds_light();
            let glow = Glow { outline, color, sigma, clip: Clip::Inside(self.grid.outline), adds_light };
            out.push(Shape::Glow(glow).transformed(self.transform(pose)));
        }
    }

    fn paint_tile(&self, theme: &Theme, pose: &Pose, is_ringed: bool, out: &mut Vec<Primitive>) {
        let (transform, colors) = (self.transform(pose), theme.tile(pose.tile));
        let (outline, scale) = (self.grid.cell(pose.cell), self.grid.tile_scale());
        let plain = Quad { outline, fill: colors.fill, border: Color::CLEAR, border_width: 0.0 };
        let face = match theme.lighting(|depth| depth.raised) {
            Some(lighting) => {
                Shape::Lit(Lit { outline, fill: colors.fill, lighting: lighting.scaled(scale) })
            }
            None => Shape::Quad(plain),
        };
        out.push(face.transformed(transform));
        if is_ringed {
            let ring = Quad { fill: Color::CLEAR, border: colors.text, border_width: 3.0 * scale, ..plain };
            out.push(Shape::Quad(ring).transformed(transform));
        }
        if let Some((content, size)) = self.numerals.get(usize::from(pose.tile.exponent())).cloned() {
            let (font, color, anchor) = (Font::Bold, colors.text, transform.pivot);
            let text = Text { content, font, size, color, anchor, align: Align::Center };
            out.push(Shape::Text(text).transformed(transform));
        }
    }

    fn transform(&self, pose: &Pose) -> Transform {
        let (right, down) = pose.away;
        let shift = Point::new(right * self.grid.pitch, down * self.grid.pitch);
        let pivot = self.grid.cell(pose.cell).rect.center();
        Transform { pivot, scale: pose.scale, shift, opacity: pose.opacity }
    }
}
