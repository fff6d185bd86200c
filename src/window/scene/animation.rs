//! Animates a fight: glides, lunges, flinches, projectiles and numbers.
//!
//! The rules move and hurt a fighter in an instant. A view turns each event into [`Cue`]s, and what
//! follows on screen is a function of those and the playhead, however one got to that moment.

use std::f32::consts::PI;

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_egui::egui::Color32;

use super::{
    Appearance, FightRef, Floater, Position, TILE, VisualEffect,
    cues::{Cue, CueAction, Delivery, Moment, Strike, Words},
};
use crate::{
    sim::{AnySetup, EventLog, FighterId, Health, Side, arena::InFight},
    window::{
        art::{EffectShape, Pose},
        state::{WindowSystems, playback::Playhead, session::Session},
    },
};

pub(super) fn plugin(app: &mut App) {
    let systems = (add_appearances, collect_cues).chain();
    app.add_systems(Update, systems.in_set(WindowSystems::Cues));
    let systems = (pose_fighters, spawn_effects).chain();
    app.add_systems(Update, systems.in_set(WindowSystems::Animate));
}

/// Among more fighters than this, steps raise no dust and hits no sparks.
const MOST_WITH_DUST: usize = 40;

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
const LONGEST_CUE: f32 = 1500.0;

impl Delivery {
    /// How long a blow takes to arrive.
    fn travel_ms(self) -> f32 {
        match self {
            Self::Swing => SWING,
            Self::Rush => LUNGE / 2.0,
            Self::Shot => FLIGHT,
            Self::Arrived => 0.0,
        }
    }
}

/// The cues that still show or are yet to, each with its start.
#[derive(Component, Default)]
#[require(InFight)]
struct ActiveCues {
    cues: Vec<(f32, Cue)>,
    /// For each fighter, the places in `cues` of those that it acts in or is struck by.
    about: HashMap<FighterId, Vec<usize>>,
    /// How many of `cues` have had their effects spawned.
    spawned: usize,
    /// How many events of the log have been read.
    read: usize,
}

fn add_appearances(
    mut commands: Commands,
    new: Query<(Entity, &FighterId), Without<Appearance>>,
    active: Query<&ActiveCues>,
    (session, setup): (Res<Session>, Res<AnySetup>),
    fight: FightRef,
) {
    for (entity, &id) in &new {
        let of_entrant =
            || (session.view.portrait)(&setup.entrants[id.side].members()[id.place], &setup.tuning);
        let own = fight.fighter(id).and_then(session.view.portrait_in_fight);
        commands
            .entity(entity)
            .insert(Appearance::new(own.unwrap_or_else(of_entrant)));
    }
    if active.is_empty() {
        commands.spawn(ActiveCues::default());
    }
}

/// Turns the events that have happened since the last frame into cues.
fn collect_cues(
    mut active: Single<&mut ActiveCues>,
    (session, setup): (Res<Session>, Res<AnySetup>),
    (log, playhead): (Res<EventLog>, Res<Playhead>),
) {
    let tick = setup.rules.systems().tick(&setup.tuning).0 as f32;
    let is_gone = |start: f32| playhead.0 - start > 2.0 * LONGEST_CUE.max(tick);
    active.cues.retain(|(start, _)| !is_gone(*start));
    active.spawned = active.cues.len();
    for place in std::mem::replace(&mut active.read, log.len())..log.len() {
        let time = log[place].time.0 as f32;
        if !is_gone(time) {
            let cues = (session.view.cues)(&log[place].event, Moment::of(&setup, &log, place));
            let cues = cues.into_iter().map(|cue| (time + cue.delay, cue));
            active.cues.extend(cues);
        }
    }
    active.sort_out();
}

/// Up from 0 to 1 and down again, as `done` goes from 0 to 1; 0 outside.
fn arc(done: f32) -> f32 {
    (done.clamp(0.0, 1.0) * PI).sin().max(0.0)
}

impl ActiveCues {
    /// Notes whom each cue is about, so that no fighter of a crowd has to look through them all.
    fn sort_out(&mut self) {
        self.about.values_mut().for_each(Vec::clear);
        for (place, (_, cue)) in self.cues.iter().enumerate() {
            self.about.entry(cue.who).or_default().push(place);
            if let CueAction::Strike(strike) = &cue.action
                && strike.target != cue.who
            {
                self.about.entry(strike.target).or_default().push(place);
            }
        }
    }

