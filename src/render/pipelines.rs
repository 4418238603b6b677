//! The render pipelines. Each is compiled when it is first asked for, so launch waits for few.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeMap;

use bytemuck::{Pod, Zeroable};
use wgpu::{BindingResource, BindingType, RenderPipeline, ShaderModule, ShaderStages, TextureFormat};

use super::gpu::Gpu;
use super::instances::{FragmentShader, Instance};

const PRIMITIVES: &str =
    concat!(include_str!("../../shaders/common.wgsl"), include_str!("../../shaders/primitives.wgsl"));
const SLAB: &str =
    concat!(include_str!("../../shaders/common.wgsl"), include_str!("../../shaders/slab.wgsl"));
const SPARKS: &str = include_str!("../../shaders/sparks.wgsl");
const BLUR: &str = include_str!("../../shaders/blur.wgsl");
const BLIT: &str = include_str!("../../shaders/blit.wgsl");

/// The bounds, and then the four slots.
const INSTANCE_ATTRIBUTES: [wgpu::VertexAttribute; 5] =
    wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4, 4 => Float32x4];

const INSTANCES: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Instance>() as u64,
    step_mode: wgpu::VertexStepMode::Instance,
    attributes: &INSTANCE_ATTRIBUTES,
};

/// Sparks read the same bytes as named fields, and have no use for the bounds.
const SPARKS_ATTRIBUTES: [wgpu::VertexAttribute; 8] = wgpu::vertex_attr_array![
    0 => Float32x4, 1 => Float32x2, 2 => Float32x2, 3 => Float32, 4 => Float32, 5 => Float32, 6 => Float32,
    7 => Float32x4
];

pub(super) struct Pipelines {
    device: wgpu::Device,
    /// The format of the kept textures: never sRGB, so that blending is in gamma space.
    pub format: TextureFormat,
    /// Every shader binds a uniform, a texture and two samplers.
    bindings: wgpu::BindGroupLayout,
    /// One for all, so that changing the pipeline leaves the bindings in place.
    layout: wgpu::PipelineLayout,
    smooth_sampler: wgpu::Sampler,
    sharp_sampler: wgpu::Sampler,
    primitives_module: ShaderModule,
    primitives: RefCell<BTreeMap<FragmentShader, RenderPipeline>>,
    slab: OnceCell<RenderPipeline>,
    sparks: OnceCell<RenderPipeline>,
    blur: OnceCell<BlurPipelines>,
    plain_blit: OnceCell<RenderPipeline>,
    srgb_blit: OnceCell<RenderPipeline>,
    /// How many there are so far.
    pub compiled: Cell<usize>,
}

pub(super) struct BlurPipelines {
    pub shrink: RenderPipeline,
    pub gaussian: RenderPipeline,
}

/// Mirrors `Frame` in primitives.wgsl.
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
    pub tap_step: [f32; 2],
    pub taps_per_side: f32,
    pub sigma: f32,
    pub padding: [f32; 2],
}

