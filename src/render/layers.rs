//! Splits a scene into what can stay in a texture, and what is drawn anew in every frame.

use super::instances::{Placed, Placer};
use super::stamps::AtlasFull;
use crate::color::Color;
use crate::geometry::{Device, Rect};
use crate::scene::{Quad, Rounded, Scene, Shape};

/// Drawing `kept` and then `live` gives the scene's picture.
#[derive(Default)]
pub(super) struct Layers {
    pub kept: Vec<Placed>,
    pub live: Vec<Placed>,
    /// Whatever comes later in the scene and reaches into one of these must be live too.
    claimed: Vec<Rect<Device>>,
}

impl Layers {
    pub fn fill(&mut self, scene: &Scene, placer: &mut Placer) -> Result<(), AtlasFull> {
        self.kept.clear();
        self.live.clear();
        self.claimed.clear();
        self.kept.extend(placer.place(&background(scene).at_rest())?);
        // Glass shows the kept texture, so under it all of the base must be there.
        let keeps_all = scene.glass().is_some();
        for primitive in &scene.base {
            let Some(placed) = placer.place(primitive)? else { continue };
            let is_still = primitive.transform.is_at_rest()
                && !self.claimed.iter().any(|claimed| claimed.overlaps(placed.bounds));
            if keeps_all || is_still {
                self.kept.push(placed);
                continue;
            }
            // Claiming its destination from the start spares the texture a change on the way.
            let shift = primitive.transform.shift;
            let destination = placed.bounds.shifted(-shift.x * scene.scale, -shift.y * scene.scale);
            self.claimed.extend([placed.bounds, destination]);
            self.live.push(placed);
        }
        for primitive in &scene.overlay {
            self.live.extend(placer.place(primitive)?);
        }
        Ok(())
    }
}

fn background(scene: &Scene) -> Shape {
    let rect = Rect::new(0.0, 0.0, scene.width as f32 / scene.scale, scene.height as f32 / scene.scale);
    let outline = Rounded { rect, radius: 0.0 };
    Shape::Quad(Quad { outline, fill: scene.background, border: Color::CLEAR, border_width: 0.0 })
}
