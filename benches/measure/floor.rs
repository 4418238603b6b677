//! The least that a frame can cost: a window that only copies a texture and presents, 60 times
//! a second.

use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};

struct Floor(u32, u32);

pub fn run(width: u32, height: u32) {
    EventLoop::new().unwrap().run_app(&mut Floor(width, height)).unwrap();
}

impl ApplicationHandler for Floor {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let Self(width, height) = *self;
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
        loop {
            let began = Instant::now();
            if let wgpu::CurrentSurfaceTexture::Success(frame) = surface.get_current_texture() {
                let mut encoder = device.create_command_encoder(&Default::default());
                encoder.copy_texture_to_texture(
                    kept.as_image_copy(),
                    frame.texture.as_image_copy(),
                    kept.size(),
                );
                queue.submit([encoder.finish()]);
                queue.present(frame);
            }
            std::thread::sleep(Duration::from_micros(16_667).saturating_sub(began.elapsed()));
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
}