    fn about(&self, who: FighterId) -> impl DoubleEndedIterator<Item = &(f32, Cue)> {
        self.about
            .get(&who)
            .into_iter()
            .flatten()
            .map(|&place| &self.cues[place])
    }

    /// Where a fighter is drawn at `time`, and if it is walking how high it hops and how far it has got.
    fn glide(&self, who: FighterId, position: Vec2, time: f32) -> (Vec2, Option<(f32, f32)>) {
        let mut at = position;
        for (start, cue) in self.about(who).rev() {
            if let CueAction::Walk { path, ms, is_leap } = cue.action {
                let [from, to] = path;
                match (time - start) / ms.clamp(1.0, LONGEST_GLIDE) {
                    ..0.0 => at = from,
                    1.0.. => break,
                    done => {
                        let at = from.lerp(to, EaseFunction::SineInOut.sample_clamped(done));
                        return (at, Some((if is_leap { 12.0 } else { 2.5 }, done)));
                    }
                }
            }
        }
        (at, None)
    }
}

fn pose_fighters(
    mut fighters: Query<(&FighterId, &Position, &Health, &mut Appearance)>,
    active: Single<&ActiveCues>,
    playhead: Res<Playhead>,
) {
    let glide = |who, position: &Position| active.glide(who, position.at, playhead.0);
    let mut everyone =
        Vec::from_iter(fighters.iter().map(|(&who, position, health, appearance)| {
            let is_down = health.has_fainted() && appearance.pose == Pose::Fainted;
            (who, glide(who, position).0, position.is_aside || is_down)
        }));
    everyone.sort_unstable_by_key(|one| one.0);
    let ground_of = |who: FighterId| {
        let found = everyone.binary_search_by_key(&who, |one| one.0);
        found.map_or(Vec2::ZERO, |place| everyone[place].1)
    };

    for (&me, position, health, mut appearance) in &mut fighters {
        let FighterId { side, place } = me;
        let (ground, gliding) = glide(me, position);
        let foes = everyone
            .iter()
            .filter(|(who, ..)| who.side != side && !position.is_aside);
        let nearest =
            || foes.min_by_key(|(_, at, is_out)| (*is_out, at.distance_squared(ground) as u32));
        let faced = position.faces.or_else(|| Some(nearest()?.1));
        let to_foe = faced.map_or(0.0, |at| at.x - ground.x);
        appearance.ground = ground;
        appearance.faces_left = if to_foe.abs() < 1.0 {
            side == Side::B
        } else {
            to_foe < 0.0
        };
        appearance.lean = Vec2::Y * gliding.map_or(0.0, |(hop, done)| hop * arc(done));
        appearance.pose = match gliding {
            Some((_, 0.15..0.75)) => Pose::Stride,
            None if ((playhead.0 / BREATH) as usize + side as usize + place) % 2 == 1 => {
                Pose::Breathe
            }
            _ => Pose::Idle,
        };
        appearance.flash = 0.0;
        appearance.fading_hp = 0.0;
        appearance.pending_hp = 0;
        for (start, cue) in active.about(me) {
            match &cue.action {
                CueAction::Strike(strike)
                    if cue.who == me && strike.delivery != Delivery::Arrived =>
                {
                    let to_target = ground_of(strike.target) - ground;
                    lunge(&mut appearance, strike, playhead.0 - start, to_target);
                }
                CueAction::Strike(strike) if strike.target == me => {
                    let since_impact = playhead.0 - start - strike.delivery.travel_ms();
                    let toward = (ground_of(cue.who) - ground).normalize_or_zero();
                    flinch(&mut appearance, strike, since_impact, toward);
                }
                _ => {}
            }
        }
        if appearance.pending_hp == 0 {
            appearance.settled_hp = health.hp;
        }
        if health.has_fainted() && appearance.pending_hp == 0 {
            (appearance.pose, appearance.fading_hp) = (Pose::Fainted, 0.0);
        }
    }
}

fn lunge(appearance: &mut Appearance, strike: &Strike, age: f32, to_target: Vec2) {
    if (0.0..LUNGE).contains(&age) && appearance.pose != Pose::Strike {
        let reach = match strike.delivery {
            Delivery::Shot | Delivery::Arrived => 3.0,
            Delivery::Swing => 10.0,
            Delivery::Rush => (to_target.length() - 0.7 * TILE).max(10.0),
        };
        appearance.lean += to_target.normalize_or_zero() * reach * arc(age / LUNGE);
        appearance.pose = Pose::Strike;
    }
}

