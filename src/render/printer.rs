//! Has glyphon draw lines of text into the atlas of stamps.

use std::sync::Arc;

use glyphon::{ColorMode, Resolution, SwashCache, TextArea, TextAtlas, TextBounds, TextRenderer};

use super::fonts::{Fonts, Line, SHAPED_SIZE};
use super::gpu::{Gpu, RenderError};
use crate::geometry::{Device, Rect};

/// Stamps hold only coverage. The quad that samples one gives it its colour.
pub(super) const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::R8Unorm;

/// A line, and where in the atlas it goes.
pub(super) struct Job {
    pub line: Arc<Line>,
    pub size: f32,
    pub left: f32,
    pub baseline: f32,
    pub clip: Rect<Device>,
}

pub(super) struct Printer {
    glyphs: TextAtlas,
    viewport: glyphon::Viewport,
    renderer: TextRenderer,
    rasteriser: SwashCache,
}

impl Printer {
    pub fn new(gpu: &Gpu) -> Self {
        let cache = glyphon::Cache::new(&gpu.device);
        // `Web` leaves colours in gamma space, like the rest of the frame.
        let mut glyphs = TextAtlas::with_color_mode(&gpu.device, &gpu.queue, &cache, FORMAT, ColorMode::Web);
        Self {
            viewport: glyphon::Viewport::new(&gpu.device, &cache),
            renderer: TextRenderer::new(&mut glyphs, &gpu.device, Default::default(), None),
            glyphs,
            rasteriser: SwashCache::new(),
        }
    }

    /// `pass` draws to an atlas of this size.
    pub fn print(
        &mut self,
        gpu: &Gpu,
        fonts: &Fonts,
        jobs: &[Job],
        [width, height]: [u32; 2],
        pass: &mut wgpu::RenderPass,
    ) -> Result<(), RenderError> {
        let Self { glyphs, viewport, renderer, rasteriser } = self;
        let (system, areas) = (&mut fonts.system.borrow_mut(), jobs.iter().map(Job::area));
        viewport.update(&gpu.queue, Resolution { width, height });
        renderer
            .prepare(&gpu.device, &gpu.queue, system, glyphs, viewport, areas, rasteriser)
            .map_err(RenderError::driver)?;
        renderer.render(glyphs, viewport, pass).map_err(RenderError::driver)?;
        glyphs.trim();
        Ok(())
    }
}

impl Job {
    fn area(&self) -> TextArea<'_> {
        let (scale, clip) = (self.size / SHAPED_SIZE, self.clip);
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
