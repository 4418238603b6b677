//! Cuts primitives to the pixels that need them, and groups them into few draw calls.

use std::ops::Range;

use super::device_primitive::DevicePrimitive;
use super::instances::{FragmentShader, Instance};
use crate::geometry::{Device, Rect};

/// Cutting out an interior of fewer pixels costs more in instances than it saves in shading.
const SMALLEST_INTERIOR: f32 = 600.0;

/// A frame's instances, for all of its passes. The vectors are reused from frame to frame.
#[derive(Default)]
pub(super) struct Batches {
    /// Draws lit shapes whole, with no cheaper shader for their interiors.
    pub keeps_lit_whole: bool,
    pub instances: Vec<Instance>,
    pub batches: Vec<Batch>,
    /// The primitives of the layer being added that have been given a depth so far.
    stacked: Vec<Stacked>,
    /// That layer's instances, before they are put in order.
    unsorted: Vec<(DrawOrder, Instance)>,
}

/// One instanced draw call.
pub(super) struct Batch {
    pub shader: FragmentShader,
    pub instances: Range<u32>,
}

struct Stacked {
    bounds: Rect<Device>,
    shader: FragmentShader,
    depth: u32,
}

/// Sorts by depth, then by shader, and then as the scene had it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct DrawOrder {
    depth: u32,
    shader: FragmentShader,
    sequence: usize,
}

impl Batches {
    pub fn clear(&mut self) {
        self.instances.clear();
        self.batches.clear();
    }

    /// Adds the parts of `layer` that lie in `regions`, and returns which batches they are.
    /// The regions must not overlap.
    pub fn add(&mut self, layer: &[DevicePrimitive], regions: &[Rect<Device>]) -> Range<usize> {
        self.stacked.clear();
        for (index, primitive) in layer.iter().enumerate() {
            let parts = regions.iter().filter_map(|region| region.intersection(primitive.bounds));
            let area_to_draw: f32 = parts.clone().map(Rect::area).sum();
            if area_to_draw == 0.0 {
                continue;
            }
            let depth = self.stack(primitive);
            let above = &layer[index + 1..];
            if area_to_draw == primitive.bounds.area() {
                // All of it is wanted, and one piece takes fewer instances than several.
                self.add_part(primitive, primitive.bounds, depth, above);
            } else {
                for part in parts {
                    self.add_part(primitive, part, depth, above);
                }
            }
        }
        self.sort_into_batches()
    }

    pub fn shaded_pixels(&self) -> usize {
        let area = |[left, top, right, bottom]: [f32; 4]| ((right - left) * (bottom - top)) as usize;
        // Sparks cover only specks of their bounds.
        let filled = self.batches.iter().filter(|batch| !matches!(batch.shader, FragmentShader::Sparks(_)));
        filled
            .flat_map(|batch| batch.instances.clone())
            .map(|index| area(self.instances[index as usize].bounds))
            .sum()
    }

    /// Gives `primitive` the lowest depth at which it is still drawn after all that it overlaps.
    /// Order matters only between primitives that overlap, so those at one depth can then be
    /// sorted by shader: sixteen tiles and their numerals become one draw.
    fn stack(&mut self, primitive: &DevicePrimitive) -> u32 {
        let DevicePrimitive { bounds, shader, .. } = *primitive;
        let mut depth = 0;
        for below in self.stacked.iter().filter(|below| below.bounds.overlaps(bounds)) {
            // Two of one kind stay in the scene's order, unless their interiors have another
            // shader: sorting would then put the upper one's interior under the lower one's rim.
            let is_drawn_first =
                below.shader < shader || (below.shader == shader && primitive.interior_shader.is_none());
            depth = depth.max(if is_drawn_first { below.depth } else { below.depth + 1 });
        }
        self.stacked.push(Stacked { bounds, shader, depth });
        depth
    }

    /// Adds `part` as a rim of up to four strips and an interior, unless something `above` hides it.
    fn add_part(
        &mut self,
        primitive: &DevicePrimitive,
        part: Rect<Device>,
        depth: u32,
        above: &[DevicePrimitive],
    ) {
        if above.iter().any(|cover| cover.is_opaque && cover.interior.encloses(part)) {
            return;
        }
        let mut push = |shader: FragmentShader, rect: Rect<Device>| {
            let order = DrawOrder { depth, shader, sequence: self.unsorted.len() };
            let bounds = [rect.x, rect.y, rect.right(), rect.bottom()];
            self.unsorted.push((order, Instance { bounds, slots: primitive.slots }));
        };
        let interior = part.intersection(primitive.interior).unwrap_or_default();
        let is_kept_whole = self.keeps_lit_whole && primitive.shader == FragmentShader::Lit;
        if is_kept_whole || interior.area() < SMALLEST_INTERIOR {
            push(primitive.shader, part);
            return;
        }
        for strip in part.without(interior) {
            push(primitive.shader, strip);
        }
        if let Some(shader) = primitive.interior_shader {
            push(shader, interior);
        }
    }

    /// Makes a batch of each run of instances with one shader, and returns which batches are new.
    fn sort_into_batches(&mut self) -> Range<usize> {
        self.unsorted.sort_unstable_by_key(|&(order, _)| order);
        let first = self.batches.len();
        for (DrawOrder { shader, .. }, instance) in self.unsorted.drain(..) {
            let index = self.instances.len() as u32;
            if matches!(shader, FragmentShader::Sparks(_)) {
                // Here the GPU's instances are the sparks, so the burst's fields come with each corner.
                self.instances.extend([instance; 4]);
                self.batches.push(Batch { shader, instances: index..index + 4 });
                continue;
            }
            self.instances.push(instance);
            match self.batches[first..].last_mut() {
                Some(batch) if batch.shader == shader => batch.instances.end += 1,
                _ => self.batches.push(Batch { shader, instances: index..index + 1 }),
            }
        }
        first..self.batches.len()
    }
}
