//! What the camera shows: the whole ground, the fighters as they move, or what the user has chosen.

use bevy::{
    math::bounding::{Aabb2d, BoundingVolume},
    prelude::*,
};

use super::{Appearance, ArenaViewport, Ground, Position, TILE, centre_of};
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
/// The room around them while armies are placed.
const HELD_MARGIN: f32 = 5.0;
/// The least room around a fighter, for its body, and the least above it, for its numbers too.
const LEAST_ROOM: Vec2 = Vec2::new(0.9, 0.9);
const HEADROOM: f32 = 1.6;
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
    fn around(spots: &[Vec2], margin: f32, whole: Self, shape: Vec2) -> Self {
        let bounds = Aabb2d::from_point_cloud(Isometry2d::IDENTITY, spots);
        let needed = (bounds.half_size() + margin)
            .max(Vec2::splat(CLOSEST))
            .min(whole.reach);
        let reach = shape * (needed / shape).max_element();
        let slack = (whole.reach - reach).max(Vec2::ZERO);
        let centre = bounds
            .center()
            .clamp(whole.centre - slack, whole.centre + slack);
        Self { centre, reach }
    }

    /// This shot, grown as little as keeps each of `spots` in it with its numbers.
    fn holding(self, spots: &[Vec2]) -> Self {
        let corners = spots
            .iter()
            .flat_map(|&spot| [spot - LEAST_ROOM, spot + LEAST_ROOM.with_y(HEADROOM)]);
        let own = Aabb2d::new(self.centre, self.reach);
        match corners.fold(own, |bounds, corner| {
            bounds.merge(&Aabb2d::new(corner, Vec2::ZERO))
        }) {
            bounds if bounds == own => self,
            bounds => Self {
                centre: bounds.center(),
                reach: bounds.half_size(),
            },
        }
    }
}

/// It moves with the fight's time, so it rests when the fight does.
fn follow(
    mut framing: ResMut<Framing>,
    (ground, viewport, playhead): (Res<Ground>, Res<ArenaViewport>, Res<Playhead>),
    fighters: Query<(Ref<Appearance>, &Position)>,
    mut last: Local<Option<(Shot, Vec2, bool)>>,
) {
    let (whole, origin) = (
        ground.whole(),
        centre_of(ground.upright(ground.origin)) / TILE,
    );
    match last.replace((whole, origin, ground.is_held)) {
        // The floor grows with the armies, and its tiles must stay where they are on screen.
        Some((_, old, true)) if ground.is_held => framing.shot.centre += origin - old,
        Some((old, _, false)) if old == whole && !ground.is_held => {}
        _ => framing.release(),
    }
    if framing.is_manual {
        return;
    }
    let standing = fighters
        .iter()
        .filter(|(one, position)| one.pose != Pose::Fainted && !position.is_aside);
    let spots = Vec::from_iter(standing.map(|(one, _)| one.ground / TILE));
    let size = viewport.rect().size();
    let (shape, is_close) = (
        Vec2::new(size.x, size.y).max(Vec2::ONE),
        ground.follows_fighters && !spots.is_empty(),
    );
    let wanted = match is_close {
        true => Shot::around(
            &spots,
            if ground.is_held { HELD_MARGIN } else { MARGIN },
            whole,
            shape,
        ),
        false => whole,
    };
    if ground.is_held {
        let in_view = size / viewport.tile() / 2.0;
        let is_lost = |spot: &Vec2| {
            (spot - framing.shot.centre)
                .abs()
                .cmpgt(Vec2::new(in_view.x, in_view.y) + 0.5)
                .any()
        };
        if spots.iter().any(is_lost) | framing.time.replace(0.0).is_none() | viewport.has_resized {
            framing.shot = wanted;
        }
        return;
    }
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
    let shot = Shot {
        centre: centre.lerp(wanted.centre, share),
        reach: reach.lerp(wanted.reach, share),
    };
    framing.shot = shot.holding(&spots);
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
        let around =
            |spots: [[f32; 2]; 2]| Shot::around(&spots.map(Vec2::from), MARGIN, WHOLE, Vec2::ONE);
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
    fn a_shot_grows_to_hold_a_fighter_that_has_outrun_it() {
        assert_eq!(WHOLE.holding(&[Vec2::new(9.0, 8.0)]), WHOLE);
        let grown = WHOLE.holding(&[Vec2::new(0.0, 12.4)]);
        assert!(
            grown.centre.abs_diff_eq(Vec2::new(0.0, 2.0), 1e-5)
                && grown.reach.abs_diff_eq(Vec2::new(10.0, 12.0), 1e-5)
        );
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
