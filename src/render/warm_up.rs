//! Compiling pipelines before a frame needs them: the first frame's while the window opens, and the others
//! just after it, so that no animation waits for a compiler.

use wgpu::TextureFormat;

use super::blur::Blur;
use super::gpu::{Gpu, begin_pass};
use super::instances::FragmentShader::{self, *};
use super::renderer::Renderer;
use crate::geometry::Rect;

/// Those that a first move may need come first, and those that another theme may need last.
const AFTER_FIRST_FRAME: [FragmentShader; 12] = [
    SmoothStamp,
    Ring,
    Glow,
    LitInterior,
    Quad,
    QuadInterior,
    Sparks(1),
    Glass,
    GlassInterior,
    Stroke,
    Lit,
    Backdrop,
];

impl Renderer {
    /// A renderer for the usual kind of surface, ready for its first frame. It needs no window, so it can be
    /// made while one opens.
    pub fn warmed_up(gpu: Gpu, is_lit: bool) -> Self {
        let mut renderer = Self::new(gpu, TextureFormat::Bgra8Unorm);
        renderer.warm_up_for_first_frame(is_lit);
        renderer
    }

    /// `is_lit` says whether that frame will have a backdrop and lit shapes, or flat ones.
    pub(super) fn warm_up_for_first_frame(&mut self, is_lit: bool) {
        self.upload_uniform([1, 1], None);
        // Each is submitted alone, so that the driver's thread has work while we prepare the next.
        let shaders: &[FragmentShader] =
            if is_lit { &[Backdrop, Stamp, Lit] } else { &[QuadInterior, Quad, Glow, Stamp] };
        for &shader in shaders {
            self.warm_up_shader(shader);
        }
        if is_lit {
            self.warm_up_slab();
        }
        self.atlas.warm_up(&self.gpu);
    }

    pub(super) fn is_warm(&self) -> bool {
        self.warmed_steps == AFTER_FIRST_FRAME.len()
    }

    /// Compiles what one more kind of shape needs. Returns whether there was one left.
    pub fn warm_up_further(&mut self) -> bool {
        let Some(&shader) = AFTER_FIRST_FRAME.get(self.warmed_steps) else { return false };
        self.warmed_steps += 1;
        self.warm_up_shader(shader);
        if shader == Backdrop {
            self.warm_up_slab();
        }
        true
    }

    /// Compiles all that is left.
    pub fn finish_warming_up(&mut self) {
        while self.gpu.check().is_ok() && self.warm_up_further() {}
        // A software adapter goes on compiling on a thread of its own. A real GPU is not waited for, since
        // wgpu panics if it is lost meanwhile.
        if self.gpu.adapter.get_info().device_type == wgpu::DeviceType::Cpu {
            let _ = self.gpu.wait();
        }
    }

    fn warm_up_shader(&self, shader: FragmentShader) {
        let blur = shader.samples_blur().then(|| self.blur_of_nothing());
        on_scrap(&self.gpu, self.format(), |pass| {
            pass.set_bind_group(
                0,
                blur.as_ref().map_or(&self.atlas_bindings, |blur| &blur.glass_bindings),
                &[],
            );
            self.draw_any_instance(pass, &self.pipelines.primitives(shader));
        });
    }

    fn warm_up_slab(&self) {
        on_scrap(&self.gpu, self.pipelines.atlas_format(), |pass| {
            self.draw_any_instance(pass, self.pipelines.slab())
        });
    }

    fn draw_any_instance(&self, pass: &mut wgpu::RenderPass, pipeline: &wgpu::RenderPipeline) {
        pass.set_vertex_buffer(0, self.instance_buffer.slice(..));
        pass.set_pipeline(pipeline);
        pass.draw(0..4, 0..1);
    }

    fn blur_of_nothing(&self) -> Blur {
        // Like a window's, its sides are no powers of two, for which a driver may compile another shader.
        let scrap = self.gpu.texture("warm-up", [6, 6], self.format());
        let mut blur = Blur::new(&self.gpu, &self.pipelines, &self.uniform_buffer, &scrap, 1.0);
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        blur.refresh(&self.pipelines, &mut encoder, Rect::new(0.0, 0.0, 1.0, 1.0), &[]);
        self.gpu.queue.submit([encoder.finish()]);
        blur
    }
}

/// Drivers leave part of the compiling until a pipeline's first draw, so this submits one that nobody sees.
fn on_scrap(gpu: &Gpu, format: TextureFormat, draw: impl FnOnce(&mut wgpu::RenderPass)) {
    let scrap = gpu.texture("warm-up", [1, 1], format);
    let mut encoder = gpu.device.create_command_encoder(&Default::default());
    draw(&mut begin_pass(&mut encoder, &scrap.view, Some(wgpu::Color::BLACK)));
    gpu.queue.submit([encoder.finish()]);
}