impl Pipelines {
    pub fn new(gpu: &Gpu, format: TextureFormat) -> Self {
        let entry = |binding: u32, visibility: ShaderStages, ty: BindingType| wgpu::BindGroupLayoutEntry {
            binding,
            visibility,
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
            entry(0, ShaderStages::VERTEX_FRAGMENT, uniform),
            entry(1, ShaderStages::FRAGMENT, BindingType::Sampler(wgpu::SamplerBindingType::Filtering)),
            entry(2, ShaderStages::FRAGMENT, texture),
            entry(3, ShaderStages::FRAGMENT, BindingType::Sampler(wgpu::SamplerBindingType::Filtering)),
        ];
        let device = gpu.device.clone();
        let bindings = device
            .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries });
        Self {
            format,
            layout: device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                bind_group_layouts: &[Some(&bindings)],
                ..Default::default()
            }),
            bindings,
            sharp_sampler: device.create_sampler(&Default::default()),
            smooth_sampler: device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: wgpu::FilterMode::Linear,
                min_filter: wgpu::FilterMode::Linear,
                ..Default::default()
            }),
            primitives_module: shader_module(&device, "primitives.wgsl", PRIMITIVES),
            primitives: RefCell::default(),
            slab: OnceCell::new(),
            compiled: Cell::new(0),
            sparks: OnceCell::new(),
            blur: OnceCell::new(),
            plain_blit: OnceCell::new(),
            srgb_blit: OnceCell::new(),
            device,
        }
    }

    pub fn bind(&self, uniform: &wgpu::Buffer, texture: &wgpu::TextureView) -> wgpu::BindGroup {
        self.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &self.bindings,
            entries: &[
                wgpu::BindGroupEntry { binding: 0, resource: uniform.as_entire_binding() },
                wgpu::BindGroupEntry { binding: 1, resource: BindingResource::Sampler(&self.smooth_sampler) },
                wgpu::BindGroupEntry { binding: 2, resource: BindingResource::TextureView(texture) },
                wgpu::BindGroupEntry { binding: 3, resource: BindingResource::Sampler(&self.sharp_sampler) },
            ],
        })
    }

    pub fn primitives(&self, shader: FragmentShader) -> RenderPipeline {
        if let FragmentShader::Sparks(_) = shader {
            return self.sparks.get_or_init(|| self.compile_sparks(shader)).clone();
        }
        let mut compiled = self.primitives.borrow_mut();
        let pipeline = compiled.entry(shader).or_insert_with(|| {
            // The backdrop lies under everything, so it has nothing to blend with.
            let target = if shader == FragmentShader::Backdrop { self.format.into() } else { self.blended() };
            self.compile(
                &self.primitives_module,
                shader.vertex_entry_point(),
                shader.entry_point(),
                &[Some(INSTANCES)],
                target,
            )
        });
        // Only the handle is cloned.
        pipeline.clone()
    }

    /// The atlas needs a whole byte of alpha, which not every surface's format has.
    pub fn atlas_format(&self) -> TextureFormat {
        if self.format == TextureFormat::Bgra8Unorm { self.format } else { TextureFormat::Rgba8Unorm }
    }

    /// It draws to the atlas, and has no bindings.
    pub fn slab(&self) -> &RenderPipeline {
        self.slab.get_or_init(|| {
            let module = shader_module(&self.device, "slab.wgsl", SLAB);
            self.compile_with_layout(
                None,
                &module,
                ["slab_corner", "slab"],
                &[Some(INSTANCES)],
                self.atlas_format().into(),
            )
        })
    }

    pub fn blur(&self) -> &BlurPipelines {
        self.blur.get_or_init(|| {
            let module = shader_module(&self.device, "blur.wgsl", BLUR);
            let compile = |fragment| self.compile(&module, "full_screen", fragment, &[], self.format.into());
            BlurPipelines { shrink: compile("shrink"), gaussian: compile("gaussian") }
        })
    }

    /// `target` is [`Self::format`], with or without sRGB.
    pub fn blit(&self, target: TextureFormat) -> &RenderPipeline {
        let (pipeline, fragment) =
            if target.is_srgb() { (&self.srgb_blit, "copy_to_srgb") } else { (&self.plain_blit, "copy") };
        pipeline.get_or_init(|| {
            let module = shader_module(&self.device, "blit.wgsl", BLIT);
            self.compile(&module, "full_screen", fragment, &[], target.into())
        })
    }

    fn compile_sparks(&self, shader: FragmentShader) -> RenderPipeline {
        let corners = wgpu::VertexBufferLayout {
            array_stride: size_of::<Instance>() as u64,
            step_mode: wgpu::VertexStepMode::Vertex,
            attributes: &SPARKS_ATTRIBUTES,
        };
        let module = shader_module(&self.device, "sparks.wgsl", SPARKS);
        self.compile(
            &module,
            shader.vertex_entry_point(),
            shader.entry_point(),
            &[Some(corners)],
            self.blended(),
        )
    }

    fn blended(&self) -> wgpu::ColorTargetState {
        wgpu::ColorTargetState {
            blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            ..self.format.into()
        }
    }

    fn compile(
        &self,
        module: &ShaderModule,
        vertex: &str,
        fragment: &str,
        buffers: &[Option<wgpu::VertexBufferLayout>],
        target: wgpu::ColorTargetState,
    ) -> RenderPipeline {
        self.compile_with_layout(Some(&self.layout), module, [vertex, fragment], buffers, target)
    }

    fn compile_with_layout(
        &self,
        layout: Option<&wgpu::PipelineLayout>,
        module: &ShaderModule,
        [vertex, fragment]: [&str; 2],
        buffers: &[Option<wgpu::VertexBufferLayout>],
        target: wgpu::ColorTargetState,
    ) -> RenderPipeline {
        self.compiled.update(|count| count + 1);
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(fragment),
            layout,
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

fn shader_module(device: &wgpu::Device, name: &str, source: &'static str) -> ShaderModule {
    let source = wgpu::ShaderSource::Wgsl(source.into());
    device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some(name), source })
}

