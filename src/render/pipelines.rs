//! The render pipelines. Each is compiled when it is first asked for, so launch waits for few.

use std::cell::OnceCell;

use bytemuck::{Pod, Zeroable};
use wgpu::{
    BindingResource, BindingType, BlendState, RenderPipeline, ShaderModule, ShaderStages, TextureFormat,
};

use super::gpu::Gpu;
use super::instances::{Instance, Kind};

const QUADS: &str = include_str!("../../shaders/quads.wgsl");
const BLUR: &str = include_str!("../../shaders/blur.wgsl");
const BLIT: &str = include_str!("../../shaders/blit.wgsl");

/// Mirrors `Frame` in quads.wgsl.
#[repr(C)]
#[derive(Clone, Copy, Default, PartialEq, Pod, Zeroable)]
pub(super) struct FrameUniform {
    pub size: [f32; 2],
    pub to_blurred: [f32; 2],
}

/// Mirrors `Pass` in blur.wgsl, padded to the 16 bytes that GL asks for.
#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub(super) struct BlurUniform {
    pub to_source: [f32; 2],
    pub step: [f32; 2],
    pub amount: f32,
    pub padding: [f32; 3],
}

pub(super) struct Pipelines {
    device: wgpu::Device,
    /// The format of the kept texture: never sRGB, so that blending is in gamma space.
    pub format: TextureFormat,
    /// Every shader binds a uniform, a sampler and a texture.
    bindings: wgpu::BindGroupLayout,
    sampler: wgpu::Sampler,
    quad_shader: ShaderModule,
    quads: [OnceCell<RenderPipeline>; Kind::Stamp as usize + 1],
    blur: OnceCell<[RenderPipeline; 2]>,
    blit: [OnceCell<RenderPipeline>; 2],
}

impl Pipelines {
    pub fn new(gpu: &Gpu, format: TextureFormat) -> Self {
        let entry = |binding: u32, ty: BindingType| wgpu::BindGroupLayoutEntry {
            binding,
            visibility: if binding == 0 { ShaderStages::VERTEX_FRAGMENT } else { ShaderStages::FRAGMENT },
            ty,
            count: None,
        };
        let uniform =
            BindingType::Buffer { ty: Default::default(), has_dynamic_offset: false, min_binding_size: None };
        let texture = BindingType::Texture {
            sample_type: Default::default(),
            view_dimension: Default::default(),
            multisampled: false,
        };
        let entries = [
            entry(0, uniform),
            entry(1, BindingType::Sampler(wgpu::SamplerBindingType::Filtering)),
            entry(2, texture),
        ];
        let device = gpu.device.clone();
        Self {
            format,
            bindings: device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
                label: None,
                entries: &entries,
            }),
            sampler: device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: wgpu::FilterMode::Linear,
                min_filter: wgpu::FilterMode::Linear,
                ..Default::default()
            }),
            quad_shader: shader(&device, "quads.wgsl", QUADS),
            quads: Default::default(),
            blur: OnceCell::new(),
            blit: Default::default(),
            device,
        }
    }

    pub fn bind(&self, uniform: &wgpu::Buffer, texture: &wgpu::TextureView) -> wgpu::BindGroup {
        self.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &self.bindings,
            entries: &[
                wgpu::BindGroupEntry { binding: 0, resource: uniform.as_entire_binding() },
                wgpu::BindGroupEntry { binding: 1, resource: BindingResource::Sampler(&self.sampler) },
                wgpu::BindGroupEntry { binding: 2, resource: BindingResource::TextureView(texture) },
            ],
        })
    }

    pub fn quads(&self, kind: Kind) -> &RenderPipeline {
        self.quads[kind as usize].get_or_init(|| {
            let instances = wgpu::VertexBufferLayout {
                array_stride: size_of::<Instance>() as u64,
                step_mode: wgpu::VertexStepMode::Instance,
                attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4, 4 => Float32x4],
            };
            let blend = (kind != Kind::Solid).then_some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
            let target = wgpu::ColorTargetState { blend, ..self.format.into() };
            let fragment = format!("{kind:?}").to_lowercase();
            self.compile(&self.quad_shader, ["place", &fragment], &[Some(instances)], target)
        })
    }

    /// The pipeline that shrinks, and the one that blurs.
    pub fn blur(&self) -> &[RenderPipeline; 2] {
        self.blur.get_or_init(|| {
            let module = shader(&self.device, "blur.wgsl", BLUR);
            ["shrink", "blur"]
                .map(|fragment| self.compile(&module, ["cover", fragment], &[], self.format.into()))
        })
    }

    /// `target` is [`Self::format`] or its sRGB twin.
    pub fn blit(&self, target: TextureFormat) -> &RenderPipeline {
        self.blit[usize::from(target.is_srgb())].get_or_init(|| {
            let fragment = if target.is_srgb() { "decoded" } else { "unchanged" };
            self.compile(&shader(&self.device, "blit.wgsl", BLIT), ["cover", fragment], &[], target.into())
        })
    }

    fn compile(
        &self,
        module: &ShaderModule,
        [vertex, fragment]: [&str; 2],
        buffers: &[Option<wgpu::VertexBufferLayout>],
        target: wgpu::ColorTargetState,
    ) -> RenderPipeline {
        let layout = self.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&self.bindings)],
            ..Default::default()
        });
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(fragment),
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some(vertex),
                compilation_options: Default::default(),
                buffers,
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some(fragment),
                compilation_options: Default::default(),
                targets: &[Some(target)],
            }),
            primitive: wgpu::PrimitiveState {
                topology: wgpu::PrimitiveTopology::TriangleStrip,
                ..Default::default()
            },
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    }
}

fn shader(device: &wgpu::Device, name: &str, source: &'static str) -> ShaderModule {
    let source = wgpu::ShaderSource::Wgsl(source.into());
    device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some(name), source })
}

#[cfg(test)]
mod tests {
    use std::mem::offset_of;

    use wgpu::naga;

    use super::*;

    /// The offset of each member of a WGSL struct, then the struct's size.
    fn layout(source: &str, name: &str) -> Vec<usize> {
        let module = naga::front::wgsl::parse_str(source).unwrap();
        let (_, found) = module.types.iter().find(|(_, ty)| ty.name.as_deref() == Some(name)).unwrap();
        let naga::TypeInner::Struct { members, span } = &found.inner else { panic!("{name} is no struct") };
        members.iter().map(|member| member.offset).chain([*span]).map(|bytes| bytes as usize).collect()
    }

    macro_rules! offsets {
        ($type:ty: $($field:ident),*) => { [$(offset_of!($type, $field),)* size_of::<$type>()] };
    }

    #[test]
    fn rust_structs_mirror_the_shaders() {
        assert_eq!(layout(QUADS, "Instance"), offsets!(Instance: bounds, shape_box, measures, color, extra));
        assert_eq!(layout(QUADS, "Frame"), offsets!(FrameUniform: size, to_blurred));
        let (shader, rust) = (layout(BLUR, "Pass"), offsets!(BlurUniform: to_source, step, amount));
        assert_eq!((&shader[..3], shader[3].next_multiple_of(16)), (&rust[..3], rust[3]));
    }
}
