//! The two textures that are kept from frame to frame: the ground, and the ground with what rests on it.
//! So a cell that a tile has left is one copy, however many layers lay under the tile.

use super::damage::Damage;
use super::device_primitive::DevicePrimitive;
use super::gpu::{Gpu, Texture};
use super::layers::Layers;

pub(super) struct Cache {
    pub ground: KeptTexture,
    /// All of the scene that is at rest.
    pub at_rest: KeptTexture,
}

pub(super) struct KeptTexture {
    pub texture: Texture,
    /// What must be drawn again in this frame.
    pub damage: Damage,
    /// The layer that was last drawn to it.
    shown: Vec<DevicePrimitive>,
}

impl Cache {
    pub fn new(gpu: &Gpu, size: [u32; 2], format: wgpu::TextureFormat) -> Self {
        let blank = |label| KeptTexture {
            texture: gpu.texture(label, size, format),
            damage: Damage::default(),
            shown: Vec::new(),
        };
        Self { ground: blank("ground"), at_rest: blank("at rest") }
    }

    pub fn size(&self) -> [u32; 2] {
        self.ground.texture.size()
    }

    /// All of both textures is then drawn again, since the ground covers the frame.
    pub fn forget(&mut self) {
        self.ground.shown.clear();
    }

    /// The damage must then be drawn, since from now on the textures count as showing `layers`.
    pub fn find_damage(&mut self, layers: &Layers) {
        let (size, Self { ground, at_rest }) = (self.size(), self);
        ground.damage.find(&ground.shown, &layers.ground, &[], size);
        at_rest.damage.find(&at_rest.shown, &layers.resting, ground.damage.rects(), size);
        ground.shown.clone_from(&layers.ground);
        at_rest.shown.clone_from(&layers.resting);
    }

    /// Wipes what is damaged in `at_rest` back to the bare ground.
    pub fn copy_ground(&self, encoder: &mut wgpu::CommandEncoder) {
        for rect in self.at_rest.damage.rects() {
            let origin = wgpu::Origin3d { x: rect.x as u32, y: rect.y as u32, z: 0 };
            let [from, to] = [&self.ground, &self.at_rest]
                .map(|kept| wgpu::TexelCopyTextureInfo { origin, ..kept.texture.texture.as_image_copy() });
            let (width, height) = (rect.width as u32, rect.height as u32);
            encoder.copy_texture_to_texture(
                from,
                to,
                wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            );
        }
    }
}
