//! The picture in the middle: tiles, fighters and effects. One world unit is one pixel of art.

mod animation;
mod appearance;
mod camera;
mod cues;
mod effects;
mod fight_ref;
mod framing;
mod ground;

use bevy::prelude::*;

pub(crate) use self::{
    appearance::{Appearance, Position},
    camera::ArenaViewport,
    cues::{Cue, Delivery, Moment, Strike, Words},
    effects::{Floater, VisualEffect},
    fight_ref::{FightRef, FighterRef},
    framing::Framing,
    ground::Ground,
};
use crate::{
    sim::{AnySetup, Side, Tile},
    window::{
        art,
        state::{WindowSystems, session::Session},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        camera::plugin,
        framing::plugin,
        animation::plugin,
        ground::plugin,
        appearance::plugin,
        effects::plugin,
    ))
    .add_systems(Update, use_type_colours.in_set(WindowSystems::Playhead))
    .add_systems(Update, arrange.in_set(WindowSystems::Position));
}

fn use_type_colours(session: Res<Session>, setup: Res<AnySetup>) {
    art::type_looks::use_colours_of((session.view.chart)(&setup.entrants[Side::A]));
}

/// Asks the game's view for its ground, and for where each fighter stands.
fn arrange(mut commands: Commands, fight: FightRef, session: Res<Session>, old: Res<Ground>) {
    let ground = (session.view.ground)(fight);
    for fighter in fight.fighters() {
        if let Some(position) = (session.view.position)(fighter, &ground) {
            commands.entity(fighter.entity.id()).try_insert(position);
        }
    }
    if ground != *old {
        commands.insert_resource(ground);
    }
}

/// How many fighters start on the ground together. A game without armies counts as a duel.
pub fn crowd_size(setup: &AnySetup) -> usize {
    match setup.rules.has_armies {
        true => setup.entrants.iter().map(|army| army.size()).sum(),
        false => 2,
    }
}

pub const TILE: f32 = art::TILE_PX as f32;

/// Depths, from the back. The tiles are at 0.
const FIGHTER_DEPTH: f32 = 10.0;
const EFFECT_DEPTH: f32 = 30.0;

pub fn centre_of(tile: Tile) -> Vec2 {
    Vec2::new(tile.x as f32, tile.y as f32) * TILE
}
