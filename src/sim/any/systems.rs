//! How any ruleset's fight is put into a Bevy world.

use bevy::prelude::{App, IntoScheduleConfigs, World};

use super::{Adapter, AnySetup, AnyTuning};
use crate::sim::{
    FightSchedule, FightSystems, Millis, Systems,
    arena::{self, LiveConstants},
};

/// The object-safe form of [`Systems`].
pub trait DynSystems: Sync {
    /// Adds the ruleset's systems.
    fn plugin(&self, app: &mut App);
    /// Inserts the constants at time 0, and spawns the fighters.
    fn spawn(&self, world: &mut World, setup: &AnySetup);
    /// Inserts `setup` as the `Setup<R>` that the ruleset's own systems read.
    fn insert_typed(&self, world: &mut World, setup: &AnySetup);
    /// The length of a tick.
    fn tick(&self, tuning: &AnyTuning) -> Millis;
}

impl<R: Systems> DynSystems for Adapter<R> {
    fn plugin(&self, app: &mut App) {
        let apply = arena::apply_settings::<R>.run_if(arena::under::<R>);
        app.add_systems(FightSchedule, apply.in_set(FightSystems::Input));
        R::plugin(app);
    }

    fn spawn(&self, world: &mut World, setup: &AnySetup) {
        world.insert_resource(LiveConstants::<R>(
            setup.tuning.typed::<R::Tuning>().clone(),
        ));
        let entrants = setup.entrants.each_ref().map(|entrant| entrant.typed());
        R::spawn(world, entrants, setup.tuning.typed(), setup.run_seed());
    }

    fn insert_typed(&self, world: &mut World, setup: &AnySetup) {
        world.insert_resource(setup.typed::<R>());
    }

    fn tick(&self, tuning: &AnyTuning) -> Millis {
        R::tick(tuning.typed())
    }
}
