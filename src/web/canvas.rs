//! Drawing to a canvas, with the desktop's own renderer.

use std::sync::Arc;

use wasm_bindgen::prelude::*;
use wgpu::rwh::{self, DisplayHandle, HandleError, WindowHandle};

use crate::render::{Fonts, Gpu, Presented, Screen};
use crate::scene::Scene;
use crate::theme::Theme;

/// After an error it is of no more use. The page then opens another, on a new element.
#[wasm_bindgen]
pub struct Canvas {
    screen: Screen,
    shown: Scene,
}

/// wgpu finds the element by this number, which is its `data-raw-handle`.
struct Element(u32);

#[wasm_bindgen]
impl Canvas {
    pub async fn open(handle: u32) -> Result<Canvas, JsError> {
        let element = Arc::new(Element(handle));
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
        // On WebGL2 the adapter is the canvas's own context.
        let surface = instance.create_surface(element.clone()).map_err(failure)?;
        let options =
            wgpu::RequestAdapterOptions { compatible_surface: Some(&surface), ..Default::default() };
        let adapter = instance.request_adapter(&options).await.map_err(failure)?;
        let gpu = Gpu::open(instance, adapter).await.map_err(failure)?;
        Ok(Self { screen: Screen::new(element, gpu).map_err(failure)?, shown: Scene::default() })
    }

    #[wasm_bindgen(js_name = largestSide)]
    pub fn largest_side(&self) -> u32 {
        self.screen.gpu().largest_side()
    }

    /// For when there is nothing to draw. Returns whether it had anything left to compile.
    #[wasm_bindgen(js_name = warmUpFurther)]
    pub fn warm_up_further(&mut self) -> bool {
        self.screen.warm_up_further()
    }
}

impl Canvas {
    pub(super) fn warm_up_for_first_frame(&mut self, theme: &Theme) {
        self.screen.warm_up_for_first_frame(theme.depth.is_some());
    }

    /// Draws nothing if the canvas already shows that. Afterwards `scene` may hold an earlier frame.
    pub(super) fn show(&mut self, scene: &mut Scene, fonts: &Fonts) -> Result<(), JsError> {
        if *scene == self.shown {
            return Ok(());
        }
        std::mem::swap(scene, &mut self.shown);
        match self.screen.present(&self.shown, fonts, || {}).map_err(failure)? {
            Presented::Shown | Presented::Hidden => Ok(()),
            Presented::TryAgain => Err(JsError::new("the canvas gave no frame")),
        }
    }
}

impl rwh::HasWindowHandle for Element {
    fn window_handle(&self) -> Result<WindowHandle<'_>, HandleError> {
        // SAFETY: the handle is a number, and points at nothing.
        Ok(unsafe { WindowHandle::borrow_raw(rwh::WebWindowHandle::new(self.0).into()) })
    }
}

impl rwh::HasDisplayHandle for Element {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        Ok(DisplayHandle::web())
    }
}

fn failure(cause: impl ToString) -> JsError {
    JsError::new(&cause.to_string())
}
