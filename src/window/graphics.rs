//! Choosing the graphics driver: Vulkan, DirectX 12 or Metal, or else OpenGL.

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
use wgpu::{Adapter, Backends, DeviceDescriptor, Instance, InstanceDescriptor};

/// Takes the place of Bevy's [`RenderPlugin`], once the display is open.
pub struct GraphicsPlugin;

impl Plugin for GraphicsPlugin {
    fn build(&self, app: &mut App) {
        let allowed = Backends::from_env().unwrap_or_default();
        let usual = InstanceDescriptor {
            backends: allowed & Backends::PRIMARY,
            ..InstanceDescriptor::new_without_display_handle()
        };
        let settings = WgpuSettings {
            backends: Some(usual.backends),
            ..default()
        };
        let needs_opengl = allowed.contains(Backends::GL) && adapter(usual).is_none();
        let opengl = needs_opengl.then(|| opengl(app.world().resource()));
        app.add_plugins(RenderPlugin {
            render_creation: opengl.flatten().unwrap_or(settings.into()),
            // A resting window draws few frames, so each must be whole and up to date.
            synchronous_pipeline_compilation: true,
            ..default()
        });
    }
}

fn adapter(wanted: InstanceDescriptor) -> Option<(Instance, Adapter)> {
    let instance = Instance::new(wanted);
    let adapter = block_on(instance.request_adapter(&default())).ok()?;
    Some((instance, adapter))
}

/// Bevy would not tell OpenGL of the display, and it could then draw to no window.
fn opengl(display: &DisplayHandleWrapper) -> Option<RenderCreation> {
    let (instance, adapter) = adapter(InstanceDescriptor {
        backends: Backends::GL,
        flags: wgpu::InstanceFlags::empty(),
        ..InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()))
    })?;
    let wanted = DeviceDescriptor {
        required_limits: adapter.limits(),
        ..default()
    };
    let (device, queue) = block_on(adapter.request_device(&wanted)).ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
