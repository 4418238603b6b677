//! One frame: redraw the cache where the scene changed, copy it, and draw what moves on top.

use std::ops::Range;

use wgpu::{CommandEncoder, TextureFormat, TextureUsages};

use super::atlas::Atlas;
use super::batches::Batches;
use super::blit::Blit;
use super::blur::Blur;
use super::cache::Cache;
use super::device_primitive::DeviceConverter;
use super::fonts::Fonts;
use super::gpu::{Gpu, RenderError, begin_pass};
use super::instances::{FragmentShader, Instance};
use super::layers::Layers;
use super::pipelines::{FrameUniform, Pipelines};
use crate::geometry::Rect;
use crate::scene::Scene;

pub struct Renderer {
    pub(super) gpu: Gpu,
    pub(super) pipelines: Pipelines,
    pub(super) atlas: Atlas,
    pub(super) atlas_bindings: wgpu::BindGroup,
    /// What `uniform_buffer` holds.
    uniform: FrameUniform,
    pub(super) uniform_buffer: wgpu::Buffer,
    pub(super) instance_buffer: wgpu::Buffer,
    /// `None` until the first frame.
    textures: Option<FrameTextures>,
    layers: Layers,
    batches: Batches,
    /// Of the frame being drawn.
    counts: Counts,
    /// How many steps of warming up have been taken since the first frame.
    pub(super) warmed_steps: usize,
}

/// The textures whose size follows the frame's. They last until that changes.
struct FrameTextures {
    cache: Cache,
    /// Only while the scene has glass.
    blur: Option<Blur>,
    /// Only for a target that the cache cannot be copied to.
    blit: Option<Blit>,
}

/// The work that one frame took. Tests guard speed with these, since counts do not vary.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counts {
    /// Of every kind, those of the blur included.
    pub passes: usize,
    pub blur_passes: usize,
    pub draw_calls: usize,
    pub instances: usize,
    pub uploads: usize,
    /// Lines of text and slabs drawn into the atlas.
    pub new_stamps: usize,
    pub compiled_pipelines: usize,
    pub shaded_pixels: usize,
    /// Pixels of what is at rest that were put together again.
    pub damaged_pixels: usize,
}

impl Renderer {
    /// Draws to targets of `format`, with or without sRGB.
    pub fn new(gpu: Gpu, format: TextureFormat) -> Self {
        let pipelines = Pipelines::new(&gpu, format.remove_srgb_suffix());
        let atlas = Atlas::new(&gpu, pipelines.atlas_format());
        let uniform_buffer = gpu.buffer("frame", size_of::<FrameUniform>(), wgpu::BufferUsages::UNIFORM);
        Self {
            atlas_bindings: pipelines.bind(&uniform_buffer, atlas.view()),
            uniform: FrameUniform::default(),
            uniform_buffer,
            instance_buffer: gpu.buffer("instances", 512 * size_of::<Instance>(), wgpu::BufferUsages::VERTEX),
            textures: None,
            layers: Layers::default(),
            batches: Batches::default(),
            counts: Counts::default(),
            warmed_steps: 0,
            gpu,
            pipelines,
            atlas,
        }
    }

    /// Whether it has yet to draw its first frame.
    pub(super) fn is_blank(&self) -> bool {
        self.textures.is_none()
    }

    pub(super) fn format(&self) -> TextureFormat {
        self.pipelines.format
    }

