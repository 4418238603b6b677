//! Drawing to a window's surface, and recovering when that is lost, outdated or hidden.

use std::sync::Arc;

use wgpu::{CurrentSurfaceTexture, TextureFormat, TextureUsages};

use super::faults::{self, Stage};
use super::{Fonts, Gpu, RenderError, Renderer};
use crate::scene::Scene;

/// Frames that may be queued. With only one, Metal has too few drawables, and stutters in full screen.
const FRAME_LATENCY: u32 = if cfg!(target_os = "macos") { 2 } else { 1 };
/// A new surface that is lost or outdated this often before its first frame will never give one.
const MOST_FALSE_STARTS: u32 = 6;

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
    /// `None` once a frame has been shown.
    false_starts: Option<u32>,
}

impl Screen {
    pub fn new(window: Arc<dyn wgpu::DisplayAndWindowHandle>, gpu: Gpu) -> Result<Self, RenderError> {
        Self::open(window, gpu, None)
    }

    /// With a renderer that was made before the window was.
    pub fn with_renderer(
        window: Arc<dyn wgpu::DisplayAndWindowHandle>,
        early: Renderer,
    ) -> Result<Self, RenderError> {
        Self::open(window, early.gpu.clone(), Some(early))
    }

    fn open(
        window: Arc<dyn wgpu::DisplayAndWindowHandle>,
        gpu: Gpu,
        early: Option<Renderer>,
    ) -> Result<Self, RenderError> {
        use TextureFormat::*;
        gpu.check()?;
        let surface = create_surface(&gpu.instance, &window)?;
        let cannot_present = || RenderError::driver("it cannot draw to this window");
        let default = surface.get_default_config(&gpu.adapter, 1, 1).ok_or_else(cannot_present)?;
        let offered = surface.get_capabilities(&gpu.adapter);
        let mut preferred = [Bgra8Unorm, Rgba8Unorm, Bgra8UnormSrgb, Rgba8UnormSrgb, Rgb10a2Unorm];
        // A browser names its own format first, and makes one more copy of a frame in any other.
        if cfg!(target_family = "wasm") && offered.formats.first() == Some(&Rgba8Unorm) {
            preferred.swap(0, 1);
        }
        let format = preferred
            .into_iter()
            .find(|format| offered.formats.contains(format))
            .ok_or_else(cannot_present)?;
        let configuration = wgpu::SurfaceConfiguration {
            format,
            usage: TextureUsages::RENDER_ATTACHMENT | (offered.usages & TextureUsages::COPY_DST),
            present_mode: wgpu::PresentMode::Fifo,
            desired_maximum_frame_latency: FRAME_LATENCY,
            ..default
        };
        let renderer = early.filter(|renderer| renderer.format() == format.remove_srgb_suffix());
        let renderer = renderer.unwrap_or_else(|| Renderer::new(gpu, format));
        Ok(Self {
            surface: Some(surface),
            renderer,
            window,
            configuration,
            is_configured: false,
            false_starts: Some(0),
        })
    }

    pub fn gpu(&self) -> &Gpu {
        &self.renderer.gpu
    }

    /// The driver then compiles while the first frame is laid out.
    #[cfg(target_family = "wasm")]
    pub fn warm_up_for_first_frame(&mut self, is_lit: bool) {
        self.renderer.warm_up_for_first_frame(is_lit);
    }

    pub fn is_warm(&self) -> bool {
        self.renderer.is_warm()
    }

    /// Whether it has shown a frame, and has pipelines left to compile.
    pub fn can_warm_up(&self) -> bool {
        !self.renderer.is_blank() && !self.is_warm() && self.gpu().check().is_ok()
    }

    /// For when there is nothing to draw. Returns whether it had anything left to do.
    pub fn warm_up_further(&mut self) -> bool {
        self.can_warm_up() && self.renderer.warm_up_further()
    }

    /// For when an animation is about to begin.
    pub fn finish_warming_up(&mut self) {
        self.renderer.finish_warming_up();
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
            // Queueing the cache's work first lets it go straight on to that.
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
                return self.try_again();
            }
            CurrentSurfaceTexture::Outdated => {
                self.is_configured = false;
                return self.try_again();
            }
            // It is good enough to show. Showing it also releases it before the next configure.
            CurrentSurfaceTexture::Suboptimal(frame) => {
                self.is_configured = false;
                frame
            }
        };
        let texture = frame.texture.clone();
        let shown = self.show(frame, scene, fonts, before_present);
        if shown.is_err() {
            // A lost device cannot give its frame back, and wgpu panics if a Vulkan surface is dropped
            // while one is out.
            texture.destroy();
        }
        shown
    }

    /// Forgets the surface. The next frame makes a new one.
    pub fn lose_surface(&mut self) {
        self.surface = None;
        self.is_configured = false;
    }

    /// Does to the device what a driver reset does, for tests of the recovery.
    pub fn lose_device(&self) {
        self.gpu().device.destroy();
        // The loss is reported only once the device has been polled.
        let _ = self.gpu().device.poll(wgpu::PollType::wait_indefinitely());
    }

    fn show(
        &mut self,
        frame: wgpu::SurfaceTexture,
        scene: &Scene,
        fonts: &Fonts,
        before_present: impl FnOnce(),
    ) -> Result<Presented, RenderError> {
        self.lose_device_if_struck(Stage::Draw);
        self.renderer.draw(scene, fonts, Some(&frame.texture))?;
        before_present();
        self.lose_device_if_struck(Stage::Present);
        self.gpu().queue.present(frame);
        self.gpu().check()?;
        self.false_starts = None;
        Ok(Presented::Shown)
    }

    fn try_again(&mut self) -> Result<Presented, RenderError> {
        self.false_starts = self.false_starts.map(|count| count + 1);
        match self.false_starts {
            Some(MOST_FALSE_STARTS..) => Err(RenderError::driver("its surface never became ready")),
            _ => Ok(Presented::TryAgain),
        }
    }

    fn lose_device_if_struck(&self, stage: Stage) {
        if faults::strikes(&self.gpu().adapter, stage) {
            self.lose_device();
        }
    }

    fn acquire(&mut self, width: u32, height: u32) -> Result<CurrentSurfaceTexture, RenderError> {
        let gpu = &self.renderer.gpu;
        let surface = match &mut self.surface {
            Some(surface) => surface,
            none => none.insert(create_surface(&gpu.instance, &self.window)?),
        };
        if !self.is_configured {
            self.configuration.width =
                if faults::strikes(&gpu.adapter, Stage::Configure) { u32::MAX } else { width };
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
    instance.create_surface(window.clone()).map_err(RenderError::driver)
}
