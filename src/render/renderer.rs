//! One frame: mend the two kept textures where the scene changed, copy, and add the overlay.

use std::ops::Range;

use wgpu::{CommandEncoder, TextureFormat, TextureUsages};

use super::batches::Batches;
use super::blur::Blur;
use super::damage::Damage;
use super::fonts::Fonts;
use super::gpu::{Gpu, RenderError, Texture, begin_pass};
use super::instances::{Instance, Kind, Placed, Placer};
use super::pipelines::{FrameUniform, Pipelines};
use super::stamps::{AtlasFull, Stamps};
use crate::color::Color;
use crate::geometry::{Device, Rect};
use crate::scene::{Quad, Rounded, Scene, Shape};

/// The work that one frame took. Tests guard speed with these, since counts do not vary.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counts {
    pub passes: usize,
    pub blur_passes: usize,
    pub draw_calls: usize,
    pub uploads: usize,
    pub new_stamps: usize,
    pub shaded_pixels: usize,
}

/// A scene's backdrop, pieces and overlay in device pixels.
type Layers = [Vec<Placed>; 3];

pub struct Renderer {
    pub(super) gpu: Gpu,
    pipelines: Pipelines,
    stamps: Stamps,
    stamp_bindings: wgpu::BindGroup,
    uniform: (FrameUniform, wgpu::Buffer),
    instance_buffer: wgpu::Buffer,
    kept: Option<Kept>,
    /// What the last frame showed, and what the next one will.
    shown: Layers,
    next: Layers,
    damage: Damage,
    batches: Batches,
    counts: Counts,
}

