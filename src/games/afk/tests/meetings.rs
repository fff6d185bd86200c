//! Clocks, conditions, and moves that meet awkwardly.

use serde_json::Value;

use super::rig::Duel;
use crate::{
    games::afk::*,
    sim::{
        Millis,
        Side::{A, B},
    },
};

fn last_damage(duel: &Duel) -> u32 {
    duel.log()
        .iter()
        .rev()
        .find_map(|timed| match &timed.event {
            Event::Hit(hit) => Some(hit.damage),
            _ => None,
        })
        .unwrap()
}

/// The table's high ends are met exactly. Its low roll is 217/255, rounded down, and ours 0.85,
/// rounded to the nearest, so the low ends may be 1 apart.
#[test]
fn damage_ranges_agree_with_smogons_calculator() {
    let table: Value =
        serde_json::from_str(include_str!("../../../../data/afk-damage.json")).unwrap();
    let cases = table["cases"].as_array().unwrap();
    assert_eq!(cases.len(), 80);
    for case in cases {
        let [a, b, name] =
            ["attacker", "defender", "move"].map(|field| case[field].as_str().unwrap());
        let [low, high] = [(0.0, "0.85"), (0.0, "1")].map(|(roll, roll_min)| {
            let mut duel = Duel::between(
                &format!("{a}:moves={name}"),
                b,
                &format!("hp_mult=1 crit_chance=0 roll_min={roll_min}"),
            )
            .rolling(roll);
            assert_eq!(duel.health(B).max_hp, case["max_hp"]);
            if duel.result(A, 0).starts_with("fails: immune") {
                0
            } else {
                last_damage(&duel)
            }
        });
        assert!(
            high == case["range"][1]
                && u64::from(low).abs_diff(case["range"][0].as_u64().unwrap()) <= 1,
            "{case}: {low} to {high}"
        );
    }
}

#[test]
fn a_cooldown_is_a_minute_over_the_pp_within_its_limits() {
    let mut duel = Duel::of("scratch/growl/blizzard/fissure", "splash").rolling(0.99);
    (0..4).for_each(|slot| _ = duel.cast(A, slot));
    // 35 PP is 1714 ms, up to a tick; 40 PP is 1.5 s; 5 PP is 12 s. They were cast a second apart.
    assert_eq!(
        duel.body(A).cooldowns.0,
        [1750, 2500, 14_000, 33_000].map(Millis)
    );
}

#[test]
fn the_global_cooldown_falls_with_speed_to_its_floor() {
    let mut duel = Duel::of("agility/pound", "splash");
    let mut global = |slot| {
        let clock = duel.cast(A, slot).body(A).attack_clock;
        clock.next_think - clock.since
    };
    // Speed 120, then 240: 880 and 760 ms, up to a tick.
    assert_eq!([global(0), global(1)], [Millis(900), Millis(800)]);
    assert_eq!(
        duel.wait(1000)
            .cast(A, 0)
            .cast(A, 1)
            .body(A)
            .attack_clock
            .next_think,
        Millis(4750)
    );
}

#[test]
fn a_refused_cast_says_why() {
    let mut duel = Duel::of("surf/pound/teleport", "spore");
    assert_eq!(
        duel.press(A, 0).wait(50).press(A, 1).wait(950).news(),
        "hit, refused: global_cooldown"
    );
    assert_eq!(duel.result(A, 0), "refused: cooling");
    assert_eq!(duel.cast(A, 2).result(A, 1), "refused: too_far");
    assert_eq!(duel.cast(B, 0).result(A, 1), "refused: asleep");
}

#[test]
fn toxic_grows_and_a_second_major_condition_fails() {
    let mut duel = Duel::of("toxic/spore", "splash");
    assert_eq!(duel.cast(A, 0).result(A, 1), "fails: already");
    // A sixteenth of 700 is 43: once, twice and three times.
    assert_eq!(duel.wait(4050).health(B).hp, 700 - 6 * 43);
}

#[test]
fn a_burn_and_reflect_each_halve_a_physical_hit() {
    let damage = |slot| {
        let mut duel = Duel::between(
            "mew:moves=strength",
            "mew:moves=splash/reflect/ember/light-screen",
            "roll_min=1",
        );
        last_damage(
            duel.cast(B, slot)
                .wait(if slot == 0 { 2000 } else { 50 })
                .cast(A, 0),
        )
    };
    // 22 · 80 / 50 + 2 = 37. With half the Atk, 19.
    assert_eq!([3, 1, 2].map(damage), [37, 18, 19]);
}

