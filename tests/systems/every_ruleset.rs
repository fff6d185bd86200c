//! In every ruleset the components are the truth.

use std::collections::BTreeMap;

use bevy::prelude::*;
use duelyard::{
    games::{chain, dungeon, go},
    prelude::*,
};

use super::rig::*;

const SECOND: FighterId = FighterId::new(Side::B, 1);

fn fights() -> [Fight; 10] {
    [
        Fight::new("pvp", "machamp", "snorlax"),
        Fight::new("gym", "machamp:trainer=counter+lapras", "snorlax+golem"),
        Fight::new("hunt", "snorlax", "golem+lapras"),
        Fight::new("brawl", "snorlax+alakazam", "golem+lapras").set("map", "pillars"),
        Fight::new("go-2019", "azumarill", "altaria"),
        Fight::new("go", "minior-core+clodsire", "aegislash-shield+cramorant"),
        Fight::new("afk", "snorlax", "golem+lapras"),
        Fight::new("dungeon", "warrior:level=5", "goo"),
        Fight::new("chain", "knight+priest+witch", "monk+bard+adder"),
        super::custom::fight("knight:speed=2+knight", "knight*2").set("start_gap", 3),
    ]
}

#[test]
fn a_side_whose_health_is_set_to_zero_loses_in_the_next_tick() {
    for fight in fights() {
        let mut arena = Arena::of(&fight);
        let world = arena.ticks(1).world_mut();
        for (_, mut health) in world
            .query::<(&Side, &mut Health)>()
            .iter_mut(world)
            .filter(|(side, _)| **side == Side::B)
        {
            health.hp = 0;
        }
        let now = world.resource::<FightClock>().now_ms();
        assert_eq!(
            arena.ticks(1).result(),
            Some((Some(Side::A), now)),
            "{fight:?}"
        );
    }
}

#[test]
fn a_side_that_the_host_keeps_healing_never_loses() {
    fn heal(fighters: Query<(&Side, &mut Health)>) {
        for (_, mut health) in fighters.into_iter().filter(|(side, _)| **side == Side::A) {
            *health = Health::full(100_000_000);
        }
    }
    for fight in fights() {
        let mut arena = Arena::of(&fight);
        arena.add_systems(FightSchedule, heal.in_set(FightSystems::Input));
        assert_ne!(
            arena.ticks(u32::MAX).result().unwrap().0,
            Some(Side::B),
            "{fight:?}"
        );
        assert!(arena.get::<Health>(A).hp > 99_000_000, "{fight:?}");
    }
}

#[test]
fn a_side_forfeits_when_one_of_its_fighters_is_despawned() {
    for fight in fights() {
        let mut arena = Arena::of(&fight);
        let gone = arena.ticks(1).entity(A);
        arena.world_mut().despawn(gone);
        assert_eq!(
            arena.ticks(1).result().map(|result| result.0),
            Some(Some(Side::B)),
            "{fight:?}"
        );
    }
}

/// For each reflected component of each fighter: when it was last marked as changed, and its value.
fn components(world: &mut World) -> BTreeMap<(FighterId, &'static str), (u32, String)> {
    let registry = world.resource::<AppTypeRegistry>().clone();
    let mut all = BTreeMap::new();
    for (fighter, &id) in world.query::<(EntityRef, &FighterId)>().iter(world) {
        for (registration, reflect) in registry.read().iter_with_data::<ReflectComponent>() {
            if let Some(value) = reflect.reflect(fighter) {
                let component = world.components().get_id(registration.type_id()).unwrap();
                let changed = fighter
                    .get_change_ticks_by_id(component)
                    .unwrap()
                    .changed
                    .get();
                let name = registration.type_info().type_path_table().short_path();
                all.insert((id, name), (changed, format!("{value:?}")));
            }
        }
    }
    all
}

