//! Giving the components what the rules have changed. One is marked as changed only if its value is.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{
    Ongoing,
    shown::{self, UnitParts, UnitPartsItem},
};
use crate::{
    games::custom::{
        AppliedStatus, Cast, CastBy, Flight, Pools, StatusOf, UnitStats,
        battle::Battle,
        components::{Level, Stat, UnitRow},
    },
    sim::{AttackClock, Cooldowns, FightClock, Participants, StepClock, Target},
};

/// Spawns the fighters that have entered. [`units`] then gives them their figures.
pub fn newcomers(
    mut commands: Commands,
    mut ongoing: ResMut<Ongoing>,
    mut participants: ResMut<Participants>,
) {
    ongoing.edit(|battle, entities| {
        let (plan, names) = (battle.plan, &battle.plan.lexicon.stats);
        for (index, fighter) in battle
            .fighters
            .iter()
            .enumerate()
            .skip(entities.fighters.len())
        {
            let blueprint = battle.blueprint(index);
            let stats = shown::stat_slots(plan).map(|slot| Stat {
                key: names[slot].clone(),
                base: 0.0,
                now: 0.0,
            });
            let pools = plan.lexicon.pools().map(|pool| Level {
                key: names[pool.0].clone(),
                value: 0.0,
                max: 0.0,
            });
            let abilities = blueprint
                .abilities
                .iter()
                .map(|&ability| &*plan.abilities[ability].name);
            let unit = commands.spawn((
                fighter.id.named(&blueprint.unit.name),
                UnitRow(blueprint.unit.clone()),
                UnitStats(stats.collect()),
                Pools(pools.collect()),
                shown::health(battle, index),
                fighter.tile,
                StepClock::default(),
                AttackClock::default(),
                Cooldowns::new(abilities.enumerate()),
            ));
            participants.add(unit.id(), fighter.id);
            entities.fighters.push((unit.id(), None));
        }
    });
}

pub fn units(
    mut commands: Commands,
    mut ongoing: ResMut<Ongoing>,
    mut units: Query<UnitParts>,
    clock: Res<FightClock>,
) {
    ongoing.edit(|battle, entities| {
        for (index, fighter) in battle.fighters.iter().enumerate() {
            let (entity, given) = entities.fighters[index];
            let Ok(mut unit) = units.get_mut(entity) else {
                continue;
            };
            write_figures(battle, index, &mut unit);
            write_times(battle, index, &mut unit, &clock);
            // One that has chosen no target yet shows the first foe, as a fighter does in any game.
            let target = fighter
                .target
                .unwrap_or(battle.members[fighter.id.side.other()][0]);
            let target = entities.fighters[target].0;
            if given != Some(target) && units.contains(target) {
                commands.entity(entity).try_insert(Target(target));
                entities.fighters[index].1 = Some(target);
            }
        }
    });
}

fn write_figures(battle: &Battle, me: usize, unit: &mut UnitPartsItem) {
    unit.health.set_if_neq(shown::health(battle, me));
    unit.tile.set_if_neq(battle.fighters[me].tile);
    for (place, slot) in shown::stat_slots(battle.plan).enumerate() {
        let values = (
            battle.stat(me, battle.base_slot(slot)),
            battle.stat(me, slot),
        );
        if unit
            .stats
            .0
            .get(place)
            .is_some_and(|stat| (stat.base, stat.now) != values)
        {
            let stat = &mut unit.stats.0[place];
            (stat.base, stat.now) = values;
        }
    }
    for (place, pool) in battle.plan.lexicon.pools().enumerate() {
        let values = (battle.stat(me, pool.0), battle.capacity(me, pool));
        if unit
            .pools
            .0
            .get(place)
            .is_some_and(|level| (level.value, level.max) != values)
        {
            let level = &mut unit.pools.0[place];
            (level.value, level.max) = values;
        }
    }
}

fn write_times(battle: &Battle, me: usize, unit: &mut UnitPartsItem, clock: &FightClock) {
    let fighter = &battle.fighters[me];
    let [next_step, next_think] = [fighter.step_until, fighter.busy_until].map(shown::time);
    if unit.step_clock.next_step != next_step {
        (unit.step_clock.since, unit.step_clock.next_step) = (clock.now, next_step);
    }
    if unit.attack_clock.next_think != next_think {
        (unit.attack_clock.since, unit.attack_clock.next_think) = (clock.now, next_think);
    }
    let ready = |slot| shown::time(battle.stat(me, battle.ready_slot(slot)));
    if unit
        .cooldowns
        .iter()
        .enumerate()
        .any(|(slot, (_, time))| time != ready(slot))
    {
        unit.cooldowns
            .iter_mut()
            .enumerate()
            .for_each(|(slot, (_, time))| *time = ready(slot));
    }
}

pub fn statuses(
    mut commands: Commands,
    mut ongoing: ResMut<Ongoing>,
    mut shown: Query<&mut AppliedStatus>,
) {
    ongoing.edit(|battle, entities| {
        let mut old = std::mem::take(&mut entities.statuses);
        for (&me, held) in battle
            .present
            .iter()
            .flat_map(|me| battle.fighters[*me].held.iter().map(move |held| (me, held)))
        {
            for one in &held.applications {
                let (until, counts) = (
                    Some(shown::time(one.until)),
                    battle
                        .in_force(held)
                        .as_ptr_range()
                        .contains(&std::ptr::from_ref(one)),
                );
                let entity = old.remove(&one.serial).unwrap_or_else(|| {
                    let mut status = AppliedStatus::new(&battle.plan.statuses[held.status].name)
                        .with_amount(one.amount);
                    (status.until, status.counts, status.serial) =
                        (until, counts, Some(one.serial));
                    commands
                        .spawn((status, StatusOf(entities.fighters[me].0)))
                        .id()
                });
                if let Ok(mut status) = shown.get_mut(entity)
                    && (status.until, status.counts) != (until, counts)
                {
                    (status.until, status.counts) = (until, counts);
                }
                entities.statuses.insert(one.serial, entity);
            }
        }
        despawn_all(&mut commands, old);
    });
}

pub fn casts(mut commands: Commands, mut ongoing: ResMut<Ongoing>, mut shown: Query<&mut Cast>) {
    ongoing.edit(|battle, entities| {
        let mut old = std::mem::take(&mut entities.casts);
        // A wind-up is over for anyone who looks as soon as its user is gone.
        for one in battle
            .pending
            .iter()
            .filter(|one| one.left.is_some() || !battle.fighters[one.user()].is_gone)
        {
            let (until, flight) = (
                shown::time(one.until),
                one.left.map(|(from, since)| Flight {
                    from,
                    since: shown::time(since),
                    to: one.tile,
                }),
            );
            let entity = old.remove(&one.serial).unwrap_or_else(|| {
                let [user, target] = [one.user(), one.target().unwrap_or(one.user())]
                    .map(|index| entities.fighters[index].0);
                let mut cast = Cast::new(&battle.plan.abilities[one.ability].name, target);
                (cast.until, cast.flight, cast.serial) = (until, flight, Some(one.serial));
                commands.spawn((cast, CastBy(user))).id()
            });
            if let Ok(mut cast) = shown.get_mut(entity)
                && cast.flight != flight
            {
                (cast.until, cast.flight) = (until, flight);
            }
            entities.casts.insert(one.serial, entity);
        }
        despawn_all(&mut commands, old);
    });
}

fn despawn_all(commands: &mut Commands, entities: HashMap<u64, Entity>) {
    entities
        .into_values()
        .for_each(|entity| commands.entity(entity).try_despawn());
}
