//! The fight's own schedule. One run of it is one tick.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

use super::{FightClock, Millis, Outcome, Rules};

pub(super) fn plugin(app: &mut App) {
    use FightSystems::*;

    let mut schedule = Schedule::new(FightSchedule);
    // A tick is microseconds of strictly ordered work, which threads would only slow down.
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.configure_sets((Input, Derive, Walk, Attack, Judge, Observe).chain());
    app.add_schedule(schedule).init_resource::<FightClock>();
}

/// The schedule that plays one tick. It runs only while a fight is in progress.
///
/// Add your own systems to it, ordered against [`FightSystems`].
#[derive(ScheduleLabel, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct FightSchedule;

/// The parts of a tick, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FightSystems {
    /// Timed inputs are applied. What you write to a fighter here holds for this tick.
    Input,
    /// Cached figures, such as a move's damage, are computed again if their inputs have changed.
    Derive,
    /// Fighters enter, leave and step.
    Walk,
    /// Fighters choose their moves and make them.
    Attack,
    /// The fight ends if a side has nobody left, or if time has run out.
    Judge,
    /// For systems that only read. In the last tick, [`FightResult`](super::FightResult) already exists.
    Observe,
}

fn is_in_progress(world: &World) -> bool {
    world.contains_resource::<Rules>() && !world.contains_resource::<Outcome>()
}

/// Plays ticks for as long as the fight lasts and `is_due` allows one more.
pub(super) fn play_while(world: &mut World, mut is_due: impl FnMut(Mut<FightClock>) -> bool) {
    while is_in_progress(world) && is_due(world.resource_mut()) {
        world.run_schedule(FightSchedule);
        world.resource_mut::<FightClock>().advance();
    }
}

/// Plays every tick up to and including the one at `time`, without waiting for frames.
pub fn run_through(world: &mut World, time: Millis) {
    play_while(world, |clock| clock.now <= time);
}

/// Plays the ticks that this frame has time for. Virtual time carries the host's pause and speed.
pub(super) fn keep_up(world: &mut World) {
    if let Some(time) = world.get_resource::<Time<Virtual>>()
        && !time.delta().is_zero()
        && is_in_progress(world)
    {
        let passed = time.delta();
        world.resource_mut::<FightClock>().overstep += passed;
        play_while(world, |mut clock| clock.spend_tick());
    }
}
