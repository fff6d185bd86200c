//! The fight in the ECS. These systems hold no rule of their own.
//!
//! The components are the truth. Before each part of a tick, `read` takes in whatever another system has
//! written to them, and after it `write` gives them what the rules have changed.

mod read;
mod shown;
mod write;

use std::sync::Arc;

use bevy::{
    ecs::system::RunSystemOnce,
    platform::{cell::SyncCell, collections::HashMap},
    prelude::*,
};

use super::{
    AppliedStatus, Army, Cast, CastBy, Casts, Custom, Pools, StatusOf, Statuses, Tuning, UnitStats,
    battle::{Battle, Detail, State},
    components::UnitRow,
    ground::Grounds,
    plan::{Muster, Plan, Writers},
    tables::Game,
};
use crate::{
    sim::{
        FightClock, FightFault, FightSchedule, FightSystems, Log, Millis, Participants, Recorder,
        RunSeed, Side, Sides, Systems, Timed, under,
    },
    text::Result,
};

impl Systems for Custom {
    fn plugin(app: &mut App) {
        app.register_type::<(UnitStats, Pools, UnitRow)>()
            .register_type::<(AppliedStatus, StatusOf, Statuses)>()
            .register_type::<(Cast, CastBy, Casts)>();
        let take_in = || (read::units, read::statuses, read::casts).chain();
        let give_out = || {
            (
                write::newcomers,
                write::units,
                write::statuses,
                write::casts,
                report,
            )
                .chain()
        };
        // Units walk after the judging, onto the tiles that the fallen have left.
        app.add_systems(
            FightSchedule,
            (
                (keep_time, take_in(), act, give_out())
                    .chain()
                    .in_set(FightSystems::Attack),
                (take_in(), judge_and_walk, give_out())
                    .chain()
                    .in_set(FightSystems::Judge),
            )
                .run_if(under::<Custom>),
        );
    }

    fn spawn(world: &mut World, armies: Sides<&Army>, tuning: &Tuning, run_seed: RunSeed) {
        let plan = plan_for_host(armies, tuning).expect("armies are checked before they fight");
        let state = Battle::open(&plan, run_seed, Detail::Reasons).state;
        world.insert_resource(Ongoing {
            plan: plan.into(),
            state: Some(SyncCell::new(state)),
            entities: default(),
        });
        world.insert_resource(Participants::default());
        // Each needs only resources that are there by now.
        let _ = world.run_system_once(write::newcomers);
        let _ = world.run_system_once(write::units);
        let _ = world.run_system_once(write::statuses);
    }

    fn tick(tuning: &Tuning) -> Millis {
        tuning.tick_ms
    }
}

/// A plan with all of the game's statuses and abilities, so that a host can name any of them. If one that
/// neither army needs cannot be played, it has only those that they need.
pub(super) fn plan_for_host(armies: Sides<&Army>, tuning: &Tuning) -> Result<Plan> {
    let [a, b] = armies.map(|army| Muster::new(army, tuning));
    let (a, b) = (a?, b?);
    let plan = |[own, other]: [&Game; 2]| {
        let mut game = own.clone();
        game.add(other);
        Plan::new(
            [&a, &b],
            &game,
            tuning,
            &Grounds::default(),
            Writers::Anyone,
        )
    };
    plan(armies.map(|army| &*army.game)).or_else(|_| plan([&a.game, &b.game]))
}

/// The rules' own form of the fight in the arena, which has what the components show only rounded.
#[derive(Resource)]
pub(crate) struct Ongoing {
    pub plan: Arc<Plan>,
    /// It is taken out while a rule runs. The cell makes it `Sync`, as only one system has it at a time.
    state: Option<SyncCell<State>>,
    entities: Entities,
}

/// The entity of each thing in the fight.
#[derive(Default)]
struct Entities {
    /// Each fighter's, by its index, with the `Target` that it was last given.
    fighters: Vec<(Entity, Option<Entity>)>,
    /// Each application's and each cast's, by its serial number.
    statuses: HashMap<u64, Entity>,
    casts: HashMap<u64, Entity>,
}

impl Entities {
    fn fighter(&self, entity: Entity) -> Option<usize> {
        self.fighters.iter().position(|(own, _)| *own == entity)
    }
}

impl Ongoing {
    fn edit<T>(&mut self, rule: impl FnOnce(&mut Battle, &mut Entities) -> T) -> T {
        let state = SyncCell::to_inner(self.state.take().expect("no rule is running"));
        let mut battle = Battle {
            plan: &self.plan,
            state,
        };
        let result = rule(&mut battle, &mut self.entities);
        self.state = Some(SyncCell::new(battle.state));
        result
    }
}

fn keep_time(mut ongoing: ResMut<Ongoing>, clock: Res<FightClock>) {
    ongoing.edit(|battle, _| battle.go_to(clock.ticks() as i32));
}

fn act(mut ongoing: ResMut<Ongoing>) {
    ongoing.edit(|battle, _| {
        battle.wake_all();
        battle.act();
    });
}

fn judge_and_walk(mut commands: Commands, mut ongoing: ResMut<Ongoing>) {
    ongoing.edit(|battle, _| {
        let Some(outcome) = battle.judge() else {
            battle.wake_all();
            return battle.walk_all();
        };
        commands.insert_resource(outcome);
        if let Some(fault) = battle.fault.take() {
            commands.insert_resource(FightFault(fault));
        }
        let endings = Side::each(|side| Timed {
            time: battle.time(),
            side,
            event: battle.ending(side),
        });
        battle.events.extend(endings);
    });
}

fn report(mut ongoing: ResMut<Ongoing>, mut log: Recorder<Custom>) {
    for Timed { time, side, event } in ongoing.edit(|battle, _| std::mem::take(&mut battle.events))
    {
        log.record(time, side, || event);
    }
}
