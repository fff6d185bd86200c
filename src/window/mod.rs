//! The window: the arena in the middle, and panels around it.
//!
//! It draws the entities of the fight that `battle::arena` is playing. Panels only read, and
//! send an [`orders::Order`] for whatever the user asks.

mod art;
mod desk;
mod editing;
mod file_jobs;
mod idle;
mod lab;
mod launch;
mod memory;
mod my_box;
mod notices;
mod orders;
mod panels;
mod playback;
mod portraits;
mod scene;
mod screenshot;
mod search;
mod sharing;
#[cfg(test)]
mod tests;
mod text;
mod theme;
mod views;
mod watcher;

use bevy::prelude::*;

pub use self::launch::{Launch, prepare};
use self::views::View;
use crate::battle::arena;

/// What the window does in `Update`, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Frame {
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
fn control_plugin(app: &mut App) {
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
        views::plugin,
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
