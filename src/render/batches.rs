//! Cuts placed primitives to the pixels that need them, and groups them into few draw calls.

use std::ops::Range;

use super::instances::{Instance, Kind, Placed};
use crate::geometry::{Device, Rect};

/// Cutting out a core of fewer pixels costs more in instances than it saves in shading.
const LEAST_CORE: f32 = 600.0;

/// One instanced draw call.
pub(super) struct Batch {
    pub kind: Kind,
    pub instances: Range<u32>,
}

/// A frame's instances, for all of its passes. The vectors are kept from frame to frame.
#[derive(Default)]
pub(super) struct Batches {
    pub instances: Vec<Instance>,
    pub batches: Vec<Batch>,
    /// For each primitive of the layer in hand that is drawn: its bounds, kind and depth.
    stacked: Vec<(Rect<Device>, Kind, u32)>,
    /// Its instances, each with its depth, kind and place in the layer.
    unsorted: Vec<((u32, Kind, usize), Instance)>,
}

impl Batches {
    pub fn clear(&mut self) {
        self.instances.clear();
        self.batches.clear();
    }

    /// Adds the parts of `layer` that lie in `regions`, and returns which batches they are.
    pub fn add(&mut self, layer: &[Placed], regions: &[Rect<Device>]) -> Range<usize> {
        self.stacked.clear();
        for (index, placed) in layer.iter().enumerate() {
            let is_hidden = |part: Rect<Device>| {
                layer[index + 1..].iter().any(|above| above.kind == Kind::Quad && above.core.encloses(part))
            };
            let parts = regions.iter().filter_map(|region| region.intersection(placed.bounds));
            let covered: f32 = parts.clone().map(Rect::area).sum();
            if covered > 0.0 {
                let depth = self.stack(placed);
                let mut add = |part: Rect<Device>| {
                    if !is_hidden(part) {
                        self.cut(placed, part, depth);
                    }
                };
                if covered == placed.bounds.area() { add(placed.bounds) } else { parts.for_each(add) }
            }
        }
        self.unsorted.sort_unstable_by_key(|&(order, _)| order);
        let first = self.batches.len();
        for ((_, kind, _), instance) in self.unsorted.drain(..) {
            let index = self.instances.len() as u32;
            self.instances.push(instance);
            match self.batches[first..].last_mut() {
                Some(batch) if batch.kind == kind => batch.instances.end += 1,
                _ => self.batches.push(Batch { kind, instances: index..index + 1 }),
            }
        }
        first..self.batches.len()
    }

    pub fn pixels(&self) -> usize {
        let area = |[left, top, right, bottom]: [f32; 4]| ((right - left) * (bottom - top)) as usize;
        self.instances.iter().map(|instance| area(instance.bounds)).sum()
    }

    /// Order matters only between primitives that overlap. Each goes just above the highest one
    /// that it covers, and those at one depth can then be sorted by kind.
    fn stack(&mut self, placed: &Placed) -> u32 {
        let covered = self.stacked.iter().filter(|(bounds, ..)| bounds.overlaps(placed.bounds));
        // What is drawn as two kinds cannot share a depth with its own kind either.
        let shares_depth =
            |kind: Kind| kind < placed.kind || (kind == placed.kind && kind.of_core().is_none());
        let depth =
            covered.map(|&(_, kind, depth)| depth + u32::from(!shares_depth(kind))).max().unwrap_or(0);
        self.stacked.push((placed.bounds, placed.kind, depth));
        depth
    }

    fn cut(&mut self, placed: &Placed, part: Rect<Device>, depth: u32) {
        let core =
            part.intersection(placed.core).filter(|core| core.area() >= LEAST_CORE).unwrap_or_default();
        let rim = part.without(core).map(|strip| (placed.kind, strip));
        let inside = placed.kind.of_core().filter(|_| !core.is_empty()).map(|kind| (kind, core));
        for (kind, rect) in rim.chain(inside) {
            let bounds = [rect.x, rect.y, rect.right(), rect.bottom()];
            self.unsorted.push(((depth, kind, self.unsorted.len()), Instance { bounds, ..placed.instance }));
        }
    }
}
