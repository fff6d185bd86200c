//! In `custom` a host reads and writes a unit's stats, pools, statuses and casts by name.

use bevy::prelude::*;
use duelyard::{
    games::custom::{AppliedStatus, Cast, CastBy, Casts, Pools, StatusOf, Statuses, UnitStats},
    prelude::*,
};

use super::rig::*;

/// A fight of `custom.json`, where a Knight has 100 HP and hits a neighbour for 10.5 once a second.
pub fn fight(a: &str, b: &str) -> Fight {
    Fight::new("custom", a, b).catalogue(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/systems/custom.json"
    ))
}

impl Arena {
    fn statuses(&mut self, id: FighterId) -> Vec<(Entity, AppliedStatus)> {
        let (unit, world) = (self.entity(id), self.world());
        let all = world
            .get::<Statuses>(unit)
            .into_iter()
            .flat_map(|all| all.iter());
        all.map(|entity| (entity, world.get::<AppliedStatus>(entity).unwrap().clone()))
            .collect()
    }

    fn apply(&mut self, id: FighterId, status: AppliedStatus) {
        let unit = self.entity(id);
        self.world_mut().spawn((status, StatusOf(unit)));
    }
}

#[test]
fn health_shows_the_exact_pool_rounded_up_and_a_write_to_either_is_obeyed() {
    let mut arena = Arena::of(&fight("knight", "dummy"));
    let both = |arena: &mut Arena| {
        (
            arena.get::<Pools>(B).get("hp").unwrap(),
            arena.get::<Health>(B).hp,
        )
    };
    assert_eq!(both(arena.through(0)), (89.5, 90));
    *arena.get::<Pools>(B).get_mut("HP").unwrap() = 40.25;
    assert_eq!(both(arena.through(1000)), (29.75, 30));
    arena.get::<Health>(B).hp = 77;
    assert_eq!(both(arena.through(2000)), (66.5, 67));
}

#[test]
fn a_stat_is_written_beneath_the_units_items() {
    let mut arena = Arena::of(&fight("knight:items=whetstone", "dummy"));
    assert_eq!(arena.get::<UnitStats>(A).get("attack"), Some(21.0));
    *arena.get::<UnitStats>(A).base_mut("attack").unwrap() = 15.0;
    assert_eq!(arena.through(0).hits(A), [(0, 30)]);
    assert_eq!(arena.get::<UnitStats>(A).get("attack"), Some(30.0));
    assert_eq!(arena.get::<UnitStats>(A).get("charm"), None);
}

#[test]
fn a_pool_that_is_filled_pays_for_a_cast() {
    let mut arena = Arena::of(&fight("mage", "dummy"));
    *arena.through(450).get::<Pools>(A).get_mut("mana").unwrap() = 999.0;
    // The pool holds 100, which is what the bolt costs. It flies one tile in half a second.
    assert_eq!(arena.through(3000).hits(A), [(1000, 40)]);
    assert_eq!(arena.get::<Pools>(A).get("mana"), Some(0.0));
}

#[test]
fn a_host_applies_any_status_of_the_game_by_name() {
    let mut arena = Arena::of(&fight("knight", "dummy"));
    arena.apply(A, AppliedStatus::new("stun"));
    arena.apply(A, AppliedStatus::new("Fury").with_amount(9.5));
    let shown = Vec::from_iter(
        arena
            .through(0)
            .statuses(A)
            .into_iter()
            .map(|(_, one)| (one.name().to_owned(), one.until)),
    );
    assert_eq!(
        shown,
        [
            ("Stun".to_owned(), Some(Millis(2000))),
            ("Fury".to_owned(), Some(Millis::NEVER))
        ]
    );
    assert_eq!(arena.through(2000).hits(A), [(2000, 20)]);
    assert_eq!(arena.statuses(A).len(), 1);
}

#[test]
fn a_status_ends_when_its_entity_is_despawned_or_its_time_is_cut() {
    for despawns in [true, false] {
        let mut arena = Arena::of(&fight("knight", "dummy"));
        arena.apply(A, AppliedStatus::new("Stun"));
        let (stun, _) = arena.through(450).statuses(A)[0];
        match despawns {
            true => _ = arena.world_mut().despawn(stun),
            false => {
                arena
                    .world_mut()
                    .get_mut::<AppliedStatus>(stun)
                    .unwrap()
                    .until = Some(Millis(500))
            }
        }
        assert_eq!(arena.through(500).times(A, "hit"), [500]);
    }
}

#[test]
fn a_host_casts_any_ability_by_name_and_can_stop_its_projectile() {
    for (is_stopped, hits) in [(false, vec![(500, 40)]), (true, vec![])] {
        let mut arena = Arena::of(&fight("dummy", "dummy"));
        let [user, target] = [A, B].map(|id| arena.entity(id));
        arena
            .world_mut()
            .spawn((Cast::new("Bolt", target), CastBy(user)));
        let world = arena.through(0).world_mut();
        let bolt = world.get::<Casts>(user).unwrap()[0];
        let cast = world.get::<Cast>(bolt).unwrap();
        assert_eq!(
            (
                cast.ability(),
                cast.until(),
                cast.flight().map(|flight| flight.since)
            ),
            ("Bolt", Millis(500), Some(Millis(0)))
        );
        if is_stopped {
            world.despawn(bolt);
        }
        assert_eq!(arena.through(1000).hits(A), hits);
        assert!(arena.world().get::<Casts>(user).is_none());
    }
}

#[test]
fn tiles_clocks_cooldowns_and_targets_are_obeyed() {
    let mut arena = Arena::of(&fight("knight", "dummy*2").set("start_gap", 5));
    let second = FighterId::new(Side::B, 1);
    let (Tile { x, y }, target, knight) =
        (*arena.get::<Tile>(B), arena.entity(second), arena.entity(A));
    *arena.get::<Tile>(A) = Tile::new(x - 1, y);
    arena.get::<AttackClock>(A).next_think = Millis(300);
    arena.world_mut().entity_mut(knight).insert(Target(target));
    let hit = arena
        .through(300)
        .events()
        .into_iter()
        .find(|event| event.kind() == "hit")
        .unwrap();
    assert_eq!((hit.t_ms, hit.target), (300, Some(target)));
    assert_eq!(
        arena.get::<Cooldowns>(A).ready_at("Slash"),
        Some(Millis(1300))
    );
    arena
        .get::<Cooldowns>(A)
        .iter_mut()
        .for_each(|(_, ready)| *ready = Millis(600));
    assert_eq!(arena.through(600).times(A, "hit"), [600]);
}

#[test]
fn a_summon_is_a_fighter_like_any_other() {
    let mut arena = Arena::of(&fight("dummy:abilities=call", "dummy"));
    let squire = FighterId::new(Side::A, 1);
    *arena
        .through(0)
        .get::<UnitStats>(squire)
        .base_mut("attack")
        .unwrap() = 33.0;
    *arena.get::<UnitStats>(squire).base_mut("reach").unwrap() = 9.0;
    assert_eq!(arena.through(50).hits(squire), [(50, 33)]);
}

#[test]
fn a_fallen_unit_that_is_given_hp_fights_again() {
    let mut arena = Arena::of(&fight("knight+dummy", "dummy"));
    arena.get::<Health>(A).hp = 0;
    assert_eq!(arena.through(450).times(A, "faint"), [0]);
    arena.get::<Health>(A).hp = 5;
    assert_eq!(arena.through(500).times(A, "hit"), [500]);
}
