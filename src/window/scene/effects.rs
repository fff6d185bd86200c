//! Projectiles, swings and floating words. Each is a function of the playhead, so that pausing
//! and scrubbing need nothing of their own.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use strum::VariantArray;

use super::{EFFECT_DEPTH, FIGHTER_DEPTH, TILE, Words};
use crate::{
    sim::{FighterId, arena::InFight},
    window::{
        art::{
            self, EffectShape,
            portraits::{enlarged, to_image},
            theme,
        },
        state::{WindowSystems, playback::Playhead},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shapes>();
    let systems = (add_sprites, play, expire_floaters).chain();
    app.add_systems(Update, systems.in_set(WindowSystems::Draw));
}

/// A sprite that travels, grows and fades between two moments.
#[derive(Component)]
#[require(InFight, Transform)]
pub struct VisualEffect {
    pub shape: EffectShape,
    pub colour: Color32,
    /// In ms of fight time.
    pub during: std::ops::Range<f32>,
    pub from: Vec2,
    pub to: Vec2,
    /// At the start and at the end.
    pub scale: [f32; 2],
}

/// A word or a number that rises from a fighter, wherever that goes. The panels' painter draws it.
#[derive(Component)]
#[require(InFight)]
pub struct Floater {
    pub words: Words,
    /// In ms of fight time.
    pub start: f32,
    pub who: FighterId,
    /// Which way it drifts as it rises, from -1 to 1.
    pub drift: f32,
}

impl Floater {
    pub const LIFE_MS: f32 = 1000.0;

    /// From 0 when it appears to 1 when it is gone.
    pub fn age(&self, playhead: Playhead) -> f32 {
        (playhead.0 - self.start) / Self::LIFE_MS
    }
}

#[derive(Resource)]
pub(super) struct Shapes(Vec<Handle<Image>>);

impl FromWorld for Shapes {
    fn from_world(world: &mut World) -> Self {
        let add = |&shape| world.add_asset(to_image(enlarged(&art::effect(shape))));
        Self(EffectShape::VARIANTS.iter().map(add).collect())
    }
}

impl Shapes {
    pub fn sprite(&self, shape: EffectShape, color: Color) -> Sprite {
        Sprite {
            image: self.0[shape as usize].clone(),
            color,
            custom_size: Some(Vec2::splat(TILE)),
            ..default()
        }
    }
}

fn add_sprites(
    mut commands: Commands,
    new: Query<(Entity, &VisualEffect), Added<VisualEffect>>,
    shapes: Res<Shapes>,
) {
    for (entity, effect) in &new {
        let sprite = shapes.sprite(effect.shape, theme::tint(effect.colour));
        commands.entity(entity).insert(sprite);
    }
}

fn play(
    mut commands: Commands,
    mut effects: Query<(Entity, &VisualEffect, &mut Sprite, &mut Transform)>,
    playhead: Res<Playhead>,
) {
    for (entity, effect, mut sprite, mut transform) in &mut effects {
        let age = f32::inverse_lerp(effect.during.start, effect.during.end, playhead.0);
        if age >= 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        let heading = (effect.to - effect.from).to_angle();
        let (depth, turn, opacity) = match effect.shape {
            EffectShape::Orb => (EFFECT_DEPTH, heading, 1.0),
            EffectShape::Slash => (EFFECT_DEPTH, heading + 0.7 - 1.4 * age, 1.0 - age.powi(3)),
            EffectShape::Burst => (EFFECT_DEPTH, 0.0, 1.0 - age.powi(2)),
            EffectShape::Dust | EffectShape::Ring | EffectShape::Shadow => {
                (FIGHTER_DEPTH / 4.0, 0.0, 0.7 * (1.0 - age))
            }
        };
        let opacity = if age < 0.0 { 0.0 } else { opacity };
        sprite.color.set_alpha(opacity);
        *transform = Transform {
            translation: effect.from.lerp(effect.to, age).extend(depth),
            rotation: Quat::from_rotation_z(turn),
            scale: Vec3::splat(effect.scale[0].lerp(effect.scale[1], age.max(0.0))),
        };
    }
}

fn expire_floaters(
    mut commands: Commands,
    floaters: Query<(Entity, &Floater)>,
    playhead: Res<Playhead>,
) {
    for (entity, floater) in floaters {
        if floater.age(*playhead) >= 1.0 {
            commands.entity(entity).despawn();
        }
    }
}
