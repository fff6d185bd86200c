//! The duel in the ECS. These systems fetch, order and call; they hold no rule of their own.

use std::cmp::Reverse;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Creature, Event, Plan, Pvp, Tuning, attack,
    duel::{self, Body, DerivedConstants, Duelist, Tick},
    plan::Loadout,
    walk,
};
use crate::{
    data::Stats,
    games::pokewg::Fighter,
    sim::{
        Bodies, Dice, FightClock, FightSchedule, FightSystems, FighterId, Health, LiveConstants,
        Millis, Recorder, RunSeed, Side, Sides, Systems, Target, TieWinner, body::Copied,
        inputs_changed, under,
    },
};

impl Systems for Pvp {
    fn plugin(app: &mut App) {
        let replan = replan.run_if(inputs_changed::<Pvp, Or<(Changed<Stats>, Changed<Target>)>>);
        app.register_type::<(Creature, Plan)>();
        app.add_systems(
            FightSchedule,
            (
                replan.in_set(FightSystems::Derive),
                walk.in_set(FightSystems::Walk),
                attack.in_set(FightSystems::Attack),
                judge.in_set(FightSystems::Judge),
            )
                .run_if(under::<Pvp>),
        );
    }

    fn spawn(world: &mut World, fighters: Sides<&Fighter>, tuning: &Tuning, run_seed: RunSeed) {
        let derived = DerivedConstants::new(tuning);
        let loadouts = fighters.map(|fighter| Loadout::of(fighter, tuning));
        for side in Side::BOTH {
            let me = &loadouts[side];
            world.spawn((
                FighterId::new(side, 0).named(&fighters[side].species.name),
                me.components(),
                derived.starting_body(me.full_health(tuning), side, run_seed.tie_winner),
                Plan::new(me, &loadouts[side.other()], tuning),
            ));
        }
        world.insert_resource(derived);
    }

    fn tick(tuning: &Tuning) -> Millis {
        tuning.walking.tick_ms
    }
}

fn replan(
    tuning: Res<LiveConstants<Pvp>>,
    mut derived: ResMut<DerivedConstants>,
    fighters: Query<(Entity, &Target, &mut Plan)>,
    creatures: Query<(&Creature, &Stats)>,
) {
    if derived.tuning != **tuning {
        *derived = DerivedConstants::new(&tuning);
    }
    for (me, &Target(foe), mut plan) in fighters {
        if let Ok(pair) = creatures.get_many([me, foe]) {
            let [me, foe] =
                pair.map(|(creature, stats)| Loadout::new(creature.clone(), *stats, &tuning));
            plan.set_if_neq(Plan::new(&me, &foe, &tuning));
        }
    }
}

fn walk(mut duel: Duel) {
    duel.each_in_turn(|me, foe, at| walk::walk(me, *foe.tile, at));
}

fn attack(mut duel: Duel) {
    duel.each_in_turn(attack::think);
}

fn judge(
    mut commands: Commands,
    fighters: Query<(&Side, &Health)>,
    clock: Res<FightClock>,
    tuning: Res<LiveConstants<Pvp>>,
    mut log: Recorder<Pvp>,
) {
    let sides = Health::of_sides(fighters);
    if let Some(outcome) = duel::verdict(clock.now, sides, clock.tick, tuning.max_ms) {
        commands.insert_resource(outcome.log_faints(&mut log, || Event::Faint));
    }
}

#[derive(SystemParam)]
struct Duel<'w, 's> {
    bodies: Bodies<'w, 's, Body>,
    creatures: Query<'w, 's, (&'static Creature, &'static Plan, &'static Stats)>,
    tie_winner: Res<'w, TieWinner>,
    clock: Res<'w, FightClock>,
    derived: Res<'w, DerivedConstants>,
    dice: ResMut<'w, Dice>,
    log: Recorder<'w, Pvp>,
}

impl<'w> Duel<'w, '_> {
    /// Applies a rule to each creature and its target, the faster first.
    fn each_in_turn(
        &mut self,
        rule: impl Fn(&mut Duelist, &mut Duelist, &mut Tick<Recorder<'w, Pvp>>),
    ) {
        let at = &mut Tick {
            now: self.clock.now,
            derived: &self.derived,
            has_optional: true,
            dice: &mut self.dice,
            log: &mut self.log,
        };
        self.bodies.edit(|all| {
            let mut turns = Vec::new();
            for (index, one) in all.iter_mut().enumerate() {
                one.body.tile = one.body.tile.within(at.derived.tuning.walking.arena_radius);
                let (.., stats) = self.creatures.get(one.entity).ok()?;
                let initiative = one.id.side.initiative(stats.speed, self.tie_winner.0);
                turns.push((Reverse(initiative), index));
            }
            turns.sort();
            for (_, index) in turns {
                let Some(pair) = Copied::with_target(all, index) else {
                    continue;
                };
                let [me, foe] = pair.map(|one| {
                    let (creature, plan, _) = self.creatures.get(one.entity).ok()?;
                    Some(one.body.duelist(one.id.side, creature, plan))
                });
                rule(&mut me?, &mut foe?, at);
            }
            Some(())
        });
    }
}
