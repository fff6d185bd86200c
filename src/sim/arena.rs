//! One ruleset's fight in a Bevy [`World`]: starting it, and the resources that every game shares.

use bevy::{
    ecs::{query::QueryFilter, system::RunSystemOnce},
    prelude::*,
};

use super::{
    FightEvent, FightFault, FightResult, Target, TargetedBy,
    fighter::{self, Participants},
    run_through, schedule,
    setup::inputs_due,
};
use crate::{
    data::Stats,
    sim::{
        AnySetup, AttackClock, Control, Cooldowns, EventLog, FightClock, FightLog, FightSchedule,
        FightSystems, FighterId, Health, Millis, Outcome, Rules, Ruleset, Side, StepClock, Tile,
    },
    text,
};

/// Adds the schedule, the shared systems and the types that every ruleset needs.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((schedule::plugin, fighter::plugin))
        .add_message::<FightEvent>()
        .register_type::<(Name, FighterId, Side, Target, TargetedBy, Control)>()
        .register_type::<(Health, Stats, Tile, StepClock, AttackClock, Cooldowns)>()
        .register_type::<(InFight, FightClock, FightResult)>();
    let void_outcome = void_outcome.run_if(resource_exists::<FightFault>);
    app.add_systems(
        FightSchedule,
        void_outcome
            .after(FightSystems::Judge)
            .before(FightSystems::Observe),
    );
}

/// A fight that has failed ends in this tick, and nobody wins it.
pub(super) fn void_outcome(mut outcome: ResMut<Outcome>, clock: Res<FightClock>) {
    (outcome.winner, outcome.timeout, outcome.duration) = (None, false, clock.now);
}

/// A run condition: the current fight, running or over, is played under the ruleset `R`.
pub fn under<R: Ruleset>(rules: Option<Res<Rules>>) -> bool {
    rules.is_some_and(|rules| rules.is::<R>())
}

/// A run condition for [`FightSystems::Derive`](super::FightSystems::Derive): `R`'s constants have changed,
/// or a fighter matches a filter such as `Changed<Stats>`. Both hold in a fight's first tick.
pub fn inputs_changed<R: Ruleset, F: QueryFilter>(
    constants: Option<Res<LiveConstants<R>>>,
    fighters: Query<(), F>,
) -> bool {
    constants.is_some_and(|constants| constants.is_changed()) || !fighters.is_empty()
}

/// The side that wins a tie, such as one in Speed. Batches alternate it, so neither side gains.
#[derive(Resource)]
pub struct TieWinner(pub Side);

/// Marks an entity that is despawned when the next fight starts. Every fighter has it.
#[derive(Component, Clone, Copy, Debug, Default, Reflect)]
#[reflect(opaque, Component, Default)]
pub struct InFight;

/// A ruleset's constants as they are now, after any timed inputs.
#[derive(Resource, Deref)]
pub struct LiveConstants<R: Ruleset>(pub(super) R::Tuning);

/// Clears the last fight, and sets up a new one at time 0.
pub fn start(world: &mut World, setup: AnySetup) {
    for entity in Vec::from_iter(world.query_filtered::<Entity, With<InFight>>().iter(world)) {
        // It may have gone with its parent.
        let _ = world.try_despawn(entity);
    }
    world.remove_resource::<Outcome>();
    world.remove_resource::<FightFault>();
    world.remove_resource::<FightResult>();
    world.resource_mut::<Messages<FightEvent>>().clear();

    let (rules, run_seed) = (setup.rules, setup.run_seed());
    world.insert_resource(rules);
    world.insert_resource(run_seed.dice());
    world.insert_resource(TieWinner(run_seed.tie_winner));
    world.insert_resource(FightClock::with_tick(rules.systems().tick(&setup.tuning)));
    world.insert_resource(EventLog::default());
    rules.systems().spawn(world, &setup);
    let participants = Participants::of(world);
    world.insert_resource(participants);
    set_setup(world, setup);
    world
        .run_system_once(fighter::find_targets)
        .expect("it needs only queries");
}

/// Replaces the arena's setup, both as [`AnySetup`] and as the ruleset's own [`Setup`](super::Setup).
/// A running fight obeys any new inputs from its next tick.
pub fn set_setup(world: &mut World, setup: AnySetup) {
    setup.rules.systems().insert_typed(world, &setup);
    world.insert_resource(setup);
}

/// Plays a whole fight in a world of its own.
pub fn play(setup: &AnySetup) -> FightLog {
    play_in(&mut app_with(setup))
}

/// Like [`play`], but fails if the rules cannot play the fight to its end.
pub fn try_play(setup: &AnySetup) -> text::Result<FightLog> {
    let mut app = app_with(setup);
    let log = play_in(&mut app);
    fault(app.world()).map_or(Ok(log), Err)
}

/// The error that has stopped the fight in the arena, if any has.
pub fn fault(world: &World) -> Option<text::Error> {
    world
        .get_resource::<FightFault>()
        .map(|fault| fault.0.clone())
}

/// An app that holds only this fight, at time 0.
pub fn app_with(setup: &AnySetup) -> App {
    let mut app = App::new();
    setup.rules.systems().plugin(app.add_plugins(plugin));
    start(app.world_mut(), setup.clone());
    app
}

/// Plays an app's fight to its end.
pub fn play_in(app: &mut App) -> FightLog {
    let world = app.world_mut();
    run_through(world, Millis::NEVER);
    let log = std::mem::take(&mut *world.resource_mut::<EventLog>());
    FightLog {
        events: log.events,
        counted_later: log.counted_later,
        outcome: *world.resource::<Outcome>(),
    }
}

/// Gives the live constants any setting that is timed for this tick.
pub(super) fn apply_settings<R: Ruleset>(
    setup: Res<AnySetup>,
    clock: Res<FightClock>,
    mut live: ResMut<LiveConstants<R>>,
) {
    let due = inputs_due(&setup.inputs, clock.now, clock.tick);
    if due.iter().any(|input| input.setting().is_some()) {
        live.0 = setup.tuning_at(clock.now).typed::<R::Tuning>().clone();
    }
}
