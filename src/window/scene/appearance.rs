//! Fighters' sprites. The choreography says how each [`Figure`] stands, and this draws it.

use bevy::prelude::*;

use super::{FIGURE_DEPTH, TILE, choreography::Station, effects::Shapes};
use crate::{
    sim::{Health, Side},
    window::{
        Frame,
        art::{EffectShape, Pose},
        portraits::{Likeness, Portraits},
        theme,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (dress, place, pose).chain().in_set(Frame::Draw));
}

/// Where a figure's feet are, from the centre of its tile.
const FEET: Vec2 = Vec2::new(0.0, -8.0);
/// Where the centre of its sprite is.
const CHEST: Vec2 = Vec2::new(0.0, 5.0);

#[derive(Component)]
#[require(Station, Transform, Visibility)]
pub struct Figure {
    pub likeness: Likeness,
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

impl Figure {
    pub fn new(likeness: Likeness) -> Self {
        Self {
            likeness,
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
        Health {
            hp: hp
                .saturating_add(self.pending_hp)
                .min(self.settled_hp.clamp(hp, max_hp)),
            max_hp,
        }
    }

    /// The middle of the body of a figure that stands at `ground`.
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
struct Body;

fn dress(mut commands: Commands, new: Query<(Entity, &Side), Added<Figure>>, shapes: Res<Shapes>) {
    for (entity, &side) in &new {
        let underfoot =
            |depth: f32| Transform::from_translation(FEET.extend(depth - FIGURE_DEPTH / 2.0));
        commands.entity(entity).insert(children![
            (
                shapes.sprite(EffectShape::Shadow, Color::BLACK.with_alpha(0.4)),
                underfoot(0.0)
            ),
            (
                shapes.sprite(EffectShape::Ring, theme::tint(theme::side(side))),
                underfoot(0.5)
            ),
            (
                Body,
                Sprite {
                    custom_size: Some(Vec2::splat(TILE)),
                    ..default()
                }
            ),
        ]);
    }
}

fn place(mut figures: Query<(&Figure, &Station, &mut Transform, &mut Visibility)>) {
    for (figure, station, mut transform, mut visibility) in &mut figures {
        visibility.set_if_neq(if station.is_gone {
            Visibility::Hidden
        } else {
            Visibility::Inherited
        });
        // Lower on the screen is nearer.
        transform.translation = figure
            .ground
            .extend(FIGURE_DEPTH - figure.ground.y / 1000.0);
    }
}

fn pose(
    mut bodies: Query<(&ChildOf, &mut Sprite, &mut Transform), With<Body>>,
    figures: Query<&Figure>,
    mut portraits: ResMut<Portraits>,
    mut images: ResMut<Assets<Image>>,
) {
    for (child_of, mut sprite, mut transform) in &mut bodies {
        let Ok(figure) = figures.get(child_of.parent()) else {
            continue;
        };
        sprite.image = portraits.sprite(&figure.likeness, figure.pose, &mut images);
        sprite.flip_x = figure.faces_left;
        let glare = 1.0 + 4.0 * figure.flash;
        sprite.color = Color::linear_rgb(glare, glare, glare);
        transform.translation = (CHEST + figure.lean).extend(0.0);
    }
}
