//! The least that a page on wgpu can do: it clears its canvas. The benchmark compares the site's launch with it.

#![cfg(target_family = "wasm")]

use wasm_bindgen::prelude::*;

/// `canvas` is the page's element.
#[wasm_bindgen]
pub async fn clear(canvas: JsValue) {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
    let surface = instance.create_surface(wgpu::SurfaceTarget::Canvas(canvas.into())).unwrap();
    let options = wgpu::RequestAdapterOptions { compatible_surface: Some(&surface), ..Default::default() };
    let adapter = instance.request_adapter(&options).await.unwrap();
    let required_limits = wgpu::Limits::downlevel_webgl2_defaults();
    let descriptor = wgpu::DeviceDescriptor { required_limits, ..Default::default() };
    let (device, queue) = adapter.request_device(&descriptor).await.unwrap();
    surface.configure(&device, &surface.get_default_config(&adapter, 492, 636).unwrap());
    let wgpu::CurrentSurfaceTexture::Success(frame) = surface.get_current_texture() else { return };

    let mut encoder = device.create_command_encoder(&Default::default());
    let attachment = wgpu::RenderPassColorAttachment {
        view: &frame.texture.create_view(&Default::default()),
        depth_slice: None,
        resolve_target: None,
        ops: wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::BLUE), store: wgpu::StoreOp::Store },
    };
    let pass = wgpu::RenderPassDescriptor { color_attachments: &[Some(attachment)], ..Default::default() };
    drop(encoder.begin_render_pass(&pass));
    queue.submit([encoder.finish()]);
    queue.present(frame);
}
