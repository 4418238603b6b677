//! A texture of whole lines of text, and of slabs. Each is drawn into it once, and from then on is a
//! textured rectangle.
//!
//! So text takes its turn among the shapes, and both can move and scale without being shaded anew.

use std::collections::HashMap;

use wgpu::TextureFormat;
use wgpu::util::DeviceExt;

use super::fonts::Fonts;
use super::gpu::{Gpu, RenderError, Texture, begin_pass};
use super::instances::{CenteredBox, Instance, SlabFields, Slots};
use super::pipelines::Pipelines;
use super::text_rasterizer::{PendingLine, TextRasterizer};
use crate::geometry::{Device, Rect};
use crate::scene::{Font, MeasureText};

const FIRST_SIZE: [u32; 2] = [1024, 512];
/// The height of Inter's capitals and digits, as a share of the font size.
const CAP_HEIGHT: f32 = 0.727;
/// Clear texels around each entry, so that filtering a scaled one picks up none of its neighbours.
const BORDER: f32 = 1.0;
/// An entry may go on a shelf that is up to this many times its own height.
const LOOSEST_SHELF: f32 = 1.4;

pub(super) struct Atlas {
    texture: Texture,
    /// By their font and the bits of their size, and then by their text.
    lines: HashMap<(Font, u32), HashMap<Box<str>, LineEntry>>,
    /// By the bits of their fields.
    slabs: HashMap<[u32; 16], Rect<Device>>,
    /// The atlas is filled in rows, from the top and the left. This is what is still free of each.
    shelves: Vec<Rect<Device>>,
    pending_lines: Vec<PendingLine>,
    pending_slabs: Vec<Instance>,
    needs_clearing: bool,
    rasterizer: Option<TextRasterizer>,
}

/// A line's place in the atlas.
#[derive(Clone, Copy)]
pub(super) struct LineEntry {
    pub cell: Rect<Device>,
    /// From the cell's left to the start of the line.
    pub margin: f32,
    /// From the start of the line to that of whatever follows it.
    pub advance: f32,
    /// From the cell's top to the middle of the capitals.
    pub middle: f32,
}

/// The atlas has no room. Clear it or grow it, and ask for all of the frame's entries again.
pub(super) struct AtlasFull;

impl Atlas {
    pub fn new(gpu: &Gpu, format: TextureFormat) -> Self {
        Self {
            texture: gpu.texture("atlas", FIRST_SIZE, format),
            lines: HashMap::new(),
            slabs: HashMap::new(),
            shelves: Vec::new(),
            pending_lines: Vec::new(),
            pending_slabs: Vec::new(),
            needs_clearing: true,
            rasterizer: None,
        }
    }

    /// Compiles glyphon's pipeline now, and not when the first line is drawn.
    pub fn warm_up(&mut self, gpu: &Gpu) {
        self.rasterizer = Some(TextRasterizer::new(gpu, self.texture.texture.format()));
    }

    pub fn view(&self) -> &wgpu::TextureView {
        &self.texture.view
    }

    pub fn size(&self) -> [u32; 2] {
        self.texture.size()
    }

    /// Whether what it holds leaves so little room that it would soon be full again.
    pub fn is_crowded(&self) -> bool {
        self.shelves.last().is_some_and(|shelf| shelf.bottom() > 0.7 * self.size()[1] as f32)
    }

    /// Where `text` is at `size` device pixels. A new entry is drawn by [`Self::draw_pending`].
    pub fn line(&mut self, fonts: &Fonts, text: &str, font: Font, size: f32) -> Result<LineEntry, AtlasFull> {
        let key = (font, size.to_bits());
        if let Some(&entry) = self.lines.get(&key).and_then(|lines| lines.get(text)) {
            return Ok(entry);
        }
        let line = fonts.line(text, font);
        let extent = VerticalExtent::of(text, font);
        // A glyph can overhang the end of its line a little.
        let margin = (size * 0.03).ceil() + BORDER;
        let baseline = (extent.ascent * size).ceil() + BORDER;
        let height = baseline + (extent.descent * size).ceil() + BORDER;
        let cell = self.allocate((line.width * size).ceil() + 2.0 * margin, height)?;

        let (advance, middle) = (fonts.advance(text, font) * size, baseline - extent.middle * size);
        let entry = LineEntry { cell, margin, advance, middle };
        self.lines.entry(key).or_default().insert(text.into(), entry);
        let (left, baseline, clip) = (cell.x + margin, cell.y + baseline, cell.inset(BORDER, BORDER));
        self.pending_lines.push(PendingLine { line, size, left, baseline, clip });
        Ok(entry)
    }

