//! A figure for each look. Its cloth has its side's colour, and its other colours come from its name.

mod beasts;
mod engines;
mod gear;
mod people;

use crate::{
    games::custom::tables::Look,
    sim::Side,
    window::art::{Canvas, Colour, Model, Point, Pose, Scatter},
};

const WOOD: Colour = Colour::hex(0xa86c38);
const LEATHER: Colour = Colour::hex(0x6a4630);
const STEEL: Colour = Colour::hex(0xd4dae6);
const BONE: Colour = Colour::hex(0xece6d0);
const GOLD: Colour = Colour::hex(0xf2c245);

#[derive(Hash)]
pub struct UnitModel {
    pub look: Look,
    /// A rider with this has a bow in place of its lance.
    pub is_ranged: bool,
    /// The id of its name.
    pub id: u64,
    /// Outside a fight it has none, and its cloth has its own colour.
    pub side: Option<Side>,
}

/// A figure that is being drawn, with its colours.
struct Sketch {
    canvas: Canvas,
    pose: Pose,
    cloth: Colour,
    /// The colour that tells it from others of its look. None is near either side's.
    trim: Colour,
    metal: Colour,
    skin: Colour,
    fur: Colour,
}

impl Model for UnitModel {
    fn draw(&self, pose: Pose) -> Canvas {
        let mut scatter = Scatter::new(self.id);
        let mut pick = |colours: &[u32]| Colour::hex(scatter.pick(colours));
        let trim = pick(&[
            0x4c9a4a, 0x8a52c0, 0xb02c4c, 0xe6dfcc, 0x484458, 0xd868a8, 0x2a8c78, 0xb8c040,
            0x5c3c78, 0x2f6a3c,
        ]);
        let mut sketch = Sketch {
            canvas: Canvas::new(),
            pose,
            cloth: self.side.map_or(trim.mixed(BONE, 25), |side| {
                Colour::hex([0x3488f0, 0xf86c14][side])
            }),
            trim,
            metal: pick(&[0xb4bccc, 0x7c8498, 0xd8b868, 0xe0e4ec]),
            skin: pick(&[0xf0b98a, 0xd89868, 0xa06c48, 0xf6d0b0]),
            fur: pick(&[0x8a5a36, 0x54464a, 0xe4dccc, 0x9a948e, 0x6e4a2e, 0xb89460]),
        };
        match self.look {
            Look::Soldier => sketch.soldier(),
            Look::Spearman => sketch.spearman(),
            Look::Knight => sketch.knight(),
            Look::Rogue => sketch.rogue(),
            Look::Archer => sketch.archer(),
            Look::Mage => sketch.mage(),
            Look::Healer => sketch.healer(),
            Look::Brute => sketch.brute(),
            Look::Undead => sketch.undead(),
            Look::Rider => sketch.rider(self.is_ranged),
            Look::Beast => sketch.beast(),
            Look::Flier => sketch.flier(),
            Look::Slime => sketch.slime(),
            Look::Machine => sketch.machine(),
            Look::Tower => sketch.tower(),
        }
        sketch.canvas
    }
}

impl Sketch {
    /// Where a point of the trunk is in this pose.
    fn swayed(&self, rest: Point) -> Point {
        match self.pose {
            Pose::Idle => rest,
            Pose::Breathe => rest.by(0.0, 1.0),
            Pose::Stride => rest.by(1.0, 0.0),
            Pose::Strike => rest.by(1.0, 1.0),
            Pose::Fainted => rest.by(0.0, 8.0),
        }
    }

    /// `rest`, or in a strike `striking`.
    fn or_striking<T>(&self, rest: T, striking: T) -> T {
        if self.pose == Pose::Strike {
            striking
        } else {
            rest
        }
    }

    /// How far apart a stride puts its feet, in pixels.
    fn stride(&self) -> f32 {
        if self.pose == Pose::Stride { 2.0 } else { 0.0 }
    }
}
