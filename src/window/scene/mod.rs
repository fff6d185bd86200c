//! The picture in the middle: tiles, fighters and effects. One world unit is one pixel of art.

mod animation;
mod appearance;
mod camera;
pub mod cues;
mod effects;
mod framing;
mod ground;

use self::cues::Cue;
use crate::{
    sim::prelude::*,
    window::{
        art::{self, portraits::Portrait},
        state::{StateView, WindowSystems, under::AppExt},
    },
};

pub(crate) use self::{
    appearance::{Appearance, Position},
    camera::ArenaViewport,
    effects::{Floater, VisualEffect},
    framing::Framing,
    ground::Ground,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        camera::plugin,
        framing::plugin,
        animation::plugin,
        ground::plugin,
        appearance::plugin,
        effects::plugin,
    ));
}

pub(super) fn ruleset_plugin<V: SceneView>(app: &mut App) {
    app.add_plugins(animation::ruleset_plugin::<V>);
    app.under::<V>()
        .add(WindowSystems::Playhead, use_type_colours::<V>);
}

fn use_type_colours<V: SceneView>(setup: Res<Setup<V>>) {
    art::type_looks::use_colours_of(V::chart(&setup.entrants[Side::A]));
}

/// How a ruleset's fighters and events look in the arena.
pub trait SceneView: StateView {
    /// That of the entrant's first member.
    fn portrait(entrant: &Self::Entrant, tuning: &Self::Tuning) -> Portrait;

    /// The chart that gives its types their colours.
    fn chart(_entrant: &Self::Entrant) -> Chart {
        Chart::BUILT_IN
    }

    /// What an event looks like.
    fn cues(moment: &cues::Moment<Self>) -> Vec<Cue>;
}

pub const TILE: f32 = art::TILE_PX as f32;

/// Depths, from the back. The tiles are at 0.
const FIGHTER_DEPTH: f32 = 10.0;
const EFFECT_DEPTH: f32 = 30.0;

pub fn centre_of(tile: Tile) -> Vec2 {
    Vec2::new(tile.x as f32, tile.y as f32) * TILE
}
