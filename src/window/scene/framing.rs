//! What the camera shows: the whole ground, the fighters as they move, or what the user has chosen.

use bevy::{
    math::bounding::{Aabb2d, BoundingVolume},
    prelude::*,
};

use super::{Appearance, ArenaViewport, Ground, Position, TILE};
use crate::window::{
    art::Pose,
    state::{WindowSystems, playback::Playhead},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Framing>();
    app.add_systems(
        Update,
        follow
            .after(WindowSystems::Animate)
            .before(WindowSystems::Draw),
    );
}

/// Tiles of room around the fighters, and the fewest from the centre of the view to its edge.
const MARGIN: f32 = 2.0;
const CLOSEST: f32 = 3.25;
/// The user may go this many times as close.
const MOST_ZOOM: f32 = 2.0;
/// In ms of fight time: how long the camera lags, and the longest frame that is not a jump.
const LAG: f32 = 700.0;
const LONGEST_FRAME: f32 = 1500.0;

/// A part of the world, in tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub centre: Vec2,
    /// From the centre to the edge.
    pub reach: Vec2,
}

#[derive(Resource)]
pub struct Framing {
    pub shot: Shot,
    /// The user has zoomed or dragged, and so it stays as it is.
    pub is_manual: bool,
    /// The playhead when it last moved by itself. `None` makes the next move a jump.
    time: Option<f32>,
}

impl Default for Framing {
    fn default() -> Self {
        Self {
            shot: Ground::default().whole(),
            is_manual: false,
            time: None,
        }
    }
}

impl Framing {
    /// Zooms in by `zoom`, keeping the tile at `fixed` where it is, and then moves by `shift` tiles.
    pub fn adjust(&mut self, zoom: f32, fixed: Vec2, shift: Vec2, whole: Shot) {
        let size = self.shot.reach.min_element();
        let farthest = 1.25 * whole.reach.max_element().max(CLOSEST);
        let scale = (size / zoom).clamp(CLOSEST / MOST_ZOOM, farthest) / size;
        let centre = fixed + (self.shot.centre - fixed) * scale + shift;
        let centre = centre.clamp(whole.centre - whole.reach, whole.centre + whole.reach);
        let reach = self.shot.reach * scale;
        self.shot = Shot { centre, reach };
        self.is_manual = true;
    }

    pub fn release(&mut self) {
        (self.is_manual, self.time) = (false, None);
    }
}

impl Shot {
    /// The closest shot of this shape that has room around `spots`, and shows no more than it must
    /// of what lies beyond `whole`.
    fn around(spots: &[Vec2], whole: Self, shape: Vec2) -> Self {
        let bounds = Aabb2d::from_point_cloud(Isometry2d::IDENTITY, spots);
        let needed = (bounds.half_size() + MARGIN)
            .max(Vec2::splat(CLOSEST))
            .min(whole.reach);
        let reach = shape * (needed / shape).max_element();
        let slack = (whole.reach - reach).max(Vec2::ZERO);
        let centre = bounds
            .center()
            .clamp(whole.centre - slack, whole.centre + slack);
        Self { centre, reach }
    }
}

/// It moves with the fight's time, so it rests when the fight does.
fn follow(
    mut framing: ResMut<Framing>,
    (ground, viewport, playhead): (Res<Ground>, Res<ArenaViewport>, Res<Playhead>),
    fighters: Query<(Ref<Appearance>, &Position)>,
    mut last_whole: Local<Option<Shot>>,
) {
    let whole = ground.whole();
    if last_whole.replace(whole) != Some(whole) {
        framing.release();
    } else if framing.is_manual {
        return;
    }
    let standing = fighters
        .iter()
        .filter(|(one, position)| one.pose != Pose::Fainted && !position.is_aside);
    let spots = Vec::from_iter(standing.map(|(one, _)| one.ground / TILE));
    let size = viewport.rect().size();
    let wanted = match ground.follows_fighters && !spots.is_empty() {
        true => Shot::around(&spots, whole, Vec2::new(size.x, size.y).max(Vec2::ONE)),
        false => whole,
    };
    let is_new_fight = fighters.iter().all(|(one, _)| one.is_added());
    let must_jump = is_new_fight || viewport.has_resized || ground.is_changed();
    let then = framing.time.replace(playhead.0);
    let share = match then.map(|then| playhead.0 - then) {
        Some(ms @ 0.0..LONGEST_FRAME) if ground.follows_fighters && !must_jump => {
            1.0 - (-ms / LAG).exp()
        }
        _ => 1.0,
    };
    let Shot { centre, reach } = framing.shot;
    framing.shot = Shot {
        centre: centre.lerp(wanted.centre, share),
        reach: reach.lerp(wanted.reach, share),
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    const WHOLE: Shot = Shot {
        centre: Vec2::ZERO,
        reach: Vec2::splat(10.0),
    };

    #[test]
    fn a_shot_has_two_tiles_around_the_fighters_and_stays_on_the_ground() {
        let around = |spots: [[f32; 2]; 2]| Shot::around(&spots.map(Vec2::from), WHOLE, Vec2::ONE);
        assert_eq!(
            around([[0.0, 1.0], [6.0, 1.0]]),
            Shot {
                centre: Vec2::new(3.0, 1.0),
                reach: Vec2::splat(5.0)
            }
        );
        assert_eq!(
            around([[9.0, 9.0], [8.0, 9.0]]).centre,
            Vec2::splat(10.0 - CLOSEST)
        );
        assert_eq!(around([[-9.0, 0.0], [9.0, 0.0]]), WHOLE);
    }

    #[test]
    fn zooming_keeps_the_tile_under_the_pointer_in_its_place() {
        let mut framing = Framing {
            shot: WHOLE,
            ..default()
        };
        framing.adjust(2.0, Vec2::new(10.0, 0.0), Vec2::ZERO, WHOLE);
        assert_eq!(
            framing.shot,
            Shot {
                centre: Vec2::new(5.0, 0.0),
                reach: Vec2::splat(5.0)
            }
        );
    }
}