    /// Draws `scene` into `target`, which has the scene's size. With no target, it only brings the
    /// cache up to date.
    pub(super) fn draw(
        &mut self,
        scene: &Scene,
        fonts: &Fonts,
        target: Option<&wgpu::Texture>,
    ) -> Result<Counts, RenderError> {
        self.counts = Counts::default();
        let compiled_before = self.pipelines.compiled.get();
        let size = [scene.width, scene.height];
        let whole_frame = Rect::new(0.0, 0.0, scene.width as f32, scene.height as f32);

        // Work out what to draw.
        self.fill_layers(scene, fonts)?;
        // On a software adapter, compiling one more pipeline delays a small window's first picture
        // for longer than the pixels that it saves would take.
        self.batches.keeps_lit_whole = self.is_blank() && whole_frame.area() < 1e6;
        let mut textures = self.take_textures(size);
        textures.cache.find_damage(&self.layers);
        let Cache { ground, at_rest } = &textures.cache;
        self.batches.clear();
        let ground_batches = self.batches.add(&self.layers.ground, ground.damage.rects());
        let resting_batches = self.batches.add(&self.layers.resting, at_rest.damage.rects());
        self.counts.damaged_pixels = at_rest.damage.rects().iter().map(|rect| rect.area() as usize).sum();
        let live_batches = self.batches.add(&self.layers.live, &[whole_frame]);

        // Draw it.
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        self.draw_new_stamps(&mut encoder, fonts)?;
        self.upload_instances();
        self.draw_batches(&mut encoder, &ground.texture.view, ground_batches, None);
        textures.cache.copy_ground(&mut encoder);
        self.draw_batches(&mut encoder, &at_rest.texture.view, resting_batches, None);
        self.blur_behind_glass(&mut encoder, scene, &mut textures);
        self.upload_uniform(size, textures.blur.as_ref());
        if let Some(target) = target {
            self.compose(&mut encoder, target, live_batches, &mut textures);
        }
        self.gpu.queue.submit([encoder.finish()]);

        self.textures = Some(textures);
        self.gpu.check()?;
        Ok(Counts {
            draw_calls: self.batches.batches.len(),
            instances: self.batches.instances.len(),
            compiled_pipelines: self.pipelines.compiled.get() - compiled_before,
            shaded_pixels: self.batches.shaded_pixels(),
            ..self.counts
        })
    }

    /// If the scene does not fit in the atlas, this drops the entries of earlier frames, and grows the
    /// atlas until there is room to spare.
    fn fill_layers(&mut self, scene: &Scene, fonts: &Fonts) -> Result<(), RenderError> {
        let mut was_cleared = false;
        loop {
            let mut converter = DeviceConverter { scale: scene.scale, fonts, atlas: &mut self.atlas };
            let fits = self.layers.fill(scene, &mut converter).is_ok();
            if fits && !(was_cleared && self.atlas.is_crowded()) {
                return Ok(());
            }
            if was_cleared {
                if !self.atlas.grow(&self.gpu) {
                    return fits
                        .then_some(())
                        .ok_or_else(|| RenderError::driver("the frame does not fit in a texture"));
                }
                self.atlas_bindings = self.pipelines.bind(&self.uniform_buffer, self.atlas.view());
            }
            self.atlas.clear();
            was_cleared = true;
            // A place in the atlas may now hold something else, so a primitive that equals last
            // frame's may look different.
            self.textures.iter_mut().for_each(|textures| textures.cache.forget());
        }
    }

    /// The last frame's textures if they have this size, and else new ones.
    fn take_textures(&mut self, size: [u32; 2]) -> FrameTextures {
        if let Some(textures) = self.textures.take()
            && textures.cache.size() == size
        {
            return textures;
        }
        FrameTextures { cache: Cache::new(&self.gpu, size, self.format()), blur: None, blit: None }
    }

    fn draw_new_stamps(&mut self, encoder: &mut CommandEncoder, fonts: &Fonts) -> Result<(), RenderError> {
        self.counts.new_stamps = self.atlas.draw_pending(&self.gpu, &self.pipelines, fonts, encoder)?;
        if self.counts.new_stamps > 0 {
            self.counts.passes += 1;
        }
        Ok(())
    }

    fn upload_instances(&mut self) {
        let bytes: &[u8] = bytemuck::cast_slice(&self.batches.instances);
        if bytes.is_empty() {
            return;
        }
        if bytes.len() as u64 > self.instance_buffer.size() {
            self.instance_buffer = self.gpu.buffer("instances", bytes.len() * 2, wgpu::BufferUsages::VERTEX);
        }
        self.gpu.queue.write_buffer(&self.instance_buffer, 0, bytes);
        self.counts.uploads += 1;
    }