/// Textures of the frame's size, which last from one frame to the next.
struct Kept {
    backdrop: Texture,
    /// The backdrop with the pieces on it.
    canvas: Texture,
    blur: Option<(Blur, wgpu::BindGroup)>,
    /// For a target that takes no copies: the whole frame, and how to draw it there.
    finished: Option<(Texture, wgpu::BindGroup, wgpu::RenderPipeline)>,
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
            shown: Layers::default(),
            next: Layers::default(),
            damage: Damage::default(),
            batches: Batches::default(),
            counts: Counts::default(),
            gpu,
            pipelines,
            stamps,
        }
    }

    /// A renderer for the usual kind of surface, with what every first frame needs compiled.
    /// It needs no window, so it can be made while one opens.
    pub fn compiled_ahead(gpu: Gpu) -> Self {
        let renderer = Self::new(gpu, TextureFormat::Bgra8Unorm);
        for kind in [Kind::Solid, Kind::Quad, Kind::Stamp] {
            renderer.pipelines.quads(kind);
        }
        renderer
    }

    pub(super) fn format(&self) -> TextureFormat {
        self.pipelines.format
    }

    /// Places the scene, making room in the atlas for its text.
    fn prepare(&mut self, scene: &Scene, fonts: &Fonts) -> Result<(), RenderError> {
        let mut emptied = false;
        while self.place(scene, fonts).is_err() {
            if emptied {
                self.stamps.grow(&self.gpu)?;
                self.stamp_bindings = self.pipelines.bind(&self.uniform.1, &self.stamps.atlas.view);
            }
            self.stamps.empty();
            // Places in the atlas now stand for other words, so the last frame proves nothing.
            self.shown.iter_mut().for_each(Vec::clear);
            emptied = true;
        }
        Ok(())
    }

    /// Draws `scene` into `target`, which has the scene's size.
    pub(super) fn draw(
        &mut self,
        scene: &Scene,
        fonts: &Fonts,
        target: &wgpu::Texture,
    ) -> Result<Counts, RenderError> {
        self.prepare(scene, fonts)?;
        let size = [target.width(), target.height()];
        let reusable = self.kept.take().filter(|kept| kept.canvas.size() == size);
        self.damage.reset(size, reusable.is_none());
        let mut kept = reusable.unwrap_or_else(|| Kept {
            backdrop: self.gpu.texture("backdrop", size, self.format()),
            canvas: self.gpu.texture("canvas", size, self.format()),
            blur: None,
            finished: None,
        });
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let new_stamps = self.stamps.print(&self.gpu, fonts, &mut encoder)?;
        self.counts = Counts { new_stamps, passes: new_stamps.min(1), ..Counts::default() };

        let whole = Rect::new(0.0, 0.0, size[0] as f32, size[1] as f32);
        let [backdrop, pieces, overlay] = self.batch(whole);
        self.upload_instances();
        self.pass(&mut encoder, &kept.backdrop.view, backdrop, &kept);
        for &rect in self.damage.rects() {
            copy(&mut encoder, &kept.backdrop.texture, &kept.canvas.texture, rect);
        }
        self.pass(&mut encoder, &kept.canvas.view, pieces, &kept);
        self.blur_behind_glass(&mut encoder, scene, &mut kept);
        self.upload_uniform(size, &kept);
        self.finish(&mut encoder, target, overlay, &mut kept, whole);

        self.gpu.queue.submit([encoder.finish()]);
        self.kept = Some(kept);
        std::mem::swap(&mut self.shown, &mut self.next);
        self.gpu.check().map(|()| self.counts)
    }

    fn place(&mut self, scene: &Scene, fonts: &Fonts) -> Result<(), AtlasFull> {
        let mut placer = Placer { scale: scene.scale, fonts, stamps: &mut self.stamps };
        let rect = Rect::new(0.0, 0.0, scene.width as f32 / scene.scale, scene.height as f32 / scene.scale);
        let outline = Rounded { rect, radius: 0.0 };
        let background = Quad { outline, fill: scene.background, border: Color::CLEAR, border_width: 0.0 };
        self.next.iter_mut().for_each(Vec::clear);
        self.next[0].push(placer.place(&Shape::Quad(background).at_rest())?);
        for (layer, placed) in
            [&scene.backdrop, &scene.pieces, &scene.overlay].into_iter().zip(&mut self.next)
        {
            for primitive in layer {
                placed.push(placer.place(primitive)?);
            }
        }
        Ok(())
    }

    /// Damage to the backdrop is damage to the canvas too. The overlay is drawn anew each frame.
    fn batch(&mut self, whole: Rect<Device>) -> [Range<usize>; 3] {
        self.batches.clear();
        let [backdrop, pieces] = [0, 1].map(|layer| {
            self.damage.add_changes(&self.shown[layer], &self.next[layer]);
            self.batches.add(&self.next[layer], self.damage.rects())
        });
        [backdrop, pieces, self.batches.add(&self.next[2], &[whole])]
    }

    fn upload_instances(&mut self) {
        let bytes: &[u8] = bytemuck::cast_slice(&self.batches.instances);
        if bytes.len() as u64 > self.instance_buffer.size() {
            self.instance_buffer = self.gpu.buffer("instances", bytes.len() * 2, wgpu::BufferUsages::VERTEX);
        }
        if !bytes.is_empty() {
            self.gpu.queue.write_buffer(&self.instance_buffer, 0, bytes);
            self.counts.uploads += 1;
        }
        let area = |&Instance { bounds: [left, top, right, bottom], .. }: &Instance| {
            ((right - left) * (bottom - top)) as usize
        };
        self.counts.shaded_pixels = self.batches.instances.iter().map(area).sum();
    }

    fn upload_uniform(&mut self, size: [u32; 2], kept: &Kept) {
        let to_blurred = kept.blur.as_ref().map_or(self.uniform.0.to_blurred, |(blur, _)| blur.to_blurred());
        let uniform = FrameUniform { size: size.map(|length| length as f32), to_blurred };
        if std::mem::replace(&mut self.uniform.0, uniform) != uniform {
            self.gpu.queue.write_buffer(&self.uniform.1, 0, bytemuck::bytes_of(&uniform));
            self.counts.uploads += 1;
        }
    }

    fn blur_behind_glass(&mut self, encoder: &mut CommandEncoder, scene: &Scene, kept: &mut Kept) {
        let glass = scene.overlay.iter().find_map(|primitive| match primitive.shape {
            Shape::Glass(glass) => Some(glass),
            _ => None,
        });
        let old = kept.blur.take();
        let Some(glass) = glass else { return };
        let sigma = glass.sigma * scene.scale;
        let (mut blur, bindings) = old.filter(|(blur, _)| blur.sigma == sigma).unwrap_or_else(|| {
            let blur = Blur::new(&self.gpu, &self.pipelines, &kept.canvas, sigma);
            let bindings = self.pipelines.bind(&self.uniform.1, &blur.result().view);
            (blur, bindings)
        });
        // Glass zooms in from smaller, so one blur behind its resting place serves all the way.
        let resting = glass.outline.rect.snapped(scene.scale);
        self.counts.blur_passes = blur.refresh(&self.pipelines, encoder, resting, self.damage.rects());
        self.counts.passes += self.counts.blur_passes;
        kept.blur = Some((blur, bindings));
    }

    fn finish(
        &mut self,
        encoder: &mut CommandEncoder,
        target: &wgpu::Texture,
        overlay: Range<usize>,
        kept: &mut Kept,
        whole: Rect<Device>,
    ) {
        let view = || target.create_view(&Default::default());
        if target.format() == self.format() && target.usage().contains(TextureUsages::COPY_DST) {
            copy(encoder, &kept.canvas.texture, target, whole);
            if !overlay.is_empty() {
                self.pass(encoder, &view(), overlay, kept);
            }
            return;
        }
        let (frame, bindings, blit) = kept.finished.take().unwrap_or_else(|| {
            let frame = self.gpu.texture("finished", kept.canvas.size(), self.format());
            let bindings = self.pipelines.bind(&self.uniform.1, &frame.view);
            (frame, bindings, self.pipelines.blit(target.format()))
        });
        copy(encoder, &kept.canvas.texture, &frame.texture, whole);
        self.pass(encoder, &frame.view, overlay, kept);
        let mut pass = begin_pass(encoder, &view(), Some(wgpu::Color::BLACK));
        pass.set_pipeline(&blit);
        pass.set_bind_group(0, &bindings, &[]);
        pass.draw(0..3, 0..1);
        self.counts.passes += 1;
        kept.finished = Some((frame, bindings, blit));
    }

    fn pass(
        &mut self,
        encoder: &mut CommandEncoder,
        view: &wgpu::TextureView,
        batches: Range<usize>,
        kept: &Kept,
    ) {
        if batches.is_empty() {
            return;
        }
        self.counts.passes += 1;
        self.counts.draw_calls += batches.len();
        let mut pass = begin_pass(encoder, view, None);
        pass.set_vertex_buffer(0, self.instance_buffer.slice(..));
        for batch in &self.batches.batches[batches] {
            let blurred = kept.blur.as_ref().filter(|_| batch.kind == Kind::Glass);
            pass.set_pipeline(self.pipelines.quads(batch.kind));
            pass.set_bind_group(0, blurred.map_or(&self.stamp_bindings, |(_, bindings)| bindings), &[]);
            pass.draw(0..4, batch.instances.clone());
        }
    }
}

fn copy(encoder: &mut CommandEncoder, from: &wgpu::Texture, to: &wgpu::Texture, rect: Rect<Device>) {
    let origin = wgpu::Origin3d { x: rect.x as u32, y: rect.y as u32, z: 0 };
    encoder.copy_texture_to_texture(
        wgpu::TexelCopyTextureInfo { origin, ..from.as_image_copy() },
        wgpu::TexelCopyTextureInfo { origin, ..to.as_image_copy() },
        wgpu::Extent3d { width: rect.width as u32, height: rect.height as u32, depth_or_array_layers: 1 },
    );
}
