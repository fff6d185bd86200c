//! Turns what is known of a creature into its sprite.

use image::RgbaImage;
use strum::VariantArray;

use super::{Canvas, Drawing, GROUND, TILE_PX, at, genes::Genes, plans, rectangle};
use crate::data::Type;

/// How much colour a fainted creature loses, in percent.
const FAINTED_FADE: u8 = 45;

/// A creature's build, which tells how it fights.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) enum Physique {
    /// A melee fighter.
    Burly,
    /// A hybrid.
    Balanced,
    /// A kiter.
    Slender,
}

/// Everything that a creature's sprite depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Looks {
    pub(crate) id: u32,
    pub(crate) primary: Type,
    pub(crate) secondary: Option<Type>,
    pub(crate) physique: Physique,
}

/// A frame of animation. `Idle` alternates with `Breathe` at rest and with `Stride` on the move.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, VariantArray)]
pub(crate) enum Pose {
    Idle,
    Breathe,
    Stride,
    Strike,
    Fainted,
}

/// Something that can be drawn as a fighter.
pub(crate) trait Model: Send + Sync + 'static {
    /// Facing right, with its feet just above [`GROUND`].
    fn draw(&self, pose: Pose) -> Canvas;
}

impl Model for Looks {
    fn draw(&self, pose: Pose) -> Canvas {
        let mut drawing = Drawing::new(Genes::of(*self), pose);
        plans::draw(&mut drawing);
        drawing.second_coat();
        drawing.canvas
    }
}

/// A sprite one tile in size, outlined, with a clear background.
pub(crate) fn sprite(model: &dyn Model, pose: Pose) -> RgbaImage {
    finished(model, pose).image()
}

fn finished(model: &dyn Model, pose: Pose) -> Canvas {
    let mut canvas = model.draw(pose);
    let side = TILE_PX as f32;
    canvas.erase(rectangle(at(-side, GROUND), 3.0 * side, side));
    if pose == Pose::Fainted {
        canvas.fade(FAINTED_FADE);
    }
    canvas.outline();
    canvas
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    const PHYSIQUES: [Physique; 3] = [Physique::Burly, Physique::Balanced, Physique::Slender];

    /// Every pair of types in every physique, twice over, with ids from both ends of the range.
    fn every_look() -> impl Iterator<Item = Looks> {
        let kinds = Type::ALL.into_iter().flat_map(|primary| {
            let secondaries = Type::ALL.map(Some).into_iter().chain([None]);
            secondaries
                .flat_map(move |secondary| PHYSIQUES.map(|build| (primary, secondary, build)))
        });
        (0..)
            .zip(kinds)
            .flat_map(|(id, (primary, secondary, physique))| {
                [id, u32::MAX - id].map(|id| Looks {
                    id,
                    primary,
                    secondary,
                    physique,
                })
            })
    }

    #[test]
    fn five_hundred_ids_of_one_type_and_physique_give_five_hundred_sprites() {
        let sprite = |id| {
            let looks = Looks {
                id,
                primary: Type::Water,
                secondary: None,
                physique: Physique::Balanced,
            };
            sprite(&looks, Pose::Idle).into_raw()
        };
        assert_eq!((1..=500).map(sprite).collect::<HashSet<_>>().len(), 500);
    }

    #[test]
    fn no_sprite_is_clipped_by_its_frame() {
        for looks in every_look() {
            for &pose in Pose::VARIANTS {
                let sprite = sprite(&looks, pose);
                let shown = sprite.pixels().filter(|pixel| pixel[3] > 0).count();
                let drawn = finished(&looks, pose).painted().area();
                assert_eq!(shown as u32, drawn, "{looks:?} in {pose:?}");
            }
        }
    }

    #[test]
    fn every_pose_of_a_creature_is_a_different_picture() {
        for looks in every_look().step_by(7) {
            let frames = Pose::VARIANTS
                .iter()
                .map(|&pose| sprite(&looks, pose).into_raw());
            assert_eq!(frames.collect::<HashSet<_>>().len(), 5, "{looks:?}");
        }
    }

    #[test]
    fn a_fainted_creature_lies_on_the_ground() {
        for looks in every_look().step_by(7) {
            let bottom = finished(&looks, Pose::Fainted)
                .painted()
                .pixels()
                .map(|(_, y)| y)
                .max();
            assert_eq!(bottom, Some(GROUND as i32), "{looks:?}");
        }
    }
}
