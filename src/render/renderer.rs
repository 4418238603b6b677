//! One frame: mend the kept texture where the scene changed, copy it, and draw what moves on top.

use std::ops::Range;

use wgpu::{CommandEncoder, TextureFormat, TextureUsages};

use super::batches::Batches;
use super::blit::Blit;
use super::blur::Blur;
use super::damage::Damage;
use super::fonts::Fonts;
use super::gpu::{Gpu, RenderError, Texture, begin_pass};
use super::instances::{Instance, Kind, Placed, Placer};
use super::layers::Layers;
use super::pipelines::{FrameUniform, Pipelines};
use super::stamps::Stamps;
use crate::geometry::Rect;
use crate::scene::Scene;

/// The work that one frame took. Tests guard speed with these, since counts do not vary.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counts {
    pub passes: usize,
    pub blur_passes: usize,
    pub draw_calls: usize,
    pub instances: usize,
    pub uploads: usize,
    pub new_stamps: usize,
    pub shaded_pixels: usize,
    /// Of the kept texture, drawn again.
    pub mended_pixels: usize,
}

pub struct Renderer {
    pub(super) gpu: Gpu,
    pipelines: Pipelines,
    stamps: Stamps,
    stamp_bindings: wgpu::BindGroup,
    uniform: (FrameUniform, wgpu::Buffer),
    instance_buffer: wgpu::Buffer,
    kept: Option<KeptTextures>,
    /// What the kept texture shows.
    shown: Vec<Placed>,
    layers: Layers,
    damage: Damage,
    batches: Batches,
}

/// What lasts from one frame to the next, for as long as their size stays the same.
struct KeptTextures {
    canvas: Texture,
    blur: Option<(Blur, wgpu::BindGroup)>,
    blit: Option<Blit>,
}

impl Renderer {
    /// Draws to targets of `format`, or of its sRGB twin.
    pub fn new(gpu: Gpu, format: TextureFormat) -> Self {
        let pipelines = Pipelines::new(&gpu, format.remove_srgb_suffix());
        let stamps = Stamps::new(&gpu);
        let uniform = gpu.buffer("frame", size_of::<FrameUniform>(), wgpu::BufferUsages::UNIFORM);
        Self {
            stamp_bindings: pipelines.bind(&uniform, &stamps.atlas.view),
            uniform: (FrameUniform::default(), uniform),
            instance_buffer: gpu.buffer("instances", 512 * size_of::<Instance>(), wgpu::BufferUsages::VERTEX),
            kept: None,
            shown: Vec::new(),
            layers: Layers::default(),
            damage: Damage::default(),
            batches: Batches::default(),
            gpu,
            pipelines,
            stamps,
        }
    }

    /// A renderer for the usual kind of surface, with what a first frame needs compiled. It needs
    /// no window, so it can be made while one opens.
    pub fn warmed_up(gpu: Gpu) -> Self {
        let mut renderer = Self::new(gpu, TextureFormat::Bgra8Unorm);
        renderer.upload_uniform([1, 1], None);
        // One goes ahead alone, so that the driver has work while we prepare the others.
        renderer.draw_nothing_with(&[Kind::Solid]);
        renderer.stamps.warm_up(&renderer.gpu);
        renderer.draw_nothing_with(&[Kind::Quad, Kind::Glow, Kind::Stamp]);
        renderer
    }

    /// Whether it has yet to draw its first frame.
    pub(super) fn is_blank(&self) -> bool {
        self.kept.is_none()
    }

    pub(super) fn format(&self) -> TextureFormat {
        self.pipelines.format
    }

    /// Draws `scene` into `target`, which has the scene's size. With no target, it only brings the
    /// kept texture up to date.
    pub(super) fn draw(
        &mut self,
        scene: &Scene,
        fonts: &Fonts,
        target: Option<&wgpu::Texture>,
    ) -> Result<Counts, RenderError> {
        self.place(scene, fonts)?;
        let size = [scene.width, scene.height];
        let mut kept = self.kept.take().filter(|kept| kept.canvas.size() == size).unwrap_or_else(|| {
            self.shown.clear();
            KeptTextures { canvas: self.gpu.texture("canvas", size, self.format()), blur: None, blit: None }
        });
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let new_stamps = self.stamps.print(&self.gpu, fonts, &mut encoder)?;

        self.damage.find(&self.shown, &self.layers.kept, size);
        self.batches.clear();
        let mending = self.batches.add(&self.layers.kept, self.damage.rects());
        let live =
            self.batches.add(&self.layers.live, &[Rect::new(0.0, 0.0, size[0] as f32, size[1] as f32)]);
        let mut uploads = self.upload_instances();

        let mut passes = new_stamps.min(1) + self.pass(&mut encoder, &kept.canvas.texture, mending, &kept);
        let blur_passes = self.blur_behind_glass(&mut encoder, scene, &mut kept);
        uploads += self.upload_uniform(size, kept.blur.as_ref().map(|(blur, _)| blur));
        passes += blur_passes + target.map_or(0, |target| self.finish(&mut encoder, target, live, &mut kept));

        self.gpu.queue.submit([encoder.finish()]);
        self.kept = Some(kept);
        std::mem::swap(&mut self.shown, &mut self.layers.kept);
        self.gpu.check().map(|()| Counts {
            passes,
            blur_passes,
            uploads,
            new_stamps,
            draw_calls: self.batches.batches.len(),
            instances: self.batches.instances.len(),
            shaded_pixels: self.batches.pixels(),
            mended_pixels: self.damage.rects().iter().map(|rect| rect.area() as usize).sum(),
        })
    }

