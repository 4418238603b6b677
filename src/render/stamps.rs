//! Text as stamps: glyphon draws each line once into an atlas, and quads sample it from there.
//!
//! So text takes its turn among the shapes, and can move and scale without new glyphs.

use std::collections::HashMap;
use std::sync::Arc;

use super::fonts::Fonts;
use super::gpu::{Gpu, RenderError, Texture, begin_pass};
use super::printer::{FORMAT, Job, Printer};
use crate::geometry::{Device, Rect};
use crate::scene::{Font, Text};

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

pub(super) struct Stamps {
    pub atlas: Texture,
    placed: HashMap<(Arc<str>, Font, u32), Stamp>,
    /// Rows of the atlas, each holding what is still free of it.
    shelves: Vec<Rect<Device>>,
    unprinted: Vec<Job>,
    needs_clearing: bool,
    printer: Option<Printer>,
}

impl Stamps {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            atlas: gpu.texture("stamps", [FIRST_SIDE; 2], FORMAT),
            placed: HashMap::new(),
            shelves: Vec::new(),
            unprinted: Vec::new(),
            needs_clearing: true,
            printer: None,
        }
    }

    /// Compiles glyphon's pipeline now, and not at the first [`Self::print`].
    pub fn warm_up(&mut self, gpu: &Gpu) {
        self.printer = Some(Printer::new(gpu));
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
        let (left, baseline) = (cell.x + margin, cell.y + baseline);
        self.unprinted.push(Job { line, size, left, baseline, clip: cell.inset(1.0, 1.0) });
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
        let clear = std::mem::take(&mut self.needs_clearing).then_some(wgpu::Color::TRANSPARENT);
        let (printer, size) = (self.printer.get_or_insert_with(|| Printer::new(gpu)), self.atlas.size());
        printer.print(
            gpu,
            fonts,
            &self.unprinted,
            size,
            &mut begin_pass(encoder, &self.atlas.view, clear),
        )?;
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