fn flinch(appearance: &mut Appearance, strike: &Strike, since_impact: f32, toward: Vec2) {
    if strike.is_dodged {
        appearance.lean += toward.perp() * 9.0 * arc(0.5 + since_impact / 400.0);
    } else if since_impact < 0.0 {
        appearance.pending_hp = appearance.pending_hp.saturating_add(strike.damage);
    } else if strike.damage > 0 {
        appearance.lean -= toward * 3.0 * arc(since_impact / FLINCH);
        // In a crowd blows arrive all the time, and a full flash would hide which side a fighter is on.
        let brightest = if strike.delivery == Delivery::Arrived {
            0.3
        } else {
            1.0
        };
        appearance.flash = appearance
            .flash
            .max(brightest * (1.0 - since_impact / FLINCH));
        appearance.fading_hp += strike.damage as f32 * (1.0 - since_impact / DRAIN).max(0.0);
    }
}

fn spawn_effects(
    mut commands: Commands,
    fighters: Query<(&FighterId, &Position)>,
    active: Single<&ActiveCues>,
    setup: Res<AnySetup>,
) {
    let is_thronged = super::crowd_size(&setup) > MOST_WITH_DUST;
    let positions: HashMap<_, _> = fighters
        .iter()
        .map(|(&who, position)| (who, position.at))
        .collect();
    let ground = |who: FighterId, time: f32| {
        let at = positions.get(&who).copied().unwrap_or_default();
        active.glide(who, at, time).0
    };
    let floater = |words: &Words, start, who, drift| Floater {
        words: words.clone(),
        start,
        who,
        drift,
    };
    for (start, cue) in &active.cues[active.spawned..] {
        let (start, who) = (*start, cue.who);
        match &cue.action {
            CueAction::Walk { is_leap: false, .. } if is_thronged => {}
            &CueAction::Walk { path, is_leap, .. } => {
                _ = commands.spawn(dust(path[0], start, is_leap))
            }
            CueAction::Say(words) => _ = commands.spawn(floater(words, start, who, 0.0)),
            CueAction::Strike(strike) => {
                let impact = start + strike.delivery.travel_ms();
                let (from, to) = (ground(who, start), ground(strike.target, impact));
                let chests = [from, to].map(Appearance::chest);
                if strike.delivery != Delivery::Arrived {
                    commands.spawn(blow(strike, start, chests[0], chests[1]));
                }
                if strike.damage > 0 && !is_thronged {
                    commands.spawn(burst(strike, impact, chests[1]));
                }
                let drift = if to.x == from.x {
                    [1.0, -1.0][who.side]
                } else {
                    (to.x - from.x).signum()
                };
                commands.spawn(floater(&strike.words, impact, strike.target, drift));
            }
        }
    }
}

fn dust(tile: Vec2, start: f32, is_leap: bool) -> VisualEffect {
    let from = tile - Vec2::Y * TILE / 4.0;
    let scale = if is_leap { [1.0, 2.0] } else { [0.5, 0.9] };
    VisualEffect {
        shape: EffectShape::Dust,
        colour: Color32::WHITE,
        during: start..start + 450.0,
        from,
        to: from + Vec2::Y * 3.0,
        scale,
    }
}

fn blow(strike: &Strike, start: f32, from: Vec2, to: Vec2) -> VisualEffect {
    let (colour, size, delivery) = (strike.colour, strike.size, strike.delivery);
    if delivery == Delivery::Shot {
        return VisualEffect {
            shape: EffectShape::Orb,
            colour,
            during: start..start + FLIGHT,
            from,
            to,
            scale: [0.7 * size, size],
        };
    }
    let start = start + delivery.travel_ms() - SWING;
    let short_of = |tiles: f32| to + (from - to).clamp_length_max(TILE) * tiles;
    VisualEffect {
        shape: EffectShape::Slash,
        colour,
        during: start..start + LUNGE,
        from: short_of(0.6),
        to: short_of(0.25),
        scale: [size, 1.3 * size],
    }
}

fn burst(&Strike { colour, size, .. }: &Strike, impact: f32, at: Vec2) -> VisualEffect {
    VisualEffect {
        shape: EffectShape::Burst,
        colour,
        during: impact..impact + FLINCH,
        from: at,
        to: at,
        scale: [0.4 * size, 1.1 * size],
    }
}
