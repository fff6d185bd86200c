//! Brings the duel to life: glides, lunges, flinches, projectiles and numbers.
//!
//! The rules move and hurt a creature in an instant. What follows each event on screen is a
//! function of the log and the playhead, so it is the same however one got to that moment.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::{
    battle::{
        Millis, Side, Sides, Timed,
        arena::{self, EventLog, Live},
        grid::Tile,
    },
    dex::Category,
    rules::pokewg::pvp::{Blow, Creature, Event, Pvp},
    window::{
        Frame,
        art::Pose,
        playback::Playhead,
        scene::{Effect, Figure, Floater, Ground, Shape, TILE, centre_of},
        text::t,
        theme,
    },
};

pub(super) fn plugin(app: &mut App) {
    let systems = (choose_ground, add_figures, pose_figures, spawn_effects).chain();
    app.add_systems(
        Update,
        systems.run_if(arena::under::<Pvp>).in_set(Frame::Animate),
    );
}

// In ms of fight time.
/// A creature is on its new tile at once, so a long glide would show it in the wrong place.
const LONGEST_GLIDE: Millis = Millis(450);
const FLIGHT: f32 = 240.0;
const SWING: f32 = 110.0;
const LUNGE: f32 = 280.0;
const FLINCH: f32 = 220.0;
const DRAIN: f32 = 700.0;
const BREATH: f32 = 520.0;
/// Nothing older than this still shows.
const MEMORY: f32 = 1500.0;

/// How many events of the log have had their effects spawned for this fighter.
#[derive(Component, Default)]
struct Shown(usize);

fn choose_ground(mut ground: ResMut<Ground>, tuning: Res<Live<Pvp>>) {
    ground.set_if_neq(Ground {
        radius: tuning.arena_radius,
    });
}

fn add_figures(mut commands: Commands, new: Query<(Entity, &Name, &Creature), Without<Figure>>) {
    for (entity, name, creature) in &new {
        commands.entity(entity).insert((
            Figure::new(super::likeness(name, creature)),
            Shown::default(),
        ));
    }
}

/// Where a side is drawn at `time`, given its tile now, and how far through a glide it is.
fn glide(log: &[Timed<Event>], side: Side, tile: Tile, time: Playhead) -> (Vec2, Option<f32>) {
    let mut tile = tile;
    for timed in log.iter().rev().filter(|timed| timed.side == side) {
        if let Event::Step {
            from, to, step_ms, ..
        } = timed.event
        {
            match time.since(timed.time) / step_ms.clamp(Millis(1), LONGEST_GLIDE).0 as f32 {
                ..0.0 => tile = from,
                1.0.. => break,
                done => {
                    let eased = EaseFunction::SineInOut.sample_clamped(done);
                    return (centre_of(from).lerp(centre_of(to), eased), Some(done));
                }
            }
        }
    }
    (centre_of(tile), None)
}

/// How long a blow takes to arrive.
fn travel(blow: &Blow) -> f32 {
    if blow.category == Category::Special {
        FLIGHT
    } else {
        SWING
    }
}

/// Up from 0 to 1 and down again, as `done` goes from 0 to 1; 0 outside.
fn arc(done: f32) -> f32 {
    (done.clamp(0.0, 1.0) * PI).sin().max(0.0)
}

fn tiles<'a>(fighters: impl Iterator<Item = (&'a Side, &'a Tile)>) -> Sides<Tile> {
    let mut tiles = [Tile::new(0, 0); 2];
    fighters.for_each(|(&side, &tile)| tiles[side] = tile);
    tiles
}

fn pose_figures(
    mut fighters: Query<(&Side, &Tile, &mut Figure)>,
    log: Res<EventLog<Pvp>>,
    playhead: Res<Playhead>,
) {
    let tiles = tiles(fighters.iter().map(|(side, tile, _)| (side, tile)));
    let glides = Side::BOTH.map(|side| glide(&log, side, tiles[side], *playhead));
    let recent = &log[log.partition_point(|timed| playhead.since(timed.time) > 2.0 * MEMORY)..];

    for (&side, _, mut figure) in &mut fighters {
        let (ground, gliding) = glides[side];
        let to_foe = glides[side.other()].0 - ground;
        let toward = to_foe.normalize_or_zero();
        figure.ground = ground;
        figure.faces_left = if to_foe.x.abs() < 1.0 {
            side == Side::B
        } else {
            to_foe.x < 0.0
        };
        figure.lean = Vec2::Y * 2.5 * gliding.map_or(0.0, arc);
        figure.pose = match gliding {
            Some(0.15..0.75) => Pose::Stride,
            None if ((playhead.0 / BREATH) as usize + side as usize) % 2 == 1 => Pose::Breathe,
            _ => Pose::Idle,
        };
        (figure.flash, figure.fading_hp) = (0.0, 0.0);
        for timed in recent {
            react(
                &mut figure,
                timed.side == side,
                &timed.event,
                playhead.since(timed.time),
                toward,
            );
        }
    }
}

