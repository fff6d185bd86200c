//! Taking in what a host has written to the components, and its orders to apply and to cast.

use bevy::prelude::*;

use super::{
    Ongoing,
    shown::{self, UnitParts, UnitPartsReadOnlyItem},
};
use crate::{
    data::names,
    games::custom::{AppliedStatus, Cast, CastBy, StatusOf, battle::Battle, plan::HP},
};

pub fn units(mut ongoing: ResMut<Ongoing>, units: Query<UnitParts>) {
    ongoing.edit(|battle, entities| {
        for index in 0..entities.fighters.len() {
            let (entity, given) = entities.fighters[index];
            let Ok(unit) = units.get(entity) else {
                continue;
            };
            let written = unit
                .target
                .map(|target| target.0)
                .filter(|&target| Some(target) != given);
            let is_foe =
                |&target: &usize| battle.fighters[target].id.side != battle.fighters[index].id.side;
            if let Some(target) = written
                .and_then(|target| entities.fighter(target))
                .filter(is_foe)
            {
                (
                    battle.fighters[index].target,
                    battle.fighters[index].keeps_target,
                ) = (Some(target), true);
            }
            entities.fighters[index].1 = written.or(given);
            read_figures(battle, index, &unit);
            read_times(battle, index, &unit);
        }
    });
}

/// Takes in a unit's tile, stats and pools. A value that is no finite number is ignored.
fn read_figures(battle: &mut Battle, me: usize, unit: &UnitPartsReadOnlyItem) {
    let (plan, health) = (battle.plan, shown::health(battle, me));
    if *unit.tile != battle.fighters[me].tile && !battle.fighters[me].is_gone {
        battle.put(me, *unit.tile);
    }
    // A stat can change a pool, so what was written to the pools is found first.
    let pools = plan
        .lexicon
        .pools()
        .zip(&unit.pools.0)
        .map(|(pool, level)| (pool, level.value));
    let mut pools = Vec::from_iter(
        pools.filter(|&(pool, value)| value != battle.stat(me, pool.0) && value.is_finite()),
    );
    pools.extend((unit.health.hp != health.hp).then_some((HP, unit.health.hp.into())));
    for (slot, stat) in shown::stat_slots(plan).zip(&unit.stats.0) {
        if stat.base != battle.stat(me, battle.base_slot(slot)) && stat.base.is_finite() {
            battle.set_base_stat(me, slot, stat.base);
        }
    }
    if unit.health.max_hp != health.max_hp {
        let factor = f64::from(unit.health.max_hp) / battle.stat(me, HP.max());
        battle.set_base_stat(
            me,
            HP.max(),
            factor * battle.stat(me, battle.base_slot(HP.max())),
        );
    }
    for (pool, value) in pools {
        match pool == HP && value > 0.0 && !battle.fighters[me].stands {
            true => battle.revive(me, value),
            false => battle.set_pool(me, pool, value, None),
        }
    }
}

fn read_times(battle: &mut Battle, me: usize, unit: &UnitPartsReadOnlyItem) {
    let obeyed = |exact: f64, written| {
        if shown::time(exact) == written {
            exact
        } else {
            shown::seconds(written)
        }
    };
    let fighter = &mut battle.fighters[me];
    fighter.step_until = obeyed(fighter.step_until, unit.step_clock.next_step);
    fighter.busy_until = obeyed(fighter.busy_until, unit.attack_clock.next_think);
    for (slot, (_, ready)) in unit.cooldowns.iter().enumerate() {
        battle.set_ready(
            me,
            slot,
            obeyed(battle.stat(me, battle.ready_slot(slot)), ready),
        );
    }
}

pub fn statuses(
    mut commands: Commands,
    mut ongoing: ResMut<Ongoing>,
    statuses: Query<(Entity, &AppliedStatus, &StatusOf)>,
) {
    ongoing.edit(|battle, entities| {
        for me in battle.present.clone() {
            let mut has_lost_any = false;
            battle.fighters[me].held.retain_mut(|held| {
                held.applications.retain(|one| {
                    match entities
                        .statuses
                        .get(&one.serial)
                        .map(|&entity| statuses.get(entity))
                    {
                        Some(Ok((_, shown, _))) => {
                            let written =
                                shown.until.filter(|&until| until != shown::time(one.until));
                            one.until = written.map_or(one.until, shown::seconds);
                            true
                        }
                        Some(Err(_)) => {
                            has_lost_any = true;
                            false
                        }
                        None => true,
                    }
                });
                !held.applications.is_empty()
            });
            if has_lost_any {
                battle.work_out_stats(me);
            }
        }
        let mut orders = Vec::from_iter(
            statuses
                .iter()
                .filter(|(_, status, _)| status.serial.is_none()),
        );
        orders.sort_by_key(|(entity, ..)| entity.index());
        for (entity, order, &StatusOf(bearer)) in orders {
            commands.entity(entity).despawn();
            let (Some(me), Some(status)) = (
                entities.fighter(bearer),
                battle.plan.lexicon.status(order.name()),
            ) else {
                warn!(
                    "no unit of this fight can have the status {:?}",
                    order.name()
                );
                continue;
            };
            let lasts = order.until.map_or_else(
                || battle.usual_time(me, status, order.amount()),
                |until| shown::seconds(until) - battle.now,
            );
            if battle.fighters[me].stands
                && battle.add_status(me, status, me, order.amount(), lasts)
            {
                battle.work_out_stats(me);
            }
        }
    });
}

pub fn casts(
    mut commands: Commands,
    mut ongoing: ResMut<Ongoing>,
    casts: Query<(Entity, &Cast, &CastBy)>,
) {
    ongoing.edit(|battle, entities| {
        battle.pending.retain(|one| {
            entities
                .casts
                .get(&one.serial)
                .is_none_or(|&entity| casts.contains(entity))
        });
        let mut orders = Vec::from_iter(casts.iter().filter(|(_, cast, _)| cast.serial.is_none()));
        orders.sort_by_key(|(entity, ..)| entity.index());
        for (entity, order, &CastBy(user)) in orders {
            commands.entity(entity).despawn();
            let ability = battle
                .plan
                .abilities
                .iter()
                .position(|known| names::is_same_key(&known.name, order.ability()));
            match (
                entities.fighter(user),
                ability,
                entities.fighter(order.target()),
            ) {
                (Some(me), Some(ability), Some(target)) => battle.force_cast(me, ability, target),
                _ => warn!(
                    "no unit of this fight can cast {:?} at that target",
                    order.ability()
                ),
            }
        }
    });
}
