//! The egui panels. Each is a system that takes its share of the [`Screen`], in [`Pass`] order.

pub mod badges;
mod constant_row;
mod constants;
mod fighters;
mod file_prompt;
mod form;
mod hud;
pub mod keys;
mod log;
mod menu;
mod picker;
pub mod player;
mod side_card;
pub mod timeline;
mod what_if;
pub mod widgets;

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{
    EguiContexts, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass,
    egui::{self, LayerId, Ui, UiBuilder},
};

pub use self::{file_prompt::FilePrompt, form::Form, picker::Picker, player::Fight};
use super::{lab::Tab, scene::Lens, theme, view::View};

pub(super) fn plugin(app: &mut App) {
    use Pass::*;
    app.add_plugins(EguiPlugin::default())
        .init_resource::<self::Overlay>();
    app.configure_sets(
        EguiPrimaryContextPass,
        (
            Keys, Top, Left, Right, Bottom, Gap, Overlay, Hud, Lab, Dialog,
        )
            .chain(),
    );
    app.configure_sets(
        EguiPrimaryContextPass,
        (Left, Bottom, Overlay, Hud).run_if(resource_equals(Tab::Arena)),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (
            open_screen.before(Keys),
            frame_arena.in_set(Gap),
            close_screen.after(Dialog),
        ),
    );
    // A glyph drawn for the first time must reach the GPU in the same frame.
    app.configure_sets(
        PostUpdate,
        AssetEventSystems.after(EguiPostUpdateSet::PostProcessOutput),
    );
    app.add_plugins((keys::plugin, hud::plugin));
}

pub(super) fn ruleset_plugin<V: View>(app: &mut App) {
    app.add_plugins((
        menu::plugin::<V>,
        fighters::plugin::<V>,
        constants::plugin::<V>,
        player::plugin::<V>,
        hud::ruleset_plugin::<V>,
        file_prompt::plugin::<V>,
    ));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pass {
    Keys,
    Top,
    Left,
    Right,
    Bottom,
    /// What is left is the arena's.
    Gap,
    /// A view's own marks on the floor.
    Overlay,
    Hud,
    /// A tab of the lab, in place of the arena and its two panels.
    Lab,
    Dialog,
}

/// The root `Ui`, which exists for the length of one pass.
#[derive(Resource, Deref, DerefMut)]
pub struct Screen(Ui);

/// Whether the view paints its overlay.
#[derive(Resource, Default, PartialEq)]
pub struct Overlay(pub bool);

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

fn frame_arena(screen: Res<Screen>, mut lens: ResMut<Lens>) {
    lens.frame(screen.ctx(), screen.available_rect_before_wrap());
}

fn close_screen(mut commands: Commands) {
    commands.remove_resource::<Screen>();
}

/// The frame of a panel at an edge of the screen.
fn edge_frame() -> egui::Frame {
    egui::Frame::new().fill(theme::PANEL).inner_margin(8)
}

/// A side panel's width: snug in the smallest window, and wider as there is room.
fn side_width(screen: &Ui) -> f32 {
    (screen.max_rect().width() * 0.235).clamp(262.0, 340.0)
}