#[test]
fn immunity_holds_for_conditions() {
    for (attack, target) in [
        ("thunder-wave", "golem"),
        ("toxic", "muk"),
        ("leech-seed", "oddish"),
        ("wrap", "gengar"),
        ("horn-drill", "gengar"),
    ] {
        assert_eq!(
            Duel::between(&format!("mew:moves={attack}"), target, "").result(A, 0),
            "fails: immune"
        );
    }
    assert_eq!(
        Duel::between("mew:moves=fissure", "mew:level=51", "").result(A, 0),
        "fails: higher_level"
    );
}

#[test]
fn fixed_damage_and_counter_heed_no_type() {
    let result = |attack: &str, target: &str| {
        Duel::between(&format!("mew:moves={attack}"), target, "").result(A, 0)
    };
    assert_eq!(result("seismic-toss", "gengar"), "deals 50");
    assert_eq!(result("sonic-boom", "gengar"), "deals 20");
    assert_eq!(result("night-shade", "snorlax"), "deals 50");
    assert_eq!(result("night-shade", "abra"), "deals 50");
    assert_eq!(result("super-fang", "mew:types=ghost"), "deals 350");
    let mut duel = Duel::between("mew:moves=counter", "gengar:moves=sonic-boom", "");
    assert_eq!(duel.cast(B, 0).result(A, 0), "deals 40");
}

#[test]
fn an_attack_does_not_paralyse_its_own_type_but_thunder_wave_does() {
    let result = |attack: &str, kind: &str| {
        Duel::between(
            &format!("mew:moves={attack}"),
            &format!("mew:types={kind}"),
            "",
        )
        .result(A, 0)
    };
    assert_eq!(result("body-slam", "normal"), "hit");
    assert_eq!(result("body-slam", "water"), "hit, foe paralysis");
    assert_eq!(result("thunderbolt", "water/electric"), "hit");
    assert_eq!(result("lick", "ghost"), "hit");
    assert_eq!(result("thunder-wave", "electric"), "foe paralysis");
    assert_eq!(result("psybeam", "psychic"), "hit, foe confusion");
}

#[test]
fn a_stage_of_accuracy_or_evasion_makes_a_sure_move_hit_two_times_in_three() {
    for trick in ["sand-attack", "double-team"] {
        for (roll, result) in [(0.66, "hit"), (0.67, "fails: miss")] {
            let mut duel = Duel::of("pound", trick);
            duel.cast(B, 0);
            assert_eq!(duel.rolling(roll).result(A, 0), result, "{trick}");
        }
    }
}

#[test]
fn paralysis_and_confusion_can_waste_a_cast_and_fire_thaws() {
    assert_eq!(
        Duel::of("pound", "glare").cast(B, 0).result(A, 0),
        "paralysed"
    );
    assert_eq!(
        Duel::of("pound", "confuse-ray").cast(B, 0).result(A, 0),
        "confusion"
    );
    let mut duel = Duel::of("pound", "ice-beam/fire-spin");
    assert_eq!(duel.cast(B, 0).result(A, 0), "refused: frozen");
    assert!(!duel.cast(B, 1).body(A).conditions.has(Condition::Freeze));
}

#[test]
fn a_seed_feeds_the_foe_and_a_trap_pins() {
    let mut duel = Duel::of("leech-seed/wrap", "seismic-toss/teleport");
    assert_eq!(
        duel.cast(B, 0).cast(A, 0).wait(1050).health(A).hp,
        700 - 50 + 43
    );
    assert_eq!(duel.cast(A, 1).result(B, 1), "fails: no_room, seed, heal");
}

#[test]
fn thrash_strikes_three_times_and_then_confuses() {
    assert_eq!(
        Duel::of("thrash", "splash").cast(A, 0).wait(3500).news(),
        "hit, hit, hit, own confusion"
    );
}

#[test]
fn a_doll_blocks_conditions_and_drops_and_gives_nothing_to_drain() {
    let mut duel = Duel::of(
        "spore/growl/mega-drain/body-slam",
        "substitute/seismic-toss",
    );
    duel.cast(B, 1).cast(B, 0);
    assert_eq!(
        [0, 1, 2, 3].map(|slot| duel.result(A, slot)),
        ["fails: doll", "fails: doll", "hits doll", "hits doll"]
    );
    assert_eq!(duel.health(B).hp, 525);
}

#[test]
fn a_move_of_several_hits_stops_when_it_breaks_a_doll() {
    let mut duel = Duel::between(
        "mew:moves=double-kick",
        "mew:moves=substitute",
        "hp_mult=0.1",
    );
    assert_eq!(duel.cast(B, 0).result(A, 0), "hits doll");
    assert_eq!((duel.body(B).doll.0, duel.health(B).hp), (0, 18 - 4));
}

