//! Brings a fight to life: glides, lunges, flinches, projectiles and numbers.
//!
//! The rules move and hurt a fighter in an instant. A view turns each event into [`Cue`]s, and what
//! follows on screen is a function of those and the playhead, however one got to that moment.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{Effect, Figure, Floater, TILE, centre_of};
use crate::{
    sim::{
        Entrant, Health, Place, Setup, Side,
        arena::{self, EventLog, InFight},
        grid::Tile,
    },
    window::{
        Frame,
        art::{EffectShape, Pose},
        playback::Playhead,
        view::View,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (pose_figures, spawn_effects).chain().in_set(Frame::Animate),
    );
}

pub(in crate::window) fn ruleset_plugin<V: View>(app: &mut App) {
    let systems = (add_figures::<V>, write_script::<V>).chain();
    app.add_systems(
        Update,
        systems.run_if(arena::under::<V>).in_set(Frame::Cast),
    );
}

// In ms of fight time.
/// A fighter is on its new tile at once, so a long glide would show it in the wrong place.
const LONGEST_GLIDE: f32 = 450.0;
const FLIGHT: f32 = 240.0;
const SWING: f32 = 110.0;
const LUNGE: f32 = 280.0;
const FLINCH: f32 = 220.0;
const DRAIN: f32 = 700.0;
const BREATH: f32 = 520.0;
/// Nothing older than this still shows.
const MEMORY: f32 = 1500.0;

/// One fighter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Who(pub Side, pub usize);

/// Where a fighter stands when no cue moves it. Its view keeps this up to date.
#[derive(Component, Clone, Copy, Default)]
pub struct Station {
    pub at: Vec2,
    /// On a bench, or waiting its turn: nobody faces it.
    pub is_aside: bool,
    /// Not to be seen at all.
    pub is_gone: bool,
}

pub struct Cue {
    pub who: Who,
    /// In ms after its event.
    pub delay: f32,
    pub action: Action,
}

pub enum Action {
    Walk {
        from: Vec2,
        to: Vec2,
        ms: f32,
        is_leap: bool,
    },
    Strike(Strike),
    Say(Words),
}

pub struct Strike {
    pub target: Who,
    pub colour: Color32,
    pub delivery: Delivery,
    /// 1 is an ordinary move's.
    pub size: f32,
    pub damage: u32,
    pub is_dodged: bool,
    /// What floats up from the target.
    pub words: Words,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Delivery {
    Swing,
    /// A swing at a target that is too far for one: the fighter runs up to it and back.
    Rush,
    Shot,
}

#[derive(Clone)]
pub struct Words {
    pub text: String,
    pub colour: Color32,
    /// 1 is an ordinary hit's.
    pub size: f32,
}

impl Cue {
    pub fn now(who: Who, action: Action) -> Self {
        Self {
            who,
            delay: 0.0,
            action,
        }
    }