#[cfg(test)]
mod tests {
    use std::mem::offset_of;

    use wgpu::naga;

    use super::super::instances::*;
    use super::*;

    /// The name and offset of each member of a WGSL struct, and the struct's size.
    fn wgsl_layout(source: &str, name: &str) -> (Vec<(String, usize)>, usize) {
        let module = naga::front::wgsl::parse_str(source).unwrap();
        let (_, found) = module.types.iter().find(|(_, ty)| ty.name.as_deref() == Some(name)).unwrap();
        let naga::TypeInner::Struct { members, span } = &found.inner else { panic!("{name} is no struct") };
        let members = members.iter().map(|member| (member.name.clone().unwrap(), member.offset as usize));
        (members.collect(), span.next_multiple_of(16) as usize)
    }

    /// Asserts that a WGSL struct has just these fields, at the offsets that the Rust one has them.
    macro_rules! assert_mirrors {
        ($source:expr, $name:literal, $type:ty: $($field:ident),*) => {
            let fields = vec![$((stringify!($field).to_owned(), offset_of!($type, $field))),*];
            assert_eq!(wgsl_layout($source, $name), (fields, size_of::<$type>()));
        };
    }

    #[test]
    fn rust_structs_mirror_the_shaders() {
        assert_mirrors!(BLUR, "Pass", BlurUniform: to_source, tap_step, taps_per_side, sigma, padding);
        assert_mirrors!(PRIMITIVES, "Frame", FrameUniform: size, to_blurred);
        assert_mirrors!(PRIMITIVES, "Quad", QuadFields:
            outline, corner_radius, border_width, fill, border_color);
        assert_mirrors!(PRIMITIVES, "Glow", GlowFields:
            outline, corner_radius, sigma, mask_radius, mask_side, color, mask);
        assert_mirrors!(PRIMITIVES, "Glass", GlassFields:
            outline, corner_radius, edge_width, opacity, bevel, tint, edge_opacity, saturation);
        assert_mirrors!(PRIMITIVES, "Lit", LitFields:
            outline, corner_radius, edge_width, opacity, shadow_reach, fill, sheen, top_edge, side_edge, bottom_edge);
        assert_mirrors!(PRIMITIVES, "Backdrop", BackdropFields: top, bottom, top_right_light, bottom_left_light);
        assert_mirrors!(SLAB, "Slab", SlabFields: outline, measures, deep, lit);
        assert_mirrors!(PRIMITIVES, "Ring", RingFields: center, radius, spread, color, mask, mask_radius);
        assert_mirrors!(SPARKS, "Frame", FrameUniform: size, to_blurred);
        assert_mirrors!(SPARKS, "Sparks", SparksFields: origin, drift, reach, size, seed, progress, colors);
        assert_mirrors!(PRIMITIVES, "Stroke", StrokeFields: start, end, half_width, color);
        assert_mirrors!(PRIMITIVES, "Stamp", StampFields: center, center_uv, uv_per_pixel, color);
    }

    #[test]
    fn the_vertex_attributes_are_the_members_of_an_instance() {
        let (members, size) = wgsl_layout(PRIMITIVES, "Instance");
        let offsets: Vec<u64> = members.iter().map(|&(_, offset)| offset as u64).collect();
        assert_eq!(offsets, INSTANCE_ATTRIBUTES.map(|attribute| attribute.offset));
        assert_eq!(offsets[1], offset_of!(Instance, slots) as u64);
        assert_eq!(size, size_of::<Instance>());

        let (members, _) = wgsl_layout(SPARKS, "Sparks");
        let offsets = members.iter().map(|&(_, offset)| (offset_of!(Instance, slots) + offset) as u64);
        assert!(offsets.eq(SPARKS_ATTRIBUTES[1..].iter().map(|attribute| attribute.offset)));
    }
}