#[test]
fn a_component_is_marked_as_changed_exactly_when_its_value_changes() {
    for fight in fights() {
        let mut arena = Arena::of(&fight);
        let mut before = components(arena.world_mut());
        assert!(
            ["FighterId", "Side", "Name", "Health", "Target"]
                .iter()
                .all(|name| before.contains_key(&(A, name)))
        );
        let fighter = arena.entity(A);
        assert_eq!(
            before.keys().filter(|(id, _)| *id == A).count(),
            arena.world().inspect_entity(fighter).unwrap().count(),
            "one is not reflected in {fight:?}"
        );
        while arena.result().is_none() {
            let after = components(arena.ticks(1).world_mut());
            // Bevy's own hooks keep `TargetedBy`.
            for (key, (tick, value)) in after.iter().filter(|((_, name), _)| *name != "TargetedBy")
            {
                let (old_tick, old_value) = &before[key];
                assert_eq!(tick != old_tick, value != old_value, "{key:?} in {fight:?}");
            }
            before = after;
        }
    }
}

fn first_hit(fight: &Fight, change: impl FnOnce(&mut Arena)) -> Option<(u32, u32)> {
    let mut arena = Arena::of(fight);
    change(&mut arena);
    arena.ticks(u32::MAX).hits(A).first().copied()
}

#[test]
fn in_a_gym_battle_and_in_a_hunt_damage_follows_the_stats() {
    let sharpen = |arena: &mut Arena| arena.get::<Stats>(A).sp_atk = 400;
    // Wave's base goes from 86 to 170. The duel makes 2.5 times that of it.
    let gym = plain("gym", "mage+brute", "brute")
        .set("dodge_chance", 0)
        .set("block_chance", 0)
        .set("crit_chance", 0);
    assert_eq!(
        [first_hit(&gym, |_| ()), first_hit(&gym, sharpen)],
        [Some((0, 215)), Some((0, 425))]
    );
    // The hunt makes 1.5 · 0.85 times that of it.
    let hunt = plain("hunt", "mage", "brute").set("wild_iv", 16);
    assert_eq!(
        [first_hit(&hunt, |_| ()), first_hit(&hunt, sharpen)],
        [Some((0, 110)), Some((0, 217))]
    );
}

#[test]
fn in_afk_damage_follows_the_stats() {
    // Level 100, power 40 and A/D = 5 give 42 · 40 · 5 / 50 + 2 = 170, with no STAB and no type effect.
    let fight = Fight::new(
        "afk",
        "mew:level=100,moves=water-gun",
        "snorlax:level=100,moves=splash",
    )
    .set("roll_min", 1)
    .set("crit_chance", 0);
    let hit = first_hit(&fight, |arena| {
        arena.get::<Stats>(A).sp_atk = 500;
        arena.get::<Stats>(B).sp_def = 100;
    });
    assert_eq!(hit, Some((0, 170)));
}

#[test]
fn in_go_damage_follows_the_stats_and_a_held_action_lands_late() {
    for rules in ["go", "go-2019"] {
        let fight = Fight::new(rules, "azumarill", "altaria");
        // With no Atk, every hit is 0 + 1.
        let blunt = first_hit(&fight, |arena| arena.get::<go::BattleStats>(A).atk = 0.0);
        assert_eq!(blunt.map(|(_, damage)| damage), Some(1));
        let held = first_hit(&fight, |arena| arena.get::<go::Action>(A).lands = 9);
        assert_eq!(held.map(|(time, _)| time), Some(9 * 500));
    }
}

#[test]
fn in_go_a_creature_that_is_given_energy_charges_at_once() {
    let mut arena = Arena::of(&Fight::new("go", "azumarill", "altaria"));
    *arena.get::<go::Energy>(A) = go::Energy(100);
    *arena.get::<go::Shields>(B) = go::Shields(7);
    assert_eq!(*arena.through(500).get::<go::Shields>(B), go::Shields(6));
}