    /// Drivers leave part of the compiling until a pipeline's first draw. An empty quad will do.
    fn draw_nothing_with(&self, kinds: &[Kind]) {
        let scrap = self.gpu.texture("warm-up", [1, 1], self.format());
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let mut pass = begin_pass(&mut encoder, &scrap.view, Some(wgpu::Color::BLACK));
        pass.set_bind_group(0, &self.stamp_bindings, &[]);
        pass.set_vertex_buffer(0, self.instance_buffer.slice(..));
        for &kind in kinds {
            pass.set_pipeline(self.pipelines.quads(kind));
            pass.draw(0..4, 0..1);
        }
        drop(pass);
        self.gpu.queue.submit([encoder.finish()]);
    }

    /// Fills the layers, making room in the atlas for the scene's text.
    fn place(&mut self, scene: &Scene, fonts: &Fonts) -> Result<(), RenderError> {
        let (scale, mut emptied) = (scene.scale, false);
        while self.layers.fill(scene, &mut Placer { scale, fonts, stamps: &mut self.stamps }).is_err() {
            if emptied {
                self.stamps.grow(&self.gpu)?;
                self.stamp_bindings = self.pipelines.bind(&self.uniform.1, &self.stamps.atlas.view);
            }
            self.stamps.empty();
            // Places in the atlas now stand for other words, so the last frame proves nothing.
            self.shown.clear();
            emptied = true;
        }
        Ok(())
    }

    /// Returns the uploads made.
    fn upload_instances(&mut self) -> usize {
        let bytes: &[u8] = bytemuck::cast_slice(&self.batches.instances);
        if bytes.is_empty() {
            return 0;
        }
        if bytes.len() as u64 > self.instance_buffer.size() {
            self.instance_buffer = self.gpu.buffer("instances", bytes.len() * 2, wgpu::BufferUsages::VERTEX);
        }
        self.gpu.queue.write_buffer(&self.instance_buffer, 0, bytes);
        1
    }

    /// Returns the uploads made.
    fn upload_uniform(&mut self, size: [u32; 2], blur: Option<&Blur>) -> usize {
        let to_blurred = blur.map_or(self.uniform.0.to_blurred, Blur::to_blurred);
        let uniform = FrameUniform { size: size.map(|length| length as f32), to_blurred };
        if std::mem::replace(&mut self.uniform.0, uniform) == uniform {
            return 0;
        }
        self.gpu.queue.write_buffer(&self.uniform.1, 0, bytemuck::bytes_of(&uniform));
        1
    }

    /// Returns the passes run.
    fn blur_behind_glass(
        &self,
        encoder: &mut CommandEncoder,
        scene: &Scene,
        kept: &mut KeptTextures,
    ) -> usize {
        let old = kept.blur.take();
        let Some(glass) = scene.glass() else { return 0 };
        let sigma = glass.sigma * scene.scale;
        let (blur, _) = kept.blur.insert(old.filter(|(blur, _)| blur.sigma == sigma).unwrap_or_else(|| {
            let blur = Blur::new(&self.gpu, &self.pipelines, &kept.canvas, sigma);
            let bindings = self.pipelines.bind(&self.uniform.1, &blur.result().view);
            (blur, bindings)
        }));
        // Glass zooms in from smaller, so one blur behind its resting place serves all the way.
        let resting = glass.outline.rect.snapped(scene.scale);
        blur.refresh(&self.pipelines, encoder, resting, self.damage.rects())
    }

    /// Puts the kept texture and the `live` batches on `target`. Returns the passes run.
    fn finish(
        &self,
        encoder: &mut CommandEncoder,
        target: &wgpu::Texture,
        live: Range<usize>,
        kept: &mut KeptTextures,
    ) -> usize {
        if target.format() != self.format() || !target.usage().contains(TextureUsages::COPY_DST) {
            let new = || Blit::new(&self.gpu, &self.pipelines, &self.uniform.1, kept.canvas.size());
            kept.blit.get_or_insert_with(new);
        }
        let (canvas, blit) = (&kept.canvas.texture, kept.blit.as_ref());
        let frame = blit.map_or(target, |blit| &blit.frame.texture);
        encoder.copy_texture_to_texture(canvas.as_image_copy(), frame.as_image_copy(), canvas.size());
        let passes = self.pass(encoder, frame, live, kept);
        let Some(blit) = blit else { return passes };
        blit.draw(&self.pipelines, encoder, target);
        passes + 1
    }

    /// Returns the passes run: none if there are no batches.
    fn pass(
        &self,
        encoder: &mut CommandEncoder,
        target: &wgpu::Texture,
        batches: Range<usize>,
        kept: &KeptTextures,
    ) -> usize {
        if batches.is_empty() {
            return 0;
        }
        let mut pass = begin_pass(encoder, &target.create_view(&Default::default()), None);
        pass.set_vertex_buffer(0, self.instance_buffer.slice(..));
        for batch in &self.batches.batches[batches] {
            let blurred = kept.blur.as_ref().filter(|_| matches!(batch.kind, Kind::Glass | Kind::Frost));
            pass.set_pipeline(self.pipelines.quads(batch.kind));
            pass.set_bind_group(0, blurred.map_or(&self.stamp_bindings, |(_, bindings)| bindings), &[]);
            pass.draw(0..4, batch.instances.clone());
        }
        1
    }
}
