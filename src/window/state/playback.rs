//! Playing, pausing and seeking. Bevy's virtual time carries the speed, and the fight's own
//! clock the ticks, so a fight's course never depends on frames.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    WindowSystems,
    notices::{self, Tone},
};
use crate::{
    sim::{
        AnySetup, FightClock, FightLog, FightSchedule, FightSystems, FighterId, Health, Millis,
        Outcome, Sides, arena, run_through,
    },
    text,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Playback>().init_resource::<Playhead>();
    app.insert_resource(Time::<Virtual>::from_max_delta(LONGEST_FRAME));
    app.add_systems(
        Update,
        (set_pace, move_playhead).in_set(WindowSystems::Playhead),
    );
}

pub const SPEEDS: [f32; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

/// A frame longer than this slows the fight, which caps the ticks that one frame must play.
const LONGEST_FRAME: Duration = Duration::from_millis(200);
/// The pause before a fight, to see who stands where, since some duels are won on the first tick.
const LEAD_IN: Duration = Duration::from_millis(700);
/// How long the picture runs on after the last tick, for the last blow to land.
const AFTERGLOW: Duration = Duration::from_millis(1500);

#[derive(Resource)]
pub struct Playback {
    pub paused: bool,
    pub speed: f32,
    lead_in_left: Duration,
    afterglow: Duration,
}

impl Default for Playback {
    fn default() -> Self {
        Self {
            paused: false,
            speed: 1.0,
            lead_in_left: LEAD_IN,
            afterglow: Duration::ZERO,
        }
    }
}

impl Playback {
    /// Whether the picture changes by itself.
    pub fn is_moving(&self) -> bool {
        !self.paused && self.afterglow < AFTERGLOW
    }

    /// Changes the speed by this many entries of [`SPEEDS`]: up if positive, down if negative.
    pub fn shift_speed(&mut self, places: isize) {
        let place = SPEEDS.partition_point(|&speed| speed < self.speed);
        self.speed = SPEEDS[place.saturating_add_signed(places).min(SPEEDS.len() - 1)];
    }
}

/// The moment on screen, in ms of fight time: between the last tick played and the next.
#[derive(Resource, Clone, Copy, Default)]
pub struct Playhead(pub f32);

impl Playhead {
    /// How long ago `time` was, in ms.
    pub fn since(self, time: Millis) -> f32 {
        self.0 - time.0 as f32
    }

    pub fn time(self) -> Millis {
        Millis(self.0 as u32)
    }
}

/// The whole fight as it will go if nobody touches it, for the timeline and for replays.
#[derive(Resource)]
pub struct Prediction {
    pub log: FightLog,
    pub hp: HpCourse,
    /// The error that stops the fight, if one does.
    pub fault: Option<text::Error>,
}

impl Prediction {
    /// The log for a replay. A fight that fails has none.
    pub fn finished_log(&self) -> text::Result<&FightLog> {
        self.fault.clone().map_or(Ok(&self.log), Err)
    }
}

/// How the HP goes through a fight.
#[derive(Resource, Default)]
pub struct HpCourse {
    /// Each side's total without its summons, after the first tick and each that changed it.
    pub totals: Vec<(Millis, Sides<f64>)>,
    /// How many of each side's own members stand, likewise.
    pub standing: Vec<(Millis, Sides<usize>)>,
    /// Each fighter's own share, likewise.
    pub shares: Sides<Vec<Vec<(Millis, f64)>>>,
}

/// Starts a new fight.
pub fn begin(world: &mut World, setup: AnySetup) {
    revise(world, setup);
    rewind(world);
}

/// Gives the running fight other timed inputs, and plays it to its end in another world for a new [`Prediction`].
pub fn revise(world: &mut World, setup: AnySetup) {
    let mut app = arena::app_with(&setup);
    arena::set_setup(world, setup);
    app.init_resource::<HpCourse>()
        .add_systems(FightSchedule, note_hp.in_set(FightSystems::Observe));
    let log = arena::play_in(&mut app);
    let hp = app.world_mut().remove_resource().unwrap_or_default();
    if let Some(warning) = log.cut_short() {
        notices::post(world, Tone::Warning, warning.to_string());
    }
    let fault = arena::fault(app.world());
    if let Some(error) = &fault {
        notices::post(world, Tone::Error, error.to_string());
    }
    world.insert_resource(Prediction { log, hp, fault });
}

fn note_hp(
    mut course: ResMut<HpCourse>,
    fighters: Query<(&FighterId, &Health)>,
    (clock, setup): (Res<FightClock>, Res<AnySetup>),
) {
    fn note<T: PartialEq>(course: &mut Vec<(Millis, T)>, time: Millis, value: T) {
        if course.last().is_none_or(|(_, last)| *last != value) {
            course.push((time, value));
        }
    }
    let (mut hp, mut standing, sizes) = (
        [0.0; 2],
        [0; 2],
        setup.entrants.each_ref().map(|entrant| entrant.size()),
    );
    for (&FighterId { side, place }, health) in &fighters {
        if place < sizes[side] {
            hp[side] += f64::from(health.hp);
            standing[side] += usize::from(!health.has_fainted());
        }
        let shares = &mut course.shares[side];
        shares.resize(shares.len().max(place + 1), Vec::new());
        note(&mut shares[place], clock.now, health.share());
    }
    note(&mut course.totals, clock.now, hp);
    note(&mut course.standing, clock.now, standing);
}

/// How long the fight will last.
pub fn length(world: &World) -> Millis {
    world.resource::<Prediction>().log.outcome.duration
}

/// Restarts the same fight from before its first tick, keeping its timed inputs.
pub fn rewind(world: &mut World) {
    let setup = world.resource::<AnySetup>().clone();
    arena::start(world, setup);

    world.resource_mut::<Time<Virtual>>().pause();
    let mut playback = world.resource_mut::<Playback>();
    (playback.lead_in_left, playback.afterglow) = (LEAD_IN, Duration::ZERO);
}

/// Pauses at `time`. Seeking backwards plays the fight again from the start.
pub fn seek(world: &mut World, time: Millis) {
    let last_tick = world.resource::<FightClock>().last_tick();
    if last_tick.is_some_and(|last| time < last) {
        rewind(world);
    }
    pause_at(world, time);
}

/// Plays on at once as far as `time`, and pauses.
pub fn pause_at(world: &mut World, time: Millis) {
    run_through(world, time);
    let last_tick = world.resource::<FightClock>().last_tick();
    let past_tick = Duration::from(time - last_tick.unwrap_or_default());
    let (overstep, afterglow) = match world.contains_resource::<Outcome>() {
        true => (Duration::ZERO, past_tick.min(AFTERGLOW)),
        false => (past_tick, Duration::ZERO),
    };

    world.resource_mut::<FightClock>().overstep = overstep;
    world.resource_mut::<Time<Virtual>>().pause();
    let mut playback = world.resource_mut::<Playback>();
    playback.paused = true;
    (playback.lead_in_left, playback.afterglow) = (Duration::ZERO, afterglow);
}

/// Whether the fight is over and its last effect has faded.
pub fn has_finished(world: &World) -> bool {
    world.resource::<Playback>().afterglow >= AFTERGLOW
}

fn set_pace(
    mut playback: ResMut<Playback>,
    mut time: ResMut<Time<Virtual>>,
    real: Res<Time<Real>>,
) {
    if playback.is_moving() {
        let frame = real.delta().min(LONGEST_FRAME);
        let passed = frame.mul_f32(playback.speed.max(1.0));
        playback.lead_in_left = playback.lead_in_left.saturating_sub(passed);
    }
    time.set_relative_speed(playback.speed);
    if playback.is_moving() && playback.lead_in_left.is_zero() {
        time.unpause()
    } else {
        time.pause()
    }
}

fn move_playhead(
    mut playhead: ResMut<Playhead>,
    mut playback: ResMut<Playback>,
    clock: Res<FightClock>,
    outcome: Option<Res<Outcome>>,
    time: Res<Time>,
) {
    if outcome.is_some() && playback.is_moving() {
        playback.afterglow = (playback.afterglow + time.delta()).min(AFTERGLOW);
    }
    let past_tick = outcome.map_or(clock.overstep, |_| playback.afterglow);
    playhead.0 = clock.last_tick().map_or(0.0, |last| {
        last.0 as f32 + past_tick.as_micros() as f32 / 1000.0
    });
}

/// Pauses just before the next tick, however many ticks this frame had time for. A view whose player
/// must answer before the fight goes on runs it in `FightSystems::Observe`.
pub fn pause_before_next_tick(mut clock: ResMut<FightClock>, mut playback: ResMut<Playback>) {
    clock.overstep = Duration::from(clock.tick.scaled(0.9));
    playback.paused = true;
}