#[test]
fn counter_returns_only_recent_physical_damage_and_bide_any() {
    assert_eq!(
        Duel::of("counter", "sonic-boom").cast(B, 0).result(A, 0),
        "deals 40"
    );
    assert_eq!(
        Duel::of("counter", "dragon-rage").cast(B, 0).result(A, 0),
        "fails: nothing_to_return"
    );
    assert_eq!(
        Duel::of("counter", "sonic-boom")
            .cast(B, 0)
            .wait(1500)
            .result(A, 0),
        "fails: nothing_to_return"
    );
    assert_eq!(
        Duel::of("counter", "counter/sonic-boom")
            .cast(B, 1)
            .cast(A, 0)
            .result(B, 0),
        "fails: nothing_to_return"
    );
    assert_eq!(
        Duel::of("bide", "dragon-rage/sonic-boom")
            .cast(A, 0)
            .cast(B, 0)
            .cast(B, 1)
            .wait(1050)
            .news(),
        "wind-up, deals 40, deals 20, deals 120"
    );
}

#[test]
fn copies_of_copies_come_to_an_end() {
    assert_eq!(
        Duel::of("mirror-move", "mirror-move")
            .cast(B, 0)
            .result(A, 0),
        "fails: nothing_to_copy"
    );
    assert_eq!(
        Duel::of("mimic", "mimic").cast(B, 0).result(A, 0),
        "fails: nothing_to_copy"
    );
    assert_eq!(
        Duel::of("transform", "transform").cast(B, 0).result(A, 0),
        "fails: nothing_to_copy"
    );
    // At this roll Metronome picks Swords Dance, which is what the others then see.
    assert_eq!(
        Duel::of("mirror-move", "metronome").cast(B, 0).result(A, 0),
        "copy, own atk +2"
    );
    assert_eq!(
        Duel::of("mimic", "metronome").cast(B, 0).result(A, 0),
        "learns Swords Dance"
    );
    assert_eq!(
        Duel::of("transform", "metronome").cast(A, 0).result(A, 0),
        "copy, own atk +2"
    );
    // And at this one Mirror Move, the 118th of the other 163.
    assert_eq!(
        Duel::of("metronome", "sonic-boom")
            .rolling(117.5 / 163.0)
            .cast(B, 0)
            .result(A, 0),
        "copy, copy, deals 20"
    );
}

#[test]
fn mist_blocks_drops_haze_resets_both_and_disable_locks_one_move() {
    let mut duel = Duel::of("growl/haze/disable/harden", "mist/swords-dance");
    assert_eq!(duel.cast(B, 0).result(A, 0), "fails: mist");
    duel.cast(B, 1).cast(A, 3).cast(A, 1);
    assert_eq!([A, B].map(|side| duel.body(side).stages.0), [[0; 7]; 2]);
    assert_eq!(duel.cast(A, 2).result(B, 1), "refused: disabled");
    assert_eq!(duel.wait(6050).result(B, 1), "foe atk +2");
}

#[test]
fn only_swift_reaches_a_creature_that_digs() {
    assert_eq!(
        Duel::of("surf", "dig").press(B, 0).wait(50).result(A, 0),
        "fails: hidden"
    );
    assert_eq!(
        Duel::of("swift", "dig").press(B, 0).wait(50).result(A, 0),
        "hit"
    );
}

#[test]
fn both_fainting_at_once_is_a_draw() {
    let mut duel = Duel::between("mew:moves=explosion", "mew", "hp_mult=0.5");
    assert_eq!(duel.result(A, 0), "hit, explosion, own faint, foe faint");
    assert_eq!(duel.outcome().winner, None);
}

#[test]
fn pay_day_pays_twice_a_target_when_that_faints() {
    let mut duel = Duel::between("mew:moves=pay-day/fissure", "mew+mew", "");
    let paid = [(); 3].map(|()| duel.wait(2000).result(A, 0));
    assert_eq!(
        (paid, duel.gold()),
        (
            ["hit, 100 gold", "hit, 100 gold", "hit"].map(String::from),
            0
        )
    );
    assert_eq!(duel.cast(A, 1).gold(), 2 * 50 + 200);
    assert_eq!(duel.wait(2000).result(A, 0), "hit, 100 gold");
}

#[test]
fn a_key_pressed_just_before_a_move_is_ready_casts_it_then() {
    // At Speed 120 the global cooldown is 880 ms, which is 900 in whole ticks.
    let casts = |pressed_at| {
        let mut duel = Duel::of("pound/scratch", "splash");
        duel.press(A, 0).wait(pressed_at).press(A, 1).wait(2000);
        let casts = duel
            .log()
            .into_iter()
            .filter(|timed| matches!(timed.event, Event::Cast { .. }));
        Vec::from_iter(casts.map(|timed| timed.time.0))
    };
    assert_eq!(casts(450), [0]);
    assert_eq!(casts(500), [0, 900]);
    assert_eq!(casts(850), [0, 900]);
}
