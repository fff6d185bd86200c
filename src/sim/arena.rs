//! A fight in a Bevy [`World`]: the resources that every ruleset shares, and the frame of a tick.
//!
//! Each run of `FixedUpdate` is one tick: timed inputs, the ruleset's systems, then the clock.

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};

use super::{FightLog, Millis, Outcome, Ruleset, Setup, Side, Timed};
use crate::sim::Systems;

pub fn plugin<R: Systems>(app: &mut App) {
    let in_progress = under::<R>.and_then(not(resource_exists::<Outcome>));
    app.configure_sets(FixedUpdate, Tick::of::<R>().run_if(in_progress));
    app.configure_sets(FixedUpdate, Playing::of::<R>().in_set(Tick::of::<R>()));
    app.add_systems(
        FixedUpdate,
        (
            apply_inputs::<R>.before(Playing::of::<R>()),
            advance_clock.after(Playing::of::<R>()),
        )
            .in_set(Tick::of::<R>()),
    );
    // A tick is microseconds of strictly ordered work: threads would only slow a seek down.
    app.edit_schedule(FixedUpdate, |schedule| {
        schedule.set_executor(SingleThreadedExecutor::new());
    });
    app.configure_sets(FixedUpdate, Observe.after(Tick::of::<R>()));
    R::plugin(app);
}

/// All of one ruleset's tick. It runs while that ruleset has a fight in progress.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct Tick(&'static str);

/// For systems that look at a fight after each tick.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Observe;

/// The part of a tick that is a ruleset's own.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Playing(&'static str);

impl Tick {
    fn of<R: Ruleset>() -> Self {
        Self(R::NAME)
    }
}

impl Playing {
    pub fn of<R: Ruleset>() -> Self {
        Self(R::NAME)
    }
}

/// The ruleset whose fight is in the arena.
#[derive(Resource)]
pub struct Rules(&'static str);

impl Rules {
    pub fn is<R: Ruleset>(&self) -> bool {
        self.0 == R::NAME
    }
}

/// A run condition: the fight in the arena, over or not, is under `R`.
pub fn under<R: Ruleset>(rules: Option<Res<Rules>>) -> bool {
    rules.is_some_and(|rules| rules.is::<R>())
}

/// The side that has whatever the rules give to side A: see [`RunSeed`](super::Draw).
#[derive(Resource)]
pub struct TieWinner(pub Side);

/// Marks an entity that goes when the fight starts again.
#[derive(Component, Default)]
pub struct InFight;

#[derive(Resource, Clone, Copy, Debug)]
pub struct FightClock {
    /// The time of the tick being played; between ticks, of the next one.
    pub now: Millis,
    pub tick: Millis,
}

impl FightClock {
    /// How many have been played before the one at `now`.
    pub fn ticks(self) -> u32 {
        self.now.0 / self.tick.0
    }

    /// The time of the last tick played, if one has been.
    pub fn last_tick(self) -> Option<Millis> {
        (self.now > Millis::ZERO).then(|| self.now - self.tick)
    }
}

/// The constants as they are now, after any timed inputs.
#[derive(Resource, Deref)]
pub struct LiveConstants<R: Ruleset>(R::Tuning);

#[derive(Resource, Deref, DerefMut)]
pub struct EventLog<R: Ruleset>(Vec<Timed<R::Event>>);

/// Clears the arena and sets up a fight at time 0.
pub fn start<R: Systems>(world: &mut World, setup: Setup<R>) {
    let old: Vec<Entity> = world
        .query_filtered::<Entity, With<InFight>>()
        .iter(world)
        .collect();
    for entity in old {
        world.despawn(entity);
    }
    let (run_seed, tick) = (setup.run_seed(), R::tick(&setup.tuning));
    R::spawn(world, setup.entrants.each_ref(), &setup.tuning, run_seed);
    if let Some(mut time) = world.get_resource_mut::<Time<Fixed>>() {
        time.set_timestep(tick.into());
    }
    world.remove_resource::<Outcome>();
    world.insert_resource(Rules(R::NAME));
    world.insert_resource(run_seed.dice());
    world.insert_resource(TieWinner(run_seed.tie_winner));
    world.insert_resource(FightClock {
        now: Millis::ZERO,
        tick,
    });
    world.insert_resource(LiveConstants::<R>(setup.tuning.clone()));
    world.insert_resource(EventLog::<R>(Vec::new()));
    world.insert_resource(setup);
}

/// Plays every tick up to and including the one at `time`, without waiting for frames.
pub fn run_through(world: &mut World, time: Millis) {
    world.schedule_scope(FixedUpdate, |world, tick| {
        while !world.contains_resource::<Outcome>() && world.resource::<FightClock>().now <= time {
            tick.run(world);
        }
    });
}

/// Plays a whole fight in a world of its own.
pub fn play<R: Systems>(setup: &Setup<R>) -> FightLog<R> {
    play_in(&mut App::new(), setup)
}

/// The same, in an app that may have systems of its own to watch the fight.
pub fn play_in<R: Systems>(app: &mut App, setup: &Setup<R>) -> FightLog<R> {
    let world = app.add_plugins(plugin::<R>).world_mut();
    start(world, setup.clone());
    run_through(world, Millis::NEVER);
    FightLog {
        events: std::mem::take(&mut world.resource_mut::<EventLog<R>>().0),
        outcome: *world.resource::<Outcome>(),
    }
}

fn apply_inputs<R: Ruleset>(
    setup: Res<Setup<R>>,
    clock: Res<FightClock>,
    mut live: ResMut<LiveConstants<R>>,
) {
    if setup
        .inputs_due(clock.now, clock.tick)
        .iter()
        .any(|input| input.setting().is_some())
    {
        live.0 = setup.tuning_at(clock.now);
    }
}

fn advance_clock(mut clock: ResMut<FightClock>) {
    clock.now = clock.now + clock.tick;
}
