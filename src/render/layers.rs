//! Splits a scene into what can stay in the cached texture, and what is drawn anew in every frame.

use super::backdrop;
use super::device_primitive::{DeviceConverter, DevicePrimitive};
use super::text_atlas::AtlasFull;
use crate::color::Color;
use crate::geometry::{Device, Rect};
use crate::scene::{Quad, Rounded, Scene, Shape};

/// Drawing `cached` and then `live` gives the scene's picture.
#[derive(Default)]
pub(super) struct Layers {
    pub cached: Vec<DevicePrimitive>,
    pub live: Vec<DevicePrimitive>,
    /// Where the live primitives are, and where they will come to rest. Whatever comes later in the
    /// scene and reaches into one of these must be live too, or it would be drawn under them.
    live_areas: Vec<Rect<Device>>,
}

impl Layers {
    pub fn fill(&mut self, scene: &Scene, converter: &mut DeviceConverter) -> Result<(), AtlasFull> {
        self.cached.clear();
        self.live.clear();
        self.live_areas.clear();
        let frame = Rect::new(0.0, 0.0, scene.width as f32, scene.height as f32);
        match scene.backdrop {
            Some(lit) => self.cached.extend(backdrop::pieces(lit, frame)),
            None => self.cached.extend(converter.convert(&background(scene).at_rest())?),
        }
        // Glass shows a blur of the cached texture, so under it all of the base must be there.
        let has_glass = scene.glass().is_some();
        for primitive in &scene.base {
            let Some(converted) = converter.convert(primitive)? else { continue };
            let is_still = primitive.transform.is_at_rest()
                && !self.live_areas.iter().any(|area| area.overlaps(converted.bounds));
            if has_glass || is_still {
                self.cached.push(converted);
                continue;
            }
            // With its destination live from the start, nothing there has to leave the cached
            // texture in mid-slide.
            let shift = primitive.transform.shift;
            let destination = converted.bounds.shifted(-shift.x * scene.scale, -shift.y * scene.scale);
            self.live_areas.extend([converted.bounds, destination]);
            self.live.push(converted);
        }
        for primitive in &scene.overlay {
            self.live.extend(converter.convert(primitive)?);
        }
        Ok(())
    }
}

fn background(scene: &Scene) -> Shape {
    let rect = Rect::new(0.0, 0.0, scene.width as f32 / scene.scale, scene.height as f32 / scene.scale);
    let outline = Rounded { rect, radius: 0.0 };
    Shape::Quad(Quad { outline, fill: scene.background, border: Color::CLEAR, border_width: 0.0 })
}
