//! Has glyphon draw lines of text into the atlas. They are white there, and get their colour when stamped.

use std::sync::Arc;

use glyphon::{ColorMode, Resolution, SwashCache, TextArea, TextBounds, TextRenderer};

use super::fonts::{Fonts, SHAPED_SIZE, ShapedLine};
use super::gpu::{Gpu, RenderError};
use crate::geometry::{Device, Rect};

pub(super) struct TextRasterizer {
    /// glyphon's own atlas, of single glyphs.
    glyph_atlas: glyphon::TextAtlas,
    viewport: glyphon::Viewport,
    renderer: TextRenderer,
    swash: SwashCache,
}

/// A line, and where in the atlas it goes.
pub(super) struct PendingLine {
    pub line: Arc<ShapedLine>,
    pub size: f32,
    pub left: f32,
    pub baseline: f32,
    pub clip: Rect<Device>,
}

impl TextRasterizer {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let cache = glyphon::Cache::new(&gpu.device);
        // `Web` leaves colours in gamma space, like the rest of the frame.
        let mut glyph_atlas =
            glyphon::TextAtlas::with_color_mode(&gpu.device, &gpu.queue, &cache, format, ColorMode::Web);
        Self {
            viewport: glyphon::Viewport::new(&gpu.device, &cache),
            renderer: TextRenderer::new(&mut glyph_atlas, &gpu.device, Default::default(), None),
            glyph_atlas,
            swash: SwashCache::new(),
        }
    }

    /// `pass` draws to an atlas of this size.
    pub fn draw(
        &mut self,
        gpu: &Gpu,
        fonts: &Fonts,
        lines: &[PendingLine],
        [width, height]: [u32; 2],
        pass: &mut wgpu::RenderPass,
    ) -> Result<(), RenderError> {
        let Self { glyph_atlas, viewport, renderer, swash } = self;
        let system = &mut fonts.system.borrow_mut();
        let areas = lines.iter().map(PendingLine::area);
        viewport.update(&gpu.queue, Resolution { width, height });
        renderer
            .prepare(&gpu.device, &gpu.queue, system, glyph_atlas, viewport, areas, swash)
            .map_err(RenderError::driver)?;
        renderer.render(glyph_atlas, viewport, pass).map_err(RenderError::driver)?;
        glyph_atlas.trim();
        Ok(())
    }
}

impl PendingLine {
    fn area(&self) -> TextArea<'_> {
        let scale = self.size / SHAPED_SIZE;
        let clip = self.clip;
        TextArea {
            buffer: &self.line.buffer,
            left: self.left,
            top: self.baseline - (self.line.baseline * scale).round(),
            scale,
            bounds: TextBounds {
                left: clip.x as i32,
                top: clip.y as i32,
                right: clip.right() as i32,
                bottom: clip.bottom() as i32,
            },
            default_color: glyphon::Color::rgb(255, 255, 255),
            custom_glyphs: &[],
        }
    }
}
