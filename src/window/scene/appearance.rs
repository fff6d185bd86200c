//! Fighters' sprites. The animation says how each [`Appearance`] stands, and this draws it.

use bevy::prelude::*;
use itertools::Itertools;

use super::{FIGHTER_DEPTH, TILE, effects::Shapes};
use crate::{
    data::files::FileVersion,
    sim::{AnySetup, Health, Side},
    text::t,
    window::{
        art::{
            EffectShape, Pose,
            portraits::{Portrait, Portraits},
            theme,
        },
        state::{
            Session, WindowSystems,
            notices::{Notices, Tone},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    let systems = (follow_files, add_sprites, place, pose).chain();
    app.add_systems(Update, systems.in_set(WindowSystems::Draw));
}

/// Where a fighter's feet are, from the centre of its tile.
const FEET: Vec2 = Vec2::new(0.0, -8.0);
/// Where the centre of its sprite is.
const CHEST: Vec2 = Vec2::new(0.0, 5.0);

#[derive(Component)]
#[require(Position, Transform, Visibility)]
pub struct Appearance {
    pub portrait: Portrait,
    /// The spot that it stands over, in the world.
    pub ground: Vec2,
    /// How far its body is from there, in a hop, a lunge or a flinch.
    pub lean: Vec2,
    pub pose: Pose,
    pub faces_left: bool,
    /// From 0 to 1, just after a hit.
    pub flash: f32,
    /// HP that it has lost but that its bar still shows, draining.
    pub fading_hp: f32,
    /// HP that it has lost to a blow that is still on its way.
    pub pending_hp: u32,
    /// Its HP when no blow was last on its way. The last blow may be larger than what it takes.
    pub settled_hp: u32,
}

impl Appearance {
    pub fn new(portrait: Portrait) -> Self {
        Self {
            portrait,
            ground: Vec2::ZERO,
            lean: Vec2::ZERO,
            pose: Pose::Idle,
            faces_left: false,
            flash: 0.0,
            fading_hp: 0.0,
            pending_hp: 0,
            settled_hp: u32::MAX,
        }
    }

    /// Its HP as the picture has it.
    pub fn shown(&self, Health { hp, max_hp }: Health) -> Health {
        let most = self.settled_hp.clamp(hp, max_hp);
        let hp = hp.saturating_add(self.pending_hp).min(most);
        Health { hp, max_hp }
    }

    /// The middle of the body of a fighter that stands at `ground`.
    pub fn chest(ground: Vec2) -> Vec2 {
        ground + CHEST
    }

    /// Just above its head.
    pub fn crown(ground: Vec2) -> Vec2 {
        ground + CHEST + Vec2::Y * TILE / 2.0
    }
}

/// The child that shows the creature itself.
#[derive(Component)]
struct CreatureSprite;

/// Reads a game's own pictures again whenever the game is read, and tells of any that could not be.
fn follow_files(
    (mut portraits, mut notices): (ResMut<Portraits>, ResMut<Notices>),
    session: Res<Session>,
    mut version: Local<FileVersion>,
) {
    if *version != session.game.version {
        *version = session.game.version.clone();
        portraits.forget_files();
    }
    for error in portraits
        .errors
        .drain(..)
        .map(|error| error.to_string())
        .unique()
    {
        notices.post(Tone::Warning, t!("sprite-replaced", error));
    }
}

fn add_sprites(
    mut commands: Commands,
    new: Query<(Entity, &Side), Added<Appearance>>,
    (shapes, setup): (Res<Shapes>, Res<AnySetup>),
) {
    for (entity, &side) in &new {
        let underfoot =
            |depth: f32| Transform::from_translation(FEET.extend(depth - FIGHTER_DEPTH / 2.0));
        // In a crowd the ground under a fighter has its side's colour, as a thin ring is lost there.
        let shade = match super::crowd_size(&setup) > 2 {
            true => theme::tint(theme::side(side)).with_alpha(0.85),
            false => Color::BLACK.with_alpha(0.4),
        };
        let shadow = shapes.sprite(EffectShape::Shadow, shade);
        let ring = shapes.sprite(EffectShape::Ring, theme::tint(theme::side(side)));
        commands.entity(entity).insert(children![
            (shadow, underfoot(0.0)),
            (ring, underfoot(0.5)),
            (CreatureSprite, Sprite::sized(Vec2::splat(TILE))),
        ]);
    }
}

fn place(mut fighters: Query<(&Appearance, &Position, &mut Transform, &mut Visibility)>) {
    for (appearance, position, mut transform, mut visibility) in &mut fighters {
        visibility.set_if_neq(if position.is_gone {
            Visibility::Hidden
        } else {
            Visibility::Inherited
        });
        // Lower on the screen is nearer, and of two on one tile the fallen one is behind.
        let behind = f32::from(appearance.pose == Pose::Fainted);
        let depth = FIGHTER_DEPTH - (appearance.ground.y + behind) / 1000.0;
        transform.translation = appearance.ground.extend(depth);
    }
}

fn pose(
    mut bodies: Query<(&ChildOf, &mut Sprite, &mut Transform), With<CreatureSprite>>,
    fighters: Query<&Appearance>,
    mut portraits: ResMut<Portraits>,
    mut images: ResMut<Assets<Image>>,
    setup: Res<AnySetup>,
) {
    for (child_of, mut sprite, mut transform) in &mut bodies {
        let Ok(appearance) = fighters.get(child_of.parent()) else {
            continue;
        };
        sprite.image = portraits.sprite(&appearance.portrait, appearance.pose, &mut images);
        sprite.flip_x = appearance.faces_left;
        // The fallen of a crowd are dark, so that those who stand can be counted.
        let is_dimmed = appearance.pose == Pose::Fainted && super::crowd_size(&setup) > 2;
        let glare = if is_dimmed {
            0.25
        } else {
            1.0 + 4.0 * appearance.flash
        };
        sprite.color = Color::linear_rgb(glare, glare, glare);
        transform.translation = (CHEST + appearance.lean).extend(0.0);
    }
}

/// Where a fighter stands when no cue moves it. Its view gives this in every frame.
#[derive(Component, Clone, Copy, Default)]
pub struct Position {
    pub at: Vec2,
    /// Out of the fight for now: nobody faces it.
    pub is_aside: bool,
    /// Not to be seen at all.
    pub is_gone: bool,
    /// The point that it turns to. With none, it faces the nearest foe.
    pub faces: Option<Vec2>,
}

impl Position {
    /// In the fight, at this point of the world.
    pub fn at(at: Vec2) -> Self {
        Self { at, ..default() }
    }

    /// Out of the fight but in sight, as on a bench.
    pub fn aside(at: Vec2) -> Self {
        Self {
            is_aside: true,
            ..Self::at(at)
        }
    }
}
