//! Changes of form. Shield and Meteor have half a plain species' Atk and twice its Def, and Blade and Core the reverse.

use super::*;
use crate::sim::{FightLog, Side};

/// With no cap, every form has the fighter's own level.
const NO_CAP: &str = "cp_cap=10000";

fn uncapped(a: &str, b: &str) -> FightLog<Event> {
    setup_of([a, b], NO_CAP).play()
}

/// Each change of a side's form, with its turn.
fn changes(log: &FightLog<Event>, side: Side) -> Vec<(u32, Form)> {
    let change = |(turn, event): (u32, &Event)| match event {
        Event::Form { form } => Some((turn, *form)),
        _ => None,
    };
    events(log, side).filter_map(change).collect()
}

fn damages(log: &FightLog<Event>, side: Side, count: usize) -> Vec<u32> {
    hits(log, side).take(count).map(|hit| hit.damage).collect()
}

/// A fairy resists Dark: floor(40 · 0.625 · 0.65) + 1 = 17.
#[test]
fn morpekos_wheel_swaps_with_each_charged_move() {
    let log = battle("hungry:charged=AURA_WHEEL_ELECTRIC,energy=90", "");
    assert_eq!(
        Vec::from_iter(throws(&log).iter().take(3).map(|throw| throw.3)),
        [26, 17, 26]
    );
}

/// A stage off its Def makes Big deal floor(81.25) + 1.
#[test]
fn mimikyus_disguise_draws_the_cheapest_move_takes_it_and_costs_a_stage_of_def() {
    let log = battle("charged=big/cheap,energy=90", "masked:");
    assert_eq!(throws(&log)[0], (1, "Cheap", Reason::Disguise, 1));
    assert_eq!((throws(&log)[1].1, throws(&log)[1].3), ("Big", 82));
}

/// As Blade, Big deals just under 2 · 65, and Slow 2 · 9.75. A Jab deals 0.325 to Shield and 1.3 to Blade.
#[test]
fn aegislash_turns_blade_to_throw_and_then_deals_and_takes_as_blade() {
    let log = uncapped(
        "aegislash_shield:fast=slow,charged=big,energy=55",
        "base_hp=500",
    );
    assert_eq!(changes(&log, Side::A), [(6, Form::Blade)]);
    assert_eq!(damages(&log, Side::A, 3), [1, 130, 20]);
    assert_eq!(hits(&log, Side::A).next().unwrap().energy, [55, 61]);
    assert_eq!(damages(&log, Side::B, 6), [1, 1, 1, 1, 1, 2]);
}

#[test]
fn aegislash_turns_shield_again_when_it_shields() {
    let sides = [
        "aegislash_shield:charged=cheap,energy=30,shields=1",
        "charged=big,energy=50",
    ];
    let log = by_hand(sides, NO_CAP, &[(1, Act::Throw(0)), (1, Act::Shield(true))]);
    assert_eq!(
        changes(&log, Side::A),
        [(1, Form::Blade), (3, Form::Shield)]
    );
}

/// Cheap deals 13 to Shield, which is under half of 27 HP and over half of 25.
#[test]
fn as_shield_aegislash_ignores_a_move_that_deals_under_half_its_hp() {
    let damage = |hp| {
        let foe = format!("aegislash_shield:shields=1,hp={hp}");
        throws(&by_hand(
            ["charged=cheap,energy=30", &foe],
            NO_CAP,
            &[(1, Act::Throw(0))],
        ))[0]
            .3
    };
    assert_eq!([27, 25].map(damage), [13, 1]);
}

/// From 30, twelve fast moves of 6 pass 97.
#[test]
fn as_shield_aegislash_fills_its_energy_unless_it_can_knock_out() {
    let log = |hp| {
        uncapped(
            "aegislash_shield:charged=cheap,energy=30",
            &format!("hp={hp}"),
        )
    };
    assert_eq!(
        (holds(&log(100))[0], throws(&log(100))[0].0),
        ((1, Reason::Stance), 13)
    );
    assert_eq!(throws(&log(52))[0].0, 1);
}

