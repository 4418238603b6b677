//! Drawing to a window's surface, and recovering when that is lost, outdated or hidden.

use std::sync::Arc;

use wgpu::wgt::WgpuHasDisplayHandle;
use wgpu::{CurrentSurfaceTexture, TextureFormat, TextureUsages};

use super::gpu::{first_that_works, instance};
use super::{Fonts, Gpu, RenderError, Renderer};
use crate::scene::Scene;

/// What became of a frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Presented {
    Shown,
    /// The surface was not ready. The next frame may do better.
    TryAgain,
    /// Nobody can see the window.
    Hidden,
}

pub struct Screen {
    // The surface is declared first, so that it is dropped before the device that it was configured for.
    surface: Option<wgpu::Surface<'static>>,
    renderer: Renderer,
    window: Arc<dyn wgpu::DisplayAndWindowHandle>,
    configuration: wgpu::SurfaceConfiguration,
    is_configured: bool,
}

impl Screen {
    /// Uses `early` if it can draw to this window, and else finds an adapter that can.
    pub fn open(
        window: Arc<dyn wgpu::DisplayAndWindowHandle>,
        display: impl WgpuHasDisplayHandle + Clone,
        early: Option<Renderer>,
    ) -> Result<Self, RenderError> {
        if let Some(renderer) = early
            && let Ok(surface) = create_surface(&renderer.gpu.instance, &window)
            && let Ok(screen) = Self::new(window.clone(), surface, renderer.gpu.clone(), Some(renderer))
        {
            return Ok(screen);
        }
        first_that_works(Gpu::backends(), |backends| {
            let descriptor = wgpu::InstanceDescriptor::new_with_display_handle(Box::new(display.clone()));
            let instance = instance(backends, descriptor);
            let surface = create_surface(&instance, &window)?;
            let gpu = Gpu::open(instance, Some(&surface))?;
            Self::new(window.clone(), surface, gpu, None)
        })
    }

    fn new(
        window: Arc<dyn wgpu::DisplayAndWindowHandle>,
        surface: wgpu::Surface<'static>,
        gpu: Gpu,
        early: Option<Renderer>,
    ) -> Result<Self, RenderError> {
        use TextureFormat::*;
        let cannot_present = || RenderError::NoAdapter("none can draw to this window".into());
        let default = surface.get_default_config(&gpu.adapter, 1, 1).ok_or_else(cannot_present)?;
        let offered = surface.get_capabilities(&gpu.adapter);
        let preferred = [Bgra8Unorm, Rgba8Unorm, Bgra8UnormSrgb, Rgba8UnormSrgb, Rgb10a2Unorm];
        let format = preferred
            .into_iter()
            .find(|format| offered.formats.contains(format))
            .ok_or_else(cannot_present)?;
        let configuration = wgpu::SurfaceConfiguration {
            format,
            usage: TextureUsages::RENDER_ATTACHMENT | (offered.usages & TextureUsages::COPY_DST),
            present_mode: wgpu::PresentMode::Fifo,
            desired_maximum_frame_latency: 1,
            ..default
        };
        let renderer = early.filter(|renderer| renderer.format() == format.remove_srgb_suffix());
        let renderer = renderer.unwrap_or_else(|| Renderer::new(gpu, format));
        Ok(Self { surface: Some(surface), renderer, window, configuration, is_configured: false })
    }

    pub fn gpu(&self) -> &Gpu {
        &self.renderer.gpu
    }

    /// After an error this screen is of no more use, and a new one is needed.
    pub fn present(
        &mut self,
        scene: &Scene,
        fonts: &Fonts,
        before_present: impl FnOnce(),
    ) -> Result<Presented, RenderError> {
        self.gpu().check()?;
        if scene.width == 0 || scene.height == 0 {
            return Ok(Presented::Hidden);
        }
        if self.configuration.width != scene.width || self.configuration.height != scene.height {
            self.is_configured = false;
        }
        if self.renderer.is_blank() {
            // Configuring a surface blocks until the driver is idle, and it may still be compiling.
            // Queueing the cached texture first lets it go straight on to that.
            self.renderer.draw(scene, fonts, None)?;
        }
        let frame = match self.acquire(scene.width, scene.height)? {
            CurrentSurfaceTexture::Success(frame) => frame,
            CurrentSurfaceTexture::Occluded => return Ok(Presented::Hidden),
            CurrentSurfaceTexture::Timeout => return Ok(Presented::TryAgain),
            CurrentSurfaceTexture::Validation => {
                return Err(RenderError::Driver("the surface gave no frame".into()));
            }
            CurrentSurfaceTexture::Lost => {
                self.lose_surface();
                return Ok(Presented::TryAgain);
            }
            CurrentSurfaceTexture::Outdated => {
                self.is_configured = false;
                return Ok(Presented::TryAgain);
            }
            // It is good enough to show. Showing it also releases it before the next configure.
            CurrentSurfaceTexture::Suboptimal(frame) => {
                self.is_configured = false;
                frame
            }
        };
        self.renderer.draw(scene, fonts, Some(&frame.texture))?;
        before_present();
        self.gpu().queue.present(frame);
        Ok(Presented::Shown)
    }

    /// Forgets the surface. The next frame makes a new one.
    pub fn lose_surface(&mut self) {
        self.surface = None;
        self.is_configured = false;
    }

    /// Does to the device what a driver reset does, for tests of the recovery.
    #[cfg(feature = "desktop-tests")]
    pub fn lose_device(&self) {
        self.gpu().device.destroy();
    }

    fn acquire(&mut self, width: u32, height: u32) -> Result<CurrentSurfaceTexture, RenderError> {
        let gpu = &self.renderer.gpu;
        let surface = match &mut self.surface {
            Some(surface) => surface,
            none => none.insert(create_surface(&gpu.instance, &self.window)?),
        };
        if !self.is_configured {
            self.configuration.width = width;
            self.configuration.height = height;
            surface.configure(&gpu.device, &self.configuration);
            gpu.check()?;
            self.is_configured = true;
        }
        Ok(surface.get_current_texture())
    }
}

fn create_surface(
    instance: &wgpu::Instance,
    window: &Arc<dyn wgpu::DisplayAndWindowHandle>,
) -> Result<wgpu::Surface<'static>, RenderError> {
    instance
        .create_surface(window.clone())
        .map_err(|_| RenderError::NoAdapter("no backend can draw to this window".into()))
}