/// Adds what one event, `age` ms old, does to a figure whose foe is in the direction `toward`.
fn react(figure: &mut Figure, is_own: bool, event: &Event, age: f32, toward: Vec2) {
    let since_impact = age - event.attack().map_or(0.0, travel);
    match (event, event.attack()) {
        (_, Some(blow)) if is_own && age < LUNGE => {
            let reach = if blow.category == Category::Special {
                3.0
            } else {
                10.0
            };
            figure.lean += toward * reach * arc(age / LUNGE);
            figure.pose = Pose::Strike;
        }
        (
            Event::Hit {
                damage: damage @ 1..,
                hp_left,
                ..
            },
            _,
        ) if !is_own => {
            figure.lean -= toward * 3.0 * arc(since_impact / FLINCH);
            if since_impact >= 0.0 {
                figure.flash = figure.flash.max(1.0 - since_impact / FLINCH);
            }
            // The last blow may be larger than the HP that it took; the bar clips it.
            let taken = if *hp_left == 0 { 0.0 } else { *damage as f32 };
            figure.fading_hp += taken * (1.0 - since_impact / DRAIN).clamp(0.0, 1.0);
        }
        (Event::Dodge { .. }, _) if !is_own => {
            figure.lean += toward.perp() * 9.0 * arc(0.5 + since_impact / 400.0)
        }
        (Event::Faint, _) if is_own && age >= FLIGHT => figure.pose = Pose::Fainted,
        _ => {}
    }
}

fn spawn_effects(
    mut commands: Commands,
    mut fighters: Query<(&Side, &Tile, &mut Shown)>,
    log: Res<EventLog<Pvp>>,
    playhead: Res<Playhead>,
) {
    let tiles = tiles(fighters.iter().map(|(side, tile, _)| (side, tile)));
    for (&side, _, mut shown) in &mut fighters {
        let new = std::mem::replace(&mut shown.0, log.len())..;
        for timed in log[new]
            .iter()
            .filter(|timed| timed.side == side && playhead.since(timed.time) < MEMORY)
        {
            let start = timed.time.0 as f32;
            if let Event::Step { from, dash, .. } = timed.event {
                commands.spawn(dust(centre_of(from), start, dash));
            }
            let Some(blow) = timed.event.attack() else {
                continue;
            };
            let impact = start + travel(blow);
            let from = glide(&log, side, tiles[side], Playhead(start)).0;
            let to = glide(&log, side.other(), tiles[side.other()], Playhead(impact)).0;
            commands.spawn(blow_effect(
                blow,
                start,
                Figure::chest(from),
                Figure::chest(to),
            ));
            if let Event::Hit {
                damage: 1.., crit, ..
            } = timed.event
            {
                commands.spawn(burst(blow, crit, impact, Figure::chest(to)));
            }
            let (text, colour, size) = words(&timed.event);
            let drift = if to.x == from.x {
                [1.0, -1.0][side]
            } else {
                (to.x - from.x).signum()
            };
            commands.spawn(Floater {
                text,
                colour,
                size,
                start: impact,
                from: Figure::crown(to),
                drift,
            });
        }
    }
}

fn dust(tile: Vec2, start: f32, is_dash: bool) -> Effect {
    let from = tile - Vec2::Y * TILE / 4.0;
    let scale = if is_dash { [1.0, 2.0] } else { [0.5, 0.9] };
    Effect {
        shape: Shape::Dust,
        colour: Color32::WHITE,
        during: start..start + 450.0,
        from,
        to: from + Vec2::Y * 3.0,
        scale,
    }
}

fn blow_effect(blow: &Blow, start: f32, from: Vec2, to: Vec2) -> Effect {
    let (colour, size) = (
        theme::of_type(blow.kind),
        if blow.basic { 0.65 } else { 1.05 },
    );
    if blow.category == Category::Special {
        Effect {
            shape: Shape::Orb,
            colour,
            during: start..start + FLIGHT,
            from,
            to,
            scale: [0.7 * size, size],
        }
    } else {
        let (from, to) = (from.lerp(to, 0.4), from.lerp(to, 0.75));
        Effect {
            shape: Shape::Slash,
            colour,
            during: start..start + LUNGE,
            from,
            to,
            scale: [size, 1.3 * size],
        }
    }
}

fn burst(blow: &Blow, is_crit: bool, impact: f32, at: Vec2) -> Effect {
    let size = if is_crit {
        1.6
    } else if blow.basic {
        0.7
    } else {
        1.1
    };
    let colour = theme::of_type(blow.kind);
    Effect {
        shape: Shape::Burst,
        colour,
        during: impact..impact + FLINCH,
        from: at,
        to: at,
        scale: [0.4 * size, size],
    }
}

/// What floats up from the target of an attack, with its colour and size.
fn words(event: &Event) -> (String, Color32, f32) {
    match event {
        Event::Hit { factors, .. } if factors.flat == 0.0 => {
            (t!("float-immune"), theme::TEXT, 0.85)
        }
        Event::Hit {
            damage, crit: true, ..
        } => (t!("float-crit", damage = *damage), theme::GOLD, 1.35),
        Event::Hit {
            damage, factors, ..
        } if factors.flat > 1.0 => (damage.to_string(), theme::GOLD, 1.2),
        Event::Hit { damage, .. } => (damage.to_string(), Color32::WHITE, 1.0),
        Event::Block { .. } => (t!("float-block"), theme::GOOD, 0.95),
        _ => (t!("float-dodge"), theme::GOOD, 0.95),
    }
}
