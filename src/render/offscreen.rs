//! Drawing to a picture in memory, with the window's own renderer.

use std::io::{self, Write};

use wgpu::TextureFormat;

use super::{Counts, Fonts, Gpu, RenderError, Renderer};
use crate::scene::Scene;

/// Rows of red, green and blue bytes.
#[derive(Clone, PartialEq)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<[u8; 3]>,
}

impl Picture {
    pub fn write_png(&self, out: impl Write) -> io::Result<()> {
        let mut encoder = png::Encoder::new(out, self.width, self.height);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        Ok(writer.finish()?)
    }
}

pub struct Offscreen {
    renderer: Renderer,
    format: TextureFormat,
    /// Kept while the size stays the same.
    target: Option<wgpu::Texture>,
}

impl Offscreen {
    pub fn new(gpu: Gpu) -> Self {
        Self::with_format(gpu, TextureFormat::Rgba8Unorm)
    }

    pub fn with_format(gpu: Gpu, format: TextureFormat) -> Self {
        Self { renderer: Renderer::new(gpu, format), format, target: None }
    }

    pub fn draw(&mut self, scene: &Scene, fonts: &Fonts) -> Result<(Picture, Counts), RenderError> {
        let Scene { width, height, .. } = *scene;
        let (target, counts) = self.submit(scene, fonts)?;
        let mut pixels = Vec::with_capacity(width as usize * height as usize);
        // In bands, since a large picture is more than one buffer may hold.
        const BAND: u32 = 2048;
        for top in (0..height).step_by(BAND as usize) {
            self.read_rows(&target, top, BAND.min(height - top), &mut pixels)?;
        }
        Ok((Picture { width, height, pixels }, counts))
    }

    /// Compiles what a window would once it has shown its first frame.
    pub fn warm_up(&mut self) {
        self.renderer.finish_warming_up();
    }

    /// Hands a frame to the GPU, and does not wait for it. This much is the program's own work.
    pub fn submit(&mut self, scene: &Scene, fonts: &Fonts) -> Result<(wgpu::Texture, Counts), RenderError> {
        let Scene { width, height, .. } = *scene;
        let limit = self.renderer.gpu.largest_side();
        if width.max(height) > limit {
            return Err(RenderError::TooLarge { width, height, limit });
        }
        self.target.take_if(|target| [target.width(), target.height()] != [width, height]);
        let new_target = || self.renderer.gpu.texture("picture", [width, height], self.format).texture;
        let target = self.target.get_or_insert_with(new_target).clone();
        let counts = self.renderer.draw(scene, fonts, Some(&target))?;
        Ok((target, counts))
    }

    fn read_rows(
        &self,
        target: &wgpu::Texture,
        top: u32,
        rows: u32,
        pixels: &mut Vec<[u8; 3]>,
    ) -> Result<(), RenderError> {
        let gpu = &self.renderer.gpu;
        let width = target.width();
        let stride = (width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = gpu.buffer("read-back", (stride * rows) as usize, wgpu::BufferUsages::MAP_READ);
        let layout =
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(stride), rows_per_image: None };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            wgpu::TexelCopyTextureInfo {
                origin: wgpu::Origin3d { x: 0, y: top, z: 0 },
                ..target.as_image_copy()
            },
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            wgpu::Extent3d { width, height: rows, depth_or_array_layers: 1 },
        );
        gpu.queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., |_| {});
        gpu.wait()?;
        let bytes = buffer.get_mapped_range(..).map_err(RenderError::driver)?;
        let is_bgra = self.format.remove_srgb_suffix() == TextureFormat::Bgra8Unorm;
        for row in bytes.chunks(stride as usize) {
            let (texels, _) = row[..width as usize * 4].as_chunks::<4>();
            pixels.extend(texels.iter().map(|&[a, b, c, _]| if is_bgra { [c, b, a] } else { [a, b, c] }));
        }
        Ok(())
    }
}
