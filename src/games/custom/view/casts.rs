//! A cast from its start to its landing: the wind-up, the blow or the beam, and the projectile in flight.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Painter, Pos2, Stroke};

use super::{
    history::Release,
    spot,
    styles::{AbilityStyle, STEEL, Styles},
};
use crate::{
    games::custom::{Cast, CastBy, Custom, Flight},
    sim::{AttackClock, Outcome, Side, Tile, under},
    window::{
        art::{Pose, theme},
        scene::{Appearance, TILE},
        state::{Playhead, WindowSystems},
        widgets::ArenaScreen,
    },
};

pub(super) fn plugin(app: &mut App) {
    let pose = pose
        .after(WindowSystems::Animate)
        .before(WindowSystems::Draw);
    app.add_systems(Update, pose.run_if(under::<Custom>));
}

/// How long a unit follows through after a cast has left, in ms.
const FOLLOW_THROUGH: f32 = 260.0;
/// A blow at a target within this distance, in the world, is a swing.
const ARMS_LENGTH: f32 = 1.6 * TILE;
/// A wind-up that is shorter than this, in ms, shows only in the unit's pose.
const SHORTEST_MARKED_WIND_UP: f32 = 350.0;
const WOOD: Color32 = Color32::from_rgb(0x5a, 0x38, 0x1c);
const STONE: Color32 = Color32::from_rgb(0x8a, 0x86, 0x90);

impl Release {
    /// From 0 when the cast leaves to 1 when its user is at rest again. `None` before and after.
    fn progress(&self, playhead: Playhead) -> Option<f32> {
        Some(playhead.since(self.time) / FOLLOW_THROUGH).filter(|done| (0.0..1.0).contains(done))
    }
}

/// A unit leans back as it winds up, and forward as its cast leaves.
fn pose(
    mut units: Query<(&mut Appearance, &Release)>,
    places: Query<&Tile>,
    playhead: Res<Playhead>,
) {
    for (mut appearance, release) in units
        .iter_mut()
        .filter(|(one, _)| one.pose != Pose::Fainted)
    {
        let to_target = places
            .get(release.target)
            .map_or(Vec2::ZERO, |&tile| spot(tile) - appearance.ground);
        let reach = match release.progress(*playhead) {
            Some(done) => {
                appearance.pose = Pose::Strike;
                (done * PI).sin()
                    * if to_target.length() < ARMS_LENGTH {
                        8.0
                    } else {
                        2.0
                    }
            }
            None if playhead.since(release.time) < 0.0 => {
                appearance.pose = Pose::Breathe;
                -2.0
            }
            None => continue,
        };
        appearance.lean += reach * to_target.normalize_or_zero();
        if to_target.x.abs() > TILE / 2.0 {
            appearance.faces_left = to_target.x < 0.0;
        }
    }
}

pub fn paint(
    arena: ArenaScreen,
    casts: Query<(&Cast, &CastBy)>,
    units: Query<(&Appearance, &Side, &AttackClock, Option<&Release>)>,
    (styles, playhead, outcome): (Res<Styles>, Res<Playhead>, Option<Res<Outcome>>),
) {
    let (painter, tile) = (arena.painter(), arena.tile());
    let ground_of = |unit: Entity| Some(units.get(unit).ok()?.0.ground);
    let chest = |ground: Vec2| arena.point(Appearance::chest(ground));
    for (appearance, _, _, release) in units.iter().filter(|(one, ..)| one.pose != Pose::Fainted) {
        if let Some(release) = release.filter(|release| !release.is_projectile)
            && let (Some(done), Some(target)) =
                (release.progress(*playhead), ground_of(release.target))
            && let AbilityStyle {
                colour,
                is_aimed: true,
                ..
            } = styles.ability(&release.ability)
        {
            let ends = [appearance.ground, target].map(chest);
            match appearance.ground.distance(target) < ARMS_LENGTH {
                true if arena.is_distant() => {}
                true => swing(&painter, ends, tile, colour, done),
                false => rimmed(&painter, ends.to_vec(), 0.07 * tile * (1.0 - done), colour),
            }
        }
    }
    for (cast, &CastBy(user)) in &casts {
        let (Ok((appearance, &side, clock, _)), Some(target)) =
            (units.get(user), ground_of(cast.target()))
        else {
            continue;
        };
        let style = styles.ability(cast.ability());
        let start = cast.flight().map_or(clock.since, |flight| flight.since);
        let length = (cast.until() - start).0.max(1) as f32;
        let done = (playhead.since(start) / length).max(0.0);
        // What is under way when the fight ends never lands.
        if outcome.is_some() && done > 1.0 {
            continue;
        }
        match cast.flight() {
            Some(flight) => projectile(
                &arena,
                &painter,
                (flight, target),
                (style, side),
                done.min(1.0),
            ),
            None if length >= SHORTEST_MARKED_WIND_UP && !arena.is_distant() => {
                wind_up(
                    &painter,
                    chest(appearance.ground),
                    tile,
                    style.colour,
                    done.min(1.0),
                );
            }
            None => {}
        }
    }
}

