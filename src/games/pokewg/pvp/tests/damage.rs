//! The damage formula. The Mage's Wave on the Dummy has base 42 · 50 · 2 / 50 + 2 = 86 and damp
//! 1 − 100/600, so it hits for 86 · 5/6 · 6 = 430 times the roll.

use super::rig::*;
use crate::games::pokewg::pvp::Event;

const FULL_ROLL: &str = "roll_min=1";

fn opening(a: &str, b: &str, settings: &str) -> u32 {
    Duel::under(a, b, settings).after_opening().damage(A)[0]
}

#[test]
fn a_plain_hit_follows_the_formula_with_no_stab() {
    let mut duel = Duel::under("mage", "dummy", FULL_ROLL).after_opening();
    assert_eq!(duel.damage(A), [215]);
    assert_eq!(duel.hp(B), 12_000 - 215);
}

#[test]
fn the_roll_is_rounded_into_the_hit_before_the_hit_is_halved() {
    // 430 · (0.85 + 0.55 · 0.15) = 400.975, so 401, and half of that rounds up.
    let duel = Duel::of("mage", "dummy")
        .with_rolls(Rolls {
            damage: 0.55,
            ..PLAIN_ROLLS
        })
        .after_opening();
    assert_eq!(duel.damage(A), [201]);
}

#[test]
fn the_type_effect_is_flat_and_never_stacks() {
    let damage = |types| opening("mage", &format!("dummy:types={types}"), FULL_ROLL);
    // 645 / 2, and 287 / 2.
    assert_eq!(["fire", "fire/rock"].map(damage), [323, 323]);
    assert_eq!(["grass", "grass/dragon"].map(damage), [144, 144]);
    assert_eq!(damage("fire/grass"), 215);
}

#[test]
fn an_immune_target_takes_nothing() {
    assert_eq!(opening("brute", "dummy:types=ghost", "start_gap=1"), 0);
}

#[test]
fn a_high_defence_damps_at_most_half() {
    // Sp. Def 400: base 23, damp 0.5 where 1 − 400/600 would be less; 69 / 2.
    assert_eq!(opening("mage", "dummy:base_sp_def=368", FULL_ROLL), 35);
}

#[test]
fn a_defence_of_zero_divides_as_one() {
    // Base 42 · 50 · 200 / 50 + 2 = 8402, undamped.
    assert_eq!(
        opening("mage", "dummy:base_sp_def=0,iv=0", FULL_ROLL),
        8402 * 3
    );
}

#[test]
fn only_a_physical_basic_attack_gets_the_bonus() {
    // Power 70 at 200/100: base 119.6, hit 598, times 1.5 on a Normal type is 897.
    assert_eq!(
        opening("brute:moves=none", "dummy", "start_gap=1 roll_min=1"),
        516
    );
    // Power 34 at 200/100: base 59.12, hit 296.
    assert_eq!(opening("mage:moves=none", "dummy", FULL_ROLL), 148);
}

#[test]
fn a_crit_is_half_as_much_again() {
    let duel = Duel::under("mage", "dummy", FULL_ROLL).with_rolls(Rolls {
        crit: 0.009,
        ..PLAIN_ROLLS
    });
    assert_eq!(duel.after_opening().damage(A), [323]);
}

#[test]
fn a_dodge_deals_nothing_but_spends_the_cooldown() {
    let mut duel = Duel::of("mage", "dummy")
        .with_rolls(Rolls {
            dodge: 0.079,
            ..PLAIN_ROLLS
        })
        .after_opening();
    assert!(matches!(
        duel.events().last().unwrap().event,
        Event::Dodge { .. }
    ));
    assert_eq!((duel.hp(B), duel.ready_at(A, "Wave")), (12_000, 10_000));
}

#[test]
fn a_block_deals_nothing_but_spends_the_cooldown() {
    let mut duel = Duel::of("mage", "dummy")
        .with_rolls(Rolls {
            dodge: 0.08,
            block: PASS,
            ..PLAIN_ROLLS
        })
        .after_opening();
    assert!(matches!(
        duel.events().last().unwrap().event,
        Event::Block { .. }
    ));
    assert_eq!((duel.hp(B), duel.ready_at(A, "Wave")), (12_000, 10_000));
}
