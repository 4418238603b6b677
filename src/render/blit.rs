//! For a surface that cannot be copied to, or that has only an sRGB format. The frame is finished
//! in a texture of ours, and one more pass draws that onto the surface.

use super::gpu::{Gpu, Texture, begin_pass};
use super::pipelines::Pipelines;

pub(super) struct Blit {
    pub frame: Texture,
    bindings: wgpu::BindGroup,
}

impl Blit {
    pub fn new(gpu: &Gpu, pipelines: &Pipelines, uniform: &wgpu::Buffer, size: [u32; 2]) -> Self {
        let frame = gpu.texture("finished", size, pipelines.format);
        Self { bindings: pipelines.bind(uniform, &frame.view), frame }
    }

    pub fn draw(&self, pipelines: &Pipelines, encoder: &mut wgpu::CommandEncoder, target: &wgpu::Texture) {
        let mut pass =
            begin_pass(encoder, &target.create_view(&Default::default()), Some(wgpu::Color::BLACK));
        pass.set_pipeline(pipelines.blit(target.format()));
        pass.set_bind_group(0, &self.bindings, &[]);
        pass.draw(0..3, 0..1);
    }
}