/// A line with a dark rim, which reads on any ground.
fn rimmed(painter: &Painter, points: Vec<Pos2>, width: f32, colour: Color32) {
    painter.line(
        points.clone(),
        (1.6 * width + 1.0, theme::WELL.gamma_multiply(0.6)),
    );
    painter.line(points, (width, colour));
}

/// The points of an arc on the screen, between two angles.
fn arc(centre: Pos2, radius: f32, [first, last]: [f32; 2]) -> Vec<Pos2> {
    let steps = ((last - first).abs() * 5.0).ceil().max(1.0);
    let point =
        |step: u32| centre + radius * egui::Vec2::angled(first.lerp(last, step as f32 / steps));
    (0..=steps as u32).map(point).collect()
}

/// A ring that closes around the unit as its wind-up runs out.
fn wind_up(painter: &Painter, centre: Pos2, tile: f32, colour: Color32, done: f32) {
    let ring = arc(centre, 0.46 * tile, [-PI / 2.0, TAU * done - PI / 2.0]);
    rimmed(painter, ring, (0.04 * tile).max(1.5), colour);
}

fn swing(painter: &Painter, [from, to]: [Pos2; 2], tile: f32, colour: Color32, done: f32) {
    let middle = (to - from).angle() + 0.8 * (done - 0.5);
    let blade = arc(from, 0.7 * tile, [middle - 0.5, middle + 0.5]);
    painter.line(blade, (0.09 * tile * (1.0 - done), colour));
}

/// An arrow, a boulder or a ball of the ability's colour. One that is aimed at a tile marks that tile.
fn projectile(
    arena: &ArenaScreen,
    painter: &Painter,
    (flight, target): (Flight, Vec2),
    (style, side): (AbilityStyle, Side),
    done: f32,
) {
    let (tile, from, to) = (
        arena.tile(),
        spot(flight.from),
        flight.to.map_or(target, spot),
    );
    let is_plain = style.colour == STEEL;
    let steepness = match (flight.to.is_some() && style.has_area, is_plain) {
        (true, _) => 0.3,
        (false, true) => 0.08,
        (false, false) => 0.0,
    };
    let at = |done: f32| {
        let height = 4.0 * done * (1.0 - done) * steepness * from.distance(to);
        arena.point(Appearance::chest(from.lerp(to, done)) + Vec2::Y * height)
    };
    let (head, heading) = (at(done), (at(done) - at(done - 0.02)).normalized());
    if flight.to.is_some() && (style.has_area || !arena.is_distant()) {
        let radius = if style.has_area {
            0.5 - 0.2 * done
        } else {
            0.12
        };
        rimmed(
            painter,
            arc(arena.point(to), radius * tile, [0.0, TAU]),
            1.5,
            theme::side(side),
        );
    }
    let (rim, size) = (
        Stroke::new(1.0, theme::WELL),
        tile * if style.has_area { 0.19 } else { 0.11 },
    );
    if !is_plain {
        for (behind, share) in [(2.6, 0.45), (1.4, 0.7)] {
            painter.circle_filled(
                head - behind * size * heading,
                share * size,
                style.colour.gamma_multiply(share),
            );
        }
        painter.circle(head, size, style.colour, rim);
        painter.circle_filled(head, 0.5 * size, Color32::WHITE);
    } else if style.has_area {
        painter.circle_filled(
            arena.point(from.lerp(to, done)),
            0.8 * size,
            theme::WELL.gamma_multiply(0.3),
        );
        painter.circle(head, size, STONE, rim);
        painter.circle_filled(
            head + size * egui::vec2(0.3, -0.3),
            0.35 * size,
            STONE.lerp_to_gamma(STEEL, 0.5),
        );
    } else {
        let (back, width) = (
            |tiles: f32| head - tiles * tile * heading,
            (0.04 * tile).max(1.2),
        );
        painter.line_segment([back(0.5), head], (width, WOOD));
        painter.line_segment([back(0.55), back(0.38)], (2.2 * width, theme::side(side)));
        let wing = 0.06 * tile * heading.rot90();
        painter.add(egui::Shape::convex_polygon(
            vec![back(-0.06), back(0.1) + wing, back(0.1) - wing],
            STEEL,
            (0.5, theme::WELL),
        ));
    }
}
