//! The least that a frame can cost: a window that only copies a texture and presents, 60 times
//! a second. And the least that drawing anything can cost: the same, with one square over it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};

/// One flat colour, with no corners, blending or text.
const SQUARE: &str = "
    @vertex fn place(@builtin(vertex_index) index: u32, @location(0) left: f32) -> @builtin(position) vec4f {
        return vec4f(vec2f(left, 0.0) + vec2f(vec2u(index & 1u, index >> 1u)) * vec2f(0.39, 0.3), 0.0, 1.0);
    }
    @fragment fn fill() -> @location(0) vec4f { return vec4f(1.0); }";

pub struct Floor {
    pub width: u32,
    pub height: u32,
    pub draws_square: bool,
}

impl Floor {
    pub fn run(mut self) {
        EventLoop::new().unwrap().run_app(&mut self).unwrap();
    }
}

impl ApplicationHandler for Floor {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let Self { width, height, draws_square } = *self;
        let attributes =
            Window::default_attributes().with_inner_size(winit::dpi::PhysicalSize::new(width, height));
        let window = Arc::new(event_loop.create_window(attributes).unwrap());
        let descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
            backends: wgpu::Backends::PRIMARY,
            flags: wgpu::InstanceFlags::empty(),
            ..descriptor
        });
        let surface = instance.create_surface(window).unwrap();
        let adapter = pollster::block_on(instance.request_adapter(&Default::default())).unwrap();
        let (device, queue) = pollster::block_on(adapter.request_device(&Default::default())).unwrap();
        let (format, usage) = (
            wgpu::TextureFormat::Bgra8Unorm,
            wgpu::TextureUsages::COPY_DST | wgpu::TextureUsages::RENDER_ATTACHMENT,
        );
        let default = surface.get_default_config(&adapter, width, height).unwrap();
        surface.configure(
            &device,
            &wgpu::SurfaceConfiguration {
                format,
                usage,
                present_mode: wgpu::PresentMode::Fifo,
                desired_maximum_frame_latency: 1,
                ..default
            },
        );
        let kept = device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: usage | wgpu::TextureUsages::COPY_SRC,
            view_formats: &[],
        });
        // Grey, so that its first frame can be told from the black screen behind it.
        let grey = vec![128; (4 * width * height) as usize];
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * width), ..Default::default() };
        queue.write_texture(kept.as_image_copy(), &grey, layout, kept.size());
        let square = draws_square.then(|| Square::new(&device, format));
        loop {
            let began = Instant::now();
            if let wgpu::CurrentSurfaceTexture::Success(frame) = surface.get_current_texture() {
                let mut encoder = device.create_command_encoder(&Default::default());
                encoder.copy_texture_to_texture(
                    kept.as_image_copy(),
                    frame.texture.as_image_copy(),
                    kept.size(),
                );
                square.iter().for_each(|square| square.draw(&queue, &mut encoder, &frame.texture));
                queue.submit([encoder.finish()]);
                queue.present(frame);
            }
            std::thread::sleep(Duration::from_micros(16_667).saturating_sub(began.elapsed()));
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
}

/// As large as a tile in the default window. Its place is uploaded for each frame, as if it slid.
struct Square {
    pipeline: wgpu::RenderPipeline,
    place: wgpu::Buffer,
}

impl Square {
    fn new(device: &wgpu::Device, format: wgpu::TextureFormat) -> Self {
        let source = wgpu::ShaderSource::Wgsl(SQUARE.into());
        let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
        let buffers = &[Some(wgpu::VertexBufferLayout {
            array_stride: 4,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &wgpu::vertex_attr_array![0 => Float32],
        })];
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers,
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                targets: &[Some(format.into())],
            }),
            primitive: wgpu::PrimitiveState {
                topology: wgpu::PrimitiveTopology::TriangleStrip,
                ..Default::default()
            },
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        });
        let usage = wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST;
        let place = wgpu::BufferDescriptor { label: None, size: 4, usage, mapped_at_creation: false };
        Self { pipeline, place: device.create_buffer(&place) }
    }

    fn draw(&self, queue: &wgpu::Queue, encoder: &mut wgpu::CommandEncoder, frame: &wgpu::Texture) {
        queue.write_buffer(&self.place, 0, &(-0.5_f32).to_ne_bytes());
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &frame.create_view(&Default::default()),
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store },
            })],
            ..Default::default()
        });
        pass.set_pipeline(&self.pipeline);
        pass.set_vertex_buffer(0, self.place.slice(..));
        pass.draw(0..4, 0..1);
    }
}
