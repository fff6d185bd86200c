//! The brawl in the ECS. These systems fetch, order and call; they hold no rule of their own.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Ailments, Brawl, Brawler, DerivedConstants, Stance, Teams, Tuning,
    battle::{self, Battle, Survivors},
    body::Body,
    teams::Kit,
};
use crate::{
    data::Stats,
    games::pokewg::pvp::{Creature, plan::Loadout},
    sim::{
        BatchLoop, Bodies, Dice, FightClock, FightSchedule, FightSystems, FighterId, LiveConstants,
        Millis, Recorder, RunSeed, Setup, Sides, Systems, Target, Team, TieWinner, inputs_changed,
        under,
    },
};

/// What the constants and the fighters' stats fix. It is made again when they change.
#[derive(Resource)]
pub struct Plans {
    pub derived: DerivedConstants,
    pub teams: Teams,
}

impl Systems for Brawl {
    fn plugin(app: &mut App) {
        let replan = replan.run_if(inputs_changed::<Brawl, Changed<Stats>>);
        app.register_type::<(Creature, Ailments, Stance)>();
        app.add_systems(
            FightSchedule,
            (
                replan.in_set(FightSystems::Derive),
                walk.in_set(FightSystems::Walk),
                attack.in_set(FightSystems::Attack),
                judge.in_set(FightSystems::Judge),
            )
                .run_if(under::<Brawl>),
        );
    }

    fn spawn(
        world: &mut World,
        entrants: Sides<&Team<Brawler>>,
        tuning: &Tuning,
        run_seed: RunSeed,
    ) {
        let derived = DerivedConstants::new(tuning);
        let kits = entrants.map(|team| Brawl::prepare(&derived, team));
        let teams = Teams::new(kits.each_ref().map(Vec::as_slice), &derived);
        let (bodies, targets) = battle::opening(&teams, &derived, run_seed.tie_winner);
        let spawn = |(number, body): (usize, Body)| {
            let loadout = &teams.kits[number].loadout;
            world
                .spawn((
                    teams.id(number).named(&loadout.creature.name),
                    loadout.components(),
                    body,
                ))
                .id()
        };
        let entities = Vec::from_iter(bodies.into_iter().enumerate().map(spawn));
        for (&entity, target) in entities.iter().zip(targets) {
            world.entity_mut(entity).insert(Target(entities[target]));
        }
        world.insert_resource(Plans { derived, teams });
    }

    fn tick(tuning: &Tuning) -> Millis {
        tuning.duel.walking.tick_ms
    }
}

fn replan(
    tuning: Res<LiveConstants<Brawl>>,
    setup: Res<Setup<Brawl>>,
    mut plans: ResMut<Plans>,
    fighters: Query<(&FighterId, &Creature, &Stats)>,
) {
    let mut kits: Sides<Vec<_>> = default();
    for (id, creature, stats) in fighters.iter().sort::<&FighterId>() {
        let loadout = Loadout::new(creature.clone(), *stats, &tuning.duel);
        kits[id.side].extend(
            setup.entrants[id.side]
                .get(id.place)
                .map(|brawler| Arc::new(Kit::new(brawler, loadout, &tuning))),
        );
    }
    // A side that has lost a fighter's entity is about to forfeit.
    if kits.each_ref().map(Vec::len) == plans.teams.sizes {
        if plans.derived.tuning != **tuning {
            plans.derived = DerivedConstants::new(&tuning);
        }
        plans.teams = Teams::new(kits.each_ref().map(Vec::as_slice), &plans.derived);
    }
}

fn walk(mut brawl: Arena) {
    brawl.edit(|battle| battle.walk_all());
}

fn attack(mut brawl: Arena) {
    brawl.edit(|battle| battle.attack_all());
}

fn judge(mut commands: Commands, mut brawl: Arena) {
    if let Some(Some(outcome)) = brawl.edit(|battle| battle.judge()) {
        commands.insert_resource(outcome);
    }
}

#[derive(SystemParam)]
struct Arena<'w, 's> {
    bodies: Bodies<'w, 's, Body>,
    plans: Res<'w, Plans>,
    tie_winner: Res<'w, TieWinner>,
    clock: Res<'w, FightClock>,
    dice: ResMut<'w, Dice>,
    log: Recorder<'w, Brawl>,
}

impl<'w> Arena<'w, '_> {
    /// Any system may have written a tile where nobody can stand, or a target that is no foe.
    fn edit<T>(&mut self, rule: impl FnOnce(&mut Battle<Recorder<'w, Brawl>>) -> T) -> Option<T> {
        let Plans { derived, teams } = &*self.plans;
        self.bodies.edit(|all| {
            let mut bodies = Vec::from_iter(all.iter().map(|one| Body {
                tile: teams.field.layout.nearest_walkable(one.body.tile),
                ..one.body
            }));
            let mut targets = Vec::from_iter(all.iter().map(|one| {
                let foe = one
                    .target
                    .filter(|&target| teams.id(target).side != one.id.side);
                foe.unwrap_or(teams.number(FighterId::new(one.id.side.other(), 0)))
            }));
            let result = rule(&mut Battle {
                now: self.clock.now,
                standing: Survivors::of(&bodies),
                bodies: &mut bodies,
                targets: &mut targets,
                teams,
                field: &teams.field,
                derived,
                tie_winner: self.tie_winner.0,
                dice: &mut self.dice,
                log: &mut self.log,
            });
            for ((one, body), target) in all.iter_mut().zip(bodies).zip(targets) {
                (one.body, one.target) = (body, Some(target));
            }
            result
        })
    }
}
