//! Splits a scene into what can stay in a texture, and what is drawn anew in every frame.

use super::atlas::AtlasFull;
use super::backdrop;
use super::device_primitive::{DeviceConverter, DevicePrimitive};
use crate::color::Color;
use crate::geometry::{Device, Point, Rect};
use crate::scene::{Primitive, Quad, Rounded, Scene, Shape};

/// Drawing `ground`, `resting` and then `live` gives the scene's picture.
#[derive(Default)]
pub(super) struct Layers {
    pub ground: Vec<DevicePrimitive>,
    pub resting: Vec<DevicePrimitive>,
    pub live: Vec<DevicePrimitive>,
    /// Where the live primitives are, and where they will come to rest. Whatever comes later in the
    /// scene and reaches into one of these must be live too, or it would be drawn under them.
    live_areas: Vec<Rect<Device>>,
}

impl Layers {
    pub fn fill(&mut self, scene: &Scene, converter: &mut DeviceConverter) -> Result<(), AtlasFull> {
        self.ground.clear();
        self.resting.clear();
        self.live.clear();
        self.live_areas.clear();
        let frame = Rect::new(0.0, 0.0, scene.width as f32, scene.height as f32);
        match scene.backdrop {
            Some(lit) => self.ground.push(backdrop::primitive(lit, frame)),
            None => converter.convert(&background(scene).at_rest(), &mut self.ground)?,
        }
        // Glass shows a blur of what is kept, so under it all of the base must be kept.
        let has_glass = scene.glass().is_some();
        for (index, primitive) in scene.base.iter().enumerate() {
            let kept = if index < scene.ground_length { &mut self.ground } else { &mut self.resting };
            let first = kept.len();
            converter.convert(primitive, kept)?;
            let is_over_live =
                |part: &DevicePrimitive| self.live_areas.iter().any(|area| area.overlaps(part.bounds));
            if has_glass || !(is_restless(primitive) || kept[first..].iter().any(is_over_live)) {
                continue;
            }
            for part in kept.drain(first..) {
                self.live_areas.push(part.bounds);
                // With its destination live from the start, nothing there has to leave the cache
                // in mid-slide.
                let shift = primitive.transform.shift;
                if shift != Point::default() {
                    self.live_areas.push(part.bounds.shifted(-shift.x * scene.scale, -shift.y * scene.scale));
                }
                self.live.push(part);
            }
        }
        for primitive in &scene.overlay {
            converter.convert(primitive, &mut self.live)?;
        }
        Ok(())
    }
}

/// Whether it is moving, or is a counter. To stamp its few digits in every frame costs less than to redraw
/// what lies under them whenever they change.
fn is_restless(primitive: &Primitive) -> bool {
    !primitive.transform.is_at_rest() || matches!(&primitive.shape, Shape::Text(text) if text.is_counter)
}

fn background(scene: &Scene) -> Shape {
    let rect = Rect::new(0.0, 0.0, scene.width as f32 / scene.scale, scene.height as f32 / scene.scale);
    let outline = Rounded { rect, radius: 0.0 };
    Shape::Quad(Quad { outline, fill: scene.background, border: Color::CLEAR, border_width: 0.0 })
}
