//! The blurred copy of the frame that glass shows. It is small, covers only what is behind the
//! glass, and is reused until something there changes.
//!
//! Three passes make it: the frame is shrunk into `result`, blurred across into `scratch`, and
//! blurred down into `result` again.

use super::gpu::{Gpu, Texture, begin_pass};
use super::pipelines::{BlurUniform, Pipelines};
use crate::geometry::{Device, Rect};

/// The frame is shrunk until sigma is about this many texels: enough to stay smooth when enlarged.
const SHRUNK_SIGMA: f32 = 2.5;

pub(super) struct Blur {
    /// In the frame's pixels.
    pub sigma: f32,
    /// What the glass shaders bind to read the result.
    pub glass_bindings: wgpu::BindGroup,
    /// The frame's pixels along one side of a texel. It is even.
    shrink_by: u32,
    result: Texture,
    scratch: Texture,
    shrink_bindings: wgpu::BindGroup,
    across_bindings: wgpu::BindGroup,
    down_bindings: wgpu::BindGroup,
    /// The glass that the result is good for.
    blurred_for: Option<Rect<Device>>,
}

impl Blur {
    pub fn new(
        gpu: &Gpu,
        pipelines: &Pipelines,
        frame_uniform: &wgpu::Buffer,
        frame: &Texture,
        sigma: f32,
    ) -> Self {
        let shrink_by = ((sigma / SHRUNK_SIGMA / 2.0).round() as u32).max(1) * 2;
        let size = frame.size().map(|length| length.div_ceil(shrink_by));
        let result = gpu.texture("blur result", size, pipelines.format);
        let scratch = gpu.texture("blur scratch", size, pipelines.format);
        let bind = |source: &Texture, uniform: BlurUniform| {
            let buffer = gpu.buffer("blur", size_of::<BlurUniform>(), wgpu::BufferUsages::UNIFORM);
            gpu.queue.write_buffer(&buffer, 0, bytemuck::bytes_of(&uniform));
            pipelines.bind(&buffer, &source.view)
        };

        let block = shrink_by as f32;
        // Each tap averages four pixels. More than three by three add nothing that outlives the blur.
        let taps_per_side = (block / 2.0).min(3.0);
        let shrink = BlurUniform {
            to_source: in_uv(block, frame),
            tap_step: in_uv(block / taps_per_side, frame),
            taps_per_side,
            ..Default::default()
        };
        let [texel_width, texel_height] = in_uv(1.0, &result);
        let across = BlurUniform {
            to_source: [texel_width, texel_height],
            tap_step: [texel_width, 0.0],
            sigma: sigma / block,
            ..Default::default()
        };
        let down = BlurUniform { tap_step: [0.0, texel_height], ..across };
        Self {
            sigma,
            shrink_by,
            glass_bindings: pipelines.bind(frame_uniform, &result.view),
            shrink_bindings: bind(frame, shrink),
            across_bindings: bind(&result, across),
            down_bindings: bind(&scratch, down),
            result,
            scratch,
            blurred_for: None,
        }
    }

    /// Multiply a position in the frame by this to find it in the result.
    pub fn to_blurred(&self) -> [f32; 2] {
        self.result.size().map(|length| 1.0 / (length * self.shrink_by) as f32)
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
        let seen_through_glass = glass.inset(-reach, -reach);
        let is_damaged = damage.iter().any(|rect| rect.overlaps(seen_through_glass));
        if self.blurred_for == Some(glass) && !is_damaged {
            return 0;
        }
        self.blurred_for = Some(glass);

        let blur = pipelines.blur();
        let margin = 2.0 * texel;
        // Each pass makes only the area that the next one reads.
        let passes = [
            (&blur.shrink, &self.shrink_bindings, &self.result, seen_through_glass),
            (&blur.gaussian, &self.across_bindings, &self.scratch, glass.inset(-margin, -reach)),
            (&blur.gaussian, &self.down_bindings, &self.result, glass.inset(-margin, -margin)),
        ];
        for (pipeline, bindings, target, area) in passes {
            let Some(area) = self.texels_under(area) else { continue };
            let mut pass = begin_pass(encoder, &target.view, None);
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, bindings, &[]);
            pass.set_scissor_rect(area.x as u32, area.y as u32, area.width as u32, area.height as u32);
            pass.draw(0..3, 0..1);
        }
        passes.len()
    }

    /// `area` is in the frame's pixels. `None` if it lies outside the frame.
    fn texels_under(&self, area: Rect<Device>) -> Option<Rect<Device>> {
        let texel = self.shrink_by as f32;
        let shrunk = Rect::new(area.x / texel, area.y / texel, area.width / texel, area.height / texel);
        let [width, height] = self.result.size();
        shrunk.rounded_out().intersection(Rect::new(0.0, 0.0, width as f32, height as f32))
    }
}

/// A length in texels, as a share of the texture's width and of its height.
fn in_uv(texels: f32, texture: &Texture) -> [f32; 2] {
    texture.size().map(|length| texels / length as f32)
}
