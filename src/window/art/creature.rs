//! Turns what is known of a creature into its sprite.

use image::RgbaImage;

use super::{
    TILE_PX,
    canvas::Canvas,
    figure::{Figure, GROUND},
    genes::Genes,
    plans,
    shape::{at, rectangle},
};
use crate::{
    data::Type,
    games::{
        chain::view::dolls,
        dungeon::{self, view::sprites},
    },
};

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
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) enum Pose {
    Idle,
    Breathe,
    Stride,
    Strike,
    Fainted,
}

impl Pose {
    pub(crate) const ALL: [Self; 5] = [
        Self::Idle,
        Self::Breathe,
        Self::Stride,
        Self::Strike,
        Self::Fainted,
    ];
}

/// What a sprite shows.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) enum Model {
    Creature(Looks),
    Dweller {
        figure: dungeon::Figure,
        is_archer: bool,
    },
    /// By its id.
    Doll(u32),
}

/// A sprite one tile in size, facing right, with a clear background and its feet on row 29.
pub(crate) fn sprite(model: Model, pose: Pose) -> RgbaImage {
    let mut canvas = Canvas::new();
    match model {
        Model::Creature(looks) => return drawing(looks, pose).image(),
        Model::Dweller { figure, is_archer } => sprites::draw(&mut canvas, figure, is_archer, pose),
        Model::Doll(id) => dolls::draw(&mut canvas, id, pose),
    }
    finished(canvas, pose).image()
}

fn drawing(looks: Looks, pose: Pose) -> Canvas {
    let mut figure = Figure::new(Genes::of(looks), pose);
    plans::draw(&mut figure);
    finished(figure.canvas, pose)
}

fn finished(mut canvas: Canvas, pose: Pose) -> Canvas {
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
    fn menagerie() -> impl Iterator<Item = Looks> {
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
            sprite(Model::Creature(looks), Pose::Idle).into_raw()
        };
        assert_eq!((1..=500).map(sprite).collect::<HashSet<_>>().len(), 500);
    }

    #[test]
    fn no_sprite_is_clipped_by_its_frame() {
        for looks in menagerie() {
            for pose in Pose::ALL {
                let sprite = sprite(Model::Creature(looks), pose);
                let shown = sprite.pixels().filter(|pixel| pixel[3] > 0).count();
                let drawn = drawing(looks, pose).painted().area();
                assert_eq!(shown as u32, drawn, "{looks:?} in {pose:?}");
            }
        }
    }

    #[test]
    fn every_pose_of_a_creature_is_a_different_picture() {
        for looks in menagerie().step_by(7) {
            let frames = Pose::ALL.map(|pose| sprite(Model::Creature(looks), pose).into_raw());
            assert_eq!(HashSet::from(frames).len(), Pose::ALL.len(), "{looks:?}");
        }
    }

    #[test]
    fn a_fainted_creature_lies_on_the_ground() {
        for looks in menagerie().step_by(7) {
            let bottom = drawing(looks, Pose::Fainted)
                .painted()
                .pixels()
                .map(|(_, y)| y)
                .max();
            assert_eq!(bottom, Some(GROUND as i32), "{looks:?}");
        }
    }
}
