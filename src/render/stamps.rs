//! Text as stamps: glyphon draws each line once into an atlas, and quads sample it from there.
//!
//! So text takes its turn among the shapes, and can move and scale without new glyphs.

use std::collections::HashMap;
use std::sync::Arc;

use glyphon::{ColorMode, Resolution, SwashCache, TextArea, TextAtlas, TextBounds, TextRenderer};

use super::fonts::{Fonts, Line, SHAPED_SIZE};
use super::gpu::{Gpu, RenderError, Texture, begin_pass};
use crate::geometry::{Device, Rect};
use crate::scene::{Font, Text};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::R8Unorm;
const FIRST_SIDE: u32 = 512;
/// Inter's capitals and digits, as a share of the font size.
const CAP_HEIGHT: f32 = 0.727;

/// A line's place in the atlas.
#[derive(Clone, Copy)]
pub(super) struct Stamp {
    pub cell: Rect<Device>,
    /// From the cell's left to the start of the line.
    pub margin: f32,
    pub line_width: f32,
    /// From the cell's top to the middle of the capitals.
    pub middle: f32,
}

/// The atlas has no room. Empty it, and ask for the frame's stamps again.
pub(super) struct AtlasFull;

struct Unprinted {
    line: Arc<Line>,
    size: f32,
    stamp: Stamp,
    baseline: f32,
}

pub(super) struct Stamps {
    pub atlas: Texture,
    placed: HashMap<(Arc<str>, Font, u32), Stamp>,
    /// Rows of the atlas, each holding what is still free of it.
    shelves: Vec<Rect<Device>>,
    unprinted: Vec<Unprinted>,
    needs_clearing: bool,
    glyphs: TextAtlas,
    viewport: glyphon::Viewport,
    printer: TextRenderer,
    rasteriser: SwashCache,
}

impl Stamps {
    pub fn new(gpu: &Gpu) -> Self {
        let cache = glyphon::Cache::new(&gpu.device);
        // `Web` leaves colours in gamma space, like the rest of the frame.
        let mut glyphs = TextAtlas::with_color_mode(&gpu.device, &gpu.queue, &cache, FORMAT, ColorMode::Web);
        Self {
            atlas: gpu.texture("stamps", [FIRST_SIDE; 2], FORMAT),
            placed: HashMap::new(),
            shelves: Vec::new(),
            unprinted: Vec::new(),
            needs_clearing: true,
            viewport: glyphon::Viewport::new(&gpu.device, &cache),
            printer: TextRenderer::new(&mut glyphs, &gpu.device, Default::default(), None),
            glyphs,
            rasteriser: SwashCache::new(),
        }
    }

    /// The stamp for `text` at `size` device pixels. A new one is drawn by the next [`Self::print`].
    pub fn get(&mut self, fonts: &Fonts, text: &Text, size: f32) -> Result<Stamp, AtlasFull> {
        let key = (text.content.clone(), text.font, size.to_bits());
        if let Some(&stamp) = self.placed.get(&key) {
            return Ok(stamp);
        }
        let line = fonts.line(&text.content, text.font);
        let (above, below, middle) = match text.font {
            Font::Icons => (1.0, 0.0, 0.5),
            _ if text.content.bytes().all(|byte| byte.is_ascii_digit()) => (0.75, 0.02, CAP_HEIGHT / 2.0),
            _ => (1.0, 0.25, CAP_HEIGHT / 2.0),
        };
        // A clear border lets a scaled stamp be filtered without touching its neighbours.
        let margin = (size * 0.03).ceil() + 1.0;
        let baseline = (above * size).ceil() + 1.0;
        let line_width = line.width * size;
        let cell = self.reserve(line_width.ceil() + 2.0 * margin, baseline + (below * size).ceil() + 1.0)?;
        let stamp = Stamp { cell, margin, line_width, middle: baseline - middle * size };
        self.placed.insert(key, stamp);
        self.unprinted.push(Unprinted { line, size, stamp, baseline });
        Ok(stamp)
    }

    pub fn empty(&mut self) {
        self.placed.clear();
        self.shelves.clear();
        self.unprinted.clear();
        self.needs_clearing = true;
    }

    pub fn grow(&mut self, gpu: &Gpu) -> Result<(), RenderError> {
        let side = self.atlas.size()[0] * 2;
        if side > gpu.largest_side() {
            return Err(RenderError::Driver("the text does not fit in a texture".into()));
        }
        self.atlas = gpu.texture("stamps", [side; 2], FORMAT);
        Ok(())
    }

    /// Draws the new stamps into the atlas, and returns how many there were.
    pub fn print(
        &mut self,
        gpu: &Gpu,
        fonts: &Fonts,
        encoder: &mut wgpu::CommandEncoder,
    ) -> Result<usize, RenderError> {
        if self.unprinted.is_empty() {
            return Ok(0);
        }
        let [width, height] = self.atlas.size();
        self.viewport.update(&gpu.queue, Resolution { width, height });
        let areas = self.unprinted.iter().map(Unprinted::area);
        let system = &mut fonts.system.borrow_mut();
        self.printer
            .prepare(
                &gpu.device,
                &gpu.queue,
                system,
                &mut self.glyphs,
                &self.viewport,
                areas,
                &mut self.rasteriser,
            )
            .map_err(|error| RenderError::Driver(error.to_string()))?;
        let clear = std::mem::take(&mut self.needs_clearing).then_some(wgpu::Color::TRANSPARENT);
        self.printer
            .render(&self.glyphs, &self.viewport, &mut begin_pass(encoder, &self.atlas.view, clear))
            .map_err(|error| RenderError::Driver(error.to_string()))?;
        self.glyphs.trim();
        Ok(self.unprinted.drain(..).count())
    }

    fn reserve(&mut self, width: f32, height: f32) -> Result<Rect<Device>, AtlasFull> {
        let side = self.atlas.size()[0] as f32;
        let suits =
            |shelf: &Rect<Device>| shelf.width >= width && (height..=height * 1.3).contains(&shelf.height);
        let index = self.shelves.iter().position(suits).unwrap_or(self.shelves.len());
        if index == self.shelves.len() {
            let top = self.shelves.last().map_or(0.0, |shelf| shelf.bottom());
            if width > side || top + height > side {
                return Err(AtlasFull);
            }
            self.shelves.push(Rect::new(0.0, top, side, height));
        }
        Ok(self.shelves[index].cut_left(width, 0.0).cut_top(height, 0.0))
    }
}

impl Unprinted {
    fn area(&self) -> TextArea<'_> {
        let (scale, cell) = (self.size / SHAPED_SIZE, self.stamp.cell);
        let inside = cell.inset(1.0, 1.0);
        TextArea {
            buffer: &self.line.buffer,
            left: cell.x + self.stamp.margin,
            top: cell.y + self.baseline - (self.line.baseline * scale).round(),
            scale,
            bounds: TextBounds {
                left: inside.x as i32,
                top: inside.y as i32,
                right: inside.right() as i32,
                bottom: inside.bottom() as i32,
            },
            default_color: glyphon::Color::rgb(255, 255, 255),
            custom_glyphs: &[],
        }
    }
}