    /// The cell that has this slab in its middle, with room for a glow that has this `reach`.
    pub fn slab(&mut self, fields: SlabFields, reach: f32) -> Result<Rect<Device>, AtlasFull> {
        let key = bytemuck::cast(fields);
        if let Some(&cell) = self.slabs.get(&key) {
            return Ok(cell);
        }
        let [width, height] = fields.outline.half_size.map(|half| 2.0 * (half + reach + BORDER));
        let cell = self.allocate(width, height)?;
        self.slabs.insert(key, cell);

        let outline = CenteredBox { center: [cell.center().x, cell.center().y], ..fields.outline };
        let (shaded, [atlas_width, atlas_height]) = (cell.inset(BORDER, BORDER), self.size());
        let clip_x = |x: f32| 2.0 * x / atlas_width as f32 - 1.0;
        let clip_y = |y: f32| 1.0 - 2.0 * y / atlas_height as f32;
        let bounds = [clip_x(shaded.x), clip_y(shaded.y), clip_x(shaded.right()), clip_y(shaded.bottom())];
        self.pending_slabs.push(Instance { bounds, slots: Slots::pack(SlabFields { outline, ..fields }) });
        Ok(cell)
    }

    pub fn clear(&mut self) {
        self.lines.clear();
        self.slabs.clear();
        self.shelves.clear();
        self.pending_lines.clear();
        self.pending_slabs.clear();
        self.needs_clearing = true;
    }

    /// Swaps the texture for a blank one of twice the area, if there can be one. [`Self::clear`] must follow.
    pub fn grow(&mut self, gpu: &Gpu) -> bool {
        let [width, height] = self.size();
        let size = if height < width { [width, 2 * height] } else { [2 * width, height] };
        let can_grow = size[0] <= gpu.largest_side();
        if can_grow {
            self.texture = gpu.texture("atlas", size, self.texture.texture.format());
        }
        can_grow
    }

    /// Draws the new entries in one pass, and returns how many there were.
    pub fn draw_pending(
        &mut self,
        gpu: &Gpu,
        pipelines: &Pipelines,
        fonts: &Fonts,
        encoder: &mut wgpu::CommandEncoder,
    ) -> Result<usize, RenderError> {
        let count = self.pending_lines.len() + self.pending_slabs.len();
        if count == 0 {
            return Ok(0);
        }
        let clear = std::mem::take(&mut self.needs_clearing).then_some(wgpu::Color::TRANSPARENT);
        let mut pass = begin_pass(encoder, &self.texture.view, clear);
        if !self.pending_slabs.is_empty() {
            let (contents, usage) = (bytemuck::cast_slice(&self.pending_slabs), wgpu::BufferUsages::VERTEX);
            let instances = gpu.device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
                label: Some("slabs"),
                contents,
                usage,
            });
            pass.set_pipeline(pipelines.slab());
            pass.set_vertex_buffer(0, instances.slice(..));
            pass.draw(0..4, 0..self.pending_slabs.len() as u32);
        }
        if !self.pending_lines.is_empty() {
            let rasterizer = self
                .rasterizer
                .get_or_insert_with(|| TextRasterizer::new(gpu, self.texture.texture.format()));
            rasterizer.draw(gpu, fonts, &self.pending_lines, self.texture.size(), &mut pass)?;
        }
        self.pending_lines.clear();
        self.pending_slabs.clear();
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
        let [width, atlas_height] = self.size().map(|length| length as f32);
        let top = self.shelves.last().map_or(0.0, |shelf| shelf.bottom());
        if least_width > width || top + height > atlas_height {
            return Err(AtlasFull);
        }
        self.shelves.push(Rect::new(0.0, top, width, height));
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
    fn of(text: &str, font: Font) -> Self {
        if font == Font::Icons {
            Self { ascent: 1.0, descent: 0.0, middle: 0.5 }
        } else if text.bytes().all(|byte| byte.is_ascii_digit()) {
            // Numbers are the largest text, and need no room for accents or descenders.
            Self { ascent: 0.75, descent: 0.02, middle: CAP_HEIGHT / 2.0 }
        } else {
            Self { ascent: 1.0, descent: 0.25, middle: CAP_HEIGHT / 2.0 }
        }
    }
}
