//! Finding an adapter and opening a device on it.

use std::sync::{Arc, OnceLock};

use wgpu::{Backends, TextureFormat, TextureUsages};

/// wgpu's smallest. A block stays whole while anything in it lives, so with larger ones the
/// textures of a window that was once big would never be given back.
const MEMORY_BLOCK: u64 = 4 << 20;

#[derive(Debug, thiserror::Error)]
pub enum RenderError {
    #[error(
        "no graphics adapter was found ({0}). Install your GPU's driver, or Mesa's software one \
         (mesa-vulkan-drivers on Debian and Ubuntu), and check WGPU_BACKEND if it is set"
    )]
    NoAdapter(String),
    #[error(
        "a picture of {width}x{height} pixels is too large: this adapter draws at most \
         {limit}x{limit}. Choose a smaller --window or --scale"
    )]
    TooLarge { width: u32, height: u32, limit: u32 },
    #[error(
        "the graphics driver failed: {0}. Try WGPU_BACKEND=gl, or report it with the output of `glass2048 doctor`"
    )]
    Driver(String),
}

impl RenderError {
    pub(super) fn driver(cause: impl ToString) -> Self {
        Self::Driver(cause.to_string())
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
    /// The backends to try, in order. Starting GL costs time and memory, so it comes last and alone.
    pub(super) fn backends() -> Vec<Backends> {
        match Backends::from_env() {
            Some(chosen) => vec![chosen],
            None => vec![Backends::PRIMARY, Backends::GL],
        }
    }

    /// For drawing without a window.
    pub fn headless() -> Result<Self, RenderError> {
        first_that_works(Self::backends(), Self::on_backends)
    }

    /// Opens the first choice of backend while the window is still opening. `None` if that fails, or
    /// if the choice is GL, which needs the display first.
    pub fn early() -> Option<Self> {
        let first = *Self::backends().first()?;
        if first.contains(Backends::GL) {
            return None;
        }
        Self::on_backends(first).ok()
    }

    fn on_backends(backends: Backends) -> Result<Self, RenderError> {
        Self::open(instance(backends, wgpu::InstanceDescriptor::new_without_display_handle()), None)
    }

    pub(super) fn open(
        instance: wgpu::Instance,
        surface: Option<&wgpu::Surface>,
    ) -> Result<Self, RenderError> {
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::LowPower),
            compatible_surface: surface,
            ..Default::default()
        };
        let adapter = pollster::block_on(instance.request_adapter(&options))
            .map_err(|_| RenderError::NoAdapter("no backend offers one".into()))?;
        let descriptor = wgpu::DeviceDescriptor {
            required_limits: wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
            memory_hints: wgpu::MemoryHints::Manual {
                suballocated_device_memory_block_size: MEMORY_BLOCK..MEMORY_BLOCK,
            },
            ..Default::default()
        };
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor))
            .map_err(|error| RenderError::NoAdapter(error.to_string()))?;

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
        Ok(Self { instance, adapter, device, queue, fault })
    }

    /// Fails once the device is lost or has reported an error. It is of no more use then.
    pub fn check(&self) -> Result<(), RenderError> {
        match self.fault.get() {
            Some(fault) => Err(RenderError::driver(fault.trim())),
            None => Ok(()),
        }
    }

    pub fn largest_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    /// The adapter, its backend and its driver.
    pub fn description(&self) -> [String; 3] {
        let info = self.adapter.get_info();
        let driver = format!("{} {}", info.driver, info.driver_info);
        [
            format!("{} ({:?})", info.name, info.device_type),
            info.backend.to_string(),
            driver.trim().to_owned(),
        ]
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

pub(super) fn instance(backends: Backends, descriptor: wgpu::InstanceDescriptor) -> wgpu::Instance {
    // We make no indirect draws, and checking them would cost two pipelines at start-up.
    let flags = wgpu::InstanceFlags::empty().with_env();
    wgpu::Instance::new(wgpu::InstanceDescriptor { backends, flags, ..descriptor.with_env() })
}

/// If none works, the error is the last one's.
pub(super) fn first_that_works<T>(
    choices: Vec<Backends>,
    mut attempt: impl FnMut(Backends) -> Result<T, RenderError>,
) -> Result<T, RenderError> {
    let mut last_error = RenderError::NoAdapter("no backend was tried".into());
    for backends in choices {
        match attempt(backends) {
            Ok(opened) => return Ok(opened),
            Err(error) => last_error = error,
        }
    }
    Err(last_error)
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