#[test]
fn in_the_dungeon_skills_and_tiles_are_obeyed() {
    let fight = Fight::new("dungeon", "warrior", "goo");
    let hit = first_hit(&fight, |arena| {
        let damage = &mut arena.get::<dungeon::Skills>(A).into_inner().damage;
        (damage.own, damage.extras) = ([80, 80], [[0, 0]; 3]);
        let mut foe = arena.get::<dungeon::Skills>(B);
        (foe.defence_skill, foe.armour) = (0, 0);
        *arena.get::<Tile>(A) = Tile::new(1, 1);
    });
    // Against no defence every hit is critical.
    assert_eq!(hit, Some((0, 120)));
}

#[test]
fn on_the_board_a_doll_meets_whomever_it_is_turned_to() {
    let mut arena = Arena::of(&Fight::new("chain", "knight", "monk+bard"));
    // The first tick is the managers'.
    arena.ticks(1).events();
    for (id, tile) in [
        (A, Tile::new(2, 0)),
        (B, Tile::new(5, 0)),
        (SECOND, Tile::new(3, 1)),
    ] {
        *arena.get::<Tile>(id) = tile;
    }
    *arena.get::<chain::Facing>(A) = chain::Facing::SouthEast;
    let contact = arena
        .ticks(1)
        .events()
        .into_iter()
        .find(|event| event.kind() == "contact");
    assert_eq!(contact.unwrap().target, Some(arena.entity(SECOND)));
    assert_eq!(arena.target(A), SECOND);
}

#[test]
fn in_a_gym_battle_and_in_afk_tiles_and_clocks_are_obeyed() {
    for fight in [
        plain("gym", "brute+mage", "mage"),
        Fight::new("afk", "machamp:moves=karate-chop", "snorlax"),
    ] {
        let mut arena = Arena::of(&fight)
            .never_walks(A)
            .never_walks(B)
            .never_thinks(B);
        *arena.get::<Tile>(A) = Tile::new(2, 1);
        arena.get::<AttackClock>(A).next_think = Millis(3000);
        let (actor, events) = (arena.entity(A), arena.through(3000).events());
        let first = events
            .iter()
            .find(|event| event.actor == actor && event.kind() != "enter");
        assert_eq!(first.map(|event| event.t_ms), Some(3000), "{fight:?}");
        assert_eq!(*arena.get::<Tile>(A), Tile::new(2, 1));
    }
}

#[test]
fn in_a_hunt_and_in_afk_cooldowns_are_obeyed() {
    // With Slam cooling, Jab deals (42 · 40 · 2 / 50 + 2) · 0.85 = 59.
    let hunt = plain("hunt", "brute", "mage").set("wild_iv", 16);
    let cool_slam = |arena: &mut Arena| {
        arena
            .get::<Cooldowns>(A)
            .iter_mut()
            .filter(|(name, _)| *name == "Slam")
            .for_each(|(_, time)| *time = Millis(1))
    };
    assert_eq!(first_hit(&hunt, cool_slam), Some((0, 59)));

    let afk = Fight::new("afk", "mew:moves=water-gun", "snorlax:moves=splash");
    let cool_all = |arena: &mut Arena| {
        arena
            .get::<Cooldowns>(A)
            .iter_mut()
            .for_each(|(_, time)| *time = Millis(4000))
    };
    assert_eq!(first_hit(&afk, cool_all).map(|(time, _)| time), Some(4000));
}

#[test]
fn a_hunter_strikes_its_target_and_then_the_first_wild_that_stands() {
    let mut arena = Arena::of(&plain("hunt", "mage", "brute+brute").set("wild_iv", 16));
    let (hunter, second) = (arena.entity(A), arena.entity(SECOND));
    arena.world_mut().entity_mut(hunter).insert(Target(second));
    arena.get::<Health>(SECOND).hp = 1;
    assert_eq!(arena.ticks(1).times(SECOND, "faint"), [0]);
    assert_eq!(arena.target(A), B);
}

#[test]
fn in_a_gym_battle_the_target_is_whoever_is_on_the_field() {
    let mut arena = Arena::of(&plain("gym", "brute", "mage+brute"));
    arena.get::<Health>(B).hp = 0;
    // A replacement takes a second.
    assert_eq!(arena.through(950).target(A), B);
    assert_eq!(arena.through(1000).target(A), SECOND);
}
