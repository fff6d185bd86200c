//! Choosing the graphics driver: the first of Vulkan, DirectX 12, Metal and OpenGL that works.

use std::sync::Arc;

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::{RenderCreation, WgpuSettings},
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use itertools::Itertools;
use wgpu::{
    Adapter, Backends, Device, DeviceDescriptor, Instance, InstanceDescriptor, Queue,
    RequestAdapterOptions,
};

/// Takes the place of Bevy's [`RenderPlugin`], once the display is open.
pub struct GraphicsPlugin;

impl Plugin for GraphicsPlugin {
    fn build(&self, app: &mut App) {
        let allowed = Backends::from_env().unwrap_or_default();
        // A driver may have an adapter and still give no device, as DirectX 12 does under Wine.
        let gives_device = |&backends: &Backends| {
            open(InstanceDescriptor {
                backends,
                ..InstanceDescriptor::new_without_display_handle()
            })
            .is_some()
        };
        let drivers = [Backends::PRIMARY, Backends::VULKAN, Backends::DX12]
            .map(|backends| backends & allowed);
        let working = drivers.into_iter().unique().find(gives_device);
        let opengl = (working.is_none() && allowed.contains(Backends::GL))
            .then(|| opengl(app.world().resource()));
        // With no driver at all, Bevy reports that there is none.
        let settings = WgpuSettings {
            backends: Some(working.unwrap_or(Backends::empty())),
            ..default()
        };
        app.add_plugins(RenderPlugin {
            render_creation: opengl.flatten().unwrap_or(settings.into()),
            // A resting window draws few frames, so each must be whole and up to date.
            synchronous_pipeline_compilation: true,
            ..default()
        });
    }
}

/// Opens the best graphics card of these drivers, as Bevy would.
fn open(wanted: InstanceDescriptor) -> Option<(Instance, Adapter, Device, Queue)> {
    let (instance, power_preference) = (
        Instance::new(wanted),
        WgpuSettings::default().power_preference,
    );
    let adapter = block_on(instance.request_adapter(&RequestAdapterOptions {
        power_preference,
        ..default()
    }))
    .ok()?;
    let wanted = DeviceDescriptor {
        required_limits: adapter.limits(),
        ..default()
    };
    let (device, queue) = block_on(adapter.request_device(&wanted)).ok()?;
    Some((instance, adapter, device, queue))
}

/// Bevy would not tell OpenGL of the display, and it could then draw to no window.
fn opengl(display: &DisplayHandleWrapper) -> Option<RenderCreation> {
    let (instance, adapter, device, queue) = open(InstanceDescriptor {
        backends: Backends::GL,
        flags: wgpu::InstanceFlags::empty(),
        ..InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()))
    })?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