/// From level 20: ceil(10) + 1 and ceil(15); 38.6 and 30.24, rounded down to a half.
#[test]
fn another_forms_level_follows_from_the_fighters_own() {
    let level = |name, form, cap: u32| {
        let setup = setup::<Go>(
            catalogue(),
            [&format!("{name}:level=20"), "one"],
            &format!("cp_cap={cap}"),
        );
        Contender::new(&setup.entrants[0][0], &setup.tuning)
            .in_form(form)
            .growth
            .level
    };
    assert_eq!(
        [1500, 2500, 10_000].map(|cap| level("aegislash_shield", Form::Blade, cap)),
        [11.0, 15.0, 20.0]
    );
    assert_eq!(
        [1500, 2500, 10_000].map(|cap| level("minior_core", Form::Meteor, cap)),
        [38.5, 30.0, 20.0]
    );
}

/// Side A's Cheap deals 26 on turn 3, so a Cramorant with 20 HP spits as it faints.
#[test]
fn cramorant_catches_prey_by_its_hp_and_spits_it_through_any_shield() {
    let missile = |hp| {
        let foe = format!("cramorant:charged=DIVE,energy=30,hp={hp}");
        let acts = [
            (1, Act::Shield(true)),
            (3, Act::Throw(0)),
            (3, Act::Shield(true)),
        ];
        let log = by_hand(["charged=cheap,energy=20,shields=2", &foe], "", &acts);
        let hit = hits(&log, Side::B)
            .find(|hit| hit.reason == Reason::Missile)
            .unwrap();
        let stages = events(&log, Side::A).find_map(|(_, event)| match event {
            Event::Stages(stages) => Some([stages.atk, stages.def]),
            _ => None,
        });
        (
            changes(&log, Side::B)[0],
            hit.turn,
            hit.damage,
            stages.unwrap(),
        )
    };
    assert_eq!(missile(51), ((1, Form::Gulping), 3, 16, [0, -1]));
    assert_eq!(missile(50), ((1, Form::Gorging), 3, 16, [-2, 0]));
    assert_eq!(missile(20), ((1, Form::Gorging), 3, 16, [-2, 0]));
}

/// A Jab takes it from 50 HP to 49. Its Slow of turn 1 still lands on turn 5, with Core's Atk.
#[test]
fn minior_turns_core_under_half_its_hp_which_frees_it_while_its_fast_move_is_under_way() {
    let log = uncapped("minior_core:fast=slow,hp=50", "");
    assert_eq!(changes(&log, Side::A), [(1, Form::Core)]);
    let landings = hits(&log, Side::A)
        .take(2)
        .map(|hit| (hit.began, hit.turn, hit.damage));
    assert_eq!(Vec::from_iter(landings), [(1, 5, 20), (2, 6, 20)]);
}

/// Seven Jabs take it from 30 to 100 energy.
#[test]
fn against_a_meteor_it_holds_until_it_has_no_room() {
    let log = uncapped("charged=cheap,energy=30", "minior_core:");
    assert_eq!(
        (holds(&log)[0], throws(&log)[0].0),
        ((1, Reason::Meteor), 8)
    );
}

#[test]
fn a_switch_ends_blade_and_hunger_but_a_busted_disguise_lasts() {
    let back_as = |lead: &str, foe| {
        let acts = [(1, Act::Throw(0)), (3, Act::Send(1)), (4, Act::Send(0))];
        let team = format!("{lead}:charged=cheap,energy=30+two:");
        let log = by_hand([&team, foe], "switch_timer_ms=0", &acts);
        let forms = events(&log, Side::A).filter_map(|(turn, event)| match event {
            Event::Enter { form, .. } if turn == 4 => Some(*form),
            _ => None,
        });
        Vec::from_iter(forms)
    };
    assert_eq!(back_as("aegislash_shield", ""), [Form::Shield]);
    assert_eq!(back_as("hungry", ""), [Form::FullBelly]);
    assert_eq!(back_as("masked", "charged=cheap,energy=30"), [Form::Busted]);
}
