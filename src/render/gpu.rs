//! A device on an adapter, and what can go wrong with it.

use std::sync::{Arc, OnceLock};

use wgpu::{TextureFormat, TextureUsages};

use super::AdapterName;
use super::faults::{self, Stage};

/// wgpu's smallest. A block stays whole while anything in it lives, so with larger ones the
/// textures of a window that was once big would never be given back.
const MEMORY_BLOCK: u64 = 4 << 20;

const DRIVER_ADVICE: &str = if cfg!(any(windows, target_os = "macos")) {
    "Update your graphics driver or your system"
} else {
    "Install your GPU's driver, or Mesa's software one (mesa-vulkan-drivers on Debian and Ubuntu)"
};

#[derive(Debug, thiserror::Error)]
pub enum RenderError {
    #[error("no graphics adapter works ({0}). {DRIVER_ADVICE}, and check WGPU_BACKEND if it is set")]
    NoAdapter(String),
    #[error(
        "a picture of {width}x{height} pixels is too large: this adapter draws at most \
         {limit}x{limit}. Choose a smaller --window or --scale"
    )]
    TooLarge { width: u32, height: u32, limit: u32 },
    #[error("the graphics driver failed: {0}. Report it with the output of `glass2048 doctor`")]
    Driver(String),
}

impl RenderError {
    pub(super) fn driver(cause: impl ToString) -> Self {
        Self::Driver(cause.to_string())
    }

    /// Without the advice, and on one short line: a shader compiler's errors can fill pages.
    pub fn cause(&self) -> String {
        const MOST_WORDS: usize = 40;
        let text = match self {
            Self::NoAdapter(cause) | Self::Driver(cause) => cause.clone(),
            Self::TooLarge { .. } => self.to_string(),
        };
        text.split_whitespace().take(MOST_WORDS).collect::<Vec<_>>().join(" ")
    }
}

/// A device, with the first error that it has reported.
#[derive(Clone)]
pub struct Gpu {
    pub(super) instance: wgpu::Instance,
    pub(super) adapter: wgpu::Adapter,
    pub(super) device: wgpu::Device,
    pub(super) queue: wgpu::Queue,
    fault: Arc<OnceLock<String>>,
}

impl Gpu {
    pub async fn open(instance: wgpu::Instance, adapter: wgpu::Adapter) -> Result<Self, RenderError> {
        let mut required_limits =
            wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        if faults::strikes(&adapter, Stage::Open) {
            required_limits.max_bind_groups = u32::MAX;
        }
        let descriptor = wgpu::DeviceDescriptor {
            required_limits,
            memory_hints: wgpu::MemoryHints::Manual {
                suballocated_device_memory_block_size: MEMORY_BLOCK..MEMORY_BLOCK,
            },
            ..Default::default()
        };
        let (device, queue) = adapter.request_device(&descriptor).await.map_err(RenderError::driver)?;

        // wgpu panics on an error unless a handler takes it. Later errors follow from the first,
        // so only that one is stored.
        let fault = Arc::new(OnceLock::new());
        let on_error = fault.clone();
        device.on_uncaptured_error(Arc::new(move |error| {
            on_error.get_or_init(|| error.to_string());
        }));
        let on_loss = fault.clone();
        device.set_device_lost_callback(move |_, why| {
            on_loss.get_or_init(|| format!("the device was lost {why}"));
        });
        if faults::strikes(&adapter, Stage::Compile) {
            let source = wgpu::ShaderSource::Wgsl("no shader".into());
            drop(device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source }));
        }
        Ok(Self { instance, adapter, device, queue, fault })
    }

    /// Fails once the device is lost or has reported an error. It is of no more use then.
    pub fn check(&self) -> Result<(), RenderError> {
        match self.fault.get() {
            Some(fault) => Err(RenderError::driver(fault.trim())),
            None => Ok(()),
        }
    }

    /// Until the GPU has done all that it was given. A browser cannot wait, and returns at once.
    pub fn wait(&self) -> Result<(), RenderError> {
        // Waiting on a device that is already lost would panic.
        self.check()?;
        self.device.poll(wgpu::PollType::wait_indefinitely()).map_err(RenderError::driver)?;
        self.check()
    }

    pub fn largest_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    pub fn name(&self) -> AdapterName {
        AdapterName::of(&self.adapter)
    }

    pub(super) fn texture(&self, label: &str, [width, height]: [u32; 2], format: TextureFormat) -> Texture {
        let texture = self.device.create_texture(&wgpu::TextureDescriptor {
            label: Some(label),
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: TextureUsages::RENDER_ATTACHMENT
                | TextureUsages::TEXTURE_BINDING
                | TextureUsages::COPY_SRC
                | TextureUsages::COPY_DST,
            view_formats: &[],
        });
        Texture { view: texture.create_view(&Default::default()), texture }
    }

    pub(super) fn buffer(&self, label: &str, size: usize, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some(label),
            size: size as u64,
            usage: usage | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        })
    }
}

pub(super) struct Texture {
    pub texture: wgpu::Texture,
    pub view: wgpu::TextureView,
}

impl Texture {
    pub fn size(&self) -> [u32; 2] {
        [self.texture.width(), self.texture.height()]
    }
}

/// With no `clear` colour, the pass draws over what the texture holds.
pub(super) fn begin_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    view: &wgpu::TextureView,
    clear: Option<wgpu::Color>,
) -> wgpu::RenderPass<'a> {
    let ops = wgpu::Operations {
        load: clear.map_or(wgpu::LoadOp::Load, wgpu::LoadOp::Clear),
        store: wgpu::StoreOp::Store,
    };
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view,
            depth_slice: None,
            resolve_target: None,
            ops,
        })],
        ..Default::default()
    })
}