    pub fn say(who: Who, text: impl ToString, colour: Color32, size: f32) -> Self {
        Self::now(who, Action::Say(Words::new(text, colour, size)))
    }
}

impl Action {
    pub fn walk(from: Tile, to: Tile, ms: f32, is_leap: bool) -> Self {
        Self::Walk {
            from: centre_of(from),
            to: centre_of(to),
            ms,
            is_leap,
        }
    }
}

impl Words {
    pub fn new(text: impl ToString, colour: Color32, size: f32) -> Self {
        Self {
            text: text.to_string(),
            colour,
            size,
        }
    }
}

impl Delivery {
    /// How long a blow takes to arrive.
    fn travel(self) -> f32 {
        match self {
            Self::Swing => SWING,
            Self::Rush => LUNGE / 2.0,
            Self::Shot => FLIGHT,
        }
    }
}

/// The cues that still show or are yet to, each with its start.
#[derive(Component, Default)]
#[require(InFight)]
struct Script {
    cues: Vec<(f32, Cue)>,
    /// How many of those have had their effects spawned.
    staged: usize,
    /// How many events of the log have been read.
    read: usize,
}

fn add_figures<V: View>(
    mut commands: Commands,
    new: Query<(Entity, &Side, &Place), Without<Figure>>,
    scripts: Query<&Script>,
    setup: Res<Setup<V>>,
) {
    for (entity, &side, place) in &new {
        commands.entity(entity).insert(Figure::new(V::likeness(
            &setup.entrants[side].members()[place.0],
            &setup.tuning,
        )));
    }
    if scripts.is_empty() {
        commands.spawn(Script::default());
    }
}

fn write_script<V: View>(
    mut script: Single<&mut Script>,
    log: Res<EventLog<V>>,
    setup: Res<Setup<V>>,
    playhead: Res<Playhead>,
) {
    let is_gone =
        |start: f32| playhead.0 - start > 2.0 * MEMORY.max(V::tick(&setup.tuning).0 as f32);
    script.cues.retain(|(start, _)| !is_gone(*start));
    script.staged = script.cues.len();
    for place in std::mem::replace(&mut script.read, log.len())..log.len() {
        let time = log[place].time.0 as f32;
        if !is_gone(time) {
            script.cues.extend(
                V::cues(&log[..=place], &setup)
                    .into_iter()
                    .map(|cue| (time + cue.delay, cue)),
            );
        }
    }
}

/// Up from 0 to 1 and down again, as `done` goes from 0 to 1; 0 outside.
fn arc(done: f32) -> f32 {
    (done.clamp(0.0, 1.0) * PI).sin().max(0.0)
}

impl Script {
    /// Where a fighter is drawn at `time`, and if it is walking how high it hops and how far it has got.
    fn glide(&self, who: Who, station: Vec2, time: f32) -> (Vec2, Option<(f32, f32)>) {
        let mut at = station;
        for (start, cue) in self.cues.iter().rev().filter(|(_, cue)| cue.who == who) {
            if let Action::Walk {
                from,
                to,
                ms,
                is_leap,
            } = cue.action
            {
                match (time - start) / ms.clamp(1.0, LONGEST_GLIDE) {
                    ..0.0 => at = from,
                    1.0.. => break,
                    done => {
                        return (
                            from.lerp(to, EaseFunction::SineInOut.sample_clamped(done)),
                            Some((if is_leap { 12.0 } else { 2.5 }, done)),
                        );
                    }
                }
            }
        }
        (at, None)
    }
}

fn pose_figures(
    mut fighters: Query<(&Side, &Place, &Station, &Health, &mut Figure)>,
    script: Single<&Script>,
    playhead: Res<Playhead>,
) {
    let everyone = fighters
        .iter()
        .map(|(&side, place, station, health, figure)| {
            let (who, is_down) = (
                Who(side, place.0),
                health.has_fainted() && figure.pose == Pose::Fainted,
            );
            (
                who,
                script.glide(who, station.at, playhead.0).0,
                station.is_aside || is_down,
            )
        });
    let everyone: Vec<_> = everyone.collect();
    let ground_of = |who: Who| {
        everyone
            .iter()
            .find(|one| one.0 == who)
            .map_or(Vec2::ZERO, |one| one.1)
    };

    for (&side, place, station, health, mut figure) in &mut fighters {
        let me = Who(side, place.0);
        let (ground, gliding) = script.glide(me, station.at, playhead.0);
        let foes = everyone
            .iter()
            .filter(|(who, ..)| who.0 != side && !station.is_aside);
        let nearest =
            foes.min_by_key(|(_, at, is_out)| (*is_out, at.distance_squared(ground) as u32));
        let to_foe = nearest.map_or(0.0, |(_, at, _)| at.x - ground.x);
        figure.ground = ground;
        figure.faces_left = if to_foe.abs() < 1.0 {
            side == Side::B
        } else {
            to_foe < 0.0
        };
        figure.lean = Vec2::Y * gliding.map_or(0.0, |(hop, done)| hop * arc(done));
        figure.pose = match gliding {
            Some((_, 0.15..0.75)) => Pose::Stride,
            None if ((playhead.0 / BREATH) as usize + side as usize + place.0) % 2 == 1 => {
                Pose::Breathe
            }
            _ => Pose::Idle,
        };
        (figure.flash, figure.fading_hp, figure.pending_hp) = (0.0, 0.0, 0);
        for (start, cue) in &script.cues {
            match &cue.action {
                Action::Strike(strike) if cue.who == me => lunge(
                    &mut figure,
                    strike,
                    playhead.0 - start,
                    ground_of(strike.target) - ground,
                ),
                Action::Strike(strike) if strike.target == me => flinch(
                    &mut figure,
                    strike,
                    playhead.0 - start - strike.delivery.travel(),
                    (ground_of(cue.who) - ground).normalize_or_zero(),
                ),
                _ => {}
            }
        }
        if figure.pending_hp == 0 {
            figure.settled_hp = health.hp;
        }
        if health.has_fainted() && figure.pending_hp == 0 {
            (figure.pose, figure.fading_hp) = (Pose::Fainted, 0.0);
        }
    }
}

fn lunge(figure: &mut Figure, strike: &Strike, age: f32, to_target: Vec2) {
    if (0.0..LUNGE).contains(&age) && figure.pose != Pose::Strike {
        let reach = match strike.delivery {
            Delivery::Shot => 3.0,
            Delivery::Swing => 10.0,
            Delivery::Rush => (to_target.length() - 0.7 * TILE).max(10.0),
        };
        figure.lean += to_target.normalize_or_zero() * reach * arc(age / LUNGE);
        figure.pose = Pose::Strike;
    }
}

fn flinch(figure: &mut Figure, strike: &Strike, since_impact: f32, toward: Vec2) {
    if strike.is_dodged {
        figure.lean += toward.perp() * 9.0 * arc(0.5 + since_impact / 400.0);
    } else if since_impact < 0.0 {
        figure.pending_hp = figure.pending_hp.saturating_add(strike.damage);
    } else if strike.damage > 0 {
        figure.lean -= toward * 3.0 * arc(since_impact / FLINCH);
        figure.flash = figure.flash.max(1.0 - since_impact / FLINCH);
        figure.fading_hp += strike.damage as f32 * (1.0 - since_impact / DRAIN).max(0.0);
    }
}

fn spawn_effects(
    mut commands: Commands,
    fighters: Query<(&Side, &Place, &Station)>,
    script: Single<&Script>,
) {
    let ground = |who: Who, time: f32| {
        let station = fighters
            .iter()
            .find(|(side, place, _)| Who(**side, place.0) == who);
        script
            .glide(
                who,
                station.map_or(Vec2::ZERO, |(.., station)| station.at),
                time,
            )
            .0
    };
    let floater = |Words { text, colour, size }, start, at, drift| Floater {
        text,
        colour,
        size,
        start,
        from: Figure::crown(at),
        drift,
    };
    for &(
        start,
        Cue {
            who, ref action, ..
        },
    ) in &script.cues[script.staged..]
    {
        match action {
            &Action::Walk { from, is_leap, .. } => _ = commands.spawn(dust(from, start, is_leap)),
            Action::Say(words) => {
                _ = commands.spawn(floater(words.clone(), start, ground(who, start), 0.0))
            }
            Action::Strike(strike) => {
                let impact = start + strike.delivery.travel();
                let (from, to) = (ground(who, start), ground(strike.target, impact));
                commands.spawn(blow(strike, start, Figure::chest(from), Figure::chest(to)));
                if strike.damage > 0 {
                    commands.spawn(burst(strike, impact, Figure::chest(to)));
                }
                let drift = if to.x == from.x {
                    [1.0, -1.0][who.0]
                } else {
                    (to.x - from.x).signum()
                };
                commands.spawn(floater(strike.words.clone(), impact, to, drift));
            }
        }
    }
}

fn dust(tile: Vec2, start: f32, is_leap: bool) -> Effect {
    let from = tile - Vec2::Y * TILE / 4.0;
    let scale = if is_leap { [1.0, 2.0] } else { [0.5, 0.9] };
    Effect {
        shape: EffectShape::Dust,
        colour: Color32::WHITE,
        during: start..start + 450.0,
        from,
        to: from + Vec2::Y * 3.0,
        scale,
    }
}

fn blow(
    &Strike {
        colour,
        size,
        delivery,
        ..
    }: &Strike,
    start: f32,
    from: Vec2,
    to: Vec2,
) -> Effect {
    if delivery == Delivery::Shot {
        return Effect {
            shape: EffectShape::Orb,
            colour,
            during: start..start + FLIGHT,
            from,
            to,
            scale: [0.7 * size, size],
        };
    }
    let (start, short_of) = (start + delivery.travel() - SWING, |tiles: f32| {
        to + (from - to).clamp_length_max(TILE) * tiles
    });
    Effect {
        shape: EffectShape::Slash,
        colour,
        during: start..start + LUNGE,
        from: short_of(0.6),
        to: short_of(0.25),
        scale: [size, 1.3 * size],
    }
}

fn burst(&Strike { colour, size, .. }: &Strike, impact: f32, at: Vec2) -> Effect {
    Effect {
        shape: EffectShape::Burst,
        colour,
        during: impact..impact + FLINCH,
        from: at,
        to: at,
        scale: [0.4 * size, 1.1 * size],
    }
}
