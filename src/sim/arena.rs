//! One ruleset's fight in a Bevy [`World`]: starting it, and the resources that every game shares.

use bevy::ecs::{query::QueryFilter, system::RunSystemOnce};

use super::{
    FightEvent, FightResult, Target, TargetedBy,
    fighter::{self, Participants},
    prelude::*,
    run_through, schedule,
};

/// What every ruleset needs.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((schedule::plugin, fighter::plugin))
        .add_message::<FightEvent>()
        .register_type::<(Name, FighterId, Side, Target, TargetedBy, Control)>()
        .register_type::<(Health, Stats, Tile, StepClock, AttackClock, Cooldowns)>()
        .register_type::<(InFight, FightClock, FightResult)>();
}

pub(super) fn ruleset_plugin<R: Systems>(app: &mut App) {
    let apply_inputs = apply_inputs::<R>.run_if(under::<R>);
    app.add_systems(FightSchedule, apply_inputs.in_set(FightSystems::Input));
    R::plugin(app);
}

/// The ruleset whose fight is in the arena.
#[derive(Resource)]
pub struct Rules {
    pub name: &'static str,
    /// See [`Ruleset::HP_GRAIN`].
    pub hp_grain: u32,
}

impl Rules {
    pub fn is<R: Ruleset>(&self) -> bool {
        self.name == R::NAME
    }
}

/// A run condition: the fight in the arena, over or not, is under `R`.
pub fn under<R: Ruleset>(rules: Option<Res<Rules>>) -> bool {
    rules.is_some_and(|rules| rules.is::<R>())
}

/// A run condition for [`FightSystems::Derive`]: `R`'s constants have changed, or a fighter matches
/// a filter such as `Changed<Stats>`. Both hold in a fight's first tick.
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
pub struct LiveConstants<R: Ruleset>(R::Tuning);

/// Clears the last fight, and sets up this one at time 0.
pub fn start<R: Systems>(world: &mut World, setup: Setup<R>) {
    for entity in Vec::from_iter(world.query_filtered::<Entity, With<InFight>>().iter(world)) {
        // It may have gone with its parent.
        let _ = world.try_despawn(entity);
    }
    world.remove_resource::<Outcome>();
    world.remove_resource::<FightResult>();
    world.resource_mut::<Messages<FightEvent>>().clear();

    let run_seed = setup.run_seed();
    world.insert_resource(Rules {
        name: R::NAME,
        hp_grain: R::HP_GRAIN,
    });
    world.insert_resource(run_seed.dice());
    world.insert_resource(TieWinner(run_seed.tie_winner));
    world.insert_resource(FightClock::with_tick(R::tick(&setup.tuning)));
    world.insert_resource(LiveConstants::<R>(setup.tuning.clone()));
    world.insert_resource(EventLog::<R>::default());
    R::spawn(world, setup.entrants.each_ref(), &setup.tuning, run_seed);
    let participants = Participants::of(world);
    world.insert_resource(participants);
    world.insert_resource(setup);
    world
        .run_system_once(fighter::find_targets)
        .expect("it needs only queries");
}

/// Plays a whole fight in a world of its own.
pub fn play<R: Systems>(setup: &Setup<R>) -> FightLog<R> {
    play_in(&mut app_with(setup))
}

/// An app that holds only this fight, at time 0.
pub fn app_with<R: Systems>(setup: &Setup<R>) -> App {
    let mut app = App::new();
    start(
        app.add_plugins((plugin, ruleset_plugin::<R>)).world_mut(),
        setup.clone(),
    );
    app
}

/// Plays an app's fight to its end.
pub fn play_in<R: Systems>(app: &mut App) -> FightLog<R> {
    let world = app.world_mut();
    run_through(world, Millis::NEVER);
    let log = std::mem::take(&mut *world.resource_mut::<EventLog<R>>());
    FightLog {
        events: log.events,
        counted_later: log.counted_later,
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