    pub(super) fn upload_uniform(&mut self, size: [u32; 2], blur: Option<&Blur>) {
        // With no glass nothing reads `to_blurred`, and leaving it as it was saves an upload.
        let to_blurred = blur.map_or(self.uniform.to_blurred, Blur::to_blurred);
        let uniform = FrameUniform { size: size.map(|length| length as f32), to_blurred };
        if uniform != self.uniform {
            self.uniform = uniform;
            self.gpu.queue.write_buffer(&self.uniform_buffer, 0, bytemuck::bytes_of(&uniform));
            self.counts.uploads += 1;
        }
    }

    fn blur_behind_glass(
        &mut self,
        encoder: &mut CommandEncoder,
        scene: &Scene,
        textures: &mut FrameTextures,
    ) {
        let Some(glass) = scene.glass() else {
            textures.blur = None;
            return;
        };
        let sigma = glass.sigma * scene.scale;
        if textures.blur.as_ref().is_some_and(|blur| blur.sigma != sigma) {
            textures.blur = None;
        }
        let at_rest = &textures.cache.at_rest;
        let blur = textures.blur.get_or_insert_with(|| {
            Blur::new(&self.gpu, &self.pipelines, &self.uniform_buffer, &at_rest.texture, sigma)
        });
        // Glass grows into its resting place, so one blur behind that serves the whole animation.
        let pane = glass.outline.rect.snapped(scene.scale);
        self.counts.blur_passes = blur.refresh(&self.pipelines, encoder, pane, at_rest.damage.rects());
        self.counts.passes += self.counts.blur_passes;
    }

    /// Copies what is at rest to `target`, and draws the `live` batches over it.
    fn compose(
        &mut self,
        encoder: &mut CommandEncoder,
        target: &wgpu::Texture,
        live: Range<usize>,
        textures: &mut FrameTextures,
    ) {
        let takes_copies =
            target.format() == self.format() && target.usage().contains(TextureUsages::COPY_DST);
        if !takes_copies && textures.blit.is_none() {
            let size = textures.cache.size();
            textures.blit = Some(Blit::new(&self.gpu, &self.pipelines, &self.uniform_buffer, size));
        }
        let frame = match &textures.blit {
            Some(blit) => &blit.frame.texture,
            None => target,
        };
        let at_rest = &textures.cache.at_rest.texture.texture;
        encoder.copy_texture_to_texture(at_rest.as_image_copy(), frame.as_image_copy(), at_rest.size());
        if !live.is_empty() {
            self.draw_batches(encoder, &frame.create_view(&Default::default()), live, textures.blur.as_ref());
        }
        if let Some(blit) = &textures.blit {
            blit.draw(&self.pipelines, encoder, target);
            self.counts.passes += 1;
        }
    }

    /// One pass, or none if there are no batches.
    fn draw_batches(
        &mut self,
        encoder: &mut CommandEncoder,
        target: &wgpu::TextureView,
        batches: Range<usize>,
        blur: Option<&Blur>,
    ) {
        if batches.is_empty() {
            return;
        }
        let mut pass = begin_pass(encoder, target, None);
        pass.set_vertex_buffer(0, self.instance_buffer.slice(..));
        for batch in &self.batches.batches[batches] {
            let bindings = match blur {
                Some(blur) if batch.shader.samples_blur() => &blur.glass_bindings,
                _ => &self.atlas_bindings,
            };
            pass.set_pipeline(&self.pipelines.primitives(batch.shader));
            pass.set_bind_group(0, bindings, &[]);
            if let FragmentShader::Sparks(count) = batch.shader {
                let first_byte = u64::from(batch.instances.start) * size_of::<Instance>() as u64;
                pass.set_vertex_buffer(0, self.instance_buffer.slice(first_byte..));
                pass.draw(0..4, 0..count);
                pass.set_vertex_buffer(0, self.instance_buffer.slice(..));
            } else {
                pass.draw(0..4, batch.instances.clone());
            }
        }
        self.counts.passes += 1;
    }
}
