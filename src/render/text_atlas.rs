//! A texture of whole lines of text. glyphon draws each line into it once, and from then on the
//! line is a textured rectangle.
//!
//! So text takes its turn among the shapes, and can move and scale without new glyphs.

use std::collections::HashMap;
use std::sync::Arc;

use super::fonts::Fonts;
use super::gpu::{Gpu, RenderError, Texture, begin_pass};
use super::text_rasterizer::{ATLAS_FORMAT, PendingLine, TextRasterizer};
use crate::geometry::{Device, Rect};
use crate::scene::{Font, Text};

const FIRST_SIDE: u32 = 512;
/// The height of Inter's capitals and digits, as a share of the font size.
const CAP_HEIGHT: f32 = 0.727;
/// Clear texels around each line, so that filtering a scaled one picks up none of its neighbours.
const BORDER: f32 = 1.0;
/// A line may go on a shelf that is up to this many times its own height.
const LOOSEST_SHELF: f32 = 1.3;

pub(super) struct TextAtlas {
    texture: Texture,
    /// By the line's text, its font, and the bits of its size.
    entries: HashMap<(Arc<str>, Font, u32), AtlasEntry>,
    /// The atlas is filled in rows, from the top and the left. This is what is still free of each.
    shelves: Vec<Rect<Device>>,
    pending: Vec<PendingLine>,
    needs_clearing: bool,
    rasterizer: Option<TextRasterizer>,
}

/// A line's place in the atlas.
#[derive(Clone, Copy)]
pub(super) struct AtlasEntry {
    pub cell: Rect<Device>,
    /// From the cell's left to the start of the line.
    pub margin: f32,
    pub line_width: f32,
    /// From the cell's top to the middle of the capitals.
    pub middle: f32,
}

/// The atlas has no room. Clear it or grow it, and ask for all of the frame's lines again.
pub(super) struct AtlasFull;

impl TextAtlas {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            texture: gpu.texture("text atlas", [FIRST_SIDE; 2], ATLAS_FORMAT),
            entries: HashMap::new(),
            shelves: Vec::new(),
            pending: Vec::new(),
            needs_clearing: true,
            rasterizer: None,
        }
    }

    /// Compiles glyphon's pipeline now, and not when the first line is drawn.
    pub fn warm_up(&mut self, gpu: &Gpu) {
        self.rasterizer = Some(TextRasterizer::new(gpu));
    }

    pub fn view(&self) -> &wgpu::TextureView {
        &self.texture.view
    }

    /// The atlas is square.
    pub fn side(&self) -> u32 {
        self.texture.size()[0]
    }

    /// Where `text` is at `size` device pixels. A new line is drawn by [`Self::rasterize_pending`].
    pub fn entry(&mut self, fonts: &Fonts, text: &Text, size: f32) -> Result<AtlasEntry, AtlasFull> {
        let key = (text.content.clone(), text.font, size.to_bits());
        if let Some(&entry) = self.entries.get(&key) {
            return Ok(entry);
        }
        let line = fonts.line(&text.content, text.font);
        let extent = VerticalExtent::of(text);
        // A glyph can overhang the end of its line a little.
        let margin = (size * 0.03).ceil() + BORDER;
        let baseline = (extent.ascent * size).ceil() + BORDER;
        let line_width = line.width * size;
        let height = baseline + (extent.descent * size).ceil() + BORDER;
        let cell = self.allocate(line_width.ceil() + 2.0 * margin, height)?;

        let entry = AtlasEntry { cell, margin, line_width, middle: baseline - extent.middle * size };
        self.entries.insert(key, entry);
        self.pending.push(PendingLine {
            line,
            size,
            left: cell.x + margin,
            baseline: cell.y + baseline,
            clip: cell.inset(BORDER, BORDER),
        });
        Ok(entry)
    }

    pub fn clear(&mut self) {
        self.entries.clear();
        self.shelves.clear();
        self.pending.clear();
        self.needs_clearing = true;
    }

    /// Swaps the texture for a blank one of twice the side. [`Self::clear`] must follow.
    pub fn grow(&mut self, gpu: &Gpu) -> Result<(), RenderError> {
        let side = self.side() * 2;
        if side > gpu.largest_side() {
            return Err(RenderError::Driver("the text does not fit in a texture".into()));
        }
        self.texture = gpu.texture("text atlas", [side; 2], ATLAS_FORMAT);
        Ok(())
    }

    /// Draws the new lines in one pass, and returns how many there were.
    pub fn rasterize_pending(
        &mut self,
        gpu: &Gpu,
        fonts: &Fonts,
        encoder: &mut wgpu::CommandEncoder,
    ) -> Result<usize, RenderError> {
        let count = self.pending.len();
        if count == 0 {
            return Ok(0);
        }
        let clear = self.needs_clearing.then_some(wgpu::Color::TRANSPARENT);
        self.needs_clearing = false;
        let rasterizer = self.rasterizer.get_or_insert_with(|| TextRasterizer::new(gpu));
        let mut pass = begin_pass(encoder, &self.texture.view, clear);
        rasterizer.draw(gpu, fonts, &self.pending, self.texture.size(), &mut pass)?;
        self.pending.clear();
        Ok(count)
    }

    fn allocate(&mut self, width: f32, height: f32) -> Result<Rect<Device>, AtlasFull> {
        let suits = |shelf: &Rect<Device>| {
            shelf.width >= width && (height..=height * LOOSEST_SHELF).contains(&shelf.height)
        };
        let index = match self.shelves.iter().position(suits) {
            Some(index) => index,
            None => self.add_shelf(width, height)?,
        };
        let taken = self.shelves[index].cut_left(width, 0.0);
        Ok(Rect::new(taken.x, taken.y, width, height))
    }

    /// Returns its index.
    fn add_shelf(&mut self, least_width: f32, height: f32) -> Result<usize, AtlasFull> {
        let side = self.side() as f32;
        let top = self.shelves.last().map_or(0.0, |shelf| shelf.bottom());
        if least_width > side || top + height > side {
            return Err(AtlasFull);
        }
        self.shelves.push(Rect::new(0.0, top, side, height));
        Ok(self.shelves.len() - 1)
    }
}

/// Distances from the baseline, as shares of the font size.
struct VerticalExtent {
    ascent: f32,
    descent: f32,
    /// Up to the level of the text's anchor.
    middle: f32,
}

impl VerticalExtent {
    fn of(text: &Text) -> Self {
        if text.font == Font::Icons {
            Self { ascent: 1.0, descent: 0.0, middle: 0.5 }
        } else if text.content.bytes().all(|byte| byte.is_ascii_digit()) {
            // Numbers are the largest text, and need no room for accents or descenders.
            Self { ascent: 0.75, descent: 0.02, middle: CAP_HEIGHT / 2.0 }
        } else {
            Self { ascent: 1.0, descent: 0.25, middle: CAP_HEIGHT / 2.0 }
        }
    }
}
