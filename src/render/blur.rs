//! The blurred copy of the frame that glass shows. It is small, covers only what is behind the
//! glass, and is kept until something there changes.

use super::gpu::{Gpu, Texture, begin_pass};
use super::pipelines::{BlurUniform, Pipelines};
use crate::geometry::{Device, Rect};

/// The frame is shrunk until sigma is about this many texels: enough to stay smooth when enlarged.
const SHRUNK_SIGMA: f32 = 2.5;

pub(super) struct Blur {
    pub sigma: f32,
    shrink_by: u32,
    /// The first holds the result.
    textures: [Texture; 2],
    /// Shrink, across and down.
    passes: [wgpu::BindGroup; 3],
    /// The glass that the result is good for.
    blurred_for: Option<Rect<Device>>,
}

impl Blur {
    pub fn new(gpu: &Gpu, pipelines: &Pipelines, frame: &Texture, sigma: f32) -> Self {
        let shrink_by = ((sigma / SHRUNK_SIGMA / 2.0).round() as u32).max(1) * 2;
        let size = frame.size().map(|length| length.div_ceil(shrink_by));
        let textures = [(); 2].map(|()| gpu.texture("blur", size, pipelines.format));
        let pass = |source: &Texture, to_source: [f32; 2], step: [f32; 2], amount: f32| {
            let buffer = gpu.buffer("blur", size_of::<BlurUniform>(), wgpu::BufferUsages::UNIFORM);
            let uniform = BlurUniform { to_source, step, amount, ..Default::default() };
            gpu.queue.write_buffer(&buffer, 0, bytemuck::bytes_of(&uniform));
            pipelines.bind(&buffer, &source.view)
        };
        let share = |texels: f32, of: [u32; 2]| of.map(|length| texels / length as f32);
        let (factor, texel) = (shrink_by as f32, share(1.0, size));
        // Each tap averages four pixels. More than nine add nothing that outlives the blur.
        let taps = (factor / 2.0).min(3.0);
        let passes = [
            pass(frame, share(factor, frame.size()), share(factor / taps, frame.size()), taps),
            pass(&textures[0], texel, [texel[0], 0.0], sigma / factor),
            pass(&textures[1], texel, [0.0, texel[1]], sigma / factor),
        ];
        Self { sigma, shrink_by, textures, passes, blurred_for: None }
    }

    pub fn result(&self) -> &Texture {
        &self.textures[0]
    }

    /// Multiply a position in the frame by this to find it in the result.
    pub fn to_blurred(&self) -> [f32; 2] {
        self.result().size().map(|length| 1.0 / (length * self.shrink_by) as f32)
    }

    /// Blurs again if the glass has moved or `damage` shows through it. Returns the passes run.
    pub fn refresh(
        &mut self,
        pipelines: &Pipelines,
        encoder: &mut wgpu::CommandEncoder,
        glass: Rect<Device>,
        damage: &[Rect<Device>],
    ) -> usize {
        let texel = self.shrink_by as f32;
        let reach = 3.0 * self.sigma + 4.0 * texel;
        let seen = glass.inset(-reach, -reach);
        if self.blurred_for == Some(glass) && !damage.iter().any(|rect| rect.overlaps(seen)) {
            return 0;
        }
        self.blurred_for = Some(glass);
        let [width, height] = self.result().size().map(|length| length as f32);
        let [shrink, blur] = pipelines.blur();
        // Each pass makes only what the next one reads.
        let steps = [
            (shrink, 0, seen),
            (blur, 1, glass.inset(-2.0 * texel, -reach)),
            (blur, 0, glass.inset(-2.0 * texel, -2.0 * texel)),
        ];
        for ((pipeline, target, area), bindings) in steps.into_iter().zip(&self.passes) {
            let shrunk = Rect::new(area.x / texel, area.y / texel, area.width / texel, area.height / texel);
            let Some(area) = shrunk.rounded_out().intersection(Rect::new(0.0, 0.0, width, height)) else {
                continue;
            };
            let mut pass = begin_pass(encoder, &self.textures[target].view, None);
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, bindings, &[]);
            pass.set_scissor_rect(area.x as u32, area.y as u32, area.width as u32, area.height as u32);
            pass.draw(0..3, 0..1);
        }
        steps.len()
    }
}
