//! Presents through pixels, with a shader of our own: its scaler cuts a column off at odd window widths.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, ensure};
use pixels::{Pixels, PixelsBuilder, SurfaceTexture, wgpu};
use winit::dpi::PhysicalSize;
use winit::window::Window;

use super::Placement;
use crate::console::Screen;

pub struct Gpu {
    pixels: Pixels<'static>,
    pipeline: wgpu::RenderPipeline,
    uniform: wgpu::Buffer,
    bind_group: wgpu::BindGroup,
    texture: Screen,
    size: PhysicalSize<u32>,
    /// Set by wgpu's error handler, which would otherwise panic.
    failed: Arc<AtomicBool>,
}

/// Whether the machine might have a real GPU. Loading an emulated one only to reject it is slow and large.
pub fn may_exist() -> bool {
    let nodes = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"];
    let driver_named = ["VK_DRIVER_FILES", "VK_ICD_FILENAMES"].iter().any(|name| std::env::var_os(name).is_some());
    !cfg!(target_os = "linux") || driver_named || nodes.iter().any(|node| std::path::Path::new(node).exists())
}

impl Gpu {
    pub fn new(window: &Arc<Window>, screen: Screen) -> Result<Gpu> {
        // A size of zero is a panic in `SurfaceTexture::new`.
        let size = PhysicalSize::new(window.inner_size().width.max(1), window.inner_size().height.max(1));
        let surface = SurfaceTexture::new(size.width, size.height, window.clone());
        let pixels = PixelsBuilder::new(screen.width.into(), screen.height.into(), surface).build()?;
        let (device, failed) = (pixels.device(), Arc::new(AtomicBool::new(false)));
        let flag = failed.clone();
        device.on_uncaptured_error(Arc::new(move |_| flag.store(true, Ordering::Relaxed)));

        let module = &device.create_shader_module(wgpu::include_wgsl!("present.wgsl"));
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers: &[],
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                targets: &[Some(pixels.render_texture_format().into())],
            }),
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            multiview: None,
            cache: None,
        });
        let usage = wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST;
        let uniform =
            device.create_buffer(&wgpu::BufferDescriptor { label: None, size: 24, usage, mapped_at_creation: false });
        let bind_group = bind(&pixels, &pipeline, &uniform);
        ensure!(!failed.load(Ordering::Relaxed), "its driver rejected the shader");
        Ok(Gpu { pixels, pipeline, uniform, bind_group, texture: screen, size, failed })
    }

    pub fn is_real(&self) -> bool {
        self.pixels.adapter().get_info().device_type != wgpu::DeviceType::Cpu
    }

    pub fn show(&mut self, frame: &[[u8; 4]], placement: Placement, window: &Window) -> Result<()> {
        let width = placement.screen.width;
        let texture = Screen { width, height: (frame.len() / usize::from(width)) as u16 };
        if texture != self.texture {
            self.pixels.resize_buffer(texture.width.into(), texture.height.into())?;
            (self.bind_group, self.texture) = (bind(&self.pixels, &self.pipeline, &self.uniform), texture);
        }
        if placement.window != self.size {
            self.pixels.resize_surface(placement.window.width, placement.window.height)?;
            self.size = placement.window;
        }
        self.pixels.frame_mut().copy_from_slice(frame.as_flattened());
        let numbers = [
            placement.picture.x,
            placement.picture.y,
            placement.picture.w,
            placement.picture.h,
            placement.scale,
            placement.gap_rows,
        ];
        self.pixels.queue().write_buffer(&self.uniform, 0, numbers.map(i32::to_le_bytes).as_flattened());
        self.pixels.render_with(|encoder, view, _| {
            let target = wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target: None,
                ops: Default::default(),
            };
            let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
                color_attachments: &[Some(target)],
                ..Default::default()
            });
            pass.set_pipeline(&self.pipeline);
            pass.set_bind_group(0, &self.bind_group, &[]);
            pass.draw(0..3, 0..1);
            window.pre_present_notify();
            Ok(())
        })?;
        ensure!(!self.failed.swap(false, Ordering::Relaxed), "the GPU's driver reported an error");
        Ok(())
    }
}

fn bind(pixels: &Pixels, pipeline: &wgpu::RenderPipeline, uniform: &wgpu::Buffer) -> wgpu::BindGroup {
    let view = pixels.texture().create_view(&Default::default());
    pixels.device().create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout: &pipeline.get_bind_group_layout(0),
        entries: &[
            wgpu::BindGroupEntry { binding: 0, resource: wgpu::BindingResource::TextureView(&view) },
            wgpu::BindGroupEntry { binding: 1, resource: uniform.as_entire_binding() },
        ],
    })
}
