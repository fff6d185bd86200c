//! The window: the arena in the middle, and panels around it.
//!
//! It draws the entities of the fight that `battle::arena` is playing. Panels only read, and
//! send an [`orders::Order`] for whatever the user asks.

pub mod art;
pub mod editing;
pub mod file_jobs;
mod idle;
pub mod lab;
mod launch;
pub mod memory;
pub mod my_box;
pub mod notices;
pub mod orders;
pub mod panels;
pub mod playback;
pub mod portraits;
pub mod scene;
mod screenshot;
pub mod search;
pub mod session;
pub mod sharing;
pub mod theme;
pub mod view;
mod watcher;

use bevy::prelude::*;

use self::view::View;
pub use self::{launch::watch, view::Views};
use crate::sim::arena;

/// What the window does in `Update`, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    /// Carry out the user's orders.
    Obey,
    /// Work out which moment of the fight to show.
    Time,
    /// Fighters get their figures, and events their cues.
    Cast,
    /// The ruleset's view says where each fighter stands.
    Station,
    /// Figures are posed, and effects spawned.
    Animate,
    /// Sprites, tiles and the camera follow.
    Draw,
}

/// All that needs no renderer, for any ruleset.
pub fn control_plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (
            Frame::Obey,
            Frame::Time,
            Frame::Cast,
            Frame::Station,
            Frame::Animate,
            Frame::Draw,
        )
            .chain(),
    );
    app.init_resource::<notices::Notices>()
        .init_resource::<memory::Preferences>()
        .add_plugins((
            file_jobs::plugin,
            my_box::plugin,
            orders::plugin,
            playback::plugin,
            watcher::plugin,
        ));
}

/// All that needs no renderer, for one ruleset.
fn ruleset_control_plugin<V: View>(app: &mut App) {
    app.add_plugins((
        arena::plugin::<V>,
        orders::ruleset_plugin::<V>,
        my_box::ruleset_plugin::<V>,
        memory::ruleset_plugin::<V>,
        watcher::ruleset_plugin::<V>,
    ));
}

fn plugin(app: &mut App) {
    app.add_plugins((
        control_plugin,
        idle::plugin,
        memory::plugin,
        scene::plugin,
        panels::plugin,
        lab::plugin,
        view::plugin,
    ));
}

fn ruleset_plugin<V: View>(app: &mut App) {
    app.add_plugins((
        ruleset_control_plugin::<V>,
        panels::ruleset_plugin::<V>,
        lab::ruleset_plugin::<V>,
        scene::choreography::ruleset_plugin::<V>,
        V::view_plugin,
    ));
}
