//! The screen, of which each panel takes its share in [`Pass`] order.

use bevy::{asset::AssetEventSystems, ecs::schedule::ScheduleLabel, prelude::*};
use bevy_egui::{
    EguiContexts, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass,
    egui::{self, LayerId, Ui, UiBuilder},
};

use crate::window::{
    art::theme,
    scene::ArenaViewport,
    state::{tab::Tab, under::InSchedule},
};

pub fn plugin(app: &mut App) {
    use Pass::*;
    app.add_plugins(EguiPlugin::default());
    app.configure_sets(
        EguiPrimaryContextPass,
        (
            Keys, Top, Left, Right, Bottom, Viewport, Pointer, Overlay, Hud, Lab, Dialog,
        )
            .chain(),
    );
    app.configure_sets(
        EguiPrimaryContextPass,
        (
            Left.run_if(resource_equals(Tab::ARENA)),
            (Bottom, Pointer, Overlay, Hud).run_if(|tab: Res<Tab>| tab.shows_arena()),
        ),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (
            open_screen.before(Keys),
            frame_arena.in_set(Viewport),
            close_screen.after(Dialog),
        ),
    );
    // A glyph drawn for the first time must reach the GPU in the same frame.
    app.configure_sets(
        PostUpdate,
        AssetEventSystems.after(EguiPostUpdateSet::PostProcessOutput),
    );
}
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pass {
    Keys,
    Top,
    Left,
    Right,
    /// The player below the arena, or in the Design tab the tables above it.
    Bottom,
    /// What is left is the arena's.
    Viewport,
    /// The mouse in the arena.
    Pointer,
    /// A view's own marks on the floor.
    Overlay,
    Hud,
    /// A tab of the lab, in place of the arena and its two panels.
    Lab,
    Dialog,
}

impl InSchedule for Pass {
    fn schedule() -> impl ScheduleLabel {
        EguiPrimaryContextPass
    }
}

/// The root `Ui`, which exists for the length of one pass.
#[derive(Resource, Deref, DerefMut)]
pub struct Screen(Ui);

/// The layout needs this many points. In a smaller window everything shrinks with it.
const SNUG: Vec2 = Vec2::new(1024.0, 640.0);

/// In a larger window than this everything grows, so text stays in proportion to the arena.
const ROOMY: Vec2 = Vec2::new(1600.0, 900.0);

const LEAST_ZOOM: f32 = 0.5;

fn open_screen(
    mut commands: Commands,
    mut contexts: EguiContexts,
    windows: Query<&Window>,
    mut size: Local<Option<Vec2>>,
) -> Result {
    let context = contexts.ctx_mut()?;
    if size.is_none() {
        theme::apply(context);
    }
    // Only on a resize, so that Ctrl with + or - still has its say.
    let now = windows.single().map_or(SNUG, Window::size);
    if size.replace(now) != Some(now) {
        let zoom = (now / SNUG).min_element().min(1.0) * (now / ROOMY).min_element().max(1.0);
        context.set_zoom_factor(((zoom * 20.0).floor() / 20.0).max(LEAST_ZOOM));
    }
    // In a window of next to nothing the panels are laid out off its edge, and clipped.
    let least = SNUG * 0.9;
    let size = context
        .viewport_rect()
        .size()
        .max(egui::vec2(least.x, least.y));
    let root = UiBuilder::new()
        .layer_id(LayerId::background())
        .max_rect(egui::Rect::from_min_size(egui::Pos2::ZERO, size));
    commands.insert_resource(Screen(Ui::new(context.clone(), "screen".into(), root)));
    Ok(())
}

fn frame_arena(screen: Res<Screen>, mut viewport: ResMut<ArenaViewport>) {
    viewport.frame(screen.ctx(), screen.available_rect_before_wrap());
}

fn close_screen(mut commands: Commands) {
    commands.remove_resource::<Screen>();
}
